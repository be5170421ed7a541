"""Picks dialogues that differ from each other, so that rare requests get labels too."""

from collections.abc import Sequence

import numpy as np
from xxhash import xxh32_intdigest

from turnstate.models.discovery.openings import opening
from turnstate.models.nn.embedder import Embedder
from turnstate.schemas.labelled import Dialogue

_SAME_OPENING = 0.01  # the weight of a dialogue that only goes on differently; an unrelated one weighs about 1
_SAME_THROUGHOUT = 1e-9


def varied(dialogues: Sequence[Dialogue], count: int, embedder: Embedder, seed: int) -> list[Dialogue]:
    """The further from those before, the likelier to come next. A larger `count` gives the same ones first."""
    vectors = embedder.embed([opening(dialogue) or dialogue.turns[0].user for dialogue in dialogues])
    wordings: dict[tuple[str, ...], int] = {}
    wording = np.array([wordings.setdefault(tuple(t.user.lower() for t in d.turns), len(wordings)) for d in dialogues])
    # Each has its own luck, so that a few more conversations in the logs change few picks.
    hashes = np.array([xxh32_intdigest(dialogue.id.encode(), seed) for dialogue in dialogues])
    delays, weights, chosen = -np.log((hashes + 0.5) / 2**32), np.ones(len(dialogues)), []
    for _ in range(min(count, len(dialogues))):
        pick = (delays / weights).argmin()
        chosen.append(dialogues[pick])
        gaps = (1 - vectors @ vectors[pick]) ** 2 + _SAME_OPENING
        weights = np.minimum(weights, np.where(wording == wording[pick], _SAME_THROUGHOUT, gaps))
        delays[pick] = np.inf
    return chosen
