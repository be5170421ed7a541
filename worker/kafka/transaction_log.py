"""Reads a transaction's outcome from Kafka's own log of them, where its coordinator has forgotten it."""

from collections.abc import Collection
from io import BytesIO

from aiokafka import TopicPartition
from aiokafka.protocol.types import (
    Array,
    CompactArray,
    CompactString,
    Int8,
    Int16,
    Int32,
    Int64,
    Schema,
    String,
    TaggedFields,
)

from turnstate.worker.kafka.connection import Connection
from turnstate.worker.kafka.reading import log_ends, read_between

TRANSACTION_LOG = "__transaction_state"
# Kafka's TransactionLogKey and TransactionLogValue, by version.
_KEY = Schema(("version", Int16), ("transactional_id", String("utf-8")))
_HEAD = Schema(("version", Int16), ("producer", Int64), ("epoch", Int16), ("timeout", Int32), ("status", Int8))
_TOPICS = {
    0: Array(("topic", String("utf-8")), ("partitions", Array(Int32))),
    1: CompactArray(("topic", CompactString("utf-8")), ("partitions", CompactArray(Int32)), ("tags", TaggedFields)),
}
_DECIDED = {2: True, 3: False}  # PrepareCommit and PrepareAbort, after which the outcome never changes


async def last_outcomes(
    connection: Connection, log_partitions: int, transactional_ids: Collection[str]
) -> dict[tuple[str, TopicPartition], bool]:
    """Whether each id's last finished transaction on each partition committed, as far as compaction has left it."""
    wanted = {_KEY.encode((0, each)): each for each in transactional_ids}
    places = [TopicPartition(TRANSACTION_LOG, number) for number in range(log_partitions)]
    outcomes = {}
    async for _, records, _ in read_between(connection, dict.fromkeys(places, 0), await log_ends(connection, places)):
        for record in records:
            if record.key in wanted and record.value:
                version, *_, status = _HEAD.decode(value := BytesIO(record.value))
                if status in _DECIDED:
                    for topic, partitions, *_ in _TOPICS[version].decode(value) or ():
                        for number in partitions:
                            outcomes[wanted[record.key], TopicPartition(topic, number)] = _DECIDED[status]
    return outcomes
