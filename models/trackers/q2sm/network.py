"""Q2SM (Zhang and Li, 2020): BERT scores every slot's values, and a DST-RNN carries them from turn to turn."""

import torch
from torch import Tensor, nn

from turnstate.models.bundle import Bundle
from turnstate.models.nn.encoder import Encoder
from turnstate.models.nn.layouts import Layout
from turnstate.models.runtime.int8 import load_weights
from turnstate.models.trackers.settings import TrackerSettings

VALUE_WIDTH = 384


class Q2SM(nn.Module):
    columns: Tensor
    padding: Tensor

    def __init__(self, settings: TrackerSettings, encoder: Encoder) -> None:
        super().__init__()
        self.encoder = encoder
        self.interaction = nn.Linear(settings.encoder.width, VALUE_WIDTH, bias=False)  # M
        self.values = nn.Linear(VALUE_WIDTH, sum(len(known) + 1 for known in settings.known), bias=False)  # V
        # Each slot's scores stand at the right of one row, so that "not mentioned" is always the last entry.
        sizes = torch.tensor([len(known) + 1 for known in settings.known])
        back = torch.arange(int(sizes.max()), 0, -1)
        self.register_buffer("columns", (sizes.cumsum(0)[:, None] - back).clamp(min=0), persistent=False)
        self.register_buffer("padding", back > sizes[:, None], persistent=False)

    def scores(self, inputs: Tensor, layout: Layout) -> Tensor:
        """s = cᵀ M V, split by slot: (turns, slots, values)."""
        c = layout.first(self.encoder(inputs, layout))
        return self.values(self.interaction(c))[:, self.columns].float()

    def read(self, inputs: Tensor, layout: Layout) -> tuple[Tensor]:
        return (self.scores(inputs, layout).masked_fill(self.padding, -1e4).softmax(-1),)


def load_network(bundle: Bundle) -> Q2SM:
    settings = bundle.settings(TrackerSettings)
    network = Q2SM(settings, Encoder(settings.encoder))
    load_weights(network, bundle.weights())
    return network.eval()


def dst_rnn(p: Tensor) -> Tensor:
    """Beliefs from each turn's probabilities, both (dialogues, turns, slots, values).

    This is h = x ⊙ (1 - e) + h ⊙ e with x the distribution over values given a mention, so x ⊙ (1 - e) = (p[:-1], 0).
    """
    unset = torch.zeros_like(p[:, 0])
    unset[..., -1] = 1
    h, beliefs = unset, []
    for mention, e in zip((p * (1 - unset[:, None])).unbind(1), p[..., -1:].unbind(1), strict=True):
        h = mention + e * h
        beliefs.append(h)
    return torch.stack(beliefs, 1)
