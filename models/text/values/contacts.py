"""E-mail addresses and phone numbers."""

import re
from collections.abc import Iterator
from datetime import datetime

from turnstate.models.text import english
from turnstate.models.text.values.reader import Candidate, Span, ValueReader, before, fold, remembered

_LABEL = r"[^\W_](?:[\w-]{0,61}[^\W_])?"
_AT, _DOT = r" ?@ ?| at | ?[(\[]at[)\]] ?", r" dot | ?[(\[]dot[)\]] ?"
_EMAIL = re.compile(
    rf"(?<![^\W_])(?<!\w[.%+_-])[^\W_][\w.%+'-]{{0,63}}(?:@(?:{_LABEL}\.){{1,6}}[^\W\d_]{{2,24}}"
    # Spoken or disguised. "Look at example.com" is neither, so a spoken "at" needs a spoken "dot".
    rf"|(?:(?:{_DOT})\w{{1,30}}){{0,3}}(?:{_AT})(?:{_LABEL}(?:{_DOT})){{1,4}}[a-z]{{2,24}}"
    rf"|(?: @ | ?[(\[]at[)\]] ?)(?:{_LABEL}\.){{1,4}}[a-z]{{2,24}})(?![^\W_])"
)
_DIGIT_WORD = r"(?:(?:double|triple) )?(?:oh|zero|one|two|three|four|five|six|seven|eight|nine)\b"
_PHONE = re.compile(
    r"(?<![a-z\d@#])(?<![a-z\d][-_/])(?<!\d[.,:])"
    r"(?:\+ ?)?(?:\(\+?\d{1,5}\) ?-?)?\d{1,15}(?:(?:[ .-]| - | ?\(\d{1,4}\) ?-?|(?<=\b0\d\d)/)\d{1,12}){0,14}"
    r"(?:(?![a-z\d_@]|[-.,:/]\d|-[a-z])|(?=(?:x|ext)\.? ?\d))"
    rf"|\b(?:plus )?{_DIGIT_WORD}(?:,?[ -]{_DIGIT_WORD}){{5,14}}"
)
_FEWEST_DIGITS, _MOST_DIGITS = 7, 15
_DIGITS_WITH_AREA_CODE = 10
_PHONE_SHAPE = re.compile(
    r"[+(].*|0\d{1,4}[ ./-].*|(?:1[ .-]?)?\(?\d{3}\)?[ .-]?\d{3}[ .-]\d{4}|[2-9]\d\d[ -]\d{4}|[a-z].*"
)
_OTHER_SHAPE = re.compile(r"\d+\.\d+|\d{1,3}(?:\.\d{1,3}){3}|\d{1,3}(?:[ .]\d{3})*[ .]000|\d{5}-\d{4}|\d{3}-\d\d-\d{4}")
_PHONE_WORD = r"(?:tele|cell)?phone|mobile|cell|tel|landline|fax|whatsapp|sms|call(?:back)?|ring|text|reach|contact"
_ID_WORD = (
    r"order|invoice|ref|reference|tracking|account|acct|id|booking|confirmation|reservation|ticket|case|policy|claim"
    r"|serial|card|member(?:ship)?|customer|code|pin|parcel|receipt|transaction|passport|imei"
)
_LINKING_WORDS = r"(?:\W{1,3}(?:number|no|nr|num|is|was|it|s|me|us|on|at|back|my)\b){0,4}\W{0,4}$"
_AFTER_PHONE_WORD = re.compile(rf"\b(?:{_PHONE_WORD}){_LINKING_WORDS}")
_AFTER_ID_WORD = re.compile(rf"\b(?:{_ID_WORD}){_LINKING_WORDS}|# ?$")
_ABOUT_PHONES = re.compile(rf"\b(?:{_PHONE_WORD})\b")
_ABOUT_IDS = re.compile(rf"\b(?:{_ID_WORD})\b")


def follows_id_word(folded: str, start: int) -> bool:
    return bool(_AFTER_ID_WORD.search(before(folded, start))) and not follows_phone_word(folded, start)


def is_about_phones(wording: str) -> bool:
    return bool(_ABOUT_PHONES.search(wording))


def is_unmarked_phone(folded: str, start: int, end: int, wording: str) -> bool:
    """Whether a run of digits is as long as a phone number, and neither the text nor the slot calls it an id."""
    is_long = folded[start:end].isdigit() and end - start >= _DIGITS_WITH_AREA_CODE
    return is_long and not _ABOUT_IDS.search(wording) and not follows_id_word(folded, start)


def follows_phone_word(folded: str, start: int) -> bool:
    return bool(_AFTER_PHONE_WORD.search(before(folded, start)))


def _digits(typed: str) -> str:
    if typed.lstrip("( ").startswith("+"):
        typed = typed.replace("(0)", "")  # dialled only from inside the country
    typed = re.sub(r"(double|triple) (\w+)", lambda run: f"{run[2]} " * (2 if run[1] == "double" else 3), typed)
    spoken = {"oh": "0", "plus": "+"}
    parts = re.findall(r"[a-z]+|\d|\+", typed)
    return "".join(
        str(int(part)) if part.isdigit() else spoken.get(part) or english.number(part) or part for part in parts
    )


@remembered
def phones(folded: str) -> list[Candidate]:
    """A phone number is bare unless its shape or the words before it show what it is."""
    found = []
    for match in _PHONE.finditer(folded):
        start, typed = match.start(), match[0]
        # A count that follows, as in "555 010 4477 2 people", is no part of it.
        if (cut := re.fullmatch(r"(.*\d{4}) \d\d?", typed)) and len(_digits(cut[1])) >= _DIGITS_WITH_AREA_CODE:
            typed = cut[1]
        if len(typed) < _FEWEST_DIGITS or not _FEWEST_DIGITS <= len(_digits(typed).lstrip("+")) <= _MOST_DIGITS:
            continue
        is_sure = typed.startswith("+") or follows_phone_word(folded, start)
        if is_sure or not (follows_id_word(folded, start) or _OTHER_SHAPE.fullmatch(typed)):
            is_date = re.match(r"\d\d?([./-])\d\d?\1\d{4}\b|\d{4}-\d\d-\d\d\b", typed)
            found.append(
                Candidate(start, start + len(typed), bool(is_date) or not (is_sure or _PHONE_SHAPE.fullmatch(typed)))
            )
    return found


def _emails(folded: str) -> list[Span]:
    is_possible = "@" in folded or "dot" in folded or "at)" in folded or "at]" in folded
    return [found.span() for found in _EMAIL.finditer(folded)] if is_possible else []


def phone_claims(folded: str) -> list[Span]:
    return [(phone.start, phone.end) for phone in phones(folded) if not phone.bare]


def claims(folded: str) -> list[Span]:
    return phone_claims(folded) + _emails(folded)


class EmailReader(ValueReader):
    def find(self, text: str) -> Iterator[Candidate]:
        return (Candidate(*span) for span in _emails(fold(text)))

    def read(self, text: str, start: int, end: int, now: datetime | None) -> str:
        return re.sub(_DOT, ".", re.sub(_AT, "@", fold(text[start:end]).lower()))


class PhoneReader(ValueReader):
    def find(self, text: str) -> list[Candidate]:
        return phones(fold(text))

    def read(self, text: str, start: int, end: int, now: datetime | None) -> str:
        return _digits(fold(text[start:end]))
