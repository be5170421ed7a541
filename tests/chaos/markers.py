"""Kills a lone broker of the Kafka that skips markers just after a commit, then its worker, again and again."""

import argparse
import sys
import tempfile
from itertools import cycle, islice

from deploy.local_kafka import LocalKafka
from deploy.local_kafka_install import SKIPS_MARKERS_VERSION
from tests.chaos.schedule import Chaos
from tests.support.deployment import Deployment

# Inside the next transaction, whose abort would discard the commit; or before the worker can have noticed anything.
CRASHES = ("sent", "at-once", "offsets-sent", "sent")

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--seed", type=int, default=1)
parser.add_argument("--kills", type=int, default=20)
parser.add_argument("--kafka", default=SKIPS_MARKERS_VERSION, help="its version")
options = parser.parse_args()

folder = tempfile.mkdtemp(prefix="turnstate-chaos-")
print(f"The worker's log is in {folder}.")
with LocalKafka(version=options.kafka) as kafka, Deployment(kafka.broker, folder) as deployment:
    chaos, skips = Chaos(kafka, deployment, options.seed, names="a"), []

    def report(number, fault, seconds):
        skips.append("Couldn't find leader endpoint" in kafka.log().read_text())
        print(f"{number + 1:4} {fault:32} {seconds:5.1f} s {'Kafka skipped markers' * skips[-1]}", flush=True)

    chaos.run([f"broker_then_worker {step}" for step in islice(cycle(CRASHES), options.kills)], 300, report)
    found, worker = chaos.traffic.faults(), chaos.workers["a"]
    print(f"Kafka {options.kafka} skipped markers after {sum(skips)} of {options.kills} kills.")
    print(f"The worker wrote {worker.log.read_text().count('; wrote the')} markers.")
    print(f"{len(chaos.traffic.events):,} events, {len(deployment.updates()):,} updates")
    sys.exit(f"The output differs from backfill's: {dict(found)}" if found else print("None lost, repeated or wrong."))
