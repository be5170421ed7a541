"""Composes labelled dialogues from a written domain and the phrases of talk.yaml."""

import random
import re
from collections.abc import Callable, Sequence
from functools import cache
from importlib.resources import files

import yaml

from turnstate.models.datasets.described.annotated import AnnotatedDialogue, AnnotatedTurn, Spellings, Values
from turnstate.models.datasets.described.fillers import Fillers
from turnstate.models.datasets.described.written import REASON, Domain
from turnstate.models.text.names import name_as_words
from turnstate.models.text.words import DONTCARE

_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
_TAKES_ON = re.compile(r"(?!to[dm]|the day|in |next|this|last|yester|.* ago)", re.I)
_PREPOSITION = re.compile(r"(^|\b(on|for|by|from|to|until|till|since|is|was|of|before|after|be|it|it's)|[,:]) *$", re.I)
_JOINS = (", ", " and ", ". ", ". ", ", and ", " ", ". Also ")


@cache
def _talk() -> dict[str, list[str]]:
    return yaml.safe_load(files(__package__).joinpath("talk.yaml").read_text("utf-8"))


class Composer:
    """One dialogue. Each kind of exchange is a method that adds its turns."""

    def __init__(self, domain: Domain, fillers: Fillers, rng: random.Random) -> None:
        self.domain, self.fillers, self.rng = domain, fillers, rng
        self.state: Values = {}
        self.turns: list[AnnotatedTurn] = []

    def compose(self) -> AnnotatedDialogue:
        exchanges: dict[Callable[[], None], float] = {
            self._answer: 4,
            self._inquire: 0.8,
            self._answer_two: 0.7,
            self._volunteer: 3,
            self._evade: 2,
            self._idle: 2,
            self._offer: 3,
            self._pick: 0.4,
            self._correct: 1,
            self._withdraw: 0.9,
        }
        self._open()
        for exchange in self.rng.choices(list(exchanges), list(exchanges.values()), k=self.rng.randint(2, 5)):
            exchange()
        return AnnotatedDialogue(self.domain.described(), self.turns)

    def _open(self) -> None:
        rng, values = self.rng, Values()
        parts = [self._phrase("greeting")] if rng.random() < 0.3 else []
        if (own := self.domain.own_name_slot()) and rng.random() < 0.4:
            parts.append(self._phrase("own name", own, values))
        if rng.random() < 0.55:
            parts.append(self._fill(rng.choice(self.domain.messages), values))
        else:
            values[REASON] = [reason := rng.choice(list(self.domain.reasons))]
            parts.append(self._fill(rng.choice(self.domain.reasons[reason].says), {}))
            parts += [self._tell(name, values) for name in self._slots(rng.randint(0, 2)) if name not in values]
        parts += [self._phrase("sign-off")] if rng.random() < 0.2 else []
        system = self._phrase("welcome") if rng.random() < 0.5 else ""
        self._add(system, self._join(parts), values, may_give_reason=REASON not in values)

    def _answer(self) -> None:
        rng, values = self.rng, Values()
        name, other = self._slots(2)
        if self.domain.slots[name].true:
            values[name] = [answer := rng.choice(["yes", "no"])]
            user = self._phrase(answer)
        elif rng.random() < 0.2:
            user = self._tell(name, values)
        else:
            user = self._phrase("repair" if rng.random() < 0.07 else "bare", name, values)
        if rng.random() < 0.25:
            user = self._join([user, self._tell(other, values)])
        self._add(self._ask(name), user, values)

    def _answer_two(self) -> None:
        names, values = self._slots(2, booleans=False), Values()
        user = self.rng.choice([", ", " and "]).join(self._fill("{}", values, name) for name in names)
        self._add(" ".join(self.rng.choice(self.domain.slots[name].ask) for name in names), user, values)

    def _volunteer(self) -> None:
        rng, values = self.rng, Values()
        if rng.random() < 0.5:
            user = self._fill(rng.choice(self.domain.messages), values)
        else:
            user = self._join([self._tell(name, values) for name in self._slots(rng.randint(1, 3))])
        self._add(self._aside(), user, values, may_give_reason=True)

    def _evade(self) -> None:
        (name, other), values, chance = self._slots(2, booleans=False), Values(), self.rng.random()
        if chance < 0.45:
            user = self._phrase("dodge")
        elif chance < 0.65:
            user = self._phrase("refuse value", name)
        else:
            user = self._phrase("named", other, values) if chance < 0.8 else self._tell(other, values)
        self._add(self._ask(name), user, values)

    def _inquire(self) -> None:
        """Asking for a fact, and hearing it, sets nothing."""
        (name,) = self._slots(1)
        is_boolean = self.domain.slots[name].true
        self._add(
            self._aside(), self._phrase("inquire whether" if is_boolean else "inquire", name), {}, discussed=[name]
        )
        if not is_boolean and name not in self.state:
            self._add(self._phrase("report", name), self._phrase("acknowledge"), {}, discussed=[name])

    def _idle(self) -> None:
        if self.rng.random() < 0.6:
            self._add(self._aside(), self._fill(self.rng.choice(self.domain.idle), {}), {}, may_give_reason=True)
        else:
            self._add(self._aside(), self._phrase("small talk"), {})

    def _offer(self) -> None:
        rng, offers, chance = self.rng, Values(), self.rng.random()
        if rng.random() < 0.7:
            system = self._fill(rng.choice(self.domain.offers), offers)
        else:
            system = self._phrase("propose", self._slots(1, booleans=False)[0], offers)
        system = f"{system}\n\n{self._advice()}" if rng.random() < 0.2 else system
        if chance < 0.4 or not offers:
            self._add(system, self._phrase("agree"), offers, offers)
        elif chance < 0.55:
            values = Values()
            user = f"{self._phrase('agree')}, but {self._tell(rng.choice(list(offers)), values)}"
            self._add(system, user, offers | values, offers)
        elif chance < 0.8:
            self._add(system, self._phrase("decline"), {}, discussed=list(offers))
        else:
            self._add(system, self._phrase("query"), {}, offers)
            self._add(self._phrase("reply"), self._phrase("agree later"), offers)

    def _pick(self) -> None:
        (name,), rng = self._slots(1, booleans=False), self.rng
        choices, place, numbered = [self._value(name) for _ in range(3)], rng.randrange(3), rng.random() < 0.7
        items = [
            f"{f'{number}.' if numbered else '-'} **{value[-1]}**{self._phrase('list detail')}"
            for number, value in enumerate(choices, 1)
        ]
        system = "\n".join([self._phrase("list", name), "", *items, "", self._phrase("list question")])
        ordinal = rng.choice(_talk()["pick"]).format(("first", "second", rng.choice(["third", "last"]))[place])
        self._add(system, rng.choice([ordinal, ordinal, f"number {place + 1}"]), {name: choices[place]})

    def _correct(self) -> None:
        rng, values = self.rng, Values()
        if not (name := self._set_slot()):
            return
        if (chance := rng.random()) < 0.4:
            read_back = self._phrase("read back", name, {name: self.state[name]})
            self._add(read_back, self._phrase("correct", name, values), values)
        elif chance < 0.7:
            self._add(self._aside(), self._phrase("change", name, values), values)
        else:
            self._add(self._aside(), f"{self._phrase('second thought')} {self._tell(name, values)}", values)

    def _withdraw(self) -> None:
        if (name := self._set_slot()) and self.rng.random() < 0.5:
            self._add(self._aside(), self._phrase("clear", name), {name: ()})
            return
        (name,) = self._slots(1, booleans=False)
        slot = self.domain.slots[name]
        if slot.values or isinstance(slot.fill, list) or slot.fill in ("date", "time", "city"):
            if self.rng.random() < 0.6:
                self._add(self._ask(name), self._phrase("dontcare"), {name: [DONTCARE]})
            else:
                self._add(self._aside(), self._phrase("named dontcare", name), {name: [DONTCARE]})

    def _add(
        self,
        system: str,
        user: str,
        values: Values,
        offers: Values | None = None,
        *,
        may_give_reason: bool = False,
        discussed: Sequence[str] = (),
    ) -> None:
        self.state = {name: value for name, value in (self.state | values).items() if value}
        unlabelled = [REASON] if may_give_reason else []
        self.turns.append(AnnotatedTurn(system, user, self.state, offers or {}, unlabelled, discussed))

    def _slots(self, count: int, *, booleans: bool = True) -> list[str]:
        return self.rng.sample([name for name, slot in self.domain.slots.items() if booleans or not slot.true], count)

    def _set_slot(self) -> str | None:
        slots = self.domain.slots
        names = [n for n, value in self.state.items() if n in slots and not slots[n].true and DONTCARE not in value]
        return self.rng.choice(names) if names else None

    def _value(self, name: str) -> Spellings:
        """The words to type come last."""
        slot, rng = self.domain.slots[name], self.rng
        if slot.values:
            option = rng.choice(list(slot.values))
            return [option, rng.choice(slot.values[option] or [option])]
        return [rng.choice(slot.fill) if isinstance(slot.fill, list) else self.fillers.make(slot.fill, rng)]

    def _tell(self, name: str, values: Values) -> str:
        slot = self.domain.slots[name]
        if slot.true:
            values[name] = [answer := self.rng.choice(["yes", "no"])]
            return self._fill(self.rng.choice(slot.true if answer == "yes" else slot.false), {})
        if self.rng.random() < 0.1:
            return self._phrase("named", name, values)
        return self._fill(self.rng.choice(slot.tell), values, name)

    def _ask(self, name: str) -> str:
        slot, rng = self.domain.slots[name], self.rng
        question = (
            self._fill(rng.choice(slot.ask), {}) if slot.true or rng.random() < 0.8 else self._phrase("ask", name)
        )
        before = rng.choices([lambda: "", lambda: self._phrase("lead"), self._notice, self._advice], [14, 4, 1, 1])[0]
        return f"{before()} {question}".strip()

    def _aside(self) -> str:
        asides: list[Callable[[], str]] = [lambda: self._phrase("prompt"), self._notice, self._advice, str]
        return self.rng.choices(asides, [10, 5, 1, 3])[0]()

    def _notice(self) -> str:
        return self._fill(self.rng.choice(self.domain.notices), {})

    def _advice(self) -> str:
        points = [f"- {self._fill(point, {})}" for point in self.rng.sample(_talk()["advice"], self.rng.randint(2, 5))]
        return "\n".join([self._phrase("advice heading"), *points, ""])

    def _phrase(self, kind: str, name: str = "", values: Values | None = None) -> str:
        template = self.rng.choice(_talk()[kind]).replace("{name}", name_as_words(name))
        if "{old}" in template:
            template = template.replace("{old}", (self.state.get(name) or self._value(name))[-1])
        return self._fill(template, {} if values is None else values, name)

    def _fill(self, template: str, values: Values, own: str = "") -> str:
        """The template with its placeholders filled from `values`, which gains those that it lacks."""

        def filled(placeholder: re.Match[str]) -> str:
            name = placeholder[1] or own
            if name.startswith("@"):
                generator: object = name[1:]
                text = self.fillers.make(name[1:], self.rng)
            else:
                generator, text = self.domain.slots[name].fill, values.setdefault(name, self._value(name))[-1]
            bare_date = generator in ("date", "past date") and not _PREPOSITION.search(template[: placeholder.start()])
            return f"on {text}" if bare_date and _TAKES_ON.match(text) and self.rng.random() < 0.7 else text

        return _PLACEHOLDER.sub(filled, template)

    def _join(self, parts: list[str]) -> str:
        text = parts[0]
        for part in parts[1:]:
            text += (" " if text[-1] in ".?!" else self.rng.choice(_JOINS)) + part
        return text
