"""Numbers in digits or words, and the units that show a number to be a count."""

import re
from decimal import Decimal

from turnstate.models.text import english

WORDS = rf"(?:{english.COMPOUND_NUMBER}|(?:{english.NUMBER_WORD})\b)"
COUNT = rf"(?:\d{{1,4}}|{WORDS}|a couple(?: of)?|an?)"
ORDINAL_WORDS = rf"(?:twenty[ -]|thirty[ -])?(?:{'|'.join(english.ORDINALS)})|thirtieth"
_DIGITS = (
    r"\d{1,3}(?:,\d{2,3}){0,4},\d{3}(?:\.\d{1,9})?|\d{1,3}(?:\.\d{3}){1,4},\d{1,2}|\d{1,3}(?:\.\d{3}){2,4}"
    r"|\d{1,3}(?:[ ']000){1,3}|\d{1,20}(?:\.\d{1,9}|,\d{1,2})?|(?<![\w.])\.\d{1,9}"
)
_SCALES = {"k": 10**3, "hundred": 100, "thousand": 10**3, "grand": 10**3, "million": 10**6, "billion": 10**9}
_SCALE = "|".join(_SCALES)
NUMERAL = (
    rf"(?:(?:{_DIGITS}|{WORDS}(?: point(?: (?:{english.NUMBER_WORD})\b){{1,6}})?|(?:half )?a(?= (?:grand|[mb]illion)))"
    rf"(?: and a half)?(?: ?(?:{_SCALE})\b)?)"
)
_PARTS = re.compile(rf"(.+?)(?: point (.+?))?( and a half)?(?: ?({_SCALE}))?")
COUNTED_THING = re.compile(
    r"(?:(?:-| to | or )\d{1,2})?[ -]?(?:%|(?:people|pax|of (?:us|them)|child(?:ren)?|times|percent|kg|km|gb"
    r"|(?:person|guest|adult|kid|room|ticket|seat|item|star|mile|second|min|minute|hr|hour|night|day|week|month|year)s?"
    r")\b)"
)


def numeral(text: str) -> Decimal:
    """The value of a match of NUMERAL or COUNT."""
    if whole := english.number(text):
        return Decimal(whole)
    parts = _PARTS.fullmatch(text)
    assert parts
    head, decimals, half, scale = parts.groups()
    named = {"a": "1", "an": "1", "half a": "0.5", "a couple": "2", "a couple of": "2"}
    digits = named.get(head) or english.number(head) or re.sub("[ ']", "", head)
    if re.search(r",\d\d?$", digits) or digits.count(".") > 1:  # 1.234,50
        digits = digits.replace(".", "").replace(",", ".")
    if decimals:
        digits += "." + "".join(english.number(word) or "" for word in decimals.split())
    return (Decimal(digits.replace(",", "")) + Decimal("0.5" if half else 0)) * _SCALES.get(scale, 1)


def ordinal(text: str) -> int:
    """The value of "21", "21st" or a match of ORDINAL_WORDS."""
    if digits := re.match(r"\d+", text):
        return int(digits[0])
    *tens, last = re.split("[ -]", text)
    return 30 if last == "thirtieth" else english.ORDINALS.index(last) + 1 + int(english.number("".join(tens)) or 0)


def plain_digits(number: Decimal) -> str:
    return f"{number.normalize():f}"
