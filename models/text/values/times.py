"""Times of day."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta

from turnstate.models.text import english
from turnstate.models.text.values import contacts
from turnstate.models.text.values.numerals import COUNT, COUNTED_THING, numeral
from turnstate.models.text.values.reader import (
    END,
    START,
    Candidate,
    Span,
    ValueReader,
    after,
    before,
    fold,
    remembered,
    within_id,
)

_HALF = (
    r" ?[ap](?:\. ?m\b\.?| ?m\b)|(?<=\d)[ap](?<=:\d\d.)\b"
    r"| (?:in the |this |at )?(?:morning|afternoon|evening|night)\b(?! stay)| tonight\b"
)
_LEAD = (
    rf"(?:half|(?:a )?quarter|[1-5]?\d|{english.BELOW_HUNDRED})(?: min(?:ute)?s?)? past"
    rf"|(?:(?:a )?quarter|(?:[1-5]?\d|{english.BELOW_HUNDRED}) min(?:ute)?s?) (?:to|after)"
    r"|(?P<maybe_range>(?:[12]?5|[12]0|twenty[ -]five|twenty|ten|five) to)|half(?= [a-z])"
)
_SPAN_OF_TIME = rf"(?:half an hour|{COUNT}(?: and a half)? ?(?:hours?|hrs?|min(?:ute)?s?)\b(?: and a half)?)"
_CLOCK = (
    rf"(?P<hour>(?:12 ?)?(?:noon|midday|midnight)|{english.HOUR})"
    rf"(?:(?P<mark>[:.h ]?|-(?=[a-z]))(?P<minutes>[0-5]\d|(?<=[ -])(?:{english.SPOKEN_MINUTES}))(?::[0-5]\d)?"
    rf"(?:(?= ?hrs| night\b)|(?!{COUNTED_THING.pattern}| past )))?"
    rf"(?P<oclock> ?o[' ]?clock|(?<=\d\d)h|(?:(?<=[:.]\d\d)|(?<=\d{{4}})) ?hrs)?"
    rf"(?P<half>{_HALF})?(?:ish)?(?:{END}|(?<=m\.))"
)
_TIME = re.compile(
    rf"{START}(?:in (?P<ahead>{_SPAN_OF_TIME}(?: (?:and )?{_SPAN_OF_TIME})?)"
    rf"|(?P<span>{_SPAN_OF_TIME}(?: (?:and )?{_SPAN_OF_TIME})?) (?P<way>ago|from now)\b|(?P<now>(?:right )?now)\b"
    rf"|(?:(?P<lead>{_LEAD}) )?{_CLOCK})"
)
_PREPOSITION = re.compile(r"(?:\b(?:at|by|after|before|around|until|till)|@) $")
_RANGE_LINK = re.compile(r" ?(?:-|to|and|or|until|till?) ?")
_DAYTIME_BUSINESS = re.compile(r"\b(?:appointment|meeting|viewing|visit|deliver|interview|lesson|call ?back|check.?in)")
_LAST_HOUR_OF_BUSINESS = 6


@remembered
def _times(folded: str) -> dict[int, re.Match[str]]:
    times, place = {}, 0
    while found := _TIME.search(folded, place):
        if found["maybe_range"] and _is_range(folded, found):
            found = _TIME.match(folded, found.start(), found.end("lead") - len(" to")) or found
        times[found.start()], place = found, found.end()
    return times


def _is_range(folded: str, found: re.Match[str]) -> bool:
    """A range is "from 5 to 7", while "at 5 to 7" and "from 25 to 7 until 9" hold one time."""
    opens = before(folded, found.start()).endswith("from ") and not _RANGE_LINK.match(folded, found.end())
    return bool(found["minutes"] or COUNTED_THING.match(folded, found.end()) or opens)


def _is_marked(folded: str, found: re.Match[str]) -> bool:
    """Whether it can only be a time."""
    if not found["hour"]:
        return found["now"] is None
    follows_preposition = _PREPOSITION.search(before(folded, found.start()))
    if found["half"] or found["oclock"]:
        return bool(found["half"] != " night" or found["minutes"] or found["lead"] or follows_preposition)
    is_named = found["hour"].endswith(("noon", "day", "night"))
    is_spoken = found["lead"] and not found["maybe_range"]
    is_announced = found["minutes"] and found["mark"] and follows_preposition
    return bool(is_named or is_spoken or is_announced or found["mark"] in (":", "h"))


def claims(folded: str) -> list[Span]:
    return [found.span() for found in _times(folded).values() if found["hour"] and _is_marked(folded, found)]


class TimeReader(ValueReader):
    def in_reply(self, text: str, prompt: str) -> str:
        """After "18:00 is full", "7:30" is in the evening."""
        return " | ".join([text, *english.sure_times(prompt)])

    def find(self, text: str) -> Iterator[Candidate]:
        folded = fold(text)
        for found in _times(folded).values():
            start, end = found.span()
            if _is_marked(folded, found):
                yield Candidate(start, end)
            elif not (
                COUNTED_THING.match(folded, found.end("hour") if found["half"] else end)
                or within_id(folded, start, end)
                or contacts.follows_id_word(folded, start)
            ):
                yield Candidate(start, end, bare=True)

    def read(self, text: str, start: int, end: int, now: datetime | None) -> str | None:
        folded = fold(text)
        found = _times(folded)[start]
        if not found["hour"]:
            return f"{(now.astimezone(UTC) + _offset(found)).astimezone(now.tzinfo):%H:%M}" if now else text[start:end]
        minutes = _minutes(found)
        if minutes is None:
            return None
        if _lacks_half(found):
            minutes = self._in_context(minutes, folded, found)
        return f"{minutes // 60 % 24:02}:{minutes % 60:02}"

    def _in_context(self, minutes: int, folded: str, found: re.Match[str]) -> int:
        """Choose the half of the day from the message's other times, the words around, or the slot's description."""
        early, late = minutes % 720, minutes % 720 + 720
        for other in _times(folded).values():
            if other["hour"] and other["half"] and (bound := _minutes(other)) is not None:
                if other.start() >= found.end() and _RANGE_LINK.fullmatch(folded, found.end(), other.start()):
                    return late if late <= bound else early  # "2 to 4 pm"
                if other.end() <= found.start() and _RANGE_LINK.fullmatch(folded, other.end(), found.start()):
                    return late if early <= bound <= late else early  # "11 am to 1"
        nearby = before(folded, found.start()) + found[0] + after(folded, found.end())
        clause = re.split(r"[,.;] | and ", before(folded, found.start()))[-1]
        clause += found[0] + re.split(r"[,.;] | and ", after(folded, found.end()))[0]
        for words in (clause, nearby, self.wording, fold(self.slots.about)):
            if (last := english.last_late_hour(words)) is not None:
                return late if 1 <= minutes // 60 <= last else minutes
        others = list(map(english.minutes_of_day, english.sure_times(folded)))
        if (near := english.nearer_half(minutes, others)) is not None:
            return near  # "it starts at 8 pm, so come at ten past seven"
        is_business = _DAYTIME_BUSINESS.search(f"{nearby} {self.wording} {fold(self.slots.about)}")
        return late if is_business and 1 <= minutes // 60 <= _LAST_HOUR_OF_BUSINESS else minutes


def _lacks_half(found: re.Match[str]) -> bool:
    return not found["half"] and found["mark"] != "h" and 1 <= (_hour(found) or 0) <= 12 and found["hour"][0] != "0"


def _hour(found: re.Match[str]) -> int | None:
    """None for noon and midnight."""
    digits = english.number(found["hour"]) or found["hour"]
    return int(digits) if digits.isdigit() else None


def _minutes(found: re.Match[str]) -> int | None:
    """Minutes after midnight, by the words of the time alone."""
    hour, half = _hour(found), (found["half"] or "").strip()
    if half:
        is_early = "morning" in half or not re.search("^p|afternoon|evening", half)
        half = " at night" if "night" in half else " am" if is_early else " pm"
    lead, minutes = f"{found['lead']} " if found["lead"] else "", f" {found['minutes']}" if found["minutes"] else ""
    if hour is None:
        clock = english.clock_time(lead + found["hour"].removeprefix("12").strip())
    else:
        clock = english.clock_time(f"{lead}{12 if hour == 0 and half == ' pm' else hour}{minutes} o'clock{half}")
    return int(clock[:2]) * 60 + int(clock[3:]) if clock else None


def _offset(found: re.Match[str]) -> timedelta:
    minutes = 0.0
    for part in re.findall(_SPAN_OF_TIME, found["ahead"] or found["span"] or ""):
        count, unit = re.split(r" ?(?=h(?:ou)?r|min)", part.replace(" and a half", ""), maxsplit=1)
        amount = 0.5 if count == "half an" else float(numeral(count)) + 0.5 * ("and a half" in part)
        minutes += amount * (1 if unit.startswith("min") else 60)
    return timedelta(minutes=-minutes if found["way"] == "ago" else minutes)
