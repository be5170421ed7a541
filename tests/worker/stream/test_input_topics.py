import json

from tests.support.deployment import wait_for
from tests.support.foreign import AvroTopic, create_topic
from tests.support.registry import StandInRegistry
from tests.worker.backfill.histories import history

TRACE = b"00-4bf92f3577b34da6a3ce929d0e0e4736-00f067aa0ba902b7-01"


def said(text, second, **more):
    return json.dumps({"payload": {"words": text, "via": "web"}, "ts": 1_700_000_000 + second} | more)


def test_a_pair_of_topics_is_shown_by_a_dry_run_and_then_tracked(deployment):
    users = create_topic(deployment.broker, f"{deployment.prefix}-user-messages", 3)
    agents = create_topic(deployment.broker, f"{deployment.prefix}-agent-messages", 1)
    topics = ["--input-topic", users, "--input-topic", agents]
    mapping = ["--conversation-column", "@key", "--text-column", "payload.words", "--keep", "channel=payload.via"]
    deployment.producer.produce(users, said("area=north", 1), "c", partition=1, headers={"traceparent": TRACE})
    deployment.producer.produce(users, b"{broken", "c", partition=2)
    deployment.flush()
    deployment.producer.produce(agents, said("where to?", 0), "c")
    deployment.flush()

    shown = deployment.command("run", *topics, *mapping, "--dry-run")
    answer, question, bad = sorted(map(json.loads, shown.stdout.splitlines()), key=lambda line: line["origin"])
    assert [event["speaker"] for event in question["events"] + answer["events"]] == ["user", "system"]
    assert (shown.returncode, bad["origin"], "not a JSON object" in bad["rejected"]) == (3, f"{users}:2:0", True)
    assert deployment.read_all(deployment.topics.turns) == deployment.read_all(deployment.topics.rejected) == []

    deployment.start(*topics, *mapping, "--input-wait", 0)
    assert deployment.command("wait", *topics).returncode == 0
    assert [event["text"] for event in deployment.read_all(deployment.topics.turns)] == ["where to?", "area=north"]
    (update,) = deployment.records(deployment.topics.updates, 1)
    assert json.loads(update.value())["attributes"] == {"channel": "web"}
    assert dict(update.headers())["traceparent"] == TRACE
    assert deployment.read_all(deployment.topics.rejected, bytes) == [b"{broken"]


def test_a_record_that_left_ahead_of_its_partition_is_not_sent_again(deployment):
    topic, turns = create_topic(deployment.broker, f"{deployment.prefix}-chat", 2), deployment.topics.turns
    deployment.producer.produce(topic, said("held", 9, chat_id="d", role="user"), partition=1)
    deployment.producer.produce(topic, said("first", 0, chat_id="c", role="bot"), partition=1)
    deployment.producer.produce(topic, said("second", 1, chat_id="c", role="user"), "c", partition=0)  # need not wait
    deployment.flush()
    options = ["--input-topic", topic, "--text-column", "payload.words", "--input-wait"]
    worker = deployment.start(*options, 600)
    assert [event["text"] for event in deployment.read(turns, 2)] == ["first", "second"]
    assert worker.stop() == 0
    deployment.start(*options, 0)
    deployment.drain_group(f"{deployment.topics.group}-relay", {topic: 2})
    assert [event["text"] for event in deployment.read_all(turns)] == ["first", "second", "held"]


def test_a_mistyped_topic_gets_one_sentence(deployment):
    worker = deployment.start("--input-topic", "mistyped")
    assert worker.process.wait(60) == 1
    assert worker.log.read_text().splitlines()[-1].startswith("There is no topic mistyped")


def test_records_wait_for_a_registry_that_is_away(deployment):
    events = [event for event in history(1, 40) if event.speaker == "user"]
    with StandInRegistry() as registry:
        avro = AvroTopic(deployment.broker, deployment.prefix, registry)
        for event in events:
            deployment.producer.produce(avro.topic(event), avro.encode(event))
        deployment.flush()
        registry.stop()
        worker = deployment.start(*avro.options, "--input-wait", 0)
        wait_for(lambda: "cannot be reached" in worker.get("/readyz")[1])
        wait_for(lambda: worker.metric("turnstate_input_lag") == len(events))
        assert (worker.get("/readyz")[0], worker.get("/healthz")[0]) == (503, 200)  # a restart would mend nothing
        registry.start()
        worker.ready()
        wait_for(lambda: worker.metric("turnstate_input_lag") == 0)
        assert len(deployment.updates(unique := len({event.message_id for event in events}))) == unique
        assert deployment.read_all(deployment.topics.rejected) == []
