"""What the demo says: a few conversations to read, and made-up traffic to fill the dashboard."""

import random
from collections.abc import Iterator

REWIND = "rewind"
# What the system says, and the user's answer.
Exchange = tuple[str, str]

SHOWN: dict[str, list[Exchange]] = {
    "A weekend away": [
        ("", "hi! need a cheap hotel in the north, with free parking"),
        ("Sure. For how many, and when?", "two people, 3 nights from friday"),
        ("That's booked. Anything else?", "an italian restaurant in the same area as the hotel"),
        ("I have one. When would you like a table?", "7pm on saturday for the two of us"),
        ("Done. Enjoy your stay!", "thanks, you've been great"),
    ],
    "Second thoughts": [
        ("", "morning, how's it going?"),
        ("Very well, thanks. How can I help?", "looking for a train from cambridge to ely on monday"),
        ("When would you like to travel?", "I have to be there by 9:30am"),
        ("There's one arriving at 09:07.", "actually make that tuesday"),
        ("Same time on Tuesday. Shall I book it?", "yes please, four tickets"),
    ],
    "A slip of the thumb": [
        ("", "somewhere to eat in the center, don't care about the price"),
        ("What kind of food?", "chinese food"),
        ("", REWIND),
        ("", "sorry, I meant indian"),
        ("How about the Saffron Door?", "sounds good, book it for six people on sunday at 8 PM"),
    ],
}

_AREAS = ["centre", "center", "centre", "north", "north", "east", "west", "south"]
_PRICES = ["cheap", "cheap", "moderately priced", "expensive"]
_FOODS = ["italian"] * 5 + ["indian"] * 4 + ["chinese"] * 3 + ["british", "british", "thai", "french"]
_NEW_FOODS = ["korean"] * 5 + ["thai"] * 6
_DAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "friday", "saturday", "saturday", "sunday"]
_PEOPLE = ["two", "2", "two", "three", "four", "4", "6"]
_TOWNS = ["ely", "london kings cross", "london kings cross", "norwich", "peterborough", "stansted airport"]
_SIGHTS = ["museum", "museum", "park", "college", "theatre"]


def made_up(chance: random.Random, lately: bool) -> tuple[list[Exchange], bool]:
    """A conversation, and whether it is seen through. Tastes are different `lately`, so that some values rise."""
    pick = chance.choice
    foods = _FOODS + _NEW_FOODS * lately
    errands = [_restaurant(chance, foods)] * 4 + [_hotel(chance)] * 3 + [_train(chance)] * 2 + [_sight(chance)]
    exchanges = list(pick(errands))
    if chance.random() < 0.22:
        return exchanges[: chance.randint(1, len(exchanges))], False
    return [*exchanges, ("Anything else?", pick(["no thanks", "that's all, bye", "nope, cheers"]))], True


def _restaurant(chance: random.Random, foods: list[str]) -> Iterator[Exchange]:
    pick = chance.choice
    yield "", pick(["I'd like {} food", "any good {} restaurants?", "looking for a {} restaurant"]).format(pick(foods))
    yield "Which part of town?", pick([f"the {pick(_AREAS)}", f"{pick(_AREAS)} please", "anywhere is fine"])
    if chance.random() < 0.25:
        yield "They are all full, I'm afraid.", f"ok, how about {pick(foods)} food instead"
    if chance.random() < 0.5:
        yield "In what price range?", f"something {pick(_PRICES)}"
    time = pick(["7pm", "7 PM", "19:00", "7:30pm", "8pm", "12:30"])
    yield "I found one. Shall I book a table?", f"yes, {pick(_PEOPLE)} people on {pick(_DAYS)} at {time}"


def _hotel(chance: random.Random) -> Iterator[Exchange]:
    pick = chance.choice
    yield "", f"need a {pick(_PRICES)} place to stay in the {pick(_AREAS)}"
    yield "Any other wishes?", pick(["free wifi", "it needs free parking", "4 stars if possible", "a guesthouse"])
    yield "For how many, and when?", f"{pick(_PEOPLE)} people, {pick('2235')} nights from {pick(_DAYS)}"
    if chance.random() < 0.3:
        yield "There is no room on those dates.", pick(["try 1 night then", f"what about from {pick(_DAYS)}?"])


def _train(chance: random.Random) -> Iterator[Exchange]:
    pick = chance.choice
    yield "", f"a train from cambridge to {pick(_TOWNS)} please"
    yield "On which day?", f"{pick(_DAYS)}, leaving after {pick(['9am', '10:15', '5pm'])}"
    if chance.random() < 0.2:
        yield "I have several that day.", f"oh wait, make that {pick(_DAYS)}"
    yield "How many tickets?", pick(_PEOPLE)


def _sight(chance: random.Random) -> Iterator[Exchange]:
    yield "", f"is there a {chance.choice(_SIGHTS)} worth seeing?"
    yield "Several. In which area?", f"in the {chance.choice(_AREAS)}"
