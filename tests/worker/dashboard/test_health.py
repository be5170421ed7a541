from collections import Counter
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect
from prometheus_client import CollectorRegistry, generate_latest

from tests.worker.dashboard.browsing import figure, visit
from turnstate.worker.dashboard.health import Health, parse_metrics
from turnstate.worker.stream.health import Health as Probes
from turnstate.worker.stream.metrics import Metrics


@pytest.fixture
def worker():
    metrics = Metrics("model", [], Probes(60))
    metrics.health.restored = True
    return metrics


def scrape(metrics, born=1.0):
    registry = CollectorRegistry()
    registry.register(metrics)
    return Counter({**parse_metrics(generate_latest(registry).decode()), ("process_start_time_seconds", ""): born})


def test_figures_are_true_across_missed_scrapes_and_restarts(worker):
    health, start = Health("worker:1"), datetime.now(UTC)
    health.record({"worker:1": scrape(worker)}, start)
    worker.events["rejected"], worker.updates = 6, 100
    worker.latency.observe([86.0] * 10)
    health.record({"worker:1": None}, start + timedelta(seconds=5))
    assert health.status()["ready"] == 0
    health.record({"worker:1": scrape(worker)}, start + timedelta(seconds=10))
    [now] = health.view()["now"]
    assert (now["rejected"], now["mean_latency_seconds"], now["updates_a_second"]) == (6, 86, 10)
    assert now["p99_at_most_seconds"] >= 86
    assert health.view()["history"][-1]["updates_a_second"] == 10

    worker.events["rejected"] = 2
    health.record({"worker:1": scrape(worker, start.timestamp() + 11)}, start + timedelta(seconds=20))
    assert health.view()["now"][0]["rejected"] == 8
    health.record({"worker:1": scrape(worker, start.timestamp() + 11)}, start + timedelta(seconds=75))
    assert health.view()["now"][0]["rejected"] == 2


def test_the_page_shows_true_figures_and_is_live_only_with_every_worker_ready(page, site, worker):
    def hear(**scraped):
        site.health.record(scraped, datetime.now(UTC))

    hear(a=scrape(worker), b=scrape(worker))
    worker.events["rejected"] = 6
    worker.latency.observe([86.0])
    hear(a=None, b=None)
    hear(a=scrape(worker), b=None)
    visit(page, site.url + "?view=health")
    expect(figure(page, "Latency")).to_have_text("86 s")
    expect(figure(page, "Rejections")).to_have_text("6")
    expect(page.locator("#status")).to_have_text("1 of 2 workers ready")
    worker.lag = {0: 9000}
    hear(a=scrape(worker))
    expect(page.locator("#status")).to_have_text("Workers are 9,000 records behind")
    worker.lag = {0: 0}
    hear(a=scrape(worker))
    expect(page.locator("#status")).to_have_text("Live")
    page.route("**/api/health?*", lambda route: None)  # the view's answer never comes
    expect(page.locator("#status")).to_have_text("Not up to date")
