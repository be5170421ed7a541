"""Scores the described tracker on annotated dialogues of domains that it was not trained on."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from turnstate.models.datasets.described.annotated import AnnotatedDialogue, AnnotatedTurn, DescribedSlot
from turnstate.models.interface import Belief, TrackerModel, Turn
from turnstate.schemas.slots import Slot, Slots, Value

State = dict[str, str]


class Scored(NamedTuple):
    turn: Turn
    state: State  # with a value that matches its label spelled as `truth` has it
    truth: State


def slots_file(dialogue: AnnotatedDialogue) -> Slots:
    """The corpus's own names and descriptions, with no types or examples added."""
    return Slots(slots=[_slot(name, slot) for name, slot in dialogue.slots.items()])


def scored_turns(
    dialogues: Iterable[AnnotatedDialogue], tracker_for: Callable[[Slots], TrackerModel]
) -> Iterator[Scored]:
    """A value is right if it equals one of its label's spellings, but for case and punctuation."""
    for slots, group in groupby(sorted(dialogues, key=lambda dialogue: list(dialogue.slots)), slots_file):
        turns, annotated = list[Turn](), list[AnnotatedTurn]()
        for dialogue in group:
            belief = Belief()
            annotated += dialogue.turns
            for turn in dialogue.turns:
                turns.append(Turn(turn.system, turn.user, belief, belief := Belief()))
        tracker_for(slots).advance(turns)
        for tracked, turn in zip(turns, annotated, strict=True):
            truth = {slot: spellings[0] for slot, spellings in turn.state.items()}
            state = {
                slot: truth[slot] if _bare(value) in map(_bare, turn.state.get(slot, ())) else value
                for slot, value in tracked.after.state.items()
            }
            yield Scored(tracked, state, truth)


def _slot(name: str, slot: DescribedSlot) -> Slot:
    description = slot.wordings[0][1]
    if set(slot.options) == {"yes", "no"}:
        return Slot(name, description, "boolean")
    return Slot(name, description, values={option: Value() for option in slot.options})


def _bare(value: str) -> list[str]:
    return re.findall(r"\w+", value.casefold())
