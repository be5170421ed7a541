"""Spells a span of text as a slot's value: alike where values are there to be counted, and otherwise as typed."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from turnstate.models.text import english, verbatim, words
from turnstate.models.text.typos import Mender

_LONGEST_VALUE = 200  # characters; this bounds the stored state
_EDGES = ' ,.;:!?-"。'


class SlotSpelling(NamedTuple):
    kind: Literal["plain", "time", "verbatim"] = "plain"
    closed_set: Sequence[str] = ()  # the only values towards which a typo is mended


class Speller:
    def __init__(self, values: Sequence[str], slots: Sequence[SlotSpelling], in_english: bool = True) -> None:
        self._in_english, self._kinds = in_english, [slot.kind for slot in slots]
        self._spellings = {self._key(value): value for value in values}
        self._menders = [Mender(map(self._key, slot.closed_set)) for slot in slots]
        self._respell = lru_cache(maxsize=1 << 16)(self._respelled)

    def value(self, slot: int, turn_words: Sequence[str], first: int, last: int, texts: tuple[str, str]) -> str:
        """The value that the words from `first` to `last` give a slot; `texts` are the turn's (system, user)."""
        value = None if self._kinds[slot] == "verbatim" else self._respell(slot, tuple(turn_words[first : last + 1]))
        if value is None:
            value = verbatim.as_typed(turn_words, first, last, *texts).strip(_EDGES)
        return value if len(value) <= _LONGEST_VALUE else ""

    def _respelled(self, slot: int, span: Sequence[str]) -> str | None:
        """The labels' spelling where they have the value, and otherwise the user's own; None for a code."""
        kind, folded = self._kinds[slot], "".join(span).strip(_EDGES)
        if kind == "plain" and verbatim.is_code(folded) and folded not in self._spellings.values():
            return None
        typed = words.spell(list(span)).strip(_EDGES) if self._in_english else folded
        if kind == "time" and (time := english.clock_time(typed, expected=True)):
            return time
        if typed.isdigit():  # not the restaurant "2 two"
            return typed
        key = self._key(typed)
        return self._spellings.get(key) or self._spellings.get(self._menders[slot].mend(key), typed)

    def _key(self, text: str) -> str:
        return words.key(words.split(text)) if self._in_english else words.fold(text).replace(" ", "")
