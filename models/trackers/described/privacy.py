"""Keeps the values of private slots out of what is published and stored."""

import re
from collections.abc import Callable, Iterable

from xxhash import xxh3_64_digest

from turnstate.models.interface import Belief
from turnstate.models.text.names import name_as_words
from turnstate.models.text.values import value_reader
from turnstate.models.text.words import UNSPACED
from turnstate.models.trackers.beliefs import stored_topic
from turnstate.models.trackers.described.askers import Span
from turnstate.schemas.labelled import PRIVATE
from turnstate.schemas.slots import Slots

# A value of these types is known by its form. Any other is known once the tracker has seen it.
_KNOWN_BY_FORM = ("email", "phone", "pattern")
# Two bytes recognise a word when it comes back, and are too few to tell which word it was.
_DIGEST_BYTES, _MOST_WORDS = 2, 64
_MARK = b"private:"  # tells digests from another tracker's topic, which is stored in the same place
_WORD = re.compile(rf"{re.escape(PRIVATE)}|[^\W_{UNSPACED}]+|[{UNSPACED}]")
_RUN = re.compile(rf"{re.escape(PRIVATE)}(?:[ .,:/@'’+-]{{0,2}}{re.escape(PRIVATE)})+")


class Masker:
    def __init__(self, slots: Slots) -> None:
        private = [slot for slot in slots.slots if slot.private]
        self._finders: list[Callable[[str], list[Span]]] = [
            value_reader(slot, slots).candidates for slot in private if slot.type in _KNOWN_BY_FORM
        ]
        if listed := sorted(
            (form for slot in private for value in slot.values for form in (value, name_as_words(value))),
            key=len,
            reverse=True,
        ):
            named = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, listed))})(?!\w)", re.IGNORECASE)
            self._finders.append(lambda text: [found.span() for found in named.finditer(text)])
        self.remembered = {slot.name for slot in private if slot.type not in (*_KNOWN_BY_FORM, "boolean")}

    def __call__(self, text: str, belief: Belief) -> str:
        for find in self._finders:
            text = PRIVATE.join(_replaced(part, find(part)) for part in text.split(PRIVATE))
        if known := set(_split(digests_of(belief))):
            text = _WORD.sub(lambda word: PRIVATE if _digest(word[0]) in known else word[0], text)
        return _RUN.sub(PRIVATE, text)


def is_masked(text: str, span: Span) -> bool:
    return PRIVATE in text[max(0, span[0] - len(PRIVATE) + 1) : span[1] + len(PRIVATE) - 1]


def digests_of(belief: Belief) -> bytes:
    topic = stored_topic(belief)
    return topic if topic.startswith(_MARK) else b""


def with_words(digests: bytes, texts: Iterable[str]) -> bytes:
    """`digests`, and those of the words of `texts`."""
    new = [_digest(word) for text in texts for word in _WORD.findall(text) if word != PRIVATE]
    return _MARK + b"".join(list(dict.fromkeys(_split(digests) + new))[-_MOST_WORDS:]) if new else digests


def _split(digests: bytes) -> list[bytes]:
    return [digests[start : start + _DIGEST_BYTES] for start in range(len(_MARK), len(digests), _DIGEST_BYTES)]


def _digest(word: str) -> bytes:
    return xxh3_64_digest(word.casefold().encode(errors="replace"))[:_DIGEST_BYTES]


def _replaced(text: str, spans: list[Span]) -> str:
    parts, done = [], 0
    for start, end in sorted(spans):
        parts += [text[done:start], PRIVATE] if start >= done else []
        done = max(done, end)
    return "".join(parts) + text[done:]
