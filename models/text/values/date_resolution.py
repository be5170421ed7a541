"""Works out which day a written date means, given the day on which it was written."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta

import numpy as np
from dateutil.relativedelta import relativedelta

from turnstate.models.text.values.date_forms import NEAR_DAYS, holiday_in, month_number, weekday_number
from turnstate.models.text.values.numerals import numeral, ordinal
from turnstate.models.text.values.tense import Tense
from turnstate.schemas.slots import DateOrder

_STEPS = {"this": 0, "the": 0, "next": 1, "last": -1}
_JUST_GONE = timedelta(days=14)  # on 15 March, "13 March" is not next year's, unless the message looks ahead


class NoSingleDayError(Exception):
    """The words name a period, or could mean several days."""


@dataclass(frozen=True)
class Calendar:
    known_today: date | None
    tense: Tense
    order: DateOrder | None
    is_tense_stated: bool = False
    range_start: date | None = None  # where the date ends a range

    @property
    def today(self) -> date:
        if self.known_today is None:
            raise NoSingleDayError
        return self.known_today

    def day(self, found: re.Match[str]) -> date:
        """The day that a match of DATE means. Raises ValueError where the calendar has no such day."""
        if found["iso"]:
            return date(*map(int, re.split("[-/.]", found["iso"])))
        if found["numeric"]:
            return self._numeric(found)
        if month := found["month"] or found["month_first"]:
            day = ordinal(found["day"] or found["day_second"])
            return self._yearly(lambda year: date(year, month_number(month), day), found["year"], found)
        if holiday := found["holiday"]:
            return self._yearly(lambda year: holiday_in(year, holiday), found["holiday_year"], found)
        if found["nth"] or found["bare_day"]:
            return self._monthly(ordinal(found["nth"] or found["bare_day"]), found)
        if found["weekday"]:
            return self._weekday(found)
        if origin := found["near"] or found["origin"]:
            return _shifted(self._near(origin), found["lead"], 1) if found["lead"] else self._near(origin)
        if length := found["ahead"] or found["ago"]:
            return _shifted(self.today, length, 1 if found["ahead"] else -1)
        if found["edge"]:
            return self.edge_of_month(found, is_end=found["edge"] in ("end", "last day"))
        raise NoSingleDayError

    def edge_of_month(self, found: re.Match[str], *, is_end: bool) -> date:
        edge = relativedelta(day=31 if is_end else 1)
        if month := found["edge_month"] or found["whole_month"]:
            return self._yearly(
                lambda year: date(year, month_number(month), 1) + edge, found["whole_month_year"], found
            )
        return self.today + relativedelta(months=_STEPS[found["edge_which"]]) + edge

    def _numeric(self, found: re.Match[str]) -> date:
        parts = re.split("[-/.]", found["numeric"])
        if self.order == "YMD" and len(parts) == 3 and len(parts[2]) == 2:
            parts = [*parts[1:], parts[0]]
        first, second = int(parts[0]), int(parts[1])
        order = self.order or ("DMY" if found["mark"] == "." else None)  # no country writes month.day.year
        if order is None and first != second and max(first, second) <= 12 and min(first, second) > 0:
            raise NoSingleDayError
        day, month = (first, second) if first > 12 or (order == "DMY" and second <= 12) else (second, first)
        return self._yearly(lambda year: date(year, month, day), parts[2] if len(parts) == 3 else None, found)

    def _yearly(self, in_year: Callable[[int], date], year: str | None, found: re.Match[str]) -> date:
        if year:
            return in_year(self._year(year))
        in_year(2000)  # a leap year, so this fails only for a day that never exists
        days = _existing(in_year, range(self.today.year - 4, self.today.year + 5))
        return self._choose(days, found, timedelta(0) if self.is_tense_stated else _JUST_GONE)

    def _year(self, year: str) -> int:
        if year.endswith("year"):
            return self.today.year + _STEPS[year[:4]]
        if len(year := year.lstrip("'")) == 4:
            return int(year)
        latest = self.today.year + (0 if self.tense == "past" else 20)
        return latest - (latest - int(year)) % 100

    def _monthly(self, day: int, found: re.Match[str]) -> date:
        def in_month(step: int) -> date:
            return (self.today + relativedelta(months=step)).replace(day=day)

        if found["which_month"] in ("this", "next", "last"):
            return in_month(_STEPS[found["which_month"]])
        return self._choose(_existing(in_month, range(-14, 15)), found, timedelta(0))

    def _choose(self, days: list[date], found: re.Match[str], grace: timedelta) -> date:
        """The first of `days` in the direction of the tense. A stated weekday picks among those within a year."""
        if weekday := found["stated_weekday"]:
            fitting = [d for d in days if d.weekday() == weekday_number(weekday) and abs((d - self.today).days) < 366]
            days = fitting or days
        if self.range_start:
            ahead = [day for day in days if day >= self.range_start]
        elif self.tense == "past":
            ahead = [day for day in reversed(days) if day <= self.today]
        else:
            ahead = [day for day in days if day >= self.today - grace]
        return ahead[0] if ahead else min(days, key=lambda day: abs(day - self.today))

    def _near(self, words: str) -> date:
        for spellings, days in NEAR_DAYS.items():
            if re.fullmatch(spellings, words):
                return self.today + timedelta(days)
        return _following(self.today, weekday_number(words))

    def _weekday(self, found: re.Match[str]) -> date:
        weekday, which = weekday_number(found["weekday"]), found["which"] or found["trailing"] or ""
        this_weeks = self.today + timedelta(weekday - self.today.weekday())
        if week := found["week"] or found["week_first"]:
            return this_weeks + timedelta(weeks=_STEPS[week])
        if found["weeks"] or which in ("next", "after next"):
            return this_weeks + timedelta(weeks=int(numeral(found["weeks"] or ("1" if which == "next" else "2"))))
        if which == "this" and this_weeks == self.today:
            return self.today
        if self.range_start and not which:
            return _following(self.range_start, weekday)
        if which.endswith(("last", "past", "previous")) or (self.tense == "past" and "coming" not in which):
            return _following(self.today - timedelta(8), weekday)
        return _following(self.today, weekday)


def _following(day: date, weekday: int) -> date:
    return day + timedelta((weekday - day.weekday() - 1) % 7 + 1)


def _existing(day_at: Callable[[int], date], steps: Iterable[int]) -> list[date]:
    days = []
    for step in steps:
        with suppress(ValueError):
            days.append(day_at(step))
    return days


def _shifted(day: date, length: str, sign: int) -> date:
    count, unit = re.split(r" (?=business|working|day|week|fortnight|month|year)", length, maxsplit=1)
    steps = sign * int(numeral(count))
    if unit.startswith(("business", "working")):
        return np.busday_offset(day, steps, roll="backward" if sign > 0 else "forward").astype(date)
    days, months = {"d": (1, 0), "w": (7, 0), "f": (14, 0), "m": (0, 1), "y": (0, 12)}[unit[0]]
    return day + relativedelta(days=steps * days, months=steps * months)
