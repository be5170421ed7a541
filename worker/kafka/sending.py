"""Sends whole record batches, at a small part of the cost of a producer's record-by-record path."""

import asyncio
from collections.abc import Mapping
from typing import Any

from aiokafka import AIOKafkaProducer, TopicPartition

Sends = Mapping[TopicPartition, list[Any]]  # record batches, from `internals.batches`


async def send_batches(producer: AIOKafkaProducer, sends: Sends) -> dict[TopicPartition, int]:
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
