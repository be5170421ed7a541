"""Recognises each log's format, and reads it as events."""

import codecs
import io
import json
import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, suppress
from itertools import chain, islice
from typing import IO, Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import msgspec

from turnstate.schemas.errors import BadEventError, TurnstateError
from turnstate.schemas.events import Event, decode_event
from turnstate.schemas.files import tables
from turnstate.schemas.files.documents import document_entries
from turnstate.schemas.files.sources import Source
from turnstate.schemas.formats import chats, rasa
from turnstate.schemas.formats.records import (
    MAX_RECORD_CHARACTERS,
    Entry,
    Format,
    LogOptions,
    Piece,
    Record,
    Reject,
    UnreadableLogError,
    parsed_object,
    printable,
)

_BLOCK_CHARACTERS = 1 << 15
_PIECE_RECORDS = 128
_NOT_TEXT = "not text in the expected encoding: save it as UTF-8, or give --encoding, such as utf-16 or cp1252."
_encode = msgspec.json.Encoder().encode


def _is_event(record: Record) -> bool:
    said = "speaker" in record and "text" in record
    return "conversation_id" in record and (said or ("type" in record and record.keys() <= {*Event.__struct_fields__}))


FORMATS = {
    "events": Format(_is_event, lambda record, _: [decode_event(_encode(record))]),
    "rasa": rasa.RASA,
    "rasa-tracker": rasa.RASA_TRACKER,
    "botframework": chats.BOT_FRAMEWORK,
    "openai": chats.OPENAI,
    "sharegpt": chats.SHAREGPT,
}


class LogReader:
    def __init__(self, options: LogOptions, formats: Mapping[str, Format] = FORMATS) -> None:
        self._options, self._formats = options, formats
        if options.format not in (None, "table", *formats):
            raise TurnstateError(f"--format must be one of {', '.join(formats)} or table.")
        try:
            "".encode(options.encoding)
            self._encoding = codecs.lookup(options.encoding).name.replace("utf-8-sig", "utf-8")
        except LookupError:
            raise TurnstateError(f"--encoding {options.encoding} is unknown: try utf-16 or cp1252.") from None
        try:
            ZoneInfo(options.timezone)
        except (ZoneInfoNotFoundError, ValueError, OSError):
            raise TurnstateError(f"--timezone {options.timezone} is unknown: it takes names like Asia/Tokyo.") from None

    def read(self, sources: Sequence[Source]) -> Iterator[Piece]:
        """All events in order. What is wrong with a record or with a whole file is among the pieces' rejects."""
        done = 0
        for source in sources:
            heard, records, fault = False, 0, None
            try:
                with source.open() as (stored, file), ExitStack() as stack:
                    for piece in self._pieces(source, file, stack, seekable=file is stored and bool(source.size)):
                        heard = heard or any(map(_is_user_message, piece.events))
                        records += piece.records
                        piece.position = done + (stored.tell() if source.size else 0)
                        yield piece
            except UnreadableLogError as error:
                fault = Reject(source.name, error.line, str(error))
            except UnicodeError:
                fault = Reject(source.name, None, f"The file is {_NOT_TEXT}")
            except (EOFError, zlib.error, zipfile.BadZipFile):
                fault = Reject(source.name, None, "The archive is damaged or cut short, so not all of it was read.")
            except OSError as error:
                fault = Reject(source.name, None, f"The file cannot be read: {error.strerror or error}.")
            done += source.size or 0
            if fault or not heard:
                reason = "no user message that can be used, and buttons count for none" if records else "no records"
                silent = Reject(source.name, None, f"It holds {reason}.")
                yield Piece(source.name, rejects=[fault or silent], position=done)

    def _pieces(self, source: Source, file: Any, stack: ExitStack, *, seekable: bool) -> Iterator[Piece]:
        start = file.peek(4)[:4]
        if start == b"PAR1":
            return self._table(source, tables.parquet_rows(file, stack, self._options, seekable=seekable))
        if start in (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"):
            raise UnreadableLogError("This is a workbook or an archive: save the sheet as CSV, or unpack it.")
        text = io.TextIOWrapper(file, self._encoding, "surrogateescape")
        stack.callback(text.detach)
        head = text.read(_BLOCK_CHARACTERS).removeprefix("\ufeff")
        if head.count("\0") > len(head) // 50:
            raise UnreadableLogError(f"The file is {_NOT_TEXT}")
        if not head.strip():
            return iter(())
        head += text.readline(1 << 20)
        in_lines = Counter(
            self._recognise(parsed_object(line)) for line in head.split("\n", 100)[:100] if line[:1] == "{"
        )
        del in_lines[None]
        if set(in_lines) == {"table"} and "\n" not in head.strip():
            in_lines.clear()  # a lone object may wrap the records
        if in_lines and not re.match(r"\s*(\[\s*\{|\{\s*\n)", head):
            name = self._options.format or in_lines.most_common(1)[0][0]
            if name == "events":
                return _event_pieces(source, _blocks(head, text))
            return self._records(source, _line_entries(_blocks(head, text)), name)
        if re.match(r'\s*(\[\s*[\[{\]]|\{\s*["}])', head):
            entries = _numbered(
                document_entries(head, text, lambda value: self._recognise(value, flat=False) is not None)
            )
            return self._records(source, entries, self._options.format)
        if re.match(r'(\s*(#|//|```).*\n)+\s*[\[{]\s*[{"]', head[:2000]):
            raise UnreadableLogError("JSON cannot have a comment or a code fence above it: remove that.", 1)
        if self._options.format not in (None, "table"):
            raise UnreadableLogError(f"The {self._options.format} format is JSON, and this is not.")
        lines = (line for block in _blocks(head, text) for line in io.StringIO(block))
        return self._table(source, tables.delimited_rows(lines, self._options))

    def _recognise(self, record: Any, *, flat: bool = True) -> str | None:
        if not isinstance(record, dict):
            return None
        known = (name for name, format in self._formats.items() if format.matches(record))
        return next(known, "table" if flat else None)

    def _records(self, source: Source, entries: Iterator[Entry], name: str | None) -> Iterator[Piece]:
        if name is None or (name == "table" and not self._options.format):
            name, entries = self._vote(entries)
        if name == "table":
            return self._table(source, tables.flat_rows(entries))
        return _converted(source, entries, self._formats[name].events)

    def _vote(self, entries: Iterator[Entry]) -> tuple[str, Iterator[Entry]]:
        head = []
        for entry in islice(entries, 100):
            head.append(entry)
            if name := self._recognise(entry.content, flat=False):
                return name, chain(head, entries)
        return ("table" if head else "events"), chain(head, entries)

    def _table(self, source: Source, rows: tables.Rows) -> Iterator[Piece]:
        table = tables.Table(rows[0], self._options)
        return _converted(source, table.oldest_first(table.settled(rows[1])), table.events)


def _is_user_message(record: bytes) -> bool:
    with suppress(BadEventError):
        event = decode_event(record)
        return event.type == "message" and event.speaker == "user"
    return False


def _blocks(block: str, text: IO[str]) -> Iterator[str]:
    """The text in runs of whole lines. Of a line over the limit only the start is kept, which is then rejected."""
    while block:
        if not block.endswith("\n"):
            block += (rest := text.readline(MAX_RECORD_CHARACTERS))
            if len(rest) == MAX_RECORD_CHARACTERS and not rest.endswith("\n"):
                while rest and not rest.endswith("\n"):
                    rest = text.readline(_BLOCK_CHARACTERS)
                block += "…\n"
        yield block
        block = text.read(_BLOCK_CHARACTERS)


def _event_pieces(source: Source, blocks: Iterable[str]) -> Iterator[Piece]:
    """Our own lines pass unparsed, so that whoever tracks them can share that work."""
    first = 1
    for block in blocks:
        lines = block.encode(errors="surrogateescape").split(b"\n")
        numbers = [number for number, line in enumerate(lines, first) if line and not line.isspace()]
        events = lines[:-1] if not lines[-1] and len(numbers) == len(lines) - 1 else [lines[n - first] for n in numbers]
        yield Piece(source.name, events, numbers, records=len(numbers))
        first += len(lines) - 1


def _line_entries(blocks: Iterable[str]) -> Iterator[Entry]:
    for number, line in enumerate((line for block in blocks for line in io.StringIO(block)), 1):
        if (record := parsed_object(line)) is not None:
            yield Entry(number, record)
        elif line.strip():
            yield Entry(number, line, problem="The line is not a JSON object in UTF-8, or is too long or too deep.")


def _numbered(entries: Iterable[Entry]) -> Iterator[Entry]:
    for number, (line, content, name, _) in enumerate(entries, 1):
        problem = None if isinstance(content, dict) else "The record is not a JSON object."
        yield Entry(line, content, name or str(number), problem)


def _converted(
    source: Source, entries: Iterable[Entry], convert: Callable[[Any, str], Iterable[Event | None]]
) -> Iterator[Piece]:
    piece, label, size = Piece(source.name), printable(source.label)[-200:], 0
    try:
        for line, content, name, problem in entries:
            piece.records += 1
            try:
                found = [] if problem else list(convert(content, _name(label, name, line)))
                events = [_encode(event) for event in found if event]
            except BadEventError as error:
                problem = str(error)
            except UnicodeError:
                problem = f"The record is {_NOT_TEXT}"
            if problem:
                kept = content if isinstance(content, str) else json.dumps(content, ensure_ascii=False, default=str)
                piece.rejects.append(Reject(source.name, line, problem, kept.rstrip("\n")))
                size += len(kept)
            else:
                piece.events += events
                piece.lines += [line] * len(events)
                piece.ignored += len(found) - len(events)
                size += sum(map(len, events))
            if piece.records >= _PIECE_RECORDS or size >= _BLOCK_CHARACTERS:
                yield piece
                piece, size = Piece(source.name), 0
    except Exception:
        yield piece  # what came before the damage still counts
        raise
    yield piece


def _name(label: str, name: str, line: int) -> str:
    """What a conversation without an id is called: its key in the document, or else its place in the file."""
    return name if name and not name.isdigit() else f"{label}:{name or line}"
