"""Exports a network's stages as ONNX graphs that hold no weights: they point into the bundle's safetensors file."""

import logging
import warnings
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import onnx
import orjson
import safetensors.numpy
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from turnstate.models.bundle import WEIGHTS
from turnstate.models.nn.layouts import Interleaved
from turnstate.models.runtime import Outputs

_INLINE_BYTES = 256


class Stage(NamedTuple):
    run: Callable[..., Any]  # takes the network, then the inputs
    examples: Sequence[Tensor]
    free_axes: Sequence[Sequence[int]]  # for each input, the axes whose size varies


def read_stage(outputs: Outputs, input_rows: int = 3) -> Stage:
    """A network's `read` as `CpuRuntime` calls it, on turns of one length: (input_rows, turns, length)."""

    def run(network: Any, inputs: Tensor) -> tuple[Tensor, ...]:
        layout = Interleaved(inputs.shape[1], inputs.shape[2])
        results = zip(network.read(inputs.transpose(1, 2).flatten(1), layout), outputs, strict=True)
        return tuple(rows if per == "turn" else layout.end_to_end(rows) for rows, per in results)

    return Stage(run, [torch.zeros(input_rows, 4, 5, dtype=torch.int64)], [(1, 2)])


def row_stage(run: Callable[..., Any], *row_shapes: tuple[int, ...]) -> Stage:
    """A stage that treats each row on its own, given the shape of one row of each input."""
    return Stage(run, [torch.zeros(7, *shape) for shape in row_shapes], [(0,)] * len(row_shapes))


class _Wrapped(nn.Module):
    def __init__(self, network: nn.Module, run: Callable[..., Any]) -> None:
        super().__init__()
        self.network, self.run = network, run

    def forward(self, *inputs: Tensor) -> Any:
        return self.run(self.network, *inputs)


def export(network: nn.Module, stages: Mapping[str, Stage]) -> tuple[dict[str, NDArray[Any]], dict[str, bytes]]:
    """The weights and the graph files, as `write_bundle` takes them."""
    weights = {name: tensor.detach().contiguous().numpy() for name, tensor in network.state_dict().items()}
    stored = safetensors.numpy.save(weights)
    data_start = 8 + int.from_bytes(stored[:8], "little")
    header = orjson.loads(stored[8:data_start])
    files = {}
    for name, stage in stages.items():
        graph = _trace(network, stage)
        for tensor in graph.graph.initializer:
            if len(tensor.raw_data) > _INLINE_BYTES and (entry := header.get(tensor.name.removeprefix("network."))):
                start, end = entry["data_offsets"]
                onnx.external_data_helper.set_external_data(tensor, WEIGHTS, data_start + start, end - start)
                tensor.ClearField("raw_data")
        files[f"{name}.onnx"] = graph.SerializeToString()
    return weights, files


def _trace(network: nn.Module, stage: Stage) -> onnx.ModelProto:
    for chatty in ("torch.onnx", "onnxscript", "onnx_ir"):
        logging.getLogger(chatty).setLevel(logging.ERROR)
    free = tuple(dict.fromkeys(axes, torch.export.Dim.DYNAMIC) for axes in stage.free_axes)
    with warnings.catch_warnings(action="ignore"), torch.no_grad():
        program = torch.onnx.export(
            _Wrapped(network, stage.run).eval(),
            tuple(stage.examples),
            dynamic_shapes=(free,),
            opset_version=20,
            verbose=False,
        )
    assert program is not None
    graph = program.model_proto
    # The exporter's notes hold stack traces, with paths of the machine that trained.
    for part in (graph.graph, *graph.graph.node, *graph.graph.input, *graph.graph.output, *graph.graph.initializer):
        part.ClearField("metadata_props")
    graph.graph.ClearField("value_info")
    graph.ir_version = min(graph.ir_version, 10)  # what the oldest supported ONNX Runtime reads
    return graph
