"""Where the distilled network keeps the scores that the described one would give for a pair."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from turnstate.models.trackers.described.askers import wording_of
from turnstate.models.trackers.described.pairs import Ints, Pair, PairBatch, PairTokenizer
from turnstate.models.trackers.described.settings import INSIDE, NO_OFFER, DescribedSettings
from turnstate.models.trackers.described.topics import may_be_reason

PAIR_SCORES, TOKEN_SCORES = NO_OFFER + 1, INSIDE + 1


class Heads:
    def __init__(self, settings: DescribedSettings) -> None:
        assert settings.slots is not None
        slots = settings.slots.slots
        # Before bundle format 4, every slot that might be a contact reason counted as one.
        self.reasons = [s.name for s in slots if may_be_reason(s)] if settings.reasons is None else settings.reasons
        asked = [slot for slot in slots if slot.name not in self.reasons]
        self.slots = {wording_of(slot): number for number, slot in enumerate(asked)}
        listed = [
            (wording_of(s), value) for s in asked for value in (("yes", "no") if s.type == "boolean" else s.values)
        ]
        self.options = {key: number for number, key in enumerate(listed)}


class TurnBatch(PairBatch):
    """The distinct passages of some pairs, each with no question."""

    def __init__(self, pairs: Sequence[Pair], heads: Heads, tokenizer: PairTokenizer) -> None:
        passages = {id(pair.passage): pair.passage for pair in pairs}
        self._heads, self._blank = heads, tokenizer.question("")
        super().__init__([Pair(self._blank, passage) for passage in passages.values()])
        self._row_of = {key: row for row, key in enumerate(passages)}

    def places(self, pairs: Sequence[Pair]) -> tuple[Ints, Ints]:
        """Each pair's passage and slot."""
        rows = [self._row_of[id(pair.passage)] for pair in pairs]
        return np.array(rows), np.array([self._heads.slots[pair.question.wording] for pair in pairs])

    def scores(self, batch: PairBatch, moves: Any, options: Any, tokens: Any) -> tuple[Any, Any]:
        """The network's outputs, arrays or tensors, as the described network's: (pairs, 5) and (tokens, 4)."""
        rows, slots = self.places(batch.pairs)
        owner = np.repeat(np.arange(len(rows)), batch.lengths)
        # A passage ends both sequences. A question's tokens get any scores: only its options' are ever read.
        sources = self.offsets[rows + 1][owner] - (batch.offsets[owner + 1] - np.arange(len(owner)))
        token_scores = tokens[np.maximum(sources, 0), slots[owner]]
        listed = [
            (start + place, row, self._heads.options[pair.question.wording, value])
            for pair, start, row in zip(batch.pairs, batch.offsets.tolist(), rows.tolist(), strict=False)
            for place, value in pair.question.options.items()
        ]
        places, option_rows, columns = np.array(listed, np.int64).reshape(-1, 3).T
        token_scores[places] = options[option_rows, columns]
        return moves[rows, slots], token_scores
