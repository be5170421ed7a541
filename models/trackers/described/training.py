"""Tunes the described tracker on a team's own labels."""

import hashlib
import math
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgspec
import torch
from torch import nn

from turnstate.models import DESCRIBED_MODEL
from turnstate.models.bundle import Bundle, open_bundle
from turnstate.models.datasets.described.fillers import Fillers
from turnstate.models.runtime.eager import EagerRuntime
from turnstate.models.trackers import scoring
from turnstate.models.trackers.described import pretraining
from turnstate.models.trackers.described.decoder import Decoder
from turnstate.models.trackers.described.examples import examples
from turnstate.models.trackers.described.loss import Target, described_loss
from turnstate.models.trackers.described.network import DescribedNetwork, load_network
from turnstate.models.trackers.described.own_labels import annotated
from turnstate.models.trackers.described.pairs import PairTokenizer
from turnstate.models.trackers.described.reranking import RERANKER, load_reranker
from turnstate.models.trackers.described.sampling import CHANGES_PER_BATCH, Sampler, Swapped
from turnstate.models.trackers.described.settings import DescribedSettings
from turnstate.models.trackers.described.topics import Topics, is_reason
from turnstate.models.trackers.described.tracker import DescribedTracker
from turnstate.models.trackers.described.writing import write_described
from turnstate.models.trackers.settings import TOKENIZER
from turnstate.models.training.calibration import platt_scaling
from turnstate.models.training.loop import TrainingPlan, choose_device, finish, fit
from turnstate.models.training.recipe import Recipe
from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.labelled import Dialogue

_STEPS_PER_ROOT = 12  # of the number of labelled changes: the fewer they are, the more often each must be seen
_FEWEST_STEPS, _MOST_STEPS, _STEPS_PER_EPOCH = 10, 600, 120
_REHEARSAL = 0.15  # of examples come from the written domains, so that what the labels never show is not forgotten
_RATE = 2e-4
_DEV_DIALOGUES = 60
_ENOUGH_TO_CALIBRATE = 200  # values


class Tuning:
    """What tuning and distilling share: the starting bundle, the labels as examples, and scoring on dev."""

    def __init__(self, train: list[Dialogue], dev: list[Dialogue], recipe: Recipe) -> None:
        torch.manual_seed(recipe.seed)
        self.start = open_bundle(recipe.start or DESCRIBED_MODEL)
        self.settings = self.start.settings(DescribedSettings)
        if not (slots := recipe.slots or self.settings.slots):
            raise TurnstateError(f"--arch {recipe.arch} needs --slots FILE.")
        self.slots = self.settings.slots = slots
        self.settings.reasons = [slot.name for slot in slots.slots if is_reason(slot)]
        self.tokenizer_json = self.start.read(TOKENIZER).decode()
        self.tokenizer, self.topics = PairTokenizer(self.tokenizer_json), Topics(slots, recipe.device, None)
        self.dialogues, self.dev, self.fillers = annotated(train, slots, self.tokenizer), dev, Fillers()
        self.changes = sum(example.changes for dialogue in self.dialogues for _, example in examples(dialogue))
        if not self.changes:
            raise TurnstateError(
                "No labelled value stands in its conversation, so there is nothing to learn. "
                "Contact reasons learn from `examples` in the slots file."
            )
        self.reranker = load_reranker(self.start)
        self.identity = hashlib.sha256(msgspec.json.encode([train, dev, recipe.identity()])).hexdigest()
        self.device = choose_device(recipe.device)
        print(
            f"Learning {self.changes:,} values of {len(train):,} dialogues. The dev figure is slot F1.", file=sys.stderr
        )

    def dev_score(self, decoder: Callable[[Any], Decoder]) -> Callable[[nn.Module], float]:
        def score(network: nn.Module) -> float:
            beliefs, labels = self._predict(decoder(network))
            return scoring.slot_f1([belief.state for belief in beliefs], labels)

        return score

    def calibrate(self, decoder: Decoder) -> None:
        inherited, self.settings.calibration = self.settings.calibration, (1.0, 0.0)
        confidence, right = scoring.confidences(*self._predict(decoder))
        self.settings.calibration = (
            platt_scaling(confidence, right) if len(right) >= _ENOUGH_TO_CALIBRATE else inherited
        )

    def _predict(self, decoder: Decoder) -> tuple[list[Any], list[Any]]:
        dev, tracker = (
            self.dev[:_DEV_DIALOGUES],
            DescribedTracker("training", self.slots, self.tokenizer, decoder, self.topics, self.reranker),
        )
        beliefs = scoring.predict(tracker, dev)
        return beliefs, scoring.labels(dev, beliefs)


def train(train: list[Dialogue], dev: list[Dialogue], out: Path, recipe: Recipe) -> Bundle:
    tuning = Tuning(train, dev, recipe)
    network = load_network(tuning.start).to(tuning.device)
    own = Swapped(tuning.dialogues, tuning.fillers)
    sampler = Sampler({own: 1 - _REHEARSAL, pretraining.written(tuning.fillers): _REHEARSAL}, tuning.tokenizer)
    usual = min(round(_STEPS_PER_ROOT * tuning.changes**0.5), _MOST_STEPS)
    steps = max(recipe.epochs * tuning.changes // CHANGES_PER_BATCH, _FEWEST_STEPS) if recipe.epochs else usual
    epochs = math.ceil(steps / _STEPS_PER_EPOCH)

    def decoder(network: nn.Module) -> Decoder:
        return Decoder(tuning.settings, EagerRuntime(network))

    plan = TrainingPlan[DescribedNetwork, list[Target]](
        identity=tuning.identity,
        epochs=epochs,
        steps_per_epoch=steps // epochs,
        batches=lambda rng: (sampler.batch(rng) for _ in range(steps // epochs)),
        loss=described_loss,
        dev_score=tuning.dev_score(decoder),
        seed=recipe.seed,
    )
    fit(network, pretraining.optimizer(network, recipe.learning_rate or _RATE), plan, out)
    tuning.calibrate(decoder(network))
    kept = {file: tuning.start.read(file) for file in tuning.start.config.sha256 if file == RERANKER}
    typical = pretraining.typical_pairs(sampler)
    bundle = write_described(network, tuning.settings, tuning.tokenizer_json, typical, out, kept)
    finish(out)
    return bundle
