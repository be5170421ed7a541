"""Carries a trained open tracker's weights over to one that may have other slots and values."""

from collections.abc import Hashable, Sequence

import torch

from turnstate.models.trackers.open.moves import COPY
from turnstate.models.trackers.open.network import SUMMARY_WIDTH, OpenTracker
from turnstate.models.trackers.settings import TrackerSettings


def _meanings(settings: TrackerSettings) -> dict[str, tuple[int, Sequence[Hashable]]]:
    """For each weight whose size depends on the labels: that axis, and what each of its entries stands for."""
    slots, shared = settings.slots, range(settings.head_width)
    summaries = [(slot, entry) for slot in slots for entry in range(SUMMARY_WIDTH)]
    copies = [(slot, offered) for offered in (False, True) for slot in slots]
    return {
        **dict.fromkeys(("slot_queries", "slot_identities", "starts.weight", "ends.weight"), (0, slots)),
        "topic_input.weight": (1, [*summaries, *shared]),
        **dict.fromkeys(("recall.weight", "recall.bias"), (0, [*shared, *summaries])),
        **dict.fromkeys(("moves.weight", "moves.bias"), (0, [*range(COPY), *copies])),
        **dict.fromkeys(("known.weight", "known.bias"), (0, settings.known_values())),
    }


@torch.no_grad()
def transfer(old: OpenTracker, old_settings: TrackerSettings, new: OpenTracker, new_settings: TrackerSettings) -> None:
    """What `old` has no weights for stays as `new` began it."""
    old_meanings, new_meanings, weights = _meanings(old_settings), _meanings(new_settings), old.state_dict()
    for name, weight in new.state_dict().items():
        if name not in new_meanings:
            weight.copy_(weights[name])
            continue
        axis, meanings = new_meanings[name]
        old_places = {meaning: place for place, meaning in enumerate(old_meanings[name][1])}
        for place, meaning in enumerate(meanings):
            if meaning in old_places:
                weight.select(axis, place).copy_(weights[name].select(axis, old_places[meaning]))
