"""Public dialogues for the benchmarks, and the events that they make."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from pathlib import Path

import msgspec

from tests.support.public_data import SHARED
from turnstate.schemas.events import Event
from turnstate.schemas.labelled import Dialogue

DATA = SHARED / "data"


def interleaved(dialogues: Sequence[Dialogue], at_once: int = 1000, prefix: str = "") -> Iterator[Event]:
    """Single messages, with `at_once` conversations taking turns."""
    for first in range(0, len(dialogues), at_once):
        for events in zip_longest(*(_messages(dialogue, prefix) for dialogue in dialogues[first : first + at_once])):
            yield from filter(None, events)


def write_events(path: Path, dialogues: Sequence[Dialogue], copies: int = 1) -> None:
    lines = msgspec.json.Encoder().encode_lines(interleaved(dialogues, prefix="<copy>"))
    with path.open("wb") as file:
        for copy in range(copies):
            file.write(lines.replace(b"<copy>", b"%d-" % copy))


def _messages(dialogue: Dialogue, prefix: str) -> Iterator[Event]:
    for number, turn in enumerate(dialogue.turns):
        if turn.system:
            yield Event(prefix + dialogue.id, "system", turn.system, message_id=f"s{number}")
        yield Event(prefix + dialogue.id, "user", turn.user, message_id=f"u{number}")
