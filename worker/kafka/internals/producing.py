"""What a producer needs beyond aiokafka's own: ready-made batches, the broker's reasons, and a look at its commits."""

import asyncio
from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import Any

from aiokafka import AIOKafkaProducer, TopicPartition, errors
from aiokafka.client import ConnectionGroup, CoordinationType
from aiokafka.producer import sender
from aiokafka.producer.message_accumulator import BatchBuilder
from aiokafka.protocol.commit import OffsetFetchRequest
from aiokafka.protocol.offset import OffsetRequest
from aiokafka.protocol.produce import ProduceRequest, ProduceRequest_v8

from turnstate.worker.kafka.errors import write_refusal
from turnstate.worker.kafka.records import DEFAULT_RECORD_BYTES, Outgoing

_BATCH_BYTES = 512 << 10
_SNAPPY = 2  # aiokafka runs lz4 at its slow level 9
_READ_COMMITTED, _LATEST = 1, -1
_plain_added = sender.AddPartitionsToTxnHandler.handle_response
_plain_response = sender.SendProduceReqHandler.handle_response


def _explained_response(handler: Any, response: Any) -> None:
    # aiokafka names neither the topic nor the broker's reason, and knows no error newer than Kafka 2.2's.
    for topic, partitions in response.topics:
        for partition, code, *rest in partitions:
            if code and (refusal := write_refusal(topic, code, _reason(rest) if response.API_VERSION >= 8 else None)):
                handler._batches.pop(TopicPartition(topic, partition)).failure(exception=refusal)
    _plain_response(handler, response)


def _reason(fields: list[Any]) -> str | None:
    *_, record_errors, message = fields
    return next((reason for _, reason in record_errors if reason), message)


def _added_or_refused(handler: Any, response: Any) -> Any:
    # aiokafka would go on to send the other topics' batches outside the transaction, where no marker ever ends them.
    for topic, partitions in response.errors:
        if any(code == errors.TopicAuthorizationFailedError.errno for _, code in partitions):
            raise errors.TopicAuthorizationFailedError(f"Write on {topic}")
    return _plain_added(handler, response)


sender.AddPartitionsToTxnHandler.handle_response = _added_or_refused
sender.SendProduceReqHandler.handle_response = _explained_response
ProduceRequest._CLASSES += (ProduceRequest_v8,)  # the first whose answer gives reasons
sender.BACKOFF_OVERRIDE = 0.002  # between one transaction's end and the next one's start


def batches(
    records: Iterable[Outgoing], *, compress: bool, limit: int = DEFAULT_RECORD_BYTES, transactional: bool = True
) -> list[BatchBuilder]:
    """Record batches for `send_batch`, within a topic's `limit` in bytes. Safe to call off the event loop."""
    built: list[BatchBuilder] = []
    size = min(_BATCH_BYTES, limit // 2)  # snappy enlarges what it cannot compress
    for record in records:
        key, value, headers = record.key, record.value, record.headers
        while not built or built[-1].append(timestamp=None, key=key, value=value, headers=headers) is None:
            built.append(BatchBuilder(size, _SNAPPY if compress else 0, is_transactional=transactional))
    return built


def producer_id(producer: AIOKafkaProducer) -> int:
    return producer._txn_manager.producer_id


async def stable_offsets(producer: AIOKafkaProducer, places: Collection[TopicPartition]) -> dict[TopicPartition, int]:
    """How far a `read_committed` reader may read. Partitions whose leader has just changed are left out."""
    client, by_leader = producer.client, defaultdict(list)
    for place in places:
        by_leader[client.cluster.leader_for_partition(place)].append(place)
    asked = [
        client.send(
            leader, OffsetRequest(-1, _READ_COMMITTED, _by_topic((p.topic, (p.partition, _LATEST)) for p in own))
        )
        for leader, own in by_leader.items()
        if leader not in (None, -1)
    ]
    found = {
        TopicPartition(topic, partition): offset
        for answer in await asyncio.gather(*asked)
        for topic, partitions in answer.topics
        for partition, code, _, offset in partitions
        if not code
    }
    if len(found) < len(places):
        await client.force_metadata_update()
    return found


async def group_offsets(
    producer: AIOKafkaProducer, group: str, sources: Collection[TopicPartition]
) -> dict[TopicPartition, int]:
    """The offsets that the group's coordinator holds as committed."""
    coordinator = await producer._sender._find_coordinator(CoordinationType.GROUP, group)
    request = OffsetFetchRequest(group, _by_topic(sources))
    answer = await producer.client.send(coordinator, request, group=ConnectionGroup.COORDINATION)
    if answer.error_code:
        raise errors.for_code(answer.error_code)()
    return {TopicPartition(topic, number): at for topic, partitions in answer.topics for number, at, *_ in partitions}


def _by_topic(entries: Iterable[tuple[str, Any]]) -> list[tuple[str, list[Any]]]:
    grouped = defaultdict(list)
    for topic, entry in entries:
        grouped[topic].append(entry)
    return list(grouped.items())
