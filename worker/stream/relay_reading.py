"""Reads the records of other programs' topics as our events."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import astuple
from typing import Any

import msgspec

from turnstate.schemas.errors import BadEventError
from turnstate.schemas.events import decode_event
from turnstate.schemas.formats.framing import Deserializer, Schema, SchemaId, SchemaNeededError
from turnstate.schemas.formats.mapping import Envelope, Mapping, Message
from turnstate.schemas.formats.rasa import rasa_event
from turnstate.schemas.formats.records import Record
from turnstate.worker.kafka.records import MAX_RECORD_BYTES, Outgoing, rejection, trace_headers
from turnstate.worker.stream.relay_order import Held, Run
from turnstate.worker.stream.settings import Input

FetchSchema = Callable[[SchemaId], Awaitable[Schema | None]]
_REPLICA_SECONDS = 1.0  # a schema that was registered just now may not have reached the replica that answers
_MAX_UNKNOWN = 10_000
_encode = msgspec.json.Encoder().encode


class Reader:
    def __init__(self, input: Input, fetch_schema: FetchSchema | None, reject_limit: int = MAX_RECORD_BYTES) -> None:
        self._fetch_schema, self._reject_limit = fetch_schema, reject_limit
        self._deserializer = Deserializer(has_registry=fetch_schema is not None)
        self._mapping = Mapping(input.mapping, input.topics)
        self._messages = self._rasa_messages if input.is_rasa else self._mapping.spoken
        self._reads_keys = "@key" in str(astuple(input.mapping))
        self._by_turn = input.mapping.turn_column not in (None, "none")
        self._one_topic = len(input.topics) == 1
        self._unknown: set[SchemaId] = set()

    async def read(self, records: list[Any]) -> Run:
        """Of one partition. It waits for as long as a schema is out of reach, and raises nothing for a bad record."""
        self._deserializer.forget_unknown()
        run = Run(records[0].offset, (records[-1].timestamp or 0) / 1000, is_keyed=self._one_topic)
        has_paused = False
        for record in records:
            while True:
                try:
                    self._add(record, run)
                except SchemaNeededError as need:
                    has_paused = await self._learn(need.id, has_paused)
                    continue
                except Exception as error:
                    run.rejects.append(reject := rejection(record, _reason(error), self._reject_limit))
                    run.size += len(reject.key or b"") + len(reject.value or b"")
                break
        return run

    def _add(self, record: Any, run: Run) -> None:
        data, headers, appended = record.value, record.headers, record.timestamp or 0
        if data is None:  # a tombstone
            run.ignored += 1
            return
        if type(content := self._deserializer.value(data, headers)) is not dict:
            raise BadEventError("The record is not an object with fields.")
        key = self._deserializer.key(record.key, headers) if self._reads_keys else record.key
        place = f"{record.topic}:{record.partition}:{record.offset}"
        if not (messages := self._messages(content, Envelope(record.topic, key, headers, appended, place))):
            run.ignored += 1
            return
        trace, events, size = trace_headers(record) if headers else None, [], 0
        for message in messages:
            decode_event(value := _encode(message.event))  # so that a reject is the record as its sender wrote it
            events.append(Outgoing(message.event.conversation_id.encode(), value, trace))
            size += len(value)
        event, turn = message.event, message.turn
        moment = event.timestamp.timestamp() if event.timestamp else appended / 1000 if turn is None else 0
        first, second = (turn or 0, moment) if self._by_turn else (moment, turn or 0)
        rank = first, second, appended, event.speaker != "user", record.topic, record.partition
        run.held.append(Held(record.offset, event.conversation_id, rank, events))
        run.size += size
        if run.is_keyed and key != events[-1].key and key != event.conversation_id:
            run.is_keyed = False

    def _rasa_messages(self, record: Record, envelope: Envelope) -> list[Message]:
        if not (event := rasa_event(record)):
            return []
        event.attributes = self._mapping.attributes(record, envelope)
        return [Message(event)]

    async def _learn(self, id: SchemaId, has_paused: bool) -> bool:
        """Returns whether this run has had its pause, of which one serves all of its records."""
        assert self._fetch_schema
        schema = await self._fetch_schema(id)
        if schema is None and id not in self._unknown and not has_paused:
            await asyncio.sleep(_REPLICA_SECONDS)
            schema, has_paused = await self._fetch_schema(id), True
        if schema is None and len(self._unknown) < _MAX_UNKNOWN:
            self._unknown.add(id)
        await asyncio.to_thread(self._deserializer.learn, id, schema)  # it may run protoc
        return has_paused


def _reason(error: Exception) -> str:
    if isinstance(error, BadEventError):
        return str(error)
    if isinstance(error, UnicodeError):
        return "The record holds bytes that are not UTF-8, or half of a surrogate pair, where text must be."
    return f"Reading the record failed with {type(error).__name__}."  # its message might quote the record
