import random

import pytest

from turnstate.models.bundle import open_bundle
from turnstate.models.datasets.described.composing import Composer
from turnstate.models.datasets.described.fillers import Fillers
from turnstate.models.datasets.described.written import written_domains
from turnstate.models.trackers.described.askers import asker_for
from turnstate.models.trackers.described.competition import compete
from turnstate.models.trackers.described.decoder import Answer, Mention
from turnstate.models.trackers.described.examples import examples
from turnstate.models.trackers.described.own_labels import annotated
from turnstate.models.trackers.described.pairs import PairTokenizer
from turnstate.models.trackers.described.settings import ACCEPT, KEEP
from turnstate.models.trackers.described.topics import is_reason
from turnstate.models.trackers.settings import TOKENIZER
from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.labelled import Dialogue, LabelledTurn
from turnstate.schemas.slots import read_slots


@pytest.fixture(scope="module")
def tokenizer():
    return PairTokenizer(open_bundle("described").read(TOKENIZER).decode())


def asker(tokenizer, **slot):
    slots = read_slots({"slots": {"it": slot}})
    return asker_for(slots.slots[0], slots, tokenizer)


def test_every_written_domain_composes_dialogues_with_something_to_learn():
    domains, fillers, rng = written_domains() + written_domains(held_out=True), Fillers(), random.Random(0)
    assert len({domain.domain for domain in domains}) >= 150
    for domain in domains:
        dialogues = [Composer(domain, fillers, rng).compose() for _ in range(3)]
        assert any(example.changes for dialogue in dialogues for _, example in examples(dialogue)), domain.domain


@pytest.mark.parametrize(
    ("text", "chosen", "value"),
    [
        ("a Rain Jacket, please", "Rain Jacket,", "rain jacket"),
        ("code aB3xK9Qz here", "aB3xK9Qz", "aB3xK9Qz"),
        ("it is KX-11AM.", "11AM", "KX-11AM"),
        ("the **Blue Room** is free", "Blue Room", "blue room"),
        ("a kettle (red) please", "kettle (red", "kettle (red)"),
        ("at 7 a.m. sharp", "7 a.m", "7 a.m."),
        ("see example.com.", "example.com.", "example.com"),
        ("what ?!", "?!", None),
    ],
)
def test_free_text_comes_out_as_typed_and_never_cuts_an_id(tokenizer, text, chosen, value):
    start = text.index(chosen)
    assert asker(tokenizer).value(text, (start, start + len(chosen)), None) == value


def test_of_a_long_list_only_what_the_text_names_is_asked_about(tokenizer):
    towns = asker(tokenizer, values=[*(f"Town {letter}" for letter in "ABCDEFGHI"), "Huntingdon", "Cambridge"])
    assert list(towns.question_about("\0to cambrige please", []).options.values()) == ["Cambridge"]
    assert towns.question_about("\0to Huntington please", []) is None


def test_a_slip_is_read_as_the_slots_own_word_and_a_real_word_as_itself(tokenizer):
    def ids(reader, text):
        return reader.passages("", text)[0][0].tokens[0].tolist()

    mending = tokenizer.mending(["paperback", "sofa"])
    assert ids(mending, "a papreback") == ids(tokenizer, "a paperback") != ids(tokenizer, "a papreback")
    assert ids(mending, "Sofia") == ids(tokenizer, "Sofia")


NAMES = [f"{first} {second}" for first in ("North", "South", "East") for second in ("Star", "Wing", "Air")]
REQUESTS = [f"{verb} {thing}" for verb in ("track", "cancel", "gift") for thing in ("parcel", "voucher", "plan")]


@pytest.mark.parametrize(
    ("name", "values", "expected"), [("carrier", NAMES, False), ("queue", REQUESTS, True), ("topic", NAMES, True)]
)
def test_a_long_list_of_names_is_no_contact_reason(name, values, expected):
    assert is_reason(read_slots({"slots": {name: {"values": values}}}).slots[0]) == expected


def claim(*takes):
    return Answer([1 - sum(weight for weight, _ in takes), 0, 0, 0], [Mention(w, s, str(s)) for w, s in takes], [])


def test_a_slot_that_loses_its_first_choice_takes_its_second():
    origin, destination = claim((0.98, (5, 10)), (0.01, (14, 20))), claim((0.6, (5, 10)), (0.35, (14, 20)))
    compete([origin, destination], [None, None])
    assert (max(origin.takes).span, max(destination.takes).span) == ((5, 10), (14, 20))
    assert sum(destination.moves) + sum(mention.weight for mention in destination.takes) == pytest.approx(1, abs=1e-3)


def test_an_unset_slot_wins_a_tie_but_a_plain_correction_loses_nothing():
    start, end = claim((0.9, (0, 4))), claim((0.9, (0, 4)))
    compete([start, end], ["19:00", None])
    assert start.takes[0].weight < 0.5 < end.takes[0].weight
    compete([correction := claim((0.9, (0, 4))), claim()], ["19:00", None])
    assert correction.takes[0].weight == 0.9


def own_examples(tokenizer, *turns):
    slots = read_slots({"slots": {"time": {"type": "time"}}})
    dialogue = Dialogue("d", [LabelledTurn(system=system, user=user, state=state) for system, user, state in turns])
    return {example.user: example for _, example in examples(*annotated([dialogue], slots, tokenizer))}


def test_a_published_label_is_traced_to_the_words_that_were_typed(tokenizer):
    found = own_examples(tokenizer, ("", "hello", None), ("", "at 7pm", None), ("", "thanks", {"time": "19:00"}))
    assert list(found) == ["at 7pm", "thanks"]
    assert found["at 7pm"].changes and "7pm" in found["at 7pm"].value
    assert found["thanks"].credit[KEEP] == 1


def test_a_label_that_only_an_earlier_offer_explains_teaches_accepting(tokenizer):
    found = own_examples(tokenizer, ("How about 7pm?", "is it far?", {}), ("No.", "fine", {"time": "19:00"}))
    assert "7pm" in found["is it far?"].offer
    assert found["fine"].credit == {ACCEPT: 1}


def test_labels_of_slots_that_the_file_lacks_are_refused(tokenizer):
    with pytest.raises(TurnstateError, match="lacks: colour"):
        own_examples(tokenizer, ("", "red", {"colour": "red"}))
