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
from turnstate.models.replies.reading import Array, Reading, Source, stack
from turnstate.models.replies.scene import MAX_FACTS, MAX_HISTORY_WORDS
from turnstate.models.replies.vocabulary import END, Vocabulary
from turnstate.models.replies.words import sentence
from turnstate.schemas.events import Row

MAX_REPLY_WORDS = 44
TEMPERATURE = 0.7
# Saying a value raises the expected entity F1 once its chance is over about half of that F1.
WORTH_SAYING = 0.33
FLUENCY = 0.2  # the weight of a draft's mean log-probability
QUORUM = 0.75  # a last few rambling drafts are not worth the wait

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

    previous, ended = np.full((batch, drafts), END), np.zeros((batch, drafts), bool)
    going = ~ended
    choices, chances = [], []
    for step in range(MAX_REPLY_WORDS):
        by_choice, *states = engine.step(previous, *states, *memory)[: 1 + engine.states]
        by_choice = by_choice[..., : tokens.shape[1]]
        by_token = np.bincount(bins, by_choice.ravel(), batch * drafts * width).reshape(batch, drafts, width)
        previous = END + (by_token[..., END:] * noise[step]).argmax(-1)
        chances.append(np.where(going, np.take_along_axis(by_token, previous[..., None], -1)[..., 0], 1))
        ended |= going & (previous == END)
        going &= ~ended
        likeliest = (by_choice * (tokens[:, None] == previous[..., None])).argmax(-1)
        choices.append(np.where(going, np.where(previous < spoken, previous, likeliest), -1))
        going &= ended.mean(1, keepdims=True) < QUORUM
        if not going.any():
            break

    def word(reading: Reading, choice: int) -> Source:
        return Source(choice, vocabulary.spoken[choice], None) if choice < spoken else reading.sources[choice - spoken]

    replies = []
    likelihoods = np.log(np.maximum(chances, 1e-30)).sum(0)
    for reading, own, likelihood, whole in zip(
        readings, np.stack(choices, -1).tolist(), likelihoods, ended, strict=True
    ):
        written = [[word(reading, choice) for choice in draft if choice >= 0] for draft in own]
        replies.append(_consensus(written, likelihood, whole, spoken))
    return replies


def suggestion(words: Sequence[Source], rows: Sequence[Row]) -> Suggestion:
    used = dict.fromkeys(word.row for word in words)
    return Suggestion(sentence(word.text for word in words), [rows[index] for index in used if index is not None])


def _consensus(drafts: list[list[Source]], likelihoods: Array, whole: Array, spoken: int) -> list[Source]:
    values = [{word.token for word in draft if word.token >= spoken} for draft in drafts]
    votes = Counter(token for tokens in values for token in tokens)

    def merit(index: int) -> tuple[bool, float]:
        gain = sum(votes[token] for token in values[index]) / len(drafts) - WORTH_SAYING * len(values[index])
        return whole[index], gain + FLUENCY * likelihoods[index] / (len(drafts[index]) + 1)

    return drafts[max(range(len(drafts)), key=merit)]


@lru_cache(4)
def _noise(drafts: int, tokens: int) -> Array:
    """Factors whose product with probabilities has a sample as its largest entry; the first draft gets none."""
    # RandomState's numbers are the same in every release of numpy.
    noise = np.exp(TEMPERATURE * np.random.RandomState(0).gumbel(size=(MAX_REPLY_WORDS, drafts, tokens)))
    noise[:, 0] = 1
    return noise
