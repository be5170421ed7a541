"""Waits until workers have drained their input."""

import asyncio
import time
from collections.abc import Sequence

from aiokafka import TopicPartition
from aiokafka.errors import KafkaError

from turnstate.schemas.errors import TurnstateError
from turnstate.worker.backfill.report import Watcher
from turnstate.worker.kafka.admin import admin_client, describe
from turnstate.worker.kafka.connection import Connection
from turnstate.worker.kafka.reading import log_ends, reader
from turnstate.worker.kafka.topics import Topics

_POLL_SECONDS = 0.2
_NOTE_SECONDS = 10


def wait_until_drained(
    connection: Connection,
    topics: Topics,
    rasa_topic: str | None,
    seconds: float | None,
    watcher: Watcher,
    input_topics: Sequence[str] = (),
) -> None:
    """Return once all that the input holds now is tracked, and its results are committed."""
    # Each stage feeds the next, so its end is known only once the one before is done.
    stages = [(topics.group, topics.turns), (topics.group, topics.forwarded)]
    if rasa_topic or input_topics:
        from turnstate.worker.stream.relay import relay_group

        stages[:0] = [(relay_group(topics, is_rasa=True), rasa_topic)] if rasa_topic else []
        stages[:0] = [(relay_group(topics, is_rasa=False), name) for name in input_topics]
    deadline = time.monotonic() + seconds if seconds is not None else float("inf")
    for group, topic in stages:
        with admin_client(connection) as admin:
            facts = describe(admin, [topic]).get(topic)
        if facts:
            partitions = [TopicPartition(topic, number) for number in range(facts.partitions)]
            try:
                asyncio.run(_drain(connection, group, partitions, deadline, watcher))
            except KafkaError:
                raise connection.unreachable() from None
        elif topic != topics.forwarded:
            raise TurnstateError(f"There is no topic {topic}: send the logs first, under the same --prefix.")


async def _drain(
    connection: Connection, group: str, partitions: Sequence[TopicPartition], deadline: float, watcher: Watcher
) -> None:
    ends, noted = await log_ends(connection, list(partitions)), time.monotonic()
    async with reader(connection, group_id=group) as consumer:  # it reads the group's offsets without joining
        done = await consumer.beginning_offsets(partitions)
        while True:
            for partition in partitions:
                if done[partition] < ends[partition]:
                    done[partition] = max(done[partition], await consumer.committed(partition) or 0)
            left = sum(max(ends[partition] - done[partition], 0) for partition in partitions)
            if not left:
                return
            status = f"Group {group} has about {left:,} records of {partitions[0].topic} to go"
            if time.monotonic() > deadline:
                raise TurnstateError(f"{status}, and the time is up: check that its workers are running.")
            if time.monotonic() - noted > _NOTE_SECONDS:
                watcher.note(f"{status}.")
                noted = time.monotonic()
            await asyncio.sleep(_POLL_SECONDS)
