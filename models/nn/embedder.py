"""Sentence embeddings, from the shipped `sentences` bundle. On a CPU this imports no torch."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from pathlib import Path

import msgspec
import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from turnstate.models.bundle import SHIPPED, Bundle, open_bundle
from turnstate.models.nn.shape import EncoderShape
from turnstate.models.runtime import Outputs, Runtime
from turnstate.models.runtime.opening import open_runtime
from turnstate.models.trackers.settings import TOKENIZER
from turnstate.schemas.errors import TurnstateError

ARCH = "sentences"
OUTPUTS: Outputs = ("turn",)
MAX_TOKENS = 128
_MAX_CHARACTERS = 12 * MAX_TOKENS  # bounds the work on a huge message

Embeddings = NDArray[np.float32]


class EmbedderSettings(msgspec.Struct):
    encoder: EncoderShape


@dataclass(frozen=True)
class SentenceBatch:
    """Many texts' tokens, end to end with no padding."""

    ids: Sequence[Sequence[int]]

    @cached_property
    def lengths(self) -> NDArray[np.int64]:
        return np.fromiter(map(len, self.ids), np.int64, len(self.ids))

    @cached_property
    def offsets(self) -> NDArray[np.int64]:
        return np.concatenate([[0], self.lengths.cumsum()])

    @cached_property
    def inputs(self) -> NDArray[np.int64]:
        """Three rows: each token's id, position and segment."""
        ids = np.fromiter(chain.from_iterable(self.ids), np.int64)
        return np.stack([ids, np.arange(len(ids)) - np.repeat(self.offsets[:-1], self.lengths), np.zeros_like(ids)])


class SentenceTokenizer:
    def __init__(self, tokenizer_json: str) -> None:
        self._tokenizer = Tokenizer.from_str(tokenizer_json)
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MAX_TOKENS)
        self._tokenizer.encode_special_tokens = True  # a typed "[SEP]" stays text

    def encode(self, texts: Sequence[str]) -> SentenceBatch:
        whole = (text[:_MAX_CHARACTERS].encode(errors="replace").decode() for text in texts)  # no lone surrogates
        return SentenceBatch([self._tokenizer.encode(text).ids for text in whole])

    def knows(self, word: str) -> bool:
        return self._tokenizer.token_to_id(word) is not None


class Embedder:
    def __init__(self, bundle: Bundle, runtime: Runtime) -> None:
        self.bundle, self.name, self.width = bundle, bundle.name, bundle.settings(EmbedderSettings).encoder.width
        self._tokenizer, self._runtime = SentenceTokenizer(bundle.read(TOKENIZER).decode()), runtime

    def knows(self, word: str) -> bool:
        """Whether a lower-case word is common enough to be a token."""
        return self._tokenizer.knows(word)

    def embed(self, texts: Sequence[str]) -> Embeddings:
        """A unit vector for each text's first tokens, (texts, width). It does not depend on the other texts."""
        distinct = {text: row for row, text in enumerate(dict.fromkeys(texts))}
        vectors, size = np.empty((len(distinct), self.width), np.float32), self._runtime.turns_per_pass
        waiting = list(distinct)
        for first in range(0, len(waiting), size):
            (means,) = self._runtime.read(self._tokenizer.encode(waiting[first : first + size]))
            vectors[first : first + size] = self._runtime.get(means)
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        return vectors[[distinct[text] for text in texts]]


def load_embedder(device: str = "auto", threads: int | None = None, reference: str | Path = SHIPPED / ARCH) -> Embedder:
    bundle = open_bundle(reference)
    if bundle.config.arch != ARCH:
        raise TurnstateError(f"{reference} is not a bundle of sentence embeddings.")
    return Embedder(bundle, open_runtime(bundle, device, threads, OUTPUTS, "turnstate.models.nn.embedder_network"))
