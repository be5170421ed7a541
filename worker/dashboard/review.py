"""The queue of turns to review, and how often the reviewed ones were right."""

from collections import Counter
from itertools import count
from typing import Any

from turnstate.worker.dashboard.conversation import named_conversation, shown
from turnstate.worker.dashboard.database import Row, Table, among, fetch
from turnstate.worker.dashboard.labels import Label
from turnstate.worker.dashboard.selection import Selection

QUEUE_ROWS = 8
BLANK_EVERY = 4  # the tracker has no doubt about what it misses, so one turn in this many is one where it set nothing

_UNLABELLED = """FROM updates ANTI JOIN main.labels USING (conversation, seq)
    ANTI JOIN (SELECT conversation FROM main.conversations WHERE NOT complete) USING (conversation)
    WHERE status != 'rewound'"""


def review(selection: Selection) -> dict[str, Any]:
    """The turn that the address names, or else the head of the queue, in its conversation."""
    choices, labels = selection.choices, selection.store.labels.read()
    [counts] = selection.rows(
        f"""SELECT count(*) FILTER (lowest_confidence < $below) AS doubtful,
        count(*) FILTER (lowest_confidence IS NULL) AS blank, (SELECT count(*) FROM labels) AS labelled,
        EXISTS (FROM conversations WHERE complete) AS has_text {_UNLABELLED}""",
        below=choices.below,
    )
    queue = _queue(selection, len(labels))
    current = None
    if choices.id is not None:
        current = shown(selection, named_conversation(selection)) | {"seq": choices.seq}
    elif queue:
        current = shown(selection, queue[0]["conversation"]) | {"seq": queue[0]["seq"]}
    return {
        **counts,
        "below": choices.below,
        "all_labelled": len(labels),
        "current": current,
        "queue": queue,
        "accuracy": _accuracy(labels),
    }


def _queue(selection: Selection, labelled: int) -> Table:
    """The most doubtful first. The places of blank turns move up with each turn done, so that they are reached."""
    skipped = [tuple(map(int, name.split("."))) for name in selection.choices.skipped.split("_") if name]
    waiting = f"""SELECT conversation, seq {_UNLABELLED} AND (conversation, seq) NOT IN (
        SELECT (unnest($numbers::BIGINT[]), unnest($seqs::INTEGER[])))"""
    parameters = {"numbers": [number for number, *_ in skipped], "seqs": [seq for *_, seq in skipped]}
    doubtful = selection.top(
        "queue",
        QUEUE_ROWS,
        f"{waiting} AND lowest_confidence < $below ORDER BY lowest_confidence, conversation DESC, seq",
        below=selection.choices.below,
        **parameters,
    )
    blank = selection.rows(
        f"""{waiting} AND lowest_confidence IS NULL ORDER BY hash(conversation, seq)
        LIMIT {max(QUEUE_ROWS, len(doubtful))}""",
        **parameters,
    )
    mixed: list[Row] = []
    doubtful.reverse()
    for place in count(labelled + len(skipped) + 1):
        if blank and (place % BLANK_EVERY == 0 if doubtful else len(mixed) < QUEUE_ROWS):
            mixed.append(blank.pop(0))
        elif doubtful:
            mixed.append(doubtful.pop())
        else:
            break
    return _with_details(selection, mixed)


def _with_details(selection: Selection, turns: list[Row]) -> Table:
    """The wide columns are read for these turns only."""
    wanted = among({turn["conversation"] for turn in turns})
    details = fetch(
        selection.reader,
        f"""SELECT conversation, seq, conversation_id, session, namesake, turn, lowest_confidence, system_text, text
        FROM (FROM updates WHERE {wanted}) JOIN (FROM conversations WHERE {wanted}) USING (conversation)""",
    )
    by_turn = {(row["conversation"], row["seq"]): row for row in details}
    return Table(details.columns, (by_turn[turn["conversation"], turn["seq"]] for turn in turns))


def _accuracy(labels: list[Label]) -> Table:
    """A slot counts in the turns where the label or the model has it. The slot null stands for the whole state."""
    turns, right = Counter[tuple[str, str | None]](), Counter[tuple[str, str | None]]()
    for label in labels:
        for model, predicted in label.predictions.items():
            slots = label.state.keys() | predicted.keys()
            marks = {None: predicted == label.state} | {s: predicted.get(s) == label.state.get(s) for s in slots}
            for slot, is_right in marks.items():
                turns[model, slot] += 1
                right[model, slot] += is_right
    order = sorted(turns, key=lambda key: (key[0], key[1] is not None, right[key] / turns[key], key[1]))
    return Table(
        ["model", "slot", "turns", "right"],
        (
            {"model": model, "slot": slot, "turns": turns[model, slot], "right": right[model, slot]}
            for model, slot in order
        ),
    )
