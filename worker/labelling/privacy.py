"""Takes the values of private slots out of dialogues, before a teacher sees them or they are written."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from msgspec import UNSET
from msgspec.structs import replace

from turnstate.models.discovery.personal import stated_names
from turnstate.models.interface import Belief, Mask, TrackerModel
from turnstate.models.text.values import value_reader
from turnstate.models.text.words import DONTCARE
from turnstate.models.training.teacher.checks import occurrences
from turnstate.schemas.labelled import PRIVATE, Dialogue
from turnstate.schemas.slots import Slots

State = dict[str, str]


class Privacy:
    def __init__(self, slots: Slots) -> None:
        private = [slot for slot in slots.slots if slot.private]
        self._private = {slot.name for slot in private}
        self._in_text = {slot.name for slot in private if slot.type != "boolean"}
        # A tracker may miss a value, so all of a type are masked if no other slot needs them.
        public_types = {slot.type for slot in slots.slots if not slot.private}
        whole_types = {"email", "phone", "pattern"} | ({"date", "money", "number", "time"} - public_types)
        self.needs_tracker = any(slot.type not in (*whole_types, "boolean") for slot in private)
        self._readers = [value_reader(slot, slots) for slot in private if slot.type in whole_types]
        self._hides_names = any(
            slot.type == "text" and re.search(r"name(?![a-z])", f"{slot.name} {slot.description}", re.IGNORECASE)
            for slot in private
        )

    def masked(self, dialogue: Dialogue, tracker: TrackerModel | None, beliefs: Sequence[Belief]) -> Dialogue:
        """`beliefs` are the tracker's after each turn. A word that proves private is masked in earlier turns too."""
        if not self._private:
            return dialogue
        masks: list[Callable[[str], str]] = [self._without_typed]
        if mask := getattr(tracker, "mask", None):
            # A belief remembers only so many words, so the last one is not enough.
            for belief in [*beliefs[3::4], beliefs[-1]]:
                masks.append(partial(_believing, mask, belief))
        if self._hides_names:
            masks += map(_hiding, sorted(stated_names(dialogue), key=len, reverse=True))
        labels = [turn.state for turn in dialogue.turns if turn.state]
        return _through(dialogue, [*self._value_masks(labels), *masks])

    def sealed(self, dialogue: Dialogue, states: Sequence[State]) -> tuple[Dialogue, list[State]]:
        """With private values out of all labels, and out of the text if a label is the first to show one."""
        if not self._private:
            return dialogue, list(states)
        turns = [
            replace(turn, state=self._sealed(turn.state), alternatives=UNSET)
            if turn.state and self._private & turn.state.keys()
            else turn
            for turn in _through(dialogue, self._value_masks(states)).turns
        ]
        return Dialogue(dialogue.id, turns), list(map(self._sealed, states))

    def _sealed(self, state: State) -> State:
        return {s: PRIVATE if s in self._private and value != DONTCARE else value for s, value in state.items()}

    def _value_masks(self, states: Sequence[State]) -> list[Callable[[str], str]]:
        values = {value for state in states for slot, value in state.items() if slot in self._in_text}
        return list(map(_hiding, sorted(values - {PRIVATE, DONTCARE}, key=lambda value: (-len(value), value))))

    def _without_typed(self, text: str) -> str:
        for reader in self._readers:
            for start, end in reversed(reader.candidates(text)):
                text = text[:start] + PRIVATE + text[end:]
        return text


def _believing(mask: Mask, belief: Belief, text: str) -> str:
    return mask(text, belief)


def _hiding(value: str) -> Callable[[str], str]:
    standing = occurrences(value)
    return lambda text: PRIVATE.join(standing.sub(PRIVATE, part) for part in text.split(PRIVATE))


def _through(dialogue: Dialogue, masks: Sequence[Callable[[str], str]]) -> Dialogue:
    def masked(text: str) -> str:
        for mask in masks:
            text = mask(text)
        return text

    return Dialogue(dialogue.id, [replace(t, system=masked(t.system), user=masked(t.user)) for t in dialogue.turns])
