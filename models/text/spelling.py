"""Spells a span of text as a value, so that equal values can be counted together."""

from collections.abc import Sequence

from rapidfuzz import process
from rapidfuzz.distance import OSA

from turnstate.models.text import english, words

_LETTERS_PER_TYPO = 8  # so "cambrige" is mended, but "austria" never becomes "australia"
_MOST_TYPOS = 2
_LONGEST_VALUE = 200  # characters; this bounds the stored state


class Speller:
    def __init__(self, values: Sequence[str]) -> None:
        self._spellings = {words.key(words.split(value)): value for value in values}
        # In digits and in unspaced scripts, one character more or less is another value.
        self._mendable = [key for key in self._spellings if key.isascii() and key.isalpha()]

    def value(self, span: Sequence[str], expects_time: bool) -> str:
        """The training labels' spelling where they have the value, and otherwise the user's own."""
        typed = words.spell(list(span)).strip(' ,.;:!?-"。')
        if len(typed) > _LONGEST_VALUE:
            return ""
        if expects_time and (time := english.clock_time(typed, expected=True)):
            return time
        key = words.key(words.split(typed))
        typos = min(len(key) // _LETTERS_PER_TYPO, _MOST_TYPOS)
        if key not in self._spellings and typos and key.isalpha():
            nearest = process.extractOne(key, self._mendable, scorer=OSA.distance, score_cutoff=typos)
            key = nearest[0] if nearest and nearest[0][0] == key[0] else key
        return self._spellings.get(key, typed)
