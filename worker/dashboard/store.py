"""The analytics store: a DuckDB file that takes updates and summaries, each batch in one transaction."""

import threading
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

import duckdb
import msgspec

from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.slots import Slots
from turnstate.worker.dashboard.batch import Batch, Position
from turnstate.worker.dashboard.database import (
    COUNT,
    HASH,
    ID,
    TEXT,
    TIME,
    Database,
    among,
    arrow_table,
    connect,
    fetch,
    script,
)
from turnstate.worker.dashboard.inputs import input_tables
from turnstate.worker.dashboard.labels import LabelFile
from turnstate.worker.dashboard.sessions import Session, Sessions
from turnstate.worker.dashboard.transcripts import Transcript, read_transcripts
from turnstate.worker.dashboard.upgrade import prepare, upgrade_labelled_neighbours
from turnstate.worker.dashboard.vocabulary import Vocabulary

TABLES = ("conversations", "updates", "changes", "slot_values", "attributes", "labels")


class Store:
    """Any thread may read or write. `revision` grows with each write that changes what a view shows."""

    def __init__(self, path: Path, retention: timedelta | None = None, slots: Slots | None = None) -> None:
        self.path, self.retention, self.revision = path, retention, 0
        self.vocabulary = Vocabulary(slots)
        self._lock = threading.Lock()
        path.parent.mkdir(parents=True, exist_ok=True)
        self._database = connect(path)
        self._writer = self._database.cursor()
        self.labels = LabelFile(path.parent)
        try:
            self._open()
        except BaseException:
            self.close()
            raise

    def _open(self) -> None:
        with self._transaction() as writer:
            prepare(writer, self.path, self.labels)
        upgrade_labelled_neighbours(self.path, self.labels)
        with self._transaction() as writer:
            with self.labels.transaction():
                self.labels.erase(writer.execute("FROM erasures").fetchall())
            self._note_slots(set())
            erased = fetch(writer, "SELECT hash, coalesce(received, '1970-01-01') AS at FROM erased ORDER BY 2")
        self._erased_at = {row["hash"]: row["at"] for row in erased}
        self._labels_version: int | None = None
        self.tidy()

    def close(self) -> None:
        with self._lock:
            self._database.close()
            self.labels.close()

    @contextmanager
    def snapshot(self) -> Iterator[Database]:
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
            updated = {update.conversation_id for update, _ in batch.updates}
            # A summary's id matters only where it may be that of a session which follows an erased one.
            summarised = {summary.conversation_id for summary, _ in batch.summaries if self._erased_at}
            sessions = self._load_sessions(updated | summarised)
            for update, received in batch.updates:
                sessions.take(update, received, from_file=not batch.positions)
            if sessions.erasures:
                self._erase(sessions)
            self._note_slots({(update.model, slot) for update, _ in batch.updates for slot in update.state})
            for name, table in input_tables(sessions, batch.summaries).items():
                writer.register(name, table)
            writer.execute(script("ingest"))
            writer.execute(f"UPDATE store SET next_conversation = {sessions.next_conversation}")
            self._copy_labels(updated & self.labels.ids())
            self._move(batch.positions)
            self._expire()
        self.revision += 1

    def tidy(self) -> None:
        """Take in what other dashboards have labelled, and apply the retention."""
        with self._transaction() as writer:
            relabelled = self._labels_version != (version := self.labels.version())
            if relabelled:
                writer.execute("DELETE FROM labels")
                self._copy_labels(self.labels.ids())
                self._labels_version = version
            expired = self._expire()
        self.revision += relabelled or expired

    @contextmanager
    def labelling(self, conversation: int) -> Iterator[Transcript | None]:
        """A conversation whose labels nobody else can change, and nothing can erase, until the end."""
        with self._transaction() as writer:
            with self.labels.transaction():
                found = read_transcripts(writer, self.labels, [conversation])
                yield found[0] if found else None
            self._copy_labels([transcript.about["conversation_id"] for transcript in found])
        self.revision += 1

    @contextmanager
    def _transaction(self) -> Iterator[Database]:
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

    def _insert(self, table: str, types: Mapping[str, object], rows: Sequence[Sequence[object]]) -> None:
        self._writer.register("inserted", arrow_table(types, rows))
        self._writer.execute(f"INSERT INTO {table} FROM inserted")

    def _load_sessions(self, conversation_ids: Collection[str]) -> Sessions:
        self._writer.register("wanted", arrow_table({"id": TEXT}, [(name,) for name in conversation_ids]))
        stored = fetch(
            self._writer,
            """SELECT conversation, conversation_id, session, name_hash, opening_hash, namesake, last_at
            FROM conversations WHERE id_hash IN (SELECT id_hash(id) FROM wanted) ORDER BY conversation""",
        )
        [(next_conversation,)] = self._writer.execute("SELECT next_conversation FROM store").fetchall()
        return Sessions((Session(**row) for row in stored), next_conversation, self._erased_at)

    def _erase(self, sessions: Sessions) -> None:
        self._delete("SELECT unnest(?::BIGINT[])", [[session.conversation for session in sessions.erased]])
        self._insert("erased", {"hash": HASH, "received": TIME}, list(sessions.new_hashes.items()))
        self._writer.register("erasing", arrow_table({"new": HASH, "old": HASH, "id": TEXT}, sessions.erasures))
        self._writer.execute(
            "UPDATE endings SET unanswered = NULL, attributes = NULL WHERE name_hash IN (SELECT unnest(?::UBIGINT[]))",
            [sessions.erased_names],
        )
        erasures = self._writer.execute("INSERT INTO erasures SELECT new, old, id_hash(id) FROM erasing RETURNING *")
        with self.labels.transaction():
            self.labels.erase(erasures.fetchall())
            for session in sessions.erased:
                self.labels.remove_session(session.conversation_id, session.session)

    def _note_slots(self, seen: set[tuple[str, str]]) -> None:
        """Keep table `slots` whole. A new slot can change which of the others have a domain."""
        known = set(self._writer.execute("FROM slots").fetchall())
        pairs = seen | {(model, slot) for model, slot, _ in known}
        domains = self.vocabulary.domains(pairs)
        if (rows := {(model, slot, domains[slot]) for model, slot in pairs}) != known:
            self._writer.execute("DELETE FROM slots")
            self._insert("slots", {"model": TEXT, "slot": TEXT, "domain": TEXT}, list(rows))
            if known - rows:
                self._writer.execute(script("regroup"))

    def _copy_labels(self, conversation_ids: Collection[str]) -> None:
        """Fill table `labels` afresh for these ids, and let each label note what this store's model said."""
        if not conversation_ids:
            return
        sessions = self._load_sessions(conversation_ids).by_id.values()
        numbers, rows = [session.conversation for of_one_id in sessions for session in of_one_id], []
        with self.labels.transaction():
            for transcript in read_transcripts(self._writer, self.labels, numbers):
                for turn in transcript.turns:
                    if label := turn.label:
                        rows.append((transcript.about["conversation"], turn.seq, msgspec.json.encode(label.state)))
                        if label.predictions.get(turn.model) != turn.state:
                            label.predictions[turn.model] = turn.state
                            self.labels.put(label, transcript.about["id_hash"])
        self._writer.execute(f"DELETE FROM labels WHERE {among(numbers)}")
        self._insert("labels", {"conversation": ID, "seq": COUNT, "state": TEXT}, rows)

    def _move(self, positions: Mapping[tuple[str, int], Position]) -> None:
        rows = [(*partition, *position) for partition, position in positions.items()]
        self._writer.register("moved", arrow_table({"topic": TEXT, "partition": COUNT, "at": ID, "id": TEXT}, rows))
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
        unlabelled = "SELECT conversation FROM conversations ANTI JOIN labels USING (conversation)"
        return self._delete(f"{unlabelled} WHERE last_at < ?", [cutoff])

    def _delete(self, query: str, parameters: Sequence[object]) -> bool:
        [(count,)] = self._writer.execute(
            f"CREATE OR REPLACE TEMP TABLE doomed(conversation) AS {query}", parameters
        ).fetchall()
        if count:
            self._writer.execute(
                """UPDATE endings SET unanswered = NULL, attributes = NULL WHERE (name_hash, updates) IN (
                SELECT (name_hash, updates) FROM conversations SEMI JOIN doomed USING (conversation))"""
            )
            for table in (*TABLES, "words"):
                self._writer.execute(f"DELETE FROM {table} WHERE conversation IN (FROM doomed)")
        return bool(count)
