"""Words to vary the training text with, from the encoder's own vocabulary."""

import random
import re
from collections.abc import Mapping
from functools import cache

from torch import Tensor
from torch.nn import functional

_NEIGHBOURS = 20
_COMPOUND_RATE, _BLEND_RATE = 0.2, 0.25


class Lexicon:
    def __init__(self, vocabulary: Mapping[str, int], embeddings: Tensor) -> None:
        pieces = sorted((piece.lstrip("▁Ġ"), id) for piece, id in vocabulary.items())
        ids = {word: id for word, id in pieces if re.fullmatch(r"[a-z]{3,}", word)}
        self._words, self._rows = list(ids), {word: row for row, word in enumerate(ids)}
        self._short_words = sorted(self._words, key=len)[: 1 + len(self._words) // 4]
        vectors = embeddings.detach().cpu()[list(ids.values())]
        self._vectors = functional.normalize(vectors - vectors.mean(0))
        self._neighbours = cache(self._nearest)

    def novel(self, rng: random.Random) -> str:
        """Any word, or a made-up one."""
        chance = rng.random()
        if chance < _COMPOUND_RATE:
            return "".join(rng.choices(self._short_words, k=2))
        one, other = rng.choices(self._words, k=2)
        return one[:4] + other[-4:] if chance < _COMPOUND_RATE + _BLEND_RATE else one

    def similar(self, word: str, rng: random.Random) -> str:
        """A word that the encoder finds alike, as "inn" is to "lodge"; the word itself if it knows of none."""
        return rng.choice(self._neighbours(word)) if word in self._rows else word

    def _nearest(self, word: str) -> list[str]:
        likeness = self._vectors @ self._vectors[self._rows[word]]
        return [self._words[row] for row in likeness.topk(min(_NEIGHBOURS, len(likeness))).indices.tolist()]
