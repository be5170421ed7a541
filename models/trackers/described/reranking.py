"""Reweighs a slot's moves by what BERT cannot see: the state, the other slots' answers, and cues in the wording.

A network of one hidden layer adds to each option's log-odds.
"""

from collections.abc import Sequence

import msgspec
import numpy as np

from turnstate.models.bundle import Bundle
from turnstate.models.trackers.described.decoder import Mention
from turnstate.models.trackers.described.options import Context, Option
from turnstate.models.trackers.described.settings import KEEP

RERANKER = "reranker.json"


class RerankerWeights(msgspec.Struct):
    hidden: dict[str, list[float]]  # by cue, so that stored weights outlive new cues
    output: list[float]


class Reranker:
    def __init__(self, weights: RerankerWeights) -> None:
        self._columns = {name: column for column, name in enumerate(weights.hidden)}
        self._hidden, self._output = np.array(list(weights.hidden.values())), np.array(weights.output)

    def __call__(self, context: Context) -> None:
        """Rewrites the claims' answers, once all have been weighed against each other as they came."""
        for answer, (moves, takes, offers) in [(claim.answer, context.options(claim)) for claim in context.claims]:
            move_odds, take_odds, offer_odds = self.odds(list(moves.values())), self.odds(takes), self.odds(offers)
            by_move, total = {KEEP: 1.0, **dict(zip(moves, move_odds, strict=True))}, 1 + sum(move_odds + take_odds)
            answer.moves = [by_move.get(move, 0.0) / total for move in range(len(answer.moves))]
            answer.takes = _reweighed(answer.takes, take_odds, total)
            answer.offers = _reweighed(answer.offers, offer_odds, 1 + sum(offer_odds))

    def odds(self, options: Sequence[Option]) -> list[float]:
        if not options:
            return []
        cues = np.zeros((len(options), len(self._columns)))
        for row, option in zip(cues, options, strict=True):
            known = [name for name in option.cues if name in self._columns]
            row[[self._columns[name] for name in known]] = [option.cues[name] for name in known]
        factors = np.exp(np.maximum(cues @ self._hidden, 0) @ self._output)
        return [option.odds * factor for option, factor in zip(options, factors.tolist(), strict=True)]


def load_reranker(bundle: Bundle) -> Reranker | None:
    if RERANKER not in bundle.config.sha256:
        return None
    return Reranker(msgspec.json.decode(bundle.read(RERANKER), type=RerankerWeights))


def _reweighed(mentions: Sequence[Mention], odds: Sequence[float], total: float) -> list[Mention]:
    return [mention._replace(weight=each / total) for mention, each in zip(mentions, odds, strict=True)]
