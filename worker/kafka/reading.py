"""Reads what has been committed to a topic, outside any consumer group."""

from collections.abc import AsyncGenerator, AsyncIterator, Mapping
from contextlib import asynccontextmanager
from typing import Any

from aiokafka import AIOKafkaConsumer, TopicPartition

from turnstate.worker.kafka.connection import Connection
from turnstate.worker.kafka.internals import abandon


@asynccontextmanager
async def reader(connection: Connection, **options: Any) -> AsyncIterator[AIOKafkaConsumer]:
    defaults = {"isolation_level": "read_committed", "auto_offset_reset": "earliest", "fetch_max_wait_ms": 50}
    consumer = AIOKafkaConsumer(**connection.client_options(), enable_auto_commit=False, **defaults | options)
    try:
        await consumer.start()
        yield consumer
    finally:
        await abandon(consumer)


async def log_ends(connection: Connection, partitions: list[TopicPartition]) -> dict[TopicPartition, int]:
    """Where the partitions end, open transactions included."""
    async with reader(connection, isolation_level="read_uncommitted") as consumer:
        return await consumer.end_offsets(partitions)


async def read_between(
    connection: Connection, starts: Mapping[TopicPartition, int], ends: Mapping[TopicPartition, int]
) -> AsyncGenerator[tuple[TopicPartition, list[Any], int]]:
    """Runs of committed records, each with the offset to go on from. It waits out open transactions below `ends`."""
    behind = {partition: start for partition, start in starts.items() if start < ends[partition]}
    if not behind:
        return
    async with reader(connection, max_partition_fetch_bytes=2 << 20, fetch_max_bytes=8 << 20) as consumer:
        consumer.assign(list(behind))
        for partition, start in behind.items():
            consumer.seek(partition, start)
        while behind:
            fetched = await consumer.getmany(timeout_ms=50, max_records=5000)
            for partition, before in list(behind.items()):
                behind[partition] = position = await consumer.position(partition)
                if position > before:
                    yield partition, fetched.get(partition, []), position
                if position >= ends[partition]:
                    consumer.pause(partition)
                    del behind[partition]
