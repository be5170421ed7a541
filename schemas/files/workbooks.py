"""The sheets of an Excel workbook, as records."""

import warnings
import zipfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import chain, islice
from typing import IO, Any

from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

from turnstate.schemas.files.delimited import TITLE_LINES, Likeness, distinct
from turnstate.schemas.formats.records import Entry, UnreadableLogError

MAX_SHEET_BYTES = 1 << 30
MAX_OTHER_BYTES = 128 << 20  # its texts and styles, which are held in memory
_MAX_ROWS = 1 << 20  # Excel's own limit
_MAX_SQUEEZE = 200  # real sheets compress about twentyfold

warnings.filterwarnings("ignore", module="openpyxl")  # they are about styles and extensions, which are not read


def sheets(file: IO[bytes], likeness: Likeness, skip: Callable[[str], None]) -> Iterator[tuple[str, Iterator[Entry]]]:
    """The names and rows of the sheets that hold messages, or else of the likeliest. `skip` hears of the others."""
    _check_size(file)
    with _naming_damage(), closing(load_workbook(file, read_only=True, data_only=True, keep_links=False)) as workbook:
        found = []
        for sheet in workbook.worksheets:
            sheet.reset_dimensions()  # which some exporters get wrong
            rows = enumerate(islice(sheet.iter_rows(values_only=True), _MAX_ROWS), 1)
            head = [(number, row) for number, row in islice(rows, TITLE_LINES) if any(row)]
            if head:
                score, _, above = max((_score(row, likeness), -n, n) for n, (_, row) in enumerate(head))
                found.append((score, sheet.title, _records(head[above][1], chain(head[above + 1 :], rows))))
        best = max(found, key=lambda one: one[0], default=None)
        for one in found:
            if one is best or one[0][0] == 3 or (best and one[0] == best[0] and one[0][0]):
                yield one[1], one[2]
            else:
                skip(one[1])


def _score(row: Sequence[Any], likeness: Likeness) -> tuple[int, int]:
    names = [cell if isinstance(cell, str) else "" for cell in row[:1000]]
    named = likeness(names)
    return named if named > 1 else 0, min(sum(map(bool, names)), 3)


def _records(header: Sequence[Any], rows: Iterator[tuple[int, Sequence[Any]]]) -> Iterator[Entry]:
    keys = distinct("" if cell is None else str(cell) for cell in header)
    with _naming_damage():
        for number, row in rows:
            if row != header and any(cell not in (None, "") for cell in row):
                cells = (unescape(cell) if isinstance(cell, str) else cell for cell in row)
                yield Entry(number, dict.fromkeys(keys) | dict(zip(keys, cells, strict=False)))


def _check_size(file: IO[bytes]) -> None:
    with zipfile.ZipFile(file) as archive:
        parts = [part for part in archive.infolist() if part.filename.endswith((".xml", ".rels"))]
    if not any(part.filename.endswith("workbook.xml") for part in parts):
        raise UnreadableLogError(
            "This is an archive under another name or in another archive, or a document that is not .xlsx: "
            "unpack it, or save the sheet as .xlsx or CSV."
        )
    rows = sum(part.file_size for part in parts if "worksheets/" in part.filename)
    others = sum(part.file_size for part in parts) - rows
    squeezed = any(part.file_size > max(8 << 20, _MAX_SQUEEZE * part.compress_size) for part in parts)
    if rows > MAX_SHEET_BYTES or others > MAX_OTHER_BYTES or squeezed:
        raise UnreadableLogError("The workbook is too large once unpacked: save the sheet as CSV.")


@contextmanager
def _naming_damage() -> Iterator[None]:
    try:
        yield
    except (SyntaxError, LookupError, ValueError, TypeError, AttributeError, OverflowError, RuntimeError):
        raise UnreadableLogError("The workbook is damaged: open it in a spreadsheet and save it again.") from None
