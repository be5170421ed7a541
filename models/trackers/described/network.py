"""The described tracker: BERT reads a slot's description together with the turn, and scores the DST-RNN's moves.

The slot keeps its belief, takes a span or a listed value, accepts an earlier offer, becomes `dontcare`, or is cleared.
Most pairs change nothing, and a screen after each of the first layers tells so early.
"""

from typing import Self

from torch import Tensor, nn

from turnstate.models.bundle import Bundle
from turnstate.models.nn.encoder import Encoder
from turnstate.models.nn.layouts import Layout
from turnstate.models.runtime.int8 import load_weights
from turnstate.models.trackers.described.pairs import SEGMENTS_PER_PART
from turnstate.models.trackers.described.settings import INSIDE, KEEP, NO_OFFER, SCREENED_LAYERS, DescribedSettings

_SCREEN_WIDTH = 64


class DescribedNetwork(nn.Module):
    def __init__(self, encoder: Encoder) -> None:
        super().__init__()
        width = encoder.words.embedding_dim
        pretrained = encoder.segments.weight.detach()[[0, 1, 1]].repeat_interleave(SEGMENTS_PER_PART, 0)
        encoder.segments = nn.Embedding.from_pretrained(pretrained, freeze=False)
        self.encoder = encoder
        self.screen_scores = nn.Sequential(nn.Linear(width, _SCREEN_WIDTH), nn.GELU(), nn.Linear(_SCREEN_WIDTH, 1))
        self.pair_scores = nn.Linear(width, NO_OFFER + 1)
        self.token_scores = nn.Linear(width, INSIDE + 1)
        for head in (self.pair_scores, self.token_scores):
            nn.init.normal_(head.weight, std=0.01)
        self.pair_scores.bias.data[[KEEP, NO_OFFER]] = 4

    def train(self, mode: bool = True) -> Self:
        return super().train(False)  # no example is seen twice, so dropout would only slow learning

    def read(self, inputs: Tensor, layout: Layout) -> tuple[Tensor, Tensor]:
        """(pairs, 5) and (tokens, 4): the scores that settings.py names."""
        return self.scores(self.encoder(inputs, layout), layout)

    def screened_layer(self, depth: int, tokens: Tensor, layout: Layout) -> tuple[Tensor, Tensor]:
        """(tokens, width) and (tokens, 1). The log of a pair's summed exponentials is its log-odds of mattering."""
        tokens = self.encoder.blocks[depth](tokens, layout)
        return tokens, self.screen_scores(tokens)

    def last_layers(self, tokens: Tensor, layout: Layout) -> tuple[Tensor, Tensor]:
        for block in self.encoder.blocks[SCREENED_LAYERS:]:
            tokens = block(tokens, layout)
        return self.scores(tokens, layout)

    def scores(self, tokens: Tensor, layout: Layout) -> tuple[Tensor, Tensor]:
        return self.pair_scores(layout.first(tokens)), self.token_scores(tokens)

    def read_with_screens(self, inputs: Tensor, layout: Layout) -> tuple[Tensor, ...]:
        """What `read` gives, and then each screen's scores."""
        tokens, screens = self.encoder.embed(inputs), []
        for depth in range(SCREENED_LAYERS):
            tokens, screen = self.screened_layer(depth, tokens, layout)
            screens.append(screen)
        return *self.last_layers(tokens, layout), *screens


def load_network(bundle: Bundle) -> DescribedNetwork:
    network = DescribedNetwork(Encoder(bundle.settings(DescribedSettings).encoder))
    load_weights(network, bundle.weights())
    return network.eval()
