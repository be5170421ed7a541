"""Where to go on reading an input."""

import logging
from collections.abc import Callable, Mapping

from aiokafka import AIOKafkaConsumer, TopicPartition

from turnstate.schemas.errors import TurnstateError
from turnstate.worker.kafka.connection import Connection
from turnstate.worker.kafka.reading import log_ends

log = logging.getLogger(__name__)


async def starting_offsets(
    connection: Connection,
    consumer: AIOKafkaConsumer,
    committed: Mapping[TopicPartition, int | None],
    count_lost: Callable[[int], None] = lambda _: None,
) -> dict[TopicPartition, int]:
    """Each partition's committed offset, or its oldest record where it has none or retention has passed it."""
    if not (sources := list(committed)):
        return {}
    firsts, ends = await consumer.beginning_offsets(sources), await log_ends(connection, sources)
    starts = {}
    for source, stored in committed.items():
        offset = firsts[source] if stored is None else stored
        if offset > ends[source]:
            raise TurnstateError(
                f"Topic {source.topic} ends before what has been tracked, so it was made anew or cut: "
                "start afresh under a new --group."
            )
        if lost := max(firsts[source] - offset, 0):
            log.error("Kafka deleted %d offsets of %s-%d before they were read.", lost, *source)
            count_lost(lost)
        starts[source] = offset + lost
    return starts
