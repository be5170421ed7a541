"""The operator's view, from the workers' own /metrics. It is kept in memory; Prometheus is for history."""

import asyncio
import math
import socket
from collections import Counter, deque
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from typing import Any

import aiohttp
from prometheus_client.parser import text_string_to_metric_families
from yarl import URL

from turnstate.schemas.errors import TurnstateError
from turnstate.worker.dashboard.database import Table

SCRAPE_SECONDS = 2
KEPT_SECONDS = 600
SUMMED_SECONDS = 60
_MAX_METRICS_BYTES = 4 << 20
_LATE_RECORDS, _LATE_SECONDS = 5000, 10  # with more lag or latency than this, the page is not live
_BORN, _UPDATES = ("process_start_time_seconds", ""), ("updates_total", "")
_FIGURES = (
    "time", "updates_a_second", "lag", "mean_latency_seconds", "p99_at_most_seconds", "batch_size", "rejected",
)  # fmt: skip

# A sample's name without its prefix, and its labels' values.
Samples = Counter[tuple[str, str]]


@dataclass(slots=True)
class _Round:
    """What the workers did since each was last heard."""

    time: datetime
    lag: float | None
    updates_a_second: float | None = None
    gains: Samples = field(default_factory=Counter)


class Health:
    def __init__(self, workers: str) -> None:
        self._targets = [_parse_target(target.strip()) for target in workers.split(",") if target.strip()]
        self._started = datetime.now(UTC)
        self._latest: dict[str, Samples | None] = {}
        self._heard: dict[str, tuple[datetime, Samples]] = {}
        self._has_answered = False
        self._rounds: deque[_Round] = deque(maxlen=KEPT_SECONDS // SCRAPE_SECONDS)

    async def watch(self) -> None:
        async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=SCRAPE_SECONDS * 2)) as session:
            while True:
                found = await asyncio.gather(*(_addresses(*target) for target in self._targets))
                addresses = sorted(set().union(*found))
                pages = await asyncio.gather(*(_scrape(session, address) for address in addresses))
                self.record(dict(zip(addresses, pages, strict=True)), datetime.now(UTC))
                await asyncio.sleep(SCRAPE_SECONDS)

    def record(self, scraped: dict[str, Samples | None], now: datetime) -> None:
        answered = {address: samples for address, samples in scraped.items() if samples is not None}
        latest = _Round(now, sum(map(_lag, answered.values())) if answered else None)
        for address, samples in answered.items():
            born = datetime.fromtimestamp(samples[_BORN], UTC)
            then, earlier = self._heard.get(address, (now, samples))
            if samples[_BORN] != earlier[_BORN] or (address not in self._heard and born > self._started):
                then, earlier = born, Counter()
            latest.gains.update(samples)
            latest.gains.subtract(earlier)  # unlike `-`, this keeps empty buckets
            if then < now:
                rate = (samples[_UPDATES] - earlier[_UPDATES]) / (now - then).total_seconds()
                latest.updates_a_second = (latest.updates_a_second or 0) + rate
            self._heard[address] = (now, samples)
        kept = timedelta(seconds=KEPT_SECONDS)
        self._heard = {a: heard for a, heard in self._heard.items() if a in scraped or now - heard[0] < kept}
        self._latest, self._has_answered = scraped, self._has_answered or bool(answered)
        self._rounds.append(latest)

    def status(self) -> dict[str, object]:
        """For the page's header."""
        states = [_state(samples) for samples in self._latest.values()]
        latest = _figures(list(self._rounds)[-2:]) if self._rounds else {}
        is_late = latest.get("lag") and (
            latest["lag"] > _LATE_RECORDS or (latest["mean_latency_seconds"] or 0) > _LATE_SECONDS
        )
        return {
            "watched": len(states),
            "ready": states.count("ready"),
            "has_answered": self._has_answered,
            "behind": latest["lag"] if is_late else 0,
        }

    def view(self) -> dict[str, Any]:
        now = []
        if self._rounds:
            since = self._rounds[-1].time - timedelta(seconds=SUMMED_SECONDS)
            recent = [each for each in self._rounds if each.time > since]
            span = (recent[-1].time - max(since, self._rounds[0].time)).total_seconds()
            now = [_figures(recent)]
            if span and now[0]["updates_a_second"] is not None:
                now[0]["updates_a_second"] = sum(each.gains[_UPDATES] for each in recent) / span
        return {
            "summed_seconds": SUMMED_SECONDS,
            "has_answered": self._has_answered,
            "now": now,
            "history": Table(_FIGURES, (_figures([each]) for each in self._rounds)),
            "workers": Table(list(_worker("", None)), (_worker(*each) for each in self._latest.items())),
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
        (sample.name.removeprefix("turnstate_"), ",".join(sample.labels.values())): sample.value
        for family in text_string_to_metric_families(page)
        for sample in family.samples
    }
    return Counter(samples) if ("ready", "") in samples else None


def _lag(samples: Samples) -> int:
    return sum(value for (name, _), value in samples.items() if name in ("lag", "input_lag"))


def _state(samples: Samples | None) -> str:
    if samples is None:
        return "unreachable"
    return "stalled" if samples["stalled", ""] else "ready" if samples["ready", ""] else "not ready"


def _worker(address: str, samples: Samples | None) -> dict[str, Any]:
    found = samples or Counter()
    return {
        "address": address,
        "state": _state(samples),
        "model": next((label for name, label in found if name == "model_info"), None),
        "partitions": samples and sum(name == "lag" for name, _ in found),
        "lag": samples and _lag(found),
        "updates": found.get(_UPDATES),
        "rejected": found.get(("events_total", "rejected")),
        "memory_bytes": found.get(("process_resident_memory_bytes", "")),
    }


def _figures(rounds: list[_Round]) -> dict[str, Any]:
    gains: Samples = Counter()
    for each in rounds:
        gains.update(each.gains)
    batches, timed = gains["batch_size_count", ""], gains["latency_seconds_count", ""]
    known = any(each.lag is not None for each in rounds)
    figures = (
        rounds[-1].time,
        next((each.updates_a_second for each in reversed(rounds) if each.updates_a_second is not None), None),
        rounds[-1].lag,
        gains["latency_seconds_sum", ""] / timed if timed else None,
        _latency_bound(gains, 0.99) if timed else None,
        gains["batch_size_sum", ""] / batches if batches else None,
        gains["events_total", "rejected"] if known else None,
    )
    return dict(zip(_FIGURES, figures, strict=True))


def _latency_bound(gains: Samples, share: float) -> float | None:
    """What `share` of the events took at most. A histogram tells no more: its buckets are too wide to guess within."""
    wanted = share * gains["latency_seconds_count", ""]
    bounds = [float(le) for (name, le), count in gains.items() if name == "latency_seconds_bucket" and count >= wanted]
    return min(filter(math.isfinite, bounds), default=None)
