"""What the demo says: a few support chats to read, and made-up traffic to fill the dashboard."""

import random
from collections.abc import Callable, Iterator
from pathlib import Path

SLOTS = Path(__file__).parents[1] / "examples/support-desk.yaml"
REWIND = "rewind"
# What the system says, and the user's answer.
Exchange = tuple[str, str]

SHOWN: dict[str, list[Exchange]] = {
    "A late parcel": [
        ("", "hi! my hiking boots still haven't arrived"),
        ("Sorry about that. What is the order number?", "it's KX-48213"),
        ("It is at the depot. Which day suits you for delivery?", "tomorrow please"),
        ("Where shall I send the tracking link?", "customer@example.com"),
        ("Sent. Anything else?", "no, thanks"),
    ],
    "Second thoughts": [
        ("", "the wool jumper from order PL-20931 doesn't fit, can I swap it?"),
        ("Of course. Which size would you like?", "medium"),
        ("Medium it is.", "actually make that large"),
        ("It can be with you on Friday. Shall I send it?", "yes please"),
    ],
    "A slip of the thumb": [
        ("", "I want my money back for the desk lamp"),
        ("How much did you pay?", "£349.90"),
        ("", REWIND),
        ("", "£34.99"),
        ("And the order number?", "give me a moment"),
    ],
}

_CLOTHES = ["rain jacket"] * 4 + ["wool jumper"] * 3 + ["fleece", "running shorts", "linen shirt"]
_GOODS = ["desk lamp"] * 3 + ["hiking boots"] * 3 + ["backpack", "backpack", "water bottle", "camping stove"]
_DAYS = ["tomorrow", "Monday", "Tuesday", "Friday", "Friday", "Saturday"]
_SIZES = ["small", "medium", "medium", "large", "large"]
_ASK_ORDER = "What is the order number?"
_ASK_PHOTO = "Please upload a photo of the damage."
_GIVING_UP = {_ASK_ORDER: 0.12, _ASK_PHOTO: 0.35}  # the share of people who leave such a question unanswered
_GIVING_UP_ELSEWHERE = 0.03


def made_up(chance: random.Random, lately: bool) -> tuple[list[Exchange], str | None]:
    """A conversation, and the question at which it went silent, if it did. `lately`, more things arrive broken."""
    errands: dict[Callable[[random.Random], Iterator[Exchange]], int] = {
        _delivery: 8,
        _refund: 4,
        _exchange: 4,
        _damage: 7 if lately else 2,
        _account: 2,
    }
    (errand,) = chance.choices(list(errands), list(errands.values()))
    exchanges = [*errand(chance), ("Anything else?", chance.choice(["no thanks", "that's all, bye", "nope, cheers"]))]
    for done, (question, _) in enumerate(exchanges):
        if done and chance.random() < _GIVING_UP.get(question, _GIVING_UP_ELSEWHERE):
            return exchanges[:done], question
    return exchanges, None


def _order(chance: random.Random) -> Exchange:
    order = f"{chance.choice(['KX', 'PL', 'RM'])}-{chance.randrange(10000, 100000)}"
    return _ASK_ORDER, chance.choice(["{}", "it's {}", "order {}"]).format(order)


def _delivery(chance: random.Random) -> Iterator[Exchange]:
    openings = [
        "where is my {}? it should have arrived by now",
        "my {} has not been delivered",
        "still no sign of the {} I ordered",
    ]
    yield "", chance.choice(openings).format(chance.choice(_GOODS + _CLOTHES))
    yield _order(chance)
    yield "Which day suits you for delivery?", chance.choice(_DAYS)
    if chance.random() < 0.2:
        yield "That day is full, I'm afraid. Which other day?", f"{chance.choice(_DAYS)} then"


def _refund(chance: random.Random) -> Iterator[Exchange]:
    openings = ["I want a refund for the {}", "can I return the {} and get my money back?"]
    yield "", chance.choice(openings).format(chance.choice(_GOODS + _CLOTHES))
    yield _order(chance)
    yield "How much did you pay?", f"£{chance.choice([19, 24, 34, 59, 89])}.99"


def _exchange(chance: random.Random) -> Iterator[Exchange]:
    openings = ["the {} doesn't fit, can I swap it?", "I need the {} in another size"]
    yield "", chance.choice(openings).format(chance.choice(_CLOTHES))
    yield _order(chance)
    yield "Which size would you like?", chance.choice(_SIZES)
    if chance.random() < 0.3:
        yield "That size is sold out.", f"ok, {chance.choice(_SIZES)} instead"


def _damage(chance: random.Random) -> Iterator[Exchange]:
    yield "", chance.choice(["my {} arrived broken", "the {} came damaged"]).format(chance.choice(_GOODS))
    yield _order(chance)
    yield _ASK_PHOTO, chance.choice(["ok, done", "here you go"])


def _account(chance: random.Random) -> Iterator[Exchange]:
    yield "", chance.choice(["I can't log in", "my password doesn't work", "locked out of my account"])
    yield "Which e-mail address do you use?", f"customer{chance.randrange(1000)}@example.com"
