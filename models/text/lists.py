"""Finds the items of a list that the system gives: numbered, lettered, bulleted, in a table, or in a sentence."""

import re
from typing import NamedTuple

from turnstate.models.text import english

_NUMBERED = re.compile(r"(?<!\S)[*(]{0,2}(?:Option (\d{1,2}|[A-H])(?::| [-–—])|(\d{1,2}|[A-Ha-h])[.)])(?:\*\*)? +")
_MENU_LINE = re.compile(r"^(\d{1,2}) ?[-–—:] (?=\D)", re.MULTILINE)
_TIME_CELL = re.compile(r"^([^|]+) \| (?=\d\d?(?::\d\d| ?[ap]m))")
_TABLE_ROW = re.compile(r"^\|(?: *(?:\d{1,2}|[A-H])\.? *\|)? *(.+)", re.MULTILINE)
_TABLE_RULE = re.compile(r"^\|[ :|]*-[ :|-]*$", re.MULTILINE)
_BULLETED = re.compile(r"^[-*•] +(.+)", re.MULTILINE)
_TITLE_END = re.compile(r"[;(?!|\n]|[:,](?! ?\d)| [-–—] |—|(?<=\w{3})\.(?: |$)| (?:is|has|which|or)\b")
_SENTENCE_END = re.compile(r"(?<=[\w)]{2})[.?!](?: |$)|\n|: ")
_LAST_LINK = re.compile(r",? (or|and) ")
_NAME = r"(?:[A-Z\d£$€]|[a-z][A-Z])[\w:.'’&-]*"
_NAMES = rf"{_NAME}(?: (?:(?:at|of|on|the) )?{_NAME}| [ap]\.?m)*"
_NAMES_AT_END, _NAMES_AT_START = re.compile(rf"(?<!\S){_NAMES}$"), re.compile(_NAMES)
_LEAD_IN = re.compile(r"^(?:(?:as|at|in|on|the|an?) )+")
_DETAIL = re.compile(r" \([^()]*\)|, (?:which|where|with) (?:(?!, ).)*(?=, )")
_ARTICLE = re.compile(r"\b(?:[Tt]he|[Aa]n?|[Oo]ur) ")
_OPENER = re.compile(r"^(?:(?:Yes|No|Sure|OK|Okay|Great|Sorry|Well|Thanks),|Either|Then|\w+['’]s) ")
_NO_ITEM = re.compile(r"\b(?:it|one|you|we|i|that|they)\b")
_CLAUSE_LINK = re.compile(r"[,;]? (?:and|or|but|while) |[,;] ")
_MEASURED = re.compile(
    rf"(?:(?:[Tt]he|[Aa]n?|[Oo]ur) )?(?P<title>[\w'’-]+(?: [\w'’-]+){{0,2}}?)"
    rf"(?:(?: is| are| costs?| at| for)? [£$€]\d| takes (?:\d|(?:{english.NUMBER_WORD})\b))"
)
_REPEATED_LEAD = re.compile(r"\b(?:one (?:in|at|on)|[Tt]here['’]s(?! one)) ")
_LONGEST_SENTENCE, _LONGEST_TITLE = 300, 3  # characters; words


class Item(NamedTuple):
    title: str
    text: str  # with what is said of it


def marked_items(system: str) -> list[Item]:
    system = _MENU_LINE.sub(r"\1. ", system)
    marks: list[re.Match[str]] = []
    for mark in _NUMBERED.finditer(system):
        if (mark[1] or mark[2]).lower() in (str(len(marks) + 1), chr(ord("a") + len(marks))):
            marks.append(mark)
    ends = [*(mark.start() for mark in marks[1:]), len(system)]
    texts = [system[mark.end() : end].partition("\n\n")[0] for mark, end in zip(marks, ends, strict=False)]
    if len(texts) < 2:
        rule = _TABLE_RULE.search(system)
        texts = _TABLE_ROW.findall(system, rule.end()) if rule else _BULLETED.findall(system)
    items = [Item(_title(text), text) for text in texts]
    return items if len(items) > 1 and all(item.title for item in items) else []


def running_items(system: str) -> list[Item]:
    """Of "We have Ely, Wells and Frome"; none where the items' edges are unclear."""
    for sentence in _SENTENCE_END.split(system.replace("**", "")):
        if len(sentence) >= _LONGEST_SENTENCE:
            continue
        if len(titles := _measured_titles(sentence) or _running_titles(sentence)) > 1:
            starts = [sentence.find(title) for title in titles]
            return list(map(Item, titles, map(sentence.__getitem__, map(slice, starts, [*starts[1:], None]))))
    return []


def _measured_titles(sentence: str) -> list[str]:
    """Of "Ely is £33 and Wells is £29", where every clause gives a price or how long it takes."""
    found = [_MEASURED.match(clause) for clause in _CLAUSE_LINK.split(_OPENER.sub("", sentence))]
    titles = [clause["title"] for clause in found if clause and not _NO_ITEM.search(clause["title"].lower())]
    return titles if len(titles) == len(found) > 1 else []


def _running_titles(sentence: str) -> list[str]:
    if len(parts := _LAST_LINK.split(_DETAIL.sub("", _OPENER.sub("", _REPEATED_LEAD.sub("", sentence))))) != 3:
        return []
    pieces = [*parts[0].split(", "), parts[2].partition(",")[0]]
    *before, closing = (_LEAD_IN.sub("", piece) for piece in pieces)
    if len(before) < 2 and parts[1] != "or":  # two plain words that "and" joins are seldom a choice
        return [*_names(before), last[0]] if (last := _NAMES_AT_START.match(closing)) else []
    if (last := _NAMES_AT_START.match(closing)) and (names := _names([*before])):
        return [*names, last[0]]
    if all(map(_ARTICLE.match, pieces[1:])) and len(opening := _ARTICLE.split(pieces[0])) > 1:
        titles = [opening[-1], *(_ARTICLE.sub("", piece, count=1) for piece in pieces[1:])]
        return titles if all(len(title.split()) <= _LONGEST_TITLE for title in titles) else []
    return [] if last else _plain_words(before, closing)


def _names(parts: list[str]) -> list[str]:
    names: list[str] = []
    while parts and (name := _NAMES_AT_END.search(part := parts.pop())):
        names.insert(0, name[0])
        if name[0] != part:  # the list begins here, unless the part before is built alike
            return [] if parts and _NAMES_AT_END.search(parts[-1]) else names
    return names


def _plain_words(parts: list[str], closing: str) -> list[str]:
    opening, *middle = parts
    sizes = {len(item.split()) for item in middle or [closing]}
    if len(sizes) > 1 or (size := sizes.pop()) not in (1, 2) or any(map(_NO_ITEM.search, middle)):
        return []
    return [_LEAD_IN.sub("", " ".join(opening.split()[-size:])), *middle, " ".join(closing.split()[:size])]


def _title(item: str) -> str:
    name = _TIME_CELL.sub(r"\1 at ", item.removeprefix("**").partition("**")[0] or item)
    return _TITLE_END.split(name, maxsplit=1)[0].strip(" *_.[]")
