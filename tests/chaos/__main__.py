"""Runs a seeded schedule of faults against three brokers, and compares the output with backfill's."""

import argparse
import sys
import tempfile
from collections import Counter
from functools import partial
from statistics import median

from deploy.local_kafka import LocalKafka
from tests.chaos.schedule import Chaos, random_faults
from tests.chaos.topics import RelayedChaos, RelayedDeployment
from tests.support.deployment import Deployment

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--stock-timeouts", action="store_true", help="Kafka's and the worker's own, not quicker ones")
parser.add_argument("--seed", type=int, default=1)
parser.add_argument("--faults", type=int, default=100)
parser.add_argument("--events", type=int, default=200_000, help="at least this many")
parser.add_argument("--input", choices=["json", "avro"], help="come through the relay, from such topics")
options = parser.parse_args()

faults, folder = random_faults(options.seed, options.faults), tempfile.mkdtemp(prefix="turnstate-chaos-")
print(f"Workers' logs are in {folder}.")
kind = RelayedDeployment if options.input else Deployment
kafka = LocalKafka(3, stock_timeouts=options.stock_timeouts)
with kafka, kind(kafka.broker, folder, partitions=6) as deployment:
    chaos = (partial(RelayedChaos, options.input) if options.input else Chaos)(kafka, deployment, options.seed)
    longest = chaos.run(
        faults,
        options.events // options.faults,
        lambda number, fault, seconds: print(f"{number + 1:4} {fault:20} {seconds:5.1f} s", flush=True),
    )
    found = chaos.traffic.faults()
    print(f"{len(faults)} faults: {dict(Counter(fault.split()[0] for fault in faults))}")
    print(f"{len(chaos.traffic.events):,} events, {len(chaos.traffic.malformed):,} malformed records")
    print(f"{len(deployment.updates()):,} updates; the longest wait after a fault was {longest:.1f} s")
    print("Seconds from a fault until all input had been tracked:")
    for fault, seconds in sorted(chaos.recoveries.items()):
        print(f"  {fault:8} median {median(seconds):5.1f}, longest {max(seconds):5.1f}, of {len(seconds)}")
    sys.exit(f"The output differs from backfill's: {dict(found)}" if found else print("None lost, repeated or wrong."))
