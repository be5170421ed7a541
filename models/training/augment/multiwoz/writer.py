"""Writes the dialogues.

They exclude values, take requests back, ask for two things at once, correct themselves in mid-sentence, answer with a
bare value, choose from a list, accept an offer in a long answer, go on after a long wait, or talk to a support desk
about something else.
"""

import random
from collections.abc import Sequence

from turnstate.models.text import english
from turnstate.models.training.augment.multiwoz.scripts import read_scripts, retold
from turnstate.models.training.augment.multiwoz.wording import EXCLUDABLE, State, Wording
from turnstate.models.training.augment.swaps import random_time
from turnstate.models.training.ontology import Ontology
from turnstate.schemas.labelled import Dialogue, LabelledTurn

Turns = list[LabelledTurn]
_ORDINALS = ("first", "second", "third", "fourth")
_SHUFFLED = ("hotel-area", "hotel-pricerange", "train-day", "restaurant-food", "train-destination")
_LONGEST_OPENING = 110  # characters


class DialogueWriter:
    def __init__(self, real: Sequence[Dialogue], rng: random.Random) -> None:
        self.real, self.rng, self.scripts = real, rng, read_scripts()
        self.say = Wording(Ontology.of(real), rng)
        self._line, self._pick = self.say.line, self.say.pick
        self._kinds = [sorted(set(self.say.values[slot])) for slot in _SHUFFLED]
        self.openings: dict[str, Turns] = {domain: [] for domain in self.say.domains}
        for turn in (dialogue.turns[0] for dialogue in real):
            state = turn.state or {}
            is_plain = len(turn.user) < _LONGEST_OPENING and all(f" {v} " in turn.user for v in state.values())
            if is_plain and len(domains := {_domain(slot) for slot in state}) == 1:
                self.openings[domains.pop()].append(turn)

    def dialogue(self, id: str) -> Dialogue:
        kinds = {
            self._script: 10,
            self._requests: 8,
            self._one_each: 1.5,
            self._second_thoughts: 6,
            self._exclusions: 2.5,
            self._answers: 3,
            self._offer: 1.2,
            self._support: 0.8,
            self._long_wait: 0.1,
        }
        return Dialogue(id, self.rng.choices(list(kinds), list(kinds.values()))[0]())

    def off_topic(self, id: str, messages: Sequence[str]) -> Dialogue:
        """A customer's side of a conversation about something else, half the time with a support desk's lines."""
        answered = self.rng.random() < 0.5
        asked = (self._line("support_questions") if answered else "" for _ in messages)
        return Dialogue(id, [_turn(system, user, {}) for system, user in zip(asked, messages, strict=True)])

    def _script(self) -> Turns:
        return retold(self.rng.choice(self.scripts), self._kinds, self.rng)

    def _opening(self, domain: str, allowed: Sequence[str] | None = None) -> tuple[str, State]:
        """A request as a whole message, in a crowd worker's words or in ours."""
        if allowed is None and self.openings[domain] and self.rng.random() < 0.2:
            turn = self.rng.choice(self.openings[domain])
            return turn.user, turn.state or {}
        text, state = self.say.request(domain, allowed)
        return f"{self._line('openers')} {text}", state

    def _requests(self) -> Turns:
        rng = self.rng
        domain, other = rng.sample(list(self.say.domains), 2)
        text, state = self._opening(domain)
        if rng.random() < 0.7:
            more, added = self._opening(other) if rng.random() < 0.35 else self.say.request(other)
            text, state = f"{text} {self._line('joins')} {more}", state | added
        elif rng.random() < 0.5 and (excluded := self.say.exclusion(domain, state)):
            text += f"{self._pick(',|,|.|')} {excluded}"
        return [_turn("", text + self._pick("||.| please"), state)]

    def _one_each(self) -> Turns:
        """Two requests, and then a value for both, or one for each."""
        rng, name = self.rng, self.rng.choice(["area", "area", "pricerange", "book day", "book people"])
        domains = rng.sample([domain for domain in self.say.domains if name in self.say.slots(domain)], 2)
        (one, state), (other, added) = (self.say.request(domain, ()) for domain in domains)
        opening = _turn("", f"{self._line('openers')} {one} {self._line('joins')} {other}", state | added)
        state, parts, form = state | added, [], self._line("for_each")
        if rng.random() < 0.35:
            text = self._line("for_both").format(p=self.say.phrase(domains[0], name, shared := State()))
            state |= {f"{domain}-{name}": value for domain in domains for value in shared.values()}
        else:
            for domain in rng.sample(domains, 2):
                said = self.say.phrase(domain, name, state, bare=rng.random() < 0.5)
                parts += [form.format(p=said, n=self._pick(self.say.domains[domain]["names"]))] if said else []
            text = self._pick(", | and |; |. | but ").join(parts)
        if rng.random() < 0.5:
            return [_turn("", f"{opening.user}, {text}", state)]
        return [opening, _turn(self._line("acknowledgements"), text, state)]

    def _exclusions(self) -> Turns:
        """Values that are ruled out, among some that are wanted in much the same words."""
        rng, say = self.rng, self.say
        domain = rng.choice(["hotel", "restaurant", "restaurant", "attraction", "train"])
        slots = say.slots(domain)
        text, state = self._opening(domain, rng.sample(list(slots), 2))
        turns = [_turn("", f"{text}{self._pick(',|.|')} {say.exclusion(domain, state)}", state)]
        if rng.random() < 0.3:
            turns = [_turn("", say.exclusion(domain, {}) or "hello", {}), *turns]
        for _ in range(rng.randint(1, 2)):
            name = rng.choice([name for name in slots if name in EXCLUDABLE])
            value, system = say.value(f"{domain}-{name}"), self._line("acknowledgements")
            wanted = say.about(self._line("wishes"), slots[name], value)
            text, chance = say.exclusion(domain, {**state, "": value}), rng.random()
            if chance < 0.15 and value not in state.values():
                system, text = (say.about(self._line(k), slots[name], value) for k in ("suggestions", "exclusions"))
            elif chance > 0.45 or not text:
                state = state | {f"{domain}-{name}": value}
                text = wanted if chance < 0.7 else ", ".join(filter(None, rng.sample([wanted, text], 2)))
            turns.append(_turn(system, text, state))
        return turns

    def _answers(self) -> Turns:
        rng, domain = self.rng, self.rng.choice(list(self.say.domains))
        text, state = self._opening(domain)
        turns = [_turn("", text, state)]
        for _ in range(rng.randint(1, 2)):
            name, system = self._question(domain, state)
            system += f" {self._advice()}" if rng.random() < 0.15 else ""
            state = dict(state)
            if not name or rng.random() < 0.1:
                text = self._line("asides")
            else:
                text = self.say.phrase(domain, name, state, bare=rng.random() < 0.75) or self._line("waits")
            turns.append(_turn(system, text + self._pick("||||.| please"), state))
        return turns

    def _question(self, domain: str, state: State) -> tuple[str, str]:
        """An unset slot, if there is one, and what the system says next."""
        slots = self.say.slots(domain)
        if not (unset := [name for name in slots if "asks" in slots[name] and f"{domain}-{name}" not in state]):
            return "", self._line("acknowledgements")
        name = self.rng.choice(unset)
        return name, self._pick("|||Sure. |Of course. |Noted. ") + self._pick(slots[name]["asks"])

    def _second_thoughts(self) -> Turns:
        rng, system = self.rng, self._line("acknowledgements")
        if rng.random() < 0.2:
            real = rng.choice(self.real).turns
            count = rng.randint(1, min(4, len(real)))
            turns, system = real[:count], real[count].system if count < len(real) else system
        else:
            turns = rng.choice([self._requests, self._requests, self._answers])()
            if rng.random() < 0.2:
                turns.append(self._another(turns[-1].state or {}))
            if turns[-1].state and rng.random() < 0.5:
                _, system = self._question(_domain(list(turns[-1].state)[-1]), turns[-1].state)
        state = turns[-1].state or {}
        if not (slots := self._worded(state)):
            return turns
        text, state = self._taking_back(rng.choice(slots), state)
        turns.append(_turn(system, f"{self._line('second_thoughts')} {text}", state))
        if (chance := rng.random()) < 0.3:
            last = self._another(state, turns[-2].state or {})
            if chance < 0.15:
                cancelled = turns.pop()
                both = f"{cancelled.user} {self._pick(', but|.|and|,')} {last.user}"
                last = _turn(cancelled.system, both, last.state)
            turns.append(last)
        return turns

    def _another(self, state: State, earlier: State | None = None) -> LabelledTurn:
        used = set(map(_domain, state | (earlier or {})))
        if not (unused := [domain for domain in self.say.domains if domain not in used]):
            return _turn("", self._line("waits"), state)
        text, added = self._opening(self.rng.choice(unused))
        return _turn(self._line("acknowledgements"), text, state | added)

    def _taking_back(self, slot: str, state: State) -> tuple[str, State]:
        (domain, _, name), chance, domains = slot.partition("-"), self.rng.random(), self.say.domains
        others = [other for other in self._worded(state) if other != slot]
        kept = self.rng.choice(others) if others and self.rng.random() < 0.2 else ""
        if chance < 0.08:
            return self._with_reason(self._line("cancellations_of_all")), {}
        if chance < 0.16 and (excluded := self.say.exclusion(domain, state)):
            return excluded, state
        if chance < 0.58:
            text = self._with_reason(self._line("cancellations").format(n=self._pick(domains[domain]["names"])))
            if kept and _domain(kept) != domain:
                text += self._line("keepings").format(t=self._pick(domains[_domain(kept)]["names"]))
            return text, {s: v for s, v in state.items() if _domain(s) != domain}
        if name in EXCLUDABLE and state[slot].isalpha() and state[slot] != "dontcare" and chance > 0.93:
            text = self._line("retractions").format(v=state[slot])
        else:
            text = self._line("removals").format(t=self._topic(slot, state))
        text += self._line("keepings").format(t=self._topic(kept, state)) if kept else ""
        return text, {s: v for s, v in state.items() if s != slot}

    def _worded(self, state: State) -> list[str]:
        """The slots that there are phrases for."""
        return [slot for slot in state if slot.partition("-")[2] in self.say.slots(_domain(slot))]

    def _topic(self, slot: str, state: State) -> str:
        domain, _, name = slot.partition("-")
        topic = self._pick(self.say.slots(domain)[name]["topics"])
        return f"{domain} {topic}" if sum(other.endswith(name) for other in state) > 1 else topic

    def _with_reason(self, text: str) -> str:
        reason, chance = self._line("reasons"), self.rng.random()
        if chance < 0.3:
            return f"{reason}{self._pick(', so|,|.| so')} {text}"
        return f"{text}{self._pick(',|.')} {reason}" if chance < 0.55 else text + self._pick("||| please| after all")

    def _offer(self) -> Turns:
        rng, domain = self.rng, self.rng.choice(["hotel", "hotel", "restaurant", "restaurant", "attraction"])
        slots = self.say.slots(domain)
        text, state = self._opening(domain, [name for name in slots if not name.startswith("book")])
        opening = _turn("", text, state)
        names = rng.sample(sorted(set(self.say.values[f"{domain}-name"])), rng.randint(2, 4))
        chosen = rng.randrange(len(names))
        if rng.random() < 0.5:
            items = (f"{place}. **{name}**{self._line('list_details')}" for place, name in enumerate(names, 1))
            system = "\n".join([self._line("list_openings"), *items, self._line("list_questions")])
            user = self._line("choices").format(o=_ORDINALS[chosen], i=chosen + 1, v=names[chosen])
        else:
            system = f"{self._advice(0, 1)} {self._line('offers').format(v=names[chosen])} {self._advice()}"
            user = self._line("acceptances")
        state = state | {f"{domain}-name": names[chosen]}
        if (bookings := [name for name in slots if name.startswith("book")]) and rng.random() < 0.5:
            user += " " + self.say.phrase(domain, rng.choice(bookings), state)
        return [opening, _turn(system, user, state)]

    def _advice(self, least: int = 3, most: int = 7) -> str:
        return " ".join(self._line("advice") for _ in range(self.rng.randint(least, most)))

    def _long_wait(self) -> Turns:
        """After many turns of nothing, a bare phrase still belongs to what was asked for."""
        domain = self.rng.choice(["hotel", "restaurant", "attraction"])
        slots = self.say.slots(domain)
        name = self.rng.choice([name for name in slots if name in ("area", "pricerange")])
        text, state = self._opening(domain, [other for other in slots if other != name])
        turns = [_turn("", text, state)]
        turns += [_turn(self._line("prompts"), self._line("waits"), state) for _ in range(self.rng.randint(4, 30))]
        last = dict(state)
        return [*turns, _turn("", self.say.phrase(domain, name, last), last)]

    def _support(self) -> Turns:
        messages = [
            self._line("support_requests").format(
                name=f"{self.say.made_up(2)} {self.say.made_up(2)}{self._pick('||son|ski|ez|berg')}",
                day=self.rng.choice(english.WEEKDAYS),
                time=random_time(self.rng),
                number=self.rng.randint(2, 9),
            )
            for _ in range(self.rng.randint(1, 4))
        ]
        return self.off_topic("", messages).turns


def _domain(slot: str) -> str:
    return slot.partition("-")[0]


def _turn(system: str, user: str, state: State | None) -> LabelledTurn:
    return LabelledTurn(system=system.strip(), user=user.strip(), state=state)
