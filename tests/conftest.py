import pytest

from deploy.local_kafka import LocalKafka
from tests.support.deployment import Deployment


@pytest.fixture(scope="session")
def kafka():
    """One Apache Kafka for the whole run, at `kafka.broker`. Give each test its own topics, and never kill it."""
    with LocalKafka() as cluster:
        yield cluster


@pytest.fixture
def deployment(kafka, tmp_path):
    with Deployment(kafka.broker, tmp_path) as deployment:
        yield deployment
