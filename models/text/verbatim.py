"""Finds a span in the message that it came from, so that a name, an id or an address comes out as it was typed."""

import re
from collections.abc import Sequence

from turnstate.models.text import english, words

_PART = r"[0-9A-Za-zÀ-ɏ]+"
# Parts that are joined into one code or address. In "AB12.Thanks" the full stop ends a sentence.
_JOINED = re.compile(rf"{_PART}(?:(?:[-_+@%]+|\.(?![A-Z][a-z]+(?:[ ,!?]|$))){_PART})*")
_NO_CODE = re.compile(r"\d+(?:st|nd|rd|th|(?:-[a-z]+)+)")  # such as "21st" and "4-star"


def is_code(text: str) -> bool:
    """Whether folded `text` is an e-mail address or an id, of which no character may change."""
    if " " in text or len(text) < 5 or not text.isascii():
        return "@" in text
    has_digit = any(map(str.isdigit, text))
    return "@" in text or (has_digit and not _NO_CODE.fullmatch(text) and not english.clock_time(text, expected=True))


def as_typed(turn_words: Sequence[str], first: int, last: int, system: str, user: str) -> str:
    """The text of the words from `first` to `last`, widened so that it holds no mere part of a code."""
    span, typed = "".join(turn_words[first : last + 1]).strip(), words.tidy(f"{user} {system}")
    starts = [found.start() for found in re.finditer(re.escape(span), words.fold(typed))]
    if not starts:  # it straddles the middle that was cut from a long message
        return span
    start = starts[min("".join(turn_words[:first]).count(span), len(starts) - 1)]
    end = start + len(span)
    for joined in _JOINED.finditer(typed):
        if joined.start() < end and start < joined.end():
            start, end = min(start, joined.start()), max(end, joined.end())
    return typed[start:end]
