"""Contact reasons: which of a slot's values a message is about, if any, by sentence embeddings.

The nearest centre picks the value, helped by the words of its name. A logistic gate says whether any fits, from how
near the message lies to that value and to messages that give no reason. The numbers of both are fitted with the
embedder, and kept in its bundle.
"""

from collections.abc import Sequence
from importlib.resources import files
from typing import NamedTuple

import msgspec
import numpy as np
from numpy.typing import NDArray

from turnstate.models.nn.embedder import Embedder, Embeddings
from turnstate.models.text.names import name_as_words
from turnstate.models.trackers.described.name_overlap import NameOverlap
from turnstate.schemas.slots import Slot

_SHARED_RIDGE, _WITHIN_RIDGE = 6.0, 1.0
_NAME_BONUS = 0.5  # a name is more typical of its value than any one example
_OVERLAP_WEIGHT = 0.2  # with names alone; it shrinks as descriptions and examples say more
_ANCHORS_PER_RIDGE = 500  # beyond this many, the ridge grows with them, and whitening gets no stronger
_SAME_MEANING = 0.7  # a slot that lists "thanks" as a value takes it out of the messages that give no reason
_MOST_ANCHORS_COUNTED = 8  # the calibration has seen no more for one value
_MOST_VALUES = 8
_LEAST_SHARE = 0.01


class ReasonCalibration(msgspec.Struct):
    gate: list[float]  # a weight for each of the gate's features
    sharpness: list[float]  # of the softmax over values: a constant, and a weight for the log of anchors a value


class ReasonSettings(msgspec.Struct):
    reasons: ReasonCalibration


class Evidence(NamedTuple):
    scores: NDArray[np.float32]  # (messages, values)
    features: NDArray[np.float32]  # (messages, the gate's features)


class Centres:
    """A slot's values in embedding space. A value's anchors are its name, description and examples."""

    def __init__(self, slot: Slot, embedder: Embedder) -> None:
        texts = [
            [name_as_words(name), *filter(None, [value.description]), *value.examples]
            for name, value in slot.values.items()
        ]
        anchors = embedder.embed([text for group in texts for text in group])  # (anchors, width)
        self._anchors = np.split(anchors, np.cumsum([len(group) for group in texts])[:-1])
        self._centres = _unit(np.stack([group.sum(0) for group in self._anchors]))  # (values, width)
        self.log_anchors = float(np.log(min(len(anchors) / len(texts), _MOST_ANCHORS_COUNTED)))
        self._overlap = NameOverlap([group[0] for group in texts])
        self._overlap_weight = _OVERLAP_WEIGHT * (len(texts) / len(anchors)) ** 1.5

        # Shrink the directions that all values share, such as their line of business, which tell none apart.
        whitening = _whitening(anchors, _SHARED_RIDGE)
        # Likewise those in which the anchors of one value differ, such as a question from a complaint.
        differences = np.concatenate([group - group.mean(0) for group in self._anchors])
        whitening = whitening @ _whitening(differences @ whitening, _WITHIN_RIDGE)
        whitened = (_unit(group @ whitening) for group in self._anchors)
        self._scorers = _unit(np.stack([group.sum(0) + _NAME_BONUS * group[0] for group in whitened])) @ whitening.T

        background = embedder.embed(files(__package__).joinpath("no_reason.txt").read_text("utf-8").splitlines())
        self._background = background[(background @ anchors.T).max(1) < _SAME_MEANING]

    def evidence(self, messages: Sequence[str], embeddings: Embeddings) -> Evidence:
        scores, cosines = _products(embeddings, self._scorers), _products(embeddings, self._centres)
        overlap = self._overlap(messages)  # (messages, values)
        scores = scores + self._overlap_weight * overlap
        best = scores.argmax(1)
        named = overlap[np.arange(len(best)), best]
        nearest_anchor = [(self._anchors[value] @ embeddings[row]).max() for row, value in enumerate(best)]
        no_reason = np.sort(np.pad(_products(embeddings, self._background), ((0, 0), (0, 5))), axis=1)[:, -5:]
        top, ones = cosines.max(1), np.ones(len(embeddings))
        columns = [
            *(ones, top, scores.max(1), nearest_anchor, cosines.mean(1)),
            *(no_reason[:, -1], no_reason.mean(1), np.maximum(no_reason[:, -1] - top, 0)),
            *(ones * np.log(len(self._centres)), ones * self.log_anchors, top * self.log_anchors),
            *(named, named * self.log_anchors),
        ]
        return Evidence(scores, np.stack(columns, 1, dtype=np.float32))


class Reasons:
    def __init__(self, slot: Slot, embedder: Embedder) -> None:
        self._names, self._centres = list(slot.values), Centres(slot, embedder)
        calibration = embedder.bundle.settings(ReasonSettings).reasons
        self._gate = np.array(calibration.gate)
        self._sharpness = calibration.sharpness[0] + calibration.sharpness[1] * self._centres.log_anchors

    def match(self, messages: Sequence[str], embeddings: Embeddings) -> list[dict[str, float]]:
        """For each message, its likely values, likeliest first. Their probabilities sum to the chance that any fits."""
        scores, features = self._centres.evidence(messages, embeddings)
        any_fits = 1 / (1 + np.exp(-(features * self._gate).sum(1)))
        return [self._likely(row, chance) for row, chance in zip(scores, any_fits.tolist(), strict=True)]

    def _likely(self, scores: NDArray[np.float32], any_fits: float) -> dict[str, float]:
        best = np.argsort(-scores, kind="stable")[:_MOST_VALUES]
        odds = np.exp(self._sharpness * (scores[best] - scores[best[0]]).astype(float))
        odds = odds[odds > _LEAST_SHARE * odds.sum()]
        shares = (any_fits * odds / odds.sum()).tolist()
        return {self._names[value]: share for value, share in zip(best.tolist(), shares, strict=False)}


def _whitening(rows: Embeddings, ridge: float) -> NDArray[np.float32]:
    """A matrix that shrinks the directions in which `rows` spread most."""
    _, spread, axes = np.linalg.svd(rows, full_matrices=False)
    ridge *= max(1, len(rows) / _ANCHORS_PER_RIDGE)
    shrinking = 1 - np.sqrt(ridge / (spread**2 + ridge))
    return np.eye(rows.shape[1], dtype=np.float32) - axes.T * shrinking @ axes


def _unit(rows: Embeddings) -> Embeddings:
    return rows / np.linalg.norm(rows, axis=1, keepdims=True)


def _products(embeddings: Embeddings, rows: Embeddings) -> NDArray[np.float32]:
    """One message at a time, since a matrix product rounds differently for each size of batch."""
    return (embeddings[:, None] @ rows.T)[:, 0]
