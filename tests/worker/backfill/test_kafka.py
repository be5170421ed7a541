import json

from tests.support.deployment import Deployment, as_json, by_conversation
from tests.worker.backfill.histories import history, make_core, saved
from turnstate.schemas.events import Event
from turnstate.worker.backfill.publishing import topic_output
from turnstate.worker.backfill.run import Job, backfill
from turnstate.worker.kafka.connection import Connection


def test_workers_drain_history_beside_live_state_and_agree_with_backfill(kafka, tmp_path):
    events = [event for seed in range(20) for event in history(seed, 300, conversations=6)]
    log, output = saved(tmp_path / "log", events), tmp_path / "out.jsonl"
    backfill(Job([log], output), make_core)
    expected = [json.loads(line) for line in output.read_text().splitlines()]
    with Deployment(kafka.broker, tmp_path) as live, Deployment(kafka.broker, tmp_path) as past:
        live.start(name="live")
        live.send([Event(events[0].conversation_id, "user", "area=live")])
        assert past.command("send", log, "--rejects", tmp_path / "rejects").returncode == 0
        early = past.command("wait", "--timeout", "0")
        assert (early.returncode, "to go" in early.stderr) == (1, True)
        past.start(name="a")
        past.start(name="b")
        assert past.command("wait", "--timeout", "90").returncode == 0
        for worker in past.workers:
            worker.process.kill()  # so all that follows was there when `wait` returned
        assert by_conversation(past.updates(len(expected))) == by_conversation(expected)
        live.send([Event(events[0].conversation_id, "user", "more")])
        assert [(update["seq"], update["state"]["area"]) for update in live.updates(2)] == [(1, "live"), (2, "live")]


def test_output_to_a_topic(kafka, tmp_path):
    events = history(1, 2000)
    expected = as_json(make_core().track(events, {}).updates)
    with Deployment(kafka.broker, tmp_path) as deployment:
        topic = f"{deployment.prefix}-results"
        with topic_output(Connection(kafka.broker), topic) as write:
            backfill(Job([saved(tmp_path / "log", events)], rejects=tmp_path / "rejects"), make_core, write=write)
        assert by_conversation(deployment.read(topic, len(expected))) == by_conversation(expected)
        assert all(r.key().decode() == json.loads(r.value())["conversation_id"] for r in deployment.records(topic))
