"""One Kafka transaction holds what a group's member writes, and the input offsets that it has thereby used up."""

import asyncio
import time
from collections.abc import AsyncIterator, Collection, Mapping
from contextlib import asynccontextmanager, suppress
from typing import Any

from aiokafka import AIOKafkaProducer, TopicPartition
from kafka.errors import TopicAuthorizationFailedError

from turnstate.worker.kafka import markers
from turnstate.worker.kafka.admin import ask
from turnstate.worker.kafka.connection import Connection
from turnstate.worker.kafka.internals import Stamp, abandon, group_offsets, producer_id, stable_offsets, stamp_offsets
from turnstate.worker.kafka.sending import Sends, send_batches

TRANSACTION_SECONDS = 10  # a dead worker's open transaction holds readers up for this long
# Past this a committer gives up its epoch, so a marker that another worker writes for it cannot hit newer records.
MARKER_SECONDS = 5
_SLOW_MARKER_SECONDS = 0.25
_START_SECONDS = 40
Offsets = Mapping[TopicPartition, int]


class MarkersOverdueError(TimeoutError):
    """A commit has not reached all of its partitions."""


class Committer:
    def __init__(self, connection: Connection, producer: AIOKafkaProducer, group: str, note: str) -> None:
        self._connection, self._producer, self._group, self._note = connection, producer, group, note

    async def partition_count(self, topic: str) -> int:
        async with asyncio.timeout(TRANSACTION_SECONDS):
            return len(await self._producer.partitions_for(topic))

    async def commit(
        self, sends: Sends, offsets: Offsets, stamp: Stamp, notes: Mapping[TopicPartition, str] | None = None
    ) -> dict[TopicPartition, int]:
        """Returns the offset after each partition's last record. `notes` take the place of the committer's own.

        After any error the outcome is unknown: open another committer, and learn the truth from Kafka.
        """
        async with asyncio.timeout(TRANSACTION_SECONDS):
            # 1. Begin. The records are ready, so the transaction is short.
            await self._producer.begin_transaction()
            # 2. Send them, and wait until Kafka has them all.
            ends = await send_batches(self._producer, sends)
            # 3. Send the offsets under their stamp. The broker refuses a member that has lost its partitions.
            stamp_offsets(self._producer, stamp)
            noted = {source: (offset, notes[source] if notes else self._note) for source, offset in offsets.items()}
            await self._producer.send_offsets_to_transaction(noted, self._group)
            # 4. Commit.
            deadline = time.monotonic() + MARKER_SECONDS
            await self._producer.commit_transaction()
        # 5. See the commit reach every partition. Where it has not, our next transaction would decide its records.
        with suppress(TimeoutError):
            async with asyncio.timeout(deadline - time.monotonic()):
                await self._wait_for_markers(ends, offsets)
        if time.monotonic() >= deadline:
            raise MarkersOverdueError
        return ends

    async def _wait_for_markers(self, ends: Offsets, offsets: Offsets) -> None:
        pause = 0.001
        while ends or offsets:
            await asyncio.sleep(pause)
            stable, stored = await asyncio.gather(
                stable_offsets(self._producer, ends), group_offsets(self._producer, self._group, offsets)
            )
            ends, offsets = _not_reached(ends, stable), _not_reached(offsets, stored)
            if ends and pause >= _SLOW_MARKER_SECONDS:  # another producer's open transaction also holds readers back
                ends = await ask(self._connection, _still_open, ends, producer_id(self._producer))
            pause = min(2 * pause, _SLOW_MARKER_SECONDS)


def _not_reached(wanted: Offsets, found: Offsets) -> Offsets:
    return {place: offset for place, offset in wanted.items() if found.get(place, -1) < offset}


def _still_open(admin: Any, ends: Offsets, producer: int) -> Offsets:
    with suppress(TopicAuthorizationFailedError):
        ours = {place for place, each in markers.open_records(admin, ends) if each.producer_id == producer}
        return {place: end for place, end in ends.items() if place in ours}
    return ends


@asynccontextmanager
async def open_committer(
    connection: Connection, transactional_id: str, group: str, topics: Collection[str], note: str = ""
) -> AsyncIterator[Committer]:
    """Fences whoever had this id before, and ends its last transaction on all of `topics`, which it may have written.

    `note` is stored beside the group's offsets.
    """
    producer = AIOKafkaProducer(
        **connection.client_options(),
        transactional_id=transactional_id,
        transaction_timeout_ms=TRANSACTION_SECONDS * 1000,
        request_timeout_ms=TRANSACTION_SECONDS * 1000,
        retry_backoff_ms=5,
    )
    try:
        await ask(connection, markers.settle, transactional_id, topics, group, fence=True)
        async with asyncio.timeout(_START_SECONDS):
            await producer.start()
        # The last owner of the id may have written until just now.
        await ask(connection, markers.settle, transactional_id, topics, group, fence=False)
        yield Committer(connection, producer, group, note)
    finally:
        await abandon(producer)
