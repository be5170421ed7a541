"""Logs of our own events, and other streams whose order is taken as it is."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime

import msgspec

from turnstate.schemas.errors import BadEventError
from turnstate.schemas.events import Event, decode_event
from turnstate.schemas.formats.cells import label_of
from turnstate.schemas.formats.mapping import Mapping
from turnstate.schemas.formats.paths import plain
from turnstate.schemas.formats.records import Format, Piece, Record, UnreadableLogError
from turnstate.schemas.formats.speakers import usual_side

_CHECKED_EVENTS = 2000
_WAYS_FORWARD = {
    "events": "give --format table to put each conversation in order of time, or --format events to keep this order",
    "rasa": "export them oldest first, or give --format rasa to keep this order",
}
_encode = msgspec.json.Encoder().encode


def _is_event(record: Record) -> bool:
    said = "speaker" in record and "text" in record
    return "conversation_id" in record and (said or ("type" in record and record.keys() <= {*Event.__struct_fields__}))


EVENTS = Format(_is_event, lambda record, _: [decode_event(_encode(record))])


def only_resemble_ours(records: Sequence[Record], mapping: Mapping) -> bool:
    """Whether they are an export that happens to share our field names, and not our events with a bad one or two."""
    ours: list[tuple[Record, Event]] = []
    for record in records:
        with suppress(BadEventError, UnicodeError):
            ours.append((record, decode_event(_encode(record))))
    roles = {plain(label_of(record.get("speaker"))) for record in records} - {"user", "system", ""}
    if not ours:
        return any(_maps(record, mapping) for record in records)
    if any(map(usual_side, roles)) and not {"user", "system"} <= {event.speaker for _, event in ours}:
        return len(ours) < 0.8 * len(records)
    columns = mapping.columns(ours[0][0])
    return bool(columns.hiding or ((columns.time or columns.turn) and "timestamp" not in ours[0][0]))


def _maps(record: Record, mapping: Mapping) -> bool:
    with suppress(BadEventError):
        return bool(mapping.events(record))
    return record.get("speaker") not in ("user", "system", None)


def event_pieces(name: str, blocks: Iterable[str]) -> Iterator[Piece]:
    """Our own lines pass unparsed, so that whoever tracks them can share that work."""
    first = 1
    for block in blocks:
        lines = block.encode(errors="surrogateescape").split(b"\n")
        numbers = [number for number, line in enumerate(lines, first) if line and not line.isspace()]
        events = lines[:-1] if not lines[-1] and len(numbers) == len(lines) - 1 else [lines[n - first] for n in numbers]
        yield Piece(name, events, numbers, records=len(numbers))
        first += len(lines) - 1


def hear(events: Iterable[bytes], speakers: set[str | None]) -> None:
    """Adds who speaks in them, until both sides have."""
    for side, mark in (("user", b'"user"'), ("system", b'"system"')):
        if side not in speakers:
            found = _decoded(event for event in events if mark in event)
            if any(event.type == "message" and event.speaker == side for event in found):
                speakers.add(side)


def oldest_first(pieces: Iterator[Piece], format: str) -> Iterator[Piece]:
    """The same pieces, unless the first events show that every conversation runs backwards."""
    head: list[Piece] = []
    latest: dict[str, datetime] = {}
    backwards, is_settled = 0, format not in _WAYS_FORWARD
    try:
        while not is_settled and sum(len(one.events) + len(one.rejects) + 1 for one in head) < _CHECKED_EVENTS:
            if (piece := next(pieces, None)) is None:
                break
            head.append(piece)
            for event in _decoded(piece.events):
                # Rasa's own times may run backwards, but a log that starts with a session's start does not.
                is_settled |= format == "rasa" and not latest and event.type == "end"
                if event.timestamp:
                    before = latest.get(event.conversation_id, event.timestamp)
                    is_settled |= event.timestamp > before
                    backwards += event.timestamp < before
                    latest[event.conversation_id] = event.timestamp
            is_settled |= bool(piece.events) and not latest
    except Exception:
        yield from head  # what came before the damage still counts
        raise
    if backwards > 1 and not is_settled:
        raise UnreadableLogError(f"The newest events come first: {_WAYS_FORWARD[format]}.")
    yield from head
    yield from pieces


def _decoded(records: Iterable[bytes]) -> Iterator[Event]:
    for record in records:
        with suppress(BadEventError):
            yield decode_event(record)
