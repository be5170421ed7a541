"""The network behind sentence embeddings: the mean of an encoder's token vectors."""

import copy
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

import torch
from torch import Tensor, nn

from turnstate.models.bundle import Bundle, write_bundle
from turnstate.models.nn.embedder import ARCH, OUTPUTS, EmbedderSettings, SentenceBatch, SentenceTokenizer
from turnstate.models.nn.encoder import Encoder
from turnstate.models.nn.layouts import Layout
from turnstate.models.nn.shape import EncoderShape
from turnstate.models.runtime.eager import EagerRuntime
from turnstate.models.runtime.export import export, read_stage
from turnstate.models.runtime.int8 import load_weights, to_int8
from turnstate.models.trackers.settings import TOKENIZER


class MeanPooled(nn.Module):
    def __init__(self, shape: EncoderShape, encoder: Encoder) -> None:
        super().__init__()
        self.shape, self.encoder = shape, encoder

    def read(self, inputs: Tensor, layout: Layout) -> tuple[Tensor]:
        return (self.pool(self.encoder(inputs, layout), layout),)

    def pool(self, tokens: Tensor, layout: Layout) -> Tensor:
        """From (tokens, width) to (texts, width). A query of zeros attends evenly, which is the mean in any layout."""
        return layout.pool(tokens.new_zeros(1, self.shape.width), tokens, tokens, self.shape.heads)[:, 0]


class _Balanced(nn.Module):
    """SmoothQuant: scales a linear layer's inputs to like ranges, so that a few large ones do not use up int8."""

    def __init__(self, linear: nn.Linear, gains: Tensor) -> None:
        super().__init__()
        self.linear, self.gains = linear, nn.Buffer(gains)
        linear.weight.detach().div_(gains)

    def forward(self, x: Tensor) -> Tensor:
        return self.linear(x * self.gains)

    def folded(self) -> nn.Linear:
        self.linear.weight.detach().mul_(self.gains)
        return self.linear


def _linears(network: nn.Module) -> dict[str, nn.Linear]:
    return {name: layer for name, layer in network.named_modules() if isinstance(layer, nn.Linear)}


def _balance(network: MeanPooled, batch: SentenceBatch) -> None:
    peaks: dict[nn.Module, Tensor] = {}
    with ExitStack() as hooks:
        for layer in _linears(network).values():
            hooks.enter_context(layer.register_forward_pre_hook(lambda at, x: peaks.update({at: x[0].abs().amax(0)})))
        EagerRuntime(network).read(batch)
    for name, layer in _linears(network).items():
        gains = (layer.weight.detach().abs().amax(0) / peaks[layer].clamp(min=0.1)).sqrt()
        network.set_submodule(name, _Balanced(layer, gains))


def load_network(bundle: Bundle) -> MeanPooled:
    shape = bundle.settings(EmbedderSettings).encoder
    network = MeanPooled(shape, Encoder(shape))
    balanced = {name: _Balanced(layer, torch.ones(layer.in_features)) for name, layer in _linears(network).items()}
    for name, wrapped in balanced.items():
        network.set_submodule(name, wrapped)
    load_weights(network, bundle.weights())
    for name, wrapped in balanced.items():
        network.set_submodule(name, wrapped.folded())
    return network.eval()


def write_embedder(network: MeanPooled, tokenizer_json: str, typical_texts: Sequence[str], out: Path) -> Bundle:
    """Export in int8, with activation scales set on `typical_texts`."""
    batch = SentenceTokenizer(tokenizer_json).encode(typical_texts)
    network = copy.deepcopy(network).eval()
    _balance(network, batch)
    small = to_int8(network, lambda: EagerRuntime(network).read(batch))
    weights, graphs = export(small, {"read": read_stage(OUTPUTS)})
    files = {**graphs, TOKENIZER: tokenizer_json.encode()}
    return write_bundle(out, ARCH, EmbedderSettings(network.shape), weights, files)
