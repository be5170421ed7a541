"""The labels file. It stands apart from the analytics stores, which can be built again, and serves all of them."""

import sqlite3
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

import msgspec
from xxhash import xxh3_64_hexdigest

from turnstate.schemas.errors import TurnstateError

LABELS_FORMAT = 1
State = dict[str, str]

_SCHEMA = (
    """CREATE TABLE labels (
        conversation_id TEXT NOT NULL, session TEXT NOT NULL, key TEXT NOT NULL, id_hash TEXT NOT NULL,
        label TEXT NOT NULL, PRIMARY KEY (conversation_id, session, key))""",
    "CREATE INDEX labels_by_id_hash ON labels (id_hash)",
    "CREATE TABLE erasures (fingerprint TEXT PRIMARY KEY) WITHOUT ROWID",
    f"PRAGMA user_version = {LABELS_FORMAT}",
)


class Message(msgspec.Struct, array_like=True):
    key: str
    system: str
    user: str
    timestamp: datetime | None


class Label(msgspec.Struct):
    """The confirmed state after the last of `messages`, and what each model that tracked them made of it."""

    conversation_id: str
    session: str
    messages: list[Message]
    state: State
    predictions: dict[str, State]

    @property
    def key(self) -> str:
        return self.messages[-1].key


def message_key(before: str, system: str, user: str) -> str:
    """Names a message by all that has been said, which neither a new model nor a new backfill changes."""
    return xxh3_64_hexdigest(msgspec.json.encode([before, system, user]))


class LabelFile:
    """Any thread may use it, and several dashboards at once."""

    def __init__(self, folder: Path) -> None:
        self.path, self._lock = folder / "labels.sqlite", threading.RLock()
        self.path.touch(0o600)
        self._database = sqlite3.connect(self.path, timeout=30, isolation_level=None, check_same_thread=False)
        with self.transaction():
            self._database.execute("PRAGMA secure_delete = ON")
            [(stored_format,)] = self._database.execute("PRAGMA user_version")
            for statement in () if stored_format else _SCHEMA:
                self._database.execute(statement)
        if stored_format > LABELS_FORMAT:
            raise TurnstateError(f"{self.path} was written by a newer version: upgrade turnstate.")

    def close(self) -> None:
        with self._lock:
            self._database.close()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """What is read inside stays true until the end."""
        try:
            with self._lock, self._database:
                self._database.execute("BEGIN IMMEDIATE")
                yield
        except sqlite3.DatabaseError as error:
            raise TurnstateError(f"Cannot keep labels in {self.path}: {error}.") from None

    def version(self) -> int:
        """Changes when another program writes to the file."""
        return int(self._query("PRAGMA data_version")[0][0])

    def ids(self) -> set[str]:
        return {name for (name,) in self._query("SELECT DISTINCT conversation_id FROM labels")}

    def read(self, conversation_ids: Iterable[str] | None = None) -> list[Label]:
        if conversation_ids is None:
            rows = self._query("SELECT label FROM labels ORDER BY rowid")
        else:
            query = "SELECT label FROM labels WHERE conversation_id = ? ORDER BY rowid"
            rows = [row for name in conversation_ids for row in self._query(query, name)]
        return [msgspec.json.decode(label, type=Label) for (label,) in rows]

    def put(self, label: Label, id_hash: int) -> None:
        name = (label.conversation_id, label.session, label.key)
        content = msgspec.json.encode(label).decode()
        self._query("INSERT OR REPLACE INTO labels VALUES (?, ?, ?, ?, ?)", *name, f"{id_hash:x}", content)

    def remove(self, label: Label) -> None:
        name = (label.conversation_id, label.session, label.key)
        self._query("DELETE FROM labels WHERE (conversation_id, session, key) = (?, ?, ?)", *name)

    def remove_session(self, conversation_id: str, session: str) -> None:
        self._query("DELETE FROM labels WHERE conversation_id = ? AND session = ?", conversation_id, session)

    def erase(self, erasures: Iterable[tuple[int, int | None, int | None]]) -> None:
        """An erase acts once, so one that a new store reads again spares the labels of later sessions."""
        for fingerprint, format_1_fingerprint, id_hash in erasures:
            names = (f"{fingerprint:x}", f"{format_1_fingerprint or fingerprint:x}")
            if not self._query("SELECT 1 FROM erasures WHERE fingerprint IN (?, ?)", *names):
                self._query("INSERT INTO erasures VALUES (?)", names[0])
                if id_hash is not None:
                    self._query("DELETE FROM labels WHERE id_hash = ?", f"{id_hash:x}")

    def _query(self, statement: str, *parameters: str) -> list[tuple[str]]:
        with self._lock:
            return self._database.execute(statement, parameters).fetchall()
