"""The analytics store: a DuckDB file that takes updates and summaries, each batch in one transaction."""

import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from importlib.resources import files
from pathlib import Path
from typing import Any

import duckdb
import msgspec
import pyarrow as pa

from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.outputs import Summary
from turnstate.worker.dashboard.batch import Batch, Position
from turnstate.worker.dashboard.sessions import Session, Sessions, name_hash

STORE_FORMAT = 1

_SQL = files("turnstate.worker.dashboard")
_SETTINGS: dict[str, Any] = {
    "autoinstall_known_extensions": False,
    "checkpoint_threshold": "64MB",
    "memory_limit": "1GB",
}
_TIME, _TEXT, _HASH, _ID, _COUNT, _REAL = (
    pa.timestamp("us"), pa.string(), pa.uint64(), pa.int64(), pa.int32(), pa.float64()
)  # fmt: skip
_INPUTS = {
    "new_sessions": {
        "conversation": _ID, "conversation_id": _TEXT, "session": _TEXT, "name_hash": _HASH, "opening_hash": _HASH,
    },
    "new_updates": {
        "conversation": _ID, "name_hash": _HASH, "seq": _COUNT, "turn": _COUNT, "cause": _TEXT, "time": _TIME,
        "message_id": _TEXT, "state": _TEXT, "confidence": _TEXT, "lowest_confidence": _REAL, "model": _TEXT,
        "text": _TEXT, "system_text": _TEXT,
    },
    "new_changes": {
        "conversation": _ID, "seq": _COUNT, "slot": _TEXT, "from_value": _TEXT, "to_value": _TEXT, "confidence": _REAL,
    },
    "new_endings": {
        "name_hash": _HASH, "updates": _COUNT, "ended": _TEXT, "duration_seconds": _REAL, "corrections": _COUNT,
        "received": _TIME,
    },
}  # fmt: skip


class Store:
    """Any thread may read or write. `revision` grows with each write that changes what a view shows."""

    def __init__(self, path: Path, retention: timedelta | None = None) -> None:
        self.path, self.retention, self.revision = path, retention, 0
        self._lock = threading.Lock()
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            self._database = duckdb.connect(path, config=_SETTINGS)
        except duckdb.Error as error:
            if "lock" in str(error):
                raise TurnstateError(
                    f"{path} is in use: stop the program that has it, or give another --data-dir."
                ) from None
            raise TurnstateError(f"{path} is not a dashboard store that this version can open.") from None
        path.chmod(0o600)
        self._writer = self._database.cursor()
        with self._transaction() as writer:
            tables = [name for (name,) in writer.execute("SHOW TABLES").fetchall()]
            if not tables:
                writer.execute((_SQL / "schema.sql").read_text())
                writer.execute("INSERT INTO store VALUES (?, 1)", [STORE_FORMAT])
            stored_format = writer.execute("FROM store").fetchall()[0][0] if not tables or "store" in tables else None
        if stored_format != STORE_FORMAT:
            self.close()
            if stored_format is None:
                raise TurnstateError(f"{path} is a database of another program.")
            raise TurnstateError(
                f"{path} has store format {stored_format}, newer than this version's: upgrade turnstate."
            )
        self._erased_hashes = {value for (value,) in self._writer.execute("FROM erased").fetchall()}
        self._ingest = (_SQL / "ingest.sql").read_text()
        self.apply_retention()

    def close(self) -> None:
        with self._lock:
            self._database.close()

    @contextmanager
    def snapshot(self) -> Iterator[duckdb.DuckDBPyConnection]:
        """A connection whose queries all see the same batches."""
        with self._database.cursor() as reader:
            yield reader.begin()

    def positions(self) -> dict[tuple[str, int], Position]:
        with self.snapshot() as reader:
            rows = reader.execute("FROM positions").fetchall()
        return {(topic, partition): Position(*position) for topic, partition, *position in rows}

    def add(self, batch: Batch) -> None:
        """Store a batch. If this raises, the file is as it was, but the store must be opened again."""
        with self._transaction() as writer:
            sessions = self._load_sessions({update.conversation_id for update, _ in batch.updates})
            first_new = sessions.next_conversation
            for update, received in batch.updates:
                sessions.take(update, received)
            if sessions.erased:
                self._delete("SELECT unnest(?)", [sessions.erased])
            if sessions.new_hashes:
                writer.execute("INSERT INTO erased SELECT unnest(?)", [sessions.new_hashes])
            for name, rows in _rows(sessions, first_new, batch.summaries).items():
                writer.register(name, _table(_INPUTS[name], rows))
            writer.execute(self._ingest)
            writer.execute(f"UPDATE store SET next_conversation = {sessions.next_conversation}")
            self._move(batch.positions)
            self._expire()
        self.revision += 1

    def apply_retention(self) -> None:
        with self._transaction():
            expired = self._expire()
        self.revision += expired

    def label(self, conversation: int, states: Mapping[int, dict[str, str]]) -> None:
        """Replace a conversation's corrected states, which are given by seq."""
        rows = [(seq, msgspec.json.encode(state)) for seq, state in states.items()]
        with self._transaction() as writer:
            writer.register("new_labels", _table({"seq": _COUNT, "state": _TEXT}, rows))
            writer.execute("DELETE FROM labels WHERE conversation = ?", [conversation])
            writer.execute(
                """INSERT INTO labels SELECT conversation, seq, new_labels.state
                FROM new_labels JOIN updates USING (seq) WHERE conversation = ? AND cause = 'message'""",
                [conversation],
            )
        self.revision += 1

    @contextmanager
    def _transaction(self) -> Iterator[duckdb.DuckDBPyConnection]:
        with self._lock:
            self._writer.begin()
            try:
                yield self._writer
                self._writer.commit()
            except BaseException as error:
                with suppress(duckdb.Error):  # a failed commit has rolled back already
                    self._writer.rollback()
                if isinstance(error, duckdb.OperationalError | duckdb.FatalException):
                    raise TurnstateError(f"Cannot write to {self.path}: {str(error).splitlines()[0]}.") from None
                raise

    def _load_sessions(self, conversation_ids: set[str]) -> Sessions:
        self._writer.register("wanted", pa.table({"conversation_id": pa.array(conversation_ids, _TEXT)}))
        rows = self._writer.execute(
            """SELECT conversation, conversation_id, session, name_hash, opening_hash, last_at
            FROM conversations SEMI JOIN wanted USING (conversation_id) ORDER BY conversation"""
        ).fetchall()
        [(next_conversation,)] = self._writer.execute("SELECT next_conversation FROM store").fetchall()
        stored = (Session(*row[:5], last_at=row[5].replace(tzinfo=UTC)) for row in rows)  # type: ignore[misc]
        return Sessions(stored, next_conversation, self._erased_hashes)

    def _move(self, positions: Mapping[tuple[str, int], Position]) -> None:
        rows = [(*partition, *position) for partition, position in positions.items()]
        self._writer.register("moved", _table({"topic": _TEXT, "partition": _COUNT, "at": _ID, "id": _TEXT}, rows))
        self._writer.execute(
            """DELETE FROM positions USING moved
            WHERE positions.topic = moved.topic AND positions.partition = moved.partition;
            INSERT INTO positions FROM moved"""
        )

    def _expire(self) -> bool:
        if self.retention is None:
            return False
        cutoff = datetime.now(UTC).replace(tzinfo=None) - self.retention
        self._writer.execute("DELETE FROM endings WHERE received < ?", [cutoff])
        return self._delete("SELECT conversation FROM conversations WHERE last_at < ?", [cutoff])

    def _delete(self, query: str, parameters: Sequence[object]) -> bool:
        [(count,)] = self._writer.execute(
            f"CREATE OR REPLACE TEMP TABLE doomed(conversation) AS {query}", parameters
        ).fetchall()
        if count:
            for table in ("conversations", "updates", "changes", "slot_values", "labels"):
                self._writer.execute(f"DELETE FROM {table} WHERE conversation IN (FROM doomed)")
        return bool(count)


def _rows(
    sessions: Sessions, first_new: int, summaries: list[tuple[Summary, datetime]]
) -> dict[str, list[tuple[Any, ...]]]:
    rows: dict[str, list[tuple[Any, ...]]] = {name: [] for name in _INPUTS}
    new_sessions, new_updates, new_changes, new_endings = rows.values()
    encode = msgspec.json.encode
    for namesakes in sessions.by_id.values():
        for session in namesakes:
            number, name = session.conversation, session.name_hash
            if number >= first_new:
                new_sessions.append((number, session.conversation_id, session.session, name, session.opening_hash))
            for seq, (update, time) in session.updates.items():
                lowest = None
                for change in update.changes:
                    confidence = update.confidence.get(change.slot)
                    new_changes.append((number, seq, change.slot, change.before, change.after, confidence))
                    if confidence is not None and (lowest is None or confidence < lowest):
                        lowest = confidence
                new_updates.append((
                    number, name, seq, update.turn, update.cause, time, update.message_id, encode(update.state),
                    encode(update.confidence), lowest, update.model, update.text, update.system_text,
                ))  # fmt: skip
    new_endings += [
        (name_hash(summary), summary.updates, summary.ended, summary.duration_seconds, summary.corrections, received)
        for summary, received in summaries
    ]
    return rows


def _table(types: Mapping[str, Any], rows: Sequence[Sequence[object]]) -> Any:
    columns = zip(*rows, strict=True) if rows else [()] * len(types)
    return pa.table({name: pa.array(column, types[name]) for name, column in zip(types, columns, strict=True)})
