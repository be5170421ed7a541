"""Splits text into words, and decides when two spellings are one value.

A word keeps the space before it, so joining words gives back the text, in any script.
"""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from turnstate.models.text import english

DONTCARE = "dontcare"
UNSPACED = "\u2e80-\u9fff\uf900-\ufaff"  # Chinese and Japanese, where each character is a word
_LETTER = rf"[^\x00-/:-@\[-`{{-\xbf\u2000-\u2bff{UNSPACED}\U0001f000-\U0001faff]"
_DIGITS = r"\d+(?:[.,:/]\d+)+"
_WORD = re.compile(rf" ?(?:{_DIGITS}|{_LETTER}+(?:'{_LETTER}+)?|\S)")
_ENGLISH_WORD = re.compile(
    # The first branch only saves time: it takes the plain words that cannot begin a time or a number.
    rf" ?(?:(?!th[ir]|tw|te|on|f[io]|s[ei]|e[il]|n[io]|ha|qu|mi|a (?:hun|tho|doz|qua))[a-z]+(?= [^-]|$)"
    rf"|(?=\w)(?:{english.TIME}|{english.COMPOUND_NUMBER})|{_DIGITS}"
    # Corpora that were tokenised for research split suffixes off, as in "place -s".
    rf"|{_LETTER}+(?:'{_LETTER}+)?(?: -(?:s|ly|er)\b)?|\S)"
)
_CLOCK = re.compile(r"\d\d:\d\d")


def tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).split())


def fold(text: str) -> str:
    """Lower case, character for character."""
    return text.replace("İ", "i").lower().replace("’", "'")


def split(text: str, in_english: bool = True) -> list[str]:
    return (_ENGLISH_WORD if in_english else _WORD).findall(" " + fold(tidy(text)))


def plain(word: str) -> str:
    return english.plain(word.lstrip().replace(" -", ""))


@lru_cache(maxsize=1 << 16)
def word_key(word: str) -> str:
    return "" if word.lstrip() in ("-", ".") else plain(word).replace(" ", "")


def key(words: Sequence[str]) -> str:
    """What one value's spellings share: "Guest-House" and "guesthouse", "two" and "2", "the center" and "centre"."""
    return "".join(map(word_key, words[len(words) > 1 and words[0] == " the" :]))


def spell(words: list[str]) -> str:
    """A value as it is published: times as HH:MM and a lone number in digits, but names as they were typed."""
    if len(words) == 1 and (digits := english.number(words[0].lstrip())):
        return digits
    respelled = (word.replace(word.lstrip(), word_key(word)) if is_time(word_key(word)) else word for word in words)
    return "".join(respelled).strip()


@lru_cache(maxsize=1 << 16)
def spell_label(label: str, in_english: bool = True) -> str:
    return spell(split(label)) if in_english else fold(tidy(label))


def is_time(value: str) -> bool:
    return _CLOCK.fullmatch(value) is not None
