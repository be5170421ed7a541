"""Sends logs, or the results of tracking them, to Kafka."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from aiokafka import AIOKafkaProducer, TopicPartition
from aiokafka.errors import KafkaError

from turnstate.schemas.errors import BadEventError, TurnstateError
from turnstate.schemas.events import decode_event
from turnstate.schemas.files.sources import find_sources, total_size
from turnstate.schemas.formats.records import LogOptions
from turnstate.worker.backfill.logs import batched, log_reader
from turnstate.worker.backfill.pool import owner
from turnstate.worker.backfill.report import Counts, Rejects, Report, Watcher, default_rejects
from turnstate.worker.backfill.workspace import check_places, workspace
from turnstate.worker.kafka import reading  # noqa: F401 (it quiets aiokafka's log)
from turnstate.worker.kafka.admin import admin_client, ensure_input, ensure_topics
from turnstate.worker.kafka.connection import Connection
from turnstate.worker.kafka.internals import abandon
from turnstate.worker.kafka.records import home_partition
from turnstate.worker.kafka.sending import send_batches
from turnstate.worker.kafka.topics import DEFAULT_PARTITIONS

Publish = Callable[[Iterable[tuple[str, bytes]]], None]  # by conversation id; returns once Kafka has them all
_SEND_EVENTS = 20_000
_PATIENCE_SECONDS = 60


@contextmanager
def _publisher(connection: Connection, topic: str, partitions: int) -> Iterator[Publish]:
    home = lru_cache(100_000)(partial(home_partition, partitions=partitions))

    async def connect() -> AIOKafkaProducer:
        return AIOKafkaProducer(
            **connection.client_options(), enable_idempotence=True, compression_type="snappy", max_batch_size=512 << 10
        )

    async def publish(records: Iterable[tuple[str, bytes]]) -> None:
        builders: dict[int, list[Any]] = defaultdict(list)
        for conversation, value in records:
            built = builders[home(key := conversation.encode())]
            while not built or built[-1].append(timestamp=None, key=key, value=value) is None:
                built.append(producer.create_batch())
        async with asyncio.timeout(_PATIENCE_SECONDS):
            await send_batches(producer, {TopicPartition(topic, number): own for number, own in builders.items()})

    with asyncio.Runner() as runner:
        producer = runner.run(connect())
        try:
            runner.run(producer.start())
            yield lambda records: runner.run(publish(records))
        except (KafkaError, TimeoutError) as error:
            raise TurnstateError(
                f"Kafka stopped taking records for {topic} ({type(error).__name__}), so only some have been sent."
            ) from None
        finally:
            runner.run(abandon(producer))


@contextmanager
def topic_output(connection: Connection, topic: str) -> Iterator[Callable[[bytes], None]]:
    """Something to write JSON Lines to, which makes each line a record, keyed by its conversation."""
    with admin_client(connection) as admin:
        partitions = ensure_topics(admin, {topic: {}}, DEFAULT_PARTITIONS)[topic].partitions
    with _publisher(connection, topic, partitions) as publish:
        yield lambda lines: publish((owner(line), line) for line in lines.splitlines())


def send(
    logs: Sequence[str],
    options: LogOptions,
    connection: Connection,
    topic: str,
    *,
    partitions: int | None = None,
    rejects_file: Path | None = None,
    watcher: Watcher | None = None,
) -> Report:
    started, counts, watcher = time.perf_counter(), Counts(), watcher or Watcher()
    rejects, rejects_file = Rejects(counts, watcher), rejects_file or default_rejects(None)
    check_places([rejects_file])
    sources, reader = find_sources(logs, [rejects_file]), log_reader(options)
    size = total_size(sources)
    with (
        _publisher(connection, topic, ensure_input(connection, topic, partitions)) as publish,
        workspace(None) as space,
    ):
        space.start()
        for batch in batched(reader.read(sources), _SEND_EVENTS):
            records = []
            for piece in batch:
                for index, record in enumerate(piece.events):
                    try:
                        event = decode_event(record)
                    except BadEventError as error:
                        piece.rejects.append(piece.reject(index, str(error)))
                    else:
                        records.append((event.conversation_id, record))
                        counts.turns += event.speaker == "user" and event.type == "message"
                counts.records += piece.records
                counts.ignored += piece.ignored
                space.append("rejects", rejects.lines(piece.rejects))
            publish(records)
            counts.events += len(records)
            watcher.advance(batch[-1].position, size, counts)
        if counts.rejected:
            space.publish({space.folder / "rejects": rejects_file})
    if not counts.events:
        rejects.check_turns()
    return Report(counts, time.perf_counter() - started, rejects=rejects_file if counts.rejected else None)
