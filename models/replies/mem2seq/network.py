"""Mem2Seq (Madotto, Wu and Fung 2018).

A multi-hop memory network encodes the conversation. A GRU decodes, and at each step queries a second one, which also
holds the facts: P_vocab = softmax(W[h; o¹]) comes from the first hop, and P_ptr is the last hop's attention. Pointing
at the sentinel takes a word from the vocabulary; pointing anywhere else copies.
"""

from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn import functional

from turnstate.models.replies.choices import mask
from turnstate.models.replies.mem2seq.reader import SENTINEL, TAGS
from turnstate.models.replies.vocabulary import END, PAD, UNKNOWN, Vocabulary

WIDTH = 128
DROPOUT = 0.2
HIDDEN_WORDS = 0.1  # the share of the memory's words that training hides, so that unknown ones get copied


class MemoryNetwork(nn.Module):
    """Hop k reads with C^k and answers with C^(k+1)."""

    def __init__(self, words: int, hops: int) -> None:
        super().__init__()
        self.c = nn.Embedding(words, (hops + 1) * WIDTH, padding_idx=PAD)  # all the tables, side by side
        nn.init.normal_(self.c.weight[PAD + 1 :], std=0.1)

    def store(self, bags: Tensor) -> list[Tensor]:
        if self.training:
            hidden = (torch.rand(bags.shape, device=bags.device) < HIDDEN_WORDS) & (bags != PAD)
            hidden[:, SENTINEL] = hidden[..., 1:] = False
            # The same sums as below, and quicker to learn from; ONNX has no quick form of it.
            flat = bags.masked_fill(hidden, UNKNOWN).flatten(0, 1)
            sums = functional.embedding_bag(flat, self.c.weight, mode="sum", padding_idx=PAD)
        else:
            sums = self.c(bags).sum(2)
        return list(sums.view(*bags.shape[:2], -1).split(WIDTH, -1))

    @staticmethod
    def hop(query: Tensor, padding: Tensor, stored: list[Tensor]) -> tuple[Tensor, list[Tensor], list[Tensor]]:
        """The last query, and each hop's scores and output."""
        scores, outputs = [], []
        for keys, values in pairwise(stored):
            scores.append(query @ keys.transpose(1, 2) + padding[:, None])
            outputs.append(scores[-1].softmax(-1) @ values)
            query = query + outputs[-1]
        return query, scores, outputs


class Mem2Seq(nn.Module):
    def __init__(self, vocabulary: Vocabulary, hops: int) -> None:
        super().__init__()
        self.spoken = len(vocabulary.spoken)
        self.encoder = MemoryNetwork(len(vocabulary.keys) + TAGS, hops)
        self.decoder = MemoryNetwork(len(vocabulary.keys) + TAGS, hops)
        self.gru = nn.GRU(WIDTH, WIDTH, batch_first=True)
        self.w = nn.Linear(2 * WIDTH, self.spoken)
        self.drop = nn.Dropout(DROPOUT)

    def encode(self, memory: Tensor, history: Tensor) -> tuple[Tensor, ...]:
        stored = self.encoder.store(history)
        query = self.encoder.hop(torch.zeros_like(stored[0][:, :1]), mask(history[..., 0] != PAD), stored)[0]
        return query, memory[..., 0], *self.decoder.store(memory)

    def step(self, previous: Tensor, state: Tensor, words: Tensor, *stored: Tensor) -> tuple[Tensor, ...]:
        """The last output is every hop's attention over the memory."""
        copied = words.gather(1, (previous - self.spoken).clamp(min=0))
        previous = torch.where(previous < self.spoken, previous, copied)
        vocabulary, hops, state = self._decode(previous, state, words, list(stored))
        speaks = hops[-1].argmax(-1, keepdim=True) == SENTINEL
        chances = torch.cat([vocabulary.softmax(-1) * speaks, hops[-1].softmax(-1) * ~speaks], -1)
        return chances, state, torch.cat(hops, 1).softmax(-1)

    def loss(self, memory: Tensor, history: Tensor, reply: Tensor, pointers: Tensor) -> Tensor:
        state, words, *stored = self.encode(memory, history)
        vocabulary, hops, _ = self._decode(functional.pad(reply[:, :-1], (1, 0), value=END), state, words, stored)
        spoken = torch.where(reply < self.spoken, reply, UNKNOWN)
        losses = functional.cross_entropy(vocabulary.flatten(0, 1), spoken.flatten(), reduction="none")
        losses = losses + functional.cross_entropy(hops[-1].flatten(0, 1), pointers.flatten(), reduction="none")
        counted = reply.flatten() != PAD
        return (losses * counted).sum() / counted.sum()

    def _decode(
        self, previous: Tensor, state: Tensor, words: Tensor, stored: list[Tensor]
    ) -> tuple[Tensor, list[Tensor], Tensor]:
        inputs = self.drop(self.decoder.c(previous)[..., :WIDTH])
        hidden, state = self.gru(inputs, state.transpose(0, 1).contiguous())
        _, hops, outputs = self.decoder.hop(hidden, mask(words != PAD), stored)
        return self.w(self.drop(torch.cat([hidden, outputs[0]], -1))), hops, state.transpose(0, 1)
