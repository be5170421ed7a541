"""Finds the names in a list that the system gives: numbered, lettered, bulleted, or running on in a sentence."""

import re

_NUMBERED = re.compile(r"(?<!\S)[*(]{0,2}(\d{1,2}|[A-Ha-h])[.)](?:\*\*)? +")
_BULLETED = re.compile(r"^[-*•] +(.+)", re.MULTILINE)
_TITLE_END = re.compile(r"[;(?!\n]|[:,](?! ?\d)| [-–—|] |—|(?<=\w{3})\.(?: |$)| (?:is|has|which|or)\b")
_SENTENCE_END = re.compile(r"(?<=[\w)]{2})[.?!](?: |$)|\n|: ")
_LAST_LINK = re.compile(r",? (or|and) ")
_NAME = r"[A-Z\d£$€][\w:.'’&-]*"
_NAMES = rf"{_NAME}(?: (?:(?:at|of|on|the) )?{_NAME}| [ap]\.?m)*"
_NAMES_AT_END, _NAMES_AT_START = re.compile(rf"(?<!\S){_NAMES}$"), re.compile(_NAMES)
_LEAD_IN = re.compile(r"^(?:(?:at|in|on|the|an?) )+")
_OPENER = re.compile(r"^(?:(?:Yes|No|Sure|OK|Okay|Great|Sorry|Well|Thanks),|Either|\w+['’]s) ")
_NO_ITEM = re.compile(r"\b(?:it|one|you)\b")
_LONGEST_SENTENCE = 300  # characters


def marked_items(system: str) -> list[str]:
    marks: list[re.Match[str]] = []
    for mark in _NUMBERED.finditer(system):
        if mark[1].lower() in (str(len(marks) + 1), chr(ord("a") + len(marks))):
            marks.append(mark)
    ends = [*(mark.start() for mark in marks[1:]), len(system)]
    items = [system[mark.end() : end] for mark, end in zip(marks, ends, strict=False)]
    titles = [_title(item) for item in (items if len(items) > 1 else _BULLETED.findall(system))]
    return titles if len(titles) > 1 and all(titles) else []


def running_items(system: str) -> list[str]:
    """Of "We have Ely, Wells and Frome"; none where the items' edges are unclear."""
    for sentence in _SENTENCE_END.split(system.replace("**", "")):
        if len(sentence) < _LONGEST_SENTENCE and len(parts := _LAST_LINK.split(_OPENER.sub("", sentence))) == 3:
            *before, closing = (_LEAD_IN.sub("", item) for item in (*parts[0].split(", "), parts[2].partition(",")[0]))
            if last := _NAMES_AT_START.match(closing):
                items = [*_names(before), last[0]]
            else:  # two plain words that "and" joins are seldom a choice
                items = _plain_words(before, closing) if len(before) > 1 or parts[1] == "or" else []
            if len(items) > 1:
                return items
    return []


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
    name = item.removeprefix("**").partition("**")[0] or item
    return _TITLE_END.split(name, maxsplit=1)[0].strip(" *_.[]")
