"""From the network's scores to what each pair says of its slot."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from turnstate.models.runtime import Runtime
from turnstate.models.trackers.described.askers import Span
from turnstate.models.trackers.described.pairs import USER, Pair, PairBatch
from turnstate.models.trackers.described.settings import END, INSIDE, KEEP, NO_OFFER, OFFER, TAKE, DescribedSettings
from turnstate.models.trackers.softmax import Floats, softmax

_LEAST_MENTION = 0.004  # a slot's second choice matters if another slot wins its first
_SURE_KEEP = 0.98


class Mention(NamedTuple):
    weight: float
    span: Span | None  # in the passage's text
    value: str | None  # the network gives either a span or a listed value, and the slot then fills in the other


@dataclass(slots=True)
class Answer:
    """Probabilities. The takes' weights and the moves' sum to about one."""

    moves: list[float]  # of KEEP, ACCEPT, DONTCARE and CLEAR
    takes: list[Mention]
    offers: list[Mention]

    def favour(self, factors: Sequence[float]) -> None:
        """Multiplies each take's odds."""
        weights = [mention.weight * factor for mention, factor in zip(self.takes, factors, strict=True)]
        total = sum(weights) + sum(self.moves) + 1e-9
        self.moves = [weight / total for weight in self.moves]
        self.takes = [
            mention._replace(weight=weight / total) for mention, weight in zip(self.takes, weights, strict=True)
        ]


class Decoder:
    def __init__(self, settings: DescribedSettings, runtime: Runtime) -> None:
        self.settings, self.runtime = settings, runtime

    def answers(self, pairs: Sequence[Pair]) -> dict[int, Answer]:
        """By place in `pairs`, for those that may change their slot or make an offer."""
        if not pairs:
            return {}
        batch = PairBatch(pairs)
        answers = self.decode(batch, *map(self.runtime.get, self.runtime.read(batch)))
        return {row: one for row, one in enumerate(answers) if one.takes or one.offers or one.moves[KEEP] < _SURE_KEEP}

    def decode(self, batch: PairBatch, pair_scores: Floats, token_scores: Floats) -> list[Answer]:
        """From scores of shapes (pairs, 5) and (tokens, 4)."""
        pair_scores[:, KEEP] += self.settings.keep_bias
        token_scores[:, TAKE] += np.take(self.settings.take_biases, batch.parts)
        can_start = batch.begins >= 0
        moves, takes = _mentions(batch, pair_scores[:, :NO_OFFER], token_scores, TAKE, can_start)
        _, offers = _mentions(batch, pair_scores[:, NO_OFFER:], token_scores, OFFER, can_start & (batch.parts != USER))
        return list(map(Answer, moves.tolist(), takes, offers))


def _mentions(
    batch: PairBatch, rivals: Floats, token_scores: Floats, column: int, can_start: NDArray[np.bool_]
) -> tuple[Floats, list[list[Mention]]]:
    """The probabilities of the `rivals` (pairs, moves), and each pair's likely mentions."""
    grid = batch.grid()  # (pairs, longest)
    p = softmax(np.concatenate([rivals, np.where(can_start[grid], token_scores[grid, column], -np.inf)], 1))
    moves, starts = p[:, : rivals.shape[1]], p[:, rivals.shape[1] :]
    rows, places = np.nonzero(starts > _LEAST_MENTION)
    firsts = grid[rows, places]
    lasts, allowed = batch.span_ends(firsts)  # (starts, MAX_SPAN_TOKENS)
    ends = np.where(allowed, token_scores[lasts, END] + token_scores[lasts, INSIDE].cumsum(1), -1e4)
    weights = softmax(ends) * allowed * starts[rows, places, None]
    found: list[list[Mention]] = [[] for _ in batch.pairs]
    for start, width in zip(*np.nonzero(weights > _LEAST_MENTION), strict=True):
        span = int(batch.begins[firsts[start]]), int(batch.ends[lasts[start, width]])
        option = batch.pairs[rows[start]].question.options.get(int(places[start]))
        found[rows[start]].append(Mention(float(weights[start, width]), None if option else span, option))
    return moves, found
