"""Brings the table up to what its changelog has committed, and checks that it belongs to the topics as they are."""

import asyncio
from collections.abc import Callable, Collection
from contextlib import aclosing

from aiokafka import AIOKafkaConsumer, TopicPartition

from turnstate.schemas.errors import TurnstateError
from turnstate.worker.core.conversation import STATE_FORMAT
from turnstate.worker.kafka.connection import Connection
from turnstate.worker.kafka.layout import Layout, partitions_changed, topic_replaced
from turnstate.worker.kafka.reading import log_ends, read_between
from turnstate.worker.stream.chunk import Partition
from turnstate.worker.stream.table import Progress, Table


async def restore_partitions(
    connection: Connection,
    consumer: AIOKafkaConsumer,
    layout: Layout,
    table: Table,
    numbers: Collection[int],
    on_further: Callable[[], None],
) -> dict[int, Partition]:
    topics = layout.topics
    table.keep_only(numbers)
    # Asked first: whatever has been committed by now must show in the changelog.
    tracked_before = [
        number
        for number, shard in table.shards.items()
        if not shard.changelog_offset() and await consumer.committed(TopicPartition(topics.turns, number))
    ]
    await _catch_up(connection, table, [TopicPartition(topics.changelog, number) for number in numbers], on_further)
    if any(table.shards[number].progress() is None for number in tracked_before):
        raise TurnstateError(
            f"Group {topics.group} has read {topics.turns}, but {topics.changelog} has lost its state, so updates "
            "would repeat: start afresh under a new --prefix, or delete the group to track all retained input again."
        )
    return {number: Partition(shard, _checked(shard.progress(), layout)) for number, shard in table.shards.items()}


async def _catch_up(
    connection: Connection, table: Table, changelogs: list[TopicPartition], on_further: Callable[[], None]
) -> None:
    if not changelogs:
        return
    # The end includes open transactions: the last owner's may yet commit.
    ends, starts = await log_ends(connection, changelogs), {}
    for changelog in changelogs:
        offset = table.shards[changelog.partition].changelog_offset()
        if offset is None or offset > ends[changelog]:
            table.clear(changelog.partition)
            offset = 0
        starts[changelog] = offset
    written = set()
    try:
        async with aclosing(read_between(connection, starts, ends)) as runs:
            async for changelog, records, position in runs:
                shard = table.shards[changelog.partition]
                changes = {record.key: record.value for record in records}
                shard.write(changes.items(), position, logged=False)
                written.add(shard)
                if len(changes) > 1:  # a worker that fails again and again reads only markers and its own heartbeats
                    on_further()
                await asyncio.sleep(0)  # the group's heartbeats
    finally:
        for shard in written:
            await asyncio.to_thread(shard.flush)


def _checked(stored: Progress | None, layout: Layout) -> Progress:
    topics = layout.topics
    progress = stored or Progress(STATE_FORMAT, layout.partitions)
    if progress.partitions != layout.partitions:
        raise partitions_changed(topics, layout.partitions, "the stored state", progress.partitions)
    ids = {name: layout.facts[name].id for name in (topics.turns, topics.forwarded, topics.changelog)}
    # Under another changelog's id it is a copy, made with its input, as when a cluster is mirrored.
    if progress.topic_ids.get(topics.changelog) == ids[topics.changelog]:
        for name, id in ids.items():
            if progress.offsets.get(name) and progress.topic_ids.get(name, id) != id:
                raise topic_replaced(name)
    progress.format, progress.topic_ids = STATE_FORMAT, progress.topic_ids | ids
    return progress
