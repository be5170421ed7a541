"""Scores a tracker on labelled dialogues. A value is right only if it equals its label; `dontcare` is a value."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import Any

import numpy as np

from turnstate.models.interface import Belief, TrackerModel, Turn
from turnstate.models.text.words import spell_label
from turnstate.schemas.labelled import Dialogue

_CALIBRATION_BINS = 10
_LISTED_MISTAKES = 15
State = dict[str, str]


def predict(model: TrackerModel, dialogues: Sequence[Dialogue]) -> list[Belief]:
    """The belief after every turn, in order."""
    turns: list[Turn] = []
    for dialogue in dialogues:
        belief = Belief()
        for labelled in dialogue.turns:
            turns.append(Turn(labelled.system, labelled.user, belief, belief := Belief()))
    model.advance(turns)
    return [turn.after for turn in turns]


def labels(dialogues: Sequence[Dialogue]) -> list[State]:
    """Every turn's label, with times and numbers spelled as trackers publish them."""
    return [{s: spell_label(v) for s, v in turn.state.items()} for dialogue in dialogues for turn in dialogue.turns]


def joint_accuracy(states: Sequence[State], truths: Sequence[State]) -> float:
    return sum(state == truth for state, truth in zip(states, truths, strict=True)) / len(truths)


def slot_f1(states: Sequence[State], truths: Sequence[State]) -> float:
    right = sum(len(state.items() & truth.items()) for state, truth in zip(states, truths, strict=True))
    return 2 * right / max(1, sum(map(len, states)) + sum(map(len, truths)))


def confidences(beliefs: Sequence[Belief], truths: Sequence[State]) -> tuple[Any, Any]:
    """For every set slot of every turn: its confidence, and whether it is right."""
    pairs = [
        (belief.confidence[slot], truth.get(slot) == value)
        for belief, truth in zip(beliefs, truths, strict=True)
        for slot, value in belief.state.items()
    ]
    confidence, right = np.array(pairs, float).reshape(-1, 2).T
    return confidence, right


def report(dialogues: Sequence[Dialogue], beliefs: Sequence[Belief], seen: Collection[str]) -> dict[str, Any]:
    """Every measure, from 0 to 1. `seen` holds the values of the training labels."""
    states, truths = [belief.state for belief in beliefs], labels(dialogues)
    firsts = [index == 0 for dialogue in dialogues for index in range(len(dialogue.turns))]
    confidence, right = confidences(beliefs, truths)
    bins = np.minimum(confidence * _CALIBRATION_BINS, _CALIBRATION_BINS - 1).astype(int)
    tallies = {kind: Counter[tuple[str, bool]]() for kind in ("right", "predicted", "labelled")}
    mistakes = Counter[tuple[str, str | None, str | None]]()
    wrong_before: set[tuple[str, str | None, str | None]] = set()
    for state, truth, first in zip(states, truths, firsts, strict=True):
        for kind, pairs in (
            ("right", state.items() & truth.items()),
            ("predicted", state.items()),
            ("labelled", truth.items()),
        ):
            tallies[kind].update((slot, value in seen) for slot, value in pairs)
        wrong = {(slot, truth.get(slot), state.get(slot)) for slot, _ in state.items() ^ truth.items()}
        mistakes.update(wrong if first else wrong - wrong_before)  # one that is carried along counts once
        wrong_before = wrong

    def measures(slot: str | None = None, was_seen: bool | None = None) -> dict[str, float | None]:
        right, predicted, labelled = (
            sum(n for key, n in tally.items() if slot in (None, key[0]) and was_seen in (None, key[1]))
            for tally in tallies.values()
        )
        return {
            "labels": labelled,
            "precision": right / predicted if predicted else None,
            "recall": right / labelled if labelled else None,
            "f1": 2 * right / (predicted + labelled) if predicted + labelled else None,
        }

    def by_novelty(slot: str | None = None) -> dict[str, Any]:
        return {"seen": measures(slot, True), "unseen": measures(slot, False)}

    commonest = sorted(mistakes.items(), key=lambda item: (-item[1], str(item[0])))[:_LISTED_MISTAKES]
    return {
        "dialogues": len(dialogues),
        "turns": len(truths),
        "joint_accuracy": joint_accuracy(states, truths),
        "joint_accuracy_as_labelled": joint_accuracy(states, [t.state for d in dialogues for t in d.turns]),
        "change_accuracy": joint_accuracy(_changes(states, firsts), _changes(truths, firsts)),
        "slot_f1": slot_f1(states, truths),
        "calibration_error": float(np.abs(np.bincount(bins, confidence - right)).sum() / max(1, len(bins))),
        **by_novelty(),
        "slots": {
            slot: measures(slot) | by_novelty(slot) for slot in sorted({s for t in tallies.values() for s, _ in t})
        },
        "mistakes": [{"slot": s, "label": label, "predicted": got, "count": n} for (s, label, got), n in commonest],
    }


def _changes(states: Sequence[State], firsts: Sequence[bool]) -> list[State]:
    befores = [{} if first else before for first, before in zip(firsts, [{}, *states], strict=False)]
    return [
        {slot: state.get(slot, "") for slot, _ in state.items() ^ before.items()}
        for state, before in zip(states, befores, strict=True)
    ]
