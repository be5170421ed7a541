"""English ways to spell one thing: times, numbers, contractions and regional variants."""

import re
from collections.abc import Sequence

_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve "
    "thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
ORDINALS = (
    *("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth", "eleventh"),
    *("twelfth", "thirteenth", "fourteenth", "fifteenth", "sixteenth", "seventeenth", "eighteenth", "nineteenth"),
    "twentieth",
)
_NUMBERS = {word: value for value, word in enumerate(_UNITS.split())}
_NUMBERS |= {word: 10 * value for value, word in enumerate(_TENS.split(), 2)}
NUMBER_WORD = "|".join(_NUMBERS)
_ONE_TO_NINE = "|".join(_UNITS.split()[1:10])
_TEENS = "|".join(_UNITS.split()[10:])
_TWO_DIGITS = rf"(?:{_TENS.replace(' ', '|')})(?:[ -](?:{_ONE_TO_NINE})\b)?"
BELOW_HUNDRED = rf"(?:{_TWO_DIGITS}|{_TEENS}|{_ONE_TO_NINE})\b"
_HUNDREDS = rf"(?:a|{BELOW_HUNDRED}) hundred\b(?: (?:and )?{BELOW_HUNDRED})?"
_THOUSANDS = rf"(?:{_HUNDREDS}|a|{BELOW_HUNDRED}) thousand\b(?: (?:and )?(?:{_HUNDREDS}|{BELOW_HUNDRED}))?"
_TENS_AND_UNITS = rf"(?:{_TENS.replace(' ', '|')})[ -](?:{_ONE_TO_NINE})\b"
COMPOUND_NUMBER = rf"{_THOUSANDS}|{_HUNDREDS}|(?:half a|a|{_ONE_TO_NINE}) dozen\b|{_TENS_AND_UNITS}"

HOUR = rf"(?:2[0-4]|[01]?\d|twenty[ -](?:one|two|three)|twenty|{_TEENS}|{_ONE_TO_NINE})"
SPOKEN_MINUTES = rf"oh? (?:{_ONE_TO_NINE})|(?:twenty|thirty|forty|fifty)(?:[ -](?:{_ONE_TO_NINE}))?|{_TEENS}"
_AM_PM = r" ?[ap](?:\. ?m\b\.?| ?m\b)"
_HALF_OF_DAY = rf"(?:{_AM_PM}| (?:in the|this) (?:morning|afternoon|evening)\b| (?:at |to)night\b)"
_OCLOCK = r" ?o[' ]?clock\b"
_ROUND_MINUTES = r"twenty[ -]five|twenty|ten|five"
_COUNTED_MINUTES = rf"(?:[1-5]?\d|{BELOW_HUNDRED}) min(?:ute)?s?"
_AFTER_PREPOSITION = r"(?:(?<=\bat )|(?<=\bby )|(?<=after )|(?<=before )|(?<=around ))"
_NO_MINUTES = r"(?:past|to|min(?:ute)?s?|years?|dollars?|pounds?|euros?|percent|people)\b"
_NOON = "noon|midday|midnight"
_TO_THE_HOUR = rf"(?:{HOUR}(?:{_OCLOCK})?(?:{_HALF_OF_DAY}|\b)(?![:.]\d)|{_NOON})"
TIME = (
    rf"(?:half past|(?:a )?quarter (?:past|after|to)|(?:{_COUNTED_MINUTES}|{_ROUND_MINUTES}|[12]?[05]) past)"
    rf" {_TO_THE_HOUR}"
    # "Five to seven" may be a range, and "4 in the evening" four people, so these need a preposition or "pm".
    rf"|{_AFTER_PREPOSITION}(?:(?:{_ROUND_MINUTES}) to|half) {_TO_THE_HOUR}(?! (?:people|of us|nights|days))"
    rf"|(?:(?<!from )(?:{_ROUND_MINUTES}) to|half) {HOUR}{_HALF_OF_DAY}"
    rf"|{HOUR}(?::[0-5]\d(?![\d:])|h[0-5]\d\b| (?:{SPOKEN_MINUTES})\b(?![ -]{_NO_MINUTES})|{_OCLOCK})"
    rf"(?:{_HALF_OF_DAY})?"
    rf"|{HOUR}(?:[.][0-5]\d{_HALF_OF_DAY}|(?:[0-5]\d| 15| [2-5]\d)?{_AM_PM})"
    rf"|{_AFTER_PREPOSITION}{HOUR}{_HALF_OF_DAY}"
    rf"|(?:12 )?(?:{_NOON})\b"
)
_TIME_PARTS = re.compile(
    rf"(?:(?:a )?(?P<lead>half|quarter|[1-5]?\d|{BELOW_HUNDRED})(?: min(?:ute)?s?)?"
    r" (?P<way>past|after|to) |(?P<british>half) )?"
    rf"(?P<hour>{HOUR}|{_NOON})(?:[:.h ]?(?P<minutes>[0-5]\d|{SPOKEN_MINUTES}))?"
    rf"(?P<oclock>{_OCLOCK})?(?P<half>{_HALF_OF_DAY})?"
)
_NAMED_HOURS = {"noon": 12, "midday": 12, "midnight": 0}
_NAMED_MINUTES = {"half": 30, "quarter": 15}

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
_COMPOUND_NUMBER = re.compile(COMPOUND_NUMBER)
_CUE_WORDS = {
    "morning": ("morning", "breakfast", "brunch"),
    "evening": ("dinner", "supper", "evening", "tonight", "day night", "tomorrow night", "after work"),
    "afternoon": ("afternoon", "lunch", "matinee"),
    "table": ("table",),
}
_CUES = {word: cue for cue, words in _CUE_WORDS.items() for word in words}
_CLAUSE = re.compile(r"([.;!?] (?=[A-Z])| and (?![Bb]reakfast)| plus | then )")
_NO_CUE = re.compile(r"good \w+|(?:and|&|free) breakfast|\Btable")
_LAST_LATE_HOUR = {"evening": 11, "afternoon": 6, "table": 9}  # hours from 1 to this one are after noon
_SAME_OCCASION = 120  # minutes between two times
_SURE_TIME = re.compile(rf"(?=\d)(?<![\w:.])(?:\d\d?(?:[:.][0-5]\d)?{_AM_PM}|(?:0\d|1[3-9]|2[0-3]):[0-5]\d)", re.ASCII)
_LOOSE_TIME = re.compile(
    rf"(?<![\w:.$£€-])(?:{TIME}|{_AFTER_PREPOSITION}{HOUR}(?:\.[0-5]\d)?"
    r"(?=[,.!?]?\s*$|[,.!?] | (?:on|for|in|at|and|this|next|tonight|tomorrow|today|please|[a-z]+day)\b))(?![\w@-])",
    re.IGNORECASE | re.ASCII,
)


def number(word: str) -> str | None:
    """Digits for a number below a million that is written in words."""
    if word not in _NUMBERS and not _COMPOUND_NUMBER.fullmatch(word):
        return None
    if word == "half a dozen":
        return "6"
    thousands = rest = 0
    for part in re.split("[ -]", word):
        if part == "thousand":
            thousands, rest = rest, 0
        elif part in ("hundred", "dozen"):
            rest *= 100 if part == "hundred" else 12
        else:
            rest += 1 if part == "a" else _NUMBERS.get(part, 0)
    return str(1000 * thousands + rest)


def clock_time(word: str, *, expected: bool = False) -> str | None:
    """HH:MM for a time of day. Where one is `expected`, "19.30", "1930" and "19" count too."""
    parts = _TIME_PARTS.fullmatch(re.sub(f"^12 (?={_NOON})", "", word))
    if not parts:
        return None
    is_named, lead = parts["hour"] in _NAMED_HOURS, parts["lead"] or parts["british"]
    hour = _NAMED_HOURS[parts["hour"]] if is_named else _count(parts["hour"])
    minutes = _count(re.sub("^oh? ", "", parts["minutes"] or "0"))
    has_minutes = parts["minutes"] and not re.fullmatch(r"[\d.]+|[a-z]+", word)
    marked = is_named or lead or parts["oclock"] or parts["half"] or has_minutes
    if not marked and not (expected and (parts["minutes"] or hour > 12) and len(word) + (hour > 12) > 2):
        return None
    if (half := parts["half"]) and 1 <= hour <= 12:
        early = re.match(_AM_PM.replace("[ap]", "a"), half) or "morning" in half or ("night" in half and hour % 12 < 5)
        hour = hour % 12 + (0 if early else 12)
    offset = _NAMED_MINUTES.get(lead) or _count(lead or "0")
    total = hour * 60 + minutes + (-offset if parts["way"] == "to" else offset)
    if parts["way"] == "to" and hour == 1 and not half:
        total += 12 * 60  # a quarter to one is 12:45
    return f"{total // 60 % 24 if total < 0 else total // 60:02}:{total % 60:02}"


def _count(word: str) -> int:
    return int(number(word) or word)


def last_late_hour(text: str) -> int | None:
    """Hours from 1 to this one are after noon, by words such as "dinner". None where the text does not tell."""
    lowered = text.lower()
    cues = {cue for word, cue in _CUES.items() if word in lowered and word in _NO_CUE.sub("", lowered)}
    if not cues or ("morning" in cues and cues - {"morning", "table"}):
        return None
    return 0 if "morning" in cues else max(_LAST_LATE_HOUR[cue] for cue in cues)


def minutes_of_day(time: str) -> int:
    return 60 * int(time[:2]) + int(time[3:])


def sure_times(text: str) -> list[str]:
    """As HH:MM, those that tell their half of the day."""
    return list(filter(None, map(clock_time, _SURE_TIME.findall(text.lower()))))


def nearer_half(minutes: int, others: Sequence[int]) -> int | None:
    """A time of day, or the one twelve hours from it, if just one of them is near any of the `others`."""
    halves = (minutes % 720, minutes % 720 + 720)
    near = [half for half in halves if any(abs(half - other) <= _SAME_OCCASION for other in others)]
    return near[0] if len(near) == 1 else None


def complete_times(text: str, prompt: str) -> str:
    """Write in full a time whose half of the day follows from its clause ("dinner at 7") or the prompt's times."""
    lowered, prompted = text.lower(), list(map(minutes_of_day, sure_times(prompt)))
    if not prompted and not any(word in lowered for word in _CUES):
        return text
    return "".join(_complete_clause(clause, prompted) for clause in _CLAUSE.split(text))


def _complete_clause(text: str, prompted: Sequence[int]) -> str:
    if (last := last_late_hour(text)) is None and not prompted:
        return text

    def complete(found: re.Match[str]) -> str:
        typed = found[0].lower()
        time = clock_time(typed, expected=True) or clock_time(f"{typed} o'clock")
        if not time or re.match(r"0|\d\d:", typed) or re.search(f"{_HALF_OF_DAY}$|{_NOON}", typed):
            return found[0]
        hour = int(time[:2])
        if last is None:
            is_late = 1 <= hour <= 11 and nearer_half(minutes_of_day(time), prompted) == minutes_of_day(time) + 720
            return f"{hour + 12}{time[2:]}" if is_late else found[0]
        if 1 <= hour <= last:
            return f"{hour + 12}{time[2:]}"
        return found[0] if ":" in typed else time

    return _LOOSE_TIME.sub(complete, text)


def plain(word: str) -> str:
    """The one spelling that models see."""
    if spelled := clock_time(word) or number(word) or _VARIANTS.get(word):
        return spelled
    return _CONTRACTION.sub(lambda ending: _CONTRACTIONS[ending[0]], word).replace("'", " ").strip()
