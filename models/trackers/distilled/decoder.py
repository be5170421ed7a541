"""Answers for the described tracker's pairs, from one reading of each passage."""

from collections.abc import Sequence

import numpy as np

from turnstate.models.runtime import Runtime
from turnstate.models.trackers.described.decoder import Answer, Decoder
from turnstate.models.trackers.described.pairs import Pair, PairBatch, PairTokenizer
from turnstate.models.trackers.described.settings import KEEP, NO_OFFER, OFFER, TAKE, DescribedSettings
from turnstate.models.trackers.distilled.heads import Heads, TurnBatch

_LEAST_ODDS = -3.5  # of a change or an offer; most pairs are far below, and cost nothing more


class DistilledDecoder(Decoder):
    def __init__(self, settings: DescribedSettings, runtime: Runtime, tokenizer: PairTokenizer) -> None:
        super().__init__(settings, runtime)
        self.heads, self._tokenizer = Heads(settings), tokenizer
        self._owners = [self.heads.slots[wording] for wording, _ in self.heads.options]

    def answers(self, pairs: Sequence[Pair]) -> dict[int, Answer]:
        if not pairs:
            return {}
        turns = TurnBatch(pairs, self.heads, self._tokenizer)
        moves, options, tokens = map(self.runtime.get, self.runtime.read(turns))
        starts = np.where((turns.begins >= 0)[:, None, None], tokens[..., : OFFER + 1], -np.inf)
        best = np.maximum.reduceat(starts, turns.offsets[:-1])  # (turns, slots, 2)
        for column, slot in enumerate(self._owners):
            np.maximum(best[:, slot], options[:, column, : OFFER + 1], out=best[:, slot])
        change = np.maximum(best[..., TAKE], moves[..., KEEP + 1 : NO_OFFER].max(2)) - moves[..., KEEP]
        odds = np.maximum(change, best[..., OFFER] - moves[..., NO_OFFER])  # (turns, slots)
        if not (rows := np.flatnonzero(odds[turns.places(pairs)] > _LEAST_ODDS).tolist()):
            return {}
        batch = PairBatch([pairs[row] for row in rows])
        return dict(zip(rows, self.decode(batch, *turns.scores(batch, moves, options, tokens)), strict=True))
