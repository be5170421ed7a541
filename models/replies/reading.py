"""A context as arrays. Each architecture has a reader that makes them, and none of them needs torch."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from turnstate.models.replies.context import Context
from turnstate.models.replies.vocabulary import Vocabulary

Array = NDArray[Any]


class Source(NamedTuple):
    """Something that a reply can copy. Sources with one `token` are the same word, and pool their probability."""

    token: int  # a spoken word's id, or a number past those
    text: str
    row: int | None


class Reading(NamedTuple):
    inputs: list[Array]  # for the network's `encode`
    sources: list[Source]
    targets: list[Array]  # for its `loss`, the reply's tokens first; empty if there was no reply to read


class Reader(Protocol):
    def __call__(self, vocabulary: Vocabulary, context: Context, reply: str | None = None) -> Reading: ...


def stack(examples: Sequence[Sequence[Array]]) -> list[Array]:
    """Several examples' arrays as a batch, padded with zeros along their first axis."""
    batch = []
    for arrays in zip(*examples, strict=True):
        padded = np.zeros((len(arrays), max(map(len, arrays)), *arrays[0].shape[1:]), arrays[0].dtype)
        for place, array in zip(padded, arrays, strict=True):
            place[: len(array)] = array
        batch.append(padded)
    return batch


def ids(values: Sequence[Any]) -> Array:
    return np.array(values, np.int64)
