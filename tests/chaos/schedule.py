"""Does things to workers and brokers while traffic flows."""

import os
import random
import shutil
import signal
import time
from collections import defaultdict

from tests.chaos.traffic import Traffic
from tests.chaos.worker import STEPS
from tests.support.deployment import wait_for
from turnstate.worker.stream.settings import Settings

WRITE_STEPS = STEPS[:-1]
FAULTS = (
    *(f"kill {step}" for step in WRITE_STEPS),
    *(f"stall {step}" for step in WRITE_STEPS),
    *("kill restoring", "wipe", "wipe", "join", "join", "leave", "leave", "broker", "broker", "broker"),
)


def random_faults(seed, count):
    """Each kind comes up once before any comes up again."""
    rng = random.Random(seed)
    return [fault for _ in range(count // len(FAULTS) + 1) for fault in rng.sample(FAULTS, len(FAULTS))][:count]


class Chaos:
    def __init__(self, kafka, deployment, seed, broken="", names="ab"):
        self.kafka, self.deployment, self.rng, self.broken = kafka, deployment, random.Random(seed), broken
        self.traffic = Traffic(deployment, seed)
        self.workers, self.recoveries = {}, defaultdict(list)  # seconds, by the kind of fault
        for name in names:
            self.start(name)

    def start(self, name, *options):
        env = os.environ | {"CHAOS_TRIGGER": str(self._trigger(name)), "CHAOS_BREAK": self.broken}
        if self.kafka.stock_timeouts:
            options += ("--session-seconds", Settings.session_seconds)
        self.workers[name] = self.deployment.start(*options, name=name, module="tests.chaos.worker", env=env)
        return self.workers[name]

    def run(self, faults, events_each, report=lambda *_: None):
        """Returns the longest time, in seconds, from a fault until all that was sent had been tracked."""
        for number, fault in enumerate(faults):
            self.traffic.send(events_each // 2)
            started = time.monotonic()
            action, *step = fault.split()
            getattr(self, action)(self.rng.choice(sorted(self.workers)), *step)
            self.traffic.send(events_each - events_each // 2)
            if self.rng.random() < 0.7:  # otherwise the next fault falls into this one's recovery
                self.deployment.flush()
                self._drain()
                self.recoveries[action].append(time.monotonic() - started)
            for worker in self.workers.values():
                assert worker.process.poll() is None, f"a worker ended by itself: {worker.log.read_text()}"
            report(number, fault, time.monotonic() - started)
        return max(map(max, self.recoveries.values()), default=0)

    def kill(self, name, step):
        if step == "restoring":
            self.workers[name].stop(signal.SIGKILL)
            shutil.rmtree(self.deployment.folder / name, ignore_errors=True)
            self.start(name)
        self._signal_at(name, "SIGKILL", step)
        self.workers[name].process.wait(30)
        self.start(name)

    def stall(self, name, step):
        """Stop a worker until the others have taken over and tracked what it held, then wake it."""
        self._signal_at(name, "SIGSTOP", step)
        self.traffic.send(100, flush=True)
        self._drain()
        self.workers[name].process.send_signal(signal.SIGCONT)
        self.workers[name].ready()

    def wipe(self, name):
        self.workers[name].stop(signal.SIGKILL)
        shutil.rmtree(self.deployment.folder / name, ignore_errors=True)
        self.start(name)

    def join(self, name):
        if len(self.workers) == 3:
            self.leave(name)
        self.start(min(set("abc") - self.workers.keys()))

    def leave(self, name):
        if len(self.workers) == 2:
            self.join(name)
        assert (worker := self.workers.pop(name)).ready().stop() == 0, worker.log.read_text()

    def broker(self, name, step=None):
        """Kill a broker at a step of a worker's transaction, and start it again."""
        node = self.kill_broker(name, step or self.rng.choice(WRITE_STEPS))
        for _ in range(self.rng.choice([1, 50])):  # the longer outage makes the cluster choose new leaders
            self.traffic.send(10)
            time.sleep(0.1)
        self.kafka.restart(node)
        wait_for(self._all_in_sync, what="the broker to catch up")

    def broker_then_worker(self, name, step):
        """Kill a broker just after it has acknowledged a commit. The worker then crashes at `step`, or at once."""
        node = self.kill_broker(name, "acknowledged")
        if step == "at-once":
            self.workers[name].stop(signal.SIGKILL)
        self.kafka.restart(node)
        self.start(name) if step == "at-once" else self.kill(name, step)

    def kill_broker(self, name, step):
        node = self.rng.randrange(self.kafka.nodes)
        self.workers[name].ready()
        self._signal_at(name, "SIGKILL", step, self.kafka.pid(node))
        self.kafka.kill(node)
        return node

    def _drain(self):
        try:
            self.deployment.drain()
        except AssertionError as error:
            error.add_note(f"Lag: { {name: worker.metric('turnstate_lag') for name, worker in self.workers.items()} }")
            raise

    def _all_in_sync(self):
        topics = self.deployment.producer.list_topics(timeout=30).topics.values()
        return all(len(part.isrs) == self.kafka.nodes for topic in topics for part in topic.partitions.values())

    def arm(self, name, order, suffix=".trigger"):
        trigger = self._trigger(name).with_suffix(suffix)
        trigger.with_suffix(".new").write_text(order)
        return trigger.with_suffix(".new").rename(trigger)

    def _signal_at(self, name, signal_name, step, process=""):
        trigger = self.arm(name, f"{signal_name} {step} {process}")

        def fired():
            self.traffic.send(10)
            return not trigger.exists()

        wait_for(fired, what=f"worker {name} to reach step {step}")

    def _trigger(self, name):
        return self.deployment.folder / f"{name}.trigger"
