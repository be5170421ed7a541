"""Prometheus metrics and health. Labels hold slot and model names, never text or values."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily

from turnstate.schemas.errors import TurnstateError
from turnstate.worker.stream.batch import Batch
from turnstate.worker.stream.health import Health

OUTCOMES = ("applied", "duplicate", "rejected", "forwarded", "ignored")
_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.015, 0.025, 0.05, 0.1, 0.15, 0.25, 0.5, 1, 2.5, 10, 60, 600)


class Histogram:
    """Takes a batch's values at once, at a small part of the cost of prometheus-client's one by one."""

    def __init__(self, name: str, help: str, bounds: Sequence[float]) -> None:
        self._name, self._help, self._bounds = name, help, np.array(bounds, float)
        self._counts, self._sum = np.zeros(len(bounds) + 1, np.int64), 0.0

    def observe(self, values: Any) -> None:
        self._counts += np.bincount(self._bounds.searchsorted(values), minlength=len(self._counts))
        self._sum += float(np.sum(values))

    def family(self) -> HistogramMetricFamily:
        buckets = zip([*map(str, self._bounds.tolist()), "+Inf"], self._counts.cumsum().tolist(), strict=True)
        return HistogramMetricFamily(self._name, self._help, list(buckets), self._sum)


class Metrics:
    def __init__(self, model: str, slots: Sequence[str], health: Health) -> None:
        self.model, self.health = model, health
        self.events = Counter(dict.fromkeys(OUTCOMES, 0))
        self.slot_changes = Counter(dict.fromkeys(slots, 0))
        self.summaries = Counter({"end": 0, "expired": 0})
        self.updates = self.cut_turns = self.reconnects = self.lost_offsets = 0
        self.skipped_to: dict[Any, int] = {}  # where each input partition went on after a loss
        self.lag: dict[int, int] = {}
        self.input_lag: dict[str, int] = {}
        self.latency = Histogram("turnstate_latency_seconds", "From Kafka getting an event to its commit.", _SECONDS)
        self.inference = Histogram("turnstate_inference_seconds", "Model time for a batch.", _SECONDS)
        self.batch_size = Histogram("turnstate_batch_size", "User turns in a batch.", [2**n for n in range(14)])
        self.confidence = Histogram(
            "turnstate_confidence", "Of newly set values.", (0.3, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95)
        )

    def set_lag(self, lag: dict[int, int]) -> None:
        if not any(lag.values()):  # a quiet night is no stall
            self.health.progress()
        self.lag = lag

    def count(self, batch: Batch) -> None:
        """A batch that has committed."""
        if batch.takes_input:
            self.health.progress()
        self.events.update(batch.outcomes)
        for results in batch.results:
            tracked, now = results.tracked, time.time()
            self.summaries.update(summary.ended for summary in tracked.summaries)
            self.updates += len(tracked.updates)
            self.cut_turns += tracked.cut_turns
            if tracked.turns:
                self.batch_size.observe([tracked.turns])
                self.inference.observe([tracked.model_seconds])
            if updates := tracked.updates:
                arrivals = np.array([record.timestamp or 1000 * now for record in results.causes]) / 1000
                self.latency.observe(np.maximum(now - arrivals, 0))
                self.slot_changes.update([change.slot for update in updates for change in update.changes])
                self.confidence.observe(
                    [update.confidence[c.slot] for update in updates for c in update.changes if c.after is not None]
                )

    def collect(self) -> Iterator[Any]:
        yield _labelled(CounterMetricFamily, "events", "Input records by outcome.", "outcome", self.events)
        yield _labelled(CounterMetricFamily, "slot_changes", "Changes of value.", "slot", self.slot_changes)
        yield _labelled(CounterMetricFamily, "summaries", "Closed conversations.", "ended", self.summaries)
        yield _labelled(GaugeMetricFamily, "lag", "Input records not yet committed.", "partition", self.lag)
        yield _labelled(GaugeMetricFamily, "input_lag", "Records not yet relayed.", "topic", self.input_lag)
        yield _labelled(GaugeMetricFamily, "model_info", "The model in use.", "model", {self.model: 1})
        yield CounterMetricFamily("turnstate_updates", "State updates committed.", self.updates)
        yield CounterMetricFamily("turnstate_cut_turns", "Turns cut to fit the model's window.", self.cut_turns)
        yield CounterMetricFamily("turnstate_reconnects", "Fresh starts after trouble with Kafka.", self.reconnects)
        yield CounterMetricFamily("turnstate_lost_offsets", "Input that Kafka deleted unread.", self.lost_offsets)
        yield GaugeMetricFamily("turnstate_ready", "1 while connected, with state restored.", self.health.ready)
        yield GaugeMetricFamily("turnstate_stalled", "1 while /healthz fails.", bool(self.health.problem))
        yield from (each.family() for each in (self.latency, self.inference, self.batch_size, self.confidence))


def _labelled(kind: Any, name: str, help: str, label: str, values: dict[Any, int]) -> Any:
    family = kind(f"turnstate_{name}", help, labels=[label])
    for key, value in values.items():
        family.add_metric([str(key)], value)
    return family


async def serve_metrics(metrics: Metrics, host: str, port: int) -> web.AppRunner:
    registry = CollectorRegistry()
    registry.register(metrics)
    ProcessCollector(registry=registry)

    async def scrape(_: web.Request) -> web.Response:
        return web.Response(body=generate_latest(registry), headers={"Content-Type": CONTENT_TYPE_LATEST})

    def probe(problem: str | None) -> web.Response:
        return web.Response(text=f"{problem or 'ok'}\n", status=503 if problem else 200)

    async def health(_: web.Request) -> web.Response:
        return probe(metrics.health.problem)

    async def readiness(_: web.Request) -> web.Response:
        return probe(None if metrics.health.ready else metrics.health.block or metrics.health.outage or "not ready")

    site = web.Application()
    site.add_routes([web.get("/metrics", scrape), web.get("/healthz", health), web.get("/readyz", readiness)])
    runner = web.AppRunner(site, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        await web.TCPSite(runner, host, port).start()
    except OSError:
        raise TurnstateError(f"Cannot serve metrics on {host}:{port}: choose another --metrics-port.") from None
    return runner
