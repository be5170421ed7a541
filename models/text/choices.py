"""Reads "the second one", "number 3" or "the cheapest" as the name of that item of the system's list."""

import re
from collections.abc import Sequence

from turnstate.models.text import english
from turnstate.models.text.lists import Item, marked_items, running_items

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_PLACES = {word: place for place, word in enumerate(_ORDINALS, 1)} | {"top": 1, "former": 1}
_LAST = ("last", "latter", "bottom", "final")
_CARDINAL = r"\d{1,2}|one|two|three|four|five|six|seven|eight|nine|ten"
_CHOICE = re.compile(
    rf"(?:\bthe )?\b(?P<ordinal>{'|'.join([*_PLACES, *_LAST])}|middle|\d(?:st|nd|rd|th))\b"
    r"(?: (?P<noun>of (?:those|these|them|the (?:two|three))\b|[a-z]+))?"
    rf"|(?:\b(?:number|option|choice|no\.) ?|#)(?P<cardinal>{_CARDINAL})\b(?![.:-]\d)"
    rf"|^(?P<bare>{_CARDINAL})(?=(?:,? please)?[.!]?\s*$)"
    r"|(?:\boption |^)(?P<letter>[a-h])(?=[.!]?\s*$|[,.!] | (?:please|works|sounds|is|then|for|on|and|i)\b)"
    r"|\bthe (?P<extreme>cheap|earl[iy]|lat)e(?:r|st)\b(?: one\b| option\b|(?=[,.!]|\s*$| please))"
    r"|\bthe one (?:with|that|which|where|in|near|by|at) (?P<detail>(?:(?! (?:please|for|and)\b)[^,.;!?]){1,60})",
    re.IGNORECASE | re.ASCII,
)
_NOUNS = ("one", "option", "choice", "place", "suggestion")
_AFTER_A_CHOICE = (
    "please",
    "then",
    "sounds",
    "looks",
    "seems",
    "suits",
    "is",
    "works",
    "will",
    "would",
    "for",
    "thanks",
)
_ASKS_FOR_A_NUMBER = re.compile(r"\b(?:how (?:many|much|long|old)|number of|what time)\b", re.IGNORECASE)
_PRICE = re.compile(r"(?<=[$£€])\d+(?:,\d{3})*(?:\.\d+)?")
_TIME = re.compile(rf"\b(?:{english.TIME})", re.ASCII)
_STEM = re.compile(r"\b(?!the\b|has\b|and\b)[a-z]{3,4}?(?=s?\b)|\b[a-z]{5}")
_ASKS_FOR_A_DAY = re.compile(r"\b(?:date|day|when|floor)\b", re.IGNORECASE)
_NOT_A_CHOICE = re.compile(r"\b(?:at|on|from|until|by|my|our|order|room|phone|table) $", re.IGNORECASE)


def name_choice(system: str, user: str) -> str:
    if not _CHOICE.search(user):
        return user
    marked = marked_items(system)
    items = marked or running_items(system)

    def name(found: re.Match[str]) -> str:
        noun, rest = (found["noun"] or "").lower(), ""
        if ordinal := (found["ordinal"] or "").lower():
            place = _place(ordinal, len(items))
            if noun in _NOUNS or noun.startswith("of ") or (len(noun) > 3 and f"{noun}s" in system.lower()):
                is_choice = noun not in ("night", "week", "month", "star", "time")
            else:
                stands_alone = found[0].lower().startswith("the ") or (not found.start() and len(user.split()) < 3)
                may_be_a_date = not marked and ordinal not in _LAST and _ASKS_FOR_A_DAY.search(system)
                is_choice = (
                    stands_alone and noun in ("", *_AFTER_A_CHOICE) and not (_follows_other_use(found) or may_be_a_date)
                )
                rest = f" {found['noun']}" if noun else ""
        elif letter := found["letter"]:
            place, is_choice = ord(letter.lower()) - ord("a") + 1, bool(marked)
        elif found["extreme"] or found["detail"]:
            place, is_choice = _described_place(found, items), True
        else:
            cardinal = (found["cardinal"] or found["bare"]).lower()
            place = int(english.number(cardinal) or cardinal)
            may_be_bare = bool(marked) and not _ASKS_FOR_A_NUMBER.search(system)
            is_choice = not _follows_other_use(found) if found["cardinal"] else may_be_bare
        return items[place - 1].title + rest if is_choice and 1 <= place <= len(items) else found[0]

    return _CHOICE.sub(name, user)


def _place(ordinal: str, count: int) -> int:
    """From 1, or 0 for none."""
    if ordinal == "middle":
        return (count + 1) // 2 * (count % 2)
    return count if ordinal in _LAST else _PLACES.get(ordinal) or int(ordinal[0])


def _described_place(found: re.Match[str], items: Sequence[Item]) -> int:
    """From 1, of the one item that best fits "the cheapest" or "the one with a garden"; or 0 for none."""
    texts, extreme = [item.text.lower() for item in items], (found["extreme"] or "").lower()
    if extreme:
        measures = [(_price if extreme == "cheap" else _minutes)(text) for text in texts]
        fits = [measure if extreme == "lat" else -measure for measure in measures if measure is not None]
    else:
        stems = set(_STEM.findall(found["detail"].lower()))
        fits = [len(stems.intersection(_STEM.findall(text))) for text in texts]
    return fits.index(max(fits)) + 1 if fits and len(fits) == len(items) and fits.count(max(fits)) == 1 else 0


def _price(text: str) -> float | None:
    return float(found[0].replace(",", "")) if (found := _PRICE.search(text)) else None


def _minutes(text: str) -> float | None:
    time = (found := _TIME.search(text)) and english.clock_time(found[0])
    return 60 * int(time[:2]) + int(time[3:]) if time else None


def _follows_other_use(found: re.Match[str]) -> bool:
    return bool(_NOT_A_CHOICE.search(found.string, max(0, found.start() - 8), found.start()))
