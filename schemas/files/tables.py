"""Tables with one message a row: delimited text, Parquet, and flat JSON records."""

import csv
import pickle
import shutil
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, suppress
from itertools import chain, islice
from tempfile import TemporaryFile
from typing import IO, Any

from turnstate.schemas.errors import BadEventError
from turnstate.schemas.events import MAX_EVENT_BYTES, Event
from turnstate.schemas.formats.columns import likeness
from turnstate.schemas.formats.mapping import Envelope, Mapping, MissingColumnError
from turnstate.schemas.formats.records import Entry, LogOptions, UnreadableLogError
from turnstate.schemas.formats.times import date_orders, parse_time

Rows = tuple[list[str], Iterator[Entry]]  # the header, and what is below it

_TITLE_LINES = 50


class Table:
    def __init__(self, header: Sequence[str], options: LogOptions) -> None:
        self._header = [name + " " * header[:n].count(name) for n, name in enumerate(header)]
        self._mapping = Mapping(options, clock=lambda value: parse_time(value, options.zone(), self._order))
        self._columns, self._order = self._mapping.columns(dict.fromkeys(self._header)), options.date_order

    def events(self, row: Sequence[Any], _: str) -> list[Event | None]:
        try:
            messages = self._mapping.messages(dict(zip(self._header, row, strict=False)))
        except MissingColumnError as error:
            raise UnreadableLogError(str(error)) from None
        return [message.event for message in messages] or [None]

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
                [event, *_] = [None] if row.problem else self.events(row.content, "")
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
        return self._columns.time and self._columns.time(dict(zip(self._header, row, strict=False)), Envelope())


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
    header = names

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
