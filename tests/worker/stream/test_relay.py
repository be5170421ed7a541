import json
import random
import signal
from types import SimpleNamespace

import pytest

from tests.support.deployment import Deployment, by_conversation, wait_for
from tests.worker.backfill.histories import make_core, saved
from turnstate.worker.backfill.run import Job, backfill
from turnstate.worker.kafka.admin import ensure_input
from turnstate.worker.kafka.connection import Connection
from turnstate.worker.stream import relay_order
from turnstate.worker.stream.relay_order import Reorderer


def record(partition, text, moment, appended=0.0, key=None, sender="s"):
    value = json.dumps({"sender_id": sender, "event": "user", "text": text, "timestamp": 1.8e9 + moment}).encode()
    return SimpleNamespace(topic="t", partition=partition, offset=0, timestamp=appended * 1000, key=key, value=value)


def texts(order, now, drained=(0, 1)):
    for partition in drained:
        order.drained(partition, now)
    return [json.loads(event.value)["text"] for event in order.release(now).events]


def test_timestamps_decide_between_partitions_and_kafka_within_one():
    order = Reorderer([0, 1], 2)
    order.add(record(0, "b", 3), 0)
    order.add(record(0, "c", 2), 0)
    assert texts(order, 1.9) == []
    order.add(record(1, "a", 1), 1.9)
    assert texts(order, 2) == ["a", "b", "c"]
    assert order.first_held(0) is order.first_held(1) is None


def test_a_partition_that_is_behind_holds_the_others_up_without_filling_memory(monkeypatch):
    monkeypatch.setattr(relay_order, "MAX_HELD", 4)
    order = Reorderer([0, 1], 2)
    order.add(record(0, "b", 2, appended=100), 0)
    order.add(record(0, "c", 3, appended=110), 0)
    assert (texts(order, 60, drained=[0]), order.ahead()) == ([], {0})
    order.add(record(1, "a", 1, appended=99), 60)
    order.add(record(1, "d", 4, appended=111), 60)
    assert texts(order, 60, drained=[0]) == ["a", "b"]


@pytest.mark.parametrize(("partitions", "key"), [([0], None), ([0, 1], b"s")])
def test_events_that_kafka_keeps_in_order_do_not_wait(partitions, key):
    order = Reorderer(partitions, 2)
    order.add(record(0, "a", 1, key=key), 0)
    assert texts(order, 0, drained=()) == ["a"]


def test_half_a_character_is_rejected_and_nan_beside_the_text_is_not():
    order, with_nan = Reorderer([0], 2), record(0, "a", 1)
    with_nan.value = with_nan.value.replace(b"{", b'{"confidence": NaN, ')
    order.add(record(0, "\ud83d", 0), 0)
    order.add(with_nan, 0)
    released = order.release(0)
    assert ([json.loads(event.value)["text"] for event in released.events], len(released.rejects)) == (["a"], 1)


def rasa_log(length):
    chance, log = random.Random(1), []
    kinds = ["user"] * 6 + ["bot", "action", "slot"] * 3 + ["rewind", "rewind", "restart", "session_started"]
    for number in range(length):
        kind, text = chance.choice(kinds), chance.choice(["area=a", "area=b", "day=c", "/affirm"])
        log.append({"sender_id": f"s{chance.randrange(30)}", "event": kind, "text": text, "timestamp": 1.8e9 + number})
        if chance.random() < 0.05:
            log.append(chance.choice(log[-10:]))
    return log


def test_null_keys_repeats_and_a_crash_give_what_backfill_gives(kafka, tmp_path):
    log, output, chance = rasa_log(3000), tmp_path / "out.jsonl", random.Random(2)
    counts = backfill(Job([saved(tmp_path / "log", log)], output), make_core).counts
    expected = [json.loads(line) for line in output.read_text().splitlines()]
    with Deployment(kafka.broker, tmp_path) as deployment:
        topic = f"{deployment.prefix}-rasa"
        options = "--input-format", "rasa", "--rasa-topic", topic
        ensure_input(Connection(kafka.broker), topic, 3)

        def publish(values):
            for value in values:
                deployment.producer.produce(topic, value, partition=chance.randrange(3))
                deployment.flush()

        values = [json.dumps(event).encode() for event in log]
        publish([*values[:1500], b"not json"])
        first = deployment.start(*options)
        ignored = sum(event["event"] in ("action", "slot") for event in log[:1500])
        wait_for(lambda: first.metric("turnstate_events_total", outcome="ignored") == ignored)
        deployment.start(*options, name="b").ready()
        publish(values[1500:2500])
        first.stop(signal.SIGKILL)
        publish(values[2500:])
        assert deployment.command("wait", "--rasa-topic", topic).returncode == 0
        assert counts.duplicates > 50
        assert by_conversation(deployment.updates(len(expected))) == by_conversation(expected)
        assert [reject.value() for reject in deployment.records(deployment.topics.rejected, 1)] == [b"not json"]
