"""Sends a test split through Kafka as interleaved single messages, and compares with `backfill` and `eval`.

python -m tests.support.through_kafka DATA BUNDLE
"""

import json
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import msgspec

from deploy.local_kafka import LocalKafka
from tests.support.deployment import REAL, Deployment, by_conversation
from tests.support.interleaving import interleaved
from turnstate.models.datasets import read_dialogues
from turnstate.models.loading import load_tracker
from turnstate.models.trackers import scoring
from turnstate.schemas.labelled import Dialogue


def through_kafka(broker: str, folder: Path, dialogues: list[Dialogue], model: str) -> float:
    """Joint accuracy. The worker is killed twice on the way, and loses its disk the second time."""
    events, options = list(interleaved(dialogues)), ["--model", model, "--device", "cpu"]
    beliefs, third = scoring.predict(load_tracker(model, "cpu"), dialogues), len(events) // 3
    with Deployment(broker, folder) as deployment:
        for part in (events[:third], events[third : 2 * third]):
            worker = deployment.start(*options, module=REAL)
            deployment.send(part)
            deployment.updates(len(deployment.updates()) + 1)
            worker.stop(signal.SIGKILL)
        deployment.start(*options, module=REAL, name="another-disk")
        deployment.send(events[2 * third :])
        streamed = by_conversation(deployment.updates(len(beliefs), 300))
    states = [update["state"] for dialogue in dialogues for update in streamed[dialogue.id]]
    assert states == [belief.state for belief in beliefs], "the stream differs from eval"
    (log := folder / "log.jsonl").write_bytes(msgspec.json.Encoder().encode_lines(events))
    backfilled = subprocess.check_output([sys.executable, "-m", REAL, "backfill", log, *options])
    assert streamed == by_conversation(map(json.loads, backfilled.splitlines())), "the stream differs from backfill"
    return scoring.joint_accuracy(states, scoring.labels(dialogues))


if __name__ == "__main__":
    test, bundle = read_dialogues(sys.argv[1]), str(Path(sys.argv[2]).resolve())
    with LocalKafka() as kafka, tempfile.TemporaryDirectory() as scratch:
        accuracy = through_kafka(kafka.broker, Path(scratch), test, bundle)
    print(f"{sum(len(d.turns) for d in test):,} turns equal backfill's and eval's; joint accuracy {accuracy:.1%}")
