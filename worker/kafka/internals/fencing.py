"""Ties a transaction's offsets to the generation of the group in which its input was read."""

from collections.abc import Callable
from typing import Any, NamedTuple

from aiokafka import AIOKafkaConsumer, AIOKafkaProducer
from aiokafka.consumer.group_coordinator import GroupCoordinator
from aiokafka.producer import sender
from aiokafka.protocol.api import Request, RequestStruct, Response
from aiokafka.protocol.types import CompactArray, CompactString, Int16, Int32, Int64, Schema, TaggedFields

_TEXT = CompactString("utf-8")


class Stamp(NamedTuple):
    """Who a member was in one generation of its group. The broker refuses offsets under an outdated stamp."""

    generation: int
    member_id: str


def _by_topic(*fields: tuple[str, Any]) -> Any:
    partitions = CompactArray(("partition", Int32), *fields, ("tags", TaggedFields))
    return CompactArray(("topic", _TEXT), ("partitions", partitions), ("tags", TaggedFields))


class _FencedCommitResponse(Response):
    API_KEY, API_VERSION = 28, 3
    SCHEMA = Schema(("throttle_time_ms", Int32), ("topics", _by_topic(("error_code", Int16))), ("tags", TaggedFields))
    topics: Any

    @property
    def errors(self) -> Any:
        return [(topic, [entry[:2] for entry in partitions]) for topic, partitions, _ in self.topics]


class _FencedCommitV3(RequestStruct):
    """TxnOffsetCommit version 3 (KIP-447). aiokafka sends version 0, which lets a stalled worker commit."""

    API_KEY, API_VERSION, FLEXIBLE_VERSION, RESPONSE_TYPE = 28, 3, True, _FencedCommitResponse
    SCHEMA = Schema(
        ("transactional_id", _TEXT),
        ("group_id", _TEXT),
        ("producer_id", Int64),
        ("producer_epoch", Int16),
        ("generation_id", Int32),
        ("member_id", _TEXT),
        ("group_instance_id", _TEXT),
        ("topics", _by_topic(("offset", Int64), ("leader_epoch", Int32), ("metadata", _TEXT))),
        ("tags", TaggedFields),
    )


class _FencedCommit(Request[_FencedCommitV3]):
    API_KEY = 28

    def __init__(self, plain: Any, stamp: Stamp) -> None:
        topics: list[Any] = [
            (topic, [(partition, offset, -1, note, {}) for partition, offset, note in partitions], {})
            for topic, partitions in plain._topics
        ]
        producer = plain._transactional_id, plain._group_id, plain._producer_id, plain._producer_epoch
        self._fields: tuple[Any, ...] = *producer, *stamp, None, topics, {}

    def build(self, request_struct_class: type[_FencedCommitV3]) -> _FencedCommitV3:
        return request_struct_class(*self._fields)


_plain_request = sender.TxnOffsetCommitHandler.create_request
_plain_join = GroupCoordinator._on_join_complete


def _stamped_request(handler: Any) -> Any:
    stamp = getattr(handler._sender, "stamp", None)
    return _FencedCommit(_plain_request(handler), stamp) if stamp else _plain_request(handler)


async def _stamped_join(coordinator: Any, generation: int, member_id: str, *rest: Any) -> None:
    # The coordinator's live generation is -1 during a rejoin, which the broker does not check. This one is safe.
    if on_join := getattr(coordinator._subscription, "on_join", None):
        on_join(Stamp(generation, member_id))
    await _plain_join(coordinator, generation, member_id, *rest)


sender.TxnOffsetCommitHandler.create_request = _stamped_request
GroupCoordinator._on_join_complete = _stamped_join


def watch_joins(consumer: AIOKafkaConsumer, on_join: Callable[[Stamp], None]) -> None:
    """Have `on_join` called with each generation's stamp, in the same step that changes the assignment."""
    consumer._subscription.on_join = on_join


def stamp_offsets(producer: AIOKafkaProducer, stamp: Stamp) -> None:
    """Send this producer's offsets under `stamp` from now on."""
    producer._sender.stamp = stamp
