"""The write path: one Kafka transaction holds a batch's outputs, its changelog and its input offsets."""

import time

import numpy as np
from aiokafka import TopicPartition

from turnstate.worker.kafka.topics import Topics
from turnstate.worker.kafka.transactions import Committer
from turnstate.worker.stream.batch import Batch
from turnstate.worker.stream.metrics import Metrics
from turnstate.worker.stream.table import Table


class Writer:
    def __init__(self, committer: Committer, topics: Topics, table: Table, metrics: Metrics) -> None:
        self.committer, self.topics, self.table, self.metrics = committer, topics, table, metrics

    async def commit(self, batch: Batch) -> None:
        ends = await self.committer.commit(batch.sends, batch.offsets, batch.stamp)
        self._write_table(batch, ends)  # the table sees only what has committed
        self._count(batch)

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
