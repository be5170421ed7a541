"""Trains a reply model on dialogues in the In-Car layout."""

import hashlib
import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec
import torch
from torch import Tensor

from turnstate.models.bundle import Bundle
from turnstate.models.replies.architectures import ARCHITECTURES, ReplySettings
from turnstate.models.replies.decoding import suggestion, write_replies
from turnstate.models.replies.in_car import read_entities, read_examples
from turnstate.models.replies.networks import Network, build_network, torch_engine, write_replier
from turnstate.models.replies.reading import Reading, stack
from turnstate.models.replies.scoring import Judge
from turnstate.models.replies.vocabulary import learn_vocabulary
from turnstate.models.training.loop import Course, choose_device, finish, fit
from turnstate.schemas.errors import TurnstateError

DEFAULT_HOPS = 3
MIN_STEPS_PER_EPOCH = 16  # a small data set gets smaller batches


class Recipe(NamedTuple):
    epochs: int
    batch_size: int
    learning_rate: float
    weight_decay: float


RECIPES = {
    "kvrn": Recipe(epochs=8, batch_size=32, learning_rate=8e-3, weight_decay=0.01),
    "mem2seq": Recipe(epochs=6, batch_size=32, learning_rate=5e-3, weight_decay=0.05),
    "rowcopy": Recipe(epochs=10, batch_size=64, learning_rate=3e-3, weight_decay=0.1),
}


def train_replies(
    data: Path,
    out: Path,
    arch: str,
    *,
    epochs: int | None = None,
    seed: int = 0,
    device: str = "auto",
    hops: int | None = None,
    knowledge_attention: bool = True,
) -> Bundle:
    """Train on the train split, keep the epoch that does best on dev, and write it to `out`."""
    if arch not in RECIPES:
        raise TurnstateError(f"There is no reply architecture {arch}: choose one of {', '.join(RECIPES)}.")
    if hops and arch != "mem2seq":
        raise TurnstateError("--hops is for --arch mem2seq only.")
    if not knowledge_attention and arch != "kvrn":
        raise TurnstateError("--no-knowledge-attention is for --arch kvrn only.")
    recipe, read, where = RECIPES[arch], ARCHITECTURES[arch].read, choose_device(device)
    hops = (hops or DEFAULT_HOPS) if arch == "mem2seq" else None
    settings = ReplySettings(epochs or recipe.epochs, seed, hops, knowledge_attention)

    train, dev = read_examples(data, "train"), read_examples(data, "dev")
    vocabulary = learn_vocabulary(train, speak_values=arch != "rowcopy", canonical=arch == "kvrn")
    lessons = [read(vocabulary, vocabulary.scene(one.request), one.reply)._replace(sources=[]) for one in train]
    batch_size = min(recipe.batch_size, -(-len(lessons) // MIN_STEPS_PER_EPOCH))

    dev.sort(key=lambda example: sum(map(len, example.request.rows)))
    judge = Judge(dev, read_entities(data))
    questions = [read(vocabulary, vocabulary.scene(example.request)) for example in dev]

    def dev_score(network: Network) -> float:
        engine, size = torch_engine(arch, network), 64 if where.type == "cpu" else 1024
        batches = (questions[first : first + size] for first in range(0, len(dev), size))
        replies = [words for batch in batches for words in write_replies(engine, vocabulary, batch)]
        return judge.merit([suggestion(words, one.request.rows).reply for words, one in zip(replies, dev, strict=True)])

    torch.manual_seed(seed)
    network = build_network(arch, vocabulary, settings).to(where)
    course: Course[Network, list[Tensor]] = Course(
        identity=hashlib.sha256(msgspec.json.encode([arch, settings, recipe, train, dev])).hexdigest(),
        epochs=settings.epochs,
        steps_per_epoch=-(-len(lessons) // batch_size),
        batches=lambda chance: _batches(lessons, batch_size, chance, where),
        loss=lambda network, batch: network.loss(*batch),
        dev_score=dev_score,
        seed=seed,
        bfloat16=where.type == "cpu",  # networks this small gain nothing from it on a GPU
    )
    optimizer = torch.optim.AdamW(
        network.parameters(), recipe.learning_rate, weight_decay=recipe.weight_decay, fused=True
    )
    fit(network, optimizer, course, out)
    bundle = write_replier(out, arch, network, vocabulary, settings)
    finish(out)
    return bundle


def _batches(
    lessons: Sequence[Reading], size: int, chance: random.Random, device: torch.device
) -> Iterator[list[Tensor]]:
    """Lessons of roughly one size share a batch, which saves most of the padding."""

    def bulk(lesson: Reading) -> tuple[int, float]:
        lengths = [len(array) for array in lesson.inputs]
        return max(lengths) // 128, (min(lengths) + 2 * len(lesson.targets[0])) * chance.uniform(0.6, 1.4)

    ordered = sorted(lessons, key=bulk)
    starts = list(range(0, len(ordered), size))
    chance.shuffle(starts)
    for first in starts:
        batch = map(torch.from_numpy, stack([one.inputs + one.targets for one in ordered[first : first + size]]))
        yield [
            tensor.pin_memory().to(device, non_blocking=True) if device.type == "cuda" else tensor for tensor in batch
        ]
