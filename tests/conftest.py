import os

import pytest

from deploy.local_kafka import LocalKafka
from tests.support.deployment import Deployment


def _failed_if_skipped(report):
    """CI has all data and tools, so there a skip hides a fault. Only a GPU may be missing."""
    if os.environ.get("CI") and report.skipped and not hasattr(report, "wasxfail"):
        _, _, reason = report.longrepr
        if "NVIDIA GPU" not in reason:
            report.outcome, report.longrepr = "failed", f"Nothing may be skipped in CI. {reason}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _failed_if_skipped((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _failed_if_skipped((yield))


@pytest.fixture(scope="session")
def kafka():
    """One Apache Kafka for the whole run, at `kafka.broker`. Give each test its own topics, and never kill it."""
    with LocalKafka() as cluster:
        yield cluster


@pytest.fixture
def deployment(kafka, tmp_path):
    with Deployment(kafka.broker, tmp_path) as deployment:
        yield deployment
