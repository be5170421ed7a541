"""The time axis of a chart, cut where the reader's own hours and days begin."""

import math
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from turnstate.worker.dashboard.filters import EARLIEST, LATEST
from turnstate.worker.dashboard.selection import Selection, as_stored

_STEPS = (5, 10, 30, 60, 120, 300, 600, 1800, 3600, 7200, 21_600, 43_200, 86_400, 172_800, 604_800)
_ZONE_GRAIN_SECONDS = 900  # every zone is a whole number of these from UTC
_A_MONDAY = datetime(2000, 1, 3)


@dataclass(frozen=True)
class Period:
    """The filter's period, closed at either end by the conversations in it. Bucket n is edges[n] to edges[n + 1]."""

    start: datetime
    end: datetime
    step_seconds: int
    edges: list[datetime]

    @classmethod
    def of(cls, selection: Selection, most_buckets: int) -> "Period":
        [extent] = selection.rows("SELECT min(started_at) AS first, max(started_at) AS last FROM conversations")
        filter = selection.filter
        start = min(max(filter.since or extent["first"] or filter.now, EARLIEST), LATEST)
        end = filter.until - timedelta.resolution if filter.until else extent["last"] or start
        end = min(max(start, end, filter.now if filter.choices.last else end), LATEST)
        shortest = (end - start).total_seconds() / most_buckets
        step = next((step for step in _STEPS if step >= shortest), math.ceil(shortest / _STEPS[-1]) * _STEPS[-1])
        edges = _edges(start, end, timedelta(seconds=step), filter.zone)
        edges[0], edges[-1] = filter.since or edges[0], filter.until or edges[-1]
        return cls(start, end, step, edges)

    def counts(self, rows: str, by: str) -> str:
        """SQL for the number of `rows`, which have a `started_at`, by `bucket` and one more column."""
        grain = math.gcd(self.step_seconds, _ZONE_GRAIN_SECONDS)
        # The first edge may lie inside a grain.
        starts = ["'-infinity'", *(f"'{as_stored(edge)}'" for edge in self.edges[1:-1])]
        return f"""SELECT bucket, {by}, sum(count) AS conversations FROM (
            SELECT time_bucket(to_seconds({grain}), started_at) AS grain, {by}, count(*) AS count
            FROM {rows} GROUP BY ALL
        ) ASOF JOIN (
            SELECT unnest([{", ".join(starts)}]::TIMESTAMP[]) AS edge, unnest(range({len(starts)})) AS bucket
        ) ON grain >= edge GROUP BY ALL"""


def _edges(start: datetime, end: datetime, step: timedelta, zone: ZoneInfo) -> list[datetime]:
    local = start.astimezone(zone)
    excess = (local.replace(tzinfo=None) - _A_MONDAY) % step
    # Hours are counted, but longer steps follow the clock through a change to summer time.
    edge = (local if step > timedelta(hours=1) else start) - excess
    edges = {edge.astimezone(UTC)}
    while edge <= end:
        edge += step
        edges.add(edge.astimezone(UTC))
    return sorted(edges)
