"""What the readers of all log formats share."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import UTC, tzinfo
from itertools import chain
from typing import Any, Literal, NamedTuple, TypeVar
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import msgspec

from turnstate.schemas.errors import BadEventError, TurnstateError
from turnstate.schemas.events import Event

MAX_RECORD_CHARACTERS = 32 << 20  # one line, or one item of a JSON array, which may hold a whole conversation
MAX_RECORD_VALUES = 2_000_000  # each takes far more memory than its few characters
DateOrder = Literal["dmy", "mdy"]
Record = dict[str, Any]
_HEAD_CHARACTERS = 2 << 20
_Item = TypeVar("_Item")


class UnreadableLogError(TurnstateError):
    """The rest of a file cannot be read. Other files can."""

    def __init__(self, reason: str, line: int | None = None) -> None:
        super().__init__(reason)
        self.line = line


@dataclass(frozen=True)
class MappingOptions:
    """What the user may say about foreign records. Each column is a path, or several joined by commas."""

    conversation_column: str | None = None
    speaker_column: str | None = None
    text_column: str | None = None
    reply_column: str | None = None
    time_column: str | None = None
    turn_column: str | None = None
    message_id_column: str | None = None
    user_roles: Sequence[str] = ()
    system_roles: Sequence[str] = ()
    ignored_roles: Sequence[str] = ()
    keep: Sequence[str] = ()  # as NAME=PATH, or as a path that is also the name
    date_order: DateOrder | None = None
    timezone: str = "UTC"

    def kept(self) -> list[tuple[str, str]]:
        """The attributes' names and paths."""
        pairs = [(entry.split("=")[0].strip(), entry.split("=", 1)[-1].strip()) for entry in self.keep]
        if not all(name and path for name, path in pairs):
            raise TurnstateError("--keep takes NAME=PATH, as in channel=payload.channel.")
        if len(dict(pairs)) < len(pairs):
            raise TurnstateError("--keep gives one name twice: to try several paths, join them with commas.")
        return pairs

    def zone(self) -> tzinfo:
        try:
            return UTC if self.timezone == "UTC" else ZoneInfo(self.timezone)
        except (ZoneInfoNotFoundError, ValueError, OSError):
            raise TurnstateError(f"--timezone {self.timezone} is unknown: it takes names like Asia/Tokyo.") from None


@dataclass(frozen=True)
class LogOptions(MappingOptions):
    format: str | None = None
    encoding: str = "utf-8"


class Format(NamedTuple):
    """A format of JSON records. `events` also gets a name for a conversation without one; None stands for ignored."""

    matches: Callable[[Record], bool]
    events: Callable[[Record, str], Iterable[Event | None]]


class Entry(NamedTuple):
    """A record in a file. `content` is what was parsed, or else its text; `problem` is why it is of no use."""

    line: int
    content: Any
    name: str = ""
    problem: str | None = None
    size: int = 0  # about how many characters it has


def peeked(items: Iterator[_Item], count: int, size_of: Callable[[_Item], int]) -> tuple[list[_Item], Iterator[_Item]]:
    """Up to `count` first items, or fewer if they are large, and all items. Damage is raised where it stands."""
    head: list[_Item] = []
    size = 0
    try:
        while len(head) < count and size < _HEAD_CHARACTERS and (item := next(items, None)) is not None:
            head.append(item)
            size += size_of(item)
    except Exception as error:
        if not head:
            raise
        items = _raising(error)
    return head, chain(head, items)


def _raising(error: Exception) -> Iterator[Any]:
    yield from ()
    raise error


def printable(text: str) -> str:
    """The text with escapes for whatever UTF-8 cannot hold."""
    return text.encode(errors="backslashreplace").decode()


class Reject(msgspec.Struct):
    """One line of a rejects file. It has no `record` if the fault is the whole file's."""

    file: str
    line: int | None
    reason: str
    record: str | None = None

    def __post_init__(self) -> None:
        self.file, self.reason = printable(self.file), printable(self.reason)
        self.record = self.record and printable(self.record)

    def __str__(self) -> str:
        return f"{self.file}{f', line {self.line}' if self.line else ''}: {self.reason}"


@dataclass(slots=True)
class Piece:
    """A stretch of one file, as events in JSON. They are checked later, by `decode_event`, as the stream's are."""

    file: str
    events: list[bytes] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)
    rejects: list[Reject] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # for the user
    records: int = 0
    ignored: int = 0
    position: int = 0  # bytes read from all files so far

    def reject(self, index: int, reason: str) -> Reject:
        return Reject(self.file, self.lines[index], reason, self.events[index].decode(errors="backslashreplace"))


def parsed_json(text: str | bytes) -> Any:
    """None if it is not JSON."""
    # Not orjson, which rounds an id of 20 digits to a float.
    # Python programs such as Rasa write NaN, which only the second, slower parser takes.
    for parse in (msgspec.json.decode, json.loads):
        try:
            return parse(text)
        except (ValueError, RecursionError):
            continue
    return None


def parsed_object(text: str | bytes) -> Record | None:
    return found if isinstance(found := parsed_json(text), dict) else None


def identifier(value: Any, field_name: str) -> str:
    """An id as text, whether it was saved as text or as a number."""
    if isinstance(value, str) and value:
        return value
    if type(value) is int or (isinstance(value, float) and value.is_integer() and abs(value) < 2**53):
        return str(int(value))
    raise BadEventError(f"`{field_name}` is missing, or is neither text nor a whole number.")


def optional_identifier(value: Any, field_name: str) -> str | None:
    return None if value is None or value == "" else identifier(value, field_name)


def optional_text(value: Any, field_name: str) -> str:
    if value is not None and not isinstance(value, str):
        raise BadEventError(f"`{field_name}` must be text.")
    return value or ""


def objects(value: Any, field_name: str) -> list[Record]:
    if not isinstance(value, list) or not all(isinstance(item, dict) for item in value):
        raise BadEventError(f"`{field_name}` must be a list of objects.")
    return value
