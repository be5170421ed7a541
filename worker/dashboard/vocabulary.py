"""What the slots mean: their domains, which one is the contact reason, and how labels must spell them."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable

from turnstate.models.text.words import DONTCARE
from turnstate.models.trackers.described.topics import is_reason
from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.labelled import PRIVATE
from turnstate.schemas.slots import Slots

_DOMAIN_AND_NAME = re.compile(r"([^-]{2,})-(?!(?:in|out|up|off|on|back)\b).+")  # not `e-mail` or `check-in`
_REASON = re.compile(r"(?<![a-z])(reason|intent|topic|issue)s?(?![a-z])", re.IGNORECASE)


class Vocabulary:
    """The slots file's word counts. Without one, the slots' names are all there is to go by."""

    def __init__(self, slots: Slots | None = None) -> None:
        self.declared = {slot.name: slot for slot in slots.slots} if slots else {}

    def domains(self, slots_of_models: Iterable[tuple[str, str]]) -> dict[str, str]:
        """Each slot's domain, or "" for none."""
        by_model = defaultdict(list)
        for model, slot in slots_of_models:
            by_model[model].append(slot)
        found = {slot: "" for slots in by_model.values() for slot in slots}
        for slots in by_model.values():
            found |= _prefixes(slots)
        return found | {name: slot.domain or "" for name, slot in self.declared.items()}

    def reason(self, slots: Collection[str]) -> str | None:
        """The one of `slots` that says why people get in touch."""
        named = sorted(filter(_REASON.search, slots), key=len)
        described = [name for name, slot in self.declared.items() if name in slots and is_reason(slot)]
        return next(iter([name for name in named if name in described] or described or named), None)

    def respell(self, state: dict[str, str], known: Collection[str], offered: dict[str, str]) -> dict[str, str]:
        """A label's state, with what was typed over the `offered` one written as the tracker writes it."""
        names, spelt = [*self.declared, *known], dict[str, str]()
        for typed, value in state.items():
            name = _among(typed, names) or typed.strip()
            if name in spelt:
                raise TurnstateError(f"The label has two values for {name}.")
            spelt[name] = value if value == offered.get(name) else self._value(name, value.strip())
        return spelt

    def _value(self, name: str, value: str) -> str:
        slot = self.declared.get(name)
        if _among(value, [DONTCARE]):
            return DONTCARE
        if slot and slot.private:
            return PRIVATE
        if not (choices := self.choices(name)):
            return value
        if listed := _among(value, choices):
            return listed
        raise TurnstateError(f"The slots file does not list “{value}” as a value of {name}.")

    def choices(self, name: str) -> list[str]:
        """The values that a slot is limited to, if it is."""
        slot = self.declared.get(name)
        if slot is None:
            return []
        return [PRIVATE] if slot.private else ["yes", "no"] if slot.type == "boolean" else list(slot.values)


def _prefixes(slots: list[str]) -> dict[str, str]:
    """Prefixes are domains where all of a model's slots have one, and most share theirs with another."""
    found = {slot: match[1] for slot in slots if (match := _DOMAIN_AND_NAME.fullmatch(slot))}
    sharing = sum(count for count in Counter(found.values()).values() if count > 1)
    return found if len(found) == len(slots) < 2 * sharing else {}


def _among(typed: str, names: list[str]) -> str | None:
    def bare(name: str) -> str:
        return re.sub(r"[\s_'’-]+", "", name.casefold())

    return typed if typed in names else next((name for name in names if bare(name) == bare(typed)), None)
