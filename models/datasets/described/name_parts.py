"""Varies a dialogue by cutting a person's name into a first and a last name, as many teams' forms do."""

import random
import re
from collections.abc import Mapping

from turnstate.models.datasets.described.annotated import AnnotatedDialogue, AnnotatedTurn, DescribedSlot, Spellings

_TWO_NAMES = re.compile(r"(?!(mr|mrs|ms|miss|dr|prof)\b)\S+ \S+", re.IGNORECASE)
_PARTS = (("first name", "first name", "given name", "forename"), ("last name", "last name", "surname", "family name"))


def with_name_parts(dialogue: AnnotatedDialogue, rng: random.Random) -> AnnotatedDialogue | None:
    """None if it has no person whose name is always of two words."""
    people = [name for name, slot in dialogue.slots.items() if slot.kind == "person"]
    sides = [side for turn in dialogue.turns for side in (turn.state, turn.offers)]
    said = {name: [side[name][0] for side in sides if name in side] for name in people}
    whole = [name for name in people if said[name] and all(map(_TWO_NAMES.fullmatch, said[name]))]
    if not whole or any(part in name.lower() for name in people for part in ("first", "last", "sur", "given")):
        return None
    name, parts = rng.choice(whole), [rng.choice(wordings) for wordings in _PARTS]
    slot, is_alone = dialogue.slots[name], sum(map(bool, said.values())) == 1
    role = "" if is_alone and rng.random() < 0.6 else name.removesuffix("name").strip(" _")

    def described(part: str) -> DescribedSlot:
        whose = (rng.choice([f"{part} of {text}", f"{text}, {part} only"]) for _, text in slot.wordings)
        plain = [] if role else [f"the {person}'s {part}" for person in ("customer", "user")]
        return slot._replace(wordings=[(f"{role} {part}".strip(), text) for text in (*whose, *plain)])

    def cut(values: Mapping[str, Spellings]) -> dict[str, Spellings]:
        halves = zip(parts, values[name][0].split(), strict=True) if name in values else ()
        return {key: value for key, value in values.items() if key != name} | {part: [word] for part, word in halves}

    slots = {key: one for key, one in dialogue.slots.items() if key != name} | {part: described(part) for part in parts}
    turns = [
        AnnotatedTurn(t.system, t.user, cut(t.state), cut(t.offers), slots.keys() - set(parts)) for t in dialogue.turns
    ]
    return AnnotatedDialogue(slots, turns)
