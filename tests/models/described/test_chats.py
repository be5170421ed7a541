import random
import re
from types import SimpleNamespace

import msgspec
import pytest

from tests.support.deployment import ROOT
from turnstate.models.datasets.described.chats import ChatDomain, chat_domains, reranker_domains
from turnstate.models.datasets.described.fillers import Fillers
from turnstate.models.datasets.described.name_parts import with_name_parts
from turnstate.models.datasets.written_files import parsed
from turnstate.models.loading import load_tracker
from turnstate.models.trackers.described.decoder import Answer, Mention
from turnstate.models.trackers.described.examples import examples
from turnstate.models.trackers.described.misread import Misread
from turnstate.models.trackers.described.settings import ACCEPT
from turnstate.schemas.slots import read_slots

(EXAMPLE,) = re.findall(r"```yaml\n(.*?)```", (ROOT / "models/datasets/chats/README.md").read_text(), re.DOTALL)
(VANS,) = msgspec.convert(parsed(EXAMPLE), list[ChatDomain])


def test_the_formats_example_reads_as_its_page_says():
    (dialogue,) = VANS.dialogues()
    assert dialogue.turns[1].user == "call it 3 hrs, so noon? Not 1pm like last time"
    assert dialogue.turns[2].offers == {"driver": ["Ines Faro"]}
    assert "driver" not in dialogue.turns[2].state
    values = {"load": "piano", "collect at": "9", "size": "large", "back by": "noon", "driver": "Ines Faro"}
    assert {name: value for name, (value,) in dialogue.turns[3].state.items()} == values | {"cover": "no"}
    changes = {name: example for name, example in examples(dialogue) if example.changes}
    assert changes["driver"].credit == {ACCEPT: 1}
    assert "collect at" in [rival.slot.wordings[0][0] for rival in changes["back by"].rivals]


@pytest.mark.parametrize("line", ["U: [colour|red]", "U: big {size=huge}", "U: ok {accept}", "X: hi", "U: [load|sofa"])
def test_a_faulty_mark_is_refused(line):
    with pytest.raises(ValueError, match=re.escape(line[3:])):
        ChatDomain(VANS.domain, VANS.slots, [line]).dialogues()


def test_a_whole_name_is_cut_into_its_parts_and_a_titled_one_is_not():
    whole, titled = ChatDomain("vans", VANS.slots, ["U: I'm [driver|Ines Faro]", "U: [driver|Dr. Faro]"]).dialogues()
    assert list(with_name_parts(whole, random.Random(0)).turns[0].state.values()) == [["Ines"], ["Faro"]]
    assert with_name_parts(titled, random.Random(0)) is None


def test_misread_examples_are_the_missed_changes_and_the_values_taken_in_error():
    def takes_every_piano(pairs):
        spans = {row: re.search("piano", pair.passage.text) for row, pair in enumerate(pairs)}
        asked = (row for row, pair in enumerate(pairs) if pair.question.wording.startswith("load") and spans[row])
        return {row: Answer([0.0] * 4, [Mention(1.0, spans[row].span(), None)], []) for row in asked}

    chats = ["U: a [load|piano]", "U: not a piano", "U: a [load|sofa]", "U: hello"]
    tokenizer = load_tracker("described", "cpu", 1, read_slots({"slots": {"load": {"description": "cargo"}}})).tokenizer
    dialogues = ChatDomain("vans", VANS.slots, chats).dialogues()
    misread = Misread(dialogues, tokenizer, SimpleNamespace(answers=takes_every_piano), Fillers())
    assert {changes: [example.user for example in pool] for changes, pool in misread.pools.items()} == {
        False: ["not a piano"],
        True: ["a sofa"],
    }


def test_every_chat_reads_and_no_held_out_domain_is_trained_on():
    trained, held_out = chat_domains(), chat_domains(held_out=True)
    assert len(trained) > 1000 > len(held_out) > 20
    assert {domain.domain for domain in trained}.isdisjoint(domain.domain for domain in held_out)
    assert all(dialogue.turns for domain in trained + held_out + reranker_domains() for dialogue in domain.dialogues())
