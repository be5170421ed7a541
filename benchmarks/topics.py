"""What other programs' topics cost: a whole worker's CPU time an event, relay included, with a stand-in model.

python -m benchmarks.topics [--events N] [--repeats N]
"""

import argparse
import itertools
import random
import statistics
import tempfile
import time
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from typing import Any

import msgspec
import psutil

from benchmarks.pipeline import spread
from benchmarks.public import DATA, interleaved
from deploy.local_kafka import LocalKafka
from tests.support.deployment import Deployment
from tests.support.foreign import AvroTopic, JsonPair
from tests.support.registry import StandInRegistry
from turnstate.models.datasets import read_dialogues
from turnstate.schemas.events import Event

_WARM_UP = 2000  # events


def conversations(count: int) -> list[Event]:
    dialogues, start = read_dialogues(DATA / "multiwoz", "dev"), datetime.now(UTC).replace(microsecond=0)
    copies = itertools.chain.from_iterable(interleaved(dialogues, prefix=f"{copy}-") for copy in itertools.count())
    events = list(itertools.islice(copies, count))
    for number, event in enumerate(events):
        event.timestamp = start - timedelta(milliseconds=count - number)
    return events


def cpu_per_event(broker: str, registry: StandInRegistry, kind: str, events: Sequence[Event]) -> float:
    """In microseconds, from the first send until every event is applied."""
    with tempfile.TemporaryDirectory() as folder, Deployment(broker, folder, partitions=8) as deployment:
        chance, options = random.Random(0), list[str]()
        records: list[tuple[Any, ...]]
        if kind == "Our own events":
            records = [(deployment.topics.turns, msgspec.json.encode(one), one.conversation_id, -1) for one in events]
        else:
            place = broker, deployment.prefix
            foreign = JsonPair(*place) if "JSON" in kind else AvroTopic(*place, registry)
            options = foreign.options
            records = [
                (topic := foreign.topic(one), foreign.encode(one), None, chance.randrange(foreign.partitions[topic]))
                for one in events
            ]
        worker, producer = deployment.start(*options).ready(), deployment.new_producer(linger_ms=20)
        process = psutil.Process(worker.process.pid)

        def send(start: int, end: int) -> float:
            for record in records[start:end]:
                producer.produce(*record)
            deployment.flush(producer)
            while worker.metric("turnstate_events_total", outcome="applied") < end:
                assert not worker.metric("turnstate_events_total", outcome="rejected")
                time.sleep(0.5)
            return sum(process.cpu_times()[:2])

        before = send(0, _WARM_UP)
        return (send(_WARM_UP, len(records)) - before) / (len(records) - _WARM_UP) * 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=200_000)
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    events = conversations(_WARM_UP + options.events)
    costs: dict[str, list[float]] = {"Our own events": [], "Nested JSON on two topics": [], "Avro": []}
    with LocalKafka() as kafka, StandInRegistry() as registry:
        for _ in range(options.repeats):
            for kind, own in costs.items():
                own.append(cpu_per_event(kafka.broker, registry, kind, events))
    print("| Input | CPU µs an event | More than our own |\n|---|---|---|")
    for kind, own in costs.items():
        print(
            f"| {kind} | {spread(own, 1)} | {statistics.median(own) - statistics.median(costs['Our own events']):.1f} |"
        )


if __name__ == "__main__":
    main()
