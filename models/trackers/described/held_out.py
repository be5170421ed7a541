"""Scores the described tracker on annotated dialogues of domains that it was not trained on."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from typing import NamedTuple, cast

from turnstate.models.datasets.described.annotated import AnnotatedDialogue, DescribedSlot
from turnstate.models.interface import Belief, TrackerModel, Turn
from turnstate.schemas.slots import Slot, Slots, SlotType, Value

State = dict[str, str]


class Scored(NamedTuple):
    turn: Turn
    state: State  # with a value that matches its label spelled as `truth` has it
    truth: State


def slots_file(dialogue: AnnotatedDialogue, *, typed: bool = False) -> Slots:
    """The corpus's own names and descriptions, with no examples, and no types unless `typed`."""
    return Slots(slots=[_slot(name, slot, typed) for name, slot in dialogue.slots.items()])


def chained_turns(dialogues: Iterable[AnnotatedDialogue]) -> list[Turn]:
    turns = []
    for dialogue in dialogues:
        belief = Belief()
        for turn in dialogue.turns:
            turns.append(Turn(turn.system, turn.user, belief, belief := Belief()))
    return turns


def scored_turns(
    dialogues: Iterable[AnnotatedDialogue], tracker_for: Callable[[Slots], TrackerModel]
) -> Iterator[Scored]:
    """A value is right if it equals one of its label's spellings, but for case and punctuation."""
    for slots, group in groupby(sorted(dialogues, key=lambda dialogue: list(dialogue.slots)), slots_file):
        alike = list(group)
        turns, annotated = chained_turns(alike), [turn for dialogue in alike for turn in dialogue.turns]
        tracker_for(slots).advance(turns)
        for tracked, turn in zip(turns, annotated, strict=True):
            truth = {slot: spellings[0] for slot, spellings in turn.state.items()}
            state = {
                slot: truth[slot] if bare(value) in map(bare, turn.state.get(slot, ())) else value
                for slot, value in tracked.after.state.items()
            }
            yield Scored(tracked, state, truth)


def _slot(name: str, slot: DescribedSlot, typed: bool) -> Slot:
    description = slot.wordings[0][1]
    if set(slot.options) == {"yes", "no"}:
        return Slot(name, description, "boolean")
    if typed and slot.type:
        return Slot(name, description, cast(SlotType, slot.type))
    return Slot(name, description, values={option: Value() for option in slot.options})


def bare(value: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\w+", value.casefold()))
