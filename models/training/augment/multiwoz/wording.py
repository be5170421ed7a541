"""Words a request, an answer or a refusal with the phrases of phrases.yaml."""

import random
import re
from collections.abc import Sequence
from importlib.resources import files
from typing import Any

import yaml

from turnstate.models.text import words
from turnstate.models.training.augment.swaps import random_time
from turnstate.models.training.ontology import Ontology

State = dict[str, str]
EXCLUDABLE = ("pricerange", "area", "food", "day", "book day", "type", "stars")
_LEAST_USES = 8  # rarer values of the labels are often mistakes
_REPAIR_RATE, _FILLER_RATE, _ROUNDABOUT_RATE, _NEAR_NAME_RATE = 0.09, 0.03, 0.1, 0.12


class Wording:
    def __init__(self, ontology: Ontology, rng: random.Random) -> None:
        phrases = yaml.safe_load(files(__package__).joinpath("phrases.yaml").read_text("utf-8"))
        self.rng, self._lines = rng, phrases["lines"]
        self.domains: dict[str, Any] = phrases["domains"]
        self.values = {
            slot: [
                ontology.spellings[key]
                for key, count in uses.items()
                if key != words.DONTCARE and "|" not in key
                for _ in range(count // _LEAST_USES)
            ]
            for slot, uses in ontology.uses.items()
        }

    def slots(self, domain: str) -> dict[str, dict[str, Any]]:
        return self.domains[domain]["slots"]

    def request(self, domain: str, allowed: Sequence[str] | None = None) -> tuple[str, State]:
        """Such as "a cheap hotel in the north"."""
        rng, slots, thing = self.rng, self.slots(domain), self.pick(self.domains[domain]["things"])
        names, state = list(slots if allowed is None else allowed), State()
        if own := re.search(r"\{(.+)\}", thing):  # the thing holds a value, as "{type}" does
            slot = f"{domain}-{own[1]}"
            thing = thing.replace(own[0], self._said(slot, "{v}", state))
            names = [name for name in names if name != own[1] and (own[1] != "name" or name.startswith("book"))]
        elif thing == "guest house":
            state["hotel-type"] = thing
        is_booking = bool(re.search("table|room|reservation", thing) or f"{domain}-name" in state)
        names = [name for name in names if rng.random() < _chance_of(name, is_booking, len(slots))]
        if {"leaveat", "arriveby"} <= set(names):
            names.remove(rng.choice(["leaveat", "arriveby"]))
        before, after = list[str](), list[str]()
        for name in names:
            if "before" in slots[name] and rng.random() < 0.7:
                before.append(self._said(f"{domain}-{name}", self.pick(slots[name]["before"]), state))
            else:
                after.append(self.phrase(domain, name, state))
        if rng.random() < 0.3:
            rng.shuffle(after)
        text = " ".join(filter(None, [*before, thing, *after]))
        takes_article = not re.match(r"\d+ \w*[ t]|the |some", text) and f"{domain}-name" not in state
        return f"{'an' if text[0] in 'aeiou' else 'a'} {text}" if takes_article and rng.random() < 0.9 else text, state

    def phrase(self, domain: str, name: str, state: State, *, bare: bool = False) -> str:
        """Such as "in the north". `state` gains the value."""
        slot, phrases = f"{domain}-{name}", self.slots(domain)[name]
        if "roundabout" in phrases and self.rng.random() < _ROUNDABOUT_RATE:
            value, alternatives = self.rng.choice(list(phrases["roundabout"].items()))
            state[slot] = str(value)
            return ("" if bare else "for ") + self.pick(alternatives)
        return self._said(slot, "{v}" if bare and "{v}" in phrases["after"] else self.pick(phrases["after"]), state)

    def _said(self, slot: str, template: str, state: State) -> str:
        value, chance = self.value(slot), self.rng.random()
        if value in state.values() and not value.isdigit() and value != "yes":
            return value if template == "{v}" and slot.endswith(("name", "type")) else ""
        state[slot], wrong = value, self.value(slot)
        if value != wrong and chance < _REPAIR_RATE:
            one, other = self.rng.choice([("{v}", "{v}"), (template, "{v}"), (template, template)])
            repaired = f"{one.format(v=wrong)} {self.line('repairs')} {other.format(v=value)}"
            return template.format(v=repaired) if one == "{v}" else repaired
        return template.format(v=f"{self.line('fillers')} {value}" if chance > 1 - _FILLER_RATE else value)

    def exclusion(self, domain: str, state: State, name: str = "") -> str:
        """Such as "but not in the north", which sets nothing."""
        slots = self.slots(domain)
        if not (names := [other for other in slots if other in EXCLUDABLE and name in ("", other)]):
            return ""
        name = self.rng.choice(names)
        if (value := self.value(f"{domain}-{name}")) in state.values():
            return ""
        own = f"exclusions_of_{name.removeprefix('book ')}"
        line = self.line(own if own in self._lines and self.rng.random() < 0.35 else "exclusions")
        return self.about(line, slots[name], value)

    def about(self, line: str, phrases: dict[str, str], value: str) -> str:
        said = f"{value} stars" if value.isdigit() else value
        return line.format(v=said, p=self.pick(phrases["after"]).format(v=value).lstrip(", "))

    def value(self, slot: str) -> str:
        rng = self.rng
        if slot.endswith(("parking", "internet")):
            return "yes"
        if slot.endswith(("people", "stay")) and rng.random() < 0.2:
            return str(rng.choice([rng.randint(9, 14), rng.randint(9, 60), 10 * rng.randint(5, 30)]))
        if slot.endswith(("time", "leaveat", "arriveby")):
            return random_time(rng)
        value = rng.choice(self.values[slot])
        if slot.endswith(("departure", "destination", "name")) and rng.random() < _NEAR_NAME_RATE:
            first, space, rest = value.removeprefix("the ").partition(" ")  # it only begins as a known name does
            return first[: rng.randint(3, 6)] + self.made_up(1) + self.line("name_endings") + space + rest
        return value

    def made_up(self, syllables: int) -> str:
        return "".join(self.rng.choice("bdfghjklmnprstvz") + self.line("vowels") for _ in range(syllables))

    def line(self, kind: str) -> str:
        return self.pick(self._lines[kind])

    def pick(self, alternatives: str) -> str:
        return self.rng.choice(alternatives.split("|"))


def _chance_of(name: str, is_booking: bool, slots: int) -> float:
    if name.startswith("book") and slots > 5:
        return 0.6 if is_booking else 0.15
    return 0.12 if is_booking else min(0.55, 2.6 / slots)
