"""Sets trackers of any architecture against each other, on the same labelled dialogues.

Turns of one dialogue rise and fall together, so every interval counts dialogues.
"""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from turnstate.models.interface import Belief
from turnstate.models.trackers import scoring
from turnstate.schemas.labelled import Dialogue

ENOUGH_DIALOGUES = 20
_RESAMPLES = 2000
_Z = 1.96  # for 95%


class Estimate(NamedTuple):
    """With its 95% interval."""

    value: float
    low: float
    high: float


class Comparison(NamedTuple):
    """How much one tracker gains over another."""

    dialogues: int
    joint_accuracy: Estimate
    slot_f1: Estimate

    @property
    def verdict(self) -> Literal["too few", "worse", "better", "unclear"]:
        gains = self.joint_accuracy, self.slot_f1
        if self.dialogues < ENOUGH_DIALOGUES:
            return "too few"
        if any(gain.high < 0 for gain in gains):
            return "worse"
        is_better = any(gain.low > 0 for gain in gains) and all(gain.value >= 0 for gain in gains)
        return "better" if is_better else "unclear"


def compare(dialogues: Sequence[Dialogue], beliefs: Sequence[Belief], baseline: Sequence[Belief]) -> Comparison:
    """A paired bootstrap over the dialogues."""
    ours, theirs = _tallies(dialogues, beliefs), _tallies(dialogues, baseline)
    count, rng = len(ours), np.random.default_rng(0)
    resampled = [
        _measures(ours[drawn]) - _measures(theirs[drawn])
        for drawn in (rng.integers(count, size=count) for _ in range(_RESAMPLES))
    ]
    lows, highs = np.percentile(resampled, [2.5, 97.5], axis=0).tolist()
    return Comparison(count, *map(Estimate, (_measures(ours) - _measures(theirs)).tolist(), lows, highs))


def joint_accuracy(dialogues: Sequence[Dialogue], beliefs: Sequence[Belief]) -> Estimate:
    """With Wilson's interval, which, unlike a bootstrap, stays wide when a few dialogues are all right."""
    tallies = _tallies(dialogues, beliefs)
    share, count = float(_measures(tallies)[0]), len(tallies)
    centre = (share + _Z**2 / (2 * count)) / (1 + _Z**2 / count)
    reach = _Z * (share * (1 - share) / count + (_Z / (2 * count)) ** 2) ** 0.5 / (1 + _Z**2 / count)
    return Estimate(share, max(0.0, centre - reach), min(1.0, centre + reach))


def disagreements(dialogues: Sequence[Dialogue], predictions: Sequence[Sequence[Belief]]) -> list[dict[str, Any]]:
    """Each turn in which the trackers begin to differ on a slot, with their values in the order of `predictions`."""
    found, beliefs = [], zip(*predictions, strict=True)
    for dialogue in dialogues:
        before: dict[str, list[str | None]] = {}
        for number, turn in enumerate(dialogue.turns, 1):
            states = [belief.state for belief in next(beliefs)]
            values = {slot: [state.get(slot) for state in states] for slot in sorted(set().union(*states))}
            now = {slot: own for slot, own in values.items() if len({value and value.lower() for value in own}) > 1}
            if new := {slot: own for slot, own in now.items() if before.get(slot) != own}:
                label = None if turn.state is None else {slot: turn.state.get(slot) for slot in new}
                found.append(
                    {"dialogue": dialogue.id, "turn": number, "user": turn.user, "label": label, "values": new}
                )
            before = now
    return found


def _tallies(dialogues: Sequence[Dialogue], beliefs: Sequence[Belief]) -> NDArray[np.int64]:
    """(labelled dialogues, 4): right turns, labelled turns, twice the right values, and values on both sides."""
    tallies = np.zeros((len(dialogues), 4), np.int64)
    owners = (index for index, dialogue in enumerate(dialogues) for _ in dialogue.turns)
    for owner, belief, truth in zip(owners, beliefs, scoring.labels(dialogues, beliefs), strict=True):
        if truth is not None:
            state = belief.state
            tallies[owner] += (state == truth, 1, 2 * len(state.items() & truth.items()), len(state) + len(truth))
    return tallies[tallies[:, 1] > 0]


def _measures(tallies: NDArray[np.int64]) -> NDArray[np.float64]:
    """Joint accuracy and slot F1."""
    totals = tallies.sum(0)
    return totals[::2] / np.maximum(totals[1::2], 1)
