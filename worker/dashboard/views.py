"""The analyst's views. Each gives named tables, which the page draws and CSV export writes."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any

from turnstate.worker.dashboard.filters import Row, Selection
from turnstate.worker.dashboard.review import conversation, review

PAGE_ROWS = 25
TREND_LINES = 5
TIMELINE_BUCKETS, TREND_BUCKETS = 60, 24
MAX_TURN_BARS = 20
# A value is rising when it has this many recent conversations, and its recent share beats its earlier one by this
# factor and by this many standard errors. The last is high because a slot's values are many, and each is a test.
RISING_COUNT, RISING_FACTOR, RISING_ERRORS = 3, 1.25, 3

_STEPS = (5, 10, 30, 60, 120, 300, 600, 1800, 3600, 7200, 21_600, 43_200, 86_400, 172_800, 604_800)
_BY_ENDING = """count(*) AS conversations, count(*) FILTER (ended = 'end') AS ended,
    count(*) FILTER (ended = 'expired') AS expired, count(*) FILTER (ended = 'open') AS open"""
_IS_CORRECTION = "status != 'rewound' AND from_value IS NOT NULL AND to_value IS NOT NULL"

View = dict[str, Any]


@dataclass(frozen=True)
class _Period:
    """The time axis: the filter's period, closed at either end by the conversations in it."""

    start: datetime
    end: datetime
    step_seconds: int

    @classmethod
    def of(cls, selection: Selection, most_buckets: int) -> "_Period":
        [extent] = selection.rows("SELECT min(started_at) AS first, max(started_at) AS last FROM conversations")
        now, filter = datetime.now(UTC), selection.filter
        start = filter.since.replace(tzinfo=UTC) if filter.since else extent["first"] or now
        end = filter.until.replace(tzinfo=UTC) - timedelta.resolution if filter.until else extent["last"] or start
        end = max(start, end, now if filter.choices.last else end)
        shortest = (end - start).total_seconds() / most_buckets
        step = next((step for step in _STEPS if step >= shortest), math.ceil(shortest / _STEPS[-1]) * _STEPS[-1])
        return cls(start, end, step)

    @property
    def bucket(self) -> str:
        return f"time_bucket(to_seconds({self.step_seconds}), started_at)"


def overview(selection: Selection) -> View:
    period = _Period.of(selection, TIMELINE_BUCKETS)
    return {
        "period": period,
        "totals": selection.rows(
            f"""SELECT {_BY_ENDING}, coalesce(sum(turns), 0) AS turns, median(turns) AS median_turns,
            count(*) FILTER (corrections > 0) AS corrected FROM conversations"""
        ),
        "timeline": selection.rows(
            f"SELECT {period.bucket} AS time, {_BY_ENDING} FROM conversations GROUP BY 1 ORDER BY 1"
        ),
        "domains": _domains(selection),
        "values": selection.rows(
            "SELECT slot, value, count(*) AS conversations FROM slot_values GROUP BY ALL ORDER BY 3 DESC, 1, 2", limit=8
        ),
        "latest": _listing(selection, "true", limit=8),
    }


def slots(selection: Selection) -> View:
    names = selection.rows("SELECT slot, count(*) AS conversations FROM slot_values GROUP BY 1 ORDER BY 2 DESC, 1")
    slot = selection.choices.slot or (names[0]["slot"] if names else "")
    period = _Period.of(selection, TREND_BUCKETS)
    recent_since = period.end - (period.end - period.start) / 4
    chosen = """SELECT value, confidence, started_at FROM slot_values JOIN main.conversations USING (conversation)
        WHERE slot = $slot"""
    values = selection.rows(
        """SELECT value, count(*) AS conversations, round(avg(confidence), 4) AS mean_confidence
        FROM slot_values WHERE slot = $slot GROUP BY 1 ORDER BY 2 DESC, 1""",
        limit=15,
        slot=slot,
    )
    trend = selection.rows(
        f"""SELECT {period.bucket} AS time, value, count(*) AS conversations FROM ({chosen})
        WHERE value IN (SELECT unnest($top::VARCHAR[])) GROUP BY ALL ORDER BY 1, 2""",
        slot=slot,
        top=[row["value"] for row in values[:TREND_LINES]],
    )
    movers = selection.rows(
        f"""WITH counts AS (
            SELECT value, count(*) FILTER (started_at < $split) AS earlier, count(*) - earlier AS recent
            FROM ({chosen}) GROUP BY 1
        ), shares AS (
            SELECT *, sum(earlier) OVER () AS all_earlier, sum(recent) OVER () AS all_recent,
                (earlier + recent) / (all_earlier + all_recent) AS pooled,
                earlier / nullif(all_earlier, 0) AS earlier_share, recent / all_recent AS recent_share FROM counts
        ), known AS (
            SELECT DISTINCT value FROM main.slot_values JOIN main.conversations USING (conversation)
            WHERE slot = $slot AND started_at < $split
        )
        SELECT value, if(value IN (FROM known), 'rising', 'new') AS kind, earlier, recent, earlier_share, recent_share
        FROM shares WHERE recent > 0 AND EXISTS (FROM known) AND (kind = 'new' OR (
            recent >= {RISING_COUNT} AND recent_share >= {RISING_FACTOR} * earlier_share
            AND recent_share - earlier_share
                > {RISING_ERRORS} * sqrt(pooled * (1 - pooled) * (1 / all_earlier + 1 / all_recent))))
        ORDER BY recent_share - coalesce(earlier_share, 0) DESC, value""",
        limit=15,
        slot=slot,
        split=recent_since.replace(tzinfo=None),
    )
    return {
        "period": period, "recent_since": recent_since, "slot": slot, "slots": names, "values": values, "trend": trend,
        "movers": movers,
    }  # fmt: skip


def funnel(selection: Selection) -> View:
    domains = _domains(selection)
    domain = selection.choices.domain
    if domain is None:
        domain = domains[0]["domain"] if domains else ""
    chosen = "slot_values JOIN main.conversations USING (conversation) WHERE domain = $domain"
    return {
        "domain": domain,
        "domains": domains,
        "filled": selection.rows(
            """SELECT slot, count(*) AS conversations, median(filled_at_turn) AS median_turn
            FROM slot_values WHERE domain = $domain GROUP BY 1 ORDER BY 2 DESC, 1""",
            domain=domain,
        ),
        "stops": selection.rows(
            f"SELECT slot, {_BY_ENDING} FROM {chosen} AND filled_last GROUP BY 1 ORDER BY 2 DESC, 1", domain=domain
        ),
        "lengths": selection.rows(
            f"""SELECT least(turns, {MAX_TURN_BARS}) AS turns, {_BY_ENDING} FROM main.conversations
            WHERE conversation IN (SELECT conversation FROM slot_values WHERE domain = $domain AND counts_domain)
            GROUP BY 1 ORDER BY 1""",
            domain=domain,
        ),
        "most_turns": MAX_TURN_BARS,
    }


def corrections(selection: Selection) -> View:
    slot = selection.choices.slot
    return {
        "slot": slot,
        "slots": selection.rows(
            f"""SELECT slot, count(*) AS corrections, count(DISTINCT conversation) AS conversations
            FROM changes WHERE {_IS_CORRECTION} GROUP BY 1 ORDER BY 2 DESC, 1"""
        ),
        "pairs": selection.rows(
            f"""SELECT slot, from_value, to_value, count(*) AS corrections FROM changes
            WHERE {_IS_CORRECTION} AND slot = coalesce($slot, slot) GROUP BY ALL ORDER BY 4 DESC, 1, 2, 3""",
            limit=PAGE_ROWS,
            slot=slot,
        ),
    }


def conversations(selection: Selection) -> View:
    choices = selection.choices
    condition = "contains(lower(conversation_id), lower($search)) AND ended::VARCHAR = coalesce($ended, ended::VARCHAR)"
    parameters = {"search": choices.search, "ended": choices.ended}
    [count] = selection.rows(f"SELECT count(*) AS total FROM conversations WHERE {condition}", None, 0, **parameters)
    rows = _listing(selection, condition, PAGE_ROWS, PAGE_ROWS * (choices.page - 1), **parameters)
    return {**count, "page_rows": PAGE_ROWS, "conversations": rows}


def suggestions(selection: Selection) -> View:
    """What the filter's value box offers."""
    return {
        "values": selection.rows(
            """SELECT value FROM main.slot_values WHERE slot = $slot AND contains(lower(value), lower($search))
            GROUP BY 1 ORDER BY count(*) DESC, 1""",
            limit=50,
            slot=selection.choices.slot,
            search=selection.choices.search,
        ),
    }


def _domains(selection: Selection) -> list[Row]:
    return selection.rows(
        "SELECT domain, count(*) AS conversations FROM slot_values WHERE counts_domain GROUP BY 1 ORDER BY 2 DESC, 1"
    )


def _listing(selection: Selection, condition: str, limit: int, skip: int = 0, **parameters: object) -> list[Row]:
    rows = selection.rows(
        f"""SELECT conversation, conversation_id, session, started_at, last_at, ended, turns, corrections
        FROM conversations WHERE {condition} ORDER BY last_at DESC, conversation DESC""",
        limit,
        skip,
        **parameters,
    )
    states: dict[int, dict[str, str]] = {row["conversation"]: row.setdefault("state", {}) for row in rows}
    found = selection.reader.execute(
        """SELECT conversation, slot, value FROM slot_values
        WHERE conversation IN (SELECT unnest(?::BIGINT[])) ORDER BY slot""",
        [list(states)],
    )
    for number, slot, value in found.fetchall():
        states[number][slot] = value
    return rows


VIEWS: dict[str, Callable[[Selection], View]] = {
    view.__name__: view
    for view in (overview, slots, funnel, corrections, conversations, conversation, review, suggestions)
}


def show(name: str, selection: Selection) -> View:
    """A view, with what the page around it needs."""
    view = VIEWS[name](selection)
    view["nothing"] = name != "conversation" and not selection.rows("SELECT 1 FROM conversations LIMIT 1")
    view["all_slots"] = [row["slot"] for row in selection.rows("SELECT DISTINCT slot FROM main.slot_values ORDER BY 1")]
    return view
