"""The reply models' torch networks: loaded, run for decoding, and written into a bundle."""

import copy
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
import torch
from torch import Tensor, nn
from torch.func import functional_call

from turnstate.models.bundle import Bundle, write_bundle
from turnstate.models.interface import ReplyRequest
from turnstate.models.replies.decoding import Engine
from turnstate.models.replies.reading import Array, stack
from turnstate.models.replies.settings import VOCABULARY, Decoding, ReplySettings
from turnstate.models.replies.vocabulary import END, Vocabulary

Network = Any  # a module with `encode`, `step` and `loss`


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


def load_network(bundle: Bundle, build: Callable[[Vocabulary, ReplySettings], Network]) -> Network:
    network = build(msgspec.json.decode(bundle.read(VOCABULARY), type=Vocabulary), bundle.settings(ReplySettings))
    network.load_state_dict(
        {name.removeprefix("stored."): torch.tensor(array) for name, array in bundle.weights().items()}
    )
    return network.eval()


def torch_engine(decoding: Decoding, network: Network) -> Engine:
    device = next(network.parameters()).device

    @torch.no_grad()
    def encode(*inputs: Array) -> Sequence[Any]:
        return network.encode(*(torch.from_numpy(array).to(device) for array in inputs))

    @torch.no_grad()
    def step(previous: Array, *carried: Tensor) -> Sequence[Any]:
        chances, *states = network.step(torch.from_numpy(previous).to(device), *carried)
        return chances.cpu().numpy(), *states

    return Engine(encode, step, decoding.states)


def write_replier(
    folder: Path, arch: str, decoding: Decoding, network: Network, vocabulary: Vocabulary, settings: ReplySettings
) -> Bundle:
    from turnstate.models.runtime.export import Stage, export

    network = network.cpu().eval()

    def examples(size: int) -> tuple[list[Tensor], list[Tensor]]:
        request = ReplyRequest([("", "word " * size)], [{"name": f"row {index}"} for index in range(size - 1)])
        reading = decoding.read(vocabulary, vocabulary.context(request))
        inputs = [torch.from_numpy(array) for array in stack([reading.inputs])]
        with torch.no_grad():
            encoded = [tensor.clone() for tensor in network.encode(*inputs)]
        states = [state.repeat(1, decoding.drafts, 1) for state in encoded[: decoding.states]]
        return inputs, [torch.full((1, decoding.drafts), END), *states, *encoded[decoding.states :]]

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
