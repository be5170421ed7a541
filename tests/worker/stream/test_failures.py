"""Failures that users of stream processors have met, each ending in a comparison with backfill."""

import shutil
import signal
import time
from contextlib import suppress

import psutil
import pytest
from aiokafka.record.memory_records import MemoryRecords
from kafka import TopicPartition

from deploy.local_kafka import LocalKafka
from tests.chaos.schedule import WRITE_STEPS, Chaos
from tests.chaos.traffic import Traffic
from tests.support.deployment import Deployment, wait_for
from tests.worker.stream.steps import admin, configure, faulty, flow
from turnstate.schemas.events import Event
from turnstate.worker.kafka.admin import topic_settings


@pytest.fixture(scope="module")
def own_kafka():
    """For tests that kill the broker or need its cleaner to be quick."""
    with LocalKafka(settings={"log.cleaner.backoff.ms": 200}) as kafka:
        yield kafka


def owned(worker):
    return worker.get("/metrics")[1].count("\nturnstate_lag{")


def wipe_and_restart(deployment, worker):
    worker.stop(signal.SIGKILL)
    shutil.rmtree(deployment.folder / "a")
    return deployment.start()


@pytest.mark.parametrize(
    ("fault", "status", "last_words"),
    [("kill", -9, ""), ("memory", 1, "ran out of memory"), ("disk", 1, "make room")],
    ids=["sigkill_while_the_first_event_of_a_batch_is_in_flight", "gpu_out_of_memory", "full_disk"],
)
def test_a_worker_that_dies_loses_nothing(deployment, traffic, fault, status, last_words):
    worker = faulty(deployment, fault)
    flow(traffic)
    traffic.send_turn("trouble")
    traffic.send(300)
    assert worker.process.wait(60) == status
    assert last_words in worker.log.read_text().splitlines()[-1]
    deployment.start()
    traffic.check()


def test_commits_whose_outcome_is_unknown(deployment, traffic):
    worker = faulty(deployment, "unsure")
    for _ in range(4):
        flow(traffic, 100)
    traffic.check()
    assert worker.metric("turnstate_reconnects_total") == 4


def test_a_refused_write(deployment, traffic):
    configure(deployment, deployment.topics.updates, {"max.message.bytes": 100})
    traffic.send(100)
    worker = deployment.start()
    assert worker.process.wait(60) == 1
    assert "nothing is lost" in worker.log.read_text()
    configure(deployment, deployment.topics.updates, {"max.message.bytes": 1 << 20})
    deployment.start()
    traffic.check()


def test_health_fails_with_lag_and_no_progress(deployment, traffic):
    worker = faulty(deployment, "hang", "--stall-seconds", 1).ready()
    time.sleep(1.5)
    assert worker.get("/healthz")[0] == 200
    traffic.send_turn("trouble")
    wait_for(lambda: worker.get("/healthz")[0] == 503)


def test_offsets_with_gaps_where_lag_must_still_reach_zero(deployment, traffic):
    worker, producer = deployment.start(), deployment.new_producer(transactional_id=deployment.prefix)
    producer.init_transactions()
    for commit in (True, False, True, False):
        events = [Event(f"c{number}", "user", f"area={commit}") for number in range(20)]
        producer.begin_transaction()
        deployment.send(events, producer)
        producer.commit_transaction() if commit else producer.abort_transaction()
        traffic.events += events * commit
    traffic.check()
    wait_for(lambda: worker.metric("turnstate_lag") == 0)


def test_a_partition_that_moves_from_a_to_b_to_a(deployment, traffic):
    a = deployment.start()
    flow(traffic)
    b = deployment.start(name="b")
    wait_for(lambda: owned(a) == owned(b) == 2)
    assert len(list(deployment.folder.glob("a/*/partition-*"))) == 2  # no stale copy for an erase to miss
    flow(traffic)
    assert b.stop() == 0
    flow(traffic)
    traffic.check()
    assert a.process.poll() is None


def test_one_very_hot_key(deployment):
    deployment.start()
    traffic = Traffic(deployment, seed=0, conversations=1)
    traffic.send(10_000)
    traffic.check()


def test_a_batch_that_mixes_partitions_then_a_wiped_disk(deployment, traffic):
    """The changelog is empty at the first start, and ends in a transaction marker at the second."""
    traffic.send(500, flush=True)
    worker = deployment.start()
    deployment.drain()
    wipe_and_restart(deployment, worker)
    traffic.send(500)
    traffic.check()


def test_recovery_from_a_changelog_that_is_empty_compacted_or_ends_in_a_transaction_marker(own_kafka, tmp_path):
    with Deployment(own_kafka.broker, tmp_path, partitions=1) as deployment:
        changelog = deployment.topics.changelog
        configure(deployment, changelog, {"segment.ms": 50, "min.cleanable.dirty.ratio": 0.01})
        worker, traffic = deployment.start(), Traffic(deployment, seed=0, conversations=20)

        def compacted():
            flow(traffic, 100)
            return any(own_kafka.folder.glob(f"*/{changelog}-0/*.deleted"))

        wait_for(compacted, what="the cleaner")
        wipe_and_restart(deployment, worker)
        traffic.send(200)
        traffic.check()


def test_a_worker_that_joins_mid_batch(deployment, traffic):
    a = faulty(deployment, "slow")
    flow(traffic)
    traffic.send_turn("trouble")
    b = deployment.start(name="b")
    traffic.send(300)
    wait_for(lambda: owned(a) == owned(b) == 2)
    traffic.check()


def test_a_worker_that_joins_while_another_is_still_restoring(deployment, traffic):
    first = deployment.start(name="first")
    flow(traffic)
    assert first.stop() == 0
    a = faulty(deployment, "slow-restore")
    wait_for(lambda: any(deployment.folder.glob("a/*/partition-*")))
    b = deployment.start(name="b")
    traffic.send(300)
    wait_for(lambda: owned(a) == owned(b) == 2)
    traffic.check()


def segments(kafka, topic):
    found = []
    for path in kafka.folder.glob(f"*/{topic}-0/*.log"):
        with suppress(FileNotFoundError):  # the cleaner has replaced it
            found.append(path.read_bytes())
    return found


def holds_an_empty_marker(segment):
    records = MemoryRecords(segment)
    return any(batch.is_control_batch and not list(batch) for batch in iter(records.next_batch, None))


def test_a_quiet_changelog_drops_erased_state_and_still_restores(own_kafka, tmp_path):
    with Deployment(own_kafka.broker, tmp_path, partitions=1) as deployment:
        changelog = deployment.topics.changelog
        worker = faulty(deployment, "no-snappy", "--stall-seconds", 3)  # so that the value shows in Kafka's files
        deployment.send([Event("kept", "user", "area=north"), Event("c", "user", "area=secret")])
        deployment.updates(2)
        assert b"secret" in b"".join(segments(own_kafka, changelog))
        deployment.send([Event("c", type="erase")])
        deployment.updates(3)
        # Compaction empties the marker with which Kafka fenced a producer, such as a worker that was killed.
        producer = deployment.new_producer(transactional_id=deployment.prefix)
        producer.init_transactions()
        producer.begin_transaction()
        producer.produce(changelog, b"never committed", "aborted")
        deployment.flush(producer)
        deployment.new_producer(transactional_id=deployment.prefix).init_transactions()
        configure(deployment, changelog, {"max.compaction.lag.ms": 500, "delete.retention.ms": 1})
        wait_for(lambda: b"secret" not in b"".join(segments(own_kafka, changelog)), what="the erased state to go")
        wait_for(lambda: any(map(holds_an_empty_marker, segments(own_kafka, changelog))), what="an empty marker")
        wipe_and_restart(deployment, worker)
        deployment.send([Event("kept", "user", "day=monday")])
        assert deployment.updates(4)[3]["state"]["area"] == "north"


def test_a_broker_outage_is_waited_out_in_good_health_from_within_a_transaction_or_from_the_start(own_kafka, tmp_path):
    with Deployment(own_kafka.broker, tmp_path) as deployment:
        chaos = Chaos(own_kafka, deployment, seed=0, names="")
        running = chaos.start("a", "--stall-seconds", 1)
        flow(chaos.traffic)
        chaos.kill_broker("a", "sent")
        starting = chaos.start("b", "--stall-seconds", 1)

        def both_wait():
            assert 503 not in (running.get("/healthz")[0], starting.get("/healthz")[0])
            return "Cannot connect" in starting.log.read_text() and running.get("/readyz")[0] == 503

        wait_for(both_wait)
        assert [worker.get("/healthz")[0] for worker in (running, starting)] == [200, 200]
        own_kafka.restart()
        chaos.traffic.send(300)
        chaos.traffic.check()
        wait_for(lambda: owned(running) == owned(starting) == 2)


def test_a_committed_offset_that_has_aged_out_of_the_topic(kafka, tmp_path):
    with Deployment(kafka.broker, tmp_path, partitions=1) as deployment:
        worker = deployment.start()
        deployment.send([Event("c", "user", "area=north")])
        deployment.updates(1)
        assert worker.stop() == 0
        deployment.send([Event("c", "user", f"day={day}") for day in ("monday", "tuesday", "friday")])
        with admin(deployment) as client:
            client.delete_records({TopicPartition(deployment.topics.turns, 0): 3})
        worker = deployment.start()
        state = deployment.updates(2)[1]["state"]
        assert (state["area"], state["day"]) == ("north", "friday")
        assert worker.metric("turnstate_lost_offsets_total") == 2


def test_memory_over_a_long_run(deployment):
    worker, sizes = deployment.start(), []
    for lap in range(6):
        deployment.send(Event(f"c{n % 500}", "user", "area=north", message_id=f"{lap}-{n}") for n in range(20_000))
        deployment.drain()
        sizes.append(psutil.Process(worker.process.pid).memory_full_info().uss)
    assert sizes[-1] - sizes[1] < 60e6  # RocksDB's write buffers are still filling; keeping the events would take more


def test_a_short_chaos_schedule_on_three_brokers(tmp_path):
    faults = [*(f"kill {step}" for step in WRITE_STEPS), "stall prepared", "wipe", "leave", "broker sent"]
    with LocalKafka(nodes=3) as kafka, Deployment(kafka.broker, tmp_path) as deployment:
        with admin(deployment) as client:  # these brokers leave Kafka's default of one replica as it is
            topics = client.describe_topics([deployment.topics.changelog, deployment.topics.updates])
            assert {len(each["replica_nodes"]) for topic in topics for each in topic["partitions"]} == {3}
            settings = topic_settings(client, [deployment.topics.changelog])
            assert settings[deployment.topics.changelog]["min.insync.replicas"] == "2"
        chaos = Chaos(kafka, deployment, seed=0)
        chaos.run(faults, events_each=300)
        chaos.traffic.check()


@pytest.mark.parametrize(("broken", "fault"), [("fencing", "stall prepared"), ("offsets", "kill stored")])
def test_the_checker_fails_when_a_safeguard_is_broken(kafka, deployment, broken, fault):
    chaos = Chaos(kafka, deployment, seed=0, broken=broken)
    flow(chaos.traffic)
    chaos.run([fault], events_each=300)
    assert chaos.traffic.faults()["repeated or wrong"] > 0
