"""A worker with a million open conversations: its memory, a restart, a rebuild, and one very long conversation.

python -m benchmarks.large_state [--conversations N]
"""

import argparse
import itertools
import shutil
import signal
import tempfile
import time
from pathlib import Path

import msgspec

from benchmarks.public import DATA
from deploy.local_kafka import LocalKafka
from tests.support.deployment import REAL, Deployment
from tests.support.interleaving import interleaved
from turnstate.models import DEFAULT_MODEL
from turnstate.models.datasets import read_dialogues
from turnstate.models.loading import load_tracker
from turnstate.schemas.events import Event
from turnstate.schemas.labelled import Dialogue
from turnstate.worker.core.conversation import Conversation, encode_conversation
from turnstate.worker.core.core import Core


def real_states(dialogues: list[Dialogue]) -> list[bytes]:
    """What the shipped model stores for dialogues that are at every stage from their first turn to their last."""
    conversations: dict[str, Conversation] = {}
    begun = [Dialogue(d.id, d.turns[: 1 + number % len(d.turns)]) for number, d in enumerate(dialogues)]
    events = list(interleaved(begun))
    Core(load_tracker(DEFAULT_MODEL, "cpu")).track(events, conversations, [time.time()] * len(events))
    return list(map(encode_conversation, conversations.values()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--conversations", type=int, default=1_000_000)
    count = parser.parse_args().conversations
    dialogues = read_dialogues(DATA / "multiwoz")
    states = real_states(dialogues)
    print(f"{count:,} conversations of {sum(map(len, states)) / len(states):,.0f} bytes on average")
    with (
        LocalKafka() as kafka,
        tempfile.TemporaryDirectory() as folder,
        Deployment(kafka.broker, folder, 8) as deployment,
    ):
        # Tracking them all would take an hour, so real states are copied into the changelog.
        producer = deployment.new_producer(compression_type="lz4", linger_ms=50, queue_buffering_max_kbytes=1 << 22)
        for number, state in zip(range(count), itertools.cycle(states)):
            producer.produce(deployment.topics.changelog, state, f"c{number}")
        deployment.flush(producer)

        for title in ("Rebuild from a wiped disk", "Restart after SIGKILL, on its own disk"):
            started, before = time.perf_counter(), len(deployment.updates())
            worker = deployment.start("--device", "cpu", module=REAL)
            deployment.send([Event("c0", "user", "thank you")])
            assert deployment.updates(before + 1, 600)[-1]["seq"] > 1
            seconds = time.perf_counter() - started
            deployment.send(Event(f"c{n}", "user", "a cheap hotel please") for n in range(1, count, count // 20_000))
            deployment.drain(600)
            peak = Path(f"/proc/{worker.process.pid}/status").read_text().split("VmHWM:")[1].split()[0]
            print(f"{title}: first update after {seconds:.1f} s; peak memory {int(peak) / 1000:,.0f} MB")
            deployment.read_all(deployment.topics.updates)
            worker.stop(signal.SIGKILL)
        print(f"The table takes {sum(f.stat().st_size for f in Path(folder).rglob('*')) / 1e6:,.0f} MB of disk")
        shutil.rmtree(Path(folder, "a"))

    core, stored = Core(load_tracker(DEFAULT_MODEL, "cpu", 1)), dict[str, Conversation]()
    events = [msgspec.structs.replace(e, conversation_id="c", message_id=None) for e in interleaved(dialogues[:140], 1)]
    for lap in range(11):
        started = time.process_time()
        turns = core.track(events, stored).turns
        if lap in (0, 10):
            micros, size = (time.process_time() - started) / turns * 1e6, len(encode_conversation(stored["c"]))
            print(f"Up to turn {stored['c'].turn:,} of one conversation: {micros:.0f} µs a turn, {size:,} bytes stored")


if __name__ == "__main__":
    main()
