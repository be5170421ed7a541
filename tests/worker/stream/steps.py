"""Steps that the stream's tests share."""

import os

from kafka.admin import ConfigResource

from turnstate.worker.kafka.admin import admin_client
from turnstate.worker.kafka.connection import Connection


def faulty(deployment, fault, *options, name="a"):
    module, env = "tests.worker.stream.faulty_worker", os.environ | {"FAULT": fault}
    return deployment.start(*options, name=name, module=module, env=env)


def flow(traffic, count=300):
    traffic.send(count, flush=True)
    traffic.deployment.drain()


def admin(deployment):
    return admin_client(Connection(deployment.broker))


def configure(deployment, topic, settings):
    with admin(deployment) as client:
        answer = client.alter_configs([ConfigResource("TOPIC", topic, {k: str(v) for k, v in settings.items()})])
    assert answer == {"topic": {topic: "OK"}}


def last_words(worker):
    """Of a worker that gives up."""
    assert worker.process.wait(60) == 1
    log = worker.log.read_text()
    assert "Traceback" not in log
    return log.splitlines()[-1]
