"""Transactions that Kafka finishes without their markers, and the permissions that a worker needs."""

import signal

import pytest
from kafka.admin import ACL, ACLOperation, ACLPermissionType, ACLResourcePatternType, ResourcePattern, ResourceType

from deploy.local_kafka import LocalKafka
from deploy.local_kafka_install import SKIPS_MARKERS_VERSION
from tests.chaos.schedule import Chaos
from tests.support.deployment import Deployment, wait_for
from tests.worker.stream.steps import admin, last_words

PASSWORD = "only-for-this-test"


@pytest.fixture(scope="module")
def kafka():
    """It lets tests/chaos/worker.py go without a marker at will, and holds the user `worker` to its ACLs."""
    login = f'org.apache.kafka.common.security.plain.PlainLoginModule required user_worker="{PASSWORD}";'
    settings = {
        "transaction.partition.verification.enable": "false",
        "authorizer.class.name": "org.apache.kafka.metadata.authorizer.StandardAuthorizer",
        "super.users": "User:ANONYMOUS",
        "listener.name.login.sasl.enabled.mechanisms": "PLAIN",
        "listener.name.login.plain.sasl.jaas.config": login,
    }
    with LocalKafka(1, settings, {"LOGIN": "SASL_PLAINTEXT"}, version=SKIPS_MARKERS_VERSION) as kafka:
        yield kafka


@pytest.fixture
def chaos(kafka, tmp_path):
    with Deployment(kafka.broker, tmp_path, partitions=2) as deployment:
        yield Chaos(kafka, deployment, seed=0, names="")


def settled(chaos, name="a", *options):
    worker = chaos.start(name, *options)
    chaos.traffic.send(100, flush=True)
    chaos.deployment.drain()
    chaos.deployment.read_all(chaos.deployment.topics.changelog, lambda value: value)
    return worker


def leave_hanging(chaos, topic, step, name="a"):
    """The worker dies at `step` of a transaction that will get no marker in `topic`."""
    skip = chaos.arm(name, topic, ".skip")
    chaos.arm(name, f"SIGKILL {step}")
    chaos.traffic.send_turn()
    assert chaos.workers[name].process.wait(60) == -signal.SIGKILL
    assert not skip.exists()


def wait_until_blocked(worker):
    wait_for(lambda: worker.get("/healthz")[0] == 503)
    assert worker.get("/readyz") == worker.get("/healthz")
    assert "run `turnstate mend`" in worker.get("/healthz")[1]


def test_a_commit_without_its_marker_is_not_discarded_by_the_next_crash(chaos):
    worker, updates = settled(chaos), chaos.deployment.topics.updates
    skip = chaos.arm("a", updates, ".skip")
    chaos.traffic.send_turn()
    wait_for(lambda: not skip.exists())
    chaos.deployment.drain()
    chaos.kill("a", "sent")
    chaos.traffic.check()
    assert "wrote the commit marker" in worker.log.read_text()


def test_an_abort_without_its_marker_is_not_revived_by_the_next_commit(chaos):
    settled(chaos)
    leave_hanging(chaos, chaos.deployment.topics.updates, "offsets-sent")
    worker = settled(chaos)
    chaos.traffic.check()
    assert "wrote the abort marker" in worker.log.read_text()


def test_another_worker_mends_what_one_that_is_gone_left_hanging(chaos):
    settled(chaos)
    leave_hanging(chaos, chaos.deployment.topics.changelog, "acknowledged")
    worker = settled(chaos, "b", "--stall-seconds", 3)
    chaos.traffic.check()
    assert "wrote the commit marker" in worker.log.read_text()


def test_a_forgotten_outcome_stops_the_worker_until_mend_has_looked_it_up(chaos):
    deployment = chaos.deployment
    settled(chaos)
    leave_hanging(chaos, deployment.topics.updates, "acknowledged")
    own_id = (deployment.folder / "a" / deployment.topics.group / "worker-id").read_text().strip()
    deployment.new_producer(transactional_id=f"{deployment.topics.group}-{own_id}").init_transactions()
    written = len(deployment.read_all(deployment.topics.changelog, lambda value: value))
    chaos.traffic.send(100, flush=True)
    wait_until_blocked(worker := chaos.start("a"))
    assert len(deployment.read_all(deployment.topics.changelog, lambda value: value)) == written
    assert deployment.command("mend").stderr.endswith("Wrote 1 missing markers.\n")
    chaos.traffic.check()
    wait_for(lambda: worker.get("/healthz")[0] == worker.get("/readyz")[0] == 200)


def allow(deployment, kind, name, operations, pattern="LITERAL"):
    resource = ResourcePattern(ResourceType[kind.upper()], name, ACLResourcePatternType[pattern.upper()])
    granted = [ACLOperation[each] for each in operations.upper().split()]
    with admin(deployment) as client:
        answer = client.create_acls(
            [ACL("User:worker", "*", each, ACLPermissionType.ALLOW, resource) for each in granted]
        )
    assert not answer["failed"]


def test_the_documented_acls_suffice_and_a_refusal_names_its_topic(kafka, chaos, monkeypatch):
    deployment, topics = chaos.deployment, chaos.deployment.topics
    monkeypatch.setenv("TURNSTATE_SASL_PASSWORD", PASSWORD)
    login = ["--broker", kafka.address("LOGIN"), "--security-protocol", "SASL_PLAINTEXT", "--sasl-username", "worker"]
    login += ["--sasl-mechanism", "PLAIN"]
    with admin(deployment) as client:
        client.delete_topics([topics.changelog])
    allow(deployment, "group", topics.group, "read", "prefixed")
    allow(deployment, "transactional_id", f"{topics.group}-", "write", "prefixed")
    allow(deployment, "topic", topics.turns, "read create describe_configs")
    for topic in (topics.forwarded, topics.changelog, topics.summaries, topics.rejected):
        allow(deployment, "topic", topic, "read write create describe_configs")
    allow(deployment, "topic", topics.updates, "read create describe_configs")
    chaos.traffic.send_turn()
    refusal = last_words(chaos.start("a", *login))
    assert "TopicAuthorizationFailedError" in refusal and topics.updates in refusal

    allow(deployment, "topic", topics.updates, "write")
    settled(chaos, "a", *login)
    leave_hanging(chaos, topics.changelog, "acknowledged")
    wait_until_blocked(chaos.start("a", *login))  # writing a marker takes more than a worker should be allowed
    assert deployment.command("mend").returncode == 0
    chaos.traffic.send(100)
    chaos.traffic.check()


def test_a_lone_broker_that_is_killed_just_after_a_commit_and_then_its_worker(chaos):
    settled(chaos)
    chaos.run(["broker_then_worker sent"], events_each=100)
    chaos.traffic.check()
