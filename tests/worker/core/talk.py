"""Short ways to write a conversation, and to track it in batches through stored bytes."""

from datetime import UTC, datetime, timedelta

from hypothesis import strategies as st

from tests.support.standin import StandInReplier, StandInTracker
from turnstate.schemas.events import Event
from turnstate.worker.core.conversation import decode_conversation, encode_conversation
from turnstate.worker.core.core import Core
from turnstate.worker.core.rules import Rules

NINE = datetime(2026, 1, 2, 9, tzinfo=UTC)
RULES = Rules(idle_seconds=600, rewind_depth=3, include_text=True)
CORE = Core(StandInTracker(), RULES, StandInReplier())
NEXT_CENTURY, EPOCH = datetime(2126, 1, 2, tzinfo=UTC), datetime(1970, 1, 1, tzinfo=UTC)


class Choking(StandInTracker):
    """Fails on one word, and only once it has filled in the beliefs."""

    def __init__(self, error=ValueError, on="poison"):
        super().__init__()
        self.error, self.on = error, on

    def advance(self, turns):
        super().advance(turns)
        if any(self.on in turn.user for turn in turns):
            raise self.error("secret")
        return 0


def at(minute):
    return NINE + timedelta(minutes=minute) if isinstance(minute, int | float) else minute


def user(text, minute=None, **fields):
    return Event("c", "user", text, timestamp=at(minute), **fields)


def system(text, minute=None, **fields):
    return Event("c", "system", text, timestamp=at(minute), **fields)


def control(kind, minute=None, **fields):
    return Event("c", type=kind, timestamp=at(minute), **fields)


def areas(tracked):
    return [(update.seq, update.turn, update.state.get("area")) for update in tracked.updates]


def random_batches(texts):
    events = st.builds(
        Event,
        conversation_id=st.sampled_from("ab"),
        speaker=st.sampled_from(["user", "user", "system"]),
        text=st.sampled_from(texts),
        type=st.sampled_from(["message"] * 8 + ["rewind"] * 3 + ["reset", "end", "erase", "button", "knowledge"]),
        message_id=st.none() | st.sampled_from("12345"),
        timestamp=st.sampled_from([None, None, NEXT_CENTURY, EPOCH, *map(at, (0, 1, 5, 11, 15, 3000))]),
        rows=st.sampled_from([[], [{"a": texts[0]}]]),
        event_id=st.none(),
        attributes=st.sampled_from([None, {"channel": "web"}, {"channel": "app", "tenant": "t"}]),
    )
    return st.lists(st.lists(events, max_size=8), max_size=10)


def in_batches(core, batches):
    """All that is published and rejected, and what is stored in the end."""
    stored, done, found = {}, 0, {"updates": [], "summaries": [], "replies": [], "rejected": []}
    for batch in batches:
        conversations = {key: decode_conversation(value) for key, value in stored.items()}
        tracked = core.track(batch, conversations)
        stored = {key: encode_conversation(value) for key, value in conversations.items()}
        tracked.rejected = [(done + index, reason) for index, reason in tracked.rejected]
        done += len(batch)
        for name, outputs in found.items():
            outputs += getattr(tracked, name)
    return found | {"stored": stored}


def check_batching(core, batches):
    events = [event for batch in batches for event in batch]
    assert in_batches(core, batches) == in_batches(core, [events])
