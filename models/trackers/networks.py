"""The trackers' torch networks: built from a bundle, and written into one."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from turnstate.models.bundle import Bundle, write_bundle
from turnstate.models.nn.encoder import Encoder
from turnstate.models.nn.layouts import Interleaved
from turnstate.models.runtime.int8 import load_weights, to_int8
from turnstate.models.trackers.open.network import OpenTracker
from turnstate.models.trackers.q2sm.network import Q2SM
from turnstate.models.trackers.settings import TOKENIZER, TrackerSettings

NETWORKS: dict[str, type[OpenTracker | Q2SM]] = {"open": OpenTracker, "q2sm": Q2SM}


def load_network(bundle: Bundle) -> nn.Module:
    settings = bundle.settings(TrackerSettings)
    network = NETWORKS[bundle.config.arch](settings, Encoder(settings.encoder))
    load_weights(network, bundle.weights())
    return network.eval()


def write_tracker(
    folder: Path,
    arch: str,
    network: nn.Module,
    settings: TrackerSettings,
    tokenizer: str,
    exercise: Callable[[], object],
) -> Bundle:
    """Write `network` in int8, with activation scales from what `exercise` feeds it."""
    from turnstate.models.runtime.export import Stage, export

    stages = {"read": Stage(_read_even, [torch.zeros(3, 4, 5, dtype=torch.int64)], [(1, 2)])}
    if arch == "open":
        slots, width, topic = len(settings.slots), settings.head_width, settings.topic_width
        shapes: dict[str, list[tuple[int, ...]]] = {
            "recur": [(3 * topic,), (topic,)],
            "decide": [(slots, width), (topic,), (topic,)],
            "choose": [(width,)],
        }
        for name, rows in shapes.items():
            stages[name] = Stage(getattr(OpenTracker, name), [torch.zeros(7, *row) for row in rows], [(0,)] * len(rows))
    weights, graphs = export(to_int8(network, exercise), stages)
    return write_bundle(folder, arch, settings, weights, graphs | {TOKENIZER: tokenizer.encode()})


def _read_even(network: Any, inputs: Tensor) -> Any:
    layout = Interleaved(inputs.shape[1], inputs.shape[2])
    outputs = network.read(inputs.transpose(1, 2).flatten(1), layout)
    return *outputs[:2], *map(layout.end_to_end, outputs[2:])  # those after the second have a row for each token
