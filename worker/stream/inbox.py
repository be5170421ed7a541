"""Decodes a chunk's records, and sorts them into those at home, those to forward and those to reject."""

import time
from dataclasses import dataclass, field
from typing import Any

from aiokafka import TopicPartition

from turnstate.schemas.errors import BadEventError
from turnstate.schemas.events import Event, decode_event
from turnstate.worker.kafka.records import Outgoing, home_partition, trace_headers
from turnstate.worker.stream.chunk import Chunk, Partition

_CLOCK_SKEW_SECONDS = 60  # a record from further in the future says nothing about the time
Arrival = tuple[Event, Any, float]  # with its record, and when Kafka got it


@dataclass
class Inbox:
    arrivals: list[Arrival] = field(default_factory=list)
    stored: dict[str, bytes | None] = field(default_factory=dict)  # by conversation id
    homes: dict[str, tuple[bytes, int]] = field(default_factory=dict)  # key and partition, by conversation id
    forwarded: list[tuple[int, Outgoing]] = field(default_factory=list)  # with the partition to send it to
    rejected: list[tuple[Any, str]] = field(default_factory=list)  # record and reason


def receive(chunk: Chunk, partition_count: int) -> Inbox:
    """It also moves each partition's clocks on."""
    inbox = Inbox()
    for source, records in chunk.records.items():
        partition = chunk.partitions[source.partition]
        _route(_decode(source, records, partition, inbox), source.partition, partition, partition_count, inbox)
    for source, moment in chunk.caught_up.items():
        clocks = chunk.partitions[source.partition].progress.clocks
        clocks[source.topic] = max(clocks.get(source.topic, 0.0), moment)
    return inbox


def _decode(source: TopicPartition, records: list[Any], partition: Partition, inbox: Inbox) -> list[Arrival]:
    clock, now = partition.progress.clocks.get(source.topic, 0.0), time.time()
    arrivals = []
    for record in records:
        if clock < (moment := (record.timestamp or 0) / 1000) < now + _CLOCK_SKEW_SECONDS:
            clock = moment
        try:
            arrivals.append((decode_event(record.value or b""), record, clock or now))
        except BadEventError as error:
            inbox.rejected.append((record, str(error)))
        except MemoryError:
            raise
        except Exception as error:  # decoding depends on nothing but the record
            inbox.rejected.append((record, f"The record cannot be decoded ({type(error).__name__})."))
    partition.progress.clocks[source.topic] = clock
    return arrivals


def _route(arrivals: list[Arrival], number: int, partition: Partition, partition_count: int, inbox: Inbox) -> None:
    homes, elsewhere = inbox.homes, {}
    ids = list({event.conversation_id for event, _, _ in arrivals} - homes.keys())
    keys = [id.encode() for id in ids]
    for id, key, stored in zip(ids, keys, partition.read(keys), strict=True):
        home = number if stored is not None else home_partition(key, partition_count)  # which saves hashing most keys
        if home == number:
            inbox.stored[id], homes[id] = stored, (key, number)
        else:
            elsewhere[id] = key, home
    for arrival in arrivals:
        event, record, _ = arrival
        key, home = homes.get(event.conversation_id) or elsewhere[event.conversation_id]
        if home == number:
            inbox.arrivals.append(arrival)
        else:
            inbox.forwarded.append((home, Outgoing(key, record.value, trace_headers(record))))
