"""Trains a reply model on dialogues in the In-Car layout."""

import hashlib
import random
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec
import torch
from torch import Tensor

from turnstate.models.bundle import Bundle
from turnstate.models.replies.decoding import suggestion, write_replies
from turnstate.models.replies.in_car import read_entities, read_examples
from turnstate.models.replies.networks import Network, torch_engine, write_replier
from turnstate.models.replies.reading import Reading, stack
from turnstate.models.replies.scoring import Scorer
from turnstate.models.replies.settings import Decoding, ReplySettings
from turnstate.models.replies.vocabulary import Vocabulary, learn_vocabulary
from turnstate.models.training.loop import TrainingPlan, choose_device, finish, fit
from turnstate.models.training.recipe import Recipe

MIN_STEPS_PER_EPOCH = 16  # a small data set gets smaller batches


class Defaults(NamedTuple):
    """How an architecture is built and trained."""

    decoding: Decoding
    build: Callable[[Vocabulary, ReplySettings], Network]
    epochs: int
    batch_size: int
    learning_rate: float
    weight_decay: float
    speak_values: bool = True
    canonical: bool = False
    hops: int | None = None


def train_replies(defaults: Defaults, data: Path, out: Path, recipe: Recipe) -> Bundle:
    """Train on the train split, keep the epoch that does best on dev, and write it to `out`."""
    decoding, read, seed = defaults.decoding, defaults.decoding.read, recipe.seed
    where, hops = choose_device(recipe.device), recipe.hops or defaults.hops
    settings = ReplySettings(recipe.epochs or defaults.epochs, seed, hops, not recipe.no_knowledge_attention)

    train, dev = read_examples(data, "train"), read_examples(data, "dev")
    vocabulary = learn_vocabulary(train, speak_values=defaults.speak_values, canonical=defaults.canonical)
    examples = [read(vocabulary, vocabulary.context(one.request), one.reply)._replace(sources=[]) for one in train]
    batch_size = min(defaults.batch_size, -(-len(examples) // MIN_STEPS_PER_EPOCH))

    dev.sort(key=lambda example: sum(map(len, example.request.rows)))
    scorer = Scorer(dev, read_entities(data))
    questions = [read(vocabulary, vocabulary.context(example.request)) for example in dev]

    def dev_score(network: Network) -> float:
        engine, size = torch_engine(decoding, network), 64 if where.type == "cpu" else 1024
        batches = (questions[first : first + size] for first in range(0, len(dev), size))
        replies = [words for batch in batches for words in write_replies(engine, vocabulary, batch)]
        return scorer.merit(
            [suggestion(words, one.request.rows).reply for words, one in zip(replies, dev, strict=True)]
        )

    torch.manual_seed(seed)
    network = defaults.build(vocabulary, settings).to(where)
    plan: TrainingPlan[Network, list[Tensor]] = TrainingPlan(
        identity=hashlib.sha256(msgspec.json.encode([recipe.arch, settings, train, dev])).hexdigest(),
        epochs=settings.epochs,
        steps_per_epoch=-(-len(examples) // batch_size),
        batches=lambda chance: _batches(examples, batch_size, chance, where),
        loss=lambda network, batch: network.loss(*batch),
        dev_score=dev_score,
        seed=seed,
        bfloat16=where.type == "cpu",  # networks this small gain nothing from it on a GPU
    )
    optimizer = torch.optim.AdamW(
        network.parameters(), defaults.learning_rate, weight_decay=defaults.weight_decay, fused=True
    )
    fit(network, optimizer, plan, out)
    bundle = write_replier(out, recipe.arch, decoding, network, vocabulary, settings)
    finish(out)
    return bundle


def _batches(
    examples: Sequence[Reading], size: int, chance: random.Random, device: torch.device
) -> Iterator[list[Tensor]]:
    """Examples of roughly one size share a batch, which saves most of the padding."""

    def bulk(example: Reading) -> tuple[int, float]:
        lengths = [len(array) for array in example.inputs]
        return max(lengths) // 128, (min(lengths) + 2 * len(example.targets[0])) * chance.uniform(0.6, 1.4)

    ordered = sorted(examples, key=bulk)
    starts = list(range(0, len(ordered), size))
    chance.shuffle(starts)
    for first in starts:
        batch = map(torch.from_numpy, stack([one.inputs + one.targets for one in ordered[first : first + size]]))
        yield [
            tensor.pin_memory().to(device, non_blocking=True) if device.type == "cuda" else tensor for tensor in batch
        ]
