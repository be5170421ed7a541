"""The analyst's views. Each gives named tables, which the page draws and CSV export writes."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from turnstate.models.text.words import DONTCARE
from turnstate.schemas.labelled import PRIVATE
from turnstate.worker.dashboard.database import Table
from turnstate.worker.dashboard.filters import IS_CORRECTION
from turnstate.worker.dashboard.listing import latest
from turnstate.worker.dashboard.periods import Period
from turnstate.worker.dashboard.selection import Selection, as_stored

TREND_LINES = 5
TIMELINE_BUCKETS, TREND_BUCKETS = 60, 24
MAX_TURN_BARS = 20
# A value is rising when it has this many recent conversations, and its recent share beats its earlier one by this
# factor and by this many standard errors. The last is high because a slot's values are many, and each is a test.
RISING_COUNT, RISING_FACTOR, RISING_ERRORS = 3, 1.25, 3

_ENDINGS = {"end": "ended", "expired": "expired", "open": "open"}
_BY_ENDING = "count(*) AS conversations, " + ", ".join(
    f"count(*) FILTER (ended = '{ending}') AS {column}" for ending, column in _ENDINGS.items()
)
_IS_A_WISH = f"value NOT IN ('{DONTCARE}', '{PRIVATE}')"

View = dict[str, Any]


@dataclass(frozen=True)
class Subject:
    """The slot or attribute whose values are compared."""

    kind: str
    name: str

    def values(self, schema: str = "") -> str:
        table, column = ("slot_values", "slot") if self.kind == "slot" else ("attributes", "name")
        return f"(SELECT conversation, value FROM {schema}{table} WHERE {column} = $name AND value != '')"


def overview(selection: Selection) -> View:
    period = Period.of(selection, TIMELINE_BUCKETS)
    reason = _reason(selection)
    subject = Subject("slot", reason) if reason else None
    return {
        "period": period,
        "totals": selection.rows(
            f"""SELECT {_BY_ENDING}, coalesce(sum(turns), 0) AS turns, median(turns) AS median_turns,
            count(*) FILTER (corrections > 0) AS corrected FROM conversations"""
        ),
        "subject": subject,
        **(_comparison(selection, subject, 8) if subject else {}),
        "timeline": _timeline(selection, period),
        "stops": _stops(selection, 6),
        "domains": _domains(selection),
        "values": selection.top(
            "values",
            8,
            f"""SELECT slot, value, count(*) AS conversations FROM slot_values
            WHERE {_IS_A_WISH} AND slot IS DISTINCT FROM $reason GROUP BY ALL ORDER BY 3 DESC, 1, 2""",
            reason=reason,
        ),
        "latest": latest(selection),
    }


def slots(selection: Selection) -> View:
    choices, period = selection.choices, Period.of(selection, TREND_BUCKETS)
    if choices.attribute is not None:
        subject = Subject("attribute", choices.attribute)
    else:
        subject = Subject("slot", choices.slot or _reason(selection) or _commonest_slot(selection))
    comparison = _comparison(selection, subject, 15)
    top = [row["value"] for row in comparison["compared"] if row["value"] not in (None, DONTCARE)][:TREND_LINES]
    dated = f"{subject.values()} JOIN main.conversations USING (conversation)"
    trend = period.counts(f"{dated} WHERE value IN (SELECT unnest($top::VARCHAR[]))", "value")
    recent_since = period.end - (period.end - period.start) / 4
    movers = selection.top(
        "movers",
        10,
        f"""WITH counts AS (
            SELECT value, count(*) FILTER (started_at < $split) AS earlier, count(*) - earlier AS recent
            FROM {dated} GROUP BY 1
        ), shares AS (
            SELECT *, sum(earlier) OVER () AS all_earlier, sum(recent) OVER () AS all_recent,
                (earlier + recent) / (all_earlier + all_recent) AS pooled,
                earlier / nullif(all_earlier, 0) AS earlier_share, recent / all_recent AS recent_share FROM counts
        ), known AS (
            SELECT DISTINCT value FROM {subject.values("main.")} JOIN main.conversations USING (conversation)
            WHERE started_at < $split
        )
        SELECT value, if(value IN (FROM known), 'rising', 'new') AS kind, earlier, recent, earlier_share, recent_share
        FROM shares WHERE recent > 0 AND {_IS_A_WISH} AND EXISTS (FROM known) AND (kind = 'new' OR (
            recent >= {RISING_COUNT} AND recent_share >= {RISING_FACTOR} * earlier_share
            AND recent_share - earlier_share
                > {RISING_ERRORS} * sqrt(pooled * (1 - pooled) * (1 / all_earlier + 1 / all_recent))))
        ORDER BY recent_share - coalesce(earlier_share, 0) DESC, value""",
        name=subject.name,
        split=as_stored(recent_since),
    )
    return {
        "period": period,
        "subject": subject,
        **comparison,
        "trend": _dated(period, selection.rows(f"{trend} ORDER BY 1, 2", name=subject.name, top=top)),
        "recent_since": recent_since,
        "movers": movers,
    }


def funnel(selection: Selection) -> View:
    domains = selection.filter.domains
    return {
        "totals": selection.rows(
            f"""SELECT {_BY_ENDING}, count(*) FILTER (ended = 'expired' AND last_speaker = 'system') AS after_system,
            count(*) FILTER (ended = 'expired' AND last_speaker = 'user') AS after_user FROM conversations"""
        ),
        "domains": _domains(selection),
        "stops": _stops(selection, 10),
        "unanswered": selection.top(
            "unanswered",
            10,
            """SELECT if(count(*) = 1, min(unanswered), min(wording(unanswered))) AS message, sum(count) AS expired
            FROM (SELECT unanswered, count(*) AS count FROM conversations
                WHERE ended = 'expired' AND unanswered IS NOT NULL GROUP BY 1)
            GROUP BY wording(unanswered) ORDER BY 2 DESC, 1""",
        ),
        "filled": selection.top(
            "filled",
            15,
            f"""SELECT slot, count(*) AS conversations, median(filled_at_turn) AS median_turn FROM slot_values
            WHERE {"domain IN (SELECT unnest($domains))" if domains else "true"} GROUP BY 1 ORDER BY 2 DESC, 1""",
            **({"domains": domains} if domains else {}),
        ),
        "lengths": selection.rows(
            f"SELECT least(turns, {MAX_TURN_BARS}) AS turns, {_BY_ENDING} FROM conversations GROUP BY 1 ORDER BY 1"
        ),
        "most_turns": MAX_TURN_BARS,
    }


def corrections(selection: Selection) -> View:
    counts = "count(*) AS corrections, count(DISTINCT conversation) AS conversations"
    return {
        "slot": selection.choices.slot,
        "slots": selection.top(
            "slots", 25, f"SELECT slot, {counts} FROM changes WHERE {IS_CORRECTION} GROUP BY 1 ORDER BY 2 DESC, 1"
        ),
        "pairs": selection.top(
            "pairs",
            25,
            f"""SELECT slot, from_value, to_value, {counts} FROM changes
            WHERE {IS_CORRECTION} AND slot = coalesce($slot, slot) GROUP BY ALL ORDER BY 4 DESC, 1, 2, 3""",
            slot=selection.choices.slot,
        ),
    }


def _reason(selection: Selection) -> str | None:
    return selection.store.vocabulary.reason([row["slot"] for row in selection.rows("SELECT slot FROM main.slots")])


def _commonest_slot(selection: Selection) -> str:
    found = selection.rows("SELECT slot FROM slot_values GROUP BY 1 ORDER BY count(*) DESC, 1 LIMIT 1")
    return found[0]["slot"] if found else ""


def _comparison(selection: Selection, subject: Subject, limit: int) -> View:
    """Each value's figures, beside those of the period before. Conversations with none have the value null."""
    earlier = selection.before()
    figures = f"""SELECT value, count(*) AS conversations, count(*) / sum(count(*)) OVER () AS share,
        count(*) FILTER (ended = 'expired') AS expired, count(*) FILTER (ended != 'open') AS closed,
        round(avg(turns), 2) AS mean_turns, count(*) FILTER (corrections > 0) AS corrected
        FROM conversations LEFT JOIN {subject.values()} USING (conversation) GROUP BY 1"""
    # Each side is wrapped, so that its tables' names stay its own.
    both = f"({selection.sql(figures)}) now"
    columns = "value, now.* EXCLUDE (value)"
    if earlier:
        both += f" FULL JOIN ({earlier.sql(figures)}) before ON coalesce(now.value, '') = coalesce(before.value, '')"
        names = ("conversations", "share", "expired", "closed", "mean_turns", "corrected")
        columns = ", ".join([
            "coalesce(now.value, before.value) AS value",
            *(f"now.{name}" if name == "mean_turns" else f"coalesce(now.{name}, 0) AS {name}" for name in names),
            *(f"before.{name} AS {name}_before" for name in names),
        ])  # fmt: skip
    ranking = f"""FROM (SELECT {columns} FROM {both})
        ORDER BY value IS NULL, value = '{DONTCARE}', conversations DESC, value"""
    return {
        "before": earlier and {"since": earlier.filter.since, "until": earlier.filter.until},
        "compared": selection.cut_to("compared", limit, ranking, name=subject.name),
    }


def _timeline(selection: Selection, period: Period) -> Table:
    counts = {
        (row["bucket"], row["ended"]): row["conversations"]
        for row in selection.rows(period.counts("conversations", "ended"))
    }
    table = Table(["since", "until", "conversations", *_ENDINGS.values()])
    for bucket, (since, until) in enumerate(pairwise(period.edges)):
        by_ending = {column: counts.get((bucket, ending), 0) for ending, column in _ENDINGS.items()}
        table.append({"since": since, "until": until, "conversations": sum(by_ending.values()), **by_ending})
    return table


def _dated(period: Period, rows: Table) -> Table:
    return Table(["since", *rows.columns], ({"since": period.edges[row["bucket"]], **row} for row in rows))


def _stops(selection: Selection, limit: int) -> Table:
    return selection.top(
        "stops",
        limit,
        f"""SELECT stopped_at, {_BY_ENDING} FROM conversations GROUP BY 1 HAVING expired > 0
        ORDER BY expired DESC, 1""",
    )


def _domains(selection: Selection) -> Table:
    """There are none where no slot has one."""
    return selection.rows(
        """SELECT domain, count(*) AS conversations FROM slot_values
        WHERE counts_domain AND EXISTS (FROM main.slots WHERE domain != '') GROUP BY 1 ORDER BY 2 DESC, 1"""
    )
