"""Text to words and back. A word's `key` evens out spelling, so that "7 PM" in a message finds "7pm" in a row."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

MAX_WORD_CHARACTERS = 200
MAX_PHRASE_WORDS = 8

_WORD = re.compile(
    r"(?P<time>\d{1,2}(?::\d\d)?) ?(?P<half>[ap])(?:m\b|\.m\b\.?)"
    r"|(?P<heat>\d{1,3}) ?(?:°f?|f\b|degrees(?: f\b| fahrenheit\b)?)"
    r"|the \d{1,2}(?:st|nd|rd|th)\b"
    rf"|\w{{1,{MAX_WORD_CHARACTERS}}}(?:(?:['’]|(?<=\d)[.:/](?=\d))\w{{1,12}}){{0,2}}"
    r"|\S",
    re.IGNORECASE,
)
_SPELLINGS = {"avenue": "ave", "av": "ave", "mile": "miles"}
_NO_SPACE_BEFORE = frozenset(".,!?:;)%/")
_NO_SPACE_AFTER = frozenset("(/")


class Word(NamedTuple):
    key: str
    text: str


PLURAL = Word("-s", "-s")  # follows a phrase that was said in the plural


def split_words(text: str, at_most: int | None = None) -> list[Word]:
    words = []
    for match in islice(_WORD.finditer(unicodedata.normalize("NFC", text)), at_most):
        if match["time"]:
            key = f"{match['time']}{match['half'].lower()}m"
        elif match["heat"]:
            key = f"{match['heat']}f"
        else:
            key = match[0].lower()
            key = key.replace("'", "").replace("’", "") or key
        words.append(Word(_SPELLINGS.get(key, key), match[0]))
    return words


def phrase_key(text: str) -> str:
    """Past the length at which a message could match it, the rest of a value only has to tell it from others."""
    keys = [word.key for word in split_words(text, MAX_PHRASE_WORDS + 1)]
    if len(keys) > MAX_PHRASE_WORDS:
        keys[-1] = "".join(text.split())
    return " ".join(keys)


class Phrases:
    """Values of one or more words, each of which counts as a single word wherever a text has it."""

    def __init__(self, keys: Iterable[str]) -> None:
        self.keys = set(keys)
        self._first_words = {key.partition(" ")[0] for key in self.keys}

    def longest(self, words: Sequence[Word], start: int) -> tuple[int, str]:
        """The length and key of the longest phrase that begins at `start`; its last word may be a plural."""
        first = words[start].key.partition(" ")[0]
        if first in self._first_words or first.removesuffix("s") in self._first_words:
            keys = [word.key for word in words[start : start + MAX_PHRASE_WORDS]]
            for length in range(len(keys), 0, -1):
                key = " ".join(keys[:length])
                if key in self.keys or (key := key.removesuffix("s")) in self.keys:
                    return length, key
        return 0, ""


def join_phrases(words: Sequence[Word], *phrases: Phrases) -> list[Word]:
    joined, start = [], 0
    while start < len(words):
        length, key = max(known.longest(words, start) for known in phrases)
        phrase = words[start : start + length]
        text = _spaced(word.text for word in phrase)
        if not length:
            joined.append(words[start])
        elif key == " ".join(word.key for word in phrase):
            joined.append(Word(key, text))
        else:
            joined += [Word(key, text[:-1].rstrip("'’")), PLURAL]
        start += length or 1
    return joined


def sentence(texts: Iterable[str]) -> str:
    """Words as a person would type them."""
    cased, opening = [], True
    for text in texts:
        cased.append(text[0].upper() + text[1:] if opening and text.islower() else text)
        opening = text in (".", "!", "?")
    return _spaced(cased)


def _spaced(texts: Iterable[str]) -> str:
    pieces: list[str] = []
    for text in texts:
        if text == PLURAL.text:
            pieces += "s" if pieces and not pieces[-1].endswith("s") else ""
            continue
        if pieces and text not in _NO_SPACE_BEFORE and pieces[-1] not in _NO_SPACE_AFTER:
            pieces.append(" ")
        pieces.append(text)
    return "".join(pieces)
