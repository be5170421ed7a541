"""Loads a backfill's output into a store of its own."""

import asyncio
import csv
import gzip
from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import islice
from pathlib import Path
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
_JSON_COLUMNS = ("state", "confidence", "changes")
_PARQUET_FORMAT = 1
_UNREADABLE = (UnicodeError, EOFError, gzip.BadGzipFile, csv.Error, pa.ArrowException)


def open_file(file: Path, data_dir: Path) -> Path:
    """The file's store. It is named after the content, so the same file opens again at once, with its labels."""
    digest = xxhash.xxh3_64()
    with file.open("rb") as stream:
        while block := stream.read(1 << 20):
            digest.update(block)
    path = data_dir / f"file-{digest.hexdigest()}.duckdb"
    if not path.exists():
        _load(file, path)
    return path


def _load(file: Path, path: Path) -> None:
    """Build the store at `path`, which exists only once it is whole."""
    partial = path.with_suffix(".partial")
    for leftover in path.parent.glob(f"{partial.name}*"):
        leftover.unlink()
    store = Store(partial)
    try:
        with Console(stderr=True).status(f"Reading {file.name}") as status:
            count = 0
            for rows, batch in _batches(file):
                store.add(batch)
                count += rows
                status.update(f"Reading {file.name}: {count:,} rows")
    except BaseException:
        store.close()
        partial.unlink()
        raise
    store.close()
    partial.rename(path)


def _batches(file: Path) -> Iterator[tuple[int, Batch]]:
    written = datetime.fromtimestamp(file.stat().st_mtime, UTC)  # stands in where the logs had no times
    records = _records(file)
    while chunk := list(islice(records, _BATCH_ROWS)):
        batch = Batch()
        for place, record in chunk:
            try:
                if isinstance(record, Update):
                    batch.add(record, written)
                elif record.updates:
                    # With no updates to go by, the summary's state stands for the last one.
                    batch.add(_last_update(record), written)
                    batch.add(record, datetime.max)
            except ValueError as error:
                raise TurnstateError(f"{file}, {place}: {error}.") from None
        yield len(chunk), batch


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
            yield f"{unit} {number}", msgspec.convert(fields, Update if "cause" in fields else Summary, strict=False)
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
        rows = csv.reader(lines)
        names = [name.strip().lower() for name in next(rows, [])]
        if len(names) == 1:
            raise TurnstateError(f"{file} must start with a row of column names that commas separate.")
        for number, row in enumerate(rows, 2):
            if any(row):
                yield (
                    number,
                    {name: cell.removeprefix("'") if cell else None for name, cell in zip(names, row, strict=False)},
                )


def _parquet_rows(file: Path) -> Iterator[tuple[int, Any]]:
    with pq.ParquetFile(file) as parquet:
        if int((parquet.metadata.metadata or {}).get(b"turnstate.format", 0)) > _PARQUET_FORMAT:
            raise TurnstateError(f"{file} was written by a newer version: upgrade turnstate.")
        rows = (row for batch in parquet.iter_batches(10_000) for row in batch.to_pylist(maps_as_pydicts="strict"))
        yield from enumerate(rows, 1)


class FileSource:
    """A file is read before the page is served, so there is nothing left to follow."""

    def __init__(self, file: Path) -> None:
        self._name = file.name

    def status(self) -> dict[str, object]:
        return {"source": self._name, "live": False}

    async def run(self) -> None:
        await asyncio.Future()
