"""What the worker does when nothing fails."""

import json
import os
import re
import signal
import subprocess
import sys
import time

import msgspec
import psutil
import pytest

from tests.chaos.traffic import Traffic
from tests.support.deployment import ROOT, as_json, wait_for
from tests.support.public_data import public
from tests.support.standin import StandInReplier, StandInTracker
from tests.support.through_kafka import through_kafka
from turnstate.models import DEFAULT_MODEL
from turnstate.models.datasets import read_dialogues
from turnstate.schemas.events import MAX_EVENT_BYTES, Event
from turnstate.worker.core.conversation import STATE_FORMAT
from turnstate.worker.core.core import Core
from turnstate.worker.kafka.admin import admin_client, ensure_topics
from turnstate.worker.kafka.connection import Connection
from turnstate.worker.kafka.records import home_partition
from turnstate.worker.stream.table import PROGRESS_KEY


def user(conversation, text):
    return Event(conversation, "user", text)


def test_the_stream_equals_backfill_and_every_record_is_counted(deployment):
    worker, traffic = deployment.start(), Traffic(deployment, seed=0)
    traffic.send(3000)
    traffic.check()
    wait_for(lambda: worker.metric("turnstate_lag") == 0)
    counts = {
        o: worker.metric("turnstate_events_total", outcome=o) for o in ("applied", "duplicate", "rejected", "forwarded")
    }
    assert counts["applied"] + counts["duplicate"] == len(traffic.events)
    assert counts["rejected"] == len(traffic.malformed)
    assert min(counts.values()) > 0
    assert worker.metric("turnstate_latency_seconds_count") == len(deployment.updates())
    changed = sum(change["slot"] == "area" for update in deployment.updates() for change in update["changes"])
    assert worker.metric("turnstate_slot_changes_total", slot="area") == changed
    assert worker.get("/healthz")[0] == 200
    assert {s.laddr.ip for s in psutil.Process(worker.process.pid).net_connections() if s.status == "LISTEN"} == {
        "127.0.0.1"
    }
    assert worker.stop() == 0


def test_bad_records_are_rejected_intact_listed_and_sent_again(deployment):
    worker = deployment.start("--rewind-depth", 0)
    bad = [b"secret \xff", b'{"conversation_id": "c", "speaker": "secret", "text": "secret"}', b"x" * 1_000_000]
    bad += [msgspec.json.encode(user("c", "s" * MAX_EVENT_BYTES)), None]
    deployment.send([user("c", "area=secret")])
    for value in bad:
        deployment.producer.produce(deployment.topics.turns, value, "c")
    deployment.send([Event("c", type="rewind"), user("c", "day=monday")])
    assert [update["seq"] for update in deployment.updates(2)] == [1, 2]
    assert [record.value() for record in deployment.records(deployment.topics.rejected, 6)][:5] == bad
    listed = [json.loads(line) for line in deployment.command("rejected").stdout.splitlines()]
    assert "user or system" in listed[1]["reason"]
    assert "can be taken back" in listed[5]["reason"]
    assert listed[1]["origin"] == f"{deployment.topics.turns}:{home_partition(b'c', 4)}:2"
    assert deployment.command("resend", listed[1]["id"]).returncode == 0
    assert deployment.records(deployment.topics.rejected, 7)[6].value() == bad[1]
    assert "secret" not in worker.log.read_text() + worker.get("/metrics")[1]


def test_compressed_and_unkeyed_input_reaches_one_state(deployment):
    deployment.start()
    for number, codec in enumerate(["gzip", "snappy", "lz4", "zstd"]):
        producer = deployment.new_producer(compression_type=codec)
        value = msgspec.json.encode(user("c", f"area={codec} " + "padding " * 200))
        producer.produce(deployment.topics.turns, value, partition=number)
        deployment.flush(producer)
        update = deployment.updates(number + 1)[-1]
        assert (update["seq"], update["state"]["area"]) == (number + 1, codec)


def test_an_idle_conversation_expires_and_a_replay_agrees(deployment):
    deployment.start("--idle-seconds", 2).ready()
    deployment.send([user("c", "area=north"), user("c", "day=monday")])
    assert deployment.read(deployment.topics.summaries, 1)[0]["ended"] == "expired"
    deployment.send([user("c", "food=thai")])
    live = deployment.updates(3), deployment.read(deployment.topics.summaries, 2)
    assert [update["seq"] for update in live[0]] == [1, 2, 1]
    assert live[0][0]["session"] != live[0][2]["session"]
    names = ["--group", "again", "--updates-topic", "updates-again", "--summaries-topic", "summaries-again"]
    deployment.start("--idle-seconds", 2, *names, name="b").ready()
    again = f"{deployment.prefix}-%s-again"
    assert (deployment.read(again % "updates", 3), deployment.read(again % "summaries", 2)) == live


def test_a_producers_wrong_clock_expires_nothing(deployment):
    topic = f"{deployment.prefix}-own"
    with admin_client(Connection(deployment.broker)) as admin:
        ensure_topics(admin, {topic: {"message.timestamp.after.max.ms": 1 << 60}}, deployment.partitions)
    for number, hours in enumerate([0, 1000, 0, -100, 0]):
        stamp = int((time.time() + 3600 * hours) * 1000)
        deployment.producer.produce(topic, msgspec.json.encode(user("c", str(number))), "c", timestamp=stamp)
    deployment.flush()
    deployment.start("--turns-topic", "own")
    assert [update["seq"] for update in deployment.updates(5)] == [1, 2, 3, 4, 5]


def test_state_tail_and_erase(deployment):
    deployment.start()
    deployment.send([user("c", "area=north"), user("other", "area=south")])
    deployment.updates(2)
    assert json.loads(deployment.command("state", "c").stdout)["state"]["area"] == "north"
    deployment.send([Event("c", type="erase")])
    shown = deployment.command("tail", "--from-start", "--conversation", "c", "--count", 2).stdout
    assert [json.loads(line)["cause"] for line in shown.splitlines()] == ["message", "erase"]
    assert deployment.command("state", "c").stderr == "There is no open conversation c.\n"
    deployment.read_all(deployment.topics.changelog, lambda value: value)
    assert [record.value() for record in deployment.records(deployment.topics.changelog) if record.key() == b"c"][
        -1
    ] is None


def test_replies_commit_with_their_updates(deployment):
    events = [Event("c", type="knowledge", rows=[{"event": "dinner"}]), user("c", "when?"), user("c", "where?")]
    deployment.start("--reply-model", "stand-in")
    deployment.send(events)
    expected = Core(StandInTracker(), reply_model=StandInReplier()).track(events, {}).replies
    assert deployment.read(deployment.topics.replies, 2) == as_json(expected)


def test_a_new_model_takes_over_in_mid_conversation(deployment):
    old = deployment.start("--model", "old@1:area,day,trail")
    deployment.send([user("c", "area=north day=monday")])
    deployment.updates(1)
    assert old.stop() == 0
    deployment.start("--model", "new@2:area,food,trail")
    deployment.send([user("c", "food=thai")])
    update = deployment.updates(2)[1]
    assert (update["model"], update["seq"], update["state"]["area"]) == ("new@2", 2, "north")
    assert {"slot": "day", "from": "monday", "to": None} in update["changes"]


@pytest.mark.parametrize("key", [PROGRESS_KEY, b"c"])
def test_state_from_the_future_is_refused(deployment, key):
    future = msgspec.msgpack.encode([STATE_FORMAT + 1])
    deployment.producer.produce(deployment.topics.changelog, future, key, home_partition(b"c", 4))
    deployment.send([user("c", "hi")])
    worker = deployment.start()
    assert worker.process.wait(60) == 1
    assert worker.log.read_text().endswith("upgrade Turnstate.\n")


def test_mistakes_get_one_sentence(deployment):
    with admin_client(Connection(deployment.broker)) as admin:
        ensure_topics(admin, {f"{deployment.prefix}-wide": {}}, 6)
        ensure_topics(admin, {f"{deployment.prefix}-aging-conversations-changelog": {}}, 4)
    running = deployment.start()
    deployment.send([user("c", "hi")])
    deployment.drain()
    mistakes = [
        ("b", ["--group", "second"], "would publish everything twice"),
        ("c", ["--turns-topic", "wide"], "has 6 partitions but"),
        ("e", ["--group", "aging"], "set its cleanup.policy to compact"),
        ("d", ["--data-dir", deployment.folder / "a"], "Another worker is using"),
    ]
    for worker, sentence in [(deployment.start(*options, name=name), sentence) for name, options, sentence in mistakes]:
        assert worker.process.wait(60) == 1
        (line,) = worker.log.read_text().splitlines()
        assert sentence in line
    assert deployment.command("run", "--model", deployment.folder).stderr.startswith("There is no bundle at")
    assert running.stop(signal.SIGINT) == 0


@pytest.mark.parametrize("name", ["subscriber", "faust_subscriber"])
def test_the_examples_print_committed_changes(deployment, name):
    topic, producer = deployment.topics.updates, deployment.new_producer(transactional_id=deployment.prefix)
    producer.init_transactions()
    producer.begin_transaction()
    producer.produce(topic, json.dumps({"conversation_id": "aborted", "cause": "erase", "changes": []}), "c")
    deployment.flush(producer)
    producer.abort_transaction()
    deployment.start()
    deployment.send([user("c", "area=north"), Event("c", type="erase")])
    arguments = [deployment.broker, topic] if name == "subscriber" else ["worker", "--without-web"]
    command = [sys.executable, "-u", ROOT / f"examples/{name}.py", *arguments]
    env = os.environ | {"BROKER": deployment.broker, "TOPIC": topic}
    log = deployment.folder / "example.log"  # Faust sends what is printed to its log

    def printed():
        return re.findall(r"\b(?:c|aborted): (?:area is now \w+|erased)", log.read_text())

    with (
        log.open("w") as output,
        subprocess.Popen(command, stdout=output, stderr=output, env=env, cwd=log.parent) as app,
    ):
        try:
            wait_for(lambda: "c: erased" in printed())
        finally:
            app.kill()
    assert printed() == ["c: area is now north", "c: erased"]


def test_public_turns_through_kafka_equal_backfill_and_eval_despite_kills(kafka, tmp_path):
    assert through_kafka(kafka.broker, tmp_path, read_dialogues(public("data/multiwoz"))[:200], DEFAULT_MODEL) > 0.45
