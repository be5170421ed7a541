"""Decides which stored conversation each update belongs to, and what an erase removes."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from xxhash import xxh3_64_intdigest

from turnstate.schemas.outputs import Summary, Update
from turnstate.worker.core.rules import MARKER_SECONDS

# The worker remembers a closed session for at least this long, so only a longer gap lets its name recur.
_SHORTEST_RECURRENCE = timedelta(seconds=MARKER_SECONDS)
_UNKNOWN_OPENING = 0  # the session's first update had left the topic before it could be read


@dataclass(slots=True)
class Session:
    conversation: int
    conversation_id: str
    session: str
    name_hash: int
    opening_hash: int | None  # of its first update, if that has a message id or a timestamp
    last_at: datetime
    updates: dict[int, tuple[Update, datetime]] = field(default_factory=dict)  # this batch's, by seq


def name_hash(record: Update | Summary) -> int:
    return xxh3_64_intdigest(f"{record.session} {record.conversation_id}".encode())


def _is_identified(update: Update) -> bool:
    return bool(update.message_id or update.timestamp)


def _update_hash(update: Update) -> int:
    moment = update.timestamp and update.timestamp.timestamp()
    return xxh3_64_intdigest(
        repr((update.conversation_id, update.session, update.seq, update.cause, update.message_id, moment)).encode()
    )


def _any_opening(name: int) -> int:
    """Stands in the erased hashes for a first update that was never read."""
    return name ^ 1


class Sessions:
    """The sessions of one batch's conversation ids: those already stored, oldest first, and then the new ones."""

    def __init__(self, stored: Iterable[Session], next_conversation: int, erased_hashes: set[int]) -> None:
        self.by_id: dict[str, list[Session]] = {}
        for session in stored:
            self.by_id.setdefault(session.conversation_id, []).append(session)
        self.next_conversation = next_conversation
        self.erased_hashes = erased_hashes
        self.new_hashes: list[int] = []
        self.erased: list[int] = []

    def take(self, update: Update, received: datetime) -> None:
        if update.cause == "erase":
            return self._erase(update)
        time = update.timestamp or received
        session = self._find(update, time) or self._open(update, time)
        if session is not None:
            session.updates.setdefault(update.seq, (update, time))

    def _find(self, update: Update, time: datetime) -> Session | None:
        for session in reversed(self.by_id.get(update.conversation_id, ())):
            if session.session == update.session:
                if update.seq > 1:
                    return session
                if not _is_identified(update):
                    return session if time - session.last_at < _SHORTEST_RECURRENCE else None
                if session.opening_hash in (_update_hash(update), _UNKNOWN_OPENING):
                    return session
        return None

    def _open(self, update: Update, time: datetime) -> Session | None:
        name = name_hash(update)
        opening = (_update_hash(update) if _is_identified(update) else None) if update.seq == 1 else _UNKNOWN_OPENING
        erased = self.erased_hashes
        if name in erased and (update.seq > 1 or opening in erased or (opening and _any_opening(name) in erased)):
            return None
        session = Session(self.next_conversation, update.conversation_id, update.session, name, opening, time)
        self.next_conversation += 1
        self.by_id.setdefault(update.conversation_id, []).append(session)
        return session

    def _erase(self, update: Update) -> None:
        fingerprint = _update_hash(update)
        repeated = fingerprint in self.erased_hashes
        if repeated and (_is_identified(update) or name_hash(update) in self.erased_hashes):
            return  # a replay, which must spare the sessions that began after it
        gone = self.by_id.pop(update.conversation_id, [])
        self.erased += [session.conversation for session in gone]
        # One that may or may not be a replay deletes all the same, but bars nothing from coming back.
        if not repeated:
            hashes = [fingerprint]
            for session in gone:
                if session.opening_hash is not None:
                    hashes += [session.name_hash, session.opening_hash or _any_opening(session.name_hash)]
            self.erased_hashes.update(hashes)
            self.new_hashes += hashes
