"""Divides labelled dialogues into those to learn from and those that are held out."""

import math
import random
import sys
from pathlib import Path

from turnstate.models.datasets import read_dialogues
from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.labelled import Dialogue

_HELD_OUT = 0.1


def read_splits(data: Path) -> tuple[list[Dialogue], list[Dialogue]]:
    """Train and dev dialogues; a tenth of train becomes dev where there is none."""
    train, dev = (
        [dialogue for dialogue in found if any(turn.state is not None for turn in dialogue.turns)]
        for found in (read_dialogues(data, "train"), read_dialogues(data, "dev", required=False))
    )
    if not dev:
        if len(train) < 2:
            raise TurnstateError(f"{data} has fewer than two labelled dialogues, which training needs.")
        random.Random(0).shuffle(train)
        count = min(math.ceil(len(train) * _HELD_OUT), 1000)
        train, dev = train[count:], train[:count]
        print(f"Holding out {count:,} dialogues to choose the best epoch.", file=sys.stderr)
    if not any(turn.state for dialogue in train for turn in dialogue.turns):
        raise TurnstateError(f"No training turn in {data} has a slot in its state, so there is nothing to learn.")
    return train, dev
