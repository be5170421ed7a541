"""Reads "the second one" or "number 3" as the name of that item of a list that the system has just given."""

import re

from turnstate.models.text import english

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_NUMBERED = re.compile(r"(?<!\S)[*(]{0,2}(\d{1,2})[.)](?:\*\*)? +")
_BULLETED = re.compile(r"^[-*•] +(.+)", re.MULTILINE)
_TITLE_END = re.compile(r"[:,;(?!\n]| [-–—|] |—|(?<=\w{3})\.(?: |$)| (?:is|has|which|or)\b")
_CARDINAL = r"\d{1,2}|one|two|three|four|five|six|seven|eight|nine|ten"
_CHOICE = re.compile(
    rf"(?:\bthe )?\b(?P<ordinal>{'|'.join(_ORDINALS)}|last|\d(?:st|nd|rd|th))\b(?: (?P<noun>[a-z]+))?"
    rf"|(?:\b(?:number|option|choice|no\.) ?|#)(?P<cardinal>{_CARDINAL})\b(?![.:-]\d)"
    rf"|^(?P<bare>{_CARDINAL})(?=(?:,? please)?[.!]?\s*$)",
    re.IGNORECASE | re.ASCII,
)
_NOUNS = ("one", "option", "choice", "place", "suggestion")
_AFTER_A_CHOICE = ("please", "then", "sounds", "looks", "seems", "is", "works", "will", "would", "for", "thanks")
_ASKS_TO_CHOOSE = re.compile(r"\b(?:which|choose|pick|select|prefer)", re.IGNORECASE)
_NOT_A_CHOICE = re.compile(r"\b(?:at|on|from|until|by|my|our|order|room|phone|table) $", re.IGNORECASE)


def name_choice(system: str, user: str) -> str:
    if len(titles := _titles(system)) < 2:
        return user

    def name(found: re.Match[str]) -> str:
        noun, rest = (found["noun"] or "").lower(), ""
        if ordinal := (found["ordinal"] or "").lower():
            place = (
                len(titles)
                if ordinal == "last"
                else _ORDINALS.index(ordinal) + 1
                if ordinal.isalpha()
                else int(ordinal[0])
            )
            if noun in _NOUNS or (len(noun) > 3 and f"{noun}s" in system.lower()):
                is_choice = noun not in ("night", "week", "month", "star", "time")
            else:
                stands_alone = found[0].lower().startswith("the ") or (not found.start() and len(user.split()) < 3)
                is_choice = stands_alone and noun in ("", *_AFTER_A_CHOICE) and not _follows_other_use(found)
                rest = f" {found['noun']}" if noun else ""
        else:
            cardinal = (found["cardinal"] or found["bare"]).lower()
            place = int(english.number(cardinal) or cardinal)
            is_choice = not _follows_other_use(found) if found["cardinal"] else bool(_ASKS_TO_CHOOSE.search(system))
        return titles[place - 1] + rest if is_choice and 1 <= place <= len(titles) else found[0]

    return _CHOICE.sub(name, user)


def _follows_other_use(found: re.Match[str]) -> bool:
    return bool(_NOT_A_CHOICE.search(found.string, max(0, found.start() - 8), found.start()))


def _titles(system: str) -> list[str]:
    if "\n" not in system and "2." not in system and "2)" not in system:
        return []
    marks: list[re.Match[str]] = []
    for mark in _NUMBERED.finditer(system):
        if int(mark[1]) == len(marks) + 1:
            marks.append(mark)
    ends = [*(mark.start() for mark in marks[1:]), len(system)]
    items = [system[mark.end() : end] for mark, end in zip(marks, ends, strict=False)]
    titles = [_title(item) for item in (items if len(items) > 1 else _BULLETED.findall(system))]
    return titles if all(titles) else []


def _title(item: str) -> str:
    name = item.removeprefix("**").partition("**")[0] or item
    return _TITLE_END.split(name, maxsplit=1)[0].strip(" *_.[]")
