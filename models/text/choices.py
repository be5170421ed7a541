"""Reads "the second one", "number 3" or "the cheapest" as the name of that item of the system's list."""

import re
from collections.abc import Iterator, Sequence

from turnstate.models.text import english
from turnstate.models.text.lists import Item, marked_items, running_items

_PLACES = {word: place for place, word in enumerate(english.ORDINALS[:10], 1)} | {"top": 1, "former": 1}
_LAST = ("last", "latter", "bottom", "final")
_LAST_BUT_ONE = r"(?:second|next)(?:[ -]to)?[ -]last|second from (?:the )?(?:bottom|end)|last but one|penultimate"
_CHEAP, _QUICK = r"cheape(?:r|st)|le(?:ss|ast) (?:expensive|pricey)", r"(?:quick|fast)e(?:r|st)"
_EARLY, _LATE = r"(?:earli|soon)e(?:r|st)", r"late(?:r|st)"
_CARDINAL = r"\d{1,2}|one|two|three|four|five|six|seven|eight|nine|ten"
_CHOICE = re.compile(
    rf"(?:\bthe )?\b(?P<ordinal>{_LAST_BUT_ONE}|{'|'.join([*_PLACES, *_LAST])}|middle|\d(?:st|nd|rd|th))\b"
    r"(?: (?P<noun>of (?:those|these|them|the (?:two|three))\b|[a-z]+))?"
    rf"|(?:\b(?:number|option|choice|no\.) ?|#)(?P<cardinal>{_CARDINAL})\b(?![.:-]\d)"
    rf"|^(?P<bare>{_CARDINAL})(?=(?:,? please)?[.!]?\s*$)"
    r"|(?:\boption |^)(?P<letter>[a-h])(?=[.!]?\s*$|[,.!] | (?:please|works|sounds|is|then|for|on|and|i)\b)"
    r"|(?:\bthe |^(?!later)|\bwh(?:ich|at)ever(?: one)?(?:['’]?s| is) (?:the )?)"
    rf"(?:(?P<cheap>{_CHEAP})|(?P<quick>{_QUICK})|(?P<early>{_EARLY})|(?P<late>{_LATE}))\b"
    r"(?: (?:one|option|of (?:those|them|the (?:two|three))|you(?:['’]ve got| have))\b|(?=[,.!]|\s*$| please))"
    r"|\bthe (?P<quality>(?!other|same|next|right|wrong|new|old|only|one)[\w£$€-]{3,20}(?<!er)(?<!st)) one\b"
    r"|\bthe one (?:with|that|which|where|in|near|by|at) (?P<detail>(?:(?! (?:please|for|and)\b)[^,.;!?]){1,60})",
    re.IGNORECASE | re.ASCII,
)
_NOUNS = ("one", "option", "choice", "place", "suggestion", "guy", "lady", "person")
_AFTER_A_CHOICE = (
    "please",
    "pls",
    "plz",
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
_DURATION = re.compile(
    rf"\b(\d{{1,3}}|{english.NUMBER_WORD}|an?(?= (?:hour|day|week)))\b(?: (?:working |business )?(min|hour|day|week))?"
)
_MINUTES_IN = {"min": 1, "hour": 60, "day": 1440, "week": 10080}
_TIME = re.compile(rf"\b(?:{english.TIME})", re.ASCII)
_STEM = re.compile(r"\b(?!the\b|has\b|and\b)[a-z]{3,4}?(?=s?\b)|\b[a-z]{5}|(?<=[$£€])\d+")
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
                opens = not found.start() and (len(user.split()) < 3 or " " in ordinal)
                stands_alone = opens or found[0].lower().startswith("the ")
                may_be_a_date = not marked and ordinal not in _LAST and _ASKS_FOR_A_DAY.search(system)
                is_choice = (
                    stands_alone and noun in ("", *_AFTER_A_CHOICE) and not (_follows_other_use(found) or may_be_a_date)
                )
                rest = f" {found['noun']}" if noun else ""
        elif letter := found["letter"]:
            place, is_choice = ord(letter.lower()) - ord("a") + 1, bool(marked)
        elif cardinal := (found["cardinal"] or found["bare"] or "").lower():
            place = int(english.number(cardinal) or cardinal)
            may_be_bare = bool(marked) and not _ASKS_FOR_A_NUMBER.search(system)
            is_choice = not _follows_other_use(found) if found["cardinal"] else may_be_bare
        else:
            place, is_choice = _described_place(found, items), True
        return items[place - 1].title + rest if is_choice and 1 <= place <= len(items) else found[0]

    return _CHOICE.sub(name, user)


def _place(ordinal: str, count: int) -> int:
    """From 1, or 0 for none."""
    if ordinal == "middle":
        return (count + 1) // 2 * (count % 2)
    if re.fullmatch(_LAST_BUT_ONE, ordinal):
        return count - 1
    return count if ordinal in _LAST else _PLACES.get(ordinal) or int(ordinal[0])


def _described_place(found: re.Match[str], items: Sequence[Item]) -> int:
    """From 1, of the one item that best fits "the cheapest" or "the one with a garden"; or 0 for none."""
    texts = [item.text.lower() for item in items]
    if detail := found["detail"] or found["quality"]:
        stems = set(_STEM.findall(detail.lower()))
        fits: list[float] = [len(stems.intersection(_STEM.findall(text))) for text in texts]
    else:
        measures = _durations(items) if found["quick"] else map(_price if found["cheap"] else _minutes, texts)
        fits = [measure if found["late"] else -measure for measure in measures if measure is not None]
    return fits.index(max(fits)) + 1 if fits and len(fits) == len(items) and fits.count(max(fits)) == 1 else 0


def _price(text: str) -> float | None:
    return float(found[0].replace(",", "")) if (found := _PRICE.search(text)) else None


def _durations(items: Sequence[Item]) -> Iterator[float]:
    """In minutes. In "takes 5 days" and "takes 1", the second has the first's unit."""
    unit = ""
    for item in items:
        counts = _DURATION.findall(_PRICE.sub("", item.text.removeprefix(item.title).lower()))
        for count, own_unit in sorted(counts, key=lambda count: not count[1])[:1]:
            if unit := own_unit or unit:
                yield float(english.number(count) or (count if count.isdigit() else 1)) * _MINUTES_IN[unit]


def _minutes(text: str) -> float | None:
    time = (found := _TIME.search(text)) and english.clock_time(found[0])
    return english.minutes_of_day(time) if time else None


def _follows_other_use(found: re.Match[str]) -> bool:
    return bool(_NOT_A_CHOICE.search(found.string, max(0, found.start() - 8), found.start()))
