from datetime import UTC, datetime, timedelta

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.standin import StandInReplier, StandInTracker
from turnstate import BadEventError, Tracker
from turnstate.schemas.events import Event
from turnstate.schemas.outputs import Change
from turnstate.worker.core.conversation import STATE_FORMAT, FutureStateError, decode_conversation, encode_conversation
from turnstate.worker.core.core import Core
from turnstate.worker.core.rules import MARKER_SECONDS, Rules

NINE = datetime(2027, 1, 2, 9, tzinfo=UTC)
CORE = Core(StandInTracker(), Rules(idle_seconds=600, rewind_depth=3, include_text=True), StandInReplier())


def user(text, minute=None, **fields):
    return Event("c", "user", text, timestamp=None if minute is None else NINE + timedelta(minutes=minute), **fields)


def control(kind, **fields):
    return Event("c", type=kind, **fields)


def areas(tracked):
    return [(update.seq, update.turn, update.state.get("area")) for update in tracked.updates]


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


def test_repeats_are_dropped_even_after_the_end():
    events = [user("area=north", message_id="m1"), control("end", message_id="m2")]
    tracked = CORE.track([events[0], *events, *events], {})
    assert (len(tracked.updates), len(tracked.summaries), tracked.duplicates) == (1, 1, 3)


def test_a_late_repeat_of_an_end_that_ended_nothing_leaves_the_next_session_open():
    end = control("end", event_id="e1")
    tracked = CORE.track([end, user("hi"), end], {})
    assert (tracked.summaries, tracked.duplicates) == ([], 1)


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


def test_a_gap_in_the_timestamps_expires_the_session():
    tracked = CORE.track([user("area=north", 0), user("hi", 10), user("hi", 21)], {})
    assert areas(tracked) == [(1, 1, "north"), (2, 2, "north"), (1, 1, None)]
    assert [summary.ended for summary in tracked.summaries] == ["expired"]


@pytest.mark.parametrize(("gap", "sweeps"), [(601, 1), (601 + MARKER_SECONDS, 2)])
def test_it_does_not_matter_whether_a_sweep_came_first(gap, sweeps):
    swept, unswept = {}, {}
    for conversations in (swept, unswept):
        CORE.track([user("area=north")], conversations, [0.0])
    summaries = []
    for _ in range(sweeps):
        assert CORE.deadline(swept["c"]) < gap
        summaries += filter(None, [CORE.expire("c", swept)])
    live, replayed = (CORE.track([user("hi")], conversations, [gap]) for conversations in (swept, unswept))
    assert (live.updates, summaries) == (replayed.updates, replayed.summaries)


def test_erase_leaves_nothing_and_tells_subscribers():
    conversations = {}
    update = CORE.track([user("area=north"), control("erase")], conversations).updates[-1]
    assert (conversations, update.cause, update.state, update.changes) == ({}, "erase", {}, [])


def test_stored_state_stops_growing():
    conversations, sizes = {}, []
    for thousand in range(3):
        events = [user("area=north", message_id=f"{thousand}-{n}") for n in range(1000)]
        CORE.track(events + [Event("c", "system", "x" * 500)] * 10, conversations)
        sizes.append(len(encode_conversation(conversations["c"])))
    assert sizes[1] == sizes[2] < 8000


def test_state_in_format_1_opens():
    stored = msgspec.msgpack.encode(
        [1, "s", False, b"", None, None, None, None, 2, 2, 0, "Day?", ["m@1", {"area": "south"}, {"area": 0.9}, b""],
         [["", ["m@1", {"area": "north"}, {"area": 0.8}, b""], True]], [], []]
    )  # fmt: skip
    assert areas(CORE.track([control("rewind")], {"c": decode_conversation(stored)})) == [(3, 1, "north")]


@pytest.mark.parametrize("rest", [["session"], [{"another": "shape"}]])
def test_state_from_the_future_is_refused(rest):
    with pytest.raises(FutureStateError):
        decode_conversation(msgspec.msgpack.encode([STATE_FORMAT + 1, *rest]))


EVENTS = st.builds(
    Event,
    conversation_id=st.sampled_from("ab"),
    speaker=st.sampled_from(["user", "user", "system"]),
    text=st.sampled_from(["area=north", "area=south day=monday", "area=", "hello"]),
    type=st.sampled_from(["message"] * 8 + ["rewind"] * 3 + ["reset", "end", "erase", "button", "knowledge"]),
    message_id=st.none() | st.sampled_from("123456789"),
    timestamp=st.none() | st.integers(0, 15).map(lambda minutes: NINE + timedelta(minutes=minutes)),
    rows=st.sampled_from([[], [{"a": "b"}]]),
    event_id=st.none(),
)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.lists(EVENTS, max_size=8), max_size=10))
def test_results_do_not_depend_on_batching_or_storage(batches):
    whole = CORE.track([event for batch in batches for event in batch], {})
    stored, parts = {}, []
    for batch in batches:
        conversations = {key: decode_conversation(value) for key, value in stored.items()}
        parts.append(CORE.track(batch, conversations))
        stored = {key: encode_conversation(value) for key, value in conversations.items()}
    for output in ("updates", "summaries", "replies"):
        assert [record for part in parts for record in getattr(part, output)] == getattr(whole, output)


def test_the_python_api_applies_a_batch_whole_or_not_at_all():
    tracker = Tracker(StandInTracker(), rewind_depth=0)
    tracker.say("c", "area=north").state.clear()
    for bad in ({"conversation_id": "c"}, {"conversation_id": "c", "type": "rewind"}, {"conversation_id": object()}):
        with pytest.raises(BadEventError, match="Event 2"):
            tracker.track([user("area=south"), bad])
    assert tracker.state("c")["area"] == "north"
    assert tracker.end("c").turns == 1
    assert (tracker.state("c"), tracker.end("c")) == ({}, None)
