"""The peers' ways to run a tracker: transformers' BERT on padded batches, in torch or in ONNX Runtime.

Peers borrow Turnstate's tokeniser, decoding and core, so only what a user would choose for themselves differs.
"""

import importlib
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
import torch
import transformers
from torch import Tensor, nn

from turnstate.models.bundle import Bundle, open_bundle
from turnstate.models.nn.layouts import Even, attention
from turnstate.models.nn.pretrained import our_name
from turnstate.models.nn.shape import EncoderShape
from turnstate.models.runtime.cpu import CpuRuntime
from turnstate.models.runtime.eager import EagerRuntime
from turnstate.models.text.tokens import WINDOW, TokenBatch
from turnstate.models.trackers.open.decoder import OpenDecoder
from turnstate.models.trackers.q2sm.decoder import Q2SMDecoder
from turnstate.models.trackers.serving import NetworkTracker, serve_labelled
from turnstate.models.trackers.settings import TrackerSettings


def _module(bundle: Bundle, name: str) -> Any:
    return importlib.import_module(f"turnstate.models.trackers.{bundle.config.arch}.{name}")


class _Padded(Even):
    def __init__(self, mask: Tensor) -> None:
        super().__init__(*mask.shape)
        self.mask = mask

    def pool(self, queries: Tensor, keys: Tensor, values: Tensor, heads: int) -> Tensor:
        queries = queries.expand(self.count, -1, -1)
        return attention(queries, self.spread(keys), self.spread(values), heads, self.mask.bool())


class HubEncoder(nn.Module):
    def __init__(self, shape: EncoderShape, ours: nn.Module, implementation: str) -> None:
        super().__init__()
        config = transformers.BertConfig(
            vocab_size=shape.vocabulary,
            hidden_size=shape.width,
            num_hidden_layers=shape.layers,
            num_attention_heads=shape.heads,
            intermediate_size=shape.inner,
            hidden_act=shape.activation,
            max_position_embeddings=WINDOW,
            attn_implementation=implementation,
        )
        self.bert, weights = transformers.BertModel(config, add_pooling_layer=False), ours.state_dict()
        self.bert.load_state_dict({name: weights[our_name(name)] for name in self.bert.state_dict()})

    def forward(self, inputs: Tensor, layout: _Padded) -> Tensor:
        return self.bert(inputs[0], layout.mask, inputs[2]).last_hidden_state.flatten(0, 1)


class PaddedNetwork(nn.Module):
    """Takes over `network`, and puts transformers' BERT in its encoder's place."""

    def __init__(self, network: Any, shape: EncoderShape, implementation: str = "sdpa") -> None:
        super().__init__()
        network.encoder = HubEncoder(shape, network.encoder, implementation)
        self.network = network
        self.eval()

    def forward(self, inputs: Tensor, mask: Tensor) -> Sequence[Tensor]:
        return self.network.read(inputs, _Padded(mask))


def _read_padded(runtime: Any, batch: TokenBatch) -> list[Any]:
    turns, results = len(batch.lengths), []
    order = np.argsort(batch.lengths) if runtime.sort else np.arange(turns)
    for first in range(0, turns, runtime.batch_size):
        group = order[first : first + runtime.batch_size]
        steps = np.arange(batch.lengths[group].max())
        mask = steps < batch.lengths[group, None]
        tokens = (batch.offsets[group, None] + steps) * mask
        outputs = runtime.run(batch.inputs[:, tokens], mask.astype(np.int64))
        results = results or [runtime.blank(turns if len(o) == len(group) else batch.offsets[-1], o) for o in outputs]
        rows, real, places = map(runtime.put, (group, np.flatnonzero(mask), tokens[mask]))
        for result, output in zip(results, outputs, strict=True):
            if len(output) == len(group):
                result[rows] = output
            else:
                result[places] = output[real]
    return results


class TorchPeer(EagerRuntime):
    def __init__(self, padded: PaddedNetwork, batch_size: int, sort: bool) -> None:
        super().__init__(padded.network)
        self.padded, self.batch_size, self.sort = padded, batch_size, sort

    read = _read_padded

    @torch.inference_mode()
    def run(self, inputs: Any, mask: Any) -> Sequence[Tensor]:
        return self.padded(self.put(inputs), self.put(mask))

    def blank(self, rows: int, like: Tensor) -> Tensor:
        return like.new_empty(int(rows), *like.shape[1:])


class OnnxPeer(CpuRuntime):
    """The encoder in dynamic int8 on length-sorted batches. The small later stages are Turnstate's own."""

    def __init__(self, bundle: Bundle, graph: Path, batch_size: int) -> None:
        super().__init__(bundle, 1, _module(bundle, "serving").OUTPUTS)
        self.batch_size, self.sort, self.turns_per_pass = batch_size, True, 1024
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self.session = onnxruntime.InferenceSession(graph, options)

    read = _read_padded

    def run(self, inputs: Any, mask: Any) -> Sequence[Any]:
        return self.session.run(None, {"inputs": inputs, "mask": mask})

    def blank(self, rows: int, like: Any) -> Any:
        return np.empty((rows, *like.shape[1:]), like.dtype)


def padded_network(bundle: Bundle, implementation: str = "sdpa") -> PaddedNetwork:
    return PaddedNetwork(
        _module(bundle, "network").load_network(bundle), bundle.settings(TrackerSettings).encoder, implementation
    )


def export_int8(bundle: Bundle, folder: Path) -> list[Path]:
    """ONNX Runtime's usual recipe, with and without its transformer optimiser."""
    from onnxruntime.quantization import QuantType, quantize_dynamic
    from onnxruntime.transformers.optimizer import optimize_model

    shape, free = bundle.settings(TrackerSettings).encoder, torch.export.Dim.DYNAMIC
    plain, fused = folder / "plain.onnx", folder / "fused.onnx"
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            padded_network(bundle, "eager"),
            (torch.zeros(3, 4, 5, dtype=torch.int64), torch.ones(4, 5, dtype=torch.int64)),
            plain,
            input_names=["inputs", "mask"],
            dynamic_shapes=({1: free, 2: free}, {0: free, 1: free}),
            external_data=False,
            verbose=False,
        )
    optimize_model(str(plain), num_heads=shape.heads, hidden_size=shape.width).save_model_to_file(str(fused))
    for graph in (plain, fused):
        _without_shapes(graph)
        quantize_dynamic(
            graph, graph, per_channel=True, weight_type=QuantType.QInt8, extra_options={"DefaultTensorType": 1}
        )
    return [plain, fused]


def _without_shapes(path: Path) -> None:
    # The quantiser transposes weights, and then trips over the shapes that the exporter noted for them.
    import onnx

    graph = onnx.load(path)
    graph.graph.ClearField("value_info")
    onnx.save(graph, path)


def tracker(bundle: Bundle, runtime: Any) -> NetworkTracker:
    return serve_labelled(bundle, runtime, OpenDecoder if bundle.config.arch == "open" else Q2SMDecoder)


def typical_tracker(model: str) -> NetworkTracker:
    bundle = open_bundle(model)
    return tracker(bundle, TorchPeer(padded_network(bundle), 32, sort=False))


def tuned_tracker(model: str, graph: Path, batch_size: int) -> NetworkTracker:
    bundle = open_bundle(model)
    return tracker(bundle, OnnxPeer(bundle, graph, batch_size))
