"""One Kafka transaction holds what a group's member writes, and the input offsets that it has thereby used up."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager

from aiokafka import AIOKafkaProducer, TopicPartition

from turnstate.worker.kafka.connection import Connection
from turnstate.worker.kafka.internals import Stamp, abandon, stamp_offsets
from turnstate.worker.kafka.sending import Sends, send_batches

TRANSACTION_SECONDS = 10  # a dead worker's open transaction holds readers up for this long
_START_SECONDS = 40


class Committer:
    def __init__(self, producer: AIOKafkaProducer, group: str) -> None:
        self._producer, self._group = producer, group

    async def partition_count(self, topic: str) -> int:
        async with asyncio.timeout(TRANSACTION_SECONDS):
            return len(await self._producer.partitions_for(topic))

    async def commit(
        self, sends: Sends, offsets: Mapping[TopicPartition, int], stamp: Stamp
    ) -> dict[TopicPartition, int]:
        """Returns the offset after each partition's last record.

        After any error the outcome is unknown: open another committer, and learn the truth from Kafka.
        """
        async with asyncio.timeout(TRANSACTION_SECONDS):
            # 1. Begin. The records are ready, so the transaction is short.
            await self._producer.begin_transaction()
            # 2. Send them, and wait until Kafka has them all.
            ends = await send_batches(self._producer, sends)
            # 3. Send the offsets under their stamp. The broker refuses a member that has lost its partitions.
            stamp_offsets(self._producer, stamp)
            await self._producer.send_offsets_to_transaction(dict(offsets), self._group)
            # 4. Commit.
            await self._producer.commit_transaction()
        return ends


@asynccontextmanager
async def open_committer(connection: Connection, transactional_id: str, group: str) -> AsyncIterator[Committer]:
    """Fences whoever had this id before, and ends the transaction that it left open."""
    producer = AIOKafkaProducer(
        **connection.client_options(),
        transactional_id=transactional_id,
        transaction_timeout_ms=TRANSACTION_SECONDS * 1000,
        request_timeout_ms=TRANSACTION_SECONDS * 1000,
        retry_backoff_ms=5,
    )
    try:
        async with asyncio.timeout(_START_SECONDS):
            await producer.start()
        yield Committer(producer, group)
    finally:
        await abandon(producer)
