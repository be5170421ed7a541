"""A worker that cannot do its job says so."""

import confluent_kafka
import pytest

from tests.support.deployment import wait_for
from tests.worker.stream.steps import admin, configure, faulty, flow, last_words
from turnstate.worker.kafka.admin import describe, ensure_topics
from turnstate.worker.stream import health
from turnstate.worker.stream.table import Table


def remake(deployment, topic):
    with admin(deployment) as client:
        client.delete_topics([topic])
        wait_for(lambda: not describe(client, [topic]))
        ensure_topics(client, {topic: {"cleanup.policy": "compact"} if "changelog" in topic else {}}, 4)
    deployment.producer = deployment.new_producer()


def test_only_time_during_which_kafka_answers_counts_as_a_stall(monkeypatch):
    monkeypatch.setattr(health.time, "monotonic", lambda: now)
    now = 0
    probes = health.Health(stall_seconds=60)
    probes.progress()
    now = 1000
    assert probes.problem is None
    probes.kafka_away()
    probes.kafka_answered(1070)
    assert probes.problem is None
    probes.kafka_answered(1090)
    assert probes.problem == "stalled"


@pytest.mark.parametrize("fault", ["unlisted-error", "stuck-restore"])
def test_starting_again_and_again_is_no_progress(deployment, traffic, fault):
    traffic.send(100, flush=True)
    worker = faulty(deployment, fault, "--stall-seconds", 2)
    wait_for(lambda: worker.get("/healthz") == (503, "stalled\n"))
    if fault == "unlisted-error":
        failures = worker.metric("turnstate_reconnects_total")
        wait_for(lambda: worker.metric("turnstate_reconnects_total") > failures + 1)
        assert worker.get("/healthz")[0] == 503
        assert f"on topic {deployment.prefix}" in worker.log.read_text()


def test_a_refused_write_names_its_topic_and_the_brokers_reason(deployment):
    configure(deployment, deployment.topics.rejected, {"cleanup.policy": "compact"})
    deployment.producer.produce(deployment.topics.turns, b"no key, and no event")
    deployment.flush()
    refusal = last_words(deployment.start())
    assert deployment.topics.rejected in refusal
    assert "Compacted topic cannot accept message without key" in refusal


def test_a_changelog_goes_without_snappy_where_that_is_refused(deployment, traffic):
    worker = faulty(deployment, "no-snappy")
    flow(traffic)
    traffic.check()
    assert "goes without snappy" in worker.log.read_text()


def test_an_input_that_was_made_anew_is_not_read_from_the_old_offsets(deployment, traffic):
    worker = deployment.start("--stall-seconds", 2)
    flow(traffic, 100)
    remake(deployment, deployment.topics.turns)
    assert "made anew" in last_words(worker)
    traffic.send(1000, flush=True)
    assert f"Topic {deployment.topics.turns} was deleted or made anew" in last_words(deployment.start())
    deployment.start("--group", "afresh", name="b").ready()  # the advice works, on the same outputs


def test_an_assignment_from_while_the_input_was_missing_is_not_kept(deployment, traffic):
    assert deployment.start().ready().stop() == 0
    table = Table(deployment.folder / "a" / deployment.topics.group)
    table.close()
    # Kafka hands a static member its last assignment again, without asking the leader.
    member = {"group.id": deployment.topics.group, "group.instance.id": table.worker_id, "enable.auto.commit": False}
    earlier = confluent_kafka.Consumer(
        {"bootstrap.servers": deployment.broker, "partition.assignment.strategy": "range"} | member
    )
    earlier.subscribe([deployment.topics.forwarded])
    wait_for(lambda: earlier.poll(0.1) or earlier.assignment())
    earlier.close()
    worker = deployment.start()
    flow(traffic)
    assert "saw other topics" in worker.log.read_text()


def test_a_changelog_that_was_made_anew_does_not_make_updates_repeat(deployment, traffic):
    worker = deployment.start()
    flow(traffic, 100)
    assert worker.stop() == 0
    remake(deployment, deployment.topics.changelog)
    assert "has lost its state" in last_words(deployment.start())


def test_more_partitions_are_followed_on_an_output_and_refused_on_the_input(deployment, traffic):
    worker = deployment.start("--stall-seconds", 2).ready()
    with admin(deployment) as client:
        client.create_partitions({deployment.topics.updates: 8})
        wait_for(lambda: worker.metric("turnstate_reconnects_total"))
        flow(traffic)
        wait_for(lambda: any(record.partition() >= 4 for record in deployment.records(deployment.topics.updates)))
        client.create_partitions({deployment.topics.turns: 5})
    assert "has 5 partitions but" in last_words(worker)


def test_a_damaged_table_is_restored(deployment, traffic):
    worker = deployment.start()
    flow(traffic)
    assert worker.stop() == 0
    for manifest in deployment.folder.glob("a/*/partition-*/MANIFEST-*"):
        manifest.write_bytes(b"\x55" * 500)
    deployment.start()
    flow(traffic)
    traffic.check()
    assert "is damaged" in worker.log.read_text()
