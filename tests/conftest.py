import pytest

from deploy.local_kafka import LocalKafka


@pytest.fixture(scope="session")
def kafka():
    """One Apache Kafka for the whole run, at `kafka.broker`. Give each test its own topics, and never kill it."""
    with LocalKafka() as cluster:
        yield cluster
