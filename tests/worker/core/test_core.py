from dataclasses import replace

import msgspec
import pytest
from hypothesis import given, settings

from tests.support.standin import StandInReplier, StandInTracker
from tests.worker.core.talk import (
    CORE,
    EPOCH,
    NEXT_CENTURY,
    Choking,
    areas,
    at,
    check_batching,
    control,
    in_batches,
    random_batches,
    system,
    user,
)
from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.events import MAX_ATTRIBUTES, Event
from turnstate.schemas.outputs import Change
from turnstate.worker.core.conversation import encode_conversation
from turnstate.worker.core.core import Core


def test_a_user_message_is_paired_with_all_that_the_system_said_since_the_last():
    events = [Event("c", "system", "Hello."), Event("c", "system", "Where?"), user("area=north"), user("more")]
    first, second = CORE.track(events, {}).updates
    assert (first.system_text, second.system_text) == ("Hello. Where?", "")
    assert Change("area", None, "north") in first.changes


def test_updates_carry_no_text_unless_asked():
    (update,) = Core(StandInTracker()).track([Event("c", "system", "secret"), user("secret")], {}).updates
    assert b"secret" not in msgspec.json.encode(update)


def test_rewinds_in_a_row_reach_the_stated_depth_and_no_further():
    tracked = CORE.track([user(f"area={n}") for n in range(5)] + [control("rewind")] * 4, {})
    assert areas(tracked)[5:] == [(6, 4, "3"), (7, 3, "2"), (8, 2, "1")]
    assert tracked.rejected == [(8, "At most 3 user messages can be taken back.")]


def test_after_a_rewind_it_is_as_if_the_message_was_never_sent():
    opening, answer = [user("area=north"), Event("c", "system", "Day?")], user("day=monday")
    detour = [user("area=south"), Event("c", "system", "Sorry?"), control("rewind")]
    straight, rewound = (CORE.track([*opening, *middle, answer, control("end")], {}) for middle in ([], detour))
    assert rewound.updates[-1].state == straight.updates[-1].state
    assert rewound.replies[-1].reply == straight.replies[-1].reply
    assert rewound.summaries[0].corrections == straight.summaries[0].corrections


def test_a_rewind_after_a_button_takes_back_the_button():
    assert areas(CORE.track([user("area=north"), control("button"), control("rewind")], {}))[-1] == (2, 1, "north")


def test_a_reset_cannot_be_rewound():
    tracked = CORE.track([user("area=north"), control("reset"), control("rewind")], {})
    assert areas(tracked) == [(1, 1, "north"), (2, 0, None), (3, 0, None)]


def test_an_end_gives_a_summary_and_keeps_nothing_that_was_said():
    conversations = {}
    events = [
        user("area=north", 0),
        user("area=south", 2),
        Event("c", "system", "Done"),
        control("end"),
        control("end"),
    ]
    (summary,) = CORE.track(events, conversations).summaries
    assert (summary.ended, summary.turns, summary.duration_seconds, summary.state["area"]) == ("end", 2, 120, "south")
    assert summary.corrections == 2  # the area, and the stand-in's trail
    assert not any(word in encode_conversation(conversations["c"]) for word in (b"south", b"north", b"Done"))


def test_identical_sessions_have_different_names():
    updates = CORE.track([user("hi"), control("end")] * 3, {}).updates
    assert len({update.session for update in updates}) == 3
    assert {update.seq for update in updates} == {1}


def test_erase_leaves_nothing_and_tells_subscribers():
    conversations = {}
    update = CORE.track([user("area=north"), control("erase")], conversations).updates[-1]
    assert (conversations, update.cause, update.state, update.changes) == ({}, "erase", {}, [])


def test_attributes_are_carried_through_the_session_and_no_further():
    events = [
        system("Hello", attributes={"channel": "web", "tenant": "t1"}),
        user("hi"),
        user("hi", attributes={"channel": "app"}),
        control("reset"),
        control("end", attributes={"rating": "5"}),
        user("hi"),
    ]
    tracked = CORE.track(events, {})
    assert [update.attributes.get("channel") for update in tracked.updates] == ["web", "app", "app", None]
    assert tracked.summaries[0].attributes == {"channel": "app", "tenant": "t1", "rating": "5"}


def test_a_session_keeps_no_more_attributes_than_an_event_may_have():
    events = [user("hi", attributes={"tenant": "t", f"n{n}": "x"}) for n in range(40)]
    attributes = CORE.track(events, {}).updates[-1].attributes
    assert (len(attributes), {"tenant", "n39"} <= attributes.keys()) == (MAX_ATTRIBUTES, True)


@pytest.mark.parametrize(
    ("events", "speaker", "unanswered"),
    [
        ([system("Where?"), user("hi")], "user", None),
        ([user("hi"), system("Where?"), system("Hello?")], "system", "Where? Hello?"),
        ([system("Where?"), user("hi"), control("rewind")], "system", "Where?"),
        ([user("hi"), user("oh"), system("What?"), control("rewind")], "user", None),
        ([control("button")], None, None),
    ],
)
def test_a_summary_says_who_spoke_last_and_what_went_unanswered(events, speaker, unanswered):
    for core, text in ((CORE, unanswered), (Core(StandInTracker()), None)):
        (summary,) = core.track([*events, control("end")], {}).summaries
        assert (summary.last_speaker, summary.unanswered) == (speaker, text)


def test_the_model_is_told_when_a_message_was_sent():
    class Clock(StandInTracker):
        def advance(self, turns):
            moments.extend(turn.moment for turn in turns)
            return super().advance(turns)

    moments, times = [], [at(0), None, NEXT_CENTURY, EPOCH]
    Core(Clock()).track([user("hi", time) for time in times], {})
    assert moments == [at(0).timestamp(), None, NEXT_CENTURY.timestamp(), None]


@pytest.mark.parametrize("before_rewind", [[], [control("button")], [user("hi"), control("rewind")]])
def test_after_a_change_of_model_a_rewind_publishes_only_the_new_models_slots(before_rewind):
    conversations, changed = {}, Core(StandInTracker("new@1", ("area", "trail")))
    CORE.track([user("area=north day=monday"), user("food=thai")], conversations)
    tracked = changed.track([*before_rewind, control("rewind"), control("end")], conversations)
    for output in (tracked.updates[-1], tracked.summaries[0]):
        assert (output.model, output.state["area"]) == ("new@1", "north")
        assert output.state.keys() == output.confidence.keys() == {"area", "trail"}
    unset = [change.slot for update in tracked.updates for change in update.changes if change.after is None]
    assert unset == ["day", "food"]


class ChokingReplier(StandInReplier):
    def suggest(self, requests):
        if any("poison" in request.history[-1][1] for request in requests):
            raise IndexError("secret")
        return super().suggest(requests)


@pytest.mark.parametrize("core", [replace(CORE, model=Choking()), replace(CORE, reply_model=ChokingReplier())])
def test_an_event_that_a_model_fails_on_is_rejected_and_leaves_no_trace(core):
    good = [user("area=north", message_id="1"), system("Day?"), user("day=monday"), control("rewind"), user("more")]
    bad = user("poison area=south", message_id="2", attributes={"a": "b"})
    found = in_batches(core, [[*good[:2], bad, *good[2:], bad]])
    assert [(index, "secret" in reason) for index, reason in found["rejected"]] == [(2, False), (6, False)]
    assert found | {"rejected": []} == in_batches(CORE, [good])


@pytest.mark.parametrize(
    ("model", "cause"), [(Choking(on=""), "fails on any input"), (Choking(MemoryError), "ran out of memory")]
)
def test_no_event_is_blamed_for_the_models_own_failure(model, cause):
    with pytest.raises(TurnstateError, match=cause):
        Core(model).track([user("hi"), user("poison")], {})


@pytest.mark.parametrize("number", [89441000301234567890, 1 << 64, -(1 << 63) - 1])
def test_a_number_too_large_to_store_is_rejected(number):
    rows = [{"sim": (1 << 64) - 1}]
    events = [control("knowledge", rows=rows), control("knowledge", rows=[{"sim": number}]), user("hi")]
    found = in_batches(CORE, [events])
    assert (found["replies"][0].rows, [index for index, _ in found["rejected"]]) == (rows, [1])


@settings(derandomize=True, max_examples=150, deadline=None)
@given(random_batches(["area=north", "area=south day=monday", "area=", "hello", "poison"]))
def test_results_do_not_depend_on_batching_or_storage(batches):
    check_batching(replace(CORE, model=Choking()), batches)
