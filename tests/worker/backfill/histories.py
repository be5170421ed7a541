"""Seeded logs with every kind of event, and what the core makes of them in one batch."""

import random
from datetime import UTC, datetime, timedelta

import msgspec

from tests.support.standin import StandInReplier, StandInTracker
from turnstate.schemas.events import Event
from turnstate.worker.core.core import Core

KINDS = ["user"] * 9 + ["system"] * 5 + ["rewind", "rewind", "button", "reset", "end", "erase", "repeat"]


def make_core():
    return Core(StandInTracker(), reply_model=StandInReplier())


def history(seed, length, conversations=40):
    chance, events, clock = random.Random(seed), [], datetime(2025, 1, 1, tzinfo=UTC)
    for number in range(length):
        kind, id = chance.choice(KINDS), f"{seed}é{chance.randrange(conversations)}"
        clock += timedelta(hours=30 if chance.random() < 0.002 else 0.001)
        text = f"{chance.choice(['area', 'day', 'food'])}={chance.choice(['a', 'b', ''])}"
        if kind in ("user", "system"):
            events.append(Event(id, kind, text, message_id=str(number), timestamp=clock))
        elif kind != "repeat":
            events.append(Event(id, type=kind))
        elif events:
            events.append(chance.choice(events[-20:]))
    return events


def lines(records):
    return msgspec.json.Encoder().encode_lines(records)


def saved(path, events):
    path.write_bytes(lines(events))
    return str(path)
