"""Trains the distilled tracker on many labels, from the described tracker's first layers."""

import math
import random
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import torch
from torch import Tensor, nn

from turnstate.models.bundle import Bundle, write_bundle
from turnstate.models.runtime.eager import EagerRuntime, network_inputs
from turnstate.models.runtime.export import export, read_stage
from turnstate.models.runtime.int8 import to_int8
from turnstate.models.trackers.described.examples import Example, examples
from turnstate.models.trackers.described.loss import Target, answer_loss, target
from turnstate.models.trackers.described.network import load_network
from turnstate.models.trackers.described.pairs import Pair, PairBatch
from turnstate.models.trackers.described.sampling import listed, retyped, swapped
from turnstate.models.trackers.described.training import Tuning
from turnstate.models.trackers.distilled.decoder import DistilledDecoder
from turnstate.models.trackers.distilled.heads import Heads, TurnBatch
from turnstate.models.trackers.distilled.network import DistilledNetwork
from turnstate.models.trackers.distilled.serving import OUTPUTS
from turnstate.models.trackers.settings import TOKENIZER
from turnstate.models.training.loop import TrainingPlan, finish, fit
from turnstate.models.training.recipe import Recipe
from turnstate.schemas.labelled import Dialogue

_LAYERS, _TURNS_PER_BATCH = 2, 24
_TURNS_SEEN = 24_000  # in all epochs together, where that makes a sensible number of them
_RATE, _HEAD_RATE = 4e-4, 2e-3


def train(train: list[Dialogue], dev: list[Dialogue], out: Path, recipe: Recipe) -> Bundle:
    tuning = Tuning(train, dev, recipe)
    settings, tokenizer, heads = tuning.settings, tuning.tokenizer, Heads(tuning.settings)
    encoder = load_network(tuning.start).encoder
    encoder.blocks = encoder.blocks[: recipe.layers or _LAYERS]
    settings.encoder.layers = len(encoder.blocks)
    settings.keep_bias, settings.take_biases = 0.0, (0.0, 0.0, 0.0)  # it learns from turns as they come
    tuning.reranker = None  # which would cost more than the network
    encoder.words.requires_grad_(False)
    network = DistilledNetwork(encoder, heads).to(tuning.device)
    turns = list(_by_turn(tuning))

    def targets(turn: list[Example], rng: random.Random) -> Iterator[Target]:
        leader = rng.choice([example for example in turn if example.changes] or turn)
        varied = retyped(swapped(leader, tuning.fillers, rng), rng)
        passage = rng.choice(tokenizer.passages(varied.system, varied.user)[0])
        for example in (varied if example is leader else example for example in turn):
            question = tokenizer.question(example.slot.as_served, listed(example, rng))
            if reached := target(example, Pair(question, passage)):
                yield reached

    def batches(rng: random.Random) -> Iterator[list[Target]]:
        order = rng.sample(turns, len(turns))
        groups = (order[first : first + _TURNS_PER_BATCH] for first in range(0, len(order), _TURNS_PER_BATCH))
        return filter(None, ([each for turn in group for each in targets(turn, rng)] for group in groups))

    def loss(network: DistilledNetwork, batch: list[Target]) -> Tensor:
        pairs = PairBatch([each.pair for each in batch])
        passages = TurnBatch(pairs.pairs, heads, tokenizer)
        outputs = (scores.float() for scores in network.read(*network_inputs(passages, tuning.device)))
        return answer_loss(pairs, batch, *passages.scores(pairs, *outputs)) * len(batch) / len(passages.pairs)

    def decoder(network: nn.Module) -> DistilledDecoder:
        return DistilledDecoder(settings, EagerRuntime(network), tokenizer)

    plan = TrainingPlan[DistilledNetwork, list[Target]](
        identity=tuning.identity,
        epochs=recipe.epochs or min(max(round(_TURNS_SEEN / len(turns)), 3), 12),
        steps_per_epoch=math.ceil(len(turns) / _TURNS_PER_BATCH),
        batches=batches,
        loss=loss,
        dev_score=tuning.dev_score(decoder),
        seed=recipe.seed,
    )
    learned = [(name, parameter) for name, parameter in network.named_parameters() if parameter.requires_grad]
    groups = [
        {"params": [p for name, p in learned if name.startswith("encoder.")], "lr": recipe.learning_rate or _RATE},
        {"params": [p for name, p in learned if not name.startswith("encoder.")], "lr": _HEAD_RATE},
    ]
    fit(network, torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True), plan, out)
    tuning.calibrate(decoder(network))

    rng = random.Random(0)
    typical = TurnBatch(
        [each.pair for turn in rng.choices(turns, k=400) for each in targets(turn, rng)], heads, tokenizer
    )
    small = to_int8(network, lambda: EagerRuntime(network).read(typical))
    weights, graphs = export(small, {"read": read_stage(OUTPUTS)})
    bundle = write_bundle(out, recipe.arch, settings, weights, graphs | {TOKENIZER: tuning.tokenizer_json.encode()})
    finish(out)
    return bundle


def _by_turn(tuning: Tuning) -> Iterator[list[Example]]:
    for dialogue in tuning.dialogues:
        turns = defaultdict[tuple[str, str], list[Example]](list)
        for _, example in examples(dialogue._replace(offers_labelled=True)):  # nothing else teaches it what is no offer
            turns[example.system, example.user].append(example)
        yield from turns.values()
