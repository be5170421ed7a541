"""Puts a conversation's Rasa events back in order after null keys have spread them over partitions."""

import math
from collections import defaultdict, deque
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any

import msgspec

from turnstate.schemas.errors import BadEventError
from turnstate.schemas.events import decode_event
from turnstate.schemas.formats.rasa import rasa_event
from turnstate.schemas.formats.records import parsed_object
from turnstate.worker.kafka.records import Outgoing, rejection

MAX_HELD = 200_000  # records; past this, or past the bytes, the oldest go without waiting
MAX_HELD_BYTES = 64 << 20


@dataclass(slots=True)
class _Held:
    offset: int
    fetched: float  # by our clock
    appended: float  # by the clock of Kafka's records
    size: int = 0
    sender: str | None = None  # until the event has gone
    moment: float = 0.0  # by Rasa's clock
    waits: bool = False
    event: Outgoing | None = None
    reject: Outgoing | None = None


@dataclass
class Released:
    events: list[Outgoing] = field(default_factory=list)
    rejects: list[Outgoing] = field(default_factory=list)
    ignored: int = 0


class Reorderer:
    """Within a partition, Kafka's order stands. Between partitions, Rasa's timestamps decide."""

    def __init__(self, partitions: Collection[int], wait_seconds: float) -> None:
        self._wait = wait_seconds if len(partitions) > 1 else 0.0
        self._queues: dict[int, deque[_Held]] = {partition: deque() for partition in partitions}
        self._senders: dict[str, dict[int, deque[_Held]]] = defaultdict(lambda: defaultdict(deque))
        self._read_up_to = dict.fromkeys(partitions, -math.inf)  # the latest `appended`
        self._drained_at = dict.fromkeys(partitions, -math.inf)
        self._count = self._bytes = 0

    def add(self, record: Any, now: float) -> None:
        held = _Held(record.offset, now, record.timestamp / 1000)
        try:
            self._convert(record, held)
        except BadEventError as error:
            held.reject, held.size = rejection(record, str(error)), len(record.value or b"")
        self._queues[record.partition].append(held)
        self._read_up_to[record.partition] = max(self._read_up_to[record.partition], held.appended)
        self._count, self._bytes = self._count + 1, self._bytes + held.size

    def drained(self, partition: int, now: float) -> None:
        """All that the partition held at `now` has been added."""
        self._drained_at[partition] = now

    def ahead(self) -> set[int]:
        """Partitions to stop reading while the others catch up, so that a backlog never piles up here."""
        if self._count < MAX_HELD // 2 and self._bytes < MAX_HELD_BYTES // 2:
            return set()
        heads = [queue[0] for queue in self._queues.values() if queue]
        needed = min(head.appended for head in heads) + self._wait
        return {partition for partition, appended in self._read_up_to.items() if appended > needed}

    def first_held(self, partition: int) -> int | None:
        return queue[0].offset if (queue := self._queues[partition]) else None

    def release(self, now: float) -> Released:
        released = Released()
        while heads := [
            (queue[0].appended, p) for p, queue in self._queues.items() if queue and self._due(queue[0], now)
        ]:
            held = self._queues[min(heads)[1]].popleft()
            self._count, self._bytes = self._count - 1, self._bytes - held.size
            while held.sender is not None:
                released.events.append(self._earliest(held.sender))
            if held.reject:
                released.rejects.append(held.reject)
            released.ignored += not held.event and not held.reject
        return released

    def _due(self, held: _Held, now: float) -> bool:
        if held.sender is None or not held.waits or self._count > MAX_HELD or self._bytes > MAX_HELD_BYTES:
            return True
        return now >= held.fetched + self._wait and all(
            self._drained_at[partition] >= held.fetched + self._wait or appended > held.appended + self._wait
            for partition, appended in self._read_up_to.items()
        )

    def _earliest(self, sender: str) -> Outgoing:
        lanes = self._senders[sender]
        partition = min(lanes, key=lambda p: (lanes[p][0].moment, lanes[p][0].appended, p))
        held = lanes[partition].popleft()
        held.sender = None
        if not lanes[partition]:
            del lanes[partition]
        if not lanes:
            del self._senders[sender]
        assert held.event
        return held.event

    def _convert(self, record: Any, held: _Held) -> None:
        if (parsed := parsed_object(record.value or b"")) is None:
            raise BadEventError("The record is not a JSON object in UTF-8, or is nested too deeply.")
        if not (event := rasa_event(parsed)):
            return
        # An event that left ahead of its offset is sent again after a crash, and the tracker must know it.
        event.event_id = event.event_id or event.message_id or f"{record.partition}:{record.offset}"
        try:
            key, value = event.conversation_id.encode(), msgspec.json.encode(event)
        except UnicodeError:
            raise BadEventError("The record holds half of a surrogate pair, which is not text.") from None
        decode_event(value)
        held.sender, held.event, held.size = event.conversation_id, Outgoing(key, value), len(value)
        held.moment = event.timestamp.timestamp() if event.timestamp else held.appended
        held.waits = self._wait > 0 and record.key != key  # keyed by sender, they are in order already
        self._senders[held.sender][record.partition].append(held)
