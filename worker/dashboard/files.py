"""Loads a backfill's output into a store of its own."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import closing
from datetime import UTC, datetime
from itertools import chain, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import xxhash
from rich.console import Console

from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.files.outputs import read_output
from turnstate.schemas.outputs import Summary, Update
from turnstate.worker.dashboard.batch import Batch
from turnstate.worker.dashboard.store import Store

_BATCH_ROWS = 100_000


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
    has_updates = any(isinstance(record, Update) for file in files for _, record in islice(read_output(file), 1))
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=path.parent) as folder, Console(stderr=True).status("Reading") as status:
        with closing(Store(Path(folder) / path.name)) as store:
            for batch in chain.from_iterable(_batches(file, has_updates) for file in files):
                store.add(batch)
                status.update(f"Reading: {store.revision * _BATCH_ROWS:,} rows so far")
        store.path.rename(path)


def _batches(file: Path, has_updates: bool) -> Iterator[Batch]:
    written = datetime.fromtimestamp(file.stat().st_mtime, UTC)  # stands in where the logs had no times
    records = read_output(file)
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


class FileSource:
    """A file is read before the page is served, so there is nothing left to follow."""

    def __init__(self, files: Sequence[Path]) -> None:
        self._name = ", ".join(file.name for file in files)

    def status(self) -> dict[str, object]:
        return {"source": self._name, "live": False}

    async def run(self) -> None:
        await asyncio.Future()
