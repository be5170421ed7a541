"""Dates: which matches are dates, and what the rest of the message says about them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime

from dateutil.relativedelta import relativedelta

from turnstate.models.text.values import contacts
from turnstate.models.text.values.date_forms import DATE
from turnstate.models.text.values.date_resolution import Calendar, NoSingleDayError
from turnstate.models.text.values.numerals import COUNTED_THING, ordinal
from turnstate.models.text.values.reader import Candidate, Span, ValueReader, before, fold, remembered, within_id
from turnstate.models.text.values.tense import message_tense, slot_tense

_RANGE_LINK = re.compile(r" ?(?:-|to|until|till?|through|thru|and) ?(?:the )?")
_OPENS_PERIOD = re.compile(r"\b(?:since|from|starting)(?: in)? $")
_CLOSES_PERIOD = re.compile(r"\b(?:until|till|through|up to) $")
_BEFORE_MONTH = re.compile(r"\b(?:in|since|from|until|till|to|by|for|of|early|late|mid|next|last|this)[ -]$|^\W*$")
_AFTER_NTH = re.compile(r" (?:one|option|time|floor|class|name|attempt|item|order|place|street|st|ave|avenue|of all)\b")
_LONG_AGO = re.compile(r"\b(?:birth|born|dob)")


@remembered
def _dates(folded: str) -> dict[int, re.Match[str]]:
    return {found.start(): found for found in DATE.finditer(folded) if _is_possible(folded, found)}


def _is_possible(folded: str, found: re.Match[str]) -> bool:
    start, end = found.span()
    if found["numeric"]:
        first, second = sorted(map(int, re.split("[-/.]", found["numeric"])[:2]))
        is_in_id = re.search(r"\w-$", before(folded, start)) and found["mark"] == "-"
        return not is_in_id and 1 <= first <= 12 and second <= 31
    if found[0] in ("may", "mar", "march", "jan", "sat", "sun", "wed"):  # also plain words and names
        is_day = found["weekday"] and not re.search(
            r"\b(?:i|we|he|she|it|they|the|has|have|been) $", before(folded, start)
        )
        return bool(is_day or (_BEFORE_MONTH.search(before(folded, start)) and not folded.startswith(" i ", end)))
    if found["nth"] == found[0]:
        needs_article = (
            found[0][0].isalpha() and not before(folded, start).endswith("the ") and folded.strip(" .") != found[0]
        )
        return not needs_article and not _AFTER_NTH.match(folded, end)
    if found["bare_day"]:
        is_other = (
            COUNTED_THING.match(folded, end) or within_id(folded, start, end) or folded.endswith(" at ", 0, start)
        )
        return not is_other and not contacts.follows_id_word(folded, start)
    return True


def _is_bare(found: re.Match[str]) -> bool:
    return bool(found["bare_day"] or (found["nth"] == found[0] and found[0][0].isalpha()))


def claims(folded: str) -> list[Span]:
    """The 3 of "in 3 days" is left free, since it is a count as well."""
    dates = _dates(folded).values()
    return [
        found.span() for found in dates if not (_is_bare(found) or any(found.group("ahead", "ago", "lead", "near")))
    ]


class DateReader(ValueReader):
    def find(self, text: str) -> Iterator[Candidate]:
        return (Candidate(*found.span(), _is_bare(found)) for found in _dates(fold(text)).values())

    def read(self, text: str, start: int, end: int, now: datetime | None) -> str:
        folded = fold(text)
        dates = [_dates(folded)[first] for first, _ in self.candidates(text)]
        place = dates.index(_dates(folded)[start])
        try:
            return self._in_range(dates, place, now.date() if now else None).isoformat()
        except NoSingleDayError:
            return text[start:end]

    def _in_range(self, dates: list[re.Match[str]], place: int, today: date | None) -> date:
        """One end of a range takes what it leaves out from the other, as in "the 3rd to the 6th of May"."""
        for first, last in (dates[low : low + 2] for low in (place - 1, place) if 0 <= low < len(dates) - 1):
            if _is_range(first, last):
                with suppress(NoSingleDayError):
                    return self._range(first, last, today)[dates[place] is last]
        return _day(self._calendar(dates[place], today), dates[place])

    def _range(self, first: re.Match[str], last: re.Match[str], today: date | None) -> tuple[date, date]:
        calendar = self._calendar(first, today)
        has_only_day = first["bare_day"] or (first["nth"] and not first["which_month"])
        if has_only_day and (last["month"] or last["month_first"] or last["which_month"]):
            end, day = _day(calendar, last), ordinal(first["nth"] or first["bare_day"])
            return (end - relativedelta(months=day > end.day)).replace(day=day), end
        if last["year"] and not first["year"] and (first["month"] or first["month_first"]):
            end = _day(calendar, last)
            return _day(replace(calendar, known_today=end, tense="past"), first), end
        start = _day(calendar, first)
        return start, _day(replace(calendar, range_start=start), last)

    def _calendar(self, found: re.Match[str], today: date | None) -> Calendar:
        if _LONG_AGO.search(self.wording):
            has_year = found["year"] or found["iso"] or found["mark"]
            return Calendar(today if has_year else None, "past", self.slots.date_order)  # a birthday needs its year
        stated = message_tense(found.string, *found.span())
        return Calendar(today, stated or slot_tense(self.wording), self.slots.date_order, stated is not None)


def _is_range(first: re.Match[str], last: re.Match[str]) -> bool:
    """Moving something "from Friday to Monday" gives an old and a new day, in either order."""
    link, head = _RANGE_LINK.fullmatch(first.string, first.end(), last.start()), before(first.string, first.start())
    if not link or re.search(r"\b(?:mov|chang|switch|reschedul|shift|br[io]\w+ \w+ forward)", head):
        return False
    return "and" not in link[0] or "between" in head


def _day(calendar: Calendar, found: re.Match[str]) -> date:
    head = before(found.string, found.start())
    if found["whole_month"] and ((is_end := _CLOSES_PERIOD.search(head)) or _OPENS_PERIOD.search(head)):
        return calendar.edge_of_month(found, is_end=bool(is_end))
    return calendar.day(found)
