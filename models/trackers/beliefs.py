"""The DST-RNN step as it serves: a slot's belief is a few candidate values with their probabilities."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import msgspec

from turnstate.models.interface import Belief, Turn

UNSET = ""
SURE = 10_000  # probabilities are whole ten-thousandths, which are small to store
LEAST_CHANGE = 0.05  # decoders make no move for a slot that is less likely than this to change
LEAST_WEIGHT = 0.02  # nor a part of a move that is less likely than this
Candidates = dict[str, int | float]
_NOTHING: Candidates = {UNSET: SURE}
_FAINTEST = 0.02 * SURE  # weaker candidates are dropped, which bounds the stored state
_MOST_CANDIDATES = 4


class Move(NamedTuple):
    """What one turn does to one slot."""

    slot: int
    keep: float  # the DST-RNN's e
    mention: Candidates  # what the turn names, if it names anything for this slot
    take: float  # the weight of `mention`
    clear: float = 0.0
    copies: Sequence[tuple[int, bool, float]] = ()  # a slot, whether its offer rather than its belief, and a weight
    note: float = 0.0  # the weight with which `mention` replaces the slot's offer


class Hidden(msgspec.Struct, array_like=True, gc=False):
    topic: bytes = b""
    beliefs: dict[int, Candidates] = {}
    offers: dict[int, Candidates] = {}


Standing = tuple[Belief, Hidden]
_encode = msgspec.msgpack.Encoder().encode
_decode = msgspec.msgpack.Decoder(Hidden).decode


class BeliefUpdater:
    def __init__(self, model: str, slots: Sequence[str], calibration: tuple[float, float]) -> None:
        self.model, self.slots, (self.scale, self.shift) = model, slots, calibration

    def resume(self, belief: Belief) -> Standing:
        """A stored belief's recurrent state. From another model's, the slots that both have keep their values."""
        if belief.model == self.model:
            return belief, _decode(belief.hidden)
        state = {slot: value for slot, value in belief.state.items() if slot in self.slots}
        confidence = {slot: belief.confidence[slot] for slot in state}
        beliefs = {self.slots.index(slot): {value: confidence[slot] * SURE} for slot, value in state.items()}
        return Belief(self.model, state, confidence), Hidden(beliefs=beliefs)

    def step(self, before: Belief, hidden: Hidden, moves: Sequence[Move], topic: bytes, after: Belief) -> Hidden:
        """Fill in `after`. Slots without a move stay exactly as they were, however long the conversation."""
        state, confidence, beliefs, offers = before.state, before.confidence, hidden.beliefs, hidden.offers
        if moves:
            state, confidence, beliefs, offers = state.copy(), confidence.copy(), beliefs.copy(), offers.copy()
        for slot, keep, mention, take, clear, copies, note in moves:
            if note:
                offers[slot] = _mix(((offers.get(slot, _NOTHING), 1 - note), (mention, note)))
            if keep == 1:
                continue
            parts = [(mention, take), (_NOTHING, clear)] if mention or clear > LEAST_WEIGHT else []
            for source, offered, weight in copies:
                copied = (hidden.offers if offered else hidden.beliefs).get(source, _NOTHING)
                keep += weight * copied.get(UNSET, 0) / SURE  # copying from something unset changes nothing
                if any(copied):
                    parts.append((copied | {UNSET: 0}, weight))
            if not parts:
                continue
            beliefs[slot] = candidates = _mix([(beliefs.get(slot, _NOTHING), keep), *parts])
            name, value = self.slots[slot], max(candidates, key=candidates.__getitem__)
            if value:
                state[name], confidence[name] = value, _confidence(candidates[value], self.scale, self.shift)
            elif name in state:
                del state[name], confidence[name]
        if moves and state.keys() != before.state.keys():
            state, confidence = dict(sorted(state.items())), dict(sorted(confidence.items()))
        hidden = Hidden(topic, beliefs, offers)
        after.model, after.state, after.confidence, after.hidden = self.model, state, confidence, _encode(hidden)
        return hidden


def origins_of(turns: Sequence[Turn], resume: Callable[[Belief], Standing]) -> list[int | Standing]:
    """What each turn goes on from: the row of an earlier one of `turns`, or a stored belief."""
    row_of = {id(turn.after): row for row, turn in enumerate(turns)}
    return [row_of[key] if (key := id(turn.before)) in row_of else resume(turn.before) for turn in turns]


def stored_topic(belief: Belief) -> bytes:
    return _decode(belief.hidden).topic if belief.hidden else b""


@lru_cache(maxsize=SURE)
def _confidence(belief: float, scale: float, shift: float) -> float:
    belief = min(belief, SURE - 1)
    return round(1 / (1 + math.exp(-scale * math.log(belief / (SURE - belief)) - shift)), 4)


def _mix(parts: Iterable[tuple[Candidates, float]]) -> Candidates:
    mixed: Candidates = {}
    for candidates, weight in parts:
        for value, probability in candidates.items():
            mixed[value] = mixed.get(value, 0.0) + weight * probability
    kept: Candidates = {value: round(probability) for value, probability in mixed.items() if probability > _FAINTEST}
    while len(kept) > _MOST_CANDIDATES:
        del kept[min(kept, key=kept.__getitem__)]
    return kept or _NOTHING
