"""On a CPU, pairs go through the network layer by layer, and each is dropped once it surely says nothing."""

from collections.abc import Sequence

import numpy as np

from turnstate.models.runtime.cpu import CpuRuntime
from turnstate.models.trackers.described.decoder import Answer, Decoder
from turnstate.models.trackers.described.pairs import Pair, PairBatch
from turnstate.models.trackers.softmax import Floats

LAST_LAYERS = "last-layers"


def layer_stage(depth: int) -> str:
    return f"layer-{depth + 1}"


class ScreeningDecoder(Decoder):
    runtime: CpuRuntime

    def answers(self, pairs: Sequence[Pair]) -> dict[int, Answer]:
        if not pairs:
            return {}
        batch, graphs = PairBatch(pairs), self.runtime.graphs
        exempt = np.array([not pair.question.screened for pair in pairs])
        scores: dict[int, tuple[Floats, Floats]] = {}

        def read(members: list[int], length: int) -> None:
            rows = np.array(members)
            tokens = batch.inputs[:, batch.offsets[rows] + np.arange(length)[:, None]]  # (3, length, pairs)
            for depth, threshold in enumerate(self.settings.screen_thresholds):
                tokens, screen = graphs.run(layer_stage(depth), tokens)  # (length, pairs, width) and (length, pairs)
                passes = exempt[rows] | (np.logaddexp.reduce(screen) > threshold)
                if not passes.any():
                    return
                if not passes.all():
                    rows, tokens = rows[passes], tokens.compress(passes, 1)
            pair_scores, token_scores = graphs.run(LAST_LAYERS, tokens)
            scores.update(zip(rows.tolist(), zip(pair_scores, token_scores.swapaxes(0, 1), strict=True), strict=True))

        self.runtime.share_by_length(read, batch, list(range(len(pairs))))
        if not (passed := sorted(scores)):
            return {}
        pair_scores, token_scores = zip(*map(scores.__getitem__, passed), strict=True)
        batch = PairBatch([pairs[row] for row in passed])
        return dict(zip(passed, self.decode(batch, np.stack(pair_scores), np.concatenate(token_scores)), strict=True))
