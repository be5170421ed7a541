"""What the trackers that learn their slots from labels share in training."""

import hashlib
import math
import random
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
import torch
from torch import Tensor, nn

from turnstate.models.bundle import Bundle, write_bundle
from turnstate.models.nn.encoder import Encoder
from turnstate.models.nn.pretrained import load_pretrained
from turnstate.models.runtime import Runtime
from turnstate.models.runtime.eager import EagerRuntime
from turnstate.models.runtime.export import Stage, export
from turnstate.models.runtime.int8 import to_int8
from turnstate.models.text.tokens import TokenBatch, TurnTokenizer
from turnstate.models.trackers import scoring
from turnstate.models.trackers.serving import Decoder, NetworkTracker
from turnstate.models.trackers.settings import SYSTEM_WORDS, TOKENIZER, TrackerSettings
from turnstate.models.training.calibration import platt_scaling
from turnstate.models.training.loop import TrainingPlan, choose_device, finish, fit
from turnstate.models.training.ontology import Ontology
from turnstate.models.training.recipe import Recipe
from turnstate.models.training.slimming import slim
from turnstate.schemas.labelled import Dialogue

_SAMPLE_DIALOGUES = 200  # for slimming, and for the int8 scales
_SLIMMING_TOKENS = 1 << 16  # bounds its memory
_HEAD_RATE = 1e-3


def _sample(dialogues: list[Any]) -> list[Any]:
    return random.Random(0).sample(dialogues, min(len(dialogues), _SAMPLE_DIALOGUES))


@dataclass(frozen=True)
class Objective:
    example: Callable[[int, random.Random], Any]  # a training dialogue, by its index, as one epoch sees it
    loss: Callable[[Any, list[Any]], Tensor]
    before_step: Callable[[float], None] = lambda done: None


@dataclass
class Trainer(ABC):
    """A network with its data. `run` shows the order of the steps."""

    train: list[Dialogue]
    dev: list[Dialogue]
    recipe: Recipe

    def __post_init__(self) -> None:
        self.recipe = recipe = self.recipe.completed(self.train)
        self.device = choose_device(recipe.device)
        self.ontology = ontology = Ontology.of(self.train)
        torch.manual_seed(recipe.seed)
        shape, encoder, self.tokenizer_json = load_pretrained(recipe.encoder, recipe.layers)
        lengths = [len(exchange.system) for example in ontology.examples for exchange in example]
        system_words = max(SYSTEM_WORDS, int(np.percentile(lengths, 99.5)))
        self.tokenizer = TurnTokenizer(self.tokenizer_json, system_words)
        if 0 < recipe.inner < shape.inner:
            slim(encoder, recipe.inner, self._slimming_sample())
            shape.inner, shape.activation = recipe.inner, "relu"
        self.settings = TrackerSettings(
            slots=list(ontology.uses),
            known=[self.known_values(slot) for slot in ontology.uses],
            values=sorted(ontology.spellings.values()),
            time_slots=list(filter(ontology.holds_times, ontology.uses)),
            encoder=shape,
            system_words=system_words,
        )
        # Words that training never sees stay comparable with those that it does.
        encoder.words.requires_grad_(False)
        self.network = self.build_network(encoder).to(self.device)

    @abstractmethod
    def known_values(self, slot: str) -> list[str]:
        """The values that the network can name without seeing them."""

    @abstractmethod
    def build_network(self, encoder: Encoder) -> nn.Module: ...

    @abstractmethod
    def objective(self) -> Objective: ...

    @abstractmethod
    def decoder(self, runtime: Runtime) -> Decoder: ...

    @abstractmethod
    def stages(self) -> dict[str, Stage]:
        """The graphs that a CPU serves."""

    def run(self, out: Path) -> Bundle:
        out.mkdir(parents=True, exist_ok=True)
        print(
            f"Training on {len(self.train):,} dialogues with {len(self.settings.slots)} slots, on {self.device}. "
            "The dev figure is joint accuracy.",
            file=sys.stderr,
        )
        fit(self.network, self.optimizer(), self.plan(), out)
        self.calibrate()
        bundle = self.write(out)
        finish(out)
        return bundle

    def _slimming_sample(self) -> TokenBatch:
        turns = [turn[:2] for example in _sample(self.ontology.examples) for turn in example]
        fitting = np.searchsorted(self.tokenizer.encode(turns).offsets, _SLIMMING_TOKENS)
        return self.tokenizer.encode(turns[:fitting])

    def tracker(self, network: nn.Module) -> NetworkTracker:
        return NetworkTracker("training", self.settings, self.tokenizer, self.decoder(EagerRuntime(network)))

    def plan(self) -> TrainingPlan[nn.Module, list[Any]]:
        recipe, examples = self.recipe, self.ontology.examples
        objective = self.objective()

        def batches(rng: random.Random) -> Iterator[list[Any]]:
            order = rng.sample(range(len(examples)), len(examples))
            for first in range(0, len(order), recipe.batch_size):
                chosen = order[first : first + recipe.batch_size]
                yield [objective.example(index, rng) for index in chosen]

        def dev_score(network: nn.Module) -> float:
            beliefs = scoring.predict(self.tracker(network), self.dev)
            return scoring.joint_accuracy([belief.state for belief in beliefs], scoring.labels(self.dev, beliefs))

        return TrainingPlan(
            identity=hashlib.sha256(msgspec.json.encode([self.train, self.dev, recipe.identity()])).hexdigest(),
            epochs=recipe.epochs,
            steps_per_epoch=math.ceil(len(examples) / recipe.batch_size),
            batches=batches,
            loss=objective.loss,
            before_step=objective.before_step,
            dev_score=dev_score,
            seed=recipe.seed,
            average_over=0.2,
        )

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
        beliefs = scoring.predict(self.tracker(self.network), self.dev)
        self.settings.calibration = platt_scaling(*scoring.confidences(beliefs, scoring.labels(self.dev, beliefs)))

    def write(self, out: Path) -> Bundle:
        tracker = self.tracker(self.network)
        small = to_int8(self.network, lambda: scoring.predict(tracker, _sample(self.train)))
        weights, graphs = export(small, self.stages())
        files = graphs | {TOKENIZER: self.tokenizer_json.encode()}
        return write_bundle(out, self.recipe.arch, self.settings, weights, files)
