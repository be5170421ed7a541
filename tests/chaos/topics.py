"""The same faults, while the traffic comes through the relay from other programs' topics."""

import json
import subprocess
import sys
import time

from tests.chaos.schedule import Chaos
from tests.chaos.traffic import KINDS, Traffic
from tests.support.deployment import ROOT, STAND_IN, Deployment
from tests.support.foreign import AvroTopic, JsonPair
from tests.support.registry import StandInRegistry


class RelayedDeployment(Deployment):
    foreign = None

    def start(self, *options, **named):
        return super().start(*self.foreign.options, *options, **named)

    def drain(self, seconds=120):
        self.flush()
        self.drain_group(f"{self.topics.group}-relay", self.foreign.partitions, seconds)
        super().drain(seconds)


class ForeignTraffic(Traffic):
    """Records go to random partitions, and some reach Kafka before those that they answer."""

    in_order = False  # as a real conversation is, where a record may take longer to arrive than the relay waits

    def send(self, count, flush=False):
        events = []
        for _ in range(count):
            kind, name = self.rng.choice(KINDS), f"c{int(self.conversations * self.rng.random() ** 2)}"
            repeatable = [event for event in self.events[-50:] if event.message_id] if kind == "repeat" else []
            if kind == "malformed":
                self._send_malformed()
            elif repeatable or kind != "repeat":
                events.append(self.rng.choice(repeatable) if repeatable else self._event(name, kind))
                self.events.append(events[-1])
        for number, round in enumerate(self._rounds(events)):
            time.sleep(0 if self.in_order or not number else min(count / 2000, 0.3))
            for event, topic, partition in round:
                self.deployment.producer.produce(topic, self.deployment.foreign.encode(event), partition=partition)
            self.deployment.flush()

    def _rounds(self, events):
        """Each round is in Kafka before the next is sent. A partition's own order is always the true one."""
        foreign, rounds, spoken = self.deployment.foreign, {}, {}
        for event in events:
            topic = foreign.topic(event)
            partition = self.rng.randrange(foreign.partitions[topic])
            spoken[event.conversation_id] = spoken.get(event.conversation_id, -1) + 1
            number = spoken[event.conversation_id] if self.in_order else partition % 2
            rounds.setdefault(number, []).append((event, topic, partition))
        return [rounds[number] for number in sorted(rounds)]

    def _send_malformed(self):
        foreign = self.deployment.foreign
        whole = foreign.encode(self._event("malformed", "user"))
        self.malformed.append(whole[: self.rng.randrange(1, len(whole) - 1)])
        self.deployment.producer.produce(self.rng.choice(list(foreign.partitions)), self.malformed[-1], partition=0)

    def backfill(self, *options):
        foreign = self.deployment.foreign
        logs = {topic: self.deployment.folder / f"{topic}.jsonl" for topic in foreign.partitions}
        for topic, log in logs.items():
            records = (foreign.record(event) for event in self.events if foreign.topic(event) == topic)
            log.write_text("".join(f"{json.dumps(record)}\n" for record in records))
        command = [sys.executable, "-m", STAND_IN, "backfill", *logs.values(), *foreign.mapping, *options]
        done = subprocess.run(command, cwd=ROOT, capture_output=True)
        assert done.returncode == 0, done.stderr
        return [json.loads(line) for line in done.stdout.splitlines()]


class RelayedChaos(Chaos):
    def __init__(self, kind, kafka, deployment, seed):
        place = kafka.broker, deployment.prefix
        deployment.foreign = JsonPair(*place) if kind == "json" else AvroTopic(*place, StandInRegistry().start())
        super().__init__(kafka, deployment, seed)
        self.traffic = ForeignTraffic(deployment, seed)

    def broker(self, name, step=None):
        self.traffic.in_order = True
        super().broker(name, step)
        self.traffic.in_order = False
