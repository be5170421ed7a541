"""Writes the described tracker's bundle."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

import torch
from torch import Tensor

from turnstate.models.bundle import Bundle, write_bundle
from turnstate.models.nn.layouts import Interleaved
from turnstate.models.runtime.eager import network_inputs
from turnstate.models.runtime.export import Stage, export
from turnstate.models.runtime.int8 import to_int8
from turnstate.models.trackers.described.network import DescribedNetwork
from turnstate.models.trackers.described.pairs import Pair, PairBatch
from turnstate.models.trackers.described.screening import LAST_LAYERS, layer_stage
from turnstate.models.trackers.described.settings import SCREENED_LAYERS, DescribedSettings
from turnstate.models.trackers.settings import TOKENIZER

_DROP_NOTHING = (-1e9,) * SCREENED_LAYERS  # for a network whose screens were not all trained


def write_described(
    network: DescribedNetwork,
    settings: DescribedSettings,
    tokenizer_json: str,
    typical: Sequence[Pair],
    out: Path,
    files: Mapping[str, bytes] = {},
) -> Bundle:
    """In int8, with activation scales set on `typical` pairs."""
    inputs = network_inputs(PairBatch(typical), network.pair_scores.weight.device)
    small = to_int8(network, lambda: network.read_with_screens(*inputs))
    ids, vectors = torch.zeros(3, 5, 4, dtype=torch.int64), torch.zeros(5, 4, settings.encoder.width)
    stages = {
        layer_stage(0): Stage(_first_layer, [ids], [(1, 2)]),
        LAST_LAYERS: Stage(_last_layers, [vectors], [(0, 1)]),
    }
    for depth in range(1, SCREENED_LAYERS):
        stages[layer_stage(depth)] = Stage(partial(_layer, depth), [vectors], [(0, 1)])
    weights, graphs = export(small, stages)
    settings.screen_thresholds = settings.screen_thresholds or _DROP_NOTHING
    return write_bundle(out, "described", settings, weights, {**graphs, **files, TOKENIZER: tokenizer_json.encode()})


# Between the graphs, tokens have the shape (length, pairs, width).
def _first_layer(network: DescribedNetwork, inputs: Tensor) -> tuple[Tensor, Tensor]:
    return _layer(0, network, network.encoder.embed(inputs))


def _layer(depth: int, network: DescribedNetwork, tokens: Tensor) -> tuple[Tensor, Tensor]:
    length, count = tokens.shape[:2]
    rows, screen = network.screened_layer(depth, tokens.flatten(0, 1), Interleaved(count, length))
    return rows.reshape(tokens.shape), screen.reshape(length, count)


def _last_layers(network: DescribedNetwork, tokens: Tensor) -> tuple[Tensor, Tensor]:
    length, count = tokens.shape[:2]
    pair_scores, token_scores = network.last_layers(tokens.flatten(0, 1), Interleaved(count, length))
    return pair_scores, token_scores.unflatten(0, (length, count))
