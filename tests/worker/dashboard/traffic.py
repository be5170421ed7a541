"""Seeded conversations, and what a dashboard should say of them, worked out from the events alone."""

import random
from collections import Counter
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta

from tests.support.standin import StandInTracker
from turnstate.schemas.events import Event
from turnstate.worker.core.core import Core
from turnstate.worker.core.rules import Rules

START = datetime(2025, 3, 3, tzinfo=UTC)
VALUES = {
    "hotel-area": ["north", "north", "north", "south", "east"],
    "hotel-stars": ["3", "4", "4"],
    "taxi-day": ["monday", "friday", "friday"],
}


class DoubtingTracker(StandInTracker):
    """A turn that starts with `maybe` has confidence 0.4."""

    def __init__(self, name="stand-in@00000000", slots=tuple(VALUES)):
        super().__init__(name, slots)

    def advance(self, turns):
        super().advance(turns)
        for turn in turns:
            del turn.after.state["trail"]
            turn.after.confidence = dict.fromkeys(turn.after.state, 0.4 if turn.user.startswith("maybe") else 0.9)
        return 0


def make_core(include_text=True):
    return Core(DoubtingTracker(), Rules(include_text=include_text, idle_seconds=1e9))


def events(seed, count=300, ids=40, timestamps=True, message_ids=True, erase=0.01):
    chance, made = random.Random(seed), []
    weights = {"message": 0.78, "rewind": 0.08, "reset": 0.03, "end": 0.1, "erase": erase}
    for number in range(count):
        [kind] = chance.choices(list(weights), list(weights.values()))
        event = Event(f"c{chance.randrange(ids)}", type=kind, speaker="user", text="")
        slots = chance.sample(list(VALUES), chance.choice([0, 1, 1, 2]))
        words = [f"{slot}={chance.choice([*VALUES[slot], ''])}" for slot in slots]
        event.text = " ".join([chance.choice(["maybe", "please", "please"]), *words])
        event.timestamp = START + timedelta(minutes=10 * number) if timestamps else None
        event.message_id = f"m{number}" if message_ids else None
        made.append(event)
    return made


@dataclass
class Session:
    name: str
    started: datetime | None = None
    updates: int = 0
    ended: bool = False
    turns: list = field(default_factory=list)  # the text and state of each standing message
    before_resets: list = field(default_factory=list)

    @property
    def state(self):
        return self.turns[-1][1] if self.turns else {}

    def moves(self):
        """The text, state before and state after of each message that was not taken back."""
        for turns in [*self.before_resets, self.turns]:
            before = {}
            for text, after in turns:
                yield text, before, after
                before = after

    def corrections(self):
        return [(s, old[s], new[s]) for _, old, new in self.moves() for s in old.keys() & new if old[s] != new[s]]

    def doubts(self):
        return sum(text.startswith("maybe") and bool(new.items() - old.items()) for text, old, new in self.moves())

    def filled_at(self, slot):
        return next(number for number, (_, state) in enumerate(self.turns, 1) if slot in state)


def sessions(events):
    found, current = [], {}
    for event in events:
        name = event.conversation_id
        if event.type == "erase":
            found = [session for session in found if session.name != name]
            current.pop(name, None)
        elif event.type == "end":
            current.pop(name, Session(name)).ended = True
        else:
            if name not in current:
                current[name] = Session(name, event.timestamp)
                found.append(current[name])
            session = current[name]
            session.updates += 1
            if event.type == "rewind":
                del session.turns[-1:]
            elif event.type == "reset":
                session.before_resets.append(session.turns)
                session.turns = []
            else:
                state = session.state | dict(word.split("=", 1) for word in event.text.split() if "=" in word)
                session.turns.append((event.text, {slot: value for slot, value in state.items() if value}))
    return found


def value_counts(sessions):
    return Counter(pair for session in sessions for pair in session.state.items())


def correction_counts(sessions):
    return Counter(correction for session in sessions for correction in session.corrections())


if __name__ == "__main__":
    from turnstate.cli import main, options

    options.load_core = lambda *arguments: Core(DoubtingTracker(), arguments[-1])
    main()
