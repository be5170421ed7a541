import select
import signal
import socket
import socketserver
import threading
from contextlib import closing, contextmanager, suppress

import msgspec
from kafka import KafkaAdminClient

from deploy.local_kafka import free_port
from tests.support.dashboard import Dashboard
from tests.support.deployment import Deployment, wait_for
from tests.worker.dashboard import traffic
from tests.worker.dashboard.test_store import add
from turnstate.schemas.events import Event
from turnstate.worker.dashboard.store import Store
from turnstate.worker.kafka.admin import describe, ensure_topics


def publish(deployment, updates, producer=None):
    producer = producer or deployment.producer
    for update in updates:
        producer.produce(deployment.topics.updates, msgspec.json.encode(update), update.conversation_id)
    deployment.flush(producer)


def hello(name):
    return traffic.make_core().track([Event(name, "user", "hello")], {}).updates


def names(dashboard):
    return {row["conversation_id"] for row in dashboard.api("conversations")["conversations"]}


def test_a_killed_dashboard_goes_on_where_its_store_ends(kafka, tmp_path):
    events = traffic.events(21, 3000, 100)
    updates, expected = traffic.make_core().track(events, {}).updates, traffic.sessions(events)
    totals = {"conversations": len(expected), "turns": sum(len(session.turns) for session in expected)}
    with Deployment(kafka.broker, tmp_path) as deployment:
        deployment.producer.produce(deployment.topics.updates, b"not an update", partition=0)
        deployment.producer.produce(deployment.topics.updates, msgspec.json.encode(updates[0]), partition=0)
        deployment.flush()
        with Dashboard(tmp_path, *deployment.kafka_options) as dashboard:
            wait_for(lambda: names(dashboard))
            assert dashboard.api("status")["skipped"] == 1
            publish(deployment, updates[:2000])
            dashboard.stop(signal.SIGKILL)
        publish(deployment, updates[1500:])  # some for the second time
        with Dashboard(tmp_path, *deployment.kafka_options) as dashboard:
            wait_for(lambda: totals.items() <= dashboard.totals().items())
            pairs = dashboard.api("corrections")["pairs"]
            assert sum(row["corrections"] for row in pairs) == traffic.correction_counts(expected).total()
            assert dashboard.api("status")["skipped"] == 0
            assert dashboard.stop() == 0
            assert "Traceback" not in dashboard.log.read_text()


def test_aborted_updates_are_not_counted_and_a_replaced_topic_is_read_from_its_start(kafka, tmp_path):
    with (
        Deployment(kafka.broker, tmp_path, 1) as deployment,
        Dashboard(tmp_path, *deployment.kafka_options) as dashboard,
    ):
        topic, producer = deployment.topics.updates, deployment.new_producer(transactional_id=deployment.prefix)
        producer.init_transactions()
        producer.begin_transaction()
        publish(deployment, hello("aborted"), producer)
        publish(deployment, hello("before"))
        wait_for(lambda: "transaction may still be open" in str(dashboard.api("status")["problem"]))
        producer.abort_transaction()
        assert wait_for(lambda: names(dashboard)) == {"before"}
        wait_for(lambda: not dashboard.api("status")["behind"])

        admin = KafkaAdminClient(bootstrap_servers=kafka.broker)
        admin.delete_topics([topic])
        wait_for(lambda: not describe(admin, [topic]))
        ensure_topics(admin, {topic: {}}, 1)
        admin.close()
        after = [f"after-{number}" for number in range(6)]
        publish(deployment, [update for name in after for update in hello(name)], deployment.new_producer())
        wait_for(lambda: names(dashboard) == {"before", *after})


def test_it_shows_its_store_while_it_waits_for_a_broker(kafka, tmp_path):
    with Deployment(kafka.broker, tmp_path, 1) as deployment:
        with closing(Store(tmp_path / "dashboard" / f"{deployment.topics.updates}.duckdb")) as store:
            add(store, hello("stored"))
        publish(deployment, hello("published"))
        port = free_port()
        with Dashboard(tmp_path, *deployment.kafka_options, "--broker", f"127.0.0.1:{port}") as dashboard:
            assert names(dashboard) == {"stored"}
            wait_for(lambda: "Cannot connect to Kafka" in dashboard.api("status")["problem"])
            assert dashboard.request("healthz")[0] == 200
            with forwarding(port, kafka.broker):
                wait_for(lambda: names(dashboard) == {"stored", "published"})
                wait_for(lambda: dashboard.api("status")["problem"] is None)


@contextmanager
def forwarding(port, broker):
    """Makes the broker appear at another port."""

    class Forwarder(socketserver.BaseRequestHandler):
        def handle(self):
            with socket.create_connection(broker.split(":")) as upstream, suppress(OSError):
                other = {upstream: self.request, self.request: upstream}
                while data := (ready := select.select(list(other), [], [])[0][0]).recv(1 << 16):
                    other[ready].sendall(data)

    server = socketserver.ThreadingTCPServer(("127.0.0.1", port), Forwarder)
    server.daemon_threads = True
    with server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield
        server.shutdown()
