"""Times as logs and spreadsheets spell them."""

import re
from datetime import UTC, date, datetime, timedelta, tzinfo
from decimal import Decimal
from typing import Any

from turnstate.schemas.errors import BadEventError
from turnstate.schemas.formats.records import DateOrder

_NUMBER = re.compile(r"\d+([.,]\d+)?")
_YEAR_LAST = re.compile(r"(\d\d?)([/.-]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?![\d/-])[,T ]*(.*)")
_CLOCK = re.compile(r"(\d\d?):(\d\d)(?::(\d\d))?(?:\s*([AP])M)?", re.IGNORECASE)
_NAMED_OFFSET = re.compile(r"(?:GMT|UTC)(?=[+-]\d)")  # dateutil would reverse the sign after these
SPREADSHEET_EPOCH = datetime(1899, 12, 30)
_MAX_LENGTH = 80
_NUMBERS = (int, float, Decimal)
_UNIX_MILLISECONDS = range(10**11, 10**14)
_NO_OFFSET, _MINUTE = timedelta(), timedelta(minutes=1)


def parse_time(value: Any, zone: tzinfo = UTC, order: DateOrder | None = None) -> datetime | None:
    """A time from text, a number or a datetime. One that names no zone is in `zone`."""
    if type(value) is int and value in _UNIX_MILLISECONDS:  # the commonest in topics
        return datetime.fromtimestamp(value / 1000, UTC)
    try:
        if isinstance(value, str):
            value = _from_text(value.strip(), order)
        if type(value) is not datetime:
            if type(value) in _NUMBERS:
                value = _from_number(float(value))
            elif type(value) is bytes:
                return parse_time(value.decode(), zone, order)
            elif type(value) is date:
                value = datetime(value.year, value.month, value.day)
            if value is None:
                return None
        if not isinstance(value, datetime) or not 1 < value.year < 9999:
            raise ValueError
        if value.tzinfo is None:
            value = datetime.combine(value, value.time(), zone)
        if value.tzinfo is UTC:
            return value
        # This raises at an offset of a day or more. RFC 3339 has no room for one with seconds, as old local times have.
        return value.astimezone(UTC) if (value.utcoffset() or _NO_OFFSET) % _MINUTE else value
    except (ValueError, ArithmeticError, LookupError, TypeError, OSError):
        raise BadEventError("The time cannot be read: it needs a whole date, such as 2027-01-31 09:30.") from None


def date_orders(value: Any) -> tuple[DateOrder, ...]:
    """The orders of day and month that a date may be in; none if the order makes no difference."""
    match = _YEAR_LAST.match(value.strip()) if isinstance(value, str) else None
    if not match:
        return ()
    first, second = int(match[1]), int(match[3])
    if first == second or min(first, second) > 12:
        return ()
    return ("dmy",) if first > 12 else ("mdy",) if second > 12 else ("dmy", "mdy")


def _from_number(number: float) -> datetime | None:
    if not number or number != number:  # Protobuf and pandas have no other null
        return None
    if 20_000 < number < 80_000:  # a spreadsheet's count of days
        return SPREADSHEET_EPOCH + timedelta(milliseconds=round(number * 86_400_000))
    for unit in (1, 1e3, 1e6, 1e9):
        if 1e8 <= number / unit < 1e11:  # from 1973 on, only one unit fits
            return datetime.fromtimestamp(number / unit, UTC)
    raise ValueError


def _from_text(text: str, order: DateOrder | None) -> datetime | float | None:
    if text[4:5] == "-":  # most are ISO 8601, so that is tried first
        try:
            return datetime.fromisoformat(text)
        except ValueError:
            pass
    if len(text) in (10, 13) and text.isdecimal():  # and most others are Unix time
        return int(text)
    if not text or text.lower() in ("null", "none", "n/a", "na", "nan", "nat", "-", "\\n"):
        return None
    if len(text) > _MAX_LENGTH:
        raise ValueError
    if _NUMBER.fullmatch(text):
        if text.isdigit() and len(text) in (8, 12, 14) and text[:2] in ("19", "20"):
            return datetime.strptime(text.ljust(14, "0"), "%Y%m%d%H%M%S")
        return float(text.replace(",", "."))
    if match := _YEAR_LAST.fullmatch(text):
        orders = (order,) if order else date_orders(text)
        if len(orders) > 1:
            raise ValueError
        day, month = (match[3], match[1]) if orders == ("mdy",) else (match[1], match[3])
        year = match[4] if len(match[4]) == 4 else f"{19 if match[4] > '68' else 20}{match[4]}"
        midnight = datetime(int(year), int(month), int(day))
        if clock := _CLOCK.fullmatch(match[5]):
            hour = int(clock[1]) % 12 + 12 * (clock[4] in "Pp") if clock[4] else int(clock[1])
            return midnight.replace(hour=hour, minute=int(clock[2]), second=int(clock[3] or 0))
        text = f"{midnight:%Y-%m-%d} {match[5]}".strip()
    try:
        return datetime.fromisoformat(text)
    except ValueError:
        return _from_words(text)


def _from_words(text: str) -> datetime:
    from dateutil.parser import parse

    if not re.match(r"\d{4}|.*[A-Za-z]{3}", text):  # dateutil would guess which number is the day
        raise ValueError
    text = _NAMED_OFFSET.sub("", text)
    # It also fills in whatever is missing, which shows when two defaults give two answers.
    first, second = (parse(text, default=datetime(2000 + n, n, n), tzinfos=_offset) for n in (1, 3))
    if first != second:
        raise ValueError
    return first


def _offset(name: str | None, seconds: int | None) -> int | None:
    if name and seconds is None:
        raise BadEventError("The time names its zone by an abbreviation, which is ambiguous: use an offset.")
    return seconds
