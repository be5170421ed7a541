"""Relays other programs' topics, such as Rasa's, to the input topic, as ordinary events that are keyed and in order.

One worker of the group does it. Events that wait are simply input that is not yet committed, and one transaction
holds the events, the rejects and the offsets.
"""

import asyncio
import time
from collections import defaultdict
from functools import lru_cache
from typing import Any

from aiokafka import AIOKafkaConsumer, TopicPartition
from aiokafka.coordinator.assignors.range import RangePartitionAssignor
from aiokafka.coordinator.protocol import ConsumerProtocolMemberAssignment

from turnstate.schemas.errors import TurnstateError
from turnstate.worker.kafka.admin import INPUT_SETTINGS, ask, describe, ensure_topics
from turnstate.worker.kafka.connection import Connection
from turnstate.worker.kafka.errors import HangingTransactionError, KafkaAwayError
from turnstate.worker.kafka.internals import Stamp, abandon, batches, watch_joins
from turnstate.worker.kafka.layout import Layout
from turnstate.worker.kafka.offsets import starting_offsets
from turnstate.worker.kafka.reconnecting import first_of, until_done
from turnstate.worker.kafka.records import Outgoing, home_partition
from turnstate.worker.kafka.registry import Registry
from turnstate.worker.kafka.topics import DEFAULT_PARTITIONS, Topics
from turnstate.worker.kafka.transactions import Committer, open_committer
from turnstate.worker.stream.metrics import Metrics
from turnstate.worker.stream.relay_order import Checkpoint, Released, Reorderer
from turnstate.worker.stream.relay_reading import Reader
from turnstate.worker.stream.settings import Input

_SESSION_SECONDS = 10
_ANSWER_SECONDS = 40
_FETCH_MS, _FETCH_RECORDS = 50, 5000
_LAG_SECONDS = 1
_home = lru_cache(maxsize=1 << 16)(home_partition)  # the hash is in pure Python


def relay_group(topics: Topics, is_rasa: bool) -> str:
    return f"{topics.group}-{'rasa' if is_rasa else 'relay'}"


def input_partitions(admin: Any, input: Input) -> list[TopicPartition]:
    facts = describe(admin, list(input.topics))
    if missing := [name for name in input.topics if name not in facts]:
        raise TurnstateError(f"There is no topic {missing[0]}, or we may not read it: check --input-topic.")
    return [TopicPartition(name, number) for name in input.topics for number in range(facts[name].partitions)]


async def relay(connection: Connection, layout: Layout, input: Input, metrics: Metrics) -> None:
    """Runs until it is cancelled."""
    health, fetch_schema = metrics.health, None
    if input.registry:
        registry = Registry(input.registry, lambda trouble: setattr(health, "outage", trouble))
        await registry.check()
        fetch_schema = registry.wait_for_schema
    reader = Reader(input, fetch_schema, layout.limits[layout.topics.rejected])

    def failed(error: Exception) -> None:
        metrics.reconnects += 1
        health.relay_failed()
        health.set_block("relay", str(error) if isinstance(error, HangingTransactionError) else None)

    async def connect() -> None:
        if input.is_rasa:  # which may start after us
            await ask(connection, ensure_topics, dict.fromkeys(input.topics, INPUT_SETTINGS), DEFAULT_PARTITIONS)
        await ask(connection, input_partitions, input)
        await _Relay(connection, layout, input, reader, metrics).run()

    await until_done("relay", connect, failed)


class _AllToOne(RangePartitionAssignor):
    name = "turnstate-all-to-one"

    @classmethod
    def assign(cls, cluster: Any, members: Any) -> Any:
        chosen = min(members)
        idle = {member: ConsumerProtocolMemberAssignment(cls.version, [], b"") for member in members}
        return idle | super().assign(cluster, {chosen: members[chosen]})


class _Relay:
    def __init__(self, connection: Connection, layout: Layout, input: Input, reader: Reader, metrics: Metrics) -> None:
        self._connection, self._layout, self._reader, self._metrics = connection, layout, reader, metrics
        self._group, self._wait = relay_group(layout.topics, input.is_rasa), input.wait_seconds
        self._stamp: Stamp | None = None
        self._committed: dict[TopicPartition, Checkpoint] = {}
        self._consumer = AIOKafkaConsumer(
            *input.topics,
            **connection.client_options(),
            group_id=self._group,
            partition_assignment_strategy=[_AllToOne],
            isolation_level="read_committed",
            enable_auto_commit=False,
            auto_offset_reset="earliest",
            session_timeout_ms=_SESSION_SECONDS * 1000,
            heartbeat_interval_ms=_SESSION_SECONDS * 100,
            fetch_max_wait_ms=_FETCH_MS,
            metadata_max_age_ms=10_000,  # so that it soon sees partitions that are added
        )
        watch_joins(self._consumer, self._joined)

    def _joined(self, stamp: Stamp) -> None:
        self._stamp = stamp

    async def run(self) -> None:
        try:
            async with asyncio.timeout(_ANSWER_SECONDS):
                await self._consumer.start()
            while True:
                if self._stamp and (sources := sorted(self._consumer.assignment())):
                    await self._own(self._stamp, sources)
                else:
                    await self._consumer.getmany(timeout_ms=200, max_records=1)  # standing by; `_own` seeks afresh
                    self._report_working()
        finally:
            await abandon(self._consumer)

    async def _own(self, stamp: Stamp, sources: list[TopicPartition]) -> None:
        """Relay for as long as the group's generation lasts."""
        group, written = self._group, (self._layout.topics.turns, self._layout.topics.rejected)
        # This fences the last owner, so the offsets below are final.
        async with open_committer(self._connection, group, group, written) as committer:
            async with asyncio.timeout(_ANSWER_SECONDS):
                self._committed = await self._starting_points(sources)
            if stamp is not self._stamp:
                return
            for source, start in self._committed.items():
                self._consumer.seek(source, start.offset)
            try:
                await first_of(self._relay(committer, stamp), self._watch(stamp))
            finally:
                self._metrics.input_lag = {}

    async def _starting_points(self, sources: list[TopicPartition]) -> dict[TopicPartition, Checkpoint]:
        def count_lost(offsets: int) -> None:
            self._metrics.lost_offsets += offsets

        stored = await ask(self._connection, _checkpoints, self._group)
        offsets = {source: stored[source].offset if source in stored else None for source in sources}
        starts = await starting_offsets(self._connection, self._consumer, offsets, count_lost)
        return {
            source: Checkpoint(at, stored[source].note if source in stored else "") for source, at in starts.items()
        }

    async def _relay(self, committer: Committer, stamp: Stamp) -> None:
        order = Reorderer(self._committed, self._wait)
        positions = {source: start.offset for source, start in self._committed.items()}
        while await self._fetch(stamp, order, positions):
            released, reached = order.release(), order.checkpoints()
            if moved := {source: now for source, now in reached.items() if now != self._committed[source]}:
                await self._commit(committer, released, moved, stamp)
            if moved or not order.is_holding:
                self._report_working()

    async def _fetch(
        self, stamp: Stamp, order: Reorderer[TopicPartition], positions: dict[TopicPartition, int]
    ) -> bool:
        """Add what has arrived, and move `positions` past it. False if the generation has ended."""
        consumer, fetched = self._consumer, {}
        if wanted := order.wanted():
            fetched = await consumer.getmany(*wanted, timeout_ms=_FETCH_MS, max_records=_FETCH_RECORDS)
        else:
            await asyncio.sleep(_FETCH_MS / 1000)
        for source, before in positions.items():
            if stamp is not self._stamp:
                return False
            positions[source] = await consumer.position(source)
            if positions[source] < before or (source in fetched and fetched[source][0].offset < before):
                raise KafkaAwayError(f"Topic {source.topic} has gone back, as one does that is made anew.")
        for source, records in fetched.items():
            if records := order.unsent(source, records):
                order.add(source, await self._reader.read(records), time.monotonic())
        # Asked of the broker, since silence could also be an outage, during which nothing may be let go.
        asked = time.monotonic()
        async with asyncio.timeout(_ANSWER_SECONDS):
            ends = await consumer.end_offsets(list(positions)) if order.is_holding and len(positions) > 1 else {}
        order.advance(positions, ends, asked)
        return stamp is self._stamp

    async def _commit(
        self, committer: Committer, released: Released, moved: dict[TopicPartition, Checkpoint], stamp: Stamp
    ) -> None:
        layout, sends = self._layout, {}
        for topic, records in ((layout.topics.turns, released.events), (layout.topics.rejected, released.rejects)):
            count = layout.facts[topic].partitions
            home = _home if topic == layout.topics.turns else _place_of_reject
            out: dict[int, list[Outgoing]] = defaultdict(list)
            for record in records:
                out[home(record.key or b"", count)].append(record)
            for number, own in out.items():
                sends[TopicPartition(topic, number)] = batches(own, compress=False, limit=layout.limits[topic])
        offsets = {source: point.offset for source, point in moved.items()}
        await committer.commit(sends, offsets, stamp, {source: point.note for source, point in moved.items()})
        self._committed |= moved
        self._metrics.events.update(ignored=released.ignored, rejected=len(released.rejects))

    async def _watch(self, stamp: Stamp) -> None:
        """Measure the lag, and end with the generation, also while the relay waits for a schema."""
        while stamp is self._stamp:
            lag: dict[str, int] = defaultdict(int)
            for source, end in (await self._consumer.end_offsets(list(self._committed))).items():
                lag[source.topic] += max(end - self._committed[source].offset, 0)
            self._metrics.input_lag = lag
            await asyncio.sleep(_LAG_SECONDS)

    def _report_working(self) -> None:
        self._metrics.health.relay_works()
        self._metrics.health.set_block("relay", None)


def _place_of_reject(key: bytes, partitions: int) -> int:
    return home_partition(key[:1000], partitions)


def _checkpoints(admin: Any, group: str) -> dict[TopicPartition, Checkpoint]:
    found = admin.list_group_offsets(group)[group]
    return {
        TopicPartition(*place): Checkpoint(at.offset, at.metadata or "")
        for place, at in found.items()
        if at.offset >= 0
    }
