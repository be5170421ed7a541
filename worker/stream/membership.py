"""A worker's place in its group: which partitions it owns, their restoring, and fetching from them."""

import asyncio
import logging
import time
from contextlib import aclosing
from typing import Any

from aiokafka import AIOKafkaConsumer, TopicPartition
from aiokafka.coordinator.assignors.range import RangePartitionAssignor
from aiokafka.errors import KafkaError

from turnstate.worker.core.conversation import STATE_FORMAT
from turnstate.worker.kafka.admin import partitions_changed
from turnstate.worker.kafka.internals import Stamp, watch_joins
from turnstate.worker.kafka.offsets import starting_offsets
from turnstate.worker.kafka.reading import log_ends, read_between
from turnstate.worker.stream.batch import Chunk, Partition
from turnstate.worker.stream.metrics import Metrics
from turnstate.worker.stream.settings import Settings
from turnstate.worker.stream.table import Progress, Table

log = logging.getLogger(__name__)
_WATCH_SECONDS = 0.5
_FETCH_MS = 8  # enough for a round trip to a nearby broker
_PATIENCE_SECONDS = 30  # longer than an open transaction can hold a restore up
_IN_TRANSIT_SECONDS = 1.0  # a record may bear a time a little before it shows in the log


class RestoreStuckError(TimeoutError):
    """The changelog's end stays out of reach, as it does behind a transaction that Kafka never ends."""


class Membership:
    def __init__(self, settings: Settings, partitions: int, table: Table, metrics: Metrics) -> None:
        self.settings, self._count, self.table, self.metrics = settings, partitions, table, metrics
        self._sources = (settings.topics.turns, settings.topics.forwarded)
        self.consumer = AIOKafkaConsumer(
            *self._sources,
            **settings.connection.client_options(),
            group_id=settings.topics.group,
            group_instance_id=table.worker_id,
            partition_assignment_strategy=[RangePartitionAssignor],  # gives partition n of both topics to one worker
            isolation_level="read_committed",
            enable_auto_commit=False,
            auto_offset_reset="none",
            session_timeout_ms=int(settings.session_seconds * 1000),
            heartbeat_interval_ms=int(settings.session_seconds * 100),
            max_poll_interval_ms=3_600_000,  # a long restore is no reason to leave
            fetch_max_wait_ms=50,
            fetch_max_bytes=8 << 20,
            max_partition_fetch_bytes=512 << 10,
            request_timeout_ms=int(settings.session_seconds * 1000) + 5000,
        )
        self._stamp: Stamp | None = None  # of the latest generation
        self._restored: Stamp | None = None  # of the generation that `_partitions` belongs to
        self._partitions: dict[int, Partition] = {}
        self._positions: dict[TopicPartition, int] = {}
        self._ends: tuple[float, dict[TopicPartition, int]] = (0.0, {})
        self._restoring_since = time.monotonic()  # or since the restore last got further
        self._fetched_at = 0.0
        self.committed: dict[TopicPartition, int] = {}
        watch_joins(self.consumer, self._joined)

    def _joined(self, stamp: Stamp) -> None:
        self._stamp, self.metrics.ready, self._restoring_since = stamp, False, time.monotonic()

    @property
    def needs_restore(self) -> bool:
        return self._restored is not self._stamp

    async def restore(self) -> None:
        """Bring the table and the read positions up to what has been committed. No batch may be in flight."""
        stamp, topics, started = self._stamp, self.settings.topics, time.monotonic()
        sources = sorted(self.consumer.assignment())
        numbers = {source.partition for source in sources}
        if numbers and max(numbers) >= self._count:
            raise partitions_changed(topics, max(numbers) + 1, topics.changelog, self._count)
        if len(sources) != len(self._sources) * len(numbers):
            raise KafkaError("the group's leader saw only some of the topics")
        self.table.keep_only(numbers)
        await self._catch_up([TopicPartition(topics.changelog, number) for number in numbers])

        partitions = {}
        for number, shard in self.table.shards.items():
            progress = shard.progress() or Progress(STATE_FORMAT, self._count)
            if progress.partitions != self._count:
                raise partitions_changed(topics, self._count, "the stored state", progress.partitions)
            partitions[number] = Partition(shard, progress)
        stored = {source: partitions[source.partition].progress.offsets.get(source.topic) for source in sources}
        positions = await starting_offsets(self.settings.connection, self.consumer, stored, self._count_lost)
        if stamp is not self._stamp:
            return
        for source, position in positions.items():
            self.consumer.seek(source, position)
            partitions[source.partition].progress.offsets[source.topic] = position
        self._partitions, self._positions, self.committed = partitions, positions, dict(positions)
        self._restored, self.metrics.ready = stamp, True
        log.info("Tracking partitions %s, restored in %.1f s.", sorted(numbers), time.monotonic() - started)

    async def _catch_up(self, changelogs: list[TopicPartition]) -> None:
        if not changelogs:
            return
        # The end includes open transactions: the last owner's may yet commit.
        ends, starts = await log_ends(self.settings.connection, changelogs), {}
        for changelog in changelogs:
            offset = self.table.shards[changelog.partition].changelog_offset()
            if offset is None or offset > ends[changelog]:
                self.table.clear(changelog.partition)
                offset = 0
            starts[changelog] = offset
        written = set()
        try:
            async with aclosing(read_between(self.settings.connection, starts, ends)) as runs:
                async for changelog, records, position in runs:
                    shard = self.table.shards[changelog.partition]
                    shard.write({record.key: record.value for record in records}.items(), position, logged=False)
                    written.add(shard)
                    self.metrics.progress()
                    self._restoring_since = time.monotonic()
                    await asyncio.sleep(0)  # heartbeats
        finally:
            for shard in written:
                await asyncio.to_thread(shard.flush)

    def _count_lost(self, offsets: int) -> None:
        self.metrics.lost_offsets += offsets

    async def fetch(self, most: int) -> Chunk | None:
        """What has arrived, or None if the assignment has changed."""
        sweeping = any(partition.sweep_from is not None for partition in self._partitions.values())
        seen_at, ends = self._ends
        records = await self._arrived(most, 2 if sweeping else 100)
        self._fetched_at = time.monotonic()
        if self.needs_restore or self._restored is None:
            return None
        stamp, moved = self._restored, {}
        for source, before in self._positions.items():
            if (position := await self.consumer.position(source)) > before:
                moved[source] = position
        if self.needs_restore:
            return None
        self._positions |= moved
        caught_up = {source: seen_at for source, at in self._positions.items() if at >= ends.get(source, at + 1)}
        return Chunk(stamp, self._partitions, records, moved, caught_up)

    async def _arrived(self, most: int, wait_ms: int) -> dict[TopicPartition, list[Any]]:
        records = await self.consumer.getmany(max_records=most)
        if not records:
            return await self.consumer.getmany(timeout_ms=wait_ms, max_records=most)
        # The consumer fetched these when the last batch began. What came since would wait a whole batch more.
        room = most - sum(map(len, records.values()))
        if room and time.monotonic() - self._fetched_at > _FETCH_MS / 1000:
            for source, newer in (await self.consumer.getmany(timeout_ms=_FETCH_MS, max_records=room)).items():
                records.setdefault(source, []).extend(newer)
        return records

    async def watch_lag(self) -> None:
        """Ask the broker where the input ends. It runs beside the agent, so it sees lag even if that is stuck."""
        while True:
            await asyncio.sleep(_WATCH_SECONDS)
            if self.needs_restore or self._stamp is None:
                if time.monotonic() - self._restoring_since > _PATIENCE_SECONDS:
                    raise RestoreStuckError
                continue
            asked, committed = time.time() - _IN_TRANSIT_SECONDS, self.committed
            ends = await self.consumer.end_offsets(list(committed)) if committed else {}
            lag = dict.fromkeys((source.partition for source in ends), 0)
            for source, end in ends.items():
                lag[source.partition] += max(end - committed[source], 0)
            self.metrics.set_lag(lag)
            self._ends = asked, ends
