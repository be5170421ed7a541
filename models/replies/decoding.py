"""Writes replies word by word, with a network that runs in torch or in ONNX Runtime.

With one draft this is greedy decoding. With several, the first is greedy and the others are sampled with fixed noise;
the draft whose values the others most agree with wins (minimum Bayes risk), so the result is still deterministic.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from turnstate.models.interface import Suggestion
from turnstate.models.replies.context import MAX_FACTS, MAX_HISTORY_WORDS
from turnstate.models.replies.reading import Array, Reading, Source, stack
from turnstate.models.replies.vocabulary import END, Vocabulary
from turnstate.models.replies.words import sentence
from turnstate.schemas.events import Row

MAX_REPLY_WORDS = 44
TEMPERATURE = 0.7
WORTH_SAYING = 0.25  # a value counts for a draft if more than this share of the drafts have it
FLUENCY = 0.5  # the weight of a draft's mean log-probability

_MAX_SOURCES = 2 * MAX_FACTS + MAX_HISTORY_WORDS + 2


class Engine(NamedTuple):
    """`encode` gives the decoder's states, then its memory. `step` takes each draft's previous token and those, and
    gives a probability for each spoken word and each source, as a numpy array, then the new states."""

    encode: Callable[..., Sequence[Any]]
    step: Callable[..., Sequence[Any]]
    states: int


def write_replies(
    engine: Engine, vocabulary: Vocabulary, readings: Sequence[Reading], drafts: int = 1
) -> list[list[Source]]:
    spoken, batch = len(vocabulary.spoken), len(readings)
    encoded = engine.encode(*stack([reading.inputs for reading in readings]))
    states, memory = [state[:, [0] * drafts] for state in encoded[: engine.states]], encoded[engine.states :]
    (tokens,) = stack([[np.array([*range(spoken), *(source.token for source in one.sources)])] for one in readings])
    width = int(tokens.max()) + 1
    bins = (np.arange(batch * drafts).reshape(batch, drafts, 1) * width + tokens[:, None]).ravel()
    noise = _noise(drafts, spoken + _MAX_SOURCES)[..., END:width]

    previous, going = np.full((batch, drafts), END), np.ones((batch, drafts), bool)
    every_draft = np.ix_(range(batch), range(drafts))
    written, chances, source_chances = [], [], []
    for step in range(MAX_REPLY_WORDS):
        by_choice, *states = engine.step(previous, *states, *memory)[: 1 + engine.states]
        by_choice = by_choice[..., : tokens.shape[1]]
        by_token = np.bincount(bins, by_choice.ravel(), batch * drafts * width).reshape(batch, drafts, width)
        previous = np.where(going, END + (by_token[..., END:] * noise[step]).argmax(-1), END)
        written.append(previous)
        chances.append(np.where(going, by_token[*every_draft, previous], 1))
        source_chances.append(by_choice[..., spoken:])
        going = previous != END
        if not going.any():
            break

    def word(index: int, draft: int, step: int, token: int) -> Source:
        if token < spoken:
            return Source(token, vocabulary.spoken[token], None)
        holders = np.flatnonzero(tokens[index, spoken:] == token)
        return readings[index].sources[holders[source_chances[step][index, draft, holders].argmax()]]

    replies = []
    likelihoods = np.log(np.maximum(chances, 1e-30)).sum(0)
    for index, padded in enumerate(np.stack(written, -1).tolist()):
        own = [[token for token in draft if token != END] for draft in padded]
        best = _consensus(own, likelihoods[index], spoken)
        replies.append([word(index, best, step, token) for step, token in enumerate(own[best])])
    return replies


def suggestion(words: Sequence[Source], rows: Sequence[Row]) -> Suggestion:
    used = dict.fromkeys(word.row for word in words)
    return Suggestion(sentence(word.text for word in words), [rows[index] for index in used if index is not None])


def _consensus(drafts: list[list[int]], likelihoods: Array, spoken: int) -> int:
    values = [{token for token in draft if token >= spoken} for draft in drafts]
    votes = Counter(token for tokens in values for token in tokens)

    def merit(index: int) -> tuple[bool, float]:
        gain = sum(votes[token] for token in values[index]) / len(drafts) - WORTH_SAYING * len(values[index])
        length = len(drafts[index])
        return length < MAX_REPLY_WORDS, gain + FLUENCY * likelihoods[index] / (length + 1)

    return max(range(len(drafts)), key=merit)


@lru_cache(4)
def _noise(drafts: int, tokens: int) -> Array:
    """Factors whose product with probabilities has a sample as its largest entry; the first draft gets none."""
    # RandomState's numbers are the same in every release of numpy.
    noise = np.exp(TEMPERATURE * np.random.RandomState(0).gumbel(size=(MAX_REPLY_WORDS, drafts, tokens)))
    noise[:, 0] = 1
    return noise
