"""Conversations in bounded memory: the recent ones as objects, the others in RocksDB."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from turnstate.schemas.errors import TurnstateError
from turnstate.worker.core.conversation import Conversation, decode_conversation, encode_conversation

MAX_RECENT = 10_000


class Store:
    def __init__(self, folder: Path, snapshot: Path | None = None, capacity: int = MAX_RECENT) -> None:
        self._folder, self._capacity = folder, capacity
        self._recent: dict[str, Conversation] = {}
        self._known: set[str] = set()  # one of these that is not in `_recent` does not exist
        self._database: Any = None
        shutil.rmtree(folder, ignore_errors=True)
        if snapshot:
            shutil.copytree(snapshot, folder, copy_function=_link_or_copy)
            self._open()

    def fetch(self, ids: set[str]) -> dict[str, Conversation]:
        """A mapping that has whatever is stored for `ids`, to be changed in place."""
        if len(self._known) > self._capacity:
            self._spill()
        wanted = list(ids - self._known)
        self._known.update(wanted)
        if wanted and self._database is not None:
            for id, stored in zip(wanted, self._database.get([id.encode() for id in wanted]), strict=True):
                if stored is not None:
                    self._recent[id] = decode_conversation(stored)
        return self._recent

    def snapshot(self, folder: Path) -> None:
        from rocksdict import Checkpoint

        self._spill()
        shutil.rmtree(folder, ignore_errors=True)
        with self._writing():
            self._database.flush()
            Checkpoint(self._database).create_checkpoint(str(folder))

    def items(self) -> Iterator[tuple[str, Conversation]]:
        """All conversations, by id."""
        if self._database is None:
            return ((id, self._recent[id]) for id in sorted(self._recent))
        self._spill()
        return ((id.decode(), decode_conversation(stored)) for id, stored in self._database.items())

    def close(self) -> None:
        if self._database is not None:
            with self._writing():
                self._database.close()

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # RocksDB's have no class of their own
            raise TurnstateError(f"Cannot keep conversations in {self._folder}: {error}.") from None

    def _spill(self) -> None:
        from rocksdict import WriteBatch, WriteOptions

        if self._database is None:
            self._open()
        batch, unlogged = WriteBatch(raw_mode=True), WriteOptions()
        # A run resumes from a snapshot, never from the log.
        unlogged.disable_wal = True  # type: ignore[method-assign, assignment]
        for id in sorted(self._known):
            if conversation := self._recent.get(id):
                batch.put(id.encode(), encode_conversation(conversation))
            else:
                batch.delete(id.encode())
        with self._writing():
            self._database.write(batch, unlogged)
        self._recent.clear()
        self._known.clear()

    def _open(self) -> None:
        from rocksdict import BlockBasedOptions, DBCompressionType, Options, Rdict

        blocks = BlockBasedOptions()
        blocks.set_bloom_filter(10, False)  # most look-ups are for new conversations
        options = Options(raw_mode=True)
        options.set_block_based_table_factory(blocks)
        options.set_compression_type(DBCompressionType.lz4())
        options.set_write_buffer_size(32 << 20)
        with self._writing():
            self._database = Rdict(str(self._folder), options)


def _link_or_copy(source: str, target: str) -> None:
    try:
        if source.endswith(".sst"):  # these never change
            return os.link(source, target)
    except OSError:
        pass  # the file system has no links
    shutil.copyfile(source, target)
