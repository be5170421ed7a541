import re
from dataclasses import replace
from zlib import crc32

import msgspec
import pytest
from hypothesis import given, settings

from tests.support.standin import StandInTracker
from tests.worker.core.talk import CORE, check_batching, control, in_batches, random_batches, system, user
from turnstate.models.interface import Belief
from turnstate.worker.core.conversation import decode_conversation
from turnstate.worker.core.repeats import fingerprint
from turnstate.worker.core.rules import MAX_KEPT_CHARACTERS

PRIVATE = "[private]"


def digest(word):
    return b"%08x" % crc32(word.encode())


class PrivateTracker(StandInTracker):
    """Slot `food` is private: its words are masked once it has had them. Phone numbers are known by their form."""

    def __init__(self):
        super().__init__("private@00000000", ("area", "food", "trail"))

    def mask(self, text, belief):
        text = re.sub(r"555 \d{7}|555\d{7}", PRIVATE, text)
        return re.sub(r"\w+", lambda word: PRIVATE if digest(word[0]) in belief.hidden else word[0], text)

    def adopt(self, belief):
        state = {slot: value for slot, value in belief.state.items() if slot in self.slots}
        hidden = belief.hidden
        if state.get("food", PRIVATE) != PRIVATE:
            hidden, state["food"] = hidden + digest(state["food"]), PRIVATE
        return Belief(self.name, state, dict.fromkeys(state, 0.9), hidden)

    def advance(self, turns):
        for turn in turns:
            before = self.adopt(turn.before)
            super().advance([msgspec.structs.replace(turn, system=self.mask(turn.system, before), before=before)])
            turn.after.hidden = before.hidden
            after = self.adopt(turn.after)
            turn.after.state, turn.after.hidden = after.state, after.hidden
        return 0


PRIVATE_CORE = replace(CORE, model=PrivateTracker())


def cuts(events):
    return [[events], [[event] for event in events]]


def everything(found):
    return msgspec.msgpack.encode(found)


def test_no_private_value_is_published_or_stored():
    events = [
        user("food=natto and call 555 1234567"),
        control("knowledge", rows=[{"dish": "natto", "phone": 5551234567, "stars": 4}]),
        system("natto it is"),
        control("button"),
        user("Yes, natto"),
        system("Calling 555"),
        system("1234567 about natto"),
    ]
    for end in range(1, len(events) + 1):
        for batches in cuts(events[:end]) + cuts([*events[:end], control("end")]):
            assert not re.search(rb"natto|1234567", everything(in_batches(PRIVATE_CORE, batches)))
    found = in_batches(PRIVATE_CORE, [[*events, control("end")]])
    assert (found["updates"][1].system_text, found["updates"][1].text) == (f"{PRIVATE} it is", f"Yes, {PRIVATE}")
    assert found["replies"][1].rows == [{"dish": PRIVATE, "phone": PRIVATE, "stars": 4}]
    assert found["summaries"][0].unanswered == f"Calling {PRIVATE} about {PRIVATE}"


def test_what_was_stored_before_a_value_was_known_to_be_private_is_masked_then():
    events = [control("knowledge", rows=[{"dish": "natto"}]), system("natto?"), user("hm"), system("natto?")]
    for batches in cuts([*events, user("food=natto")]):
        found = in_batches(PRIVATE_CORE, batches)
        assert b"natto" not in everything([found["stored"], found["updates"][-1], found["replies"][-1]])


@pytest.mark.parametrize("kind", ["rewind", "reset"])
def test_a_value_stays_private_when_its_message_is_taken_back(kind):
    for batches in cuts([user("food=natto"), control(kind), system("No natto, then"), user("No natto")]):
        assert b"natto" not in everything(in_batches(PRIVATE_CORE, batches))


def test_a_cut_leaves_no_part_of_a_value():
    padding = "x" * (MAX_KEPT_CHARACTERS - 8)
    events = [user(f"{padding} 555 1234567"), system(f"555 1234567 {padding}")]
    assert not re.search(rb"555 1|4567", everything(in_batches(PRIVATE_CORE, [events])))


def test_repeats_are_dropped_by_a_fingerprint_that_does_not_give_the_text_away():
    said = user("food=natto", message_id="1")
    found = in_batches(PRIVATE_CORE, [[said], [said, user("food=tempeh", message_id="1")]])
    assert len(found["updates"]) == 2
    assert fingerprint(said, None).entry not in found["stored"]["c"]


@pytest.mark.parametrize("later", [control("rewind"), user("hi"), system("So?"), control("end")], ids=lambda e: e.type)
def test_an_edit_that_makes_a_slot_private_hides_its_value_and_keeps_the_others(later):
    before = in_batches(
        CORE, [[user("area=north day=monday food=natto"), system("natto?"), user("yes"), system("natto!")]]
    )
    conversations = {"c": decode_conversation(before["stored"]["c"])}
    tracked = PRIVATE_CORE.track([later], conversations)
    assert b"natto" not in everything([conversations, tracked.updates, tracked.summaries, tracked.replies])
    for output in tracked.updates + tracked.summaries:
        assert (output.model, output.state["area"], output.state["food"]) == ("private@00000000", "north", PRIVATE)
        assert "day" not in output.state
    assert all(any(change.slot == "day" for change in update.changes) for update in tracked.updates)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(random_batches(["natto", "food=natto", "food=tofu area=north", "tofu 555", "1234567 " + "x" * 1980, "food="]))
def test_masking_does_not_depend_on_batching(batches):
    check_batching(PRIVATE_CORE, batches)
