"""Makes a passage's slots compete for its words. Each is read alone, but the same words seldom fill two of them."""

from collections.abc import Sequence

import numpy as np

from turnstate.models.trackers.described.askers import Span, overlap
from turnstate.models.trackers.described.decoder import Answer

_SAME_WORDS = 0.5  # two spans that overlap this much are one claim
_ROUNDS = 8
# The odds with which a slot takes words although another has them. Sometimes that is right: "from and to Ely".
_SHARING = 0.05
_CHANGE_OF_MIND = 0.05  # in a contest, the odds of a slot that would lose its value against those of one that is unset


def compete(answers: Sequence[Answer], held: Sequence[str | None]) -> None:
    """Reweighs the answers by belief propagation over the matchings of slots and spans. `held` is their state."""
    spans: list[Span] = []
    columns = [[_column(mention.span, spans) if mention.span else -1 for mention in answer.takes] for answer in answers]
    claims = np.zeros((len(answers), len(spans) + 1))  # the last column is for all that claims no words
    for row, answer in enumerate(answers):
        np.add.at(claims[row], columns[row], [mention.weight for mention in answer.takes])
        claims[row, -1] += sum(answer.moves) + 1e-5
    if (np.count_nonzero(claims[:, :-1], 0) < 2).all():
        return
    replaces = np.zeros(claims.shape, bool)
    for row, (answer, value) in enumerate(zip(answers, held, strict=True)):
        replaces[row, columns[row]] = [value not in (None, mention.value) for mention in answer.takes]
    # Only as far as an unset slot wants the same words, so that a plain correction loses nothing.
    prior = np.where(replaces, _CHANGE_OF_MIND ** (claims * ~replaces).max(0), 1.0)
    prior[:, -1] = 1
    free = prior.copy()  # for each slot and span, the chance that the other slots leave it
    for _ in range(_ROUNDS):
        weighed = claims * free
        odds = (claims * prior / (weighed.sum(1, keepdims=True) - weighed + 1e-9))[:, :-1]
        free[:, :-1] = prior[:, :-1] * (_SHARING + (1 - _SHARING) / (1 + odds.sum(0) - odds))
    for answer, places, factors in zip(answers, columns, free, strict=True):
        answer.favour(factors[places].tolist())


def _column(span: Span, spans: list[Span]) -> int:
    for column, known in enumerate(spans):
        if overlap(span, known) > _SAME_WORDS:
            return column
    spans.append(span)
    return len(spans) - 1
