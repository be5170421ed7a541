"""The network's speed on a GPU beside transformers in fp16, and that of everything around it.

python -m benchmarks.gpu [network] [backfill] [described] [worker]
"""

import argparse
import copy
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import torch

from benchmarks.described import TEN_SLOTS
from benchmarks.peers.models import PaddedNetwork, TorchPeer
from benchmarks.pipeline import lap, ours, spread
from benchmarks.public import DATA, write_events
from deploy.local_kafka import LocalKafka
from tests.support.deployment import REAL
from tests.support.interleaving import interleaved
from turnstate.models import DEFAULT_MODEL
from turnstate.models.bundle import open_bundle
from turnstate.models.datasets import read_dialogues
from turnstate.models.loading import load_tracker
from turnstate.models.nn.encoder import Encoder
from turnstate.models.nn.shape import EncoderShape
from turnstate.models.runtime.cuda import CudaRuntime
from turnstate.models.text.tokens import TokenBatch, TurnTokenizer
from turnstate.models.trackers import scoring
from turnstate.models.trackers.open.network import OpenTracker, load_network
from turnstate.models.trackers.open.serving import OUTPUTS
from turnstate.models.trackers.settings import TOKENIZER, TrackerSettings
from turnstate.schemas.slots import read_slots

BERT_BASE = EncoderShape("random weights", 30522, 768, 12, 12, 3072, 1e-12)


def seconds(work: Callable[[], object], repeats: int = 5) -> list[float]:
    taken = []
    for _ in range(repeats + 1):
        started = time.perf_counter()
        work()
        torch.cuda.synchronize()
        taken.append(time.perf_counter() - started)
    return sorted(taken[1:])


def encoder_and_heads(runtime: Any, batches: list[TokenBatch], topic_width: int) -> None:
    for batch in batches:
        slots, inputs, *_ = runtime.read(batch)
        before = inputs.new_zeros(len(inputs), topic_width)
        slots, _ = runtime.call("decide", slots, before, *runtime.call("recur", inputs, before))
        runtime.call("choose", slots[:, :3].flatten(0, 1))  # about three slots move in a turn


def network(model: str) -> None:
    bundle = open_bundle(model)
    settings, tokenizer = bundle.settings(TrackerSettings), TurnTokenizer(bundle.read(TOKENIZER).decode())
    texts = [(t.system, t.user) for dialogue in read_dialogues(DATA / "multiwoz", "train") for t in dialogue.turns]
    batches = [tokenizer.encode_text(texts[first : first + 8192]) for first in range(0, 6 * 8192, 8192)]
    turns, tokens = 6 * 8192, sum(len(batch.tokens) for batch in batches)
    square = torch.randn(8192, 8192, device="cuda", dtype=torch.float16)
    peak = 20 * 2 * 8192**3 / seconds(lambda: [square @ square for _ in range(20)])[2]
    print(f"{torch.cuda.get_device_name()}: {peak / 1e12:.0f} TFLOP/s in fp16; {tokens / turns:.1f} tokens a turn")

    large = copy.copy(settings)
    large.encoder = BERT_BASE
    for title, shape, float_network in (
        ("Shipped", settings.encoder, load_network(bundle)),
        ("BERT-base", BERT_BASE, OpenTracker(large, Encoder(BERT_BASE))),
    ):
        padded = PaddedNetwork(copy.deepcopy(float_network), shape).to("cuda", torch.float16)
        own = CudaRuntime(float_network, torch.device("cuda"), OUTPUTS)
        limit = peak / (tokens / turns * shape.layers * 4 * shape.width * (2 * shape.width + shape.inner))
        for name, runtime in (("Turnstate", own), ("transformers", TorchPeer(padded, 1024, sort=True))):
            rates = [turns / s for s in seconds(partial(encoder_and_heads, runtime, batches, settings.topic_width))]
            median = statistics.median(rates)
            extremes = f"{rates[-1]:,.0f} to {rates[0]:,.0f}"
            print(f"{title}, {name}: {median:,.0f} turns/s ({extremes}), {median / limit:.0%} of the encoder's limit")
    with torch.profiler.profile() as profile:
        encoder_and_heads(own, batches[:1], settings.topic_width)
        torch.cuda.synchronize()
    kernels = [event for event in profile.key_averages() if event.device_type == torch.autograd.DeviceType.CUDA]
    total = sum(kernel.self_device_time_total for kernel in kernels)
    for kernel in sorted(kernels, key=lambda kernel: -kernel.self_device_time_total)[:9]:
        print(f"  {kernel.self_device_time_total / total:4.0%} {kernel.key[:100]}")


def backfill(model: str, copies: int, options: list[str]) -> None:
    dialogues = read_dialogues(DATA / "multiwoz", "train")
    turns = copies * sum(len(dialogue.turns) for dialogue in dialogues)
    with tempfile.TemporaryDirectory() as folder:
        log, output = Path(folder, "log.jsonl"), Path(folder, "updates.jsonl")
        write_events(log, dialogues, copies)
        started = time.perf_counter()
        command = [sys.executable, "-m", "turnstate", "backfill", log, "--model", model, "--output", output, *options]
        subprocess.run(command, check=True)
        taken = time.perf_counter() - started
        with output.open("rb") as updates:
            assert sum(1 for _ in updates) == turns
    print(f"Backfill of {turns:,} turns: {taken:.1f} s with start-up, {turns / taken:,.0f} turns/s")


def described(device: str, count: int | None) -> None:
    model = load_tracker(None, device, None, read_slots({"slots": TEN_SLOTS}))
    scoring.predict(model, read_dialogues(DATA / "multiwoz", "dev")[:10])  # which captures the graphs
    dialogues, started = read_dialogues(DATA / "multiwoz", "train")[:count], time.perf_counter()
    turns = len(scoring.predict(model, dialogues))
    print(f"Described, ten slots: {turns / (time.perf_counter() - started):,.0f} turns/s")


def worker(model: str, device: str, count: int | None) -> None:
    events = list(interleaved(read_dialogues(DATA / "multiwoz", "train")[:count]))
    with LocalKafka() as kafka:
        laps = [lap(kafka.broker, ours(REAL, "--model", model, device=device), events) for _ in range(3)]
    print(f"Kafka to Kafka: {spread([each.turns_per_second for each in laps])} turns/s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["network", "backfill", "described", "worker"])
    parser.add_argument("--model", default=DEFAULT_MODEL)
    parser.add_argument("--copies", type=int, default=40, help="of the MultiWOZ train split, for backfill")
    parser.add_argument("--dialogues", type=int, help="of that split, for the described tracker and the worker")
    parser.add_argument("--device", default="cuda", help="for the described tracker and the worker")
    options, backfill_options = parser.parse_known_args()
    if "network" in options.parts:
        network(options.model)
    if "backfill" in options.parts:
        backfill(options.model, options.copies, backfill_options)
    if "described" in options.parts:
        described(options.device, options.dialogues)
    if "worker" in options.parts:
        worker(options.model, options.device, options.dialogues)


if __name__ == "__main__":
    main()
