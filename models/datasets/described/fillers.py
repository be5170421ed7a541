"""Made-up values for the written domains' generators."""

import random
import string
from calendar import day_name, month_name
from collections.abc import Callable

from faker import Faker

_LOCALES = ("en_US", "en_US", "en_GB", "en_IN", "en_IE", "es_MX", "de_DE", "fr_FR", "it_IT", "nl_NL", "sv_SE")
_STOCK = 4000
_FAKED = {
    "first name": "first_name",
    "last name": "last_name",
    "company": "company",
    "city": "city",
    "street address": "street_address",
    "postcode": "postcode",
    "email": "free_email",
    "phone": "phone_number",
    "username": "user_name",
    "url": "domain_name",
}
_SMALL = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_CODE_CHARACTERS = {"A": string.ascii_uppercase, "a": string.ascii_lowercase, "#": string.digits}
# The slots file's type for a generator's values.
TYPES = {kind: kind for kind in ("date", "time", "money", "email", "phone", "number")} | {"past date": "date"}


class Fillers:
    def __init__(self) -> None:
        rng, fakers = random.Random(0), {locale: Faker(locale) for locale in _LOCALES}
        for faker in fakers.values():
            faker.seed_instance(0)
        self._stock = {
            kind: [getattr(fakers[rng.choice(_LOCALES)], method)().replace("\n", ", ") for _ in range(_STOCK)]
            for kind, method in _FAKED.items()
        }
        self._stock["country"] = [c for _ in range(400) if len(c := fakers["en_US"].country()) < 16]

    def make(self, generator: str, rng: random.Random) -> str:
        kind, _, shape = generator.partition(":")
        if kind == "code":
            shape = rng.choice(["###", "####", "######", "A###"]) if rng.random() < 0.25 else shape
            return "".join(rng.choice(_CODE_CHARACTERS.get(character, character)) for character in shape)
        if kind == "number":
            low, high = map(int, (shape or "1-9").split("-"))
            return _count(rng.randint(low, high), rng)
        if kind == "person":
            first, last = self.make("first name", rng), self.make("last name", rng)
            titled = f"{rng.choice(['Mr', 'Mrs.', 'Ms', 'Dr.', 'Dr'])} {last}"
            return rng.choices([f"{first} {last}", first, titled], [5, 5, 1])[0]
        return _MAKERS[kind](rng) if kind in _MAKERS else rng.choice(self._stock[kind])


def _count(number: int, rng: random.Random) -> str:
    return _SMALL[number - 1] if 0 < number <= len(_SMALL) and rng.random() < 0.35 else str(number)


def _calendar_date(rng: random.Random) -> str:
    day, month, year = rng.randint(1, 28), rng.randint(1, 12), rng.randint(2019, 2028)
    name = month_name[month][: rng.choice([3, 9, 9])]
    nth = f"{day}{'th' if 10 < day < 14 else {1: 'st', 2: 'nd', 3: 'rd'}.get(day % 10, 'th')}"
    return rng.choice(
        [
            *(f"{day} {name}", f"{name} {day}", f"{name} {nth}", f"the {nth} of {name}", f"the {nth}"),
            *(f"{day}/{month}", f"{month}/{day}/{year}", f"{year}-{month:02}-{day:02}", f"{name} {day}, {year}"),
        ]
    )


def _date(rng: random.Random) -> str:
    day = rng.choice(day_name)
    relative = ("today", "tomorrow", "the day after tomorrow", f"in {_count(rng.randint(2, 9), rng)} days")
    weekdays = (day, day, day, f"next {day}", f"this {day}", f"{day} next week", day[:3])
    return _calendar_date(rng) if rng.random() < 0.4 else rng.choice([*relative, *weekdays])


def _past_date(rng: random.Random) -> str:
    day = rng.choice(day_name)
    relative = (
        "yesterday",
        day,
        f"last {day}",
        f"{_count(rng.randint(2, 9), rng)} {rng.choice(['days', 'weeks'])} ago",
    )
    return _calendar_date(rng) if rng.random() < 0.55 else rng.choice(relative)


def _time(rng: random.Random) -> str:
    hour, minutes = rng.randint(1, 12), rng.choice(["00", "15", "30", "45", "10"])
    half = rng.choice(["am", "pm", " am", " pm", " PM", "AM", " p.m.", " a.m."])
    spoken = f"{rng.choice(['half past', 'quarter to', 'ten past', 'twenty to'])} {_count(hour, rng)}"
    return rng.choice(
        [
            *(f"{hour}{half}", f"{hour}{half}", f"{_count(hour, rng)} {half.strip()}", f"{hour}:{minutes}{half}"),
            *(f"{hour + rng.choice([0, 11]):02}:{minutes}", f"{hour}.{minutes}", f"{_count(hour, rng)} o'clock"),
            *(spoken, f"{hour} in the {rng.choice(['morning', 'evening'])}", rng.choice(["noon", str(hour)])),
        ]
    )


def _money(rng: random.Random) -> str:
    whole = int(10 ** rng.uniform(0.5, 3.8))
    amount = rng.choice([str(whole), f"{whole:,}", f"{whole}.{rng.choice(['50', '99', '00', '20'])}"])
    unit = rng.choice(["dollars", "euros", "pounds", "quid", "bucks", "USD", "EUR"])
    return rng.choices([f"{rng.choice('$$£€')}{amount}", f"{amount} {unit}", amount], [6, 3, 1])[0]


def _duration(rng: random.Random) -> str:
    return f"{_count(rng.randint(2, 14), rng)} {rng.choice(['hours', 'days', 'weeks', 'months', 'years'])}"


_MAKERS: dict[str, Callable[[random.Random], str]] = {
    "date": _date,
    "past date": _past_date,
    "time": _time,
    "money": _money,
    "duration": _duration,
}
