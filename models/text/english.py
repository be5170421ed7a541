"""English ways to spell one thing: times, numbers, contractions and regional variants."""

import re

_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve "
    "thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBERS = {word: value for value, word in enumerate(_UNITS.split())}
_NUMBERS |= {word: 10 * value for value, word in enumerate(_TENS.split(), 2)}
_ONE_TO_NINE = "|".join(_UNITS.split()[1:10])
_HOUR = rf"(?:2[0-4]|[01]?\d|{_ONE_TO_NINE}|ten|eleven|twelve)"
_SPOKEN_MINUTES = "fifteen|thirty|forty[ -]five"
_HALF_OF_DAY = r"(?: ?[ap]\.m\b\.?| ?[ap]m\b| in the (?:morning|afternoon|evening)\b| at night\b)"
_OCLOCK = r" ?o[' ]?clock\b"

COMPOUND_NUMBER = rf"(?:{_TENS.replace(' ', '|')})[ -](?:{_ONE_TO_NINE})\b"
# "4 in the evening" may be four people, so that wording needs minutes, "o'clock" or a preposition.
TIME = (
    rf"(?:half past|quarter (?:past|to)) {_HOUR}\b(?:{_HALF_OF_DAY})?"
    rf"|{_HOUR}(?:(?::[0-5]\d(?![\d:])| (?:{_SPOKEN_MINUTES})\b|{_OCLOCK})(?:{_HALF_OF_DAY})?"
    rf"|(?:[.]?[0-5]\d)? ?[ap](?:\.m\b\.?|m\b))"
    rf"|(?:(?<=\bat )|(?<=\bby )|(?<=after )|(?<=before )|(?<=around )){_HOUR}{_HALF_OF_DAY}"
    r"|(?:12 )?(?:noon|midday|midnight)\b"
)
_TIME_PARTS = re.compile(
    rf"(?P<lead>half past |quarter past |quarter to )?(?P<hour>{_HOUR})"
    rf"(?:[:. ]?(?P<minutes>[0-5]\d|{_SPOKEN_MINUTES}))?(?P<oclock>{_OCLOCK})?(?P<half>{_HALF_OF_DAY})?"
)
_NAMED_TIMES = {"noon": "12:00", "midday": "12:00", "midnight": "00:00"}
_MINUTES_FROM_HOUR = {None: 0, "half past ": 30, "quarter past ": 15, "quarter to ": -15}

_VARIANTS = {
    "center": "centre",
    "centers": "centres",
    "theater": "theatre",
    "theaters": "theatres",
    "color": "colour",
    "gray": "grey",
    "harbor": "harbour",
    "neighborhood": "neighbourhood",
    "jewelry": "jewellery",
    "&": "and",
    "can't": "cannot",
    "won't": "will not",
    "dont": "do not",
    "doesnt": "does not",
    "im": "i am",
    "tues": "tuesday",
    "weds": "wednesday",
    "thurs": "thursday",
    "fri": "friday",
}
_CONTRACTIONS = {"n't": " not", "'m": " am", "'d": " would", "'re": " are", "'ve": " have", "'ll": " will"}
_CONTRACTION = re.compile(f"({'|'.join(_CONTRACTIONS)})$")

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


def number(word: str) -> str | None:
    """Digits for a number below a hundred that is written in words."""
    if word in _NUMBERS or re.fullmatch(COMPOUND_NUMBER, word):
        return str(sum(_NUMBERS[part] for part in re.split("[ -]", word)))
    return None


def clock_time(word: str, *, expected: bool = False) -> str | None:
    """HH:MM for a time of day. Where one is `expected`, "19.30", "1930" and "19" count too."""
    if named := _NAMED_TIMES.get(word.removeprefix("12 ")):
        return named
    parts = _TIME_PARTS.fullmatch(word)
    if not parts:
        return None
    hour, minutes = (int(number(part) or part) for part in (parts["hour"], parts["minutes"] or "0"))
    marked = (
        parts["lead"] or parts["oclock"] or parts["half"] or (parts["minutes"] and not re.fullmatch(r"[\d.]+", word))
    )
    if not marked and not (expected and (parts["minutes"] or hour > 12) and len(word) + (hour > 12) > 2):
        return None
    if (half := parts["half"]) and 1 <= hour <= 12:
        early = half.lstrip()[:2] in ("am", "a.") or "morning" in half or ("night" in half and hour % 12 < 5)
        hour = hour % 12 + (0 if early else 12)
    total = hour * 60 + minutes + _MINUTES_FROM_HOUR[parts["lead"]]
    if parts["lead"] == "quarter to " and hour <= 1 and not half:
        total += 12 * 60  # a quarter to one is 12:45
    return f"{total // 60 % 24 if total < 0 else total // 60:02}:{total % 60:02}"


def plain(word: str) -> str:
    """The one spelling that models see."""
    if spelled := clock_time(word) or number(word) or _VARIANTS.get(word):
        return spelled
    return _CONTRACTION.sub(lambda ending: _CONTRACTIONS[ending[0]], word).replace("'", " ").strip()
