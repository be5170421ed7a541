"""Publishes keyed records from code that has no event loop, outside any transaction."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache, partial

from aiokafka import AIOKafkaProducer, TopicPartition
from aiokafka.errors import KafkaError

from turnstate.schemas.errors import TurnstateError
from turnstate.worker.kafka.connection import Connection
from turnstate.worker.kafka.errors import CodecRefusedError, WriteRefusedError
from turnstate.worker.kafka.internals import abandon, batches
from turnstate.worker.kafka.records import Outgoing, home_partition
from turnstate.worker.kafka.sending import send_batches

Publish = Callable[[Iterable[tuple[str, bytes]]], None]  # by conversation id; returns once Kafka has them all
_PATIENCE_SECONDS = 60


class _Publisher:
    def __init__(self, connection: Connection, topic: str, partitions: int) -> None:
        self._connection, self._topic = connection, topic
        self._home = lru_cache(100_000)(partial(home_partition, partitions=partitions))
        self._producer: AIOKafkaProducer | None = None
        self._compress, self._sent_any = True, False

    async def publish(self, records: Iterable[tuple[str, bytes]]) -> None:
        placed = defaultdict(list)
        for conversation, value in records:
            key = conversation.encode()
            placed[self._home(key)].append(Outgoing(key, value))
        try:
            await self._send(placed)
        except CodecRefusedError:
            if self._sent_any:
                raise
            await self.close()  # its sequence numbers have gone past the refused batches
            self._compress = False
            await self._send(placed)
        self._sent_any |= bool(placed)

    async def _send(self, placed: dict[int, list[Outgoing]]) -> None:
        sends = {
            TopicPartition(self._topic, number): batches(own, compress=self._compress, transactional=False)
            for number, own in placed.items()
        }
        async with asyncio.timeout(_PATIENCE_SECONDS):
            if self._producer is None:
                self._producer = AIOKafkaProducer(**self._connection.client_options(), enable_idempotence=True)
                await self._producer.start()
            await send_batches(self._producer, sends)

    async def close(self) -> None:
        if self._producer:
            await abandon(self._producer)
        self._producer = None


@contextmanager
def publisher(connection: Connection, topic: str, partitions: int) -> Iterator[Publish]:
    own = _Publisher(connection, topic, partitions)
    with asyncio.Runner() as runner:
        try:
            yield lambda records: runner.run(own.publish(records))
        except WriteRefusedError as error:
            raise TurnstateError(f"{error.refusal}, so only some records have been sent.") from None
        except (KafkaError, TimeoutError) as error:
            raise TurnstateError(
                f"Kafka stopped taking records for {topic} ({type(error).__name__}), so only some have been sent."
            ) from None
        finally:
            runner.run(own.close())
