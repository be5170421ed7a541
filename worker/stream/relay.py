"""Relays Rasa's topic to the input topic, as ordinary events that are keyed and in order.

One worker of the group does it. Events that wait are simply input that is not yet committed, and one transaction
holds the events, the rejects and the offsets.
"""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable
from typing import Any

from aiokafka import AIOKafkaConsumer, TopicPartition
from aiokafka.coordinator.assignors.range import RangePartitionAssignor
from aiokafka.coordinator.protocol import ConsumerProtocolMemberAssignment

from turnstate.schemas.errors import TurnstateError
from turnstate.worker.kafka.admin import ensure_input
from turnstate.worker.kafka.connection import Connection
from turnstate.worker.kafka.internals import Stamp, abandon, batches, watch_joins
from turnstate.worker.kafka.offsets import starting_offsets
from turnstate.worker.kafka.reconnecting import until_done
from turnstate.worker.kafka.records import Outgoing, home_partition
from turnstate.worker.kafka.topics import Topics
from turnstate.worker.kafka.transactions import Committer, open_committer
from turnstate.worker.stream.relay_order import Released, Reorderer

Count = Callable[[str, int], None]
_SESSION_SECONDS = 10


def relay_group(topics: Topics) -> str:
    return f"{topics.group}-rasa"


class _AllToOne(RangePartitionAssignor):
    name = "turnstate-all-to-one"

    @classmethod
    def assign(cls, cluster: Any, members: Any) -> Any:
        chosen = min(members)
        idle = {member: ConsumerProtocolMemberAssignment(cls.version, [], b"") for member in members}
        return idle | super().assign(cluster, {chosen: members[chosen]})


async def relay_rasa(
    connection: Connection, topics: Topics, rasa_topic: str, wait_seconds: float, count: Count
) -> None:
    """Runs until it is cancelled."""
    if rasa_topic in (topics.turns, topics.rejected):
        raise TurnstateError(f"Topic {rasa_topic} cannot be both Rasa's and one that the worker writes.")
    await asyncio.to_thread(ensure_input, connection, rasa_topic)
    await until_done("Rasa relay", lambda: _Relay(connection, topics, rasa_topic, wait_seconds, count).run())


class _Relay:
    def __init__(self, connection: Connection, topics: Topics, rasa_topic: str, wait: float, count: Count) -> None:
        self._connection, self._topics, self._wait, self._count = connection, topics, wait, count
        self._stamp: Stamp | None = None
        self._consumer = AIOKafkaConsumer(
            rasa_topic,
            **connection.client_options(),
            group_id=relay_group(topics),
            partition_assignment_strategy=[_AllToOne],
            isolation_level="read_committed",
            enable_auto_commit=False,
            auto_offset_reset="earliest",
            session_timeout_ms=_SESSION_SECONDS * 1000,
            heartbeat_interval_ms=_SESSION_SECONDS * 100,
            fetch_max_wait_ms=50,
            metadata_max_age_ms=10_000,  # so that it soon sees partitions that are added
        )
        watch_joins(self._consumer, self._joined)

    def _joined(self, stamp: Stamp) -> None:
        self._stamp = stamp

    async def run(self) -> None:
        try:
            async with asyncio.timeout(4 * _SESSION_SECONDS):
                await self._consumer.start()
            while True:
                if self._stamp and (sources := sorted(self._consumer.assignment())):
                    await self._own(self._stamp, sources)
                else:
                    await self._consumer.getmany(timeout_ms=200, max_records=1)  # standing by; `_own` seeks afresh
        finally:
            await abandon(self._consumer)

    async def _own(self, stamp: Stamp, sources: list[TopicPartition]) -> None:
        """Relay for as long as the group's generation lasts."""
        consumer, group = self._consumer, relay_group(self._topics)
        # This fences the last owner, so the offsets below are final.
        async with open_committer(
            self._connection, group, group, (self._topics.turns, self._topics.rejected)
        ) as committer:
            async with asyncio.timeout(4 * _SESSION_SECONDS):
                stored = {source: await consumer.committed(source) for source in sources}
                committed = await starting_offsets(self._connection, consumer, stored)
            if stamp is not self._stamp:
                return
            for source, offset in committed.items():
                consumer.seek(source, offset)
            order = Reorderer([source.partition for source in sources], self._wait)
            while positions := await self._fetch(stamp, sources, order):
                released = order.release(time.monotonic())
                held = {source: order.first_held(source.partition) for source in sources}
                offsets = {source: positions[source] if first is None else first for source, first in held.items()}
                if offsets != committed:
                    await self._commit(committer, released, offsets, stamp)
                    committed = offsets
                ahead = order.ahead()
                for source in sources if stamp is self._stamp else ():
                    (consumer.pause if source.partition in ahead else consumer.resume)(source)

    async def _fetch(self, stamp: Stamp, sources: list[TopicPartition], order: Reorderer) -> dict[TopicPartition, int]:
        """Add what has arrived, and return the positions after it; none if the generation has ended."""
        consumer, asked = self._consumer, time.monotonic()
        # Asked of the broker, since silence could also be an outage, during which nothing may be let go.
        async with asyncio.timeout(4 * _SESSION_SECONDS):
            waiting = any(order.first_held(source.partition) is not None for source in sources)
            ends = await consumer.end_offsets(sources) if waiting else {}
        fetched = await consumer.getmany(timeout_ms=50, max_records=5000)
        if stamp is not self._stamp:
            return {}
        positions = {source: await consumer.position(source) for source in sources}
        now = time.monotonic()
        for source in sources:
            for record in fetched.get(source, ()):
                order.add(record, now)
            if source in ends and positions[source] >= ends[source]:
                order.drained(source.partition, asked)
        return positions if stamp is self._stamp else {}

    async def _commit(
        self, committer: Committer, released: Released, offsets: dict[TopicPartition, int], stamp: Stamp
    ) -> None:
        out: dict[TopicPartition, list[Outgoing]] = defaultdict(list)
        for topic, records in ((self._topics.turns, released.events), (self._topics.rejected, released.rejects)):
            partitions = await committer.partition_count(topic)
            homes = {key: home_partition(key or b"", partitions) for key in {record.key for record in records}}
            for record in records:
                out[TopicPartition(topic, homes[record.key])].append(record)
        await committer.commit({place: batches(own, compress=False) for place, own in out.items()}, offsets, stamp)
        self._count("ignored", released.ignored)
        self._count("rejected", len(released.rejects))
