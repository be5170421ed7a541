"""The operator's view, from the workers' own /metrics. It is kept in memory; Prometheus is for history."""

import asyncio
import math
import socket
import time
from collections import Counter, deque
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

import aiohttp
from prometheus_client.parser import text_string_to_metric_families
from yarl import URL

from turnstate.schemas.errors import TurnstateError

SCRAPE_SECONDS = 2
KEPT_SECONDS = 600
SUMMED_SECONDS = 60
_MAX_METRICS_BYTES = 4 << 20

# A sample's name without its prefix, and its one label's value.
Samples = Counter[tuple[str, str]]


@dataclass(slots=True)
class _Round:
    """What all workers did between two scrapes."""

    time: datetime
    seconds: float
    lag: float | None
    gains: Samples = field(default_factory=Counter)


class Health:
    def __init__(self, workers: str) -> None:
        self._targets = [_parse_target(target.strip()) for target in workers.split(",") if target.strip()]
        self._latest: dict[str, Samples | None] = {}
        self._baselines: dict[str, Samples] = {}
        self._rounds: deque[_Round] = deque(maxlen=KEPT_SECONDS // SCRAPE_SECONDS)

    async def watch(self) -> None:
        async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=SCRAPE_SECONDS * 2)) as session:
            before = None
            while True:
                found = await asyncio.gather(*(_addresses(*target) for target in self._targets))
                addresses = sorted(set().union(*found))
                pages = await asyncio.gather(*(_scrape(session, address) for address in addresses))
                now = time.monotonic()
                self.record(dict(zip(addresses, pages, strict=True)), now - (before or now))
                before = now
                await asyncio.sleep(SCRAPE_SECONDS)

    def record(self, scraped: dict[str, Samples | None], seconds: float) -> None:
        answered = {address: samples for address, samples in scraped.items() if samples is not None}
        latest = _Round(datetime.now(UTC), seconds, sum(map(_lag, answered.values())) if answered else None)
        for address, samples in answered.items():
            earlier = self._baselines.get(address, samples)
            restarted = samples["process_start_time_seconds", ""] != earlier["process_start_time_seconds", ""]
            latest.gains.update(samples)
            latest.gains.subtract({} if restarted else earlier)  # unlike `-`, this keeps empty buckets
        self._latest, self._baselines = scraped, answered
        if seconds:
            self._rounds.append(latest)

    def view(self) -> dict[str, Any]:
        recent = list(self._rounds)[-SUMMED_SECONDS // SCRAPE_SECONDS :]
        return {
            "summed_seconds": SUMMED_SECONDS,
            "now": [_figures(recent)] if recent else [],
            "history": [_figures([each]) for each in self._rounds],
            "workers": [_worker(address, samples) for address, samples in self._latest.items()],
        }


def _parse_target(target: str) -> tuple[str, int]:
    try:
        url = URL(target if target.startswith("http://") else f"http://{target}")
        if url.host and url.explicit_port:
            return url.host, url.explicit_port
    except ValueError:
        pass
    raise TurnstateError(f"--workers must be HOST:PORT, or several joined by commas, not {target}.")


async def _addresses(host: str, port: int) -> set[str]:
    """A name stands for every worker behind it, as in Compose and a headless Kubernetes service."""
    try:
        found = await asyncio.get_running_loop().getaddrinfo(host, port, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        return {f"{host}:{port}"}
    version_4 = {f"{address[0]}:{port}" for family, *_, address in found if family == socket.AF_INET}
    return version_4 or {f"[{address[0]}]:{port}" for *_, address in found}


async def _scrape(session: aiohttp.ClientSession, address: str) -> Samples | None:
    try:
        async with session.get(f"http://{address}/metrics", allow_redirects=False, auto_decompress=False) as response:
            if response.status == 200 and (response.content_length or math.inf) <= _MAX_METRICS_BYTES:
                return parse_metrics(await response.text())
    except (aiohttp.ClientError, TimeoutError, ValueError):
        pass
    return None


def parse_metrics(page: str) -> Samples | None:
    samples: dict[tuple[str, str], Any] = {
        (sample.name.removeprefix("turnstate_"), next(iter(sample.labels.values()), "")): sample.value
        for family in text_string_to_metric_families(page)
        for sample in family.samples
    }
    return Counter(samples) if ("ready", "") in samples else None


def _lag(samples: Samples) -> int:
    return sum(value for (name, _), value in samples.items() if name == "lag")


def _worker(address: str, samples: Samples | None) -> dict[str, Any]:
    found = samples or Counter()
    state = "stalled" if found["stalled", ""] else "ready" if found["ready", ""] else "not ready"
    return {
        "address": address,
        "state": state if samples else "unreachable",
        "model": next((label for name, label in found if name == "model_info"), None),
        "partitions": samples and sum(name == "lag" for name, _ in found),
        "lag": samples and _lag(found),
        "updates": found.get(("updates_total", "")),
        "rejected": found.get(("events_total", "rejected")),
        "memory_bytes": found.get(("process_resident_memory_bytes", "")),
    }


def _figures(rounds: list[_Round]) -> dict[str, Any]:
    gains: Samples = Counter()
    for each in rounds:
        gains.update(each.gains)
    batches = gains["batch_size_count", ""]
    known = any(each.lag is not None for each in rounds)
    return {
        "time": rounds[-1].time,
        "updates_a_second": gains["updates_total", ""] / sum(each.seconds for each in rounds) if known else None,
        "lag": rounds[-1].lag,
        "median_latency_seconds": _latency(gains, 0.5),
        "p99_latency_seconds": _latency(gains, 0.99),
        "batch_size": gains["batch_size_sum", ""] / batches if batches else None,
        "rejected": gains["events_total", "rejected"] if known else None,
    }


def _latency(gains: Samples, quantile: float) -> float | None:
    """Interpolated within a histogram's bucket, as Prometheus does."""
    wanted, lower, below = quantile * gains["latency_seconds_count", ""], 0.0, 0
    if not wanted:
        return None
    buckets = [(float(bound), count) for (name, bound), count in gains.items() if name == "latency_seconds_bucket"]
    for upper, count in sorted(buckets):
        if upper == math.inf:
            break
        if count >= wanted:
            return lower + (upper - lower) * (wanted - below) / (count - below)
        lower, below = upper, count
    return lower
