"""Workers as processes on topics of their own, with plain clients to feed and read them."""

import asyncio
import json
import signal
import subprocess
import sys
import time
import urllib.error
import urllib.request
import uuid
from collections import defaultdict
from pathlib import Path

import confluent_kafka
import msgspec
from aiokafka import TopicPartition
from prometheus_client.parser import text_string_to_metric_families

from deploy.local_kafka import free_port
from turnstate.worker.kafka.admin import admin_client
from turnstate.worker.kafka.connection import Connection
from turnstate.worker.kafka.layout import prepare_topics
from turnstate.worker.kafka.reading import log_ends
from turnstate.worker.kafka.topics import Topics

ROOT = Path(__file__).parents[2]
STAND_IN, REAL = "tests.support.standin_worker", "turnstate"


def wait_for(condition, seconds=90, what="the condition"):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"timed out waiting for {what}"
        time.sleep(0.02)
    return result


def by_conversation(records):
    grouped = defaultdict(list)
    for record in records:
        grouped[record["conversation_id"]].append(record)
    return dict(grouped)


def as_json(outputs):
    return json.loads(msgspec.json.encode(outputs))


class WorkerProcess:
    def __init__(self, command, log, env=None):
        self.port, self.log = free_port(), log
        with log.open("a") as output:
            command = [*command, "--metrics-port", str(self.port)]
            self.process = subprocess.Popen(command, cwd=ROOT, stdout=output, stderr=output, env=env)

    def get(self, path):
        """The status and body; status 0 while nothing listens."""
        try:
            with urllib.request.urlopen(f"http://127.0.0.1:{self.port}{path}", timeout=5) as response:
                return response.status, response.read().decode()
        except urllib.error.HTTPError as error:
            return error.code, error.read().decode()
        except OSError:
            return 0, ""

    def ready(self):
        def is_ready():
            assert self.process.poll() is None, self.log.read_text()
            return self.get("/readyz")[0] == 200

        wait_for(is_ready, what=f"the worker of {self.log}")
        return self

    def metric(self, name, **labels):
        """The sum of the matching samples, or None if there are none."""
        samples = [s for family in text_string_to_metric_families(self.get("/metrics")[1]) for s in family.samples]
        values = [s.value for s in samples if s.name == name and labels.items() <= s.labels.items()]
        return sum(values) if values else None

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        return self.process.wait(60)


class Deployment:
    """Its clients are librdkafka's, so they share no code with the worker's."""

    def __init__(self, broker, folder, partitions=4):
        self.broker, self.folder, self.partitions = broker, Path(folder), partitions
        self.prefix = uuid.uuid4().hex[:8]
        self.topics = Topics().prefixed(self.prefix)
        self.kafka_options = ["--broker", broker, "--prefix", self.prefix]
        with admin_client(Connection(broker)) as admin:
            prepare_topics(admin, self.topics, partitions, replies=True)
        self.workers, self._consumers, self._received = [], {}, defaultdict(list)
        self._failed = []
        self.producer = self.new_producer()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for worker in self.workers:
            worker.stop(signal.SIGKILL)
        for consumer in self._consumers.values():
            consumer.close()

    def new_producer(self, **settings):
        defaults = {"enable.idempotence": True, "partitioner": "murmur2_random", "linger.ms": 1, "log_level": 0}
        limits = {"message.max.bytes": 20 << 20, "queue.buffering.max.messages": 0, "reconnect.backoff.max.ms": 500}
        reports = {"on_delivery": lambda error, _: self._failed.append(error), "delivery.report.only.error": True}
        own = {name.replace("_", "."): value for name, value in settings.items()}
        return confluent_kafka.Producer({"bootstrap.servers": self.broker} | defaults | limits | reports | own)

    def start(self, *options, name="a", module=STAND_IN, env=None):
        """A worker whose data folder and log go by `name`."""
        own = ["--data-dir", str(self.folder / name), "--session-seconds", "3"]
        command = [sys.executable, "-m", module, "run", *self.kafka_options, *own, *map(str, options)]
        self.workers.append(WorkerProcess(command, self.folder / f"{name}.log", env))
        return self.workers[-1]

    def command(self, *arguments):
        command = [sys.executable, "-m", "turnstate", *map(str, arguments), *self.kafka_options]
        return subprocess.run(command, capture_output=True, text=True, timeout=120)

    def send(self, events, producer=None, flush=True):
        producer = producer or self.producer
        for event in events:
            producer.produce(self.topics.turns, msgspec.json.encode(event), event.conversation_id)
        if flush:
            self.flush(producer)

    def flush(self, producer=None):
        assert (producer or self.producer).flush(120) == 0
        assert not self._failed, self._failed[0]

    def consumer(self, topic):
        if topic not in self._consumers:
            settings = {"group.id": "reader", "enable.auto.commit": False, "isolation.level": "read_committed"}
            quick = {"fetch.wait.max.ms": 20, "fetch.queue.backoff.ms": 10, "reconnect.backoff.max.ms": 500}
            consumer = confluent_kafka.Consumer({"bootstrap.servers": self.broker, "log_level": 0} | settings | quick)
            count = len(consumer.list_topics(topic, 30).topics[topic].partitions)
            consumer.assign([confluent_kafka.TopicPartition(topic, number, 0) for number in range(count)])
            self._consumers[topic] = consumer
        return self._consumers[topic]

    def records(self, topic, count=0, seconds=90):
        """All that has been committed to a topic so far, once that is at least `count` records."""

        def enough():
            while messages := self.consumer(topic).consume(10_000, 0.02):
                self._received[topic] += [message for message in messages if not message.error()]
            return len(self._received[topic]) >= count

        wait_for(enough, seconds, f"{count} records in {topic}")
        return self._received[topic]

    def read(self, topic, count=0, seconds=90):
        return [json.loads(record.value()) for record in self.records(topic, count, seconds)]

    def updates(self, count=0, seconds=90):
        return self.read(self.topics.updates, count, seconds)

    def drain(self, seconds=120):
        """Wait until the group has committed all of its input."""
        for topic in (self.topics.turns, self.topics.forwarded):
            self.drain_group(self.topics.group, {topic: self.partitions}, seconds)

    def drain_group(self, name, partition_counts, seconds=120):
        settings = {"bootstrap.servers": self.broker, "group.id": name, "log_level": 0}
        places = [confluent_kafka.TopicPartition(t, n) for t, count in partition_counts.items() for n in range(count)]

        def drained():
            if ("group", name) not in self._consumers:
                self._consumers["group", name] = confluent_kafka.Consumer(settings)
            group = self._consumers["group", name]
            try:
                ends = [group.get_watermark_offsets(place, 3)[1] for place in places]
                return all(max(at.offset, 0) >= end for at, end in zip(group.committed(places, 3), ends, strict=True))
            except confluent_kafka.KafkaException:
                self._consumers.pop(("group", name)).close()  # it may never find a restarted coordinator again
                return False

        wait_for(drained, seconds, "the input to drain")

    def read_all(self, topic, parse=json.loads):
        """Everything in a topic, after its open transactions have ended."""
        ends = asyncio.run(
            log_ends(Connection(self.broker), [TopicPartition(topic, n) for n in range(self.partitions)])
        )

        def at_end():
            self.records(topic)
            positions = self.consumer(topic).position(self.consumer(topic).assignment())
            return all(max(at.offset, 0) >= ends[topic, at.partition] for at in positions)

        wait_for(at_end, what=f"the end of {topic}")
        return [parse(record.value()) for record in self.records(topic)]
