"""Turns what the teacher gives as a value into what a tracker would publish, if the conversation bears it out."""

import re
from collections.abc import Iterator, Sequence

from turnstate.models.text.values import value_reader
from turnstate.models.text.words import DONTCARE, UNSPACED
from turnstate.models.training.teacher.prompt import listed_values
from turnstate.schemas.labelled import PRIVATE, LabelledTurn
from turnstate.schemas.slots import Slot, Slots

_LONGEST_VALUE = 200  # characters, as in the described tracker
_LETTER = rf"[^\W_{UNSPACED}]"
_SYNONYMS = {"true": "yes", "false": "no"}


class ValueCheck:
    def __init__(self, slot: Slot, slots: Slots) -> None:
        self._slot = slot
        self._listed = {_folded(value): value for value in listed_values(slot)}
        self._reader = None if self._listed or slot.type == "text" else value_reader(slot, slots)

    def published(self, given: str, heard: Sequence[LabelledTurn]) -> str | None:
        """`heard` is the conversation up to the labelled turn. None where the value cannot be believed."""
        if _folded(given) == DONTCARE:
            return DONTCARE
        if given.strip() == PRIVATE:
            stands = self._listed or any(PRIVATE in text for text, _ in _messages(heard))
            return PRIVATE if self._slot.private and stands else None
        if self._listed:
            return self._listed.get(_folded(given)) or self._listed.get(_SYNONYMS.get(_folded(given), ""))
        given = given.strip().strip(",.;:!?")
        if len(given) > _LONGEST_VALUE or not re.search(r"\w", given) or PRIVATE[1:-1] == given or PRIVATE in given:
            return None
        standing = occurrences(given)
        return next((value for text, at in _messages(heard) if (value := self._find(given, standing, text, at))), None)

    def _find(self, given: str, standing: re.Pattern[str], text: str, moment: float | None) -> str | None:
        spans = [found.span() for found in standing.finditer(text)]
        if not self._reader:
            typed = text[slice(*spans[-1])].split() if spans else []
            return " ".join(word if re.search(r"\d", word) else word.lower() for word in typed)
        # The type mends the edges of what was copied. A teacher may also have written the value as it is published.
        ranked = []
        for start, end in self._reader.candidates(text):
            value = self._reader.value(text, start, end, moment)
            shared = max(
                ((min(end, to) - max(start, at)) / (max(end, to) - min(start, at)) for at, to in spans), default=0
            )
            if value and (same := _folded(value) == _folded(given)) | (shared > 0):
                ranked.append((shared + same, start, value))
        return max(ranked)[2] if ranked else None


def occurrences(value: str) -> re.Pattern[str]:
    """Finds the value as whole words or numbers, whatever their case and spacing."""
    words = r"\s+".join(re.sub("['’]", "['’]", re.escape(word)) for word in value.split())
    before, after = (bool(re.match(_LETTER, edge)) for edge in (value[0], value[-1]))
    left = f"(?<!{_LETTER})" * before + r"(?<!\d[.,:])" * value[0].isdigit()
    right = f"(?!{_LETTER})" * after + r"(?![.,:]\d)" * value[-1].isdigit()
    return re.compile(left + words + right, re.IGNORECASE)


def _messages(turns: Sequence[LabelledTurn]) -> Iterator[tuple[str, float | None]]:
    """The latest first."""
    return ((text, turn.moment) for turn in reversed(turns) for text in (turn.user, turn.system))


def _folded(text: str) -> str:
    return " ".join(text.casefold().split())
