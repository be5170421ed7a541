"""Updates and summaries as JSON Lines, CSV and Parquet.

Each process encodes its own rows, and `join` puts them in order as bytes that can be appended to a file.
"""

import csv
import gzip
from collections.abc import Sequence
from datetime import datetime
from itertools import chain
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import msgspec

from turnstate.schemas.outputs import Summary, Update

Row = type[Update] | type[Summary]
_encode = msgspec.json.Encoder().encode
_FORMULA_STARTS = tuple("=+-@\t\r\n'")


def as_text(cell: str) -> str:
    """The cell, such that no spreadsheet runs it. Dropping one leading apostrophe undoes this."""
    return f"'{cell}" if cell.startswith(_FORMULA_STARTS) else cell


class JsonLines:
    def __init__(self, *, compressed: bool = False) -> None:
        self._compressed = compressed

    def header(self, slots: Sequence[str]) -> bytes:
        return self.join([[]], [])

    def rows(self, records: Sequence[Any], slots: Sequence[str]) -> Any:
        return list(map(_encode, records))

    def join(self, parts: Sequence[Any], order: Sequence[int]) -> bytes:
        """The rows of all parts, numbered straight through, in the order given."""
        rows = list(chain.from_iterable(parts))
        content = b"\n".join([*map(rows.__getitem__, order), b""])
        return gzip.compress(content, 1, mtime=0) if self._compressed else content

    def finish(self, appended: Path) -> Path:
        """The whole file, made from all that was appended."""
        return appended


class Csv(JsonLines):
    def __init__(self, row: Row, *, compressed: bool) -> None:
        super().__init__(compressed=compressed)
        self._fields = row.__struct_fields__

    def header(self, slots: Sequence[str]) -> bytes:
        return self.join([_lines([[*self._fields, *(f"state.{slot}" for slot in slots)]])], [0])

    def rows(self, records: Sequence[Any], slots: Sequence[str]) -> Any:
        return _lines(
            [*map(_cell, msgspec.structs.astuple(record)), *[v and as_text(v) for v in map(record.state.get, slots)]]
            for record in records
        )


def _lines(rows: Any) -> list[bytes]:
    lines: list[str] = []
    csv.writer(SimpleNamespace(write=lines.append)).writerows(rows)
    return [line[:-1].encode() for line in lines]  # `join` puts the line feed back


def _cell(value: Any) -> Any:
    if isinstance(value, str):
        return as_text(value)
    if isinstance(value, dict | list | datetime):
        return _encode(value).decode().strip('"')
    return value
