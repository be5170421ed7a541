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

from turnstate.models.bundle import Bundle, open_bundle, write_bundle
from turnstate.models.nn.encoder import Encoder
from turnstate.models.nn.pretrained import load_pretrained
from turnstate.models.nn.shape import EncoderShape
from turnstate.models.runtime import Runtime
from turnstate.models.runtime.eager import EagerRuntime
from turnstate.models.runtime.export import Stage, export
from turnstate.models.runtime.int8 import load_weights, to_int8
from turnstate.models.text.tokens import TokenBatch
from turnstate.models.trackers import scoring
from turnstate.models.trackers.serving import Decoder, NetworkTracker
from turnstate.models.trackers.settings import SYSTEM_WORDS, TOKENIZER, TrackerSettings
from turnstate.models.training.calibration import platt_scaling
from turnstate.models.training.inheritance import inherit
from turnstate.models.training.language import is_english
from turnstate.models.training.loop import TrainingPlan, choose_device, finish, fit
from turnstate.models.training.ontology import Ontology
from turnstate.models.training.recipe import Recipe
from turnstate.models.training.slimming import slim
from turnstate.schemas.labelled import Dialogue

_SAMPLE_DIALOGUES = 200  # for slimming, and for the int8 scales
_SLIMMING_TOKENS = 1 << 16  # bounds its memory
_HEAD_RATE = 1e-3
_REFINING_RATE = 0.35  # of the rates from scratch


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
        self.start = open_bundle(self.recipe.start) if self.recipe.start else None
        self.inherited = self.start.settings(TrackerSettings) if self.start else None
        english = self._reads_english()
        self.recipe = self.recipe.completed(len(self.train), english)
        self.device = choose_device(self.recipe.device)
        self.ontology = Ontology.of(self.train, english)
        torch.manual_seed(self.recipe.seed)
        if self.start and self.inherited:
            self.tokenizer_json = self.start.read(TOKENIZER).decode()
            self.settings = inherit(self._settings(self.inherited.encoder), self.inherited)
            encoder = Encoder(self.settings.encoder)
            stored = self.start.weights().items()
            load_weights(
                encoder, {name.removeprefix("encoder."): a for name, a in stored if name.startswith("encoder.")}
            )
        else:
            shape, encoder, self.tokenizer_json = load_pretrained(self.recipe.encoder, self.recipe.layers)
            self.settings = self._settings(shape)
        self.tokenizer = self.settings.tokenizer(self.tokenizer_json)
        if not self.start and 0 < self.recipe.inner < self.settings.encoder.inner:
            slim(encoder, self.recipe.inner, self._slimming_sample())
            self.settings.encoder.inner, self.settings.encoder.activation = self.recipe.inner, "relu"
        # Words that training never sees stay comparable with those that it does.
        encoder.words.requires_grad_(False)
        self.network = self.build_network(encoder).to(self.device)

    def _reads_english(self) -> bool:
        """More labels of a tracker's own slots, which may be few and terse, do not change its language."""
        slots = {slot for dialogue in self.train for turn in dialogue.turns for slot in turn.state or ()}
        if self.inherited and not slots.isdisjoint(self.inherited.slots):
            return self.inherited.english
        return is_english(self.train)

    def _settings(self, shape: EncoderShape) -> TrackerSettings:
        ontology, slots = self.ontology, list(self.ontology.uses)
        lengths = [len(exchange.system) for example in ontology.examples for exchange in example]
        return TrackerSettings(
            slots=slots,
            known=[self.known_values(slot) for slot in slots],
            values=sorted({value for slot in slots for value in ontology.values_to_keep(slot)}),
            time_slots=list(filter(ontology.holds_times, slots)),
            closed_sets={slot: values for slot in slots if (values := ontology.closed_set(slot))},
            verbatim_slots=list(filter(ontology.is_verbatim, slots)),
            common_words=ontology.common_words() if ontology.english else [],
            english=ontology.english,
            encoder=shape,
            system_words=max(SYSTEM_WORDS, int(np.percentile(lengths, 99.5))),
        )

    @property
    def only_refines(self) -> bool:
        """Whether the starting point has every slot already, so that smaller steps do."""
        return self.inherited is not None and self.inherited.slots == self.settings.slots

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

    def epoch_order(self, rng: random.Random) -> list[int]:
        """Places in `train`."""
        return rng.sample(range(len(self.train)), len(self.train))

    def plan(self) -> TrainingPlan[nn.Module, list[Any]]:
        recipe, objective = self.recipe, self.objective()

        def batches(rng: random.Random) -> Iterator[list[Any]]:
            order = self.epoch_order(rng)
            for first in range(0, len(order), recipe.batch_size):
                chosen = order[first : first + recipe.batch_size]
                yield [objective.example(index, rng) for index in chosen]

        def dev_score(network: nn.Module) -> float:
            beliefs = scoring.predict(self.tracker(network), self.dev)
            return scoring.joint_accuracy([belief.state for belief in beliefs], scoring.labels(self.dev, beliefs))

        return TrainingPlan(
            identity=hashlib.sha256(msgspec.json.encode([self.train, self.dev, recipe.identity()])).hexdigest(),
            epochs=recipe.epochs,
            steps_per_epoch=math.ceil(len(self.epoch_order(random.Random())) / recipe.batch_size),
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
        share = _REFINING_RATE if self.only_refines else 1
        rate = self.recipe.learning_rate or share * base * (1 + min(self.recipe.batch_size, 32) / 16)
        groups = [
            {"params": [p for name, p in learned if name.startswith("encoder.")], "lr": rate},
            {"params": [p for name, p in learned if not name.startswith("encoder.")], "lr": share * _HEAD_RATE},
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
