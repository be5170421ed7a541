"""Fits the gate and the sharpness of contact reasons, on slots drawn from catalogues that tuning never saw."""

import random
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from turnstate.models.datasets.reasons.catalogues import Catalogue
from turnstate.models.nn.embedder import Embedder, Embeddings
from turnstate.models.trackers.described.reasons import Centres, ReasonCalibration
from turnstate.schemas.slots import MAX_VALUES, Slot, Value

_SLOTS_PER_GROUP = 60
_MESSAGES = 60  # of each kind, for each slot
# For each message that gives a listed reason: how many give none, an unlisted one of the same desk, or another desk's.
_CHATTER, _UNLISTED, _FOREIGN = 1.0, 0.1, 0.2
_RIDGE = 1e-6


class Trial(NamedTuple):
    slot: Slot
    listed: list[tuple[str, int]]  # messages, each with the number of its value
    unlisted: list[str]
    foreign: list[str]


class RememberingEmbedder(Embedder):
    """Embeds each text once, however many slots are drawn."""

    def __init__(self, embedder: Embedder) -> None:
        vars(self).update(vars(embedder))
        self._known: dict[str, Embeddings] = {}

    def embed(self, texts: Sequence[str]) -> Embeddings:
        new = [text for text in texts if text not in self._known]
        self._known.update(zip(new, super().embed(new), strict=True))
        return np.array([self._known[text] for text in texts], np.float32).reshape(-1, self.width)


def draw_trials(groups: Sequence[Sequence[Catalogue]], rng: random.Random) -> Iterator[Trial]:
    """Slots of 3 to 200 values, with names alone or a few examples. A group is one source, and all count alike."""
    for group in groups:
        foreign = [m for other in groups if other is not group for c in other for v in c.values() for m in v.examples]
        for catalogue in rng.choices(group, k=_SLOTS_PER_GROUP):
            size = rng.choice([3, 6, 12, 25, 60, MAX_VALUES])
            names = rng.sample(list(catalogue), min(size, len(catalogue)))
            shots, described = rng.choice([0, 0, 0, 1, 2, 5]), rng.random() < 0.5
            values, listed = {}, list[tuple[str, int]]()
            for number, name in enumerate(names):
                messages = rng.sample(catalogue[name].examples, len(catalogue[name].examples))
                shown = min(shots, len(messages) - 1)
                values[name] = Value(catalogue[name].description * described, messages[:shown])
                listed += [(message, number) for message in messages[shown:]]
            unlisted = [m for name, value in catalogue.items() if name not in values for m in value.examples]
            some = [rng.sample(pool, min(len(pool), _MESSAGES)) for pool in (unlisted, foreign)]
            yield Trial(Slot("reason", values=values), rng.sample(listed, min(len(listed), _MESSAGES)), *some)


def calibrate(embedder: Embedder, groups: Sequence[Sequence[Catalogue]], chatter: Sequence[str]) -> ReasonCalibration:
    rng = random.Random(0)
    features, weights, fits, choices = [], list[float](), list[float](), []
    for trial in draw_trials(groups, rng):
        centres, listed = Centres(trial.slot, embedder), [message for message, _ in trial.listed]
        kinds = [(listed, 1.0), (rng.sample(chatter, _MESSAGES), _CHATTER)]
        for messages, share in [*kinds, (trial.unlisted, _UNLISTED), (trial.foreign, _FOREIGN)]:
            evidence = centres.evidence(messages, embedder.embed(messages))
            features.append(torch.from_numpy(evidence.features))
            weights += [share / len(messages) for _ in messages]
            fits += [float(messages is listed)] * len(messages)
            if messages is listed:
                labels = torch.tensor([number for _, number in trial.listed])
                choices.append((torch.from_numpy(evidence.scores).double(), centres.log_anchors, labels))
    rows, weight, target = torch.cat(features).double(), torch.tensor(weights).double(), torch.tensor(fits).double()

    def gate_loss(gate: Tensor) -> Tensor:
        loss = functional.binary_cross_entropy_with_logits(rows @ gate, target, weight, reduction="sum")
        return loss / weight.sum() + _RIDGE * gate.square().sum()

    def choice_loss(sharpness: Tensor) -> Tensor:
        losses = [functional.cross_entropy((sharpness[0] + sharpness[1] * size) * s, y) for s, size, y in choices]
        return torch.stack(losses).mean()

    return ReasonCalibration(_minimise(gate_loss, rows.shape[1]), _minimise(choice_loss, 2))


def _minimise(loss: Callable[[Tensor], Tensor], size: int) -> list[float]:
    point = torch.zeros(size, dtype=torch.float64, requires_grad=True)
    optimizer = torch.optim.LBFGS([point], max_iter=200, line_search_fn="strong_wolfe")

    def step() -> Tensor:
        optimizer.zero_grad()
        value = loss(point)
        value.backward()
        return value

    optimizer.step(step)
    return [round(number, 4) for number in point.tolist()]
