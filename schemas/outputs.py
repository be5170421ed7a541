"""What goes out: state updates, summaries and suggested replies."""

from datetime import datetime
from typing import Any, Literal

import msgspec

from turnstate.schemas.events import Row, Speaker

Cause = Literal["message", "rewind", "reset", "erase"]
# "open" is a conversation that was still going when a backfill's logs ran out.
Ending = Literal["end", "expired", "open"]


class Change(msgspec.Struct, gc=False):
    """One slot's move; null stands for unset."""

    slot: str
    before: str | None = msgspec.field(name="from")
    after: str | None = msgspec.field(name="to")


class Update(msgspec.Struct, omit_defaults=True, gc=False):
    """A conversation's whole state after a user message, rewind or reset. Cause `erase` asks you to delete it."""

    conversation_id: str
    session: str
    seq: int
    turn: int
    cause: Cause
    message_id: str | None
    timestamp: datetime | None
    state: dict[str, str]
    confidence: dict[str, float]
    changes: list[Change]
    model: str
    text: str | None = None
    system_text: str | None = None
    attributes: dict[str, str] = {}

    def to_dict(self) -> dict[str, Any]:
        """The update as its JSON has it, in plain dicts, lists and strings."""
        return msgspec.to_builtins(self)


class Summary(msgspec.Struct, omit_defaults=True, gc=False):
    """The last word on one session of a conversation."""

    conversation_id: str
    session: str
    ended: Ending
    turns: int
    updates: int
    corrections: int
    started_at: datetime | None
    ended_at: datetime | None
    duration_seconds: float | None
    state: dict[str, str]
    confidence: dict[str, float]
    model: str
    last_speaker: Speaker | None = None
    unanswered: str | None = None  # what the system said since the user's last message
    attributes: dict[str, str] = {}

    def to_dict(self) -> dict[str, Any]:
        """The summary as its JSON has it, in plain dicts, lists and strings."""
        return msgspec.to_builtins(self)


class Reply(msgspec.Struct, gc=False):
    """A suggested answer to the user message of update `seq`, with the knowledge rows that it drew on."""

    conversation_id: str
    session: str
    seq: int
    reply: str
    rows: list[Row]
    model: str
