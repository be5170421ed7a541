"""Random traffic, and the check of what came of it against backfill."""

import json
import random
import subprocess
import sys
from collections import Counter
from datetime import UTC, datetime, timedelta
from zlib import crc32

import msgspec

from tests.support.deployment import ROOT, STAND_IN, as_json, by_conversation
from tests.support.standin import StandInTracker
from turnstate.schemas.events import Event
from turnstate.worker.core.core import Core

KINDS = (
    ["user"] * 50 + ["system"] * 36 + ["rewind"] * 5 + ["repeat"] * 4 + ["malformed", "reset", "end", "erase", "gap"]
)


class Traffic:
    def __init__(self, deployment, seed, conversations=300):
        self.deployment, self.rng, self.conversations = deployment, random.Random(seed), conversations
        self.events, self.malformed, self._days = [], [], Counter()

    def send(self, count, flush=False):
        producer, topic, rng = self.deployment.producer, self.deployment.topics.turns, self.rng
        for _ in range(count):
            kind, name = rng.choice(KINDS), f"c{int(self.conversations * rng.random() ** 2)}"
            if kind == "malformed":
                self.malformed.append(b'{"conversation_id": "%b", "number": %d' % (name.encode(), len(self.malformed)))
                producer.produce(topic, self.malformed[-1], name)
                continue
            event = rng.choice(self.events[-50:]) if kind == "repeat" and self.events else self._event(name, kind)
            self.events.append(event)
            value, key = msgspec.json.encode(event), event.conversation_id
            if key.endswith("7"):  # as a CRC32 producer would, mostly away from home
                producer.produce(topic, value, key, partition=crc32(key.encode()) % self.deployment.partitions)
            else:
                producer.produce(topic, value, key)
        if flush:
            self.deployment.flush()

    def send_turn(self, text="area=north"):
        """One event that is sure to give an update."""
        self.events.append(Event("c1", "user", text))
        self.deployment.send(self.events[-1:])

    def _event(self, name, kind):
        self._days[name] += 2 * (kind == "gap")
        number = len(self.events)
        moment = datetime(2020, 1, 1, tzinfo=UTC) + timedelta(days=self._days[name], milliseconds=number)
        # Half have no id, so that dropping repeated ids cannot hide a worker that reads twice.
        message_id = f"m{number}" if number % 2 else None
        if kind in ("rewind", "reset", "end", "erase"):
            return Event(name, type=kind, message_id=message_id, timestamp=moment)
        text = f"{self.rng.choice(['area', 'day', 'food'])}={self.rng.randrange(9) or ''} {number}"
        return Event(name, "system" if kind == "system" else "user", text, message_id=message_id, timestamp=moment)

    def backfill(self, *options):
        log = self.deployment.folder / "events.jsonl"
        log.write_bytes(msgspec.json.Encoder().encode_lines(self.events))
        command = [sys.executable, "-m", STAND_IN, "backfill", log, *options]
        done = subprocess.run(command, cwd=ROOT, capture_output=True)
        assert done.returncode == 0, done.stderr
        return [json.loads(line) for line in done.stdout.splitlines()]

    def faults(self):
        """Counts of what subscribers got wrong, once the workers have drained the input. Empty if all is well."""
        deployment, topics = self.deployment, self.deployment.topics
        deployment.flush()
        deployment.drain()
        # Not backfill's, which leave out what was erased later and add those who fell silent.
        summaries = as_json(Core(StandInTracker()).track(self.events, {}).summaries)
        found = Counter()
        for topic, expected in ((topics.updates, self.backfill()), (topics.summaries, summaries)):
            wanted, got = by_conversation(expected), by_conversation(deployment.read_all(topic))
            for name in wanted.keys() | got.keys():
                ours, theirs = ([json.dumps(record) for record in side.get(name, [])] for side in (wanted, got))
                found["lost"] += (Counter(ours) - Counter(theirs)).total()
                found["repeated or wrong"] += (Counter(theirs) - Counter(ours)).total()
                found["out of order"] += ours != theirs and sorted(ours) == sorted(theirs)
        found["rejections"] += sorted(deployment.read_all(topics.rejected, bytes)) != sorted(self.malformed)
        return +found

    def check(self):
        assert self.faults() == {}
        assert self.deployment.updates()
