"""The recurrent cells that the Q2SM paper states or compares with.

Each takes scores (dialogues, turns, slots, values), with "not mentioned" last, and gives y in the same shape.
"""

import torch
from torch import Tensor, nn

from turnstate.models.trackers.q2sm.network import dst_rnn


class Cell(nn.Module):
    padding: Tensor

    def __init__(self, padding: Tensor) -> None:
        super().__init__()
        self.register_buffer("padding", padding)

    def softmax(self, scores: Tensor) -> Tensor:
        return scores.masked_fill(self.padding, -1e4).softmax(-1)


class Probabilities(Cell):
    """The reading that Turnstate serves."""

    def forward(self, s: Tensor) -> Tensor:
        return dst_rnn(self.softmax(s))


class Literal(Cell):
    """Equations 7 to 9 as printed: h = x ⊙ (1 - e) + h ⊙ e + b and y = softmax(h), with x the raw scores."""

    def __init__(self, padding: Tensor) -> None:
        super().__init__(padding)
        self.b = nn.Parameter(torch.zeros(padding.shape))

    def forward(self, s: Tensor) -> Tensor:
        h, states = torch.zeros_like(s[:, 0]), []
        h[..., -1] = 1
        for x in s.unbind(1):
            e = x[..., -1:]
            h = x * (1 - e) + h * e + self.b
            states.append(h)
        return self.softmax(torch.stack(states, 1))


class LiteralSoftmax(Literal):
    """The same with x = softmax(s)."""

    def forward(self, s: Tensor) -> Tensor:
        return super().forward(self.softmax(s))


class PlainRNN(Cell):
    """One for each slot, as wide as the slot has values. A linear layer reads it, since tanh bounds h."""

    gates = 1

    def __init__(self, padding: Tensor) -> None:
        super().__init__(padding)
        slots, size = padding.shape
        spread = (~padding).sum(1).cpu().rsqrt()[:, None, None]
        self.weights = nn.Parameter(spread * torch.empty(slots, 2 * size, self.gates * size).uniform_(-1, 1))
        self.bias = nn.Parameter(torch.zeros(slots, self.gates * size))
        self.readout = nn.Parameter(4 * torch.eye(size).repeat(slots, 1, 1))

    def forward(self, s: Tensor) -> Tensor:
        h, c, states = torch.zeros_like(s[:, 0]), torch.zeros_like(s[:, 0]), []
        for x in s.masked_fill(self.padding, 0).unbind(1):
            h, c = self.step(torch.einsum("dsi,sio->dso", torch.cat([x, h], -1), self.weights) + self.bias, c)
            h = h.masked_fill(self.padding, 0)
            states.append(h)
        return self.softmax(torch.einsum("dtsi,sio->dtso", torch.stack(states, 1), self.readout))

    def step(self, summed: Tensor, c: Tensor) -> tuple[Tensor, Tensor]:
        return summed.tanh(), c


class LSTM(PlainRNN):
    gates = 4

    def step(self, summed: Tensor, c: Tensor) -> tuple[Tensor, Tensor]:
        write, keep, show, new = summed.chunk(4, -1)
        c = (keep + 1).sigmoid() * c + write.sigmoid() * new.tanh()
        return show.sigmoid() * c.tanh(), c


CELLS: dict[str, type[Cell]] = {
    "DST-RNN": Probabilities,
    "literal": Literal,
    "literal-softmax": LiteralSoftmax,
    "RNN": PlainRNN,
    "LSTM": LSTM,
}
