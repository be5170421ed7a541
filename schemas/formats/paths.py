"""Paths to a value: into a nested record, or into what came with it, such as its Kafka key."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any, Literal, NamedTuple

import msgspec

from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.formats.records import Record, parsed_json

_MAX_DEPTH = 6


class Envelope(msgspec.Struct, frozen=True, gc=False):
    """What came with a record."""

    origin: str = ""  # its topic, or its file's name without the suffixes
    key: Any = None  # bytes, or what they were decoded to
    headers: Sequence[tuple[str, bytes | None]] = ()
    timestamp_ms: int | None = None
    place: str = ""  # names a whole conversation that has no id


Getter = Callable[[Record, Envelope], Any]
Path = tuple[str, ...]
Shape = tuple[Any, ...]


class Field(NamedTuple):
    path: Path
    kind: Literal["value", "object", "objects"]  # the last is a list of them

    def __str__(self) -> str:
        return ".".join(self.path)


@lru_cache(maxsize=4096)
def _plain(name: str) -> str:
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", name).casefold())


def plain(name: str) -> str:
    """A name without case, spaces and punctuation."""
    return _plain(name[:200])


def shape_of(record: Record) -> Shape:
    """A record's keys at every depth, and which of them hold objects. Records of one shape are read in one way."""
    shape: list[Any] = []
    objects = [record]
    for found in objects:
        shape += found
        for key, value in found.items():
            if (kind := type(value)) is dict:
                shape += (1, key)
                objects.append(value)
            elif kind is list and value and type(value[0]) is dict:
                shape += (2, key)
        shape.append(None)
    return tuple(shape)


def fields_of(record: Record, above: Path = ()) -> Iterator[Field]:
    for key, value in record.items():
        if not isinstance(key, str):
            continue
        if type(value) is dict and len(above) < _MAX_DEPTH:
            yield Field((*above, key), "object")
            yield from fields_of(value, (*above, key))
        else:
            yield Field(
                (*above, key), "objects" if type(value) is list and value and type(value[0]) is dict else "value"
            )


def getter(path: Path) -> Getter:
    """For records that are known to have this path."""
    if len(path) == 1:
        (only,) = path
        return lambda record, _: record[only]
    if len(path) == 2:
        outer, inner = path
        return lambda record, _: record[outer][inner]
    if len(path) == 3:
        first, second, third = path
        return lambda record, _: record[first][second][third]

    def get(record: Any, _: Envelope) -> Any:
        for key in path:
            record = record[key]
        return record

    return get


def resolve(option: str, fields: Sequence[Field], within: Path) -> list[tuple[Field, Getter]]:
    """What an option's path, or else each of its comma-separated paths, names in an item of the list `within`."""
    for paths in ([option], option.split(",")):
        if found := [one for path in paths if (one := _resolve(path.strip(), fields, within))]:
            return found
    return []


def _resolve(path: str, fields: Sequence[Field], within: Path) -> tuple[Field, Getter] | None:
    if own := next((field for field in fields if str(field) == path), None):
        return own, getter(own.path)
    if path.startswith("@"):
        return None if "," in path else (Field((path,), "value"), _envelope_getter(path))
    steps = [step for step in re.split(r"[.\[\]]+", path) if step not in ("", "*", "$")]
    named: dict[str, Field] = {}
    for above in ("".join(map(plain, within)), ""):
        for field in fields:
            named.setdefault(above + "".join(map(plain, field.path)), field)
    for known in range(len(steps), 0, -1):
        if start := named.get("".join(map(plain, steps[:known]))):
            rest = steps[known:]
            if not rest:
                return start, getter(start.path)
            if start.kind == "value" or (start.kind == "objects" and rest[0].lstrip("-").isdecimal()):
                return Field((*start.path, *rest), "value"), _walker(getter(start.path), rest)
            break
    return None


def _walker(start: Getter, steps: Sequence[str]) -> Getter:
    """Goes where a shape does not show the way: into lists by number, and into JSON that is held as text."""

    def walk(record: Record, envelope: Envelope) -> Any:
        value = start(record, envelope)
        for step in steps:
            if isinstance(value, str | bytes):
                value = parsed_json(value)
            try:
                value = value[int(step) if isinstance(value, list) else step]
            except (LookupError, TypeError, ValueError):
                return None
        return value

    return walk


def _envelope_getter(path: str) -> Getter:
    part, _, rest = path.partition(".")
    if part == "@key":
        return _walker(_key, rest.split(".")) if rest else _key
    if part in ("@header", "@headers") and rest:
        wanted = rest.lower()
        return lambda _, envelope: next((v for name, v in reversed(envelope.headers) if name.lower() == wanted), None)
    if path in ("@topic", "@file"):
        return lambda _, envelope: envelope.origin
    if path == "@timestamp":
        return lambda _, envelope: _record_time(envelope.timestamp_ms)
    raise TurnstateError(f"The path {path} is unknown: after @ comes key, header.NAME, topic, timestamp or file.")


def _key(_: Record, envelope: Envelope) -> Any:
    return envelope.key


def _record_time(milliseconds: int | None) -> datetime | None:
    with suppress(ValueError, OverflowError, OSError):
        return datetime.fromtimestamp(milliseconds / 1000, UTC) if milliseconds and milliseconds > 0 else None
    return None
