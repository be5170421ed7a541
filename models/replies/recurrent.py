"""Runs a GRU or an LSTM over a sequence in a way that exports for any length."""

import torch
from torch import Tensor, nn

# Where ONNX's gates stand in torch's weights.
_GATES = {"GRU": (1, 0, 2), "LSTM": (0, 3, 1, 2)}


def read_sequence(layer: nn.GRU | nn.LSTM, inputs: Tensor) -> Tensor:
    """The state after each input. torch 2.11 would fix the length at that of its example, so name the operator."""
    if not torch.onnx.is_in_onnx_export():
        return layer(inputs)[0]
    gates, (batch, length, _) = _GATES[layer.mode], inputs.shape
    w, r, w_bias, r_bias = (
        torch.cat([weight.chunk(len(gates))[gate] for gate in gates])[None] for weight in layer.parameters()
    )
    states = torch.onnx.ops.symbolic(
        layer.mode,
        (inputs.transpose(0, 1), w, r, torch.cat([w_bias, r_bias], 1)),
        {"hidden_size": layer.hidden_size} | ({"linear_before_reset": 1} if layer.mode == "GRU" else {}),
        dtype=inputs.dtype,
        shape=(length, 1, batch, layer.hidden_size),
    )
    return states[:, 0].transpose(0, 1)
