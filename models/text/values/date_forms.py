"""The ways in which English writes a date."""

import re
from datetime import date

from dateutil.easter import easter

from turnstate.models.text import english
from turnstate.models.text.values.numerals import COUNT, ORDINAL_WORDS
from turnstate.models.text.values.reader import END, START

MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = (
    r"(?:jan(?:uary)?|feb(?:r?uary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t(?:ember)?)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?![a-z])"
)
_WEEKDAY = r"(?:mon|tues?|wed(?:nes|ens|s)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b"
_NTH = rf"(?:(?:3[01]|[12]\d|0?[1-9]) ?(?:st|nd|rd|th)|{ORDINAL_WORDS})\b"
_DAY = rf"(?:{_NTH}|(?:3[01]|[12]\d|0?[1-9])(?!\d))"
_YEAR = r"(?:19\d\d|20\d\d|'\d\d|(?:this|next|last) year)"
_UNIT = r"(?:day|week|fortnight|month|year)s?\b"
_LENGTH = rf"{COUNT} (?:(?:business|working) days?\b|{_UNIT})"
_PART_OF_DAY = r"(?:morning|afternoon|evening|night)"
_TOMORROW = r"(?:tomm?orr?ow|tmrw?|2moro)"
NEAR_DAYS = {
    rf"(?:the )?day after {_TOMORROW}": 2,
    r"(?:the )?day before yesterday": -2,
    _TOMORROW: 1,
    r"yesterday|last night": -1,
    rf"today|tonight|this {_PART_OF_DAY}|(?:right )?now|(?:an?|\d\d?) (?:hour|minute)s? ago": 0,
}
HOLIDAYS = {
    r"(?:christmas|xmas) eve": (12, 24),
    r"(?:christmas|xmas)(?: day)?": (12, 25),
    r"boxing day": (12, 26),
    r"new year'?s eve": (12, 31),
    r"new year'?s(?: day)?": (1, 1),
    r"valentine'?s(?: day)?": (2, 14),
    r"independence day": (7, 4),
    r"halloween": (10, 31),
}
DAYS_FROM_EASTER = {"good friday": -2, "easter monday": 1, "easter sunday": 0, "easter": 0}
_WHICH = r"(?:this coming|this past|this|next|last|coming|past|previous)"

_FORMS = (
    r"(?P<iso>(?:19|20)\d\d[-/.]\d\d?[-/.]\d\d?)(?:t\d\d:\d\d(?::\d\d)?z?)?",
    rf"(?:(?:{_WHICH} )?(?P<stated_weekday>{_WEEKDAY})[,.]? (?:the )?)?(?:"
    r"(?P<numeric>\d\d?(?P<mark>[-/.])\d\d?(?P=mark)(?:\d{4}|\d\d)(?!-\d)|(?!24/7)\d\d?/\d\d?)"
    rf"|(?:(?P<day>{_DAY})(?: of |[ -]|\. )?(?P<month>{_MONTH})(?!(?<=may) (?:be|have|not)\b)"
    rf"|(?P<month_first>{_MONTH})(?:\.? (?:the )?|-)?(?P<day_second>{_DAY})(?![:.]\d| ?[ap]\.?m\b))"
    rf"(?:(?:,? (?:of )?|-|,|\. )(?P<year>{_YEAR}|(?<=-)\d\d)(?![:\d]))?"
    rf"|(?P<nth>{_NTH})(?:(?: of)? (?P<which_month>this|next|last|the) month)?)",
    rf"(?P<holiday>{'|'.join([*HOLIDAYS, *DAYS_FROM_EASTER])})(?: (?P<holiday_year>{_YEAR}))?",
    rf"(?:in |within )?(?P<lead>{_LENGTH}) (?:from |after |(?=today|tomorrow)|on (?={_WEEKDAY}))"
    rf"(?P<origin>now|today|{_TOMORROW}|{_WEEKDAY})",
    rf"(?P<near>{'|'.join(NEAR_DAYS)})",
    rf"(?:(?P<week_first>this|next|last) week,? (?:on )?|(?P<which>{_WHICH}) )?(?P<weekday>{_WEEKDAY})"
    rf"(?: (?:of )?(?P<week>this|next|last) week| (?P<trailing>coming|after next)| in (?P<weeks>{COUNT}) weeks?)?",
    rf"(?:in|within) (?P<ahead>{_LENGTH})(?:'?s?'? time)?|(?P<ago>{_LENGTH}) (?:ago|back)",
    rf"(?:the )?(?P<edge>end|start|beginning|last day|first day) of "
    rf"(?:(?P<edge_which>this|next|last|the) month|(?P<edge_month>{_MONTH}))",
    rf"(?P<vague>(?:this|next|last|the) weekend|(?:this|next|last) (?:week|month|year)"
    rf"|(?:a few|some|several) {_UNIT} ago)",
    rf"(?P<whole_month>{_MONTH})(?: (?P<whole_month_year>{_YEAR}))?",
    r"(?P<bare_day>3[01]|[12]\d|0?[1-9])",
)
DATE = re.compile(rf"{START}(?:{'|'.join(f'(?:{form}){END}' for form in _FORMS)})")


def month_number(month: str) -> int:
    return MONTHS.index(month[:3]) + 1


def weekday_number(weekday: str) -> int:
    return [name[:3] for name in english.WEEKDAYS].index(weekday[:3])


def holiday_in(year: int, holiday: str) -> date:
    if holiday in DAYS_FROM_EASTER:
        return date.fromordinal(easter(year).toordinal() + DAYS_FROM_EASTER[holiday])
    return next(date(year, *day) for spellings, day in HOLIDAYS.items() if re.fullmatch(spellings, holiday))
