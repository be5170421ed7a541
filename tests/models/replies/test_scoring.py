import json
import zipfile

import pytest
import sacrebleu

from tests.models.replies.diary import dialogue
from turnstate.models.interface import Suggestion
from turnstate.models.replies.in_car import read_examples
from turnstate.models.replies.scoring import score_replies
from turnstate.schemas.errors import TurnstateError

DIARY = [{"event": "dinner", "time": "8pm"}, {"event": "dinner", "time": "5pm"}]
SKY = [{"location": "boston", "monday": "rain, low of 50F, high of 60F"}]
GOLD = ["Your dinner is at 8 pm today.", "You're welcome!", "It is 60 in Boston."]


class Parrot:
    def __init__(self, replies):
        self.replies = replies

    def suggest(self, requests):
        return [Suggestion(reply, []) for reply, _ in zip(self.replies, requests, strict=True)]


@pytest.fixture
def archive(tmp_path):
    dialogues = [
        dialogue(DIARY, "When is dinner?", GOLD[0], "Thanks", GOLD[1], "Bye"),
        dialogue(SKY, "How warm is Boston?", GOLD[2], domain="weather", columns=["location"]),
    ]
    with zipfile.ZipFile(tmp_path / "data.zip", "w") as file:
        file.writestr("kvret_test_public.json", json.dumps(dialogues))
        file.writestr("kvret_entities.json", json.dumps({"weekly_time": ["today"], "temperature": [60]}))
    return tmp_path / "data.zip"


def test_the_gold_replies_score_full_marks(archive):
    scores = score_replies(Parrot(GOLD), archive)
    for measures in (scores, scores["as_kvrn_paper"], scores["as_mem2seq_paper"], *scores["domains"].values()):
        assert (measures["bleu"], measures["entity_f1"]) == (pytest.approx(100), 1)


def test_each_measure_counts_what_it_says(archive):
    # Right: dinner, boston, 60F. Missed: 8pm, today. Wrong: 5pm, and dinner where no entity was due.
    ours = ["Your dinner is at 5pm, dinner.", "Enjoy dinner!", "boston has a high of 60F"]
    scores = json.loads(json.dumps(score_replies(Parrot(ours), archive)))
    assert (scores["entity_precision"], scores["entity_recall"], scores["entity_f1"]) == (3 / 5, 3 / 5, 3 / 5)
    assert scores["bleu"] == sacrebleu.corpus_bleu(ours, [GOLD], lowercase=True).score
    assert {name: domain["entity_f1"] for name, domain in scores["domains"].items()} == {
        "schedule": 1 / 3,
        "weather": 1,
    }
    assert scores["as_kvrn_paper"]["entity_f1"] == 4 / 5  # either dinner's time is dinner_time
    assert scores["as_mem2seq_paper"]["entity_f1"] == 3 / 5
    assert scores["as_dfnet_paper"]["entity_f1"] == 6 / 9


def test_turns_out_of_step_are_paired_as_the_worker_pairs_them(tmp_path):
    odd = dialogue(None)
    said = [("assistant", "Hi."), ("driver", "a"), ("driver", "b"), ("assistant", "c"), ("assistant", "d")]
    said += [("driver", "e"), ("assistant", "f"), ("driver", "g")]
    odd["dialogue"] = [{"turn": turn, "data": {"utterance": text}} for turn, text in said]
    (tmp_path / "odd.json").write_text(json.dumps([odd, dialogue(None)]))
    assert [(one.request.history, one.reply) for one in read_examples(tmp_path / "odd.json", "test")] == [
        ([("Hi.", "a"), ("", "b")], "c"),
        ([("Hi.", "a"), ("", "b"), ("c d", "e")], "f"),
    ]


@pytest.mark.parametrize(("content", "cause"), [('{"id": "d", "turns": []}', "In-Car layout"), ("[]", "no test dia")])
def test_other_data_gets_a_plain_message(tmp_path, content, cause):
    (tmp_path / "data.json").write_text(content)
    with pytest.raises(TurnstateError, match=cause):
        score_replies(Parrot([]), tmp_path / "data.json")
