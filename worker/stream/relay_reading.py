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
from turnstate.schemas.formats.rasa import RASA, rasa_event
from turnstate.schemas.formats.records import Record
from turnstate.worker.kafka.records import MAX_RECORD_BYTES, Outgoing, rejection, trace_headers
from turnstate.worker.stream.relay_order import Held, Run
from turnstate.worker.stream.settings import Input

FetchSchema = Callable[[SchemaId], Awaitable[Schema | None]]
_REPLICA_SECONDS = 1.0  # a schema that was registered just now may not have reached the replica that answers
_MAX_UNKNOWN = 10_000
_PART = 100  # records that are read together, and again one by one if any is bad
_encode = msgspec.json.Encoder().encode


class Reader:
    def __init__(self, input: Input, fetch_schema: FetchSchema | None, reject_limit: int = MAX_RECORD_BYTES) -> None:
        self._fetch_schema, self._reject_limit = fetch_schema, reject_limit
        self._deserializer = Deserializer(has_registry=fetch_schema is not None)
        self._mapping = Mapping(input.mapping, input.topics)
        self._messages = self._rasa_messages if input.is_rasa else self._mapped_messages
        self._reads_keys = "@key" in str(astuple(input.mapping))
        self._by_turn = input.mapping.turn_column not in (None, "none")
        self._one_topic = len(input.topics) == 1
        self._unknown: set[SchemaId] = set()

    async def read(self, records: list[Any]) -> Run:
        """Of one partition. It waits for as long as a schema is out of reach, and raises nothing for a bad record."""
        self._deserializer.forget_unknown()
        run = Run(records[0].offset, (records[-1].timestamp or 0) / 1000, is_keyed=self._one_topic)
        has_paused = False
        parts = [records[start : start + _PART] for start in range(0, len(records), _PART)][::-1]
        while parts:
            try:
                self._add(part := parts.pop(), run)
            except SchemaNeededError as need:
                has_paused = await self._learn(need.id, has_paused)
                parts += [[record] for record in reversed(part)]
            except Exception as error:
                if len(part) > 1:
                    parts += [[record] for record in reversed(part)]
                else:
                    run.rejects.append(reject := rejection(part[0], _reason(error), self._reject_limit))
                    run.size += len(reject.key or b"") + len(reject.value or b"")
        return run

    def _add(self, part: list[Any], run: Run) -> None:
        """All of these records or none. Taking them through one step after another keeps the CPU's caches warm."""
        value_of, key_of, messages_of = self._deserializer.value, self._deserializer.key, self._messages
        records = [record for record in part if record.value is not None]  # the others are tombstones
        contents = [value_of(record.value, record.headers) for record in records]
        if set(map(type, contents)) - {dict}:
            raise BadEventError("The record is not an object with fields.")
        topic, partition = part[0].topic, part[0].partition
        keys = [key_of(record.key, record.headers) if self._reads_keys else record.key for record in records]
        place = f"{topic}:{partition}:"
        said = [
            messages_of(content, Envelope(topic, key, record.headers, record.timestamp, f"{place}{record.offset}"))
            for record, key, content in zip(records, keys, contents, strict=True)
        ]
        held, size, is_keyed = [], 0, run.is_keyed
        for record, key, messages in zip(records, keys, said, strict=True):
            if not messages:
                continue
            trace, events = trace_headers(record) if record.headers else None, []
            for message in messages:
                event = message.event
                decode_event(value := _encode(event))  # so that a reject is the record as its sender wrote it
                events.append(Outgoing(event.conversation_id.encode(), value, trace))
                size += len(value)
            turn, appended = message.turn, record.timestamp or 0
            moment = event.timestamp.timestamp() if event.timestamp else appended / 1000 if turn is None else 0
            first, second = (turn or 0, moment) if self._by_turn else (moment, turn or 0)
            rank = first, second, appended, event.speaker != "user", topic, partition
            held.append(Held(record.offset, event.conversation_id, rank, events))
            is_keyed = is_keyed and key in (events[-1].key, event.conversation_id)
        run.held += held
        run.ignored, run.size, run.is_keyed = run.ignored + len(part) - len(held), run.size + size, is_keyed

    def _mapped_messages(self, record: Record, envelope: Envelope) -> list[Message]:
        try:
            return self._mapping.spoken(record, envelope)
        except BadEventError:
            if RASA.matches(record) and record.get("event") in ("user", "bot"):  # columns would misread its buttons
                raise BadEventError("The record is one of Rasa's events: give --input-format rasa.") from None
            raise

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
