"""Lists of conversations."""

import math
from typing import Any

from turnstate.worker.dashboard.database import Table, among, fetch
from turnstate.worker.dashboard.search import matching
from turnstate.worker.dashboard.selection import Selection
from turnstate.worker.dashboard.transcripts import read_transcripts

PAGE_ROWS, LATEST_ROWS = 25, 8
_EXPORTED_AT_ONCE = 5000


def conversations(selection: Selection) -> dict[str, Any]:
    [count] = selection.rows("SELECT count(*) AS total FROM conversations")
    pages = max(1, math.ceil(count["total"] / PAGE_ROWS))
    page = min(selection.choices.page, pages)
    rows = _listing(selection, "conversations", PAGE_ROWS, PAGE_ROWS * (page - 1))
    return {**count, "page": page, "pages": pages, "conversations": rows}


def latest(selection: Selection) -> Table:
    return _listing(selection, "latest", LATEST_ROWS)


def _listing(selection: Selection, table: str, limit: int, skip: int = 0) -> Table:
    search = selection.choices.search.strip()
    numbers = selection.rows(
        f"""SELECT conversation FROM conversations
        ORDER BY {"id_hash = id_hash($search) DESC, " if search else ""} last_at DESC, conversation DESC
        {"" if table == selection.whole else f"LIMIT {limit} OFFSET {skip}"}""",
        **({"search": search} if search else {}),
    )
    rows = _details(selection, [row["conversation"] for row in numbers[:_EXPORTED_AT_ONCE]])
    for start in range(_EXPORTED_AT_ONCE, len(numbers), _EXPORTED_AT_ONCE):
        rows += _details(selection, [row["conversation"] for row in numbers[start : start + _EXPORTED_AT_ONCE]])
    return rows


def _details(selection: Selection, numbers: list[int]) -> Table:
    """`message` is the first that holds the search, or else the first of all. `state` shows what labels corrected."""
    wanted = among(numbers)
    found, parameters = matching(selection.choices.search)
    rows = fetch(
        selection.reader,
        f"""SELECT conversation, conversation_id, session, namesake, started_at, last_at, ended, turns, corrections,
            stopped_at, message, coalesce(state, MAP {{}}) AS state, coalesce(attributes, MAP {{}}) AS attributes,
            coalesce(labelled, 0) AS labelled
        FROM (FROM conversations WHERE {wanted})
        LEFT JOIN (SELECT conversation, map(list(slot), list(value)) AS state FROM slot_values WHERE {wanted}
            GROUP BY 1) USING (conversation)
        LEFT JOIN (SELECT conversation, map(list(name), list(value)) AS attributes FROM attributes WHERE {wanted}
            GROUP BY 1) USING (conversation)
        LEFT JOIN (SELECT conversation, count(*) AS labelled FROM labels GROUP BY 1) USING (conversation)
        LEFT JOIN (SELECT conversation, arg_min(text, (NOT {found}, seq)) AS message FROM (FROM updates WHERE {wanted})
            JOIN (FROM words WHERE {wanted}) USING (conversation, seq) GROUP BY 1) USING (conversation)""",
        **parameters,
    )
    by_number = {row.pop("conversation"): row for row in rows}
    if labelled := [number for number, row in by_number.items() if row["labelled"]]:
        for transcript in read_transcripts(selection.reader, selection.store.labels, labelled):
            by_number[transcript.about["conversation"]]["state"] = transcript.turns[-1].best_state
    for row in rows:
        row["state"], row["attributes"] = dict(sorted(row["state"].items())), dict(sorted(row["attributes"].items()))
    return Table(rows.columns[1:], map(by_number.__getitem__, numbers))
