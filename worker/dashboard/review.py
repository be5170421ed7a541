"""One conversation turn by turn, the queue of doubtful turns, and corrected conversations as labelled data."""

from itertools import groupby
from operator import itemgetter
from typing import Any

import msgspec

from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.labelled import Dialogue, LabelledTurn
from turnstate.worker.dashboard.filters import Row, Selection

QUEUE_ROWS = 25

_CHANGES = "list({slot: slot, 'from': from_value, 'to': to_value, confidence: confidence} ORDER BY slot) AS changes"


class GoneError(TurnstateError):
    """The conversation was erased or passed its retention, or never was."""


def conversation(selection: Selection) -> dict[str, Any]:
    """The conversation that the address names, whatever the filter says."""
    number = selection.choices.conversation
    about = selection.rows(
        "SELECT * EXCLUDE (name_hash, opening_hash) FROM main.conversations WHERE conversation = $number", number=number
    )
    if not about:
        raise GoneError("This conversation is not in the store: it may have been erased, or passed its retention.")
    turns = selection.rows(
        f"""SELECT * EXCLUDE (conversation) FROM (FROM main.updates WHERE conversation = $number)
        LEFT JOIN (SELECT seq, {_CHANGES} FROM main.changes WHERE conversation = $number GROUP BY seq) USING (seq)
        LEFT JOIN (SELECT seq, state AS label FROM main.labels WHERE conversation = $number) USING (seq)
        ORDER BY seq""",
        number=number,
    )
    for turn in turns:
        turn["changes"] = turn["changes"] or []
        for column in ("state", "confidence", "label"):
            turn[column] = turn[column] and msgspec.json.decode(turn[column])
    return {"about": about, "turns": turns, "cannot_label": _why_not_labelled(turns)}


def _why_not_labelled(turns: list[Row]) -> str | None:
    if turns[-1]["seq"] != len(turns):
        return "Some of this conversation's turns are not in the store, so it cannot serve as training data."
    if any(turn["cause"] == "message" and turn["text"] is None for turn in turns):
        return "Training data needs the messages' text, which is only kept when they are tracked with --include-text."
    return None


def review(selection: Selection) -> dict[str, Any]:
    """Turns that set a value with low confidence and have no label yet, the most doubtful first."""
    choices = selection.choices
    doubtful = """FROM updates ANTI JOIN main.labels USING (conversation, seq)
        WHERE status != 'rewound' AND lowest_confidence < $below"""
    [counts] = selection.rows(
        f"""SELECT (SELECT count(*) {doubtful}) AS total,
        (SELECT count(DISTINCT conversation) FROM labels) AS labelled""",
        below=choices.below,
    )
    turns = selection.rows(
        f"SELECT conversation, seq, turn, time, lowest_confidence {doubtful} ORDER BY lowest_confidence, 1 DESC, 2",
        QUEUE_ROWS,
        QUEUE_ROWS * (choices.page - 1),
        below=choices.below,
    )
    # The wide columns are read for one page only.
    details = selection.rows(
        f"""WITH wanted AS (SELECT unnest($numbers::BIGINT[]) AS conversation, unnest($seqs::INTEGER[]) AS seq)
        SELECT conversation, seq, conversation_id, system_text, text, changes
        FROM (SELECT conversation, seq, system_text, text FROM main.updates SEMI JOIN wanted USING (conversation, seq))
        JOIN (SELECT conversation, seq, {_CHANGES} FROM main.changes SEMI JOIN wanted USING (conversation, seq)
            GROUP BY conversation, seq) USING (conversation, seq)
        JOIN main.conversations USING (conversation)""",
        numbers=[turn["conversation"] for turn in turns],
        seqs=[turn["seq"] for turn in turns],
    )
    key = itemgetter("conversation", "seq")
    by_turn = {key(row): row for row in details}
    queue = [turn | by_turn[key(turn)] for turn in turns]
    return {**counts, "below": choices.below, "page_rows": QUEUE_ROWS, "turns": queue}


def labelled_dialogues(selection: Selection) -> list[Dialogue]:
    """The labelled conversations, without their rewound turns. A reset starts a new dialogue."""
    rows = selection.rows(
        """SELECT conversation, conversation_id, system_text, text, labels.state, status,
            count(*) FILTER (cause = 'reset') OVER (PARTITION BY conversation ORDER BY seq) AS resets
        FROM main.updates JOIN main.conversations USING (conversation) LEFT JOIN main.labels USING (conversation, seq)
        WHERE conversation IN (SELECT conversation FROM labels WHERE $number IN (0, conversation))
        QUALIFY labels.state IS NOT NULL AND status != 'rewound' ORDER BY conversation, seq""",
        number=selection.choices.conversation,
    )
    return [
        Dialogue(f"{conversation_id}#{number}.{resets + 1}", [_labelled_turn(turn) for turn in turns])
        for (number, conversation_id, resets), turns in groupby(
            rows, itemgetter("conversation", "conversation_id", "resets")
        )
    ]


def _labelled_turn(row: Row) -> LabelledTurn:
    return LabelledTurn(system=row["system_text"] or "", user=row["text"], state=msgspec.json.decode(row["state"]))


def check_labels(selection: Selection, states: dict[int, dict[str, str]]) -> None:
    """Labels must cover a conversation from its start, or the dialogue would have holes. None at all removes them."""
    shown = conversation(selection)
    if not states:
        return
    if shown["cannot_label"]:
        raise TurnstateError(shown["cannot_label"])
    messages = {turn["seq"]: turn["status"] for turn in shown["turns"] if turn["cause"] == "message"}
    needed = {seq for seq, status in messages.items() if status != "rewound" and seq <= max(states)}
    if not needed <= states.keys() <= messages.keys():
        raise TurnstateError("Labels must give a state for every user message up to the last one labelled.")
