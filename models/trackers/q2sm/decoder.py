"""From Q2SM's probabilities to each turn's moves."""

from collections.abc import Sequence

import numpy as np

from turnstate.models.runtime import Runtime
from turnstate.models.text.tokens import TokenBatch
from turnstate.models.trackers.beliefs import LEAST_CHANGE, LEAST_WEIGHT, SURE, Move
from turnstate.models.trackers.settings import TrackerSettings


class Q2SMDecoder:
    def __init__(self, settings: TrackerSettings, runtime: Runtime) -> None:
        self.settings, self.runtime = settings, runtime

    def decode(self, batch: TokenBatch, parents: Sequence[int | bytes]) -> tuple[list[list[Move]], Sequence[bytes]]:
        p = self.runtime.get(self.runtime.read(batch)[0])  # (turns, slots, values), "not mentioned" last
        turns, slots = np.nonzero(p[..., -1] < 1 - LEAST_CHANGE)
        keeps, mentions = p[turns, slots, -1], p[turns, slots, :-1]
        moves: list[list[Move]] = [[] for _ in parents]
        for turn, slot, keep, mention in zip(turns.tolist(), slots.tolist(), keeps.tolist(), mentions, strict=True):
            known = self.settings.known[slot]
            named = {known[i - len(mention)]: SURE * float(mention[i]) for i in np.nonzero(mention > LEAST_WEIGHT)[0]}
            moves[turn].append(Move(slot, keep, named, 1.0))
        return moves, [b""] * len(parents)
