"""Kafka to Kafka: Turnstate beside the pipelines that a user could assemble, on one broker and the same events.

python -m benchmarks.pipeline [peers] [overhead] [latency] [shapes] [--repeats N]
"""

import argparse
import copy
import json
import random
import statistics
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from subprocess import Popen
from typing import Any, NamedTuple

import msgspec
import psutil

from benchmarks.public import DATA
from deploy.local_kafka import LocalKafka
from tests.support.deployment import REAL, STAND_IN, Deployment, by_conversation
from tests.support.interleaving import interleaved
from turnstate.models import DEFAULT_MODEL
from turnstate.models.bundle import open_bundle
from turnstate.models.datasets import read_dialogues
from turnstate.models.runtime.cpu import usable_cores
from turnstate.models.trackers import scoring
from turnstate.schemas.events import Event
from turnstate.schemas.labelled import Dialogue

Launch = Callable[[Deployment], list[Popen[bytes]]]


class Lap(NamedTuple):
    turns_per_second: float
    cpu_per_event: float  # microseconds
    megabytes: float
    updates: list[Any]


def ours(module: str, *options: str, device: str = "cpu") -> Launch:
    return lambda deployment: [deployment.start("--device", device, *options, module=module).process]


def peer(module: str, *arguments: object, processes: int = 0) -> Launch:
    def launch(deployment: Deployment) -> list[Popen[bytes]]:
        command = [sys.executable, "-m", f"benchmarks.peers.{module}", deployment.broker, deployment.prefix]
        shares = [(share, processes) for share in range(processes)] or [()]
        return [
            Popen([*command, str(deployment.folder / str(number)), *map(str, (*arguments, *share))])
            for number, share in enumerate(shares)
        ]

    return launch


@contextmanager
def warmed_up(broker: str, launch: Launch, partitions: int = 8) -> Iterator[tuple[Deployment, list[psutil.Process]]]:
    """Running workers that have each answered on every partition, with those answers read."""
    with tempfile.TemporaryDirectory() as folder, Deployment(broker, folder, partitions) as deployment:
        processes = launch(deployment)
        try:
            consumer, answered, lap = deployment.consumer(deployment.topics.updates), 0, 0
            while answered < 8 * partitions:  # stock Faust drops what comes before its recovery ends
                assert all(process.poll() is None for process in processes), "a worker ended"
                lap += 1
                deployment.send(Event(f"warm-{lap}-{n}", "user", "hello there") for n in range(8 * partitions))
                deadline, answered = time.monotonic() + 2, 0
                while time.monotonic() < deadline and answered < 8 * partitions:
                    answered += sum(m.key().startswith(b"warm-%d-" % lap) for m in consumer.consume(1000, 0.05))
            yield deployment, [psutil.Process(process.pid) for process in processes]
        finally:
            for process in processes:
                process.kill()
                process.wait()


def connected_producer(deployment: Deployment, linger_ms: int) -> Any:
    """librdkafka can take a second over its first message, which is no part of any pipeline's time."""
    producer = deployment.new_producer(linger_ms=linger_ms)
    deployment.send([Event("warm-producer", "system", "hello")], producer)
    return producer


def lap(broker: str, launch: Launch, events: Sequence[Event], partitions: int = 8) -> Lap:
    """From the first send until a `read_committed` subscriber has every update."""
    encoded = [(msgspec.json.encode(event), event.conversation_id) for event in events]
    turns, records = sum(event.speaker == "user" for event in events), list[Any]()
    with warmed_up(broker, launch, partitions) as (deployment, processes):
        consumer = deployment.consumer(deployment.topics.updates)
        producer = connected_producer(deployment, linger_ms=20)
        cpu, started = -sum(sum(process.cpu_times()[:2]) for process in processes), time.perf_counter()
        for value, key in encoded:
            producer.produce(deployment.topics.turns, value, key)
        deployment.flush(producer)
        while len(records) < turns:
            assert time.perf_counter() - started < 600, "updates are missing"
            records += [m for m in consumer.consume(turns - len(records), 0.02) if not m.key().startswith(b"warm")]
        seconds = time.perf_counter() - started
        cpu += sum(sum(process.cpu_times()[:2]) for process in processes)
        memory = sum(process.memory_info().rss for process in processes)
    return Lap(turns / seconds, cpu / len(events) * 1e6, memory / 1e6, [json.loads(m.value()) for m in records])


def spread(values: Sequence[float], digits: int = 0) -> str:
    return f"{statistics.median(values):,.{digits}f} ({min(values):,.{digits}f} to {max(values):,.{digits}f})"


def joint_accuracy(dialogues: Sequence[Dialogue], updates: list[Any]) -> float:
    grouped = by_conversation(updates)
    return scoring.joint_accuracy([u["state"] for d in dialogues for u in grouped[d.id]], scoring.labels(dialogues))


def best_onnx_settings(model: str, folder: Path) -> tuple[Path, int]:
    from benchmarks.peers.models import export_int8, tuned_tracker

    sample = read_dialogues(DATA / "multiwoz", "dev")[:100]

    def seconds(settings: tuple[Path, int]) -> float:
        tracker, started = tuned_tracker(model, *settings), time.process_time()
        scoring.predict(tracker, sample)
        return time.process_time() - started

    folder.mkdir(parents=True, exist_ok=True)
    return min(((graph, size) for graph in export_int8(open_bundle(model), folder) for size in (8, 32)), key=seconds)


def peers(broker: str, options: argparse.Namespace) -> None:
    dialogues, model = read_dialogues(DATA / "multiwoz"), options.model
    settings = best_onnx_settings(model, Path("build/peers/same weights"))
    contenders = {
        "Turnstate": (ours(REAL, "--model", model), dialogues),
        "Tuned": (peer("quix", model, *settings, processes=usable_cores()), dialogues),
        "Typical": (peer("typical", model), dialogues[:150]),  # it is slow
    }
    laps: dict[str, list[Lap]] = {name: [] for name in contenders}
    for _ in range(options.repeats):
        for name, (launch, own) in contenders.items():
            laps[name].append(lap(broker, launch, list(interleaved(own))))
    print("\n| Pipeline | Turns a second | Turnstate's lead | Joint accuracy | MB |\n|---|---|---|---|---|")
    rates = {name: [each.turns_per_second for each in own] for name, own in laps.items()}
    for name, (last, *_) in laps.items():
        lead = statistics.median(rates["Turnstate"]) / statistics.median(rates[name])
        accuracy = joint_accuracy(contenders[name][1], last.updates)
        print(f"| {name} | {spread(rates[name])} | {lead:.2f} | {accuracy:.1%} | {last.megabytes:,.0f} |")


def overhead(broker: str, options: argparse.Namespace) -> None:
    events = list(interleaved(read_dialogues(DATA / "multiwoz", "train")))
    print("\n| With a stand-in model | CPU µs an event | Turns a second |\n|---|---|---|")
    for name, launch in (
        ("Turnstate", ours(STAND_IN)),
        ("Quix Streams, in batches", peer("quix", "stand-in", "", 0, processes=1)),
        ("Quix Streams, a dataframe", peer("quix")),
    ):
        laps = [lap(broker, launch, events) for _ in range(options.repeats)]
        print(f"| {name} | {spread([each.cpu_per_event for each in laps], 1)} | {spread([each[0] for each in laps])} |")


def latency(broker: str, options: argparse.Namespace) -> None:
    launch, events = ours(REAL, "--model", options.model), list(interleaved(read_dialogues(DATA / "multiwoz")))
    capacity = statistics.median(lap(broker, launch, events).turns_per_second for _ in range(options.repeats))
    print("\n| Turns a second | Median ms, send to committed update | p99 ms |\n|---|---|---|")
    for rate, own in ((20, events[:200]), (capacity / 2, events)):
        runs = [statistics.quantiles(waits(broker, launch, own, rate), n=100) for _ in range(options.repeats)]
        print(f"| {rate:,.0f} | {spread([run[49] for run in runs], 1)} | {spread([run[98] for run in runs], 1)} |")


def waits(broker: str, launch: Launch, events: Sequence[Event], rate: float) -> list[float]:
    """Milliseconds from each user message's send until a `read_committed` subscriber has its update."""
    with warmed_up(broker, launch) as (deployment, _):
        sent: dict[tuple[str, str | None], float] = {}
        sender = threading.Thread(target=partial(send_steadily, deployment, events, rate, sent))
        sender.start()
        consumer, taken = deployment.consumer(deployment.topics.updates), []
        for _ in range(sum(event.speaker == "user" for event in events)):
            while (record := consumer.poll(60)).key().startswith(b"warm"):
                pass
            update = msgspec.json.decode(record.value())
            taken.append(1000 * (time.perf_counter() - sent[update["conversation_id"], update["message_id"]]))
        sender.join()
    return taken


def send_steadily(deployment: Deployment, events: Sequence[Event], rate: float, sent: dict[Any, float]) -> None:
    producer = connected_producer(deployment, linger_ms=0 if rate < 100 else 5)
    due = time.perf_counter()
    for event in events:
        if event.speaker == "user":
            due += 1 / rate
            time.sleep(max(0, due - time.perf_counter()))
            sent[event.conversation_id, event.message_id] = time.perf_counter()
        deployment.send([event], producer, flush=False)
    deployment.flush(producer)


def with_recurring_turns(dialogues: Sequence[Dialogue]) -> list[Dialogue]:
    rng, changed = random.Random(0), copy.deepcopy(list(dialogues))
    turns = [turn for dialogue in changed for turn in dialogue.turns]
    prompts = rng.sample([turn.system for turn in turns if turn.system], 40)
    for turn in turns[::3]:
        turn.system, turn.user = rng.choice(prompts), rng.choice(["yes", "no", "Yes please"])
    return changed


def shapes(broker: str, options: argparse.Namespace) -> None:
    dialogues = read_dialogues(DATA / "multiwoz")
    usual, said = list(interleaved(dialogues)), [turn.user for dialogue in dialogues for turn in dialogue.turns]
    many = [turn.user for dialogue in read_dialogues(DATA / "multiwoz", "train") for turn in dialogue.turns]
    replace = msgspec.structs.replace
    cases = {
        "1 partition": (usual, 1),
        "64 partitions": (usual, 64),
        "One conversation of 7,368 turns": ([replace(e, conversation_id="c", message_id=None) for e in usual], 8),
        "20,000 conversations of one message": (
            [Event(str(n), "user", text) for n, text in enumerate(list(dict.fromkeys(many))[:20_000])],
            8,
        ),
        "Messages of three words, most of which recur": (
            [Event(str(n % 999), "user", " ".join(t.split()[:3])) for n, t in enumerate(said)],
            8,
        ),
        "Messages of 15 sentences": ([Event(str(n), "user", " ".join(said[n : n + 15])) for n in range(1500)], 8),
        "Every third turn one of 40 prompts with yes or no": (list(interleaved(with_recurring_turns(dialogues))), 8),
        "Chinese (CrossWOZ test)": (list(interleaved(read_dialogues(DATA / "crosswoz"))), 8),
    }
    settings = best_onnx_settings(options.model, Path("build/peers/same weights"))
    print("\n| Input | Turnstate | Tuned, same weights | Lead | Turnstate's MB |\n|---|---|---|---|---|")
    for name, (events, partitions) in cases.items():
        tuned = peer("quix", options.model, *settings, processes=min(usable_cores(), partitions))
        launches = ours(REAL, "--model", options.model), tuned
        laps = [[lap(broker, launch, events, partitions) for launch in launches] for _ in range(options.repeats)]
        own, other = ([each.turns_per_second for each in side] for side in zip(*laps, strict=True))
        lead = statistics.median(own) / statistics.median(other)
        print(f"| {name} | {spread(own)} | {spread(other)} | {lead:.2f} | {laps[0][0].megabytes:,.0f} |", flush=True)


def main() -> None:
    parts = {part.__name__: part for part in (peers, overhead, latency, shapes)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts))
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--model", default=DEFAULT_MODEL)
    options = parser.parse_args()
    with LocalKafka() as kafka:
        for name in options.parts:
            parts[name](kafka.broker, options)


if __name__ == "__main__":
    main()
