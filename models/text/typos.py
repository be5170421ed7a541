"""Mends a slip of the fingers towards one of a few known words."""

import re
from collections import Counter
from collections.abc import Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA

_VOWELS = set("aeiouy")
_KEY_ROWS = "qwertyuiop asdfghjkl zxcvbnm"
_SHORTEST_MISHIT = 5  # letters; shorter words have too many real neighbours
_DOUBLE = re.compile(r"(.)(?=\1)")


class Mender:
    def __init__(self, targets: Iterable[str]) -> None:
        # In digits and in unspaced scripts, one character more or less is another value.
        self._targets = sorted({word for word in targets if word.isascii() and word.isalpha() and len(word) > 3})

    def mend(self, word: str) -> str:
        """The one target that `word` is a typo of, or else `word`."""
        if len(word) < 4 or not word.isalpha():
            return word
        near = process.extract(word, self._targets, scorer=OSA.distance, score_cutoff=1 if len(word) < 8 else 2)
        slips = [(distance, target) for target, distance, _ in near if _is_slip(word, target, distance)]
        return slips[0][1] if slips and (len(slips) == 1 or slips[0][0] < slips[1][0]) else word


def _is_slip(word: str, target: str, distance: int) -> bool:
    """A letter dropped, added or swapped, a wrong vowel, or the next key.

    Any other consonant makes another word: Iran is not Iraq.
    """
    typed, meant = (Counter(letter for letter in one if letter not in _VOWELS) for one in (word, target))
    longer_by = len(word) - len(target)
    # A new consonant is a slip only if it is the one mistake: Granville is not Gonville.
    adds_one = longer_by == 1 and typed > meant and (distance == 1 or typed.keys() == meant.keys())
    drops_one = longer_by == -1 and typed < meant
    same_consonants = typed == meant or adds_one or drops_one or _DOUBLE.sub("", word) == _DOUBLE.sub("", target)
    return word[0] == target[0] and abs(longer_by) <= 1 and (same_consonants or _is_mishit(word, target))


def _is_mishit(word: str, target: str) -> bool:
    differences = [typed + meant for typed, meant in zip(word, target, strict=False) if typed != meant]
    is_one_key = len(word) == len(target) >= _SHORTEST_MISHIT and len(differences) == 1
    return is_one_key and (differences[0] in _KEY_ROWS or differences[0][::-1] in _KEY_ROWS)
