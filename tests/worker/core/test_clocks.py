from datetime import UTC, datetime, timedelta

import pytest

from tests.worker.core.talk import CORE, EPOCH, NEXT_CENTURY, areas, at, control, user
from turnstate.worker.core.rules import MARKER_SECONDS

WRONG = pytest.mark.parametrize(
    "wrong",
    [NEXT_CENTURY, datetime.now(UTC) + timedelta(hours=2), EPOCH, datetime(1999, 12, 31, tzinfo=UTC)],
    ids=range(4),
)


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


@WRONG
@pytest.mark.parametrize("place", range(3))
def test_a_wrong_clock_ends_no_session_and_is_no_part_of_its_length(wrong, place):
    events = [user("area=north", 0), user("hi", 5)]
    events.insert(place, user("area=north", wrong))
    tracked = CORE.track([*events, control("end")], {})
    assert areas(tracked) == [(1, 1, "north"), (2, 2, "north"), (3, 3, "north")]
    assert tracked.updates[place].timestamp == wrong
    assert [(summary.started_at, summary.ended_at) for summary in tracked.summaries] == [(at(0), at(5))]
    assert tracked.latest_time == at(5).timestamp()


@WRONG
def test_a_wrong_clock_prolongs_no_session(wrong):
    tracked = CORE.track([user("area=north", 0), user("hi", wrong), user("hi", 11)], {})
    assert areas(tracked) == [(1, 1, "north"), (2, 2, "north"), (1, 1, None)]


def test_in_the_stream_the_future_starts_at_the_arrival_so_that_a_later_replay_agrees():
    events = [user("area=north", 0), user("hi", 60), user("hi", 2)]
    arrivals = [at(minute).timestamp() for minute in range(3)]
    assert [update.seq for update in CORE.track(events, {}, arrivals).updates] == [1, 2, 3]


def test_a_session_that_lies_wholly_in_the_future_has_the_same_summary_in_the_stream_and_in_backfill():
    events = [user("hi", NEXT_CENTURY), control("end", NEXT_CENTURY + timedelta(days=3))]
    (summary,) = CORE.track(events, {}).summaries
    assert CORE.track(events, {}, [at(0).timestamp()] * 2).summaries == [summary]
    assert (summary.ended, summary.started_at) == ("end", NEXT_CENTURY)


@pytest.mark.parametrize("kind", ["end", "erase", "button"])
@pytest.mark.parametrize("minute", [5, 20, 5000])
def test_backfill_gives_the_updates_that_running_live_gave(kind, minute):
    events = [user("area=north", 0, message_id="1"), control(kind, minute), user("hi", minute + 1, message_id="2")]
    live = CORE.track(events, {}, [event.timestamp.timestamp() for event in events])
    assert CORE.track(events, {}).updates == live.updates


def test_an_erase_brings_out_no_summary_of_what_it_erases():
    assert CORE.track([user("area=north", 0), control("erase", 60)], {}).summaries == []
