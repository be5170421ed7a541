"""A tracker that serves: text to tokens, tokens to moves, moves to beliefs."""

from collections.abc import Sequence

from turnstate.models.bundle import Bundle
from turnstate.models.interface import Belief, Turn
from turnstate.models.runtime import Runtime
from turnstate.models.runtime.devices import uses_gpu
from turnstate.models.text.tokens import TurnTokenizer
from turnstate.models.trackers.beliefs import Believer, Hidden
from turnstate.models.trackers.decoding import DECODERS
from turnstate.models.trackers.settings import TOKENIZER, TrackerSettings


class NetworkTracker:
    def __init__(
        self, name: str, arch: str, settings: TrackerSettings, tokenizer: TurnTokenizer, runtime: Runtime
    ) -> None:
        self.name, self.tokenizer, self.runtime = name, tokenizer, runtime
        self.slots: Sequence[str] = settings.slots
        self._decoder = DECODERS[arch](settings, runtime)
        self._believer = Believer(name, settings.slots, settings.calibration)

    def advance(self, turns: Sequence[Turn]) -> int:
        size = self.runtime.turns_per_pass
        return sum(self._advance(turns[first : first + size]) for first in range(0, len(turns), size))

    def _advance(self, turns: Sequence[Turn]) -> int:
        row_of = {id(turn.after): row for row, turn in enumerate(turns)}
        origins = [
            row_of[key] if (key := id(turn.before)) in row_of else self._believer.resume(turn.before) for turn in turns
        ]
        batch = self.tokenizer.encode_text((turn.system, turn.user) for turn in turns)
        moves, topics = self._decoder.decode(batch, [o if isinstance(o, int) else o[1].topic for o in origins])
        reached: list[tuple[Belief, Hidden]] = []
        for turn, origin, turn_moves, topic in zip(turns, origins, moves, topics, strict=True):
            before, hidden = reached[origin] if isinstance(origin, int) else origin
            reached.append((turn.after, self._believer.step(before, hidden, turn_moves, topic, turn.after)))
        return batch.cut


def serve_tracker(bundle: Bundle, device: str, threads: int | None) -> NetworkTracker:
    settings = bundle.settings(TrackerSettings)
    runtime: Runtime
    if uses_gpu(device):
        import torch

        from turnstate.models.runtime.cuda import CudaRuntime
        from turnstate.models.trackers.networks import load_network

        runtime = CudaRuntime(load_network(bundle), torch.device("cuda" if device == "auto" else device))
    else:
        from turnstate.models.runtime.cpu import CpuRuntime

        runtime = CpuRuntime(bundle, threads)
    tokenizer = TurnTokenizer(bundle.read(TOKENIZER).decode(), settings.system_words)
    return NetworkTracker(bundle.name, bundle.config.arch, settings, tokenizer, runtime)
