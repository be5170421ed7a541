import json
import random
import signal

from tests.support.deployment import Deployment, by_conversation, wait_for
from tests.worker.backfill.histories import make_core, saved
from turnstate.worker.backfill.run import Job, backfill
from turnstate.worker.kafka.admin import ensure_input
from turnstate.worker.kafka.connection import Connection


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
