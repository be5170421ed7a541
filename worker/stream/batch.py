"""Turns a chunk of input records into everything that one transaction must write. It runs off the event loop."""

import math
import time
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Any

import msgspec
from aiokafka import TopicPartition

from turnstate.schemas.errors import BadEventError
from turnstate.schemas.events import Event, decode_event
from turnstate.worker.core.conversation import Conversation, decode_conversation, encode_conversation
from turnstate.worker.core.core import Core, Tracked
from turnstate.worker.kafka.internals import Stamp, batches
from turnstate.worker.kafka.records import Outgoing, home_partition, rejection
from turnstate.worker.kafka.topics import Topics
from turnstate.worker.stream.table import PROGRESS_KEY, Progress, Shard

_CLOCK_SKEW_SECONDS = 60  # a record from further in the future says nothing about the time
_SWEPT_PER_BATCH = 1000
_encode = msgspec.json.Encoder().encode
Entries = dict[bytes, bytes | None]


@dataclass
class Partition:
    """A partition while this worker owns it. It runs one batch ahead of the table."""

    shard: Shard
    progress: Progress
    in_flight: Entries = field(default_factory=dict)  # the last batch's writes, which may not have committed yet
    earliest_deadline: float = 0.0  # no conversation is due before this
    sweep_from: bytes | None = None
    swept_at: float = -math.inf


@dataclass
class Chunk:
    stamp: Stamp
    partitions: dict[int, Partition]
    records: dict[TopicPartition, list[Any]]
    positions: dict[TopicPartition, int]  # of those that moved, which they also do over gaps
    caught_up: dict[TopicPartition, float]  # when each was known to hold nothing newer


@dataclass
class Batch:
    stamp: Stamp
    sends: dict[TopicPartition, list[Any]] = field(default_factory=dict)
    offsets: dict[TopicPartition, int] = field(default_factory=dict)
    writes: dict[int, Entries] = field(default_factory=lambda: defaultdict(dict))
    tracked: Tracked = field(default_factory=Tracked)
    outcomes: Counter[str] = field(default_factory=Counter)
    update_arrivals: list[float] = field(default_factory=list)


@dataclass
class _Inbox:
    """The events that are at home, with what is stored for their conversations."""

    events: list[Event] = field(default_factory=list)
    records: list[Any] = field(default_factory=list)
    arrivals: list[float] = field(default_factory=list)
    conversations: dict[str, Conversation] = field(default_factory=dict)
    homes: dict[str, tuple[bytes, int]] = field(default_factory=dict)  # key and partition, by conversation id


class Batcher:
    def __init__(self, core: Core, topics: Topics, partition_counts: dict[str, int]) -> None:
        self.core, self.topics, self._counts = core, topics, partition_counts
        self._partitions = partition_counts[topics.turns]

    def prepare(self, chunk: Chunk) -> Batch:
        batch, inbox, topics = Batch(chunk.stamp), _Inbox(), self.topics
        out: dict[tuple[str, int], list[Outgoing]] = defaultdict(list)
        for source, records in chunk.records.items():
            self._receive(source, records, chunk.partitions[source.partition], inbox, out, batch)

        batch.tracked = tracked = self.core.track(inbox.events, inbox.conversations, inbox.arrivals)
        for index, reason in tracked.rejected:
            self._reject(inbox.records[index], reason, out, batch)
        batch.outcomes["duplicate"] = tracked.duplicates
        batch.outcomes["applied"] = len(inbox.events) - tracked.duplicates - len(tracked.rejected)
        batch.update_arrivals = [inbox.records[index].timestamp / 1000 for index in tracked.update_events]

        for source, moment in chunk.caught_up.items():
            clocks = chunk.partitions[source.partition].progress.clocks
            clocks[source.topic] = max(clocks.get(source.topic, 0.0), moment)
        for number, partition in chunk.partitions.items():
            if self._sweep(number, partition, inbox, tracked):
                break

        for topic, outputs in (
            (topics.updates, tracked.updates),
            (topics.summaries, tracked.summaries),
            (topics.replies, tracked.replies),
        ):
            count = self._counts.get(topic)
            for output in outputs:
                key, home = inbox.homes[output.conversation_id]
                place = home if count == self._partitions else home_partition(key, self._counts[topic])
                out[topic, place].append(Outgoing(key, _encode(output)))
        self._store(chunk, inbox, batch)
        batch.sends = {TopicPartition(*place): batches(records, compress=False) for place, records in out.items()}
        for number, entries in batch.writes.items():
            changes = (Outgoing(key, value) for key, value in entries.items())
            batch.sends[TopicPartition(topics.changelog, number)] = batches(changes, compress=True)
        return batch

    def _receive(
        self, source: TopicPartition, records: list[Any], partition: Partition, inbox: _Inbox, out: Any, batch: Batch
    ) -> None:
        clock, latest = partition.progress.clocks.get(source.topic, 0.0), time.time() + _CLOCK_SKEW_SECONDS
        received = []
        for record in records:
            if clock < (moment := record.timestamp / 1000) < latest:
                clock = moment
            try:
                received.append((decode_event(record.value or b""), record, clock or latest - _CLOCK_SKEW_SECONDS))
            except BadEventError as error:
                self._reject(record, str(error), out, batch)
        partition.progress.clocks[source.topic] = clock

        homes, number = inbox.homes, source.partition
        ids = list({event.conversation_id for event, _, _ in received} - homes.keys())
        keys = [id.encode() for id in ids]
        elsewhere = {}
        for id, key, stored in zip(ids, keys, self._read(partition, keys), strict=True):
            if stored is not None:  # then it is at home, which saves hashing the key
                inbox.conversations[id], homes[id] = decode_conversation(stored), (key, number)
            elif (home := home_partition(key, self._partitions)) == number:
                homes[id] = key, number
            else:
                elsewhere[id] = key, home
        for event, record, arrival in received:
            key, home = homes.get(event.conversation_id) or elsewhere[event.conversation_id]
            if home == number:
                inbox.events.append(event)
                inbox.records.append(record)
                inbox.arrivals.append(arrival)
            else:
                out[self.topics.forwarded, home].append(Outgoing(key, record.value))
                batch.outcomes["forwarded"] += 1

    @staticmethod
    def _read(partition: Partition, keys: list[bytes]) -> list[bytes | None]:
        return [
            partition.in_flight.get(key, stored) for key, stored in zip(keys, partition.shard.get(keys), strict=True)
        ]

    def _reject(self, record: Any, reason: str, out: Any, batch: Batch) -> None:
        place = record.partition % self._counts[self.topics.rejected]
        out[self.topics.rejected, place].append(rejection(record, reason))
        batch.outcomes["rejected"] += 1

    def _sweep(self, number: int, partition: Partition, inbox: _Inbox, tracked: Tracked) -> bool:
        """Expire a slice of the conversations, if any may be due. Results never depend on when this runs."""
        clocks = partition.progress.clocks
        clock = min(clocks.get(self.topics.turns, 0.0), clocks.get(self.topics.forwarded, 0.0))
        if partition.sweep_from is None:
            pause = min(self.core.rules.idle_seconds / 20, 300)
            if clock <= partition.earliest_deadline or clock < partition.swept_at + pause:
                return False
            partition.sweep_from, partition.swept_at, partition.earliest_deadline = b"", clock, math.inf
        entries = partition.shard.scan(partition.sweep_from, _SWEPT_PER_BATCH)
        partition.sweep_from = entries[-1][0] + b"\0" if len(entries) == _SWEPT_PER_BATCH else None
        # What is in flight may be missing from the table, or be newer.
        for key, stored in (dict(entries) | partition.in_flight).items():
            if stored is None or key == PROGRESS_KEY or (id := key.decode()) in inbox.homes:
                continue
            conversation = decode_conversation(stored)
            deadline = self.core.deadline(conversation) or 0.0
            if deadline < clock:
                inbox.conversations[id], inbox.homes[id] = conversation, (key, number)
                tracked.summaries += filter(None, [self.core.expire(id, inbox.conversations)])
            else:
                partition.earliest_deadline = min(partition.earliest_deadline, deadline)
        return True

    def _store(self, chunk: Chunk, inbox: _Inbox, batch: Batch) -> None:
        for id, (key, number) in inbox.homes.items():
            conversation = inbox.conversations.get(id)
            batch.writes[number][key] = None if conversation is None else encode_conversation(conversation)
            if conversation is not None:
                partition = chunk.partitions[number]
                partition.earliest_deadline = min(partition.earliest_deadline, self.core.deadline(conversation) or 0.0)
        for source, position in chunk.positions.items():
            chunk.partitions[source.partition].progress.offsets[source.topic] = position
        # Every partition that a transaction touches gets a changelog record, so that its next owner waits for the
        # outcome, and an offset, so that the broker checks the stamp.
        for number in {source.partition for source in chunk.positions} | batch.writes.keys():
            progress = chunk.partitions[number].progress
            batch.writes[number][PROGRESS_KEY] = msgspec.msgpack.encode(progress)
            batch.offsets |= {TopicPartition(topic, number): offset for topic, offset in progress.offsets.items()}
        for number, partition in chunk.partitions.items():
            partition.in_flight = batch.writes.get(number, {})
