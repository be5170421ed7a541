"""The shipped tracker, through the path that serves it."""

import json
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.public_data import public
from turnstate import Tracker, TurnstateError
from turnstate.models import DEFAULT_MODEL
from turnstate.models.bundle import BUNDLE_FORMAT, CONFIG, WEIGHTS, open_bundle
from turnstate.models.datasets import read_dialogues
from turnstate.models.interface import Belief, Turn
from turnstate.models.loading import load_tracker
from turnstate.models.runtime.cpu import Graphs
from turnstate.models.text.tokens import WINDOW
from turnstate.models.trackers import scoring
from turnstate.models.trackers.evaluation import evaluate_tracker
from turnstate.schemas.labelled import Dialogue, LabelledTurn

SAID = [
    ("", "I need a cheap hotel in the north with free parking"),
    ("How about the Kestrel Lodge?", "Fine, book it for two people and 3 nights from Friday"),
    ("", "Also a Thai restaurant in the same area, at 7pm"),
    ("Which day?", "Saturday. No wait, Sunday"),
    ("", "a train from Ely to Norwich, arriving by half past nine"),
    ("Anything else?", "no"),
    ("", ""),
    ("", "你好 😀 [SEP] \x00"),
]


def shuffled_dialogues(count):
    rng = random.Random(0)
    return [
        Dialogue(
            str(n),
            [LabelledTurn(system=s, user=u + " ok" * rng.randrange(9), state={}) for s, u in rng.choices(SAID, k=6)],
        )
        for n in range(count)
    ]


@pytest.fixture(scope="module")
def model():
    return load_tracker(DEFAULT_MODEL, "cpu")


def state_after(model, *messages):
    tracker = Tracker(model)
    for message in messages:
        system, text = message if isinstance(message, tuple) else ("", message)
        tracker.say("c", text, system=system)
    return tracker.state("c")


def test_the_bundle_is_at_most_25_mb():
    assert sum(file.stat().st_size for file in open_bundle(DEFAULT_MODEL).folder.iterdir()) <= 25_000_000


def test_results_do_not_depend_on_batch_mates_or_threads(model):
    dialogues = shuffled_dialogues(60)
    alone, single = [], load_tracker(DEFAULT_MODEL, "cpu", threads=1)
    for dialogue in dialogues:
        belief = Belief()
        for turn in dialogue.turns:
            single.advance([Turn(turn.system, turn.user, belief, belief := Belief())])
            alone.append(belief)
    assert scoring.predict(model, dialogues) == alone


@pytest.mark.parametrize("time", ["7pm", "7 PM", "19:00", "seven o'clock in the evening"])
def test_values_can_be_counted(model, time):
    assert state_after(model, f"Book an Italian restaurant in the center for two people at {time} on Friday") == {
        "restaurant-area": "centre",
        "restaurant-book day": "friday",
        "restaurant-book people": "2",
        "restaurant-book time": "19:00",
        "restaurant-food": "italian",
    }


@pytest.mark.parametrize(
    ("messages", "slot", "value"),
    [
        (["Book me a table at Mama Rosa's Trattoria"], "restaurant-name", "mama rosa's trattoria"),
        (["I need a train to Manchester Piccadilly"], "train-destination", "manchester piccadilly"),
        (["A hotel in the east please", "And a restaurant in the same area as the hotel"], "restaurant-area", "east"),
        (["I need a hotel", ("How about the Kestrel Lodge?", "Yes, please book it")], "hotel-name", "kestrel lodge"),
        (["A hotel in the north please", "Hm, could you make it the west?"], "hotel-area", "west"),
        (["I need a hotel", ("Which area would you like?", "I don't mind")], "hotel-area", "dontcare"),
    ],
)
def test_it_follows_what_people_do(model, messages, slot, value):
    assert state_after(model, *messages).get(slot) == value


@pytest.mark.parametrize(
    "kind", ["time", "cancel", "list", "long-answer", "typo", "self-repair", "near-name", "off-topic"]
)
def test_it_reads_awkward_language(model, kind):
    cases = [one for one in read_dialogues(Path(__file__).with_name("cases") / "language.jsonl") if kind in one.id]
    beliefs = scoring.predict(model, cases)
    assert scoring.joint_accuracy([belief.state for belief in beliefs], scoring.labels(cases)) == 1


def test_a_recurring_turn_is_read_twice_at_most_and_gives_the_same(monkeypatch):
    model, stages = load_tracker(DEFAULT_MODEL, "cpu"), []
    run = Graphs.run
    monkeypatch.setattr(Graphs, "run", lambda self, stage, *inputs: stages.append(stage) or run(self, stage, *inputs))
    dialogue = Dialogue("", [LabelledTurn(system=system, user=user, state={}) for system, user in SAID])
    first, second = (scoring.predict(model, [dialogue]) for _ in range(2))
    assert "read" in stages
    stages.clear()
    assert scoring.predict(model, [dialogue] * 2) == first + second
    assert "read" not in stages


def test_small_talk_changes_nothing_however_long(model):
    tracker = Tracker(model)
    first = tracker.say("c", "A cheap hotel in the north")
    chat = ["How was your weekend?", "My sister lives in the east", "I ate 3 donuts yesterday haha", "brb"] * 100
    last = tracker.track({"conversation_id": "c", "speaker": "user", "text": text} for text in chat)[-1]
    assert last.state == first.state == {"hotel-area": "north", "hotel-pricerange": "cheap"}


def test_long_text_is_cut_so_that_the_users_words_survive(model):
    asked, chatter = "I need a train to Norwich.", "We have many lovely things to see. " * 5000
    turns = [Turn(chatter, asked, Belief(), Belief()), Turn("", asked, Belief(), Belief())]
    assert model.advance(turns) == 1
    assert turns[0].after.state["train-destination"] == "norwich"
    batch = model.tokenizer.encode_text([("Hello", f"first {chatter} last"), ("", "a" * 100_000)])
    assert (batch.words[0][1], batch.words[0][-3]) == (" first", " last")
    assert batch.lengths.max() <= WINDOW


def test_a_new_model_keeps_the_slots_that_both_have(model):
    old = Belief("old@1", {"hotel-area": "west", "colour": "red"}, {"hotel-area": 0.3, "colour": 0.9}, b"unreadable")
    model.advance([turn := Turn("", "The hotel should be cheap", old, Belief())])
    assert (turn.after.model, turn.after.state) == (model.name, {"hotel-area": "west", "hotel-pricerange": "cheap"})


def test_serving_on_a_cpu_imports_neither_torch_nor_transformers():
    code = "import sys, turnstate; turnstate.Tracker(device='cpu').say('c', 'hi'); print(*sys.modules)"
    assert not {"torch", "transformers"} & set(subprocess.check_output([sys.executable, "-c", code], text=True).split())


def test_accuracy_on_multiwoz_holds():
    scores = evaluate_tracker(DEFAULT_MODEL, public("data/multiwoz"), device="cpu")
    assert scores["joint_accuracy_as_labelled"] >= 0.52
    assert scores["calibration_error"] <= 0.05


def test_a_missing_damaged_or_newer_bundle_gets_one_sentence(tmp_path):
    with pytest.raises(TurnstateError, match="There is no bundle at"):
        load_tracker(tmp_path / "nowhere")
    copy = shutil.copytree(open_bundle(DEFAULT_MODEL).folder, tmp_path / "copy")
    (copy / WEIGHTS).write_bytes(b"version https://git-lfs")
    with pytest.raises(TurnstateError, match=r"weights\.safetensors is damaged"):
        load_tracker(copy)
    (copy / CONFIG).write_text(json.dumps({"format": BUNDLE_FORMAT + 1}))
    with pytest.raises(TurnstateError, match="upgrade Turnstate"):
        load_tracker(copy)
