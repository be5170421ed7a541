"""A short contrastive fine-tune, which draws messages to the name, description and other messages of their reason."""

import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from turnstate.models.datasets.reasons.catalogues import Catalogue
from turnstate.models.nn.embedder import SentenceTokenizer
from turnstate.models.nn.embedder_network import MeanPooled
from turnstate.models.runtime.eager import network_inputs
from turnstate.models.text.names import name_as_words
from turnstate.models.training.loop import TrainingPlan, fit
from turnstate.schemas.slots import Value

EPOCHS = 2
_LEARNING_RATE = 8e-5
_REASONS_PER_BATCH = 18
_CHATTER_PER_BATCH = 8
_SHARE_TUNED = 0.8  # the rest is the pretrained weights, which keeps more of what they knew
_SCALE = 16.0
_NO_REASON_COSINE = 0.3  # a rival in every choice, so that a cosine means the same for any catalogue


class Batch(NamedTuple):
    labels: list[str]  # a name or description for each reason
    messages: list[str]
    reasons: list[int]  # of each message; len(labels) is none


def tune(
    network: MeanPooled,
    tokenizer: SentenceTokenizer,
    train: Sequence[Catalogue],
    chatter: Sequence[str],
    dev: Sequence[Catalogue],
) -> None:
    def embed(network: MeanPooled, batch: Batch) -> tuple[Tensor, Tensor]:
        inputs = network_inputs(tokenizer.encode(batch.labels + batch.messages), torch.device("cpu"))
        vectors = functional.normalize(network.read(*inputs)[0].float())
        return vectors[: len(batch.labels)], vectors[len(batch.labels) :]

    def accuracy(network: MeanPooled) -> float:
        shares = []
        for batch in (_batch(list(catalogue.items()), [], random.Random(0)) for catalogue in dev):
            labels, messages = embed(network, batch)
            shares.append(float(((messages @ labels.T).argmax(1) == torch.tensor(batch.reasons)).float().mean()))
        return sum(shares) / len(shares)

    network.encoder.words.requires_grad_(False)  # so that words outside the training data keep their company
    plan = TrainingPlan[MeanPooled, Batch](
        identity="sentences",
        epochs=EPOCHS,
        steps_per_epoch=sum(map(len, train)) // _REASONS_PER_BATCH,
        batches=lambda rng: _batches(train, chatter, rng),
        loss=lambda network, batch: _loss(*embed(network, batch), torch.tensor(batch.reasons)),
        dev_score=accuracy,
        average_over=0.3,
    )
    learned = [parameter for parameter in network.parameters() if parameter.requires_grad]
    pretrained = [parameter.detach().clone() for parameter in learned]
    fit(network, torch.optim.AdamW(learned, _LEARNING_RATE, fused=True), plan, None)
    for parameter, before in zip(learned, pretrained, strict=True):
        parameter.detach().lerp_(before, 1 - _SHARE_TUNED)


def _batches(catalogues: Sequence[Catalogue], chatter: Sequence[str], rng: random.Random) -> Iterator[Batch]:
    """Reasons of one catalogue stay together, as each other's hardest rivals."""
    shuffled = rng.sample(catalogues, len(catalogues))
    reasons = [reason for catalogue in shuffled for reason in rng.sample(list(catalogue.items()), len(catalogue))]
    starts = range(0, len(reasons) - _REASONS_PER_BATCH + 1, _REASONS_PER_BATCH)
    for first in rng.sample(starts, len(starts)):
        distinct = dict(reasons[first : first + _REASONS_PER_BATCH])
        yield _batch(list(distinct.items()), rng.sample(chatter, _CHATTER_PER_BATCH), rng)


def _batch(reasons: Sequence[tuple[str, Value]], chatter: list[str], rng: random.Random) -> Batch:
    labels = [
        value.description if value.description and rng.random() < 0.5 else name_as_words(name)
        for name, value in reasons
    ]
    messages = [message for _, value in reasons for message in value.examples]
    numbers = [number for number, (_, value) in enumerate(reasons) for _ in value.examples]
    return Batch(labels, messages + chatter, numbers + [len(reasons)] * len(chatter))


def _loss(labels: Tensor, messages: Tensor, reasons: Tensor) -> Tensor:
    """Each message picks its reason twice: by the labels alone, and by the centres of labels and other messages."""
    member = functional.one_hot(reasons, len(labels) + 1)[:, :-1].float()  # (messages, reasons)
    centres = (labels + member.T @ messages)[None] - member[:, :, None] * messages[:, None]  # each without itself
    by_centre = (functional.normalize(centres, dim=2) * messages[:, None]).sum(2)  # (messages, reasons)
    cosines = torch.cat([messages @ labels.T, by_centre])
    return functional.cross_entropy(
        _SCALE * functional.pad(cosines, (0, 1), value=_NO_REASON_COSINE), reasons.repeat(2)
    )
