"""Turns a trained network's matrices into int8 with fixed activation scales, and back."""

import copy
from collections.abc import Callable, Mapping
from typing import Any

import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from turnstate.models.runtime.cpu import SEVEN_BITS

# The share of a layer's input rows whose extreme values may be clipped.
_CLIPPED_ROWS = 0.001


def _rows_to_int8(matrix: Tensor, largest: int) -> tuple[Tensor, Tensor]:
    scale = matrix.detach().abs().amax(1).clamp(min=1e-8) / largest
    return (matrix.detach() / scale[:, None]).round().to(torch.int8), scale


class Int8Linear(nn.Module):
    """Stands in for `nn.Linear` during export; it computes nothing in torch."""

    def __init__(self, linear: nn.Linear, low: float, high: float, outliers: Tensor | None) -> None:
        super().__init__()
        self.has_outliers, rest = outliers is not None, linear.weight
        if outliers is not None:
            self.outliers, self.outlier_weights = nn.Buffer(outliers), nn.Buffer(rest.detach().T[outliers])
            rest = rest.index_fill(1, outliers, 0)
        weight, scale = _rows_to_int8(rest, SEVEN_BITS)
        step = max(high - low, 1e-6) / 255
        self.columns = nn.Buffer(weight.T.contiguous())
        self.scale = nn.Buffer(scale)
        self.bias = nn.Buffer(torch.zeros_like(scale) if linear.bias is None else linear.bias.detach())
        self.input_scale = nn.Buffer(torch.tensor(step), persistent=False)
        self.input_zero = nn.Buffer(torch.tensor(round(-low / step), dtype=torch.uint8), persistent=False)

    def forward(self, x: Tensor) -> Tensor:
        operation = torch.onnx.ops.symbolic
        small = operation("QuantizeLinear", (x, self.input_scale, self.input_zero), dtype=torch.uint8, shape=x.shape)
        product: Tensor = operation(
            "com.microsoft::MatMulIntegerToFloat",
            (small, self.columns, self.input_scale, self.scale, self.input_zero, None, self.bias),
            dtype=torch.float32,
            shape=(*x.shape[:-1], len(self.scale)),
            version=1,
        )
        return product + x.index_select(-1, self.outliers) @ self.outlier_weights if self.has_outliers else product


class Int8Embedding(nn.Module):
    def __init__(self, embedding: nn.Embedding) -> None:
        super().__init__()
        weight, scale = _rows_to_int8(embedding.weight, 127)
        self.rows, self.scale = nn.Buffer(weight), nn.Buffer(scale[:, None])

    def forward(self, ids: Tensor) -> Tensor:
        return nn.functional.embedding(ids, self.rows).float() * nn.functional.embedding(ids, self.scale)


def to_int8(network: nn.Module, exercise: Callable[[], object], outliers: int = 0) -> nn.Module:
    """An int8 copy for export. `exercise` runs `network` on typical inputs, which set the activation scales.

    Each layer's largest `outliers` input channels stay in float32, so that they do not use up the range of the rest.
    """
    extremes, largest = dict[nn.Module, list[Tensor]](), dict[nn.Module, Tensor]()

    def watch(layer: nn.Module, inputs: tuple[Tensor]) -> None:
        rows = inputs[0].flatten(0, -2).float().cpu()
        if outliers:
            rows = rows.index_fill(1, largest.setdefault(layer, rows.abs().amax(0).topk(outliers).indices), 0)
        extremes.setdefault(layer, []).append(torch.stack(rows.aminmax(dim=1)))

    hooks = [layer.register_forward_pre_hook(watch) for layer in network.modules() if isinstance(layer, nn.Linear)]
    with torch.no_grad():
        exercise()
    for hook in hooks:
        hook.remove()

    small = copy.deepcopy(network).cpu().eval()
    for name, layer in network.named_modules():
        twin: Any = small.get_submodule(name)
        if layer in extremes:
            lows, highs = torch.cat(extremes[layer], 1)
            low, high = float(lows.quantile(_CLIPPED_ROWS)), float(highs.quantile(1 - _CLIPPED_ROWS))
            small.set_submodule(name, Int8Linear(twin, min(low, 0), max(high, 0), largest.get(layer)))
        elif isinstance(layer, nn.Embedding) and layer.num_embeddings > 1000:
            small.set_submodule(name, Int8Embedding(twin))
    return small


def load_weights(network: nn.Module, stored: Mapping[str, NDArray[Any]]) -> None:
    """Fill a float network from a bundle's weights."""
    tensors = {name: torch.tensor(array) for name, array in stored.items()}
    for name in stored:
        layer, _, kind = name.rpartition(".")
        if kind in ("columns", "rows"):
            matrix = tensors[name] * tensors[f"{layer}.scale"]
            if f"{layer}.outliers" in tensors:
                matrix[tensors[f"{layer}.outliers"]] = tensors[f"{layer}.outlier_weights"]
            tensors[f"{layer}.weight"] = matrix.T if kind == "columns" else matrix
    network.load_state_dict({name: tensors[name] for name in network.state_dict()})
