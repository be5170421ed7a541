"""The DST-RNN step as it serves: a slot's belief is a few candidate values with their probabilities."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import msgspec

from turnstate.models.interface import Belief

UNSET = ""
Candidates = dict[str, float]
_NOTHING: Candidates = {UNSET: 1.0}
_FAINTEST = 0.02  # weaker candidates are dropped, which bounds the stored state
_MOST_CANDIDATES = 4


class Move(NamedTuple):
    """What one turn does to one slot."""

    slot: str
    keep: float  # the DST-RNN's e
    mention: Candidates  # what the turn names, if it names anything for this slot
    take: float  # the weight of `mention`
    clear: float = 0.0
    copies: Sequence[tuple[str, bool, float]] = ()  # a slot, whether its offer rather than its belief, and a weight
    note: float = 0.0  # the weight with which `mention` replaces the slot's offer


class Hidden(msgspec.Struct, array_like=True, gc=False):
    topic: bytes = b""
    beliefs: dict[str, Candidates] = {}
    offers: dict[str, Candidates] = {}


_encode = msgspec.msgpack.Encoder().encode
_decode = msgspec.msgpack.Decoder(Hidden).decode


class Believer:
    def __init__(self, model: str, slots: Iterable[str], calibration: tuple[float, float]) -> None:
        self.model, self.slots, (self.scale, self.shift) = model, frozenset(slots), calibration

    def resume(self, belief: Belief) -> tuple[Belief, Hidden]:
        """A stored belief's recurrent state. From another model's, the slots that both have keep their values."""
        if belief.model == self.model:
            return belief, _decode(belief.hidden)
        state = {slot: value for slot, value in belief.state.items() if slot in self.slots}
        confidence = {slot: belief.confidence[slot] for slot in state}
        beliefs = {slot: {value: max(confidence[slot], 0.5)} for slot, value in state.items()}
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
            parts = [(mention, take), (_NOTHING, clear)]
            for source, offered, weight in copies:
                copied = (hidden.offers if offered else hidden.beliefs).get(source, _NOTHING)
                keep += weight * copied.get(UNSET, 0)  # copying from something unset changes nothing
                parts.append((copied | {UNSET: 0}, weight))
            beliefs[slot] = candidates = _mix([(beliefs.get(slot, _NOTHING), keep), *parts])
            value = max(candidates, key=candidates.__getitem__)
            if value:
                state[slot], confidence[slot] = value, self._confidence(candidates[value])
            elif slot in state:
                del state[slot], confidence[slot]
        if moves and state.keys() != before.state.keys():
            state, confidence = dict(sorted(state.items())), dict(sorted(confidence.items()))
        hidden = Hidden(topic, beliefs, offers)
        after.model, after.state, after.confidence, after.hidden = self.model, state, confidence, _encode(hidden)
        return hidden

    def _confidence(self, probability: float) -> float:
        probability = min(max(probability, 1e-4), 1 - 1e-4)
        return round(1 / (1 + math.exp(-self.scale * math.log(probability / (1 - probability)) - self.shift)), 4)


def _mix(parts: Iterable[tuple[Candidates, float]]) -> Candidates:
    mixed: Candidates = {}
    for candidates, weight in parts:
        for value, probability in candidates.items():
            mixed[value] = mixed.get(value, 0.0) + weight * probability
    kept = {value: probability for value, probability in mixed.items() if probability > _FAINTEST}
    while len(kept) > _MOST_CANDIDATES:
        del kept[min(kept, key=kept.__getitem__)]
    return kept or _NOTHING
