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
        return attention(self.spread(queries), self.spread(keys), self.spread(values), heads).flatten(0, 1)

    def pool(self, queries: Tensor, keys: Tensor, values: Tensor, heads: int) -> Tensor:
        queries = queries.to(keys.dtype).expand(self.count, -1, -1)
        return attention(queries, self.spread(keys), self.spread(values), heads)

    def first(self, rows: Tensor) -> Tensor:
        return self.spread(rows)[:, 0]

    def spread(self, rows: Tensor) -> Tensor:
        return rows.reshape(self.count, self.length, rows.shape[-1])


class Interleaved:
    """Sequences of one length, with all first rows first. ONNX Runtime then multiplies heads where they lie."""

    def __init__(self, count: int, length: int) -> None:
        self.count, self.length = count, length

    def attend(self, queries: Tensor, keys: Tensor, values: Tensor, heads: int) -> Tensor:
        attended = self._attention(self._by_head(queries, heads).permute(1, 2, 0, 3), keys, values, heads)
        return attended.permute(2, 0, 1, 3).reshape(queries.shape)

    def pool(self, queries: Tensor, keys: Tensor, values: Tensor, heads: int) -> Tensor:
        queries = queries.unflatten(1, (heads, -1)).transpose(0, 1)[None]
        return self._attention(queries, keys, values, heads).transpose(1, 2).flatten(2)

    def first(self, rows: Tensor) -> Tensor:
        return rows.unflatten(0, (self.length, self.count))[0]

    def end_to_end(self, rows: Tensor) -> Tensor:
        return rows.unflatten(0, (self.length, self.count)).transpose(0, 1).flatten(0, 1)

    def _attention(self, queries: Tensor, keys: Tensor, values: Tensor, heads: int) -> Tensor:
        scores = queries @ self._by_head(keys, heads).permute(1, 2, 3, 0) * queries.shape[3] ** -0.5
        return scores.softmax(-1) @ self._by_head(values, heads).permute(1, 2, 0, 3)

    def _by_head(self, rows: Tensor, heads: int) -> Tensor:
        return rows.reshape(self.length, self.count, heads, rows.shape[1] // heads)


class Ragged:
    """Sequences of any lengths. Only attention pads them, in a few groups of similar length."""

    def __init__(self, offsets: Tensor) -> None:
        self.starts, lengths = offsets[:-1], offsets.diff()
        order = lengths.argsort()
        self.masks, spread = [], []
        for group in order.chunk(1 + min(len(order) // 16, 5)):
            steps = torch.arange(int(lengths[group[-1]]), device=offsets.device)
            self.masks.append(steps < lengths[group, None])
            spread.append(((self.starts[group, None] + steps) * self.masks[-1]).flatten())
        self.spread, self.unsort = torch.cat(spread), order.argsort()
        real = torch.cat([mask.flatten() for mask in self.masks]).nonzero()[:, 0]
        self.gather = real[self.spread[real].argsort()]

    def attend(self, queries: Tensor, keys: Tensor, values: Tensor, heads: int) -> Tensor:
        groups = zip(self._pad(queries), self._pad(keys), self._pad(values), self.masks, strict=True)
        attended = [attention(q, k, v, heads, mask).flatten(0, 1) for q, k, v, mask in groups]
        return torch.cat(attended).index_select(0, self.gather)

    def pool(self, queries: Tensor, keys: Tensor, values: Tensor, heads: int) -> Tensor:
        groups = zip(self._pad(keys), self._pad(values), self.masks, strict=True)
        pooled = [attention(queries.expand(len(k), -1, -1), k, v, heads, mask) for k, v, mask in groups]
        return torch.cat(pooled).index_select(0, self.unsort)

    def first(self, rows: Tensor) -> Tensor:
        return rows.index_select(0, self.starts)

    def _pad(self, rows: Tensor) -> list[Tensor]:
        groups = rows.index_select(0, self.spread).split([mask.numel() for mask in self.masks])
        return [group.unflatten(0, mask.shape) for group, mask in zip(groups, self.masks, strict=True)]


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


def attention(queries: Tensor, keys: Tensor, values: Tensor, heads: int, mask: Tensor | None = None) -> Tensor:
    queries, keys, values = (rows.unflatten(2, (heads, -1)).transpose(1, 2) for rows in (queries, keys, values))
    if keys.is_cuda:
        allowed = None if mask is None else mask[:, None, None]
        return functional.scaled_dot_product_attention(queries, keys, values, allowed).transpose(1, 2).flatten(2)
    # On a CPU and short turns, these plain steps beat the fused attention of both torch and ONNX Runtime.
    with torch.autocast(keys.device.type, enabled=False):
        scores = queries.float() @ keys.float().transpose(2, 3) * queries.shape[3] ** -0.5
        if mask is not None:
            scores = scores + torch.where(mask, 0.0, -1e4)[:, None, None]
        return (scores.softmax(-1) @ values.float()).to(values.dtype).transpose(1, 2).flatten(2)


def packed_layout(offsets: Tensor, longest: int) -> Layout:
    """The fastest layout for the device and precision in use."""
    half = offsets.is_cuda and torch.is_autocast_enabled("cuda")
    return Flash(offsets, longest) if half else Ragged(offsets)
