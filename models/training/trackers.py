"""Trains a tracker, from labelled dialogues to a bundle."""

import hashlib
import math
import random
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
import torch
from torch import nn

from turnstate.models.bundle import Bundle
from turnstate.models.datasets import read_dialogues
from turnstate.models.nn.pretrained import load_pretrained
from turnstate.models.runtime.eager import EagerRuntime
from turnstate.models.text.tokens import TokenBatch, TurnTokenizer
from turnstate.models.trackers import scoring
from turnstate.models.trackers.losses import Drill, OpenLoss, Q2SMLoss
from turnstate.models.trackers.networks import NETWORKS, write_tracker
from turnstate.models.trackers.open import slot_sharing
from turnstate.models.trackers.open.network import OpenTracker
from turnstate.models.trackers.open.tagging import NameTagging, new_tagger
from turnstate.models.trackers.serving import NetworkTracker
from turnstate.models.trackers.settings import SYSTEM_WORDS, TrackerSettings
from turnstate.models.training.augment.detours import Detours
from turnstate.models.training.augment.lexicon import Lexicon
from turnstate.models.training.augment.swaps import Swapper
from turnstate.models.training.loop import Course, choose_device, finish, fit
from turnstate.models.training.ontology import Lesson, Ontology
from turnstate.models.training.recipe import Recipe
from turnstate.models.training.slimming import slim
from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.labelled import Dialogue

_HELD_OUT = 0.1
_SAMPLE_DIALOGUES = 200  # for slimming, and for the int8 scales
_SLIMMING_TOKENS = 1 << 16  # bounds its memory
_HEAD_RATE = 1e-3


def _sample(dialogues: list[Any]) -> list[Any]:
    return random.Random(0).sample(dialogues, min(len(dialogues), _SAMPLE_DIALOGUES))


def read_splits(data: Path) -> tuple[list[Dialogue], list[Dialogue]]:
    """Train and dev dialogues; a tenth of train becomes dev where there is none."""
    train, dev = read_dialogues(data, "train"), read_dialogues(data, "dev", required=False)
    if not dev:
        if len(train) < 2:
            raise TurnstateError(f"{data} has one dialogue, and training needs at least two.")
        random.Random(0).shuffle(train)
        count = min(math.ceil(len(train) * _HELD_OUT), 1000)
        train, dev = train[count:], train[:count]
        print(f"Holding out {count:,} dialogues to choose the best epoch.", file=sys.stderr)
    if not any(turn.state for dialogue in train for turn in dialogue.turns):
        raise TurnstateError(f"No training turn in {data} has a slot in its state, so there is nothing to learn.")
    return train, dev


@dataclass
class Trainer:
    """A network with its data. `train_tracker` shows the order of the steps."""

    train: list[Dialogue]
    dev: list[Dialogue]
    recipe: Recipe

    def __post_init__(self) -> None:
        self.recipe = recipe = self.recipe.completed(self.train)
        self.device = choose_device(recipe.device)
        self.ontology = ontology = Ontology.of(self.train)
        torch.manual_seed(recipe.seed)
        shape, encoder, self.tokenizer_json = load_pretrained(recipe.encoder, recipe.layers)
        lengths = [len(exchange.system) for lesson in ontology.lessons for exchange in lesson]
        system_words = max(SYSTEM_WORDS, int(np.percentile(lengths, 99.5)))
        self.tokenizer = TurnTokenizer(self.tokenizer_json, system_words)
        if 0 < recipe.inner < shape.inner:
            slim(encoder, recipe.inner, self._slimming_sample())
            shape.inner, shape.activation = recipe.inner, "relu"
        known = ontology.values_to_know if recipe.arch == "open" else ontology.all_values
        self.settings = TrackerSettings(
            slots=list(ontology.uses),
            known=[known(slot) for slot in ontology.uses],
            values=sorted(ontology.spellings.values()),
            time_slots=list(filter(ontology.holds_times, ontology.uses)),
            encoder=shape,
            system_words=system_words,
        )
        # Words that training never sees stay comparable with those that it does.
        encoder.words.requires_grad_(False)
        self.network: nn.Module = NETWORKS[recipe.arch](self.settings, encoder)
        if isinstance(self.network, OpenTracker):
            slot_sharing.share(self.network, self.settings.slots)
            self.network.tagger = new_tagger(self.settings)
        self.network.to(self.device)

    def _slimming_sample(self) -> TokenBatch:
        turns = [turn[:2] for lesson in _sample(self.ontology.lessons) for turn in lesson]
        fitting = np.searchsorted(self.tokenizer.encode(turns).offsets, _SLIMMING_TOKENS)
        return self.tokenizer.encode(turns[:fitting])

    def tracker(self, network: nn.Module) -> NetworkTracker:
        return NetworkTracker("training", self.recipe.arch, self.settings, self.tokenizer, EagerRuntime(network))

    def course(self) -> Course[nn.Module, list[Any]]:
        recipe, lessons, truths = self.recipe, self.ontology.lessons, scoring.labels(self.dev)
        loss, lesson = self._open_teaching() if recipe.arch == "open" else self._q2sm_teaching()

        def batches(rng: random.Random) -> Iterator[list[Any]]:
            order = rng.sample(range(len(lessons)), len(lessons))
            for first in range(0, len(order), recipe.batch_size):
                chosen = order[first : first + recipe.batch_size]
                yield [lesson(index, rng) for index in chosen]

        def dev_score(network: nn.Module) -> float:
            beliefs = scoring.predict(self.tracker(network), self.dev)
            return scoring.joint_accuracy([belief.state for belief in beliefs], truths)

        return Course(
            identity=hashlib.sha256(msgspec.json.encode([self.train, self.dev, recipe.identity()])).hexdigest(),
            epochs=recipe.epochs,
            steps_per_epoch=math.ceil(len(lessons) / recipe.batch_size),
            batches=batches,
            loss=loss,
            before_step=loss.before_step if isinstance(loss, OpenLoss) else lambda _: None,
            dev_score=dev_score,
            seed=recipe.seed,
            average_over=0.2,
        )

    def _open_teaching(self) -> tuple[OpenLoss, Callable[[int, random.Random], Drill]]:
        lexicon = Lexicon(self.tokenizer.tokenizer.get_vocab(), self.network.get_parameter("encoder.words.weight"))
        swapper, detours = Swapper(self.ontology, lexicon), Detours(self.ontology, lexicon)

        def drill(index: int, rng: random.Random) -> Drill:
            lesson, new_names = swapper.swapped(index, rng)
            return Drill(detours.add(lesson, new_names, rng), new_names)

        return OpenLoss(self.settings, self.tokenizer, NameTagging(self.settings.slots, swapper.homes)), drill

    def _q2sm_teaching(self) -> tuple[Q2SMLoss, Callable[[int, random.Random], Lesson]]:
        # Q2SM cannot name new values, and is trained as its paper has it.
        return Q2SMLoss(self.settings, self.tokenizer), lambda index, _: self.ontology.lessons[index]

    def optimizer(self) -> torch.optim.Optimizer:
        learned = [(name, p) for name, p in self.network.named_parameters() if p.requires_grad]
        # Wider encoders and smaller batches need smaller steps.
        base = 2e-4 if self.settings.encoder.width <= 512 else 4e-5
        rate = self.recipe.learning_rate or base * (1 + min(self.recipe.batch_size, 32) / 16)
        groups = [
            {"params": [p for name, p in learned if name.startswith("encoder.")], "lr": rate},
            {"params": [p for name, p in learned if not name.startswith("encoder.")], "lr": _HEAD_RATE},
        ]
        return torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)

    def calibrate(self) -> None:
        """Platt scaling on dev, by Newton's method with a weak pull towards changing nothing."""
        beliefs = scoring.predict(self.tracker(self.network), self.dev)
        confidence, right = scoring.confidences(beliefs, scoring.labels(self.dev))
        x = np.stack([np.log(confidence / (1 - confidence)), np.ones_like(confidence)], 1)
        unchanged, weights = np.array([1.0, 0.0]), np.zeros(2)
        for _ in range(25):
            p = 1 / (1 + np.exp(-x @ weights))
            weights -= np.linalg.solve((x.T * p * (1 - p)) @ x + np.eye(2), x.T @ (p - right) + weights - unchanged)
        self.settings.calibration = (round(float(weights[0]), 4), round(float(weights[1]), 4))

    def write(self, out: Path) -> Bundle:
        if isinstance(self.network, OpenTracker):
            slot_sharing.unshare(self.network)
            del self.network.tagger
        tracker = self.tracker(self.network)
        return write_tracker(
            out,
            self.recipe.arch,
            self.network,
            self.settings,
            self.tokenizer_json,
            lambda: scoring.predict(tracker, _sample(self.train)),
        )


def train_tracker(data: Path, out: Path, recipe: Recipe) -> tuple[Bundle, Trainer]:
    trainer = Trainer(*read_splits(data), recipe)
    out.mkdir(parents=True, exist_ok=True)
    print(
        f"Training on {len(trainer.train):,} dialogues with {len(trainer.settings.slots)} slots, on {trainer.device}. "
        "The dev figure is joint accuracy.",
        file=sys.stderr,
    )
    fit(trainer.network, trainer.optimizer(), trainer.course(), out)
    trainer.calibrate()
    bundle = trainer.write(out)
    finish(out)
    return bundle, trainer
