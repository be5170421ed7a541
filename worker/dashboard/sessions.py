"""Decides which stored conversation each update belongs to, and what an erase removes.

A session is named after its first event. With no timestamp in that, the name can recur: a bot may call every first
message `1`. Then only an update that comes within a day, while the worker still knows the session, can be a repeat.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from msgspec.structs import replace
from xxhash import xxh3_64_intdigest

from turnstate.schemas.outputs import Summary, Update
from turnstate.worker.core.rules import MARKER_SECONDS

_SHORTEST_RECURRENCE = timedelta(seconds=MARKER_SECONDS)
_UNKNOWN_OPENING = 0  # the session's first update had left the topic before it could be read


@dataclass(slots=True)
class Session:
    conversation: int
    conversation_id: str
    session: str
    name_hash: int
    opening_hash: int | None  # of its first update, if that has a message id or a timestamp
    namesake: int  # from 1, among the sessions of this id and name
    last_at: datetime
    updates: dict[int, tuple[Update, datetime]] = field(default_factory=dict)  # this batch's, by seq


def name_hash(record: Update | Summary) -> int:
    return xxh3_64_intdigest(f"{record.session} {record.conversation_id}".encode())


def _is_identified(update: Update) -> bool:
    return bool(update.message_id or update.timestamp)


def _update_hash(update: Update, *more: object) -> int:
    moment = update.timestamp and update.timestamp.timestamp()
    identity = (update.conversation_id, update.session, update.seq, update.cause, update.message_id, moment)
    return xxh3_64_intdigest(repr(identity + more).encode())


def _opening_hash(update: Update) -> int | None:
    if update.seq > 1:
        return _UNKNOWN_OPENING
    if update.timestamp:
        return _update_hash(update)
    return _update_hash(update, update.text or sorted(update.state.items())) if update.message_id else None


def _erasure_hash(update: Update, received: datetime, from_file: bool) -> int:
    """Names an erase alike in every store, as far as that can be done."""
    if update.timestamp:
        return _update_hash(replace(update, session="", seq=0))
    # Kafka's time tells one bare erase from the next. A file's would differ with each backfill of the same log.
    return _update_hash(update) if update.message_id or from_file else _update_hash(update, received.timestamp())


def _any_opening(name: int) -> int:
    """Stands in the erased hashes for a first update that was never read."""
    return name ^ 1


def _any_summary(name: int) -> int:
    """Stands in the erased hashes for the session's summary, which may still be on its way."""
    return name ^ 2


class Sessions:
    """The sessions of one batch's conversation ids: those already stored, oldest first, and then the new ones."""

    def __init__(self, stored: Iterable[Session], next_conversation: int, erased_at: dict[int, datetime]) -> None:
        self.by_id: dict[str, list[Session]] = {}
        for session in stored:
            self.by_id.setdefault(session.conversation_id, []).append(session)
        self.first_new = self.next_conversation = next_conversation
        self._erased_at = erased_at
        self.new_hashes: dict[int, datetime] = {}
        self.erased: list[Session] = []
        self.erased_names: list[int] = []
        self.erasures: list[tuple[int, int, str]] = []  # for the labels file: two hashes and a conversation id

    def take(self, update: Update, received: datetime, from_file: bool) -> None:
        if update.cause == "erase":
            return self._erase(update, received, from_file)
        time = update.timestamp or received
        session = self._find(update, time) or self._open(update, received)
        if session is not None:
            session.updates.setdefault(update.seq, (update, time))

    def was_erased(self, summary: Summary) -> bool:
        return _any_summary(name_hash(summary)) in self._erased_at and not self._namesakes(summary)

    def _namesakes(self, record: Update | Summary) -> list[Session]:
        return [each for each in self.by_id.get(record.conversation_id, ()) if each.session == record.session]

    def _find(self, update: Update, time: datetime) -> Session | None:
        for session in reversed(self._namesakes(update)):
            if update.seq > 1:
                return session
            if not update.timestamp:
                return session if time - session.last_at < _SHORTEST_RECURRENCE else None
            if session.opening_hash in (_update_hash(update), _UNKNOWN_OPENING):
                return session
        return None

    def _open(self, update: Update, received: datetime) -> Session | None:
        name, opening = name_hash(update), _opening_hash(update)
        marks = [name] if update.seq > 1 else [opening, _any_opening(name)] if opening else []
        if any(self._is_repeat(mark, update, received) for mark in marks):
            return None
        namesake = 1 + max((each.namesake for each in self._namesakes(update)), default=0)
        time = update.timestamp or received
        session = Session(self.next_conversation, update.conversation_id, update.session, name, opening, namesake, time)
        self.next_conversation += 1
        self.by_id.setdefault(update.conversation_id, []).append(session)
        return session

    def _is_repeat(self, mark: int, update: Update, received: datetime) -> bool:
        erased_at = self._erased_at.get(mark)
        return erased_at is not None and (bool(update.timestamp) or received - erased_at < _SHORTEST_RECURRENCE)

    def _erase(self, update: Update, received: datetime, from_file: bool) -> None:
        fingerprint, name = _update_hash(update), name_hash(update)
        repeated = self._is_repeat(fingerprint, update, received)
        identified = update.message_id or name in self._erased_at
        if repeated and (update.timestamp or (identified and not self._namesakes(update))):
            return  # a replay, which must spare the sessions that began after it
        gone = self.by_id.pop(update.conversation_id, [])
        names = [name, *(session.name_hash for session in gone)]
        self.erased += gone
        self.erased_names += names
        self.erasures.append((_erasure_hash(update, received, from_file), fingerprint, update.conversation_id))
        hashes = [fingerprint, *map(_any_summary, names)]
        # One that may or may not be a replay deletes all the same, but bars nothing from coming back.
        for session in [] if repeated else gone:
            if session.opening_hash is not None:
                hashes += [session.name_hash, session.opening_hash or _any_opening(session.name_hash)]
        for noted in (self._erased_at, self.new_hashes):
            noted.update(dict.fromkeys(hashes, received))
