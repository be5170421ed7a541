"""Looks into a running deployment through Kafka: updates, one conversation's state, rejected records, hangs."""

import asyncio
import base64
import sys
from collections.abc import AsyncIterator, Collection, Coroutine
from contextlib import suppress
from typing import Any

import msgspec
from aiokafka import AIOKafkaProducer, TopicPartition
from aiokafka.errors import KafkaError

from turnstate.schemas.errors import TurnstateError
from turnstate.worker.core.conversation import decode_conversation
from turnstate.worker.kafka import markers
from turnstate.worker.kafka.admin import admin_client, ask, describe
from turnstate.worker.kafka.connection import Connection
from turnstate.worker.kafka.reading import log_ends, read_between, reader
from turnstate.worker.kafka.records import MAX_RECORD_BYTES, home_partition
from turnstate.worker.kafka.topics import Topics
from turnstate.worker.kafka.transaction_log import TRANSACTION_LOG, last_outcomes
from turnstate.worker.kafka.transactions import MARKER_SECONDS
from turnstate.worker.stream.relay import relay_group


def run(tool: Coroutine[Any, Any, None]) -> None:
    try:
        with suppress(KeyboardInterrupt, BrokenPipeError):
            asyncio.run(tool)
    except KafkaError as error:
        raise TurnstateError(f"Kafka failed with {type(error).__name__}.") from None


def _partitions(connection: Connection, topic: str) -> list[TopicPartition]:
    with admin_client(connection) as admin:
        facts = describe(admin, [topic])
    if topic not in facts:
        raise TurnstateError(f"There is no topic {topic}: `turnstate run` creates it.")
    return [TopicPartition(topic, number) for number in range(facts[topic].partitions)]


async def _all_records(connection: Connection, partitions: list[TopicPartition]) -> AsyncIterator[Any]:
    ends = await log_ends(connection, partitions)
    async for _, records, _ in read_between(connection, dict.fromkeys(partitions, 0), ends):
        for record in records:
            yield record


def _print(line: bytes) -> None:
    sys.stdout.buffer.write(line + b"\n")


async def tail(
    connection: Connection, topic: str, from_start: bool, conversation: str | None, count: int | None
) -> None:
    partitions = _partitions(connection, topic)
    async with reader(connection, auto_offset_reset="earliest" if from_start else "latest") as consumer:
        consumer.assign(partitions)
        while count != 0:
            for records in (await consumer.getmany(timeout_ms=1000)).values():
                wanted = [record for record in records if conversation is None or record.key == conversation.encode()]
                for record in wanted[:count]:
                    _print(record.value)
                    count = count and count - 1
            sys.stdout.flush()


async def print_state(connection: Connection, topics: Topics, conversation_id: str) -> None:
    key, partitions, stored = conversation_id.encode(), _partitions(connection, topics.changelog), None
    async for record in _all_records(connection, [partitions[home_partition(key, len(partitions))]]):
        if record.key == key:
            stored = record.value
    if stored is None or (conversation := decode_conversation(stored)).closed:
        raise TurnstateError(f"There is no open conversation {conversation_id}.")
    belief = conversation.belief
    fields = {"conversation_id": conversation_id, "session": conversation.session}
    counts = {"seq": conversation.seq, "turn": conversation.turn}
    _print(
        msgspec.json.encode(
            fields | counts | {"state": belief.state, "confidence": belief.confidence, "model": belief.model}
        )
    )


async def list_rejected(connection: Connection, topics: Topics) -> None:
    async for record in _all_records(connection, _partitions(connection, topics.rejected)):
        fields = {"id": _place(record)} | {name: value.decode() for name, value in record.headers}
        try:
            fields["record"] = (record.value or b"").decode()
        except UnicodeDecodeError:
            fields["record_base64"] = base64.b64encode(record.value).decode()
        _print(msgspec.json.encode(fields))


async def resend(connection: Connection, topics: Topics, ids: Collection[str] | None, topic: str) -> None:
    """Send rejected records again as they were: those with these `ids`, or all."""
    _partitions(connection, topic)
    rejected = _all_records(connection, _partitions(connection, topics.rejected))
    chosen = [record async for record in rejected if ids is None or _place(record) in ids]
    if missing := set(ids or ()).difference(map(_place, chosen)):
        raise TurnstateError(f"There is no rejected record {min(missing)}; `turnstate rejected` lists them.")
    options = connection.client_options() | {"enable_idempotence": True, "max_request_size": MAX_RECORD_BYTES}
    async with AIOKafkaProducer(**options) as producer:
        await asyncio.gather(*[await producer.send(topic, record.value or b"", record.key) for record in chosen])
    print(f"Sent {len(chosen):,} records to {topic}.", file=sys.stderr)


async def mend(connection: Connection, topics: Topics) -> None:
    """Write the markers that Kafka skipped for the group's transactions, with the outcomes that it recorded."""
    names = [topics.turns, topics.forwarded, topics.changelog, topics.updates, topics.summaries, topics.rejected]

    def find(admin: Any) -> list[markers.Hang]:
        places = markers.written_partitions(admin, [*names, topics.replies], groups)
        return markers.hangs_of_group(admin, markers.held_back(admin, places), topics.group)

    _partitions(connection, topics.changelog)
    groups = [topics.group, relay_group(topics, is_rasa=True), relay_group(topics, is_rasa=False)]
    if hangs := await ask(connection, find):
        await asyncio.sleep(MARKER_SECONDS)  # by then their producers have given up the epoch that we write for
    if forgotten := {hang.transactional_id for hang in hangs if hang.committed is None}:
        outcomes = await last_outcomes(connection, len(_partitions(connection, TRANSACTION_LOG)), forgotten)
        hangs = [
            hang._replace(committed=outcomes.get((hang.transactional_id, hang.place)))
            if hang.committed is None
            else hang
            for hang in hangs
        ]
    for hang in hangs:
        if hang.committed is None:
            raise TurnstateError(
                f"Kafka no longer records how the transaction on {hang.place.topic}-{hang.place.partition} ended, and "
                "a guess could lose or repeat updates: start afresh under a new --prefix."
            )
    for hang in hangs:
        await ask(connection, markers.mend, hang)
    print(f"Wrote {len(hangs)} missing markers." if hangs else "No transaction of this group hangs.", file=sys.stderr)


def _place(record: Any) -> str:
    return f"{record.partition}:{record.offset}"
