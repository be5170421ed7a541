import pytest

from tests.worker.core.talk import CORE, areas, control, in_batches, system, user
from turnstate.worker.core.conversation import encode_conversation
from turnstate.worker.core.repeats import blunted, fingerprint
from turnstate.worker.core.rules import MARKER_SECONDS, REMEMBERED_IDS


def numbered(count, timed=False):
    return [user(f"area={n}", n / 10 if timed else None, message_id=str(n)) for n in range(count)]


def test_repeats_are_dropped_even_after_the_end():
    events = [user("area=north", message_id="m1"), control("end", message_id="m2")]
    tracked = CORE.track([events[0], *events, *events], {})
    assert (len(tracked.updates), len(tracked.summaries), tracked.duplicates) == (1, 1, 3)


@pytest.mark.parametrize("kind", ["end", "erase"])
@pytest.mark.parametrize("earlier", [[], [user("area=south")]])
def test_a_retried_end_or_erase_spares_the_next_session(kind, earlier):
    closing = control(kind, event_id="e1")
    tracked = CORE.track([*earlier, closing, user("area=north"), closing, user("hi")], {})
    assert (areas(tracked)[-1], tracked.duplicates) == ((2, 2, "north"), 1)


def test_a_late_repeat_of_an_erased_message_is_dropped_by_a_marker_that_holds_nothing_of_it():
    said = user("area=north", 0, message_id="m1", attributes={"tenant": "acme"})
    found = in_batches(CORE, [[said, system("Secret", message_id="m2")], [control("erase")], [said]])
    assert [update.cause for update in found["updates"]] == ["message", "erase"]
    exact = fingerprint(said, said.timestamp.timestamp()).entry
    assert not any(part in found["stored"]["c"] for part in (b"north", b"Secret", b"acme", b"m1", exact))


def test_an_erased_conversations_marker_goes_in_the_end():
    conversations = {}
    CORE.track([user("hi", message_id="m1"), control("erase")], conversations, [0.0, 0.0])
    assert CORE.deadline(conversations["c"]) == 600 + MARKER_SECONDS
    assert (CORE.expire("c", conversations), conversations) == (None, {})


def test_a_blunted_fingerprint_fits_too_many_texts_to_give_one_away():
    entries = [fingerprint(user(f"{pin:04}", message_id="1"), None).entry for pin in range(10_000)]
    assert entries.count(entries[1234]) == 1
    assert list(map(blunted, entries)).count(blunted(entries[1234])) > 20


@pytest.mark.parametrize("between", [[], [control("end")], [control("erase")]])
def test_a_reused_id_with_other_content_is_a_new_message(between):
    tracked = CORE.track([user("area=north", message_id="1"), *between, user("area=south", message_id="1")], {})
    assert (tracked.updates[-1].state["area"], tracked.duplicates) == ("south", 0)


def test_a_question_and_its_answer_may_share_an_id_and_even_their_words():
    (update,) = CORE.track([system("Hello", message_id="1"), user("Hello", message_id="1")], {}).updates
    assert (update.system_text, update.text) == ("Hello", "Hello")


def test_new_knowledge_under_an_old_id_is_applied():
    first, second = (control("knowledge", message_id="k", rows=[{"a": cell}]) for cell in "xy")
    assert CORE.track([first, second, first, user("hi")], {}).replies[0].rows == [{"a": "y"}]


@pytest.mark.parametrize("kind", ["end", "erase"])
def test_sessions_that_differ_only_in_their_times_are_all_applied_under_their_own_names(kind):
    events = [one for n in range(3) for one in (user("hi", n, message_id="1"), control(kind, n, message_id="2"))]
    tracked = CORE.track(events + events, {})
    assert (len({update.session for update in tracked.updates}), tracked.duplicates) == (3, 6)


def test_within_a_session_a_retry_may_carry_a_new_timestamp():
    assert CORE.track([user("hi", 0, message_id="1"), user("hi", 1, message_id="1")], {}).duplicates == 1


def test_a_gap_in_the_timestamps_forgets_no_id():
    events = [user("area=north", 0, message_id="1"), user("area=south", 10_000, message_id="2")]
    assert areas(CORE.track(events + events, {})) == [(1, 1, "north"), (1, 1, "south")]


@pytest.mark.parametrize("count", [257, REMEMBERED_IDS])
def test_a_replay_repeats_nothing(count):
    assert CORE.track(numbered(count) * 2, {}).duplicates == count


def test_a_replay_just_past_the_limit_repeats_a_few_and_not_all():
    assert CORE.track(numbered(REMEMBERED_IDS + 3) * 2, {}).duplicates > REMEMBERED_IDS - 15


def test_with_timestamps_a_replay_of_any_length_applies_nothing_and_new_messages_go_on():
    events = numbered(3 * REMEMBERED_IDS, timed=True)
    tracked = CORE.track(events[:-1] + events, {})
    assert [update.message_id for update in tracked.updates] == [event.message_id for event in events]
    assert tracked.duplicates == REMEMBERED_IDS


def test_stored_state_stops_growing():
    conversations, sizes = {}, []
    for lap in range(3):
        events = [user("area=north", message_id=f"{lap}-{n}") for n in range(REMEMBERED_IDS)]
        CORE.track(events + [system("x" * 500)] * 10, conversations)
        sizes.append(len(encode_conversation(conversations["c"])))
    assert sizes[1] == sizes[2] < 48_000
