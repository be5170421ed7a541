"""Writes the described tracker's bundle."""

from collections.abc import Sequence
from pathlib import Path

from turnstate.models.bundle import Bundle, write_bundle
from turnstate.models.runtime.eager import EagerRuntime
from turnstate.models.runtime.export import export, read_stage
from turnstate.models.runtime.int8 import to_int8
from turnstate.models.trackers.described.network import DescribedNetwork
from turnstate.models.trackers.described.pairs import Pair, PairBatch
from turnstate.models.trackers.described.serving import READ, SCREEN
from turnstate.models.trackers.described.settings import DescribedSettings
from turnstate.models.trackers.settings import TOKENIZER


def write_described(
    network: DescribedNetwork, settings: DescribedSettings, tokenizer_json: str, typical: Sequence[Pair], out: Path
) -> Bundle:
    """In int8, with activation scales set on `typical` pairs."""
    runtime, batch = EagerRuntime(network), PairBatch(typical)
    small = to_int8(network, lambda: (runtime.read(batch), runtime.read(batch, "screen")))
    weights, graphs = export(small, {"read": read_stage(READ), "screen": read_stage(SCREEN, method="screen")})
    return write_bundle(out, "described", settings, weights, graphs | {TOKENIZER: tokenizer_json.encode()})
