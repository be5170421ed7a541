"""From a file's bytes to its records, whatever holds them: JSON, delimited text, Parquet or a workbook."""

import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack
from itertools import chain
from typing import IO, Any, NamedTuple, Protocol

from turnstate.schemas.events import MAX_EVENT_BYTES
from turnstate.schemas.files.archives import seekable
from turnstate.schemas.files.delimited import delimited_records
from turnstate.schemas.files.documents import document_entries
from turnstate.schemas.formats.records import (
    MAX_RECORD_CHARACTERS,
    MAX_RECORD_VALUES,
    Entry,
    UnreadableLogError,
    parsed_json,
)

NOT_TEXT = "not text in the expected encoding: save it as UTF-8, or give --encoding, such as utf-16 or cp1252."
_BLOCK_CHARACTERS = 1 << 15
_HEAD_CHARACTERS = 1 << 20
_UNREAD_KINDS = {
    b"\xd0\xcf\x11\xe0": "an old or password-protected workbook: save it as .xlsx or CSV, without a password",
    b"Obj\x01": "an Avro file: convert it to Parquet or JSON Lines",
    b"ORC": "an ORC file: convert it to Parquet or JSON Lines",
    b"PARE": "an encrypted Parquet file: decrypt it first",
    b"ARROW1": "an Arrow file: convert it to Parquet",
    b"SQLite format": "a SQLite database: export its table of messages as CSV",
    b"%PDF": "a PDF: export the conversations as CSV or JSON",
    b"7z\xbc\xaf": "a 7-Zip archive: unpack it first",
    b"Rar!": "a RAR archive: unpack it first",
    b"\x04\x22\x4d\x18": "compressed with LZ4: decompress it first",
    b"\xff\x06\x00\x00sNaP": "compressed with Snappy: decompress it first",
    b"\x1f\x8b": "compressed twice: decompress it first",
}


class Judge(Protocol):
    """Knows a log's records when it sees them."""

    def likeness(self, header: Sequence[str]) -> int:
        """How many of the three things that a table needs this row names."""

    def is_record(self, value: Any) -> bool:
        """Whether it can be read without what is around it."""

    def is_whole(self, value: Any) -> bool:
        """Whether it is one record, although records may seem to be inside it."""


class Table(NamedTuple):
    """A file's records. A workbook has one for each sheet."""

    entries: Iterator[Entry]
    is_json: bool = False
    sheet: str = ""
    unparsed: Iterator[str] | None = None  # of JSON Lines: runs of whole lines, to be read instead of `entries`
    sample: list[Any] | None = None  # their first records


def tables(stored: Any, file: Any, encoding: str, judge: Judge, skip_sheet: Callable[[str], None]) -> Iterator[Table]:
    start = file.peek(512)[:512]
    with ExitStack() as stack:
        if start.startswith(b"PAR1"):
            from turnstate.schemas.files.parquet_rows import ParquetRows

            yield Table(iter(ParquetRows(seekable(stored, file, stack))))
        elif start.startswith(b"PK\x03\x04"):
            from turnstate.schemas.files.workbooks import sheets

            for name, entries in sheets(seekable(stored, file, stack), judge.likeness, skip_sheet):
                yield Table(entries, sheet=name)
        elif kind := next((kind for mark, kind in _UNREAD_KINDS.items() if start.startswith(mark)), None):
            raise UnreadableLogError(f"This is {kind}.")
        elif start[257:262] == b"ustar":
            raise UnreadableLogError("This is a tar archive under another name or in another archive: unpack it first.")
        else:
            text = io.TextIOWrapper(file, encoding, "surrogateescape")
            stack.callback(text.detach)
            yield _text_table(text, judge)


def _text_table(text: IO[str], judge: Judge) -> Table:
    head = text.read(_BLOCK_CHARACTERS).removeprefix("\ufeff")
    if head.count("\0") > len(head) // 50:
        raise UnreadableLogError(f"The file is {NOT_TEXT}")
    if not head.strip():
        return Table(iter(()))
    head += text.readline(_HEAD_CHARACTERS)
    lines = [line for line in head.split("\n", 100)[:100] if line.strip()]
    parsed = (_wrapped(parsed_json(line), judge) for line in lines if line[0] in "{[")
    sample = [record for record in parsed if isinstance(record, dict)]
    # A lone object may wrap the records, and an indented document may have small objects on lines of their own.
    is_lone = len(lines) == 1 and sample and not judge.is_whole(sample[0])
    is_document = re.match(r"\s*(\[\s*(\n|$)|\{\s*\n)", head) or (
        head.lstrip()[0] == "[" and len(sample) < len(lines) - 1
    )
    if sample and not is_lone and not is_document:
        blocks = _blocks(head, text)
        return Table(_line_entries(blocks, judge), True, unparsed=blocks, sample=sample)
    if re.match(r'\s*(\[\s*[\[{\]]|\{\s*["}])', head):
        head += text.read(_HEAD_CHARACTERS)
        if len(head) < _HEAD_CHARACTERS and judge.is_whole(whole := parsed_json(head)):
            return Table(iter([Entry(1, whole, "1", size=len(head))]), True)
        return Table(_numbered(document_entries(head, text, judge.is_record), judge), True)
    if re.match(r'(\s*(#|//|```).*\n)+\s*[\[{]\s*[{"]', head[:2000]):
        raise UnreadableLogError("JSON cannot have a comment or a code fence above it: remove that.", 1)
    if re.match(r"\s*<[?!a-zA-Z]", head):
        raise UnreadableLogError("This is XML or a web page: export the conversations as CSV or JSON.")
    rows = (line for block in _blocks(head, text) for line in io.StringIO(block))
    return Table(delimited_records(rows, judge.likeness, MAX_EVENT_BYTES))


def _wrapped(value: Any, judge: Judge) -> Any:
    """A bare list of messages is a conversation, unless each names its own."""
    if isinstance(value, list) and value and not any(map(judge.is_record, value[:20])):
        record = {"messages": value}
        return record if judge.is_record(record) else value
    return value


def _blocks(block: str, text: IO[str]) -> Iterator[str]:
    """The text in runs of whole lines. Of a line over the limit only the start is kept, which is then rejected."""
    while block:
        if not block.endswith("\n"):
            rest = text.readline(MAX_RECORD_CHARACTERS)
            is_cut = len(rest) == MAX_RECORD_CHARACTERS and not rest.endswith("\n")
            is_crowded = len(rest) > MAX_RECORD_VALUES and max(map(rest.count, ",;\t|")) > MAX_RECORD_VALUES
            block += f"{rest[:_BLOCK_CHARACTERS]}…\n" if is_cut or is_crowded else rest
            while is_cut and rest and not rest.endswith("\n"):
                rest = text.readline(_BLOCK_CHARACTERS)
        yield block
        block = text.read(_BLOCK_CHARACTERS)


def _line_entries(blocks: Iterable[str], judge: Judge) -> Iterator[Entry]:
    for number, line in enumerate(chain.from_iterable(map(io.StringIO, blocks)), 1):
        if type(record := parsed_json(line)) is dict or type(record := _wrapped(record, judge)) is dict:
            yield Entry(number, record, "", None, len(line))
        elif line.strip():
            problem = "The line is not a JSON object in UTF-8, or is too long or too deep."
            yield Entry(number, line, "", problem, len(line))


def _numbered(entries: Iterable[Entry], judge: Judge) -> Iterator[Entry]:
    for number, (line, value, name, _, size) in enumerate(entries, 1):
        for content in _keyed_lists(value, judge) or [_wrapped(value, judge)]:
            problem = None if isinstance(content, dict) else "The record is not a JSON object."
            yield Entry(line, content, name or str(number), problem, size)


def _keyed_lists(value: Any, judge: Judge) -> list[dict[str, Any]]:
    """The conversations of an object that is nothing but lists of messages, each under its id."""
    if not isinstance(value, dict) or not all(type(one) is list for one in value.values()) or judge.is_record(value):
        return []
    records = [{"id": key, "messages": messages} for key, messages in value.items() if messages]
    return records if any(map(judge.is_record, records)) else []
