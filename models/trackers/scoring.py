"""Scores a tracker on labelled dialogues. `dontcare` is a value; a turn with no label is read but not scored."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import Any

import numpy as np

from turnstate.models.interface import Belief, TrackerModel, Turn
from turnstate.models.text.words import DONTCARE, spell_label
from turnstate.schemas.labelled import PRIVATE, Dialogue, LabelledTurn

_CALIBRATION_BINS = 10
_LISTED_MISTAKES = 15
State = dict[str, str]


def predict(model: TrackerModel, dialogues: Sequence[Dialogue]) -> list[Belief]:
    """The belief after every turn, in order."""
    turns: list[Turn] = []
    for dialogue in dialogues:
        belief = Belief()
        for labelled in dialogue.turns:
            turns.append(Turn(labelled.system, labelled.user, belief, belief := Belief(), labelled.moment))
    model.advance(turns)
    return [turn.after for turn in turns]


def labels(dialogues: Sequence[Dialogue], beliefs: Sequence[Belief] | None = None) -> list[State | None]:
    """Every turn's label as trackers publish it, or, given `beliefs`, as they spell it where that is right too."""
    turns = [turn for dialogue in dialogues for turn in dialogue.turns]
    states = [{}] * len(turns) if beliefs is None else [belief.state for belief in beliefs]
    return [_label(turn, state) for turn, state in zip(turns, states, strict=True)]


def _label(turn: LabelledTurn, predicted: State) -> State | None:
    if turn.state is None:
        return None
    label, alternatives = {}, turn.alternatives or {}
    for slot, value in turn.state.items():
        right = {form for one in (value, *alternatives.get(slot, ())) for form in (one.lower(), spell_label(one))}
        right.update([PRIVATE] if value != DONTCARE else [])  # of a private slot, only that it is set can be told
        label[slot] = predicted[slot] if slot in predicted and predicted[slot].lower() in right else spell_label(value)
    return label


def _scored(states: Sequence[State], truths: Sequence[State | None]) -> list[tuple[State, State]]:
    return [(state, truth) for state, truth in zip(states, truths, strict=True) if truth is not None]


def joint_accuracy(states: Sequence[State], truths: Sequence[State | None]) -> float:
    pairs = _scored(states, truths)
    return sum(state == truth for state, truth in pairs) / max(1, len(pairs))


def slot_f1(states: Sequence[State], truths: Sequence[State | None]) -> float:
    pairs = _scored(states, truths)
    right = sum(len(state.items() & truth.items()) for state, truth in pairs)
    return 2 * right / max(1, sum(len(state) + len(truth) for state, truth in pairs))


def confidences(beliefs: Sequence[Belief], truths: Sequence[State | None]) -> tuple[Any, Any]:
    """For every set slot of every labelled turn: its confidence, and whether it is right."""
    pairs = [
        (belief.confidence[slot], truth.get(slot) == value)
        for belief, truth in zip(beliefs, truths, strict=True)
        if truth is not None
        for slot, value in belief.state.items()
    ]
    confidence, right = np.array(pairs, float).reshape(-1, 2).T
    return confidence, right


def calibration_error(confidence: Any, right: Any) -> float:
    bins = np.minimum(np.multiply(confidence, _CALIBRATION_BINS), _CALIBRATION_BINS - 1).astype(int)
    return float(np.abs(np.bincount(bins, np.subtract(confidence, right))).sum() / max(1, len(bins)))


def report(dialogues: Sequence[Dialogue], beliefs: Sequence[Belief], seen: Collection[str]) -> dict[str, Any]:
    """Every measure, from 0 to 1. `seen` holds the values that the bundle keeps from its training labels."""
    states, truths = [belief.state for belief in beliefs], labels(dialogues, beliefs)
    firsts = [index == 0 for dialogue in dialogues for index in range(len(dialogue.turns))]
    confidence, right = confidences(beliefs, truths)
    tallies = {kind: Counter[tuple[str, bool]]() for kind in ("right", "predicted", "labelled")}
    mistakes = Counter[tuple[str, str | None, str | None]]()
    wrong_before: set[tuple[str, str | None, str | None]] = set()
    for state, truth, first in zip(states, truths, firsts, strict=True):
        if first:
            wrong_before = set()
        if truth is None:
            continue
        for kind, pairs in (
            ("right", state.items() & truth.items()),
            ("predicted", state.items()),
            ("labelled", truth.items()),
        ):
            tallies[kind].update((slot, value in seen) for slot, value in pairs)
        wrong = {(slot, truth.get(slot), state.get(slot)) for slot, _ in state.items() ^ truth.items()}
        mistakes.update(wrong - wrong_before)  # one that is carried along counts once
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
        "turns": sum(truth is not None for truth in truths),
        "joint_accuracy": joint_accuracy(states, truths),
        "joint_accuracy_as_labelled": joint_accuracy(states, [t.state for d in dialogues for t in d.turns]),
        "change_accuracy": _change_accuracy(states, truths, firsts),
        "slot_f1": slot_f1(states, truths),
        "calibration_error": calibration_error(confidence, right),
        **by_novelty(),
        "slots": {
            slot: measures(slot) | by_novelty(slot) for slot in sorted({s for t in tallies.values() for s, _ in t})
        },
        "mistakes": [{"slot": s, "label": label, "predicted": got, "count": n} for (s, label, got), n in commonest],
    }


def _change_accuracy(states: Sequence[State], truths: Sequence[State | None], firsts: Sequence[bool]) -> float | None:
    """Only where the turn before has a label too is it known what should change."""
    right = []
    for index, (state, truth, first) in enumerate(zip(states, truths, firsts, strict=True)):
        state_before, truth_before = ({}, {}) if first else (states[index - 1], truths[index - 1])
        if truth is not None and truth_before is not None:
            right.append(_changes(state_before, state) == _changes(truth_before, truth))
    return sum(right) / len(right) if right else None


def _changes(before: State, after: State) -> State:
    return {slot: after.get(slot, "") for slot, _ in after.items() ^ before.items()}
