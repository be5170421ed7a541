"""Tables with one message a row: delimited text, Parquet, and flat JSON records."""

import csv
import pickle
import re
import shutil
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, suppress
from itertools import chain, islice
from tempfile import TemporaryFile
from typing import IO, Any
from zoneinfo import ZoneInfo

from turnstate.schemas.errors import BadEventError
from turnstate.schemas.events import MAX_EVENT_BYTES, Event, EventType
from turnstate.schemas.formats.columns import Roles, find_columns, likeness
from turnstate.schemas.formats.records import Entry, LogOptions, UnreadableLogError, identifier, optional_identifier
from turnstate.schemas.formats.times import date_orders, parse_time

Rows = tuple[list[str], Iterator[Entry]]  # the header, and what is below it

_TITLE_LINES = 50
_CONTROLS: dict[str, EventType] = {name: name for name in ("rewind", "reset", "end", "erase", "button")}
_ROUNDED_ID = re.compile(r"\d[.,]\d+E\+\d\d?")


class Table:
    def __init__(self, header: Sequence[str], options: LogOptions) -> None:
        self._columns, self._roles = find_columns(header, options), Roles(options)
        self._zone, self._order = ZoneInfo(options.timezone), options.date_order

    def events(self, row: Sequence[Any], _: str) -> list[Event | None]:
        columns = self._columns
        text = _text(row[columns.text])
        control = None if text or columns.type is None else _CONTROLS.get(_text(row[columns.type]).lower())
        speaker = self._roles.speaker(_text(row[columns.speaker])) if text else None
        if not speaker and not control:
            return [None]
        conversation = identifier(_id(row[columns.conversation]), "conversation")
        message_id = None if columns.message is None else optional_identifier(_id(row[columns.message]), "message id")
        moment = parse_time(self._time(row), self._zone, self._order)
        return [Event(conversation, speaker, text or None, control or "message", message_id, moment)]

    def settled(self, rows: Iterator[Entry]) -> Iterator[Entry]:
        """The same rows. From a date such as 01/02/2027 on, they wait on disk until another shows the order."""
        if self._columns.time is not None and not self._order:
            for row in rows:
                if len(orders := self._orders(row)) > 1:
                    yield from self._held(row, rows)
                    break
                self._order = orders[0] if orders else None
                yield row
                if self._order:
                    break
        yield from rows

    def oldest_first(self, rows: Iterator[Entry]) -> Iterator[Entry]:
        """The same rows, unless the first ones show that every conversation runs backwards."""
        head, latest, steps = list(islice(rows, 200)), dict[str, float](), []
        for row in head:
            with suppress(BadEventError):
                [event] = [None] if row.problem else self.events(row.content, "")
                if event and event.timestamp:
                    moment = event.timestamp.timestamp()
                    steps.append(moment - latest.get(event.conversation_id, moment))
                    latest[event.conversation_id] = moment
        if sum(step < 0 for step in steps) > 1 and max(steps) <= 0:
            raise UnreadableLogError(
                "The newest messages come first: sort the rows by time, or give --time-column none to keep this order."
            )
        return chain(head, rows)

    def _held(self, doubtful: Entry, rows: Iterator[Entry]) -> Iterator[Entry]:
        with TemporaryFile() as waiting:
            for held, row in enumerate(chain([doubtful], rows), 1):
                pickle.dump(row, waiting)
                if len(orders := self._orders(row)) == 1:
                    self._order = orders[0]
                    waiting.seek(0)
                    yield from (pickle.load(waiting) for _ in range(held))
                    return
        raise UnreadableLogError(
            f"{self._time(doubtful.content)[:40]!r} may have the day or the month first, and no other date shows "
            "which: give --date-order dmy or mdy.",
            doubtful.line,
        )

    def _orders(self, row: Entry) -> Sequence[Any]:
        return () if row.problem else date_orders(self._time(row.content))

    def _time(self, row: Sequence[Any]) -> Any:
        time, date = self._columns.time, self._columns.date
        if time is None:
            return None
        if date is not None and re.match(r"\s*(\d\d?:|$)", clock := str(row[time] or "")):
            return f"{row[date] or ''} {clock}"
        return row[time]


def _text(cell: Any) -> str:
    if isinstance(cell, str):
        return cell.strip()
    if isinstance(cell, list | dict | bytes):
        raise BadEventError("A cell holds a list, an object or bytes where text belongs.")
    return "" if cell is None else str(cell)


def _id(cell: Any) -> Any:
    if isinstance(cell, str):
        if "E+" in cell and _ROUNDED_ID.fullmatch(cell.strip()):
            raise BadEventError("A spreadsheet has rounded the id, as in 1.2E+15: export that column as text.")
        return cell.strip()
    return cell if cell is None or isinstance(cell, int | float) else _text(cell)


def delimited_rows(lines: Iterator[str], options: LogOptions) -> Rows:
    """The header is the line, and the separator the one, that names the most columns."""
    csv.field_size_limit(max(csv.field_size_limit(), MAX_EVENT_BYTES))
    head = list(islice(lines, _TITLE_LINES))
    guesses = [(0, 0, 0, "", [""])]
    for number, line in enumerate(head):
        for separator in ",;\t|":
            with suppress(csv.Error):
                cells = next(csv.reader([line[:20_000]], delimiter=separator, skipinitialspace=True), [])
                if (width := min(sum(map(bool, cells)), 3)) > 1:
                    named = likeness(cells, options)
                    guesses.append((named if named > 1 else 0, width, -number, separator, cells))
        if max(guesses)[0] == 3:
            break
    _, width, above, separator, header = max(guesses)
    if not width:
        raise UnreadableLogError("This is neither JSON nor a table with a header.")
    return header, _rows(chain(head[1 - above :], lines), 2 - above, separator, header)


def _rows(lines: Iterable[str], number: int, separator: str, header: list[str]) -> Iterator[Entry]:
    taken: list[str] = []

    def noted() -> Iterator[str]:
        for line in lines:
            taken.append(line)
            yield line

    reader = csv.reader(noted(), delimiter=separator, skipinitialspace=True, strict=True)
    width = max(index for index, name in enumerate(header, 1) if name)
    while True:
        number += len(taken)
        taken.clear()
        try:
            cells = next(reader, None)
        except csv.Error:
            problem = f"A quotation mark is out of place, or a cell is too long, in the {len(taken)} line(s) from here."
            yield Entry(number, "".join(taken), problem=problem)
            continue
        if cells is None:
            return
        if not "".join(cells).strip() or cells == header:
            continue
        if len(cells) < width or any(cells[len(header) :]):
            yield Entry(number, "".join(taken), problem=f"The row has {len(cells)} cells and the header has {width}.")
        else:
            yield Entry(number, cells)


def parquet_rows(file: IO[bytes], stack: ExitStack, options: LogOptions, *, seekable: bool) -> Rows:
    import pyarrow as pa
    import pyarrow.parquet as pq

    if not seekable:  # its index is at the end
        copy = stack.enter_context(TemporaryFile())  # noqa: SIM115
        shutil.copyfileobj(file, copy)
        file = copy
    damaged = UnreadableLogError("The Parquet file is damaged or cut short.")
    try:
        table = pq.ParquetFile(file, buffer_size=1 << 20, pre_buffer=False)
    except (pa.ArrowException, OSError):
        raise damaged from None
    names = table.schema_arrow.names
    header = [names[index] for index in sorted({i for i in find_columns(names, options) if i is not None})]

    def cells(column: Any) -> Any:
        if pa.types.is_timestamp(column.type):
            column = column.cast(pa.timestamp("us", column.type.tz), safe=False)
        elif pa.types.is_binary(column.type) or pa.types.is_temporal(column.type):
            column = column.cast(pa.string())
        return column.to_pylist()

    def rows() -> Iterator[Entry]:
        batches = table.iter_batches(4096, columns=header, use_threads=False)
        try:
            found = chain.from_iterable(zip(*map(cells, batch.columns), strict=True) for batch in batches)
            yield from (Entry(number, row) for number, row in enumerate(found, 1))
        except (pa.ArrowException, OSError, ValueError, OverflowError):
            raise damaged from None

    return header, rows()


def flat_rows(entries: Iterator[Entry]) -> Rows:
    head = list(islice(entries, 100))
    header = list({key: None for entry in head if not entry.problem for key in entry.content})
    return header, (
        entry if entry.problem else Entry(entry.line, [entry.content.get(key) for key in header])
        for entry in chain(head, entries)
    )
