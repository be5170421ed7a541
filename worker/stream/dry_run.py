"""Shows how the first records of other programs' topics would be read. It joins no group and writes nothing."""

import sys
from collections import Counter
from contextlib import aclosing
from typing import Any

import msgspec
from aiokafka import TopicPartition

from turnstate.worker.kafka.admin import ask
from turnstate.worker.kafka.connection import Connection
from turnstate.worker.kafka.reading import log_ends, read_between
from turnstate.worker.kafka.registry import Registry
from turnstate.worker.stream.relay import input_partitions
from turnstate.worker.stream.relay_reading import Reader
from turnstate.worker.stream.settings import Input

SHOWN = 20  # records of each topic


async def dry_run(connection: Connection, input: Input, outcomes: Counter[str]) -> None:
    """Print a line of JSON for each record, and count them in `outcomes`."""
    reader = Reader(input, Registry(input.registry).schema if input.registry else None)
    partitions = await ask(connection, input_partitions, input)
    for topic in input.topics:
        records = await _first_records(connection, [place for place in partitions if place.topic == topic])
        if not records:
            print(f"Topic {topic} is empty.", file=sys.stderr)
        for record in records:
            run = await reader.read([record])
            shown: dict[str, Any] = {"ignored": True}
            if run.rejects:
                shown = {"rejected": dict(run.rejects[0].headers or ())["reason"].decode()}
            elif run.held:
                shown = {"events": [msgspec.Raw(event.value or b"") for event in run.held[0].events]}
            outcomes.update(shown.keys())
            line = msgspec.json.encode({"origin": f"{topic}:{record.partition}:{record.offset}"} | shown)
            sys.stdout.buffer.write(line + b"\n")
        sys.stdout.flush()


async def _first_records(connection: Connection, partitions: list[TopicPartition]) -> list[Any]:
    records: list[Any] = []
    ends = await log_ends(connection, partitions)
    async with aclosing(read_between(connection, dict.fromkeys(partitions, 0), ends)) as runs:
        async for _, run, _ in runs:
            if len(records := records + run) >= SHOWN:
                break
    return records[:SHOWN]
