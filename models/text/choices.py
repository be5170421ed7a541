"""Reads "the second one" or "number 3" as the name of that item of a list that the system has just given."""

import re

from turnstate.models.text import english
from turnstate.models.text.lists import marked_items, running_items

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_PLACES = {word: place for place, word in enumerate(_ORDINALS, 1)} | {"top": 1, "former": 1}
_LAST = ("last", "latter", "bottom", "final")
_CARDINAL = r"\d{1,2}|one|two|three|four|five|six|seven|eight|nine|ten"
_CHOICE = re.compile(
    rf"(?:\bthe )?\b(?P<ordinal>{'|'.join([*_PLACES, *_LAST])}|middle|\d(?:st|nd|rd|th))\b"
    r"(?: (?P<noun>of (?:those|these|them|the (?:two|three))\b|[a-z]+))?"
    rf"|(?:\b(?:number|option|choice|no\.) ?|#)(?P<cardinal>{_CARDINAL})\b(?![.:-]\d)"
    rf"|^(?P<bare>{_CARDINAL})(?=(?:,? please)?[.!]?\s*$)"
    r"|(?:\boption |^)(?P<letter>[a-h])(?=[,.!]?\s*$|,? (?:please|works|sounds|is|then)\b)",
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
_ASKS_TO_CHOOSE = re.compile(r"\b(?:which|choose|pick|select|prefer)", re.IGNORECASE)
_ASKS_FOR_A_DAY = re.compile(r"\b(?:date|day|when|floor)\b", re.IGNORECASE)
_NOT_A_CHOICE = re.compile(r"\b(?:at|on|from|until|by|my|our|order|room|phone|table) $", re.IGNORECASE)


def name_choice(system: str, user: str) -> str:
    if not _CHOICE.search(user):
        return user
    marked = marked_items(system)
    titles = marked or running_items(system)

    def name(found: re.Match[str]) -> str:
        noun, rest = (found["noun"] or "").lower(), ""
        if ordinal := (found["ordinal"] or "").lower():
            place = _place(ordinal, len(titles))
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
        else:
            cardinal = (found["cardinal"] or found["bare"]).lower()
            place = int(english.number(cardinal) or cardinal)
            is_choice = (
                not _follows_other_use(found) if found["cardinal"] else bool(marked and _ASKS_TO_CHOOSE.search(system))
            )
        return titles[place - 1] + rest if is_choice and 1 <= place <= len(titles) else found[0]

    return _CHOICE.sub(name, user)


def _place(ordinal: str, count: int) -> int:
    """From 1, or 0 for none."""
    if ordinal == "middle":
        return (count + 1) // 2 * (count % 2)
    return count if ordinal in _LAST else _PLACES.get(ordinal) or int(ordinal[0])


def _follows_other_use(found: re.Match[str]) -> bool:
    return bool(_NOT_A_CHOICE.search(found.string, max(0, found.start() - 8), found.start()))
