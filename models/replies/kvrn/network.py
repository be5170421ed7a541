"""The Key-Value Retrieval Network (Eric, Krishnan, Charette and Manning 2017).

An LSTM encodes the conversation and an LSTM decodes. Each step attends over the encoder's states and, separately, over
the facts' keys, k = emb(subject) + emb(relation). The output has an entry for each word and one for each fact:
o = U[h, context] + v, where v holds the key scores in the facts' entries. A fact's entry is its canonical token, which
is looked up in the rows after decoding.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from turnstate.models.replies.choices import mask, reply_loss
from turnstate.models.replies.recurrent import read_sequence
from turnstate.models.replies.vocabulary import END, PAD, Vocabulary

WIDTH = 128
ATTENTION_WIDTH = 48
DROPOUT = 0.1


class Memory(NamedTuple):
    states: Tensor  # the encoder's
    state_terms: Tensor  # their part of the attention's first layer, which no step changes
    state_mask: Tensor
    keys: Tensor
    key_terms: Tensor
    key_mask: Tensor
    entry_rows: Tensor  # the rows of U for this conversation's canonical tokens


class Attention(nn.Module):
    """u = wᵀ tanh(W₂ tanh(W₁[x, h])), with W₁ in two halves."""

    def __init__(self) -> None:
        super().__init__()
        self.w1_x = nn.Linear(WIDTH, ATTENTION_WIDTH, bias=False)
        self.w1_h = nn.Linear(WIDTH, ATTENTION_WIDTH)
        self.w2 = nn.Linear(ATTENTION_WIDTH, ATTENTION_WIDTH)
        self.w = nn.Linear(ATTENTION_WIDTH, 1, bias=False)

    def forward(self, terms: Tensor, hidden: Tensor) -> Tensor:
        return self.w(self.w2((terms[:, None] + self.w1_h(hidden)[:, :, None]).tanh()).tanh())[..., 0]


class KeyValueRetrievalNetwork(nn.Module):
    def __init__(self, vocabulary: Vocabulary, knowledge_attention: bool = True) -> None:
        super().__init__()
        self.spoken, self.knowledge_attention = len(vocabulary.spoken), knowledge_attention
        self.embed = nn.Embedding(len(vocabulary.keys), WIDTH, padding_idx=PAD)
        self.encoder = nn.LSTM(WIDTH, WIDTH, batch_first=True)
        self.decoder = nn.LSTM(WIDTH, WIDTH, batch_first=True)
        self.over_states, self.over_keys = Attention(), Attention()
        self.u_words = nn.Linear(2 * WIDTH, self.spoken)
        self.u_entries = nn.Embedding(len(vocabulary.entries) + 1, 2 * WIDTH, padding_idx=0)
        self.drop = nn.Dropout(DROPOUT)
        nn.init.zeros_(self.u_entries.weight)

    def encode(self, history: Tensor, keys: Tensor, entries: Tensor) -> tuple[Tensor, ...]:
        present = history[..., 0] != PAD
        states = read_sequence(self.encoder, self.drop(self.embed(history).sum(2)))
        last = states.gather(1, (present.sum(1) - 1)[:, None, None].expand(-1, 1, WIDTH))
        states, keys = self.drop(states), self.embed(keys).sum(2)
        memory = Memory(
            states,
            self.over_states.w1_x(states),
            mask(present),
            keys,
            self.over_keys.w1_x(keys),
            mask(entries[..., 0] != PAD),
            self.u_entries(entries[..., 1]),
        )
        return last, torch.zeros_like(last), *memory

    def step(self, previous: Tensor, hidden: Tensor, cell: Tensor, *memory: Tensor) -> tuple[Tensor, ...]:
        scores, hidden, cell = self._decode(previous, hidden, cell, Memory(*memory))
        return scores.softmax(-1), hidden, cell

    def loss(self, history: Tensor, keys: Tensor, entries: Tensor, reply: Tensor) -> Tensor:
        hidden, cell, *memory = self.encode(history, keys, entries)
        previous = functional.pad(reply[:, :-1], (1, 0), value=END)
        return reply_loss(self._decode(previous, hidden, cell, Memory(*memory))[0], entries[..., 0], reply)

    def _decode(self, previous: Tensor, hidden: Tensor, cell: Tensor, memory: Memory) -> tuple[Tensor, Tensor, Tensor]:
        as_key = memory.keys.gather(1, (previous - self.spoken).clamp(min=0)[..., None].expand(-1, -1, WIDTH))
        as_word = self.embed(previous.clamp(max=self.spoken - 1))
        inputs = self.drop(torch.where(previous[..., None] < self.spoken, as_word, as_key))
        state = hidden.transpose(0, 1).contiguous(), cell.transpose(0, 1).contiguous()
        outputs, (hidden, cell) = self.decoder(inputs, state)
        outputs = self.drop(outputs)
        weights = (self.over_states(memory.state_terms, outputs) + memory.state_mask[:, None]).softmax(-1)
        both = torch.cat([outputs, weights @ memory.states], -1)
        entries = both @ memory.entry_rows.transpose(1, 2) + memory.key_mask[:, None]
        if self.knowledge_attention:
            entries = entries + self.over_keys(memory.key_terms, outputs)
        return torch.cat([self.u_words(both).float(), entries], -1), hidden.transpose(0, 1), cell.transpose(0, 1)
