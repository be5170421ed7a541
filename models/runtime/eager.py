"""Plain torch, for scoring a network while it trains and as the reference for the fast runtimes."""

from collections.abc import Sequence
from typing import Any

import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from turnstate.models.nn.layouts import Layout, packed_layout
from turnstate.models.runtime import Batch


def network_inputs(batch: Batch, device: torch.device) -> tuple[Tensor, Layout]:
    inputs, offsets = (torch.from_numpy(array).to(device, non_blocking=True) for array in (batch.inputs, batch.offsets))
    return inputs, packed_layout(offsets, int(batch.lengths.max()))


class EagerRuntime:
    def __init__(self, network: nn.Module) -> None:
        self.network: Any = network
        parameter = next(network.parameters())
        self.device, self.dtype = parameter.device, parameter.dtype
        self.turns_per_pass = 2048 if parameter.is_cuda else 64

    @torch.no_grad()
    def read(self, batch: Batch) -> Sequence[Tensor]:
        return self.network.read(*network_inputs(batch, self.device))

    @torch.no_grad()
    def call(self, stage: str, *rows: Tensor) -> Sequence[Tensor]:
        outputs = getattr(self.network, stage)(*rows)
        return outputs if isinstance(outputs, tuple) else (outputs,)

    def put(self, array: NDArray[Any]) -> Tensor:
        tensor = torch.from_numpy(array).to(self.device, non_blocking=True)
        return tensor.to(self.dtype) if tensor.is_floating_point() else tensor

    def get(self, array: Tensor) -> NDArray[Any]:
        return array.float().cpu().numpy()
