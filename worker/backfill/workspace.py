"""The folder OUTPUT.partial, which holds a run's files until they are whole, and what it takes to resume."""

import fcntl
import os
import shutil
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

import msgspec

from turnstate.schemas.errors import TurnstateError
from turnstate.worker.backfill.report import Counts

CHECKPOINT_FORMAT = 1
Write = Callable[[bytes], None]


class Checkpoint(msgspec.Struct):
    format: int
    job: str = ""  # a digest of all that the results depend on
    batches: int = 0
    sizes: dict[str, int] = {}
    counts: Counts = msgspec.field(default_factory=Counts)


class Workspace:
    def __init__(self, folder: Path, stack: ExitStack, write_rows: Write | None = None) -> None:
        self.folder, self._stack, self._write_rows = folder, stack, write_rows
        self._record = folder / "checkpoint.json"
        self._files: dict[str, IO[bytes]] = {}

    def saved(self) -> Checkpoint | None:
        try:
            checkpoint = msgspec.json.decode(self._record.read_bytes(), type=Checkpoint)
        except (FileNotFoundError, msgspec.DecodeError):
            return None
        if checkpoint.format > CHECKPOINT_FORMAT:
            raise TurnstateError(f"A newer release left {self.folder}: upgrade Turnstate, or delete that folder.")
        return checkpoint

    def start(self, checkpoint: Checkpoint | None = None) -> None:
        """Go back to `checkpoint`, or to the beginning."""
        if not checkpoint:
            self._record.unlink(missing_ok=True)
            self._drop_snapshots(before=sys.maxsize)
        for name in ("rows", "spool", "replies", "rejects"):
            file = self._files[name] = self._stack.enter_context((self.folder / name).open("ab"))
            size = checkpoint.sizes[name] if checkpoint else 0
            if file.tell() < size:
                raise TurnstateError(f"{self.folder} is damaged: delete it to start again.")
            file.truncate(size)

    def append(self, name: str, content: bytes) -> None:
        if name == "rows" and self._write_rows:
            self._write_rows(content)
        else:
            self._files[name].write(content)
            self._files[name].flush()

    def snapshot(self, batches: int, shard: int) -> Path:
        return self.folder / f"snapshot-{batches}-{shard}"

    def save(self, job: str, batches: int, counts: Counts) -> None:
        """Call it once every shard has made its snapshot."""
        for file in self._files.values():
            os.fsync(file.fileno())
        sizes = {name: os.fstat(file.fileno()).st_size for name, file in self._files.items()}
        draft = self.folder / "checkpoint.draft"
        draft.write_bytes(msgspec.json.encode(Checkpoint(CHECKPOINT_FORMAT, job, batches, sizes, counts)))
        put(draft, self._record)
        self._drop_snapshots(before=batches)

    def publish(self, places: Mapping[Path, Path]) -> None:
        self._record.unlink(missing_ok=True)  # it needs the files that are about to move
        for whole, place in places.items():
            put(whole, place)

    def _drop_snapshots(self, before: int) -> None:
        for folder in self.folder.glob("snapshot-*"):
            if int(folder.name.split("-")[1]) < before:
                shutil.rmtree(folder)


def _print(content: bytes) -> None:
    sys.stdout.buffer.write(content)
    sys.stdout.buffer.flush()


def put(file: Path, place: Path) -> None:
    """Whatever happens, `place` holds its old content or all of the new."""
    place = place.resolve()
    beside = Path(shutil.move(file, place.with_name(f".{place.name}.moving")))
    with beside.open("rb") as moved:
        os.fsync(moved.fileno())
    if place.exists():
        shutil.copymode(place, beside)
    beside.replace(place)


@contextmanager
def workspace(output: Path | None, write: Write | None = None) -> Iterator[Workspace]:
    """Without an output file, rows go straight to `write` or to standard output, and nothing outlives the run."""
    with ExitStack() as stack:
        if output is None:
            yield Workspace(Path(stack.enter_context(TemporaryDirectory(prefix="turnstate-"))), stack, write or _print)
            return
        folder = output.with_name(f"{output.name}.partial")
        lock = folder / "turnstate.lock"
        if folder.exists() and not lock.exists() and (folder.is_file() or any(folder.iterdir())):
            raise TurnstateError(f"{folder} is in the way: move it, or give the output another name.")
        folder.mkdir(mode=0o700, exist_ok=True)
        try:
            fcntl.flock(stack.enter_context(lock.open("w")), fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise TurnstateError(f"Another backfill is writing {output}.") from None
        try:
            yield Workspace(folder, stack)
        finally:
            if not (folder / "checkpoint.json").exists():
                shutil.rmtree(folder)


def check_places(outputs: Sequence[Path]) -> None:
    if len({path.resolve() for path in outputs}) < len(outputs):
        raise TurnstateError("--output, --replies and --rejects must be different files.")
    for path in outputs:
        if path.exists() and not path.is_file():
            raise TurnstateError(f"{path} is not a file that can be replaced.")
        if not path.parent.is_dir():
            raise TurnstateError(f"There is no folder {path.parent}.")
