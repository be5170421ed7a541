"""Loads a backfill's output into a store of its own."""

import asyncio
import csv
import gzip
from collections.abc import Iterator, Sequence
from contextlib import closing
from datetime import UTC, datetime
from itertools import chain, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import msgspec
import pyarrow as pa
import pyarrow.parquet as pq
import xxhash
from rich.console import Console

from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.outputs import Summary, Update
from turnstate.worker.dashboard.batch import Batch
from turnstate.worker.dashboard.store import Store

_BATCH_ROWS = 100_000
_TITLE_LINES = 20
_JSON_COLUMNS = ("state", "confidence", "changes", "attributes")
_PARQUET_FORMAT = 1
_UNREADABLE = (UnicodeError, EOFError, gzip.BadGzipFile, csv.Error, pa.ArrowException)


def open_files(files: Sequence[Path], data_dir: Path) -> Path:
    """The files' store. It is named after their content, so they open again at once, with their labels."""
    digest = xxhash.xxh3_64()
    for file in files:
        with file.open("rb") as stream:
            while block := stream.read(1 << 20):
                digest.update(block)
    path = data_dir / f"file-{digest.hexdigest()}.duckdb"
    if not path.exists():
        _load(files, path)
    return path


def _load(files: Sequence[Path], path: Path) -> None:
    """Build the store at `path`, which exists only once it is whole."""
    has_updates = any(isinstance(record, Update) for file in files for _, record in islice(_records(file), 1))
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=path.parent) as folder, Console(stderr=True).status("Reading") as status:
        with closing(Store(Path(folder) / path.name)) as store:
            for batch in chain.from_iterable(_batches(file, has_updates) for file in files):
                store.add(batch)
                status.update(f"Reading: {store.revision * _BATCH_ROWS:,} rows so far")
        store.path.rename(path)


def _batches(file: Path, has_updates: bool) -> Iterator[Batch]:
    written = datetime.fromtimestamp(file.stat().st_mtime, UTC)  # stands in where the logs had no times
    records = _records(file)
    while chunk := list(islice(records, _BATCH_ROWS)):
        batch = Batch()
        for place, record in chunk:
            try:
                if isinstance(record, Update):
                    batch.add(record, written)
                elif record.updates:
                    if not has_updates:  # the summary's state stands for the last one
                        batch.add(_last_update(record), written)
                    batch.add(record, datetime.max)
            except ValueError as error:
                raise TurnstateError(f"{file}, {place}: {error}.") from None
        yield batch


def _last_update(summary: Summary) -> Update:
    return Update(
        summary.conversation_id, summary.session, summary.updates, summary.turns, "message", None, summary.started_at,
        summary.state, summary.confidence, [], summary.model,
    )  # fmt: skip


def _records(file: Path) -> Iterator[tuple[str, Update | Summary]]:
    name = file.name.lower().removesuffix(".gz")
    if name.endswith(".parquet"):
        unit, rows = "row", _parquet_rows(file)
    elif name.endswith(".csv"):
        unit, rows = "row", _csv_rows(file)
    elif name.endswith((".jsonl", ".ndjson", ".json")):
        unit, rows = "line", _json_rows(file)
    else:
        raise TurnstateError(f"{file} is not named like the output of `turnstate backfill`: .jsonl, .csv or .parquet.")
    number = 0
    try:
        for number, row in rows:
            fields = msgspec.json.decode(row) if isinstance(row, str) else row
            if not isinstance(fields, dict) or fields.keys().isdisjoint(("cause", "ended")):
                raise TurnstateError(
                    f"{file}, {unit} {number}, is not an update or a summary as `turnstate backfill` writes them."
                )
            for column in _JSON_COLUMNS:
                if isinstance(fields.get(column), str):
                    fields[column] = msgspec.json.decode(fields[column])
            kind: Any = Update if "cause" in fields else Summary
            yield f"{unit} {number}", msgspec.convert(fields, kind, strict=False)
    except (msgspec.DecodeError, RecursionError) as error:
        raise TurnstateError(f"{file}, {unit} {number}, is not as `turnstate backfill` writes it: {error}.") from None
    except _UNREADABLE as error:
        raise TurnstateError(f"{file} cannot be read: {str(error).rstrip('.')}.") from None


def _open_text(file: Path) -> Any:
    return (gzip.open if file.suffix.lower() == ".gz" else open)(file, "rt", encoding="utf-8-sig", newline="")


def _json_rows(file: Path) -> Iterator[tuple[int, Any]]:
    with _open_text(file) as lines:
        yield from ((number, line) for number, line in enumerate(lines, 1) if line.strip())


def _csv_rows(file: Path) -> Iterator[tuple[int, Any]]:
    csv.field_size_limit(1 << 24)
    with _open_text(file) as lines:
        headers = ((n, line) for n, line in enumerate(islice(lines, _TITLE_LINES), 1) if "session" in line.lower())
        above, header = next(((n, line) for n, line in headers if "state" in line.lower()), (0, ""))
        if not header:
            raise TurnstateError(f"{file} has no row of the column names that `turnstate backfill` writes.")
        rows = csv.reader(chain([header], lines), delimiter=max(",;\t|", key=header.count), skipinitialspace=True)
        names = ["_".join(name.lower().split()) for name in next(rows)]
        for number, row in enumerate(rows, above + 1):
            if "".join(row).strip():
                cells = zip(names, row, strict=False)
                # An erase may name no session, and that is the one empty cell which is not null.
                yield (
                    number,
                    {name: cell.removeprefix("'") or ("" if name == "session" else None) for name, cell in cells},
                )


def _parquet_rows(file: Path) -> Iterator[tuple[int, Any]]:
    with pq.ParquetFile(file) as parquet:
        if int((parquet.metadata.metadata or {}).get(b"turnstate.format", 0)) > _PARQUET_FORMAT:
            raise TurnstateError(f"{file} was written by a newer version: upgrade turnstate.")
        rows = (row for batch in parquet.iter_batches(10_000) for row in batch.to_pylist(maps_as_pydicts="strict"))
        yield from enumerate(rows, 1)


class FileSource:
    """A file is read before the page is served, so there is nothing left to follow."""

    def __init__(self, files: Sequence[Path]) -> None:
        self._name = ", ".join(file.name for file in files)

    def status(self) -> dict[str, object]:
        return {"source": self._name, "live": False}

    async def run(self) -> None:
        await asyncio.Future()
