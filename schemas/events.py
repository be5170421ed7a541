"""What comes in: the events of topic `turns` and of log files."""

from datetime import UTC, datetime
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from turnstate.schemas.errors import BadEventError

MAX_EVENT_BYTES = 256 * 1024
MAX_ID_LENGTH = 256
MAX_KNOWLEDGE_ROWS = 100
MAX_KNOWLEDGE_COLUMNS = 32
MAX_ATTRIBUTES = 32
MAX_ATTRIBUTE_NAME_LENGTH = 64
MAX_ATTRIBUTE_LENGTH = 256

EventType = Literal["message", "rewind", "reset", "end", "erase", "knowledge", "button"]
Speaker = Literal["user", "system"]
Row = dict[str, str | int | float | bool | None]
Attributes = Annotated[
    dict[
        Annotated[str, Meta(min_length=1, max_length=MAX_ATTRIBUTE_NAME_LENGTH)],
        Annotated[str, Meta(max_length=MAX_ATTRIBUTE_LENGTH)],
    ],
    Meta(max_length=MAX_ATTRIBUTES),
]


class Event(msgspec.Struct, omit_defaults=True, gc=False):
    """One thing that happened in a conversation. A message needs `speaker` and `text`; knowledge needs `rows`."""

    conversation_id: Annotated[str, Meta(min_length=1, max_length=MAX_ID_LENGTH)]
    speaker: Speaker | None = None
    text: str | None = None
    type: EventType = "message"
    message_id: Annotated[str, Meta(max_length=MAX_ID_LENGTH)] | None = None
    timestamp: Annotated[datetime, Meta(description="RFC 3339; UTC if it names no zone.")] | None = None
    rows: (
        Annotated[list[Annotated[Row, Meta(max_length=MAX_KNOWLEDGE_COLUMNS)]], Meta(max_length=MAX_KNOWLEDGE_ROWS)]
        | None
    ) = None
    # Repeats are recognised by this where it is present, and otherwise by `message_id`.
    event_id: Annotated[str, Meta(max_length=MAX_ID_LENGTH)] | None = None
    attributes: Attributes | None = None

    def __post_init__(self) -> None:
        if self.type == "message":
            if self.speaker is None or self.text is None:
                raise ValueError(f"A message needs `{'speaker' if self.speaker is None else 'text'}`")
        elif self.type == "knowledge" and self.rows is None:
            raise ValueError("A knowledge event needs `rows`")
        if self.timestamp is not None:
            if not 1 < self.timestamp.year < 9999:  # the calendar's first and last year overflow on the way to UTC
                raise ValueError("`timestamp` is out of range")
            if self.timestamp.tzinfo is None:
                self.timestamp = self.timestamp.replace(tzinfo=UTC)


_decode = msgspec.json.Decoder(Event).decode


def decode_event(record: bytes) -> Event:
    """Parse and check one JSON record, or raise `BadEventError` with the reason."""
    if len(record) > MAX_EVENT_BYTES:
        raise BadEventError(f"The record has {len(record):,} bytes, over the limit of {MAX_EVENT_BYTES:,}.")
    try:
        return _decode(record)
    except msgspec.ValidationError as error:
        raise BadEventError(_without_values(str(error))) from None
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        raise BadEventError("The record is not valid JSON in UTF-8, or is nested too deeply.") from None


def _without_values(reason: str) -> str:
    # Only this message of msgspec's quotes the input, which may be a user's words.
    if not reason.startswith("Invalid enum value"):
        return f"{reason}."
    if reason.endswith("`$.speaker`"):
        return "`speaker` must be user or system."
    return "`type` must be message, rewind, reset, end, erase, knowledge or button."
