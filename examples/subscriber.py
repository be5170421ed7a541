"""Prints every change of state: `python examples/subscriber.py HOST:PORT [TOPIC]`."""

import json
import sys

from kafka import KafkaConsumer

consumer = KafkaConsumer(
    sys.argv[2] if len(sys.argv) > 2 else "state-updates",
    bootstrap_servers=sys.argv[1],
    isolation_level="read_committed",  # without this you also see what a crashed worker never committed
    auto_offset_reset="earliest",
)
for record in consumer:
    update = json.loads(record.value)
    if update["cause"] == "erase":
        print(f"{update['conversation_id']}: erased")  # delete whatever you keep about it
    for change in update["changes"]:
        print(f"{update['conversation_id']}: {change['slot']} is now {change['to'] or 'unset'}")
