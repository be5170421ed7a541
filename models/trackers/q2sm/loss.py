"""Q2SM's loss on a batch of dialogues."""

from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch import Tensor

from turnstate.models.text import words
from turnstate.models.text.tokens import TurnTokenizer
from turnstate.models.trackers.q2sm.network import dst_rnn
from turnstate.models.trackers.settings import TrackerSettings
from turnstate.models.training.batches import DialogueBatch, log_loss
from turnstate.models.training.ontology import Example


class Q2SMLoss:
    def __init__(self, settings: TrackerSettings, tokenizer: TurnTokenizer) -> None:
        self.tokenizer, self.unset = tokenizer, max(map(len, settings.known))
        self.columns = {
            slot: {
                words.key(words.split(value, settings.english)): self.unset - len(known) + i
                for i, value in enumerate(known)
            }
            for slot, known in zip(settings.slots, settings.known, strict=True)
        }

    def beliefs(self, network: Any, examples: Sequence[Example], cell: Callable[[Tensor], Tensor]) -> Tensor:
        batch = DialogueBatch(examples, self.tokenizer, network)
        (x,) = network.read(*batch.inputs)  # (turns, slots, values)
        with torch.autocast(batch.device.type, enabled=False):
            return batch.rows(cell(batch.grid(x)))

    def __call__(self, network: Any, examples: Sequence[Example], cell: Callable[[Tensor], Tensor] = dst_rnn) -> Tensor:
        beliefs = self.beliefs(network, examples, cell)
        labelled = torch.tensor([turn.labelled for example in examples for turn in example], device=beliefs.device)
        labels = [
            [columns.get(turn.state.get(slot, ""), self.unset) for slot, columns in self.columns.items()]
            for example in examples
            for turn in example
        ]
        return log_loss(beliefs, torch.tensor(labels, device=beliefs.device), labelled, 1e-12)
