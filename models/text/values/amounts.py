"""Numbers and amounts of money."""

import re
from collections.abc import Iterator
from datetime import datetime

from turnstate.models.text.values import contacts
from turnstate.models.text.values.numerals import COUNTED_THING, NUMERAL, ORDINAL_WORDS, numeral, ordinal, plain_digits
from turnstate.models.text.values.reader import END, START, Candidate, Span, ValueReader, fold, remembered, within_id

_UNIT = r"x|k?g|mg|lbs?|oz|[ckm]?m|mi|ft|in|m?l|[kmgt]b|kwh?|mbps|h|hrs?|mins?|yrs?|yo|pcs|ppl|pax|days?|nights?"
_NO_ONE = r"none|nobody|(?:no|without)(?= (?:kids|children|adults|guests|pets|bags|luggage)\b)"
_COMPANION = r"(?:my|the|a) (?:wife|husband|partner|friend|mate|(?:girl|boy)friend|son|daughter|colleague)"
_NOBODY_ELSE = r"(?!(?:,? (?:and|&|plus) (?:my|our|the|a|\d+)|, (?:my|our))\b)"
_TWO = r"a (?:couple|pair)|both(?= of | please|\W*$)"
_TWO += rf"|(?:just |only )?(?:me|myself) (?:and|&|plus) {_COMPANION}{_NOBODY_ELSE}"
_ALONE = rf"(?:just|only) (?:me|myself|the one){_NOBODY_ELSE}|myself only|by myself|on my own|a single"
_NUMBER = re.compile(
    rf"(?:{START}|(?<=\bx))(?:(?P<ordinal>\d{{1,3}}(?:st|nd|rd|th)|{ORDINAL_WORDS}){END}"
    rf"|(?P<sign>(?<![^ (])-|minus )?(?P<numeral>{NUMERAL})(?:{END}|(?=(?:{_UNIT})\b))"
    rf"|(?P<zero>{_NO_ONE}){END}|(?P<one>{_ALONE}){END}|(?:{_TWO}){END})"
)
_IMPLIED_COUNT = re.compile(rf"{START}(?:(?P<one>{_ALONE})|{_TWO}){END}")
_RANKED = re.compile(r"\b(?:floor|stor(?:e?y)|grade|level|rank|position|birthday|anniversary|semester)\b")
_ONE_AS_PRONOUN = re.compile(r"\b(?:the|this|that|which|no|any|another|each|(?:the|an?|that|this) \w+) $")
_ONE_AS_IDIOM = re.compile(r" (?:sec|second|moment|mo|tick|thing|more thing|question|of (?:my|our|your))\b")

# A sign or word that several currencies share lists them all, the usual one first.
_DOLLARS = "USD CAD AUD NZD SGD HKD TWD MXN ARS CLP COP"
_CURRENCIES = {
    r"\$|dollars?|bucks?": _DOLLARS,
    r"£|pounds?(?: sterling)?|quid": "GBP EGP",
    r"€|euros?": "EUR",
    r"¥|yen": "JPY CNY",
    r"₹|rupees?|rs\.?": "INR PKR LKR NPR",
    r"(?:swiss )?francs?": "CHF",
    r"us ?\$|us dollars?": "USD",
    r"ca?\$|canadian dollars?": "CAD",
    r"au?\$|australian dollars?": "AUD",
    r"nz\$": "NZD",
    r"s\$": "SGD",
    r"hk\$": "HKD",
    r"r\$|reais": "BRL",
    r"yuan|rmb": "CNY",
    r"₩": "KRW",
    r"₺": "TRY",
    r"₽|ro?ubles?": "RUB",
    r"₪|shekels?": "ILS",
    r"₦|naira": "NGN",
    r"₱": "PHP",
    r"฿|baht": "THB",
    r"zł|zlotys?": "PLN",
    r"rand": "ZAR",
    r"dirhams?": "AED MAD",
}
_WITHOUT_USUAL = {r"kr|kron(?:a|e|or|er)": "SEK NOK DKK ISK", r"pesos?": "MXN ARS CLP COP PHP"}
_CODES = {code for codes in (_CURRENCIES | _WITHOUT_USUAL).values() for code in codes.split()}
_CODES |= {"CZK", "HUF", "RON", "UAH", "IDR", "MYR", "VND", "SAR", "QAR", "KES"}
_CODE = "|".join(sorted(code.lower() for code in _CODES - {"TRY", "MAD", "COP", "RUB", "RON"}))  # those are words
_CURRENCY = "|".join([*_CURRENCIES, *_WITHOUT_USUAL, _CODE])
_SIGN = rf"(?:us|ca?|au?|nz|s|hk|r)?\$|[£€¥₹₩₺₽₪₦₱฿]|rs\.?|kr|{_CODE}"
_CENTS = r"cents?|pence|p"
_MONEY = re.compile(
    rf"{START}(?P<minus>(?<![^ (])-(?! ))?(?:(?P<sign>{_SIGN}) ?)?"
    rf"(?P<amount>{NUMERAL}|a(?= (?:dollar|pound|euro|buck)))"
    rf"(?P<millions>(?(sign)m\b|(?!)))?"
    rf"(?: ?(?P<unit>{_CURRENCY})(?![a-z\d])"
    rf"(?:(?: and)? (?P<cents>{NUMERAL}) ?(?:{_CENTS})\b| (?P<tail>\d\d)(?=[.!?]?$))?"
    rf"| ?(?P<small>{_CENTS})\b(?!\.? ?m\b)|{END})"
)


def implied_counts(prompt: str, text: str) -> dict[Span, str]:
    """Where an answer to "how many" has a phrase such as "just me", and its digit."""
    found = _IMPLIED_COUNT.finditer(fold(text)) if "how many" in prompt.lower() else ()
    return {phrase.span(): "1" if phrase["one"] else "2" for phrase in found}


class NumberReader(ValueReader):
    def find(self, text: str) -> Iterator[Candidate]:
        folded = fold(text)
        for found in _NUMBER.finditer(folded):
            start, end = found.span()
            if found["ordinal"]:
                if _RANKED.search(self.wording):
                    yield Candidate(start, end, bare=folded[end : end + 1] == " ")
                continue
            is_pronoun = found[0] == "one" and _ONE_AS_PRONOUN.search(folded, max(0, start - 30), start)
            if is_pronoun and not COUNTED_THING.match(folded, end):
                continue
            if found[0] == "one" and _ONE_AS_IDIOM.match(folded, end):
                continue
            if not within_id(folded, start, end) and not contacts.is_unmarked_phone(folded, start, end, self.wording):
                yield Candidate(start, end, bare=True)

    def read(self, text: str, start: int, end: int, now: datetime | None) -> str:
        found = _NUMBER.match(fold(text), start)
        assert found
        if found["ordinal"]:
            return str(ordinal(found["ordinal"]))
        if not (typed := found["numeral"]):
            return "0" if found["zero"] else "1" if found["one"] else "2"
        is_code = re.fullmatch("0[0-9]{2,}", typed)  # its leading zeros matter
        return ("-" if found["sign"] else "") + (typed if is_code else plain_digits(numeral(typed)))


@remembered
def _amounts(folded: str) -> dict[int, re.Match[str]]:
    return {found.start(): found for found in _MONEY.finditer(folded)}


def _has_currency(found: re.Match[str]) -> bool:
    return bool(found["sign"] or found["unit"] or found["small"])


def claims(folded: str) -> list[Span]:
    return [found.span() for found in _amounts(folded).values() if _has_currency(found)]


class MoneyReader(ValueReader):
    def find(self, text: str) -> Iterator[Candidate]:
        folded = fold(text)
        for found in _amounts(folded).values():
            start, end = found.span()
            if _has_currency(found):
                yield Candidate(start, end)
            elif not (
                found[0] == "one"
                or COUNTED_THING.match(folded, end)
                or within_id(folded, start, end)
                or contacts.is_unmarked_phone(folded, start, end, "")
                or contacts.follows_id_word(folded, start)
            ):
                yield Candidate(start, end, bare=True)

    def read(self, text: str, start: int, end: int, now: datetime | None) -> str:
        found = _amounts(fold(text))[start]
        typed = found["amount"]
        if re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", typed):  # no price has three decimals
            typed = typed.replace(".", "")
        amount = numeral(typed) * (10**6 if found["millions"] else 1) / (100 if found["small"] else 1)
        amount += numeral(found["cents"] or found["tail"] or "0") / 100
        digits = plain_digits(-amount if found["minus"] else amount)
        digits += "0" if digits[-2:-1] == "." else ""
        code = self._code(found["unit"] or found["sign"] or ("£" if found["small"] in ("p", "pence") else ""))
        return f"{digits} {code}" if code else digits

    def _code(self, written: str) -> str | None:
        if not written:
            return self.slots.currency
        for spellings, codes in (_CURRENCIES | _WITHOUT_USUAL).items():
            if re.fullmatch(spellings, written):
                usual = codes[:3] if spellings in _CURRENCIES else None
                return self.slots.currency if self.slots.currency in codes.split() else usual
        return written.upper()
