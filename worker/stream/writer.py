"""The write path: one Kafka transaction holds a batch's outputs, its changelog and its input offsets."""

import asyncio
import time
from typing import Any

import numpy as np
from aiokafka import AIOKafkaProducer, TopicPartition

from turnstate.worker.kafka.connection import Connection
from turnstate.worker.kafka.internals import stamp_offsets
from turnstate.worker.kafka.topics import Topics
from turnstate.worker.stream.batch import Batch
from turnstate.worker.stream.metrics import Metrics
from turnstate.worker.stream.table import Table

TRANSACTION_SECONDS = 10  # a dead worker's open transaction holds readers up for this long


def new_producer(connection: Connection, transactional_id: str) -> AIOKafkaProducer:
    return AIOKafkaProducer(
        **connection.client_options(),
        transactional_id=transactional_id,
        transaction_timeout_ms=TRANSACTION_SECONDS * 1000,
        request_timeout_ms=TRANSACTION_SECONDS * 1000,
        retry_backoff_ms=5,
    )


async def send_batches(producer: AIOKafkaProducer, sends: dict[TopicPartition, list[Any]]) -> dict[TopicPartition, int]:
    """Wait until Kafka has them all, and return the offset after each partition's last."""

    async def send_all(place: TopicPartition, builders: list[Any]) -> int:
        for builder in builders:
            sent = await (await producer.send_batch(builder, place.topic, partition=place.partition))
        return sent.offset + builder.record_count()

    sending = [asyncio.ensure_future(send_all(*entry)) for entry in sends.items()]
    try:
        return dict(zip(sends, await asyncio.gather(*sending), strict=True))
    finally:
        for task in sending:
            task.cancel()


class Writer:
    def __init__(self, producer: AIOKafkaProducer, topics: Topics, table: Table, metrics: Metrics) -> None:
        self.producer, self.topics, self.table, self.metrics = producer, topics, table, metrics

    async def commit(self, batch: Batch) -> None:
        """After any error the outcome is unknown: drop this producer, and learn the truth from the changelog."""
        async with asyncio.timeout(TRANSACTION_SECONDS):
            # 1. Begin. Inference is already done, so the transaction is short.
            await self.producer.begin_transaction()
            # 2. Send outputs and changelog, and wait until Kafka has them all.
            ends = await self._send(batch)
            # 3. Send the offsets under the batch's stamp. The broker refuses a worker that has lost its partitions.
            await self._send_offsets(batch)
            # 4. Commit.
            await self.producer.commit_transaction()
        # 5. Only now may the table see it.
        self._write_table(batch, ends)
        self._count(batch)

    async def _send(self, batch: Batch) -> dict[TopicPartition, int]:
        return await send_batches(self.producer, batch.sends)

    async def _send_offsets(self, batch: Batch) -> None:
        stamp_offsets(self.producer, batch.stamp)
        await self.producer.send_offsets_to_transaction(batch.offsets, self.topics.group)

    def _write_table(self, batch: Batch, ends: dict[TopicPartition, int]) -> None:
        for number, entries in batch.writes.items():
            self.table.shards[number].write(entries.items(), ends[TopicPartition(self.topics.changelog, number)])

    def _count(self, batch: Batch) -> None:
        metrics, tracked = self.metrics, batch.tracked
        metrics.progress()
        metrics.events.update(batch.outcomes)
        metrics.summaries.update(summary.ended for summary in tracked.summaries)
        metrics.updates += len(tracked.updates)
        metrics.cut_turns += tracked.cut_turns
        if tracked.turns:
            metrics.batch_size.observe([tracked.turns])
            metrics.inference.observe([tracked.model_seconds])
        if tracked.updates:
            metrics.latency.observe(np.maximum(time.time() - np.array(batch.update_arrivals), 0))
            metrics.slot_changes.update([change.slot for update in tracked.updates for change in update.changes])
            metrics.confidence.observe(
                [update.confidence[c.slot] for update in tracked.updates for c in update.changes if c.after is not None]
            )
