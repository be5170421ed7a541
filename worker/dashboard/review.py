"""The queue of turns to review, and how often the reviewed ones were right."""

from collections import Counter, deque
from operator import itemgetter
from typing import Any

from turnstate.worker.dashboard.conversation import named_conversation, shown
from turnstate.worker.dashboard.database import Row, Table, among, fetch
from turnstate.worker.dashboard.labels import Label
from turnstate.worker.dashboard.selection import Selection

QUEUE_ROWS = 8
BLANK_EVERY = 4  # the tracker has no doubt about what it misses, so one turn in this many is one where it set nothing

_CANDIDATES = 2000
_words = itemgetter("system", "text")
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
    queue = _queue(selection, labels)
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


def _queue(selection: Selection, labels: list[Label]) -> Table:
    """The most doubtful first. The places of blank turns move up with each turn done, so that they are reached."""
    choices = selection.choices
    skipped = set(filter(None, choices.skipped.split("_")))
    waiting = f"SELECT conversation, seq, coalesce(system_text, '') AS system, text {_UNLABELLED} AND lowest_confidence"
    doubtful = selection.rows(
        f"{waiting} < $below ORDER BY lowest_confidence, conversation DESC, seq LIMIT {_CANDIDATES}",
        below=choices.below,
    )
    blank = selection.rows(f"{waiting} IS NULL ORDER BY hash(conversation, seq) LIMIT {_CANDIDATES // BLANK_EVERY}")
    doubts, blanks = (deque(_varied(turns, labels, skipped)) for turns in (doubtful, blank))
    mixed: list[Row] = []
    while doubts or blanks:
        wants_blank = (len(labels) + len(skipped) + len(mixed) + 1) % BLANK_EVERY == 0
        mixed.append((blanks if blanks and (wants_blank or not doubts) else doubts).popleft())
    return _with_details(selection, selection.cut_rows("queue", QUEUE_ROWS, mixed))


def _varied(turns: list[Row], labels: list[Label], skipped: set[str]) -> list[Row]:
    """Many people say the very same words, and a second label for those teaches little: repeats go to the back."""
    met = Counter((label.messages[-1].system, label.messages[-1].user) for label in labels)
    left = [turn for turn in turns if f"{turn['conversation']}.{turn['seq']}" not in skipped]
    met.update(map(_words, turns))
    met.subtract(map(_words, left))
    for turn in left:
        turn["repeats"] = met[_words(turn)]
        met[_words(turn)] += 1
    return sorted(left, key=itemgetter("repeats"))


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
