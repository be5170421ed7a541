"""Trains Q2SM as its paper has it, with no augmentation: it cannot name new values."""

import sys
from pathlib import Path

from turnstate.models.bundle import Bundle
from turnstate.models.nn.encoder import Encoder
from turnstate.models.runtime import Runtime
from turnstate.models.runtime.export import Stage, read_stage
from turnstate.models.text import words
from turnstate.models.trackers.q2sm.decoder import Q2SMDecoder
from turnstate.models.trackers.q2sm.loss import Q2SMLoss
from turnstate.models.trackers.q2sm.network import Q2SM
from turnstate.models.trackers.q2sm.serving import OUTPUTS
from turnstate.models.training.recipe import Recipe
from turnstate.models.training.trainer import Objective, Trainer
from turnstate.schemas.labelled import Dialogue


class Q2SMTrainer(Trainer):
    def known_values(self, slot: str) -> list[str]:
        return self.ontology.values_to_keep(slot) or [words.DONTCARE]

    def build_network(self, encoder: Encoder) -> Q2SM:
        if unfilled := ", ".join(self.settings.verbatim_slots):
            print(f"Q2SM cannot read names or ids, so it will never fill {unfilled}: use --arch open.", file=sys.stderr)
        return Q2SM(self.settings, encoder)

    def objective(self) -> Objective:
        return Objective(lambda index, _: self.ontology.examples[index], Q2SMLoss(self.settings, self.tokenizer))

    def decoder(self, runtime: Runtime) -> Q2SMDecoder:
        return Q2SMDecoder(self.settings, runtime)

    def stages(self) -> dict[str, Stage]:
        return {"read": read_stage(OUTPUTS)}


def train(train: list[Dialogue], dev: list[Dialogue], out: Path, recipe: Recipe) -> Bundle:
    return Q2SMTrainer(train, dev, recipe).run(out)
