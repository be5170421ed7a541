"""A tracker that serves: text to tokens, tokens to moves, moves to beliefs."""

from collections.abc import Callable, Sequence
from typing import Protocol

from turnstate.models.bundle import Bundle
from turnstate.models.interface import Turn
from turnstate.models.runtime import Runtime
from turnstate.models.text.tokens import TokenBatch, TurnTokenizer
from turnstate.models.trackers.beliefs import BeliefUpdater, Move, Standing, origins_of
from turnstate.models.trackers.settings import TOKENIZER, TrackerSettings
from turnstate.schemas.errors import TurnstateError


class Decoder(Protocol):
    runtime: Runtime

    def decode(self, batch: TokenBatch, parents: Sequence[int | bytes]) -> tuple[list[list[Move]], Sequence[bytes]]:
        """Each turn's moves and topic. A parent is the previous turn's row in the batch, or a stored topic."""


class NetworkTracker:
    def __init__(self, name: str, settings: TrackerSettings, tokenizer: TurnTokenizer, decoder: Decoder) -> None:
        self.name, self.tokenizer, self.runtime = name, tokenizer, decoder.runtime
        self.slots: Sequence[str] = settings.slots
        self._decoder = decoder
        self._updater = BeliefUpdater(name, settings.slots, settings.calibration)

    def advance(self, turns: Sequence[Turn]) -> int:
        size = self.runtime.turns_per_pass
        return sum(self._advance(turns[first : first + size]) for first in range(0, len(turns), size))

    def _advance(self, turns: Sequence[Turn]) -> int:
        origins = origins_of(turns, self._updater.resume)
        batch = self.tokenizer.encode_text((turn.system, turn.user) for turn in turns)
        moves, topics = self._decoder.decode(batch, [o if isinstance(o, int) else o[1].topic for o in origins])
        reached: list[Standing] = []
        for turn, origin, turn_moves, topic in zip(turns, origins, moves, topics, strict=True):
            before, hidden = reached[origin] if isinstance(origin, int) else origin
            reached.append((turn.after, self._updater.step(before, hidden, turn_moves, topic, turn.after)))
        return batch.cut


def serve_labelled(
    bundle: Bundle, runtime: Runtime, decoder: Callable[[TrackerSettings, Runtime], Decoder], slots: object = None
) -> NetworkTracker:
    """A tracker whose slots came from its labels."""
    if slots is not None:
        raise TurnstateError(f"{bundle.name} tracks only the slots that it was trained on: leave out --slots.")
    settings = bundle.settings(TrackerSettings)
    tokenizer = settings.tokenizer(bundle.read(TOKENIZER).decode())
    return NetworkTracker(bundle.name, settings, tokenizer, decoder(settings, runtime))
