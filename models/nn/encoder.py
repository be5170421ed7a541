"""BERT, over tokens laid end to end."""

from functools import cache

import torch
from torch import Tensor, nn
from torch.nn import functional

from turnstate.models.nn.layouts import Layout
from turnstate.models.nn.shape import EncoderShape
from turnstate.models.text.tokens import WINDOW

DROPOUT = 0.1


class Dropout(nn.Module):
    """On a CPU, fresh random numbers cost a tenth of training, so masks are cut from a stock at random places."""

    def forward(self, x: Tensor) -> Tensor:
        if x.is_cuda or not self.training:
            return functional.dropout(x, DROPOUT, self.training)
        stock = _mask_stock(2 << x.numel().bit_length(), x.dtype)
        start = int(torch.randint(len(stock) - x.numel(), ()))
        return x * stock[start : start + x.numel()].view(x.shape)


@cache
def _mask_stock(size: int, dtype: torch.dtype) -> Tensor:
    return ((torch.rand(size, generator=torch.Generator().manual_seed(size)) > DROPOUT) / (1 - DROPOUT)).to(dtype)


class Block(nn.Module):
    def __init__(self, width: int, heads: int, inner: int, epsilon: float = 1e-5, activation: str = "gelu") -> None:
        super().__init__()
        self.heads = heads
        self.query, self.key, self.value, self.merge = (nn.Linear(width, width) for _ in range(4))
        self.attention_norm = nn.LayerNorm(width, epsilon)
        self.widen: nn.Module = nn.Linear(width, inner)
        self.narrow = nn.Linear(inner, width)
        self.activation: nn.Module = nn.GELU() if activation == "gelu" else nn.ReLU()
        self.output_norm = nn.LayerNorm(width, epsilon)
        self.dropout = Dropout()

    def forward(self, x: Tensor, layout: Layout) -> Tensor:
        attended = layout.attend(self.query(x), self.key(x), self.value(x), self.heads)
        x = self.attention_norm(x + self.dropout(self.merge(attended)))
        return self.output_norm(x + self.dropout(self.narrow(self.activation(self.widen(x)))))


class Encoder(nn.Module):
    def __init__(self, shape: EncoderShape) -> None:
        super().__init__()
        self.words = nn.Embedding(shape.vocabulary, shape.width)
        self.positions = nn.Embedding(WINDOW, shape.width)
        self.segments = nn.Embedding(2, shape.width)
        self.norm = nn.LayerNorm(shape.width, shape.epsilon)
        self.dropout = Dropout()
        self.blocks = nn.ModuleList(
            Block(shape.width, shape.heads, shape.inner, shape.epsilon, shape.activation) for _ in range(shape.layers)
        )

    def forward(self, inputs: Tensor, layout: Layout) -> Tensor:
        """From each token's id, position and segment, (3, tokens), to its vector, (tokens, width)."""
        x = self.embed(inputs)
        for block in self.blocks:
            x = block(x, layout)
        return x

    def embed(self, inputs: Tensor) -> Tensor:
        return self.dropout(self.norm(self.words(inputs[0]) + self.positions(inputs[1]) + self.segments(inputs[2])))
