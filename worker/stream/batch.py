"""Turns a chunk of input into everything that one transaction must write. It runs off the event loop."""

import time
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import repeat
from typing import Any

import msgspec
from aiokafka import TopicPartition

from turnstate.worker.core.core import Core, Tracked
from turnstate.worker.kafka.internals import Stamp, batches
from turnstate.worker.kafka.layout import Layout
from turnstate.worker.kafka.records import Outgoing, home_partition, rejection
from turnstate.worker.stream.chunk import Chunk, Entries
from turnstate.worker.stream.expiry import sweep
from turnstate.worker.stream.inbox import Inbox, receive
from turnstate.worker.stream.table import PROGRESS_KEY
from turnstate.worker.stream.tracking import Results, Tracking

_Outbox = dict[tuple[str, int], list[Outgoing]]


@dataclass
class Batch:
    stamp: Stamp
    results: list[Results]
    takes_input: bool
    sends: dict[TopicPartition, list[Any]] = field(default_factory=dict)
    offsets: dict[TopicPartition, int] = field(default_factory=dict)
    writes: dict[int, Entries] = field(default_factory=lambda: defaultdict(dict))
    outcomes: Counter[str] = field(default_factory=Counter)


class Batcher:
    def __init__(self, core: Core, layout: Layout, heartbeat_seconds: Callable[[], float], *, compress: bool) -> None:
        self._core, self._layout, self._topics, self._tracking = core, layout, layout.topics, Tracking(core, layout)
        self._heartbeat_seconds, self._compress = heartbeat_seconds, compress

    def prepare(self, chunk: Chunk) -> Batch:
        inbox = receive(chunk, self._layout.partitions)
        results = self._tracking.track(inbox.arrivals, inbox.stored) if inbox.arrivals else []
        batch = Batch(chunk.stamp, results + self._expire(chunk, inbox), bool(chunk.positions))
        outbox = self._address(inbox, batch)
        self._store(chunk, inbox, batch, outbox)
        for (topic, number), records in outbox.items():
            compress, limit = self._compress and topic == self._topics.changelog, self._layout.limits[topic]
            batch.sends[TopicPartition(topic, number)] = batches(records, compress=compress, limit=limit)
        return batch

    def _expire(self, chunk: Chunk, inbox: Inbox) -> list[Results]:
        """A slice of one partition, so that no batch takes long."""
        for number, partition in chunk.partitions.items():
            if (due := sweep(self._core, self._topics, partition, inbox.homes)) is not None:
                ids = list(due)
                inbox.homes |= {id: (id.encode(), number) for id in ids}
                summaries = [summary for id in ids if (summary := self._core.expire(id, due))]
                return [self._tracking.encoded(Tracked(summaries=summaries), ids, due)]
        return []

    def _address(self, inbox: Inbox, batch: Batch) -> _Outbox:
        """Give each output, forwarded event and rejected record its partition."""
        topics, facts = self._topics, self._layout.facts
        outbox: _Outbox = defaultdict(list)
        for results in batch.results:
            for topic, outputs in self._tracking.outputs(results.tracked):
                if not outputs:
                    continue
                count = facts[topic].partitions
                aligned = count == self._layout.partitions
                headers = results.update_headers() if topic == topics.updates else repeat(None)
                for output, value, own in zip(outputs, results.outputs[topic], headers, strict=False):
                    key, home = inbox.homes[output.conversation_id]
                    outbox[topic, home if aligned else home_partition(key, count)].append(Outgoing(key, value, own))
        for home, forwarded in inbox.forwarded:
            outbox[topics.forwarded, home].append(forwarded)
        untracked = [each for results in batch.results for each in results.rejected]
        for record, reason in inbox.rejected + untracked:
            place = topics.rejected, record.partition % facts[topics.rejected].partitions
            outbox[place].append(rejection(record, reason, self._layout.limits[topics.rejected]))
        duplicates = sum(results.tracked.duplicates for results in batch.results)
        batch.outcomes.update(
            applied=len(inbox.arrivals) - duplicates - len(untracked),
            duplicate=duplicates,
            rejected=len(inbox.rejected) + len(untracked),
            forwarded=len(inbox.forwarded),
        )
        return outbox

    def _store(self, chunk: Chunk, inbox: Inbox, batch: Batch, outbox: _Outbox) -> None:
        """Add the changes of state, for the changelog and then the table, and the input offsets."""
        for results in batch.results:
            for id, (state, deadline) in results.states.items():
                key, number = inbox.homes[id]
                batch.writes[number][key] = state
                if deadline is not None and deadline < chunk.partitions[number].earliest_deadline:
                    chunk.partitions[number].earliest_deadline = deadline
        for id, state in inbox.stored.items():  # a sweep has passed over a conversation whose only record was rejected
            if state is not None and (home := inbox.homes[id])[0] not in batch.writes.get(home[1], ()):
                chunk.partitions[home[1]].earliest_deadline = 0.0
        for source, position in chunk.positions.items():
            chunk.partitions[source.partition].progress.offsets[source.topic] = position
        # Kafka compacts a segment only once a later record has closed it, so a quiet changelog would keep erased state.
        now, heartbeat = time.monotonic(), self._heartbeat_seconds()
        quiet = {number for number, partition in chunk.partitions.items() if now - partition.logged_at > heartbeat}
        # Every partition that a transaction touches gets a changelog record, so that its next owner waits for the
        # outcome, and an offset, so that the broker checks the stamp.
        for number in {source.partition for source in chunk.positions} | batch.writes.keys() | quiet:
            partition, entries = chunk.partitions[number], batch.writes[number]
            partition.logged_at, entries[PROGRESS_KEY] = now, msgspec.msgpack.encode(partition.progress)
            outbox[self._topics.changelog, number] = [Outgoing(key, value) for key, value in entries.items()]
            for topic in (self._topics.turns, self._topics.forwarded):
                batch.offsets[TopicPartition(topic, number)] = partition.progress.offsets[topic]
        for number, partition in chunk.partitions.items():
            partition.in_flight = batch.writes.get(number, {})
