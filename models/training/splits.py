"""Divides labelled dialogues into those to learn from and those that are held out."""

import math
import random
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from turnstate.models.datasets import read_dialogues
from turnstate.models.trackers.comparison import ENOUGH_DIALOGUES
from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.labelled import Dialogue, LabelledTurn

_DEV_SHARE, _CHECK_SHARE, _MOST_HELD_OUT = 0.1, 0.2, 1000


class Splits(NamedTuple):
    train: list[Dialogue]
    dev: list[Dialogue]  # chooses the epoch, and calibrates


def read_splits(*data: Path) -> Splits:
    """A tenth of train becomes dev where there is none."""
    train = _merged([read_dialogues(path, "train") for path in data])
    dev = _merged([read_dialogues(path, "dev", required=False) for path in data])
    where = ", ".join(map(str, data))
    if not any(turn.state for dialogue in train for turn in dialogue.turns):
        raise TurnstateError(f"No training turn in {where} has a slot in its state, so there is nothing to learn.")
    if not dev:
        if len(train) < 2:
            raise TurnstateError(f"{where} has one labelled dialogue, and training needs at least two.")
        random.Random(0).shuffle(train)
        count = min(math.ceil(len(train) * _DEV_SHARE), _MOST_HELD_OUT)
        train, dev = train[count:], train[:count]
        if not any(turn.state for dialogue in train for turn in dialogue.turns):
            train, dev = dev, train[:count]
        print(f"Holding out {count:,} dialogues to choose the best epoch.", file=sys.stderr)
    return Splits(train, dev)


def hold_out(splits: Splits) -> tuple[Splits, list[Dialogue]]:
    """Also set aside dialogues that decide nothing in training, to compare trackers on: none, if too few to tell."""
    from_dev = len(splits.dev) >= 2 * ENOUGH_DIALOGUES
    source = splits.dev if from_dev else splits.train
    by_people = [dialogue for dialogue in source if any(turn.by_person for turn in dialogue.turns)]
    candidates = by_people if len(by_people) >= 2 * ENOUGH_DIALOGUES else source
    wanted = len(source) // 2 if from_dev else math.ceil(_CHECK_SHARE * (len(splits.train) + len(splits.dev)))
    drawn = random.Random(0).sample(candidates, min(wanted, len(candidates) // 2, _MOST_HELD_OUT))
    # A dialogue whose text training sees too would flatter the new tracker.
    chosen = set(map(id, drawn))
    seen = {_text(dialogue) for dialogue in (*splits.train, *splits.dev) if id(dialogue) not in chosen}
    held_out = [dialogue for dialogue in drawn if _text(dialogue) not in seen]
    if len(held_out) < ENOUGH_DIALOGUES:
        return splits, []
    print(f"Holding out {len(held_out):,} dialogues to compare with the starting point.", file=sys.stderr)
    chosen = set(map(id, held_out))
    return Splits(*([dialogue for dialogue in part if id(dialogue) not in chosen] for part in splits)), held_out


def _merged(files: Sequence[list[Dialogue]]) -> list[Dialogue]:
    """A dialogue that several files hold counts once. A person's label beats a model's, and then the later one wins."""
    merged: list[Dialogue] = []
    for dialogues in files:
        earlier = {(dialogue.id, _text(dialogue)): dialogue for dialogue in merged}
        for dialogue in dialogues:
            if twin := earlier.get((dialogue.id, _text(dialogue))):
                twin.turns = [
                    max(new, old, key=_authority) for new, old in zip(dialogue.turns, twin.turns, strict=True)
                ]
            else:
                merged.append(dialogue)
    return [dialogue for dialogue in merged if any(turn.state is not None for turn in dialogue.turns)]


def _authority(turn: LabelledTurn) -> tuple[bool, bool]:
    return turn.by_person, turn.state is not None


def _text(dialogue: Dialogue) -> tuple[tuple[str, str], ...]:
    return tuple((turn.system, turn.user) for turn in dialogue.turns)
