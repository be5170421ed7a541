"""Recognises each log's format, and reads it as events."""

import codecs
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from collections.abc import Mapping as Map
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import Any

import msgspec

from turnstate.schemas.errors import BadEventError, TurnstateError
from turnstate.schemas.files import streams
from turnstate.schemas.files.entries import NOT_TEXT, Table, tables
from turnstate.schemas.files.mapped import MappedFile, kept_text
from turnstate.schemas.files.sources import Source, without_suffixes
from turnstate.schemas.files.spool import Spool
from turnstate.schemas.formats import rasa
from turnstate.schemas.formats.columns import likeness, listed
from turnstate.schemas.formats.mapping import Envelope, Mapping
from turnstate.schemas.formats.records import Entry, Format, LogOptions, Piece, Reject, UnreadableLogError, peeked
from turnstate.schemas.formats.speakers import origin_sides

# These are streams, whose order stands. All else is mapped, and put in order.
FORMATS = {"events": streams.EVENTS, "rasa": rasa.RASA, "rasa-tracker": rasa.RASA_TRACKER}
_MAPPED = ("table", "botframework", "openai", "sharegpt")
_PIECE_RECORDS = 128
_PIECE_BYTES = 1 << 15
_MAX_NOTES = 30
_encode = msgspec.json.Encoder().encode


class LogReader:
    def __init__(self, options: LogOptions, formats: Map[str, Format] = FORMATS) -> None:
        if options.format not in (None, *_MAPPED, *formats):
            raise TurnstateError(f"--format must be one of {', '.join([*formats, *_MAPPED])}.")
        try:
            "".encode(options.encoding)
            self.encoding = codecs.lookup(options.encoding).name.replace("utf-8-sig", "utf-8")
        except LookupError:
            raise TurnstateError(f"--encoding {options.encoding} is unknown: try utf-16 or cp1252.") from None
        # A role may name a file, with or without its suffixes.
        lists = {name: own for name, own in vars(options).items() if name.endswith("_roles")}
        roles: dict[str, Any] = {name: (*own, *map(without_suffixes, own)) for name, own in lists.items()}
        self.options, self.formats, self.mapping = replace(options, **roles), formats, Mapping(options)

    def read(self, sources: Sequence[Source]) -> Iterator[Piece]:
        """All events in order. What is wrong with a record or with a whole file is among the pieces' rejects."""
        with closing(_Reading(self, sources)) as reading:
            yield from reading.pieces()

    def likeness(self, header: Sequence[str]) -> int:
        return likeness(header, self.options)

    def is_record(self, value: Any) -> bool:
        return isinstance(value, dict) and (self._stream_format(value) is not None or self.mapping.stands_alone(value))

    def is_whole(self, value: Any) -> bool:
        if not self.is_record(value):
            return False
        columns = self.mapping.columns(value)
        return bool(self._stream_format(value) or columns.conversation or columns.owner_id)

    def format_of(self, sample: Sequence[Any]) -> str:
        if self.options.format:
            return self.options.format
        records = [record for record in sample if isinstance(record, dict)]
        formats = [*map(self._stream_format, records)]
        name, votes = max(Counter(filter(None, formats)).items(), key=lambda entry: entry[1], default=("table", 0))
        if name == "events":
            return "table" if streams.only_resemble_ours(records, self.mapping) else name
        others = (record for record, format in zip(records, formats, strict=True) if not format)
        return name if votes > sum(map(self.mapping.stands_alone, others)) else "table"

    def _stream_format(self, record: dict[str, Any]) -> str | None:
        return next((name for name, format in self.formats.items() if format.matches(record)), None)


class _Reading:
    """One pass over the logs. Mapped files that follow each other are put in order together."""

    def __init__(self, reader: LogReader, sources: Sequence[Source]) -> None:
        self._reader, self._options, self._sources = reader, reader.options, sources
        origins = {source.origin for source in sources if source.is_log != "no"}
        self._one_sided = origin_sides(self._options, origins)
        self._spool = Spool()
        self._spooled: list[tuple[str, MappedFile]] = []
        self._notes: list[str] = []
        self._noted = self._read_bytes = self._given_bytes = 0

    def close(self) -> None:
        self._spool.close()

    def pieces(self) -> Iterator[Piece]:
        if skipped := [source.name for source in self._sources if source.is_log == "no"]:
            more = f" and {len(skipped) - 20:,} more" if len(skipped) > 20 else ""
            self._note(f"Skipped, as not named like a log: {', '.join(skipped[:20])}{more}.")
        logs = (self._source(source) for source in self._sources if source.is_log != "no")
        for piece in chain(chain.from_iterable(logs), self._drained()):
            piece.notes, self._notes = self._notes, []
            yield piece

    def _note(self, sentence: str) -> None:
        if (noted := self._noted) <= _MAX_NOTES:
            self._notes.append(sentence if noted < _MAX_NOTES else "Further notes on files are left out.")
        self._noted += 1

    def _source(self, source: Source) -> Iterator[Piece]:
        speakers: set[str | None] = set()
        records, fault, name = 0, None, source.name
        try:
            with source.open() as (stored, file):
                skip = partial(self._skip_sheet, source)
                for table in tables(stored, file, self._reader.encoding, self._reader, skip):
                    name = f"{source.name}, sheet {table.sheet}" if table.sheet else name
                    for piece in self._table(replace(source, name=name), table, speakers, stored):
                        records += piece.records
                        yield piece
        except UnreadableLogError as error:
            fault = Reject(name, error.line, str(error))
        except UnicodeError:
            fault = Reject(name, None, f"The file is {NOT_TEXT}")
        except RecursionError:
            fault = Reject(name, None, "A record is nested too deeply, so the rest of the file was not read.")
        self._read_bytes += source.size or 0
        if not self._spooled:
            self._given_bytes = self._read_bytes
        if not fault and source.origin not in self._one_sided:
            fault = self._silence(source, speakers, records)
        if fault and source.is_log == "perhaps" and not speakers and not records:
            self._note(f"Skipped {fault}")
            fault = None
        if fault or self._notes:
            yield Piece(source.name, rejects=[fault] if fault else [], position=self._given_bytes)

    def _skip_sheet(self, source: Source, sheet: str) -> None:
        self._note(f"Skipped sheet {listed([sheet])} of {source.name}, which has no header of messages.")

    def _silence(self, source: Source, speakers: set[str | None], records: int) -> Reject | None:
        if "user" in speakers:
            if "system" not in speakers:
                self._note(
                    f"Only the user speaks in {source.name}: if the other side is there too, give --system-role."
                )
            return None
        if "system" in speakers:
            reason = (
                "It holds no user message, since only the system speaks: if the user is there too, give --user-role."
            )
        else:
            reason = (
                f"It holds no {'user message that can be used, and buttons count for none' if records else 'records'}."
            )
        return Reject(source.name, None, reason)

    def _table(self, source: Source, table: Table, speakers: set[str | None], stored: Any) -> Iterator[Piece]:
        entries, sample, chosen = table.entries, table.sample, self._options.format
        if sample is None and table.is_json:
            head, entries = peeked(entries, 100, lambda entry: entry.size)
            sample = [entry.content for entry in head]
        if sample is None and chosen not in (None, *_MAPPED):
            raise UnreadableLogError(f"The {chosen} format is JSON, and this is not.")
        name = self._reader.format_of(sample or ())
        if name in _MAPPED:
            yield from self._mapped(source, entries, speakers)
            return
        yield from self._drained()
        if name == "events" and table.unparsed and not self._options.keep:
            pieces = streams.event_pieces(source.name, table.unparsed)
        else:
            convert = partial(self._converted, source, self._reader.formats[name])
            pieces = self._gathered(source.name, ((entry, convert(entry)) for entry in entries))
        for piece in pieces if chosen else streams.oldest_first(pieces, name):
            streams.hear(piece.events, speakers)
            piece.position = self._given_bytes = self._read_bytes + (stored.tell() if source.size else 0)
            yield piece

    def _mapped(self, source: Source, entries: Iterator[Entry], speakers: set[str | None]) -> Iterator[Piece]:
        file = MappedFile(source, self._options, self._one_sided, self._spool, self._note)
        self._spool.start_file()
        self._spooled.append((source.name, file))
        try:
            yield from self._gathered(source.name, file.read(entries))
        finally:
            speakers |= file.speakers

    def _converted(self, source: Source, format: Format, entry: Entry) -> list[bytes | None] | str:
        if entry.problem:
            return entry.problem
        try:
            events = list(format.events(entry.content, source.place(entry)))
            if attributes := self._reader.mapping.attributes(entry.content, Envelope(source.origin)):
                for event in filter(None, events):
                    event.attributes = (event.attributes or {}) | attributes
            return [_encode(event) if event else None for event in events]
        except BadEventError as error:
            return str(error)
        except UnicodeError:
            return f"The record is {NOT_TEXT}"

    def _gathered(self, name: str, results: Iterable[tuple[Entry, list[bytes | None] | int | str]]) -> Iterator[Piece]:
        """A result is a record's events, the number of those that were spooled, or the reason to reject it."""
        piece, size = Piece(name, position=self._given_bytes), 0
        try:
            for entry, result in results:
                piece.records += 1
                if isinstance(result, int):
                    piece.ignored += not result
                elif isinstance(result, str):
                    piece.rejects.append(Reject(name, entry.line, result, kept := kept_text(entry.content)))
                    size += len(kept)
                else:
                    piece.events += (events := [event for event in result if event])
                    piece.lines += [entry.line] * len(events)
                    piece.ignored += len(result) - len(events)
                    size += sum(map(len, events))
                if piece.records >= _PIECE_RECORDS or size >= _PIECE_BYTES:
                    yield piece
                    piece, size = Piece(name, position=self._given_bytes), 0
        except Exception:
            yield piece  # what came before the damage still counts
            raise
        yield piece

    def _drained(self) -> Iterator[Piece]:
        if not self._spooled:
            return
        spool, files, start = self._spool, self._spooled, self._given_bytes
        piece, size = Piece(files[0][0], position=start), 0
        for number, held in enumerate(spool.drain()):
            name, file = files[held.file]
            if name is not piece.file or len(piece.events) >= _PIECE_RECORDS or size >= _PIECE_BYTES:
                yield piece
                piece, size = Piece(name, position=start + (self._read_bytes - start) * number // spool.count), 0
            if file.is_withdrawn or file.is_prompt(held.role) or not held.events:
                piece.ignored += not file.is_withdrawn
            else:
                piece.events += held.events
                piece.lines += [held.line] * len(held.events)
                size += sum(map(len, held.events))
        spool.close()
        self._spool, self._spooled = Spool(), []
        piece.position = self._given_bytes = self._read_bytes
        yield piece
