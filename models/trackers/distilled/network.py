"""The distilled tracker: a few layers read the turn once, and each slot has its own output weights."""

import torch
from torch import Tensor, nn

from turnstate.models.bundle import Bundle
from turnstate.models.nn.encoder import Encoder
from turnstate.models.nn.layouts import Layout
from turnstate.models.runtime.int8 import load_weights
from turnstate.models.trackers.described.network import DescribedNetwork
from turnstate.models.trackers.described.settings import KEEP, NO_OFFER, DescribedSettings
from turnstate.models.trackers.distilled.heads import PAIR_SCORES, TOKEN_SCORES, Heads

_QUERIES, _POOLING_HEADS, _WIDTH = 2, 6, 192


class DistilledNetwork(nn.Module):
    def __init__(self, encoder: Encoder, heads: Heads) -> None:
        super().__init__()
        width, self.slots, self.options = encoder.words.embedding_dim, len(heads.slots), max(1, len(heads.options))
        self.encoder = encoder
        self.queries = nn.Parameter(torch.randn(_QUERIES, width) * 0.1)
        self.turn = nn.Sequential(nn.Linear((1 + _QUERIES) * width, _WIDTH), nn.GELU())
        self.token = nn.Linear(width, _WIDTH)
        self.move_scores = nn.Linear(_WIDTH, self.slots * PAIR_SCORES)
        self.option_scores = nn.Linear(_WIDTH, self.options * TOKEN_SCORES)
        self.token_scores = nn.Linear(_WIDTH, self.slots * TOKEN_SCORES)
        self.move_scores.bias.data.view(self.slots, -1)[:, [KEEP, NO_OFFER]] = 5

    def read(self, inputs: Tensor, layout: Layout) -> tuple[Tensor, Tensor, Tensor]:
        """(turns, slots, 5), (turns, options, 4) and (tokens, slots, 4)."""
        tokens = self.encoder(inputs, layout)  # (tokens, width)
        pooled = layout.pool(self.queries, tokens, tokens, _POOLING_HEADS).flatten(1)
        turn = self.turn(torch.cat([layout.first(tokens), pooled], 1))  # (turns, _WIDTH)
        return (
            self.move_scores(turn).unflatten(1, (self.slots, PAIR_SCORES)),
            self.option_scores(turn).unflatten(1, (self.options, TOKEN_SCORES)),
            self.token_scores(nn.functional.gelu(self.token(tokens))).unflatten(1, (self.slots, TOKEN_SCORES)),
        )


def load_network(bundle: Bundle) -> DistilledNetwork:
    settings = bundle.settings(DescribedSettings)
    network = DistilledNetwork(DescribedNetwork(Encoder(settings.encoder)).encoder, Heads(settings))
    load_weights(network, bundle.weights())
    return network.eval()
