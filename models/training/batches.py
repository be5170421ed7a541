"""A batch of labelled dialogues as tensors, and the loss of the beliefs about them."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from turnstate.models.runtime.eager import network_inputs
from turnstate.models.text.tokens import TokenBatch, TurnTokenizer
from turnstate.models.training.ontology import Example


class DialogueBatch:
    """Dialogues as tokens, with the places of their turns in a (dialogues, turns) grid."""

    def __init__(self, examples: Sequence[Example], tokenizer: TurnTokenizer, network: nn.Module) -> None:
        self.device = next(network.parameters()).device
        self.turns = [turn for example in examples for turn in example]
        self.tokens: TokenBatch = tokenizer.encode((turn.system, turn.user) for turn in self.turns)
        self.inputs = network_inputs(self.tokens, self.device)
        sizes = np.array([len(example) for example in examples])
        self.owner = np.repeat(np.arange(len(examples)), sizes)
        real = np.arange(sizes.max()) < sizes[:, None]
        labelled = np.array([turn.labelled for turn in self.turns])
        self.labelled = self.put(labelled)  # (turns,)
        self.follows_label = self.put(np.roll(labelled, 1) | (np.diff(self.owner, prepend=-1) > 0))  # or opens
        self._places = self.put(np.flatnonzero(real))
        self._turn_at = self.put((real.cumsum() - 1).reshape(real.shape))

    def put(self, array: Any) -> Tensor:
        return torch.from_numpy(np.asarray(array)).to(self.device, non_blocking=True)

    def grid(self, rows: Tensor) -> Tensor:
        """From (all turns, …) to (dialogues, most turns, …)."""
        return rows.index_select(0, self._turn_at.flatten()).unflatten(0, self._turn_at.shape)

    def rows(self, grid: Tensor) -> Tensor:
        return grid.flatten(0, 1).index_select(0, self._places)


def log_loss(beliefs: Tensor, labels: Tensor, counted: Tensor, floor: float | Tensor) -> Tensor:
    """For beliefs (turns, slots, values) and labels (turns, slots): the mean over the turns that are `counted`."""
    losses = -(beliefs.gather(2, labels[..., None]) + floor).log().sum((1, 2))
    return (losses * counted).sum() / counted.sum().clamp(min=1)
