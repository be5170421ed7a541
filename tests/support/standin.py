"""A model without a network, for testing and timing everything around the real one."""

from zlib import crc32

from turnstate.models.interface import Suggestion


class StandInTracker:
    """Words such as `area=north` set a slot, and `area=` clears it.

    Slot `trail` hashes every turn so far, so a lost, repeated, reordered or wrongly paired message shows.
    """

    def __init__(self, name="stand-in@00000000", slots=("area", "day", "food", "trail")):
        self.name, self.slots = name, slots

    def advance(self, turns):
        for turn in turns:
            state = {slot: value for slot, value in turn.before.state.items() if slot in self.slots}
            state["trail"] = f"{crc32(f'''{state.get('trail')}|{turn.system}|{turn.user}'''.encode()):08x}"
            if "=" in turn.user:
                for slot, equals, value in (word.partition("=") for word in turn.user.split()):
                    if equals and slot in self.slots:
                        state[slot] = value
                        if not value:
                            del state[slot]
            turn.after.model, turn.after.state = self.name, state
            turn.after.confidence = dict.fromkeys(state, 0.9)
        return 0


class StandInReplier:
    name = "stand-in-replies@00000000"

    def suggest(self, requests):
        return [Suggestion(f"{len(history)}: {history[-1][1]}", list(rows[:1])) for history, rows in requests]
