"""Dialogues with MultiWOZ's slots, of the kinds that its crowd workers hardly wrote.

They exclude values, take requests back, ask for two things at once, correct themselves in mid-sentence, choose from a
list, accept an offer in a long answer, go on after a long wait, or talk to a support desk about something else.
"""

import random
import re
from collections.abc import Sequence
from importlib.resources import files
from typing import Any

import yaml

from turnstate.models.text import english, words
from turnstate.models.training.augment.swaps import random_time
from turnstate.models.training.ontology import Ontology
from turnstate.schemas.labelled import Dialogue, LabelledTurn

State = dict[str, str]
Turns = list[LabelledTurn]
_EXCLUDABLE = ("pricerange", "area", "food", "day", "book day", "type")
_ORDINALS = ("first", "second", "third", "fourth")
_LEAST_USES = 8  # rarer values of the labels are often mistakes


class DialogueWriter:
    def __init__(self, real: Sequence[Dialogue], rng: random.Random) -> None:
        phrases = yaml.safe_load(files(__package__).joinpath("multiwoz.yaml").read_text("utf-8"))
        self.real, self.rng = real, rng
        self._domains: dict[str, Any] = phrases["domains"]
        self._lines: dict[str, str] = phrases["lines"]
        ontology = Ontology.of(real)
        self._values = {
            slot: [
                ontology.spellings[key]
                for key, count in uses.items()
                if key != words.DONTCARE
                for _ in range(count // _LEAST_USES)
            ]
            for slot, uses in ontology.uses.items()
        }

    def dialogue(self, id: str) -> Dialogue:
        kinds = {self._requests: 9, self._second_thoughts: 6, self._exclusions: 5, self._offer: 1.5, self._support: 1.5}
        kinds[self._long_wait] = 0.3
        return Dialogue(id, self.rng.choices(list(kinds), list(kinds.values()))[0]())

    def off_topic(self, id: str, messages: Sequence[str]) -> Dialogue:
        """A customer's side of a conversation about something else, half the time with a support desk's lines."""
        answered = self.rng.random() < 0.5
        asked = (self._line("support_questions") if answered else "" for _ in messages)
        return Dialogue(id, [_turn(system, user, {}) for system, user in zip(asked, messages, strict=True)])

    def _requests(self) -> Turns:
        domains = self.rng.sample(list(self._domains), 2 if self.rng.random() < 0.5 else 1)
        text, state = self._request(domains[0])
        for domain in domains[1:]:
            more, added = self._request(domain)
            text, state = f"{text} {self._line('joins')} {more}", state | added
        if len(domains) == 1 and self.rng.random() < 0.6 and (excluded := self._exclusion(domains[0], state)):
            text += f"{self._pick(',|,|.|')} {excluded}"
        return [_turn("", f"{self._line('openers')} {text}{self._pick('||.| please')}", state)]

    def _exclusions(self) -> Turns:
        """Values that are ruled out, among some that are wanted in much the same words."""
        domain = self.rng.choice(["hotel", "restaurant", "restaurant", "attraction", "train"])
        slots = self._domains[domain]["slots"]
        text, state = self._request(domain, self.rng.sample(list(slots), 2))
        turns = [
            _turn("", f"{self._line('openers')} {text}{self._pick(',|.|')} {self._exclusion(domain, state)}", state)
        ]
        if self.rng.random() < 0.3:
            turns = [_turn("", self._exclusion(domain, {}) or "hello", {}), *turns]
        for _ in range(self.rng.randint(1, 2)):
            name = self.rng.choice([name for name in slots if name in _EXCLUDABLE])
            value = self._value(f"{domain}-{name}")
            wanted = self._about(self._line("wishes"), slots[name], value)
            excluded, chance = self._exclusion(domain, {**state, "": value}), self.rng.random()
            if chance > 0.45 or not excluded:
                state = state | {f"{domain}-{name}": value}
                excluded = wanted if chance < 0.7 else ", ".join(filter(None, self.rng.sample([wanted, excluded], 2)))
            turns.append(_turn(self._line("acknowledgements"), excluded, state))
        return turns

    def _second_thoughts(self) -> Turns:
        rng, system = self.rng, self._line("acknowledgements")
        if rng.random() < 0.3:
            real = rng.choice(self.real).turns
            count = rng.randint(1, min(4, len(real)))
            turns, system = real[:count], real[count].system if count < len(real) else system
        else:
            turns = self._requests()
        state = turns[-1].state or {}
        slots = [slot for slot in state if slot.partition("-")[2] in self._domains[slot.partition("-")[0]]["slots"]]
        if not slots:
            return turns
        text, state = self._taking_back(rng.choice(slots), state)
        turns.append(_turn(system, f"{self._line('second_thoughts')} {text}", state))
        if rng.random() < 0.25:
            unused = [domain for domain in self._domains if not any(slot.startswith(domain) for slot in state)]
            text, added = self._request(rng.choice(unused))
            turns.append(_turn(self._line("acknowledgements"), f"{self._line('openers')} {text}", state | added))
        return turns

    def _taking_back(self, slot: str, state: State) -> tuple[str, State]:
        (domain, _, name), chance = slot.partition("-"), self.rng.random()
        if chance < 0.03:
            return self._line("cancellations_of_all"), {}
        if chance < 0.2 and (excluded := self._exclusion(domain, state)):
            return excluded, state
        if chance < 0.6:
            text = self._line("cancellations").format(n=self._pick(self._domains[domain]["names"]))
            return f"{text} {self._line('reasons')}", {s: v for s, v in state.items() if not s.startswith(domain)}
        topic = self._pick(self._domains[domain]["slots"][name]["topics"])
        if name in _EXCLUDABLE and state[slot] != "dontcare" and chance > 0.92:
            text = self._line("retractions").format(v=state[slot])
        else:
            is_shared = sum(other.endswith(name) for other in state) > 1
            text = self._line("removals").format(t=f"{domain} {topic}" if is_shared else topic)
        return text, {s: v for s, v in state.items() if s != slot}

    def _offer(self) -> Turns:
        rng = self.rng
        domain = rng.choice(["hotel", "restaurant"])
        text, state = self._request(domain, [n for n in self._domains[domain]["slots"] if not n.startswith("book")])
        opening = _turn("", f"{self._line('openers')} {text}", state)
        names = rng.sample(sorted(set(self._values[f"{domain}-name"])), rng.randint(2, 4))
        chosen = rng.randrange(len(names))
        if rng.random() < 0.5:
            items = (f"{place}. **{name}**{self._line('list_details')}" for place, name in enumerate(names, 1))
            system = "\n".join([self._line("list_openings"), *items, self._line("list_questions")])
            user = self._line("choices").format(o=_ORDINALS[chosen], i=chosen + 1)
        else:
            advice = (self._line("advice") for _ in range(rng.randint(3, 8)))
            system, user = " ".join([self._line("offers").format(v=names[chosen]), *advice]), self._line("acceptances")
        state = state | {f"{domain}-name": names[chosen]}
        if rng.random() < 0.5:
            state[f"{domain}-book people"] = people = self._value(f"{domain}-book people")
            user += " " + self._pick(self._domains[domain]["slots"]["book people"]["after"]).format(v=people)
        return [opening, _turn(system, user, state)]

    def _long_wait(self) -> Turns:
        """After many turns of nothing, a bare phrase still belongs to what was asked for."""
        domain = self.rng.choice(["hotel", "restaurant", "attraction"])
        slots = self._domains[domain]["slots"]
        name = self.rng.choice([name for name in slots if name in ("area", "pricerange")])
        text, state = self._request(domain, [other for other in slots if other != name])
        turns = [_turn("", f"{self._line('openers')} {text}", state)]
        turns += [_turn(self._line("prompts"), self._line("waits"), state) for _ in range(self.rng.randint(4, 30))]
        value = self._value(f"{domain}-{name}")
        return [
            *turns,
            _turn("", self._pick(slots[name]["after"]).format(v=value), state | {f"{domain}-{name}": value}),
        ]

    def _support(self) -> Turns:
        def made_up() -> str:
            return "".join(self.rng.choice("bdfghjklmnprstvz") + self._pick("a|e|i|o|u|an|er|el|is") for _ in "ab")

        messages = [
            self._line("support_requests").format(
                name=f"{made_up()} {made_up()}{self._pick('||son|ski|ez|berg')}",
                day=self.rng.choice(english.WEEKDAYS),
                time=random_time(self.rng),
                number=self.rng.randint(2, 9),
            )
            for _ in range(self.rng.randint(1, 4))
        ]
        return self.off_topic("", messages).turns

    def _request(self, domain: str, allowed: Sequence[str] = ()) -> tuple[str, State]:
        """Such as "a cheap hotel in the north"."""
        rng, slots, thing = self.rng, self._domains[domain]["slots"], self._pick(self._domains[domain]["things"])
        is_booking = re.search("table|room|reservation", thing)
        names = [name for name in allowed or slots if rng.random() < _chance_of(name, bool(is_booking), len(slots))]
        if {"leaveat", "arriveby"} <= set(names):
            names.remove(rng.choice(["leaveat", "arriveby"]))
        before, after, state = [], [], State()
        for name in names:
            slot = f"{domain}-{name}"
            if (value := self._value(slot)) in state.values() and not value.isdigit() and value != "yes":
                continue
            state[slot] = said = value
            if value != "yes" and rng.random() < 0.07:
                said = f"{self._value(slot)} {self._line('repairs')} {value}"
            if rng.random() < 0.03:
                said = f"{self._line('fillers')} {said}"
            if "before" in slots[name] and rng.random() < 0.7:
                before.append(self._pick(slots[name]["before"]).format(v=said))
            else:
                after.append(self._pick(slots[name]["after"]).format(v=said))
        if rng.random() < 0.3:
            rng.shuffle(after)
        text = " ".join([*before, thing, *after])
        return f"{'an' if text[0] in 'aeiou' else 'a'} {text}" if rng.random() < 0.9 else text, state

    def _exclusion(self, domain: str, state: State) -> str:
        """Such as "but not in the north", which sets nothing."""
        slots = self._domains[domain]["slots"]
        if not (names := [name for name in slots if name in _EXCLUDABLE]):
            return ""
        name = self.rng.choice(names)
        if (value := self._value(f"{domain}-{name}")) in state.values():
            return ""
        own = f"exclusions_of_{name.removeprefix('book ')}"
        line = self._line(own if own in self._lines and self.rng.random() < 0.35 else "exclusions")
        return self._about(line, slots[name], value)

    def _about(self, line: str, phrases: dict[str, str], value: str) -> str:
        return line.format(v=value, p=self._pick(phrases["after"]).format(v=value).lstrip(", "))

    def _value(self, slot: str) -> str:
        if slot.endswith(("parking", "internet")):
            return "yes"
        if slot.endswith("people") and self.rng.random() < 0.15:
            return str(self.rng.choice([self.rng.randint(9, 40), 10 * self.rng.randint(5, 30)]))
        if slot.endswith(("time", "leaveat", "arriveby")):
            return random_time(self.rng)
        return self.rng.choice(self._values[slot])

    def _line(self, kind: str) -> str:
        return self._pick(self._lines[kind])

    def _pick(self, alternatives: str) -> str:
        return self.rng.choice(alternatives.split("|"))


def _chance_of(name: str, is_booking: bool, slots: int) -> float:
    if name.startswith("book") and slots > 5:
        return 0.6 if is_booking else 0.15
    return 0.12 if is_booking else min(0.55, 2.6 / slots)


def _turn(system: str, user: str, state: State) -> LabelledTurn:
    return LabelledTurn(system=system, user=user.strip(), state=state)
