"""Failures that users of stream processors have met, each ending in a comparison with backfill."""

import os
import shutil
import signal
import time

import psutil
import pytest
from confluent_kafka import TopicPartition
from confluent_kafka.admin import AdminClient, AlterConfigOpType, ConfigEntry, ConfigResource

from deploy.local_kafka import LocalKafka
from tests.chaos.schedule import WRITE_STEPS, Chaos
from tests.chaos.traffic import Traffic
from tests.support.deployment import Deployment, wait_for
from turnstate.schemas.events import Event


@pytest.fixture
def traffic(deployment):
    return Traffic(deployment, seed=0, conversations=40)


@pytest.fixture(scope="module")
def own_kafka():
    """For tests that kill the broker or need its cleaner to be quick."""
    with LocalKafka(settings={"log.cleaner.backoff.ms": 200}) as kafka:
        yield kafka


def faulty(deployment, fault, *options, name="a"):
    module, env = "tests.worker.stream.faulty_worker", os.environ | {"FAULT": fault}
    return deployment.start(*options, name=name, module=module, env=env)


def flow(traffic, count=300):
    traffic.send(count, flush=True)
    traffic.deployment.drain()


def owned(worker):
    return worker.get("/metrics")[1].count("\nturnstate_lag{")


def configure(deployment, topic, settings):
    entries = [
        ConfigEntry(name, str(value), incremental_operation=AlterConfigOpType.SET) for name, value in settings.items()
    ]
    admin = AdminClient({"bootstrap.servers": deployment.broker})
    for done in admin.incremental_alter_configs([ConfigResource("topic", topic, incremental_configs=entries)]).values():
        done.result()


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


def test_a_broker_outage_after_which_consumption_must_resume(own_kafka, tmp_path):
    with Deployment(own_kafka.broker, tmp_path) as deployment:
        worker, traffic = deployment.start(), Traffic(deployment, seed=0)
        flow(traffic)
        # Killed within a transaction, a lone broker may leave it hanging for good: see docs/guarantees.md.
        for topic in (deployment.topics.updates, deployment.topics.changelog):
            deployment.read_all(topic, lambda value: value)
        own_kafka.kill()
        wait_for(lambda: worker.get("/readyz")[0] == 503)
        own_kafka.restart()
        traffic.send(300)
        traffic.check()
        assert worker.process.poll() is None


def test_a_committed_offset_that_has_aged_out_of_the_topic(kafka, tmp_path):
    with Deployment(kafka.broker, tmp_path, partitions=1) as deployment:
        worker = deployment.start()
        deployment.send([Event("c", "user", "area=north")])
        deployment.updates(1)
        assert worker.stop() == 0
        deployment.send([Event("c", "user", f"day={day}") for day in ("monday", "tuesday", "friday")])
        admin = AdminClient({"bootstrap.servers": kafka.broker})
        for done in admin.delete_records([TopicPartition(deployment.topics.turns, 0, 3)]).values():
            done.result()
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


def test_a_short_chaos_schedule(kafka, deployment):
    faults = [*(f"kill {step}" for step in WRITE_STEPS), "stall prepared", "wipe", "leave"]
    chaos = Chaos(kafka, deployment, seed=0)
    chaos.run(faults, events_each=300)
    chaos.traffic.check()


@pytest.mark.parametrize(("broken", "fault"), [("fencing", "stall prepared"), ("offsets", "kill stored")])
def test_the_checker_fails_when_a_safeguard_is_broken(kafka, deployment, broken, fault):
    chaos = Chaos(kafka, deployment, seed=0, broken=broken)
    flow(chaos.traffic)
    chaos.run([fault], events_each=300)
    assert chaos.traffic.faults()["repeated or wrong"] > 0
