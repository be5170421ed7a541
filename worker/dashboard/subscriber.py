"""Follows the updates and summaries in Kafka. It joins no group: its place is kept in the store, with the rows."""

import asyncio
import logging
import math
import time
from datetime import UTC, datetime
from typing import Any

import msgspec
from aiokafka import AIOKafkaConsumer, TopicPartition
from aiokafka.errors import KafkaError

from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.outputs import Summary, Update
from turnstate.worker.dashboard.batch import Batch, Position
from turnstate.worker.dashboard.store import Store
from turnstate.worker.kafka.admin import TopicFacts, admin_client, describe
from turnstate.worker.kafka.connection import Connection
from turnstate.worker.kafka.reading import reader
from turnstate.worker.kafka.topics import Topics

_BATCH_RECORDS = 50_000
_GATHER_SECONDS = 0.4  # a transaction costs much the same for one update as for a thousand
_CHECK_SECONDS = 3
_PATIENCE_SECONDS = 10

_log = logging.getLogger(__name__)


class Subscriber:
    def __init__(self, store: Store, connection: Connection, topics: Topics) -> None:
        self._store, self._connection, self._name = store, connection, topics.updates
        self._decoders: dict[str, msgspec.json.Decoder[Any]] = {
            topics.updates: msgspec.json.Decoder(Update),
            topics.summaries: msgspec.json.Decoder(Summary),
        }
        connection.client_options()  # a mistake in them ends the command, while an outage is waited out
        self._topics: dict[str, TopicFacts] = {}
        self._problem: str | None = "Connecting to Kafka."
        self._behind = self._skipped = 0
        self._checked = self._moved = time.monotonic()
        self._stored = -math.inf

    def status(self) -> dict[str, object]:
        now = time.monotonic()
        problems = {
            "Kafka is not answering.": now - self._checked > _PATIENCE_SECONDS,
            f"Waiting for a worker to create topic {self._name}.": self._name not in self._topics,
            "Kafka has updates that it does not hand over: a worker's transaction may still be open.": (
                self._behind and now - self._moved > _PATIENCE_SECONDS
            ),
        }
        return {
            "source": self._name,
            "live": True,
            "problem": self._problem or next((problem for problem, holds in problems.items() if holds), None),
            "behind": self._behind,
            "flowing": now - self._stored < _PATIENCE_SECONDS,
            "skipped": self._skipped,
        }

    async def run(self) -> None:
        await asyncio.gather(self._read(), self._watch_topics())

    def _describe(self) -> dict[str, TopicFacts]:
        with admin_client(self._connection) as admin:
            return describe(admin, list(self._decoders))

    async def _watch_topics(self) -> None:
        """Notices an outage, and topics that appear, grow or are replaced."""
        while True:
            try:
                self._topics, self._problem = await asyncio.to_thread(self._describe), None
            except TurnstateError as error:
                if self._problem != str(error):
                    _log.warning("%s The dashboard shows what it has stored, and keeps trying.", error)
                self._problem = str(error)
            self._checked = time.monotonic()
            await asyncio.sleep(_CHECK_SECONDS if len(self._topics) == len(self._decoders) else 0.5)

    async def _read(self) -> None:
        while True:
            try:
                if topics := self._topics:
                    async with reader(self._connection, max_partition_fetch_bytes=4 << 20) as consumer:
                        self._resume(consumer, topics)
                        while self._topics == topics:
                            await self._take(consumer, topics)
            except (KafkaError, OSError) as error:
                self._problem = f"Cannot read from Kafka ({type(error).__name__}); trying again."
            await asyncio.sleep(0.5)

    def _resume(self, consumer: AIOKafkaConsumer, topics: dict[str, TopicFacts]) -> None:
        partitions = [TopicPartition(name, n) for name, facts in topics.items() for n in range(facts.partitions)]
        consumer.assign(partitions)
        positions = self._store.positions()
        for partition in partitions:
            position = positions.get(partition)
            if position and position.topic_id == topics[partition.topic].id:
                consumer.seek(partition, position.offset + 1)

    async def _take(self, consumer: AIOKafkaConsumer, topics: dict[str, TopicFacts]) -> None:
        batch, count, due = Batch(), 0, time.monotonic() + _GATHER_SECONDS
        while count < _BATCH_RECORDS and (left := due - time.monotonic()) > 0:
            fetched = await consumer.getmany(timeout_ms=left * 1000, max_records=5000)
            for partition, records in fetched.items():
                self._add(batch, records)
                batch.positions[partition] = Position(records[-1].offset, topics[partition.topic].id)
                count += len(records)
            await asyncio.sleep(0)  # getmany does not yield while it has records at hand
        if count:
            await asyncio.to_thread(self._store.add, batch)
            self._stored = time.monotonic()
        self._behind = sum([await _waiting(consumer, partition) for partition in consumer.assignment()])
        if count or not self._behind:
            self._moved = time.monotonic()

    def _add(self, batch: Batch, records: list[Any]) -> None:
        decode = self._decoders[records[0].topic].decode
        for record in records:
            try:
                batch.add(decode(record.value or b""), datetime.fromtimestamp(record.timestamp / 1000, UTC))
            except (ValueError, OverflowError, RecursionError):
                self._skipped += 1
                if self._skipped <= 10:
                    _log.warning("Skipped a record that no worker wrote: %s/%d at %d.", *(
                        record.topic, record.partition, record.offset
                    ))  # fmt: skip


async def _waiting(consumer: AIOKafkaConsumer, partition: TopicPartition) -> int:
    end = consumer.highwater(partition)  # known from the first fetch on, so asking for the position cannot block
    return 0 if end is None else max(0, end - await consumer.position(partition))
