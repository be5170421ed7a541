"""The project's own domains, whose format domains/README.md gives."""

import re

import msgspec

from turnstate.models.datasets.described.annotated import DescribedSlot
from turnstate.models.datasets.described.fillers import TYPES
from turnstate.models.datasets.written_files import documents

REASON = "@reason"
_REASON_WORDINGS = [
    ("reason", "why the customer gets in touch"),
    ("intent", "what the user wants to do"),
    ("topic", "what the chat is about"),
    ("contact reason", "the kind of request"),
]
_HELD_OUT_EVERY = 18


class WrittenSlot(msgspec.Struct):
    describe: list[str]
    ask: list[str]
    tell: list[str] = []
    fill: str | list[str] = ""
    values: dict[str, list[str]] = {}
    true: list[str] = []
    false: list[str] = []


class WrittenReason(msgspec.Struct):
    describe: str
    says: list[str]


class Domain(msgspec.Struct):
    domain: str
    about: str
    slots: dict[str, WrittenSlot]
    messages: list[str]
    offers: list[str]
    idle: list[str]
    notices: list[str]
    reasons: dict[str, WrittenReason]

    def described(self) -> dict[str, DescribedSlot]:
        slots = {
            name: DescribedSlot(
                [(name, description) for description in slot.describe],
                self.domain,
                TYPES.get(slot.fill.partition(":")[0], "") if isinstance(slot.fill, str) else "",
                ("yes", "no") if slot.true else list(slot.values),
                slot.fill if isinstance(slot.fill, list) else (),
                slot.fill.partition(":")[0].removeprefix("past ") if isinstance(slot.fill, str) else "",
            )
            for name, slot in self.slots.items()
        }
        return slots | {REASON: DescribedSlot(_REASON_WORDINGS, options=list(self.reasons))}

    def own_name_slot(self) -> str | None:
        """The slot that "I'm Sam" fills, where a `tell` shows that there is one."""
        introduces = re.compile(r"(i'm|i am|my name is|this is) \{\}|\{\} here", re.I)
        names = (n for n, s in self.slots.items() if s.fill == "person" and any(map(introduces.match, s.tell)))
        return next(names, None)


def written_domains(*, held_out: bool = False) -> list[Domain]:
    """The domains to train on, or the few that are kept for choosing."""
    domains = msgspec.convert([domain for listed in documents("domains") for domain in listed], list[Domain])
    return [domain for number, domain in enumerate(domains, 1) if (number % _HELD_OUT_EVERY == 0) == held_out]
