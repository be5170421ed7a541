"""How much of each value's name a message spells out. Embeddings blur the one word in which two names differ."""

import re
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

_PIECE = 4  # letters, so that "charged" meets "charge"
_MAX_CHARACTERS = 1500
_WORD = re.compile(r"[^\W\d_]+")


class NameOverlap:
    def __init__(self, names: Sequence[str]) -> None:
        pieces = [_pieces(name) for name in names]
        self._rows = {piece: row for row, piece in enumerate(sorted(set().union(*pieces)))}
        has = np.zeros((len(self._rows), len(names)), np.float32)
        for column, own in enumerate(pieces):
            has[[self._rows[piece] for piece in own], column] = 1
        weights = has * np.log1p(len(names) / has.sum(1, keepdims=True))  # a piece of many names tells little
        self._shares = weights / np.maximum(weights.sum(0), 1e-6)

    def __call__(self, messages: Sequence[str]) -> NDArray[np.float32]:
        """(messages, names), from 0 to 1."""
        found = (sorted(self._rows[piece] for piece in _pieces(text) if piece in self._rows) for text in messages)
        return np.array([self._shares[rows].sum(0) for rows in found], np.float32).reshape(-1, self._shares.shape[1])


def _pieces(text: str) -> set[str]:
    words = _WORD.findall(re.sub(r"n['’]t\b", " not", text[:_MAX_CHARACTERS].lower()))
    return {f" {word} "[start : start + _PIECE] for word in words for start in range(max(1, len(word) - 1))}
