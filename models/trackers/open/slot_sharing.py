"""While training, slots whose names share a part, as `hotel-area` and `restaurant-area` do, share what they learn."""

import re
from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn.utils import parametrize

from turnstate.models.trackers.open.network import OpenTracker


class _WithSharedParts(nn.Module):
    def __init__(self, slots: Sequence[str], width: int, spread: float) -> None:
        super().__init__()
        parts = [set(re.split(r"[-_ .]+", slot)) for slot in slots]
        names = sorted(set().union(*parts))
        self.membership = nn.Buffer(torch.tensor([[name in own for name in names] for own in parts]).float())
        self.parts = nn.Parameter(torch.randn(len(names), width) * spread)

    def forward(self, own: Tensor) -> Tensor:
        return own + self.membership @ self.parts


def _slot_matrices(network: OpenTracker) -> list[tuple[nn.Module, str, float]]:
    return [
        (network, "slot_queries", 0.5),
        (network, "slot_identities", 0.3),
        (network.starts, "weight", 0.02),
        (network.ends, "weight", 0.02),
    ]


def share(network: OpenTracker, slots: Sequence[str]) -> None:
    for module, name, spread in _slot_matrices(network):
        parametrize.register_parametrization(
            module, name, _WithSharedParts(slots, getattr(module, name).shape[1], spread)
        )


def unshare(network: OpenTracker) -> None:
    """Fold the parts into each slot's own row."""
    for module, name, _ in _slot_matrices(network):
        parametrize.remove_parametrizations(module, name)
