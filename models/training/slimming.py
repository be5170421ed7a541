"""Narrows an encoder's feed-forward layers, which hold two thirds of its arithmetic, before training begins."""

import torch
from torch import Tensor, nn

from turnstate.models.nn.encoder import Block, Encoder
from turnstate.models.runtime.eager import network_inputs
from turnstate.models.text.tokens import TokenBatch

_RIDGE = 1e-3


@torch.no_grad()
def slim(encoder: Encoder, inner: int, sample: TokenBatch) -> None:
    """Keep each layer's `inner` most useful units as ReLUs, and refit them to give what all gave on `sample`."""
    seen: dict[nn.Module, Tensor] = {}
    for block in encoder.eval().blocks:
        assert isinstance(block, Block) and isinstance(block.widen, nn.Linear)
        with block.widen.register_forward_pre_hook(lambda layer, inputs: seen.update({layer: inputs[0]})):
            encoder(*network_inputs(sample, torch.device("cpu")))
        sums = block.widen(seen.pop(block.widen))
        active = block.activation(sums)
        wanted = block.narrow(active)
        kept = (active.std(0) * block.narrow.weight.norm(dim=0)).topk(inner).indices

        units = sums[:, kept].relu()
        centred = units - units.mean(0)
        gram = centred.T @ centred
        weight = torch.linalg.solve(gram + _RIDGE * gram.diag().mean() * torch.eye(inner), centred.T @ wanted)
        block.widen = _linear(block.widen.weight[kept], block.widen.bias[kept])
        block.narrow = _linear(weight.T, wanted.mean(0) - units.mean(0) @ weight)
        block.activation = nn.ReLU()


def _linear(weight: Tensor, bias: Tensor) -> nn.Linear:
    layer = nn.Linear(weight.shape[1], weight.shape[0])
    layer.load_state_dict({"weight": weight, "bias": bias})
    return layer
