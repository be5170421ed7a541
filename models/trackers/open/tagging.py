"""A side task while training: mark where each name in the text begins and ends, and which slot it is for.

Labels cover only the names that a user took up. This teaches on all of them, offered and passed over too.
"""

from collections import ChainMap
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from torch import nn

from turnstate.models.text.tokens import TokenBatch
from turnstate.models.trackers.settings import TrackerSettings
from turnstate.models.training.ontology import find, longest, prefixes

_PLACES = 4  # inside a name, first, last, or both


def new_tagger(settings: TrackerSettings) -> nn.Module:
    """Scores a token's tags, of which the last is "no name"."""
    tagger = nn.Linear(settings.encoder.width, _PLACES * len(settings.slots) + 1)
    tagger.bias.data[-1] = 6
    return tagger


class NameTagging:
    def __init__(self, slots: Sequence[str], homes: dict[str, str]) -> None:
        self._first_tags = {slot: _PLACES * number for number, slot in enumerate(slots)}
        self._homes, self._beginnings = homes, prefixes(homes)

    def tags(self, batch: TokenBatch, new_names: Sequence[dict[str, str]]) -> NDArray[np.int64]:
        """Each token's tag, given for each turn the home slots of names that the labels do not have."""
        tags, words_before = np.full(len(batch.tokens), _PLACES * len(self._first_tags)), 0
        for text, new in zip(batch.words, new_names, strict=True):
            homes = ChainMap(new, self._homes)
            for first, last, key in longest(
                [*find(self._homes, self._beginnings, text), *find(new, prefixes(new), text)]
            ):
                start, end = batch.word_starts[[words_before + first, words_before + last + 1]]
                tags[start:end] = self._first_tags[homes[key]]
                tags[start] += 1
                tags[end - 1] += 2
            words_before += len(text)
        return tags
