"""Makes up names that a slot has never had, in the manner of those that it has."""

import random
import re
from collections import Counter
from collections.abc import Sequence

from turnstate.models.text import words
from turnstate.models.training.augment.lexicon import Lexicon

SIMILAR_RATE = 0.12  # of names, which resemble the old one word for word
KIND_RATE = 0.7  # of longer names, which end in the kind of thing, as in "… guest house"
OTHER_KIND_RATE = 0.35
FAMILIAR_RATE = 0.15  # which hold a word that is a value elsewhere, as in "… arts centre"
NUMBERED_RATE = 0.08
_LONGEST_KIND = 3  # words
_JOINS = ("'s", "'s", "'s", " and", " and", " &", " of", " on the", " de")
_NUMBERS = ("two", "three", "four", "five", "six", "seven", "nine")
_UNSPACED = re.compile(f"[{words.UNSPACED}]")
Words = tuple[str, ...]


class Namer:
    def __init__(self, names: Sequence[str], familiar: Sequence[str], lexicon: Lexicon) -> None:
        self.familiar, self.lexicon = familiar, lexicon
        self._characters = sorted(set(_UNSPACED.findall("".join(names))))
        split = [tuple(words.split(name)) for name in names]
        # Several spellings of one name do not make its ending a kind.
        endings = Counter(ending for _, ending in {(name[0], ending) for name in split for ending in _endings(name)})
        self._shared = {ending for ending, count in endings.items() if count > 1}
        self._kinds = [kind for name in split if (kind := self._kind_of(name))]
        self.kind_words = {word for kind in self._kinds for word in kind} - {" and", " of"}

    def novel(self, old: Words, rng: random.Random, *, needs_kind: bool) -> list[str]:
        lexicon = self.lexicon
        if _UNSPACED.search("".join(old)):
            return [
                rng.choice(self._characters) if _UNSPACED.search(word) and rng.random() < 0.5 else word for word in old
            ]
        if rng.random() < SIMILAR_RATE and not needs_kind:
            return words.split(" ".join(lexicon.similar(word.strip(), rng) for word in old))
        count = rng.choice([1, 1, 1, 1, 2, 2] if len(old) == 1 else [1, 1, 1, 2, 2, 2, 2, 3])
        name = [lexicon.novel(rng) for _ in range(count)]
        if rng.random() < (0.3 if count > 1 else 0.05):
            name[0] += rng.choice(_JOINS) if count > 1 else "'s"
        if count > 1 and rng.random() < 0.1:
            name[-1] += "'s"
        if len(old) > 1 and rng.random() < NUMBERED_RATE:
            name.insert(0, rng.choice(_NUMBERS))
        if needs_kind or (len(old) > 1 and rng.random() < KIND_RATE):
            name += self._kind_like(old, rng)
        if len(name) > 1 and self.familiar and rng.random() < FAMILIAR_RATE:
            name[rng.randrange(1, len(name))] = rng.choice(self.familiar)
        return words.split(" ".join(name))

    def _kind_of(self, name: Words) -> Words:
        return next((ending for ending in _endings(name) if ending in self._shared), ())

    def _kind_like(self, old: Words, rng: random.Random) -> Words:
        kind = self._kind_of(old) or (rng.choice(self._kinds) if self._kinds and rng.random() < 0.6 else old[-1:])
        if rng.random() < OTHER_KIND_RATE:
            return (self.lexicon.similar(kind[-1].strip(), rng),)
        return kind


def _endings(name: Words) -> list[Words]:
    """Longest first, and never the whole name."""
    return [name[-size:] for size in range(min(_LONGEST_KIND, len(name) - 1), 0, -1)]
