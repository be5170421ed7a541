"""Rowcopy: a GRU decoder that writes the wording of a reply and copies every value, keeping to the rows it has begun.

The input is the conversation's words and then the rows' facts (see reader.py). A two-way GRU reads the words.
Everything then attends over the words, each row is pooled, rows attend to each other, and facts get their row back.
One softmax covers the vocabulary and the input. Training sums the probability of all the ways to say the right word,
so nobody has to label which row a reply came from.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from turnstate.models.replies.choices import mask, reply_loss
from turnstate.models.replies.context import MAX_ROWS
from turnstate.models.replies.recurrent import read_sequence
from turnstate.models.replies.rowcopy.features import FEATURES
from turnstate.models.replies.vocabulary import END, PAD, UNKNOWN, Vocabulary

WIDTH = 128
HIDDEN = 256
DROPOUT = 0.2
DISGUISED_VALUES = 0.15
DISGUISED_WORDS = 0.03


class Memory(NamedTuple):
    items: Tensor  # batch, item, width
    tokens: Tensor  # batch, item
    attend_bias: Tensor  # batch, item: the log of the item's relevance
    copy_bias: Tensor  # the same, where it may be copied
    rarity: Tensor  # batch, item: one over the number of facts that have the item's token
    in_row: Tensor  # batch, item, row
    in_cell: Tensor  # batch, item, item: how much saying the first points to the cell of the second


class Attention(nn.Module):
    def __init__(self, width: int, heads: int = 4) -> None:
        super().__init__()
        self.heads = heads
        self.query, self.key_value, self.out = (
            nn.Linear(width, width),
            nn.Linear(width, 2 * width),
            nn.Linear(width, width),
        )

    def forward(self, asking: Tensor, asked: Tensor, bias: Tensor) -> Tensor:
        query, key, value = (
            part.unflatten(2, (self.heads, -1)).transpose(1, 2)
            for part in (self.query(asking), *self.key_value(asked).chunk(2, -1))
        )
        weights = (query @ key.transpose(2, 3) / query.shape[-1] ** 0.5 + bias[:, None, None]).softmax(-1)
        return self.out((weights @ value).transpose(1, 2).flatten(2))


class Rowcopy(nn.Module):
    def __init__(self, vocabulary: Vocabulary) -> None:
        super().__init__()
        words, spoken, width, hidden = len(vocabulary.keys), len(vocabulary.spoken), WIDTH, HIDDEN
        self.spoken = spoken
        self.embed = nn.Embedding(words, width, padding_idx=PAD)
        self.embed_name = nn.Embedding(words, width, padding_idx=PAD)
        self.embed_clues = nn.Linear(FEATURES, width)
        self.forwards = nn.GRU(width, width, batch_first=True)
        self.backwards = nn.GRU(width, width, batch_first=True)
        self.join = nn.Linear(2 * width, width)
        self.consult = Attention(width)
        self.to_row = nn.Linear(width, width)
        self.compare_rows = Attention(width)
        self.from_row = nn.Linear(width, width)
        self.mix = nn.Sequential(nn.Linear(width, width), nn.ReLU(), nn.Linear(width, width))
        self.norms = nn.ModuleList(nn.LayerNorm(width) for _ in range(5))
        self.relevance = nn.Linear(width, 1)
        self.begin = nn.Linear(3 * width, hidden)

        self.decoder = nn.GRU(2 * width, hidden, batch_first=True)
        self.look = nn.Linear(hidden, 2 * (width + 3))
        self.think = nn.Linear(hidden + 2 * width + 2, hidden)
        self.point = nn.Linear(hidden, width + 4)
        self.speak = nn.Linear(hidden, width)
        self.word_bias = nn.Parameter(torch.zeros(spoken))
        self.drop = nn.Dropout(DROPOUT)
        for table in (self.embed, self.embed_name):
            nn.init.normal_(table.weight[PAD + 1 :], std=0.1)

    def encode(self, words: Tensor, places: Tensor, features: Tensor, backwards: Tensor) -> tuple[Tensor, ...]:
        tokens, copyable, rows, cells, columns, labels = places.unbind(-1)
        present, leading = tokens != PAD, torch.arange(backwards.shape[1], device=words.device)
        is_word = present & (rows == 0)
        items = self.embed(words).sum(2) + self.embed_name(columns) + self.embed_name(labels)
        items = self.norms[0](items + self.embed_clues(features.float()))

        history, turn_around = (
            self.drop(items.index_select(1, leading)),
            backwards[..., None].expand(-1, -1, items.shape[2]),
        )
        ahead = read_sequence(self.forwards, history)
        behind = read_sequence(self.backwards, history.gather(1, turn_around)).gather(1, turn_around)
        history = self.drop(self.join(torch.cat([ahead, behind], -1)))
        ends = torch.cat([ahead.gather(1, turn_around[:, :1]), behind[:, :1]], -1)
        spread = torch.arange(items.shape[1], device=words.device).minimum(leading[-1])
        items = items + history.index_select(1, spread) * is_word[..., None]
        items = self.norms[1](items + self.join(ends))
        items = self.norms[2](
            items + self.consult(items, items.index_select(1, leading), mask(is_word.index_select(1, leading)))
        )

        in_row = (rows[..., None] == torch.arange(1, MAX_ROWS + 1, device=rows.device)).float()
        sizes = in_row.sum(1)
        pooled = in_row.transpose(1, 2) @ self.to_row(items).relu() / sizes.clamp(min=1).sqrt()[..., None]
        pooled = self.norms[3](pooled)
        pooled = pooled + self.drop(self.compare_rows(pooled, pooled, mask(sizes > 0)))
        items = items + in_row @ self.from_row(pooled)
        items = self.norms[4](items + self.mix(items))

        relevance = self.relevance(items)[..., 0].float()
        attend_bias = mask(present) - functional.softplus(-relevance)  # log-sigmoid, in a form that exports exactly
        gist = attend_bias.softmax(-1)[:, None] @ items
        state = self.begin(self.drop(torch.cat([ends, gist], -1))).tanh()

        same = (tokens[:, :, None] == tokens[:, None]) & (rows[:, None] > 0)
        rarity = 1 / same.sum(-1).clamp(min=1)
        rarity_in_row = 1 / (same & (rows[:, :, None] == rows[:, None])).sum(-1, keepdim=True).clamp(min=1)
        in_cell = ((cells[:, :, None] == cells[:, None]) & (cells[:, None] > 0)) * rarity_in_row
        memory = Memory(items, tokens, attend_bias, attend_bias + mask(copyable > 0), rarity, in_row, in_cell)
        return state, torch.zeros_like(rarity)[:, None], *memory

    def step(self, previous: Tensor, state: Tensor, said: Tensor, *rest: Tensor) -> tuple[Tensor, ...]:
        """Several drafts of one reply take the place that time has in training."""
        memory = Memory(*rest)
        matches, inputs = self._take_in(previous, memory)
        hidden = self.decoder(inputs.flatten(0, 1)[:, None], state.flatten(0, 1)[None].contiguous())[0].view_as(state)
        said = said + matches
        return self._choose(hidden, said, memory).softmax(-1), hidden, said

    def loss(self, words: Tensor, places: Tensor, features: Tensor, backwards: Tensor, reply: Tensor) -> Tensor:
        state, _, *rest = self.encode(self._disguise(words, places[..., 0]), places, features, backwards)
        memory = Memory(*rest)
        matches, inputs = self._take_in(functional.pad(reply[:, :-1], (1, 0), value=END), memory)
        hidden = self.decoder(inputs, state.transpose(0, 1).contiguous())[0]
        scores = self._choose(self.drop(hidden), matches.cumsum(1), memory)
        return reply_loss(scores, memory.tokens, reply) + self._relevance_loss(memory, places[..., 1] > 0, reply)

    def _relevance_loss(self, memory: Memory, copyable: Tensor, reply: Tensor) -> Tensor:
        """Relevance also learns directly: a value is in the reply if any item that holds it is relevant."""
        is_value = (memory.tokens >= self.spoken) & copyable
        wanted = (reply[..., None] == memory.tokens[:, None]).any(1)
        log_irrelevant = torch.log1p(-memory.attend_bias.exp() * 0.999) * is_value
        log_absent = torch.zeros(len(reply), self.spoken + wanted.shape[1], device=reply.device)
        log_absent = log_absent.scatter_add(1, memory.tokens, log_irrelevant).gather(1, memory.tokens)
        log_present = torch.log(1e-4 - log_absent.expm1()) * memory.rarity
        return -(torch.where(wanted, log_present, log_irrelevant) * is_value).sum() / (reply != PAD).sum()

    def _take_in(self, previous: Tensor, memory: Memory) -> tuple[Tensor, Tensor]:
        """A copied word comes back in as the items that hold it, which carry their column and row."""
        matches = (previous[..., None] == memory.tokens[:, None]).float()
        copied = matches / matches.sum(-1, keepdim=True).clamp(min=1) @ memory.items
        word = self.embed(torch.where(previous < self.spoken, previous, UNKNOWN)) * 8
        return matches, self.drop(torch.cat([word, copied], -1))

    def _choose(self, hidden: Tensor, said: Tensor, memory: Memory) -> Tensor:
        # For each item: has the reply already used it, its cell, its row?
        row_said = (said * memory.rarity[:, None]) @ memory.in_row @ memory.in_row.transpose(1, 2)
        used = [part.clamp(max=1) for part in (said, said @ memory.in_cell, row_said)]

        def attend(query: Tensor, bias: Tensor) -> Tensor:
            scores = query[..., 3:] / WIDTH**0.5 @ memory.items.transpose(1, 2) + bias[:, None]
            for part, weight in zip(used, (3 * query[..., :3]).split(1, -1), strict=True):
                scores = scores + part * weight
            return scores

        seen = [hidden]
        for query in self.look(hidden).chunk(2, -1):
            weights = attend(query, memory.attend_bias).softmax(-1)
            seen += [weights @ memory.items, (weights * used[0]).sum(-1, keepdim=True)]
        thought = self.drop(hidden + self.think(torch.cat(seen, -1)).tanh())
        pointer = self.point(thought)
        copy = attend(pointer[..., 1:], memory.copy_bias) + pointer[..., :1]
        speak = functional.linear(self.speak(thought), self.embed.weight[: self.spoken], self.word_bias)
        return torch.cat([speak.float(), copy.float()], -1)

    def _disguise(self, words: Tensor, tokens: Tensor) -> Tensor:
        """Swap some values for unknown or random words, alike everywhere in an example, so that new ones get copied."""
        draws = torch.rand(len(tokens), self.spoken + tokens.shape[1], device=words.device).gather(1, tokens)
        chance = torch.where(tokens >= self.spoken, DISGUISED_VALUES, DISGUISED_WORDS) * (tokens != END)
        random_words = (draws / chance * 1e5).long() % (self.embed.num_embeddings - END - 1) + END + 1
        swapped = torch.where(draws < chance / 4, random_words, UNKNOWN)
        return torch.where((draws < chance)[..., None] & (words != PAD), swapped[..., None], words)
