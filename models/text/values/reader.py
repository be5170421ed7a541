"""What the readers of all types share."""

import re
import string
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple
from zoneinfo import ZoneInfo

from turnstate.models.text.names import name_as_words
from turnstate.schemas.slots import Slot, Slots

Span = tuple[int, int]
Claims = Callable[[str], Sequence[Span]]  # where a folded text surely holds a value of some type

REACH = 120  # characters on each side of a value that may bear on it
_MESSAGES_REMEMBERED = 256
# A value neither starts nor ends inside a word, an id or a longer number.
START = r"(?<![a-z\d_@À-ɏ])(?<!\d[.,:/])"
END = r"(?![a-z\d_@À-ɏ]|[.,:/]\d)"
_FOLDED = str.maketrans(string.ascii_uppercase + "’‘`–—−‑\xa0\u202f\u2009\t", string.ascii_lowercase + "'''----    ")

remembered = lru_cache(_MESSAGES_REMEMBERED)  # several slots read each message


class Candidate(NamedTuple):
    start: int
    end: int
    bare: bool = False  # only a question shows that it is of this type


def fold(text: str) -> str:
    """Lower case and plain punctuation, with every character in its place."""
    return text.translate(_FOLDED)


def before(text: str, start: int) -> str:
    return text[max(0, start - REACH) : start]


def after(text: str, end: int) -> str:
    return text[end : end + REACH]


def within_id(text: str, start: int, end: int) -> bool:
    """Whether digits are hyphenated to more of a code, as in AB-12 or 12-345-678."""
    joined = text[max(0, start - 1) : start] == "-" or text[end : end + 1] == "-"
    if not joined or not text[start].isdigit():
        return False
    left, right = re.split(r"[^\w-]", before(text, start))[-1], re.split(r"[^\w-]", after(text, end))[0]
    is_range_or_measure = r"-?\d{1,3}(?:-\d{1,3})?(?:st|nd|rd|th|[ap]m)?(?:-[a-z]{3,})*-?|-\d+|\d+0-\d+0"
    return not re.fullmatch(is_range_or_measure, left + text[start:end] + right)


class ValueReader(ABC):
    def __init__(self, slot: Slot, slots: Slots, rivals: Sequence[Claims]) -> None:
        self.slot, self.slots, self._rivals = slot, slots, rivals
        self.wording = f"{name_as_words(slot.name)}. {fold(slot.description)}"
        self._candidates = remembered(self._unclaimed)

    def candidates(self, text: str) -> list[Span]:
        """The character spans of all that could be a value of this type, in order and apart."""
        return list(self._candidates(text))

    def marked(self, text: str) -> list[Span]:
        """The candidates that could be of no other type."""
        return [(found.start, found.end) for found in self.find(text) if not found.bare]

    def in_reply(self, text: str, prompt: str) -> str:
        """`text`, followed by what of the prompt bears on its values."""
        return text

    def value(self, text: str, start: int, end: int, moment: float | None) -> str | None:
        """The published form of the candidate that shares most with the span, if any does.

        `moment` is when the text was written, in seconds since 1970.
        """
        spans = self._candidates(text)
        best = max(spans, key=lambda span: min(span[1], end) - max(span[0], start), default=None)
        if best is None or min(best[1], end) <= max(best[0], start):
            return None
        try:
            now = None if moment is None else datetime.fromtimestamp(moment, ZoneInfo(self.slots.timezone))
            return self.read(text, *best, now)
        except (ValueError, OverflowError, OSError):  # 30 February, or a year that no calendar has
            return None

    @abstractmethod
    def find(self, text: str) -> Iterable[Candidate]: ...

    @abstractmethod
    def read(self, text: str, start: int, end: int, now: datetime | None) -> str | None:
        """The published form of one of the candidates."""

    def _unclaimed(self, text: str) -> list[Span]:
        found = list(self.find(text))
        if any(candidate.bare for candidate in found):
            folded, claimed = fold(text), bytearray(len(text))
            for start, end in (span for claims in self._rivals for span in claims(folded)):
                claimed[start:end] = b"\1" * (end - start)
            found = [c for c in found if not (c.bare and 1 in claimed[c.start : c.end])]
        return [(candidate.start, candidate.end) for candidate in found]
