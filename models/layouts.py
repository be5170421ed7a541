"""Attention over rows that hold many sequences end to end. Networks never see padding; a layout does the rest."""

from typing import Protocol

import torch
from torch import Tensor
from torch.nn import functional


class Layout(Protocol):
    def attend(self, queries: Tensor, keys: Tensor, values: Tensor, heads: int) -> Tensor:
        """Each row of `queries` attends over its own sequence's rows."""

    def pool(self, queries: Tensor, keys: Tensor, values: Tensor, heads: int) -> Tensor:
        """The same few `queries` attend over every sequence: (sequences, queries, width)."""

    def first(self, rows: Tensor) -> Tensor:
        """Each sequence's first row."""


class Even:
    """Sequences of one length."""

    def __init__(self, count: int, length: int) -> None:
        self.count, self.length = count, length

    def attend(self, queries: Tensor, keys: Tensor, values: Tensor, heads: int) -> Tensor:
        return _attention(self._spread(queries), self._spread(keys), self._spread(values), heads).flatten(0, 1)

    def pool(self, queries: Tensor, keys: Tensor, values: Tensor, heads: int) -> Tensor:
        queries = queries.to(keys.dtype).expand(self.count, -1, -1)
        return _attention(queries, self._spread(keys), self._spread(values), heads)

    def first(self, rows: Tensor) -> Tensor:
        return self._spread(rows)[:, 0]

    def _spread(self, rows: Tensor) -> Tensor:
        return rows.reshape(self.count, self.length, rows.shape[-1])


class Ragged:
    """Sequences of any lengths, padded only inside attention."""

    def __init__(self, offsets: Tensor, longest: int) -> None:
        self.starts = offsets[:-1]
        reach = self.starts[:, None] + torch.arange(longest, device=offsets.device)
        real = reach < offsets[1:, None]
        self.spread = (reach * real).flatten()
        self.gather = real.flatten().nonzero()[:, 0]
        self.mask = real[:, None, None]

    def attend(self, queries: Tensor, keys: Tensor, values: Tensor, heads: int) -> Tensor:
        padded = _attention(self._pad(queries), self._pad(keys), self._pad(values), heads, self.mask)
        return padded.flatten(0, 1).index_select(0, self.gather)

    def pool(self, queries: Tensor, keys: Tensor, values: Tensor, heads: int) -> Tensor:
        queries = queries.to(keys.dtype).expand(len(self.starts), -1, -1)
        return _attention(queries, self._pad(keys), self._pad(values), heads, self.mask)

    def first(self, rows: Tensor) -> Tensor:
        return rows.index_select(0, self.starts)

    def _pad(self, rows: Tensor) -> Tensor:
        return rows.index_select(0, self.spread).unflatten(0, (len(self.starts), -1))


class Flash:
    """Sequences of any lengths, never padded: FlashAttention in half precision on a GPU."""

    def __init__(self, offsets: Tensor, longest: int) -> None:
        self.offsets, self.longest = offsets.int(), longest

    def attend(self, queries: Tensor, keys: Tensor, values: Tensor, heads: int) -> Tensor:
        return self._attention(queries, keys, values, heads, self.offsets, self.longest)

    def pool(self, queries: Tensor, keys: Tensor, values: Tensor, heads: int) -> Tensor:
        count, each = len(self.offsets) - 1, len(queries)
        offsets = torch.arange(0, (count + 1) * each, each, dtype=torch.int32, device=keys.device)
        repeated = queries.to(keys.dtype).repeat(count, 1)
        return self._attention(repeated, keys, values, heads, offsets, each).unflatten(0, (count, each))

    def first(self, rows: Tensor) -> Tensor:
        return rows.index_select(0, self.offsets[:-1].clamp(max=len(rows) - 1))

    def _attention(
        self, queries: Tensor, keys: Tensor, values: Tensor, heads: int, offsets: Tensor, longest: int
    ) -> Tensor:
        from torch.nn.attention.varlen import varlen_attn

        queries, keys, values = (rows.unflatten(1, (heads, -1)) for rows in (queries, keys, values))
        attended = varlen_attn(queries, keys, values, offsets, self.offsets, longest, self.longest)
        assert isinstance(attended, Tensor)
        return attended.flatten(1)


def _attention(queries: Tensor, keys: Tensor, values: Tensor, heads: int, mask: Tensor | None = None) -> Tensor:
    queries, keys, values = (rows.unflatten(2, (heads, -1)).transpose(1, 2) for rows in (queries, keys, values))
    if torch.onnx.is_in_onnx_export():
        # On short turns ONNX Runtime runs these three operations faster than its fused attention.
        attended = (queries @ keys.transpose(2, 3) * queries.shape[3] ** -0.5).softmax(-1) @ values
    else:
        attended = functional.scaled_dot_product_attention(queries, keys, values, mask)
    return attended.transpose(1, 2).flatten(2)


def packed_layout(offsets: Tensor, longest: int) -> Layout:
    """The fastest layout for the device and precision in use."""
    half = offsets.is_cuda and torch.is_autocast_enabled("cuda")
    return Flash(offsets, longest) if half else Ragged(offsets, longest)
