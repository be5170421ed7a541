"""The conversations table: one RocksDB for each partition, holding only what its changelog has committed."""

import fcntl
import logging
import shutil
import time
import uuid
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec
import rocksdict

from turnstate.schemas.errors import TurnstateError
from turnstate.worker.core.conversation import STATE_FORMAT, decode_versioned

log = logging.getLogger(__name__)
# No conversation id can start with this byte, which UTF-8 never uses.
RESERVED = b"\xff"
PROGRESS_KEY = RESERVED + b"progress"
_COPY_KEY = RESERVED + b"copy"
_DAMAGE_NOTE = "damaged"
_CACHE_BYTES, _WRITE_BUFFER_BYTES = 32 << 20, 128 << 20  # for all partitions together
# Tombstones last a day in the changelog. An older copy could miss one, and bring an erased conversation back.
_TRUSTED_SECONDS = 12 * 3600


class Progress(msgspec.Struct, array_like=True):
    """How far a partition's input has been applied, by topic. It travels in the changelog with the state."""

    format: int
    partitions: int
    offsets: dict[str, int] = {}
    clocks: dict[str, float] = {}  # no later record of that topic counts as having arrived before this
    topic_ids: dict[str, str] = {}  # of the topics that the offsets belong to, and of the changelog


class _Copy(msgspec.Struct, array_like=True):
    """Which changelog this disk copies, and how far."""

    format: int
    changelog_id: str
    offset: int
    written: float


class DamagedTableError(TurnstateError):
    pass


@contextmanager
def _disk(folder: Path) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # rocksdict raises nothing more specific
        if str(error).startswith("Corruption") or "No such file" in str(error):
            with suppress(OSError):
                (folder / _DAMAGE_NOTE).touch()
                raise DamagedTableError(
                    f"The table in {folder} is damaged ({error}); a restart restores it from Kafka."
                ) from None
        raise TurnstateError(
            f"Cannot use the table in {folder} ({error}): make room or delete it, and Kafka restores it."
        ) from None


class Shard:
    """One partition of the table."""

    def __init__(self, folder: Path, changelog_id: str, options: rocksdict.Options) -> None:
        self._folder, self._changelog_id = folder, changelog_id
        with _disk(folder):
            self._db = rocksdict.Rdict(str(folder), options)

    def changelog_offset(self) -> int | None:
        """Where to go on reading the changelog; None if this copy cannot be trusted."""
        (stored,) = self.get([_COPY_KEY])
        if stored is None:
            return 0
        copy = decode_versioned(stored, _Copy)
        fresh = copy.changelog_id == self._changelog_id and time.time() - copy.written < _TRUSTED_SECONDS
        return copy.offset if fresh else None

    def progress(self) -> Progress | None:
        (stored,) = self.get([PROGRESS_KEY])
        return decode_versioned(stored, Progress) if stored else None

    def get(self, keys: list[bytes]) -> list[bytes | None]:
        with _disk(self._folder):
            found = self._db.get(keys)  # type: ignore[arg-type]
        assert found is not None
        return found

    def scan(self, start: bytes, count: int) -> list[tuple[bytes, bytes]]:
        """Up to `count` conversations, in key order from `start` on."""
        entries: list[tuple[bytes, bytes]] = []
        with _disk(self._folder):
            cursor = self._db.iter()
            cursor.seek(start)
            while len(entries) < count and cursor.valid() and (key := cursor.key()) < RESERVED:
                entries.append((key, cursor.value()))
                cursor.next()
        return entries

    def write(
        self, entries: Iterable[tuple[bytes, bytes | None]], changelog_offset: int, *, logged: bool = True
    ) -> None:
        """Apply committed changes at once. After writes that are not `logged`, `flush` before any that are."""
        batch = rocksdict.WriteBatch(raw_mode=True)
        for key, value in entries:
            if value is None:
                batch.delete(key)
            else:
                batch.put(key, value)
        batch.put(
            _COPY_KEY, msgspec.msgpack.encode(_Copy(STATE_FORMAT, self._changelog_id, changelog_offset, time.time()))
        )
        options = rocksdict.WriteOptions()
        options.disable_wal = not logged  # type: ignore[method-assign, assignment]  # it is a property
        with _disk(self._folder):
            self._db.write(batch, options)

    def flush(self) -> None:
        with _disk(self._folder):
            self._db.flush()

    def close(self) -> None:
        with suppress(Exception):  # whatever did not reach the disk is in the changelog
            self._db.close()


class Table:
    def __init__(self, folder: Path) -> None:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._folder = folder
        self.shards: dict[int, Shard] = {}
        self._identity = (folder / "worker-id").open("a+")
        try:
            fcntl.flock(self._identity, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise TurnstateError(f"Another worker is using {folder}: give each its own --data-dir.") from None
        # It outlives the process, so that a restart takes its place in the group and ends its open transaction.
        if not self._identity.tell():
            print(uuid.uuid4().hex, file=self._identity, flush=True)
        self._identity.seek(0)
        self.worker_id = self._identity.read().strip()

    def follow(self, changelog_id: str, partitions: int) -> None:
        """Say which changelog the table copies, before any partition is opened."""
        if not self.shards:
            self._changelog_id, self._options = changelog_id, _options(partitions)

    def keep_only(self, partitions: Collection[int]) -> None:
        """Open these partitions and delete the rest, so that an erase elsewhere leaves nothing behind here."""
        for folder in self._folder.glob("partition-*"):
            partition = int(folder.name.removeprefix("partition-"))
            if partition not in partitions or (folder / _DAMAGE_NOTE).exists():
                self._delete(partition)
        for partition in partitions:
            if partition not in self.shards:
                try:
                    self._open(partition)
                except DamagedTableError:
                    log.warning("Partition %d of the table is damaged, and is restored from Kafka.", partition)
                    self.clear(partition)

    def clear(self, partition: int) -> None:
        self._delete(partition)
        self._open(partition)

    def close(self) -> None:
        for shard in self.shards.values():
            shard.close()
        self._identity.close()

    def _open(self, partition: int) -> None:
        self.shards[partition] = Shard(self._folder / f"partition-{partition}", self._changelog_id, self._options)

    def _delete(self, partition: int) -> None:
        if shard := self.shards.pop(partition, None):
            shard.close()
        # Renamed first, so that a crash cannot leave half a database under the real name.
        shutil.rmtree(doomed := self._folder / "deleted", ignore_errors=True)
        shutil.rmtree((self._folder / f"partition-{partition}").rename(doomed))


def _options(partitions: int) -> rocksdict.Options:
    blocks = rocksdict.BlockBasedOptions()
    blocks.set_block_cache(rocksdict.Cache(_CACHE_BYTES))
    blocks.set_bloom_filter(10, False)
    blocks.set_block_size(16 << 10)
    options = rocksdict.Options(raw_mode=True)
    options.create_if_missing(True)
    options.set_block_based_table_factory(blocks)
    options.set_compression_type(rocksdict.DBCompressionType.lz4())
    options.set_write_buffer_size(min(32 << 20, max(1 << 20, _WRITE_BUFFER_BYTES // partitions)))
    options.set_level_zero_file_num_compaction_trigger(8)
    options.set_keep_log_file_num(2)
    return options
