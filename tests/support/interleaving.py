"""Labelled dialogues as the events that a busy topic would hold."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from turnstate.schemas.events import Event
from turnstate.schemas.labelled import Dialogue


def interleaved(dialogues: Sequence[Dialogue], at_once: int = 1000, prefix: str = "") -> Iterator[Event]:
    """Single messages, with `at_once` conversations taking turns."""
    for first in range(0, len(dialogues), at_once):
        for events in zip_longest(*(_messages(dialogue, prefix) for dialogue in dialogues[first : first + at_once])):
            yield from filter(None, events)


def _messages(dialogue: Dialogue, prefix: str) -> Iterator[Event]:
    for number, turn in enumerate(dialogue.turns):
        if turn.system:
            yield Event(prefix + dialogue.id, "system", turn.system, message_id=f"s{number}")
        yield Event(prefix + dialogue.id, "user", turn.user, message_id=f"u{number}")
