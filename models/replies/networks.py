"""The reply models' torch networks: built from settings, run for decoding, and written into a bundle."""

import copy
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
import torch
from torch import Tensor, nn
from torch.func import functional_call

from turnstate.models.bundle import Bundle, write_bundle
from turnstate.models.interface import ReplyRequest
from turnstate.models.replies.architectures import ARCHITECTURES, VOCABULARY, ReplySettings
from turnstate.models.replies.decoding import Engine
from turnstate.models.replies.kvrn.network import KeyValueRetrievalNetwork
from turnstate.models.replies.mem2seq.network import Mem2Seq
from turnstate.models.replies.reading import Array, stack
from turnstate.models.replies.rowcopy.network import Rowcopy
from turnstate.models.replies.vocabulary import END, Vocabulary

Network = KeyValueRetrievalNetwork | Mem2Seq | Rowcopy


class _Halved(nn.Module):
    """A network whose weights are stored in half precision. The graphs widen them once, as they load."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.stored = copy.deepcopy(network).half()

    def run(self, *inputs: Tensor, stage: str) -> Any:
        widened = {name: weight.float() for name, weight in self.named_parameters()}
        return functional_call(self, widened, (stage, *inputs))

    def forward(self, stage: str, *inputs: Tensor) -> Any:
        return getattr(self.stored, stage)(*inputs)


def build_network(arch: str, vocabulary: Vocabulary, settings: ReplySettings) -> Network:
    if arch == "kvrn":
        return KeyValueRetrievalNetwork(vocabulary, settings.knowledge_attention)
    return Mem2Seq(vocabulary, settings.hops) if settings.hops else Rowcopy(vocabulary)


def load_network(bundle: Bundle) -> Network:
    vocabulary = msgspec.json.decode(bundle.read(VOCABULARY), type=Vocabulary)
    network = build_network(bundle.config.arch, vocabulary, bundle.settings(ReplySettings))
    network.load_state_dict(
        {name.removeprefix("stored."): torch.tensor(array) for name, array in bundle.weights().items()}
    )
    return network.eval()


def torch_engine(arch: str, network: Network) -> Engine:
    device = next(network.parameters()).device

    @torch.no_grad()
    def encode(*inputs: Array) -> Sequence[Any]:
        return network.encode(*(torch.from_numpy(array).to(device) for array in inputs))

    @torch.no_grad()
    def step(previous: Array, *carried: Tensor) -> Sequence[Any]:
        chances, *states = network.step(torch.from_numpy(previous).to(device), *carried)
        return chances.cpu().numpy(), *states

    return Engine(encode, step, ARCHITECTURES[arch].states)


def write_replier(folder: Path, arch: str, network: Network, vocabulary: Vocabulary, settings: ReplySettings) -> Bundle:
    from turnstate.models.runtime.export import Stage, export

    network, architecture = network.cpu().eval(), ARCHITECTURES[arch]

    def examples(size: int) -> tuple[list[Tensor], list[Tensor]]:
        request = ReplyRequest([("", "word " * size)], [{"name": f"row {index}"} for index in range(size - 1)])
        reading = architecture.read(vocabulary, vocabulary.scene(request))
        inputs = [torch.from_numpy(array) for array in stack([reading.inputs])]
        with torch.no_grad():
            encoded = [tensor.clone() for tensor in network.encode(*inputs)]
        states = [state.repeat(1, architecture.drafts, 1) for state in encoded[: architecture.states]]
        return inputs, [torch.full((1, architecture.drafts), END), *states, *encoded[architecture.states :]]

    # An axis is free if a larger request changes its size.
    stages = {}
    for name, small, large in zip(("encode", "step"), examples(6), examples(9), strict=True):
        free = [
            [axis for axis in range(one.ndim) if one.shape[axis] != other.shape[axis]]
            for one, other in zip(small, large, strict=True)
        ]
        stages[name] = Stage(partial(_Halved.run, stage=name), large, free)
    weights, graphs = export(_Halved(network), stages)
    return write_bundle(folder, arch, settings, weights, graphs | {VOCABULARY: msgspec.json.encode(vocabulary)})
