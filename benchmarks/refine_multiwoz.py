"""Trains a MultiWOZ tracker for one more epoch, with written dialogues and off-topic talk mixed in.

python -m benchmarks.refine_multiwoz BUNDLE OUT/multiwoz
"""

import random
import sys
from pathlib import Path

from benchmarks import multidogo
from benchmarks.public import DATA
from turnstate.models.bundle import Bundle
from turnstate.models.datasets import read_dialogues
from turnstate.models.trackers.open.training import OpenTrainer
from turnstate.models.training.augment.multiwoz import DialogueWriter
from turnstate.models.training.recipe import Recipe

REAL, WRITTEN, OFF_TOPIC_EACH, DEV = 7904, 4500, 200, 300  # dialogues
START_SHARE = 0.4  # of the result's weights, which keeps more of what the start knew
CHANGE_BIAS = -0.4  # on a change's log-odds; both were chosen on dev


class Refining(OpenTrainer):
    def run(self, out: Path) -> Bundle:
        self._at_start = [weight.detach().clone() for weight in self.network.parameters()]
        return super().run(out)

    def calibrate(self) -> None:
        for weight, at_start in zip(self.network.parameters(), self._at_start, strict=True):
            weight.detach().lerp_(at_start, START_SHARE)
        self.network.gates.bias.detach()[0] += CHANGE_BIAS
        super().calibrate()


def trainer(start: str) -> Refining:
    rng = random.Random(1)
    real = rng.sample(read_dialogues(DATA / "multiwoz", "train"), REAL)
    writer = DialogueWriter(real, rng)
    written = [writer.dialogue(f"written-{number}") for number in range(WRITTEN)]
    off_topic = [
        writer.off_topic(f"{domain}-{number}", messages)
        for domain in multidogo.TRAINED_ON
        for number, messages in enumerate(rng.sample(multidogo.conversations(domain, "train"), OFF_TOPIC_EACH))
    ]
    dev = read_dialogues(DATA / "multiwoz", "dev")[:DEV]
    refining = Refining(real + written + off_topic, dev, Recipe(start=start, epochs=1, seed=1))
    refining.exact = range(REAL, len(refining.train))
    return refining


if __name__ == "__main__":
    trainer(sys.argv[1]).run(Path(sys.argv[2]))
