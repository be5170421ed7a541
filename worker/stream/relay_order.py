"""Puts a conversation back in order after its records were spread over partitions and topics.

Within a partition, Kafka's order stands. Between partitions, the records' ranks decide. A record may therefore have to
leave ahead of others in its partition, which the partition's note then says, so that a restart does not send it again.
"""

import base64
import math
import zlib
from collections import deque
from collections.abc import Collection, Hashable, Iterator, Mapping
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any, Generic, NamedTuple, TypeVar

import msgspec
import numpy as np

from turnstate.worker.kafka.records import Outgoing

MAX_HELD = 200_000  # records; past this, or past the bytes, the oldest go without waiting
MAX_HELD_BYTES = 64 << 20
MAX_LEAD = 16_384  # offsets that a record may be ahead of its partition; their bitmap fits Kafka's 4 KiB for a note
_NOTE = "sent:"
_KEPT_ENDS = 200
_RANK = attrgetter("rank")
Source = TypeVar("Source", bound=Hashable)


class Held(msgspec.Struct, gc=False):
    """One record's events."""

    offset: int
    conversation: str
    rank: tuple[Any, ...]
    events: list[Outgoing]
    lane: Any = None  # None once it has left ahead of its partition


@dataclass
class Run:
    """What came of one fetch from one partition."""

    first_offset: int
    appended: float  # when Kafka got its last record, by the clock of Kafka's records
    fetched: float = 0.0  # by our clock
    held: list[Held] = field(default_factory=list)
    rejects: list[Outgoing] = field(default_factory=list)
    ignored: int = 0
    size: int = 0
    is_keyed: bool = True  # by conversation, so that nothing earlier can still be on its way to another partition


@dataclass
class Released:
    events: list[Outgoing] = field(default_factory=list)
    rejects: list[Outgoing] = field(default_factory=list)
    ignored: int = 0


class Checkpoint(NamedTuple):
    offset: int
    note: str = ""


@dataclass(eq=False)
class _Lane:
    position: int
    sent: set[int]  # offsets that have left ahead of `first`
    runs: deque[Run] = field(default_factory=deque)
    ends: deque[tuple[float, int]] = field(default_factory=lambda: deque(maxlen=_KEPT_ENDS))  # not yet reached
    read_up_to: float = -math.inf  # the latest `appended`
    drained_at: float = -math.inf  # all that the partition held then has been added

    @property
    def first(self) -> int:
        return self.runs[0].first_offset if self.runs else self.position


class Reorderer(Generic[Source]):
    def __init__(self, starts: Mapping[Source, Checkpoint], wait_seconds: float) -> None:
        self._wait = wait_seconds
        self._lanes = {source: _Lane(start.offset, _sent_offsets(start.note)) for source, start in starts.items()}
        self._conversations: dict[str, list[Held]] = {}
        self._count = self._bytes = 0

    def unsent(self, source: Source, records: list[Any]) -> list[Any]:
        """Without those that left before the last restart."""
        sent = self._lanes[source].sent
        return [record for record in records if record.offset not in sent] if sent else records

    def add(self, source: Source, run: Run, now: float) -> None:
        lane, conversations = self._lanes[source], self._conversations
        for held in run.held:
            held.lane = lane
            conversations.setdefault(held.conversation, []).append(held)
        run.fetched, lane.read_up_to = now, run.appended
        lane.runs.append(run)
        self._count, self._bytes = self._count + len(run.held) + len(run.rejects) + 1, self._bytes + run.size

    def advance(self, positions: Mapping[Source, int], ends: Mapping[Source, int], asked: float) -> None:
        """All below `positions` has been added. `ends` are the broker's, as of `asked` or later, if it was asked."""
        for source, lane in self._lanes.items():
            lane.position = positions[source]
            if source in ends:
                lane.ends.append((asked, ends[source]))
            while lane.ends and lane.ends[0][1] <= lane.position:
                lane.drained_at = lane.ends.popleft()[0]

    @property
    def is_holding(self) -> bool:
        return self._count > 0

    def wanted(self) -> list[Source]:
        """The partitions to read. Those that are ahead wait for the others, so that a backlog never piles up here."""
        if self._fullness < 0.5:
            return list(self._lanes)
        needed = self._oldest().runs[0].appended + self._wait
        behind = [lane for lane in self._lanes.values() if lane.ends and lane.read_up_to <= needed]
        if self._fullness > 0.9:  # the oldest may soon have to go
            behind = sorted(behind, key=lambda lane: lane.read_up_to)[:1]
        return [source for source, lane in self._lanes.items() if not lane.ends or lane in behind]

    def release(self) -> Released:
        released, crowded = Released(), self._fullness >= 0.5
        merged: dict[str, Iterator[Held]] = {}  # each conversation is merged once, however many runs go
        for lane in self._lanes.values():
            while lane.runs and self._is_due(lane, crowded):
                self._let_go(lane, merged, released)
        while self._fullness > 1:
            self._let_go(self._oldest(), merged, released)
        while late := next(filter(_leads_too_far, self._lanes.values()), None):
            self._let_go(late, merged, released)
        self._conversations |= {name: left for name, rest in merged.items() if (left := list(rest))}
        return released

    def checkpoints(self) -> dict[Source, Checkpoint]:
        """Where a restart must go on from, once all that has been released is committed."""
        found = {}
        for source, lane in self._lanes.items():
            first = lane.first
            lane.sent = {offset for offset in lane.sent if offset >= first}
            found[source] = Checkpoint(first, _note(lane.sent))
        return found

    @property
    def _fullness(self) -> float:
        return max(self._count / MAX_HELD, self._bytes / MAX_HELD_BYTES)

    def _oldest(self) -> _Lane:
        return min((lane for lane in self._lanes.values() if lane.runs), key=lambda lane: lane.runs[0].appended)

    def _is_due(self, lane: _Lane, crowded: bool) -> bool:
        """While there is room, a backlog is held whole: its topics may have been loaded one after the other."""
        run = lane.runs[0]
        until = run.fetched + (0 if run.is_keyed else self._wait)
        return not run.held or all(
            other is lane or other.drained_at >= until or (crowded and other.read_up_to > run.appended + self._wait)
            for other in self._lanes.values()
        )

    def _let_go(self, lane: _Lane, merged: dict[str, Iterator[Held]], released: Released) -> None:
        """The partition's first run, and all that comes before it in its conversations."""
        run, events = lane.runs.popleft(), released.events
        for due in run.held:
            if due.lane is None:
                continue
            if (waiting := merged.get(due.conversation)) is None:
                waiting = merged[due.conversation] = iter(_merged(self._conversations.pop(due.conversation)))
            for held in waiting:
                events += held.events
                if held is due:
                    break
                held.lane.sent.add(held.offset)
                held.lane = None
        released.rejects += run.rejects
        released.ignored += run.ignored
        self._count, self._bytes = self._count - len(run.held) - len(run.rejects) - 1, self._bytes - run.size


def _merged(waiting: list[Held]) -> list[Held]:
    if len(waiting) == 1:
        return waiting
    highest: dict[_Lane, tuple[Any, ...]] = {}
    for held in waiting:
        if held.rank < (before := highest.get(held.lane, ())):
            held.rank = before  # so that it stays behind the one before it in its partition
        highest[held.lane] = held.rank
    return sorted(waiting, key=_RANK) if len(highest) > 1 else waiting


def _leads_too_far(lane: _Lane) -> bool:
    return bool(lane.runs and lane.sent) and max(lane.sent) - lane.first >= MAX_LEAD


def _note(sent: Collection[int]) -> str:
    if not sent:
        return ""
    offsets = np.fromiter(sent, np.int64)
    bits = np.zeros(offsets.max() - (lowest := offsets.min()) + 1, bool)
    bits[offsets - lowest] = True
    return f"{_NOTE}{lowest}:{base64.b64encode(zlib.compress(np.packbits(bits).tobytes())).decode()}"


def _sent_offsets(note: str) -> set[int]:
    if not note.startswith(_NOTE):
        return set()
    lowest, packed = note.removeprefix(_NOTE).split(":")
    bits = np.unpackbits(np.frombuffer(zlib.decompress(base64.b64decode(packed)), np.uint8))
    return set((np.flatnonzero(bits) + int(lowest)).tolist())
