"""Commits each batch while the next one is tracked, and lets the table and the metrics see only what has committed."""

import asyncio

from aiokafka import TopicPartition

from turnstate.worker.kafka.topics import Topics
from turnstate.worker.kafka.transactions import Committer
from turnstate.worker.stream.batch import Batch
from turnstate.worker.stream.metrics import Metrics
from turnstate.worker.stream.table import Table


class Writer:
    def __init__(self, committer: Committer, topics: Topics, table: Table, metrics: Metrics) -> None:
        self._committer, self._topics, self._table, self._metrics = committer, topics, table, metrics
        self._committing: asyncio.Future[None] = asyncio.ensure_future(asyncio.sleep(0))
        self.committed: dict[TopicPartition, int] = {}  # input offsets

    async def commit(self, batch: Batch) -> None:
        """Wait for the batch before, raising its error if it had one, and set this one going."""
        await self.flush()
        if batch.offsets:
            self._committing = asyncio.ensure_future(self._write(batch))

    async def flush(self) -> None:
        await self._committing

    async def cancel(self) -> None:
        self._committing.cancel()
        await asyncio.gather(self._committing, return_exceptions=True)

    async def _write(self, batch: Batch) -> None:
        ends = await self._committer.commit(batch.sends, batch.offsets, batch.stamp)
        self._write_table(batch, ends)
        self.committed.update(batch.offsets)
        self._metrics.count(batch)

    def _write_table(self, batch: Batch, ends: dict[TopicPartition, int]) -> None:
        for number, entries in batch.writes.items():
            self._table.shards[number].write(entries.items(), ends[TopicPartition(self._topics.changelog, number)])
