"""Half precision on a GPU, with no padding between turns and one CUDA graph for each stage.

Each graph has one fixed size. The GPU then picks the same kernels for every batch, so a turn's result does not
depend on its batch-mates.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from turnstate.models.nn.encoder import Block
from turnstate.models.nn.layouts import Flash
from turnstate.models.runtime import Batch, Outputs, row_counts
from turnstate.models.runtime.eager import EagerRuntime
from turnstate.models.text.tokens import WINDOW

TOKENS = 32768
TURNS = 1024


class _Graph:
    def __init__(self, function: Callable[..., Sequence[Tensor]], inputs: Sequence[Tensor]) -> None:
        self.inputs, self.graph = inputs, torch.cuda.CUDAGraph()
        function(*inputs)  # libraries set themselves up on the first call, which a capture forbids
        with torch.cuda.graph(self.graph, capture_error_mode="thread_local"):
            self.outputs = function(*inputs)


class _ActivatedLinear(nn.Module):
    """Applies GELU or ReLU as the product is written, which saves a pass over the widest activations."""

    def __init__(self, linear: nn.Module, activation: nn.Module) -> None:
        super().__init__()
        self.linear: Any = linear
        self.is_gelu = isinstance(activation, nn.GELU)

    def forward(self, x: Tensor) -> Tensor:
        return torch._addmm_activation(self.linear.bias, x, self.linear.weight.T, use_gelu=self.is_gelu)


class CudaRuntime(EagerRuntime):
    def __init__(self, network: nn.Module, device: torch.device, outputs: Outputs, longest: int = WINDOW) -> None:
        super().__init__(network.to(device, torch.float16).eval().requires_grad_(False))
        for block in [module for module in network.modules() if isinstance(module, Block)]:
            block.widen, block.activation = _ActivatedLinear(block.widen, block.activation), nn.Identity()
        self.turns_per_pass = 8192
        self._graphs: dict[str, _Graph] = {}
        self.outputs, self._longest = outputs, longest

    def _read_graph(self, input_rows: int) -> _Graph:
        if "read" not in self._graphs:
            inputs = torch.zeros(input_rows, TOKENS, dtype=torch.int64, device=self.device)
            offsets = torch.arange(TURNS + 1, dtype=torch.int32, device=self.device) * (TOKENS // TURNS)
            with torch.cuda.device(self.device):
                self._graphs["read"] = _Graph(
                    lambda inputs, offsets: self.network.read(inputs, Flash(offsets, self._longest)),
                    (inputs, offsets),
                )
        return self._graphs["read"]

    def read(self, batch: Batch) -> Sequence[Tensor]:
        graph, turns = self._read_graph(len(batch.inputs)), len(batch.lengths)
        inputs, offsets = self.put(batch.inputs), self.put(batch.offsets)
        results = [
            output.new_empty(rows, *output.shape[1:])
            for output, rows in zip(graph.outputs, row_counts(self.outputs, batch), strict=True)
        ]
        first = 0
        while first < turns:
            start = int(batch.offsets[first])
            last = min(first + TURNS, int(np.searchsorted(batch.offsets, start + TOKENS, side="right")) - 1)
            end = int(batch.offsets[last])
            graph.inputs[0][:, : end - start] = inputs[:, start:end]
            graph.inputs[1].fill_(end - start)[: last - first] = offsets[first:last] - start  # the rest are empty
            graph.graph.replay()
            for result, output, per in zip(results, graph.outputs, self.outputs, strict=True):
                low, high = (first, last) if per == "turn" else (start, end)
                result[low:high] = output[: high - low]
            first = last
        return results

    def call(self, stage: str, *rows: Tensor) -> Sequence[Tensor]:
        if stage not in self._graphs:
            blanks = [row.new_zeros(TURNS, *row.shape[1:]) for row in rows]
            with torch.cuda.device(self.device):
                self._graphs[stage] = _Graph(partial(super().call, stage), blanks)
        graph, count = self._graphs[stage], len(rows[0])
        results = [output.new_empty(count, *output.shape[1:]) for output in graph.outputs]
        for first in range(0, count, TURNS):
            size = min(TURNS, count - first)
            for blank, row in zip(graph.inputs, rows, strict=True):
                blank[:size] = row[first : first + size]
            graph.graph.replay()
            for result, output in zip(results, graph.outputs, strict=True):
                result[first : first + size] = output[:size]
        return results
