"""A worker's place in its group: which partitions it owns, and the chunks of input that come from them."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from typing import Any, Self

from aiokafka import AIOKafkaConsumer, TopicPartition
from aiokafka.coordinator.assignors.range import RangePartitionAssignor
from aiokafka.errors import KafkaError

from turnstate.worker.kafka.internals import Stamp, abandon, leave_on_stop, watch_joins
from turnstate.worker.kafka.layout import Layout
from turnstate.worker.kafka.offsets import starting_offsets
from turnstate.worker.kafka.reconnecting import first_of
from turnstate.worker.stream.chunk import Chunk, Partition
from turnstate.worker.stream.metrics import Metrics
from turnstate.worker.stream.pace import Pace
from turnstate.worker.stream.restoring import restore_partitions
from turnstate.worker.stream.settings import Settings
from turnstate.worker.stream.table import Table
from turnstate.worker.stream.writer import Writer

log = logging.getLogger(__name__)
_WATCH_SECONDS = 0.5
_FETCH_MS = 8  # enough for a round trip to a nearby broker
_PATIENCE_SECONDS = 30  # longer than an open transaction can hold a restore up
_IN_TRANSIT_SECONDS = 1.0  # a record may bear a time a little before it shows in the log


class RestoreStuckError(TimeoutError):
    """The changelog's end stays out of reach, as it does behind a transaction that Kafka never ends."""


class Membership:
    def __init__(self, settings: Settings, layout: Layout, table: Table, writer: Writer, metrics: Metrics) -> None:
        self.settings, self._layout, self._table, self._writer, self.metrics = settings, layout, table, writer, metrics
        self.pace = Pace()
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
        self._misassigned = False
        watch_joins(self.consumer, self._joined)

    async def __aenter__(self) -> Self:
        try:
            async with asyncio.timeout(4 * self.settings.session_seconds):
                await self.consumer.start()
        except BaseException:
            await abandon(self.consumer)
            raise
        return self

    async def __aexit__(self, failure: object, *_: object) -> None:
        self.metrics.health.restored = False
        # After a failure we come back at once, to the same partitions. Only leaving has them assigned anew.
        if not failure or self._misassigned:
            leave_on_stop(self.consumer)
        await abandon(self.consumer)

    async def chunks(self, stopping: asyncio.Event) -> AsyncIterator[Chunk]:
        """Several a second, even if they are empty. Each new assignment is restored before its first."""
        while not stopping.is_set():
            if self.needs_restore:
                await self._writer.flush()
                await first_of(self._restore(), stopping.wait())
            elif chunk := await self._fetch(self.pace.most):
                yield chunk

    def _joined(self, stamp: Stamp) -> None:
        self._stamp, self.metrics.health.restored, self._restoring_since = stamp, False, time.monotonic()

    @property
    def needs_restore(self) -> bool:
        return self._restored is not self._stamp

    async def _restore(self) -> None:
        """Bring the table and the read positions up to what has been committed. No batch may be in flight."""
        stamp, connection, started = self._stamp, self.settings.connection, time.monotonic()
        sources = sorted(self.consumer.assignment())
        numbers = {source.partition for source in sources}
        if len(sources) != len(self._sources) * len(numbers) or max(numbers, default=0) >= self._layout.partitions:
            self._misassigned = True
            raise KafkaError("the group's leader saw other topics than this worker")
        partitions = await restore_partitions(
            connection, self.consumer, self._layout, self._table, numbers, self._restored_further
        )
        stored = {source: partitions[source.partition].progress.offsets.get(source.topic) for source in sources}
        # A restore may be repeated before anything commits, and must not count the same loss again.
        skipped = self.metrics.skipped_to
        stored = {source: at if at is None else max(at, skipped.get(source, 0)) for source, at in stored.items()}
        positions = await starting_offsets(connection, self.consumer, stored, self._count_lost)
        skipped.update((source, at) for source, at in positions.items() if stored[source] not in (None, at))
        if stamp is not self._stamp:
            return
        for source, position in positions.items():
            self.consumer.seek(source, position)
            partitions[source.partition].progress.offsets[source.topic] = position
        self._partitions, self._positions, self._writer.committed = partitions, positions, dict(positions)
        self._restored, self.metrics.health.restored = stamp, True
        log.info("Tracking partitions %s, restored in %.1f s.", sorted(numbers), time.monotonic() - started)

    def _restored_further(self) -> None:
        self.metrics.health.progress()
        self._restoring_since = time.monotonic()

    def _count_lost(self, offsets: int) -> None:
        self.metrics.lost_offsets += offsets

    async def _fetch(self, most: int) -> Chunk | None:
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
            asked, committed = time.time() - _IN_TRANSIT_SECONDS, self._writer.committed
            ends = await self.consumer.end_offsets(list(committed)) if committed else {}
            lag = dict.fromkeys((source.partition for source in ends), 0)
            for source, end in ends.items():
                lag[source.partition] += max(end - committed[source], 0)
            self.metrics.set_lag(lag)
            self._ends = asked, ends
