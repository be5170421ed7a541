"""Trains a MultiWOZ tracker further, with written dialogues and off-topic talk mixed in.

python -m benchmarks.refine_multiwoz BUNDLE OUT/multiwoz
"""

import random
import sys
from pathlib import Path

from benchmarks import multidogo
from benchmarks.public import DATA
from turnstate.models.datasets import read_dialogues
from turnstate.models.trackers.open.training import OpenTrainer
from turnstate.models.training.augment.multiwoz.writer import DialogueWriter
from turnstate.models.training.ontology import Ontology
from turnstate.models.training.recipe import Recipe

EPOCHS = 6
REAL, WRITTEN, OFF_TOPIC_EACH = 7904, 11_000, 700  # dialogues; each epoch has other written ones
FOOD, LEAST_FOOD_USES = "restaurant-food", 20


class Refining(OpenTrainer):
    def known_values(self, slot: str) -> list[str]:
        """The start knows the real names, and the written ones are made up."""
        return [value for value in super().known_values(slot) if value.isdigit() and slot.endswith(("people", "stay"))]

    def epoch_order(self, rng: random.Random) -> list[int]:
        off_topic = range(REAL + EPOCHS * WRITTEN, len(self.train))
        order = [*range(REAL), *rng.sample(range(REAL, off_topic.start), WRITTEN), *off_topic]
        return rng.sample(order, len(order))


def trainer(start: str) -> Refining:
    rng = random.Random(1)
    real = rng.sample(read_dialogues(DATA / "multiwoz", "train"), REAL)
    writer = DialogueWriter(real, rng)
    written = [writer.dialogue(f"written-{number}") for number in range(EPOCHS * WRITTEN)]
    off_topic = [
        writer.off_topic(f"{domain}-{number}", messages)
        for domain in multidogo.TRAINED_ON
        for number, messages in enumerate(rng.sample(multidogo.conversations(domain, "train"), OFF_TOPIC_EACH))
    ]
    dev = read_dialogues(DATA / "multiwoz", "dev")
    refining = Refining(real + written + off_topic, dev, Recipe(start=start, epochs=EPOCHS, seed=1))
    refining.exact = range(REAL, len(refining.train))

    assert refining.inherited
    ontology, settings = Ontology.of(real), refining.settings
    foods = sorted(ontology.spellings[key] for key, uses in ontology.uses[FOOD].items() if uses >= LEAST_FOOD_USES)
    settings.values, settings.closed_sets = refining.inherited.values, refining.inherited.closed_sets | {FOOD: foods}
    settings.common_words = ontology.common_words()
    refining.tokenizer = settings.tokenizer(refining.tokenizer_json)
    return refining


if __name__ == "__main__":
    trainer(sys.argv[1]).run(Path(sys.argv[2]))
