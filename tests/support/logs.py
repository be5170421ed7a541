"""Reads logs as backfill does, without tracking them."""

import json
from typing import NamedTuple

from turnstate.schemas.events import decode_event
from turnstate.schemas.files.sources import find_sources
from turnstate.schemas.formats.records import LogOptions
from turnstate.worker.backfill.logs import log_reader

HOTEL = [
    ("user", "I need a cheap hotel in the north"),
    ("system", "How many nights?"),
    ("user", "Actually make that the south"),
    ("system", "Which day do you arrive?"),
    ("user", "Monday, for three nights"),
]


class Read(NamedTuple):
    events: list
    rejects: list
    notes: list

    @property
    def conversations(self):
        found = {}
        for event in self.events:
            if event.type == "message":
                found.setdefault(event.conversation_id, []).append((event.speaker, event.text))
        return found


def read_logs(*logs, **options):
    pieces = list(log_reader(LogOptions(**options)).read(find_sources([str(log) for log in logs])))
    return Read(
        [decode_event(event) for piece in pieces for event in piece.events],
        [reject for piece in pieces for reject in piece.rejects],
        [note for piece in pieces for note in piece.notes],
    )


def save(path, content):
    """Text, bytes, or else records as JSON Lines."""
    if not isinstance(content, str | bytes):
        content = "".join(json.dumps(record) + "\n" for record in content)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path
