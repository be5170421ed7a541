"""Trains the open tracker, on dialogues that every epoch augments anew."""

import random
from collections.abc import Container
from pathlib import Path

from turnstate.models.bundle import Bundle
from turnstate.models.nn.encoder import Encoder
from turnstate.models.runtime import Runtime
from turnstate.models.runtime.export import Stage, read_stage, row_stage
from turnstate.models.trackers.open import slot_sharing
from turnstate.models.trackers.open.decoder import OpenDecoder
from turnstate.models.trackers.open.loss import Augmented, OpenLoss
from turnstate.models.trackers.open.network import OpenTracker, load_network
from turnstate.models.trackers.open.serving import OUTPUTS
from turnstate.models.trackers.open.tagging import NameTagging, new_tagger
from turnstate.models.trackers.open.transfer import transfer
from turnstate.models.training.augment.chat import ChatAugmenter
from turnstate.models.training.augment.lexicon import Lexicon
from turnstate.models.training.augment.swaps import Swapper
from turnstate.models.training.recipe import Recipe
from turnstate.models.training.trainer import Objective, Trainer
from turnstate.schemas.labelled import Dialogue


class OpenTrainer(Trainer):
    network: OpenTracker
    exact: Container[int] = ()  # the places in `train` of dialogues whose labels are sure to be right

    def known_values(self, slot: str) -> list[str]:
        return self.ontology.values_to_know(slot)

    def build_network(self, encoder: Encoder) -> OpenTracker:
        network = OpenTracker(self.settings, encoder)
        slot_sharing.share(network, self.settings.slots)
        if self.start and self.inherited:
            slot_sharing.unshare(network)  # which leaves new slots with distinct rows to begin from
            transfer(load_network(self.start), self.inherited, network, self.settings)
        if not self.only_refines:  # a fresh tagger's gradients would only disturb an encoder that has learned this
            network.tagger = new_tagger(self.settings)
        return network

    def objective(self) -> Objective:
        lexicon = Lexicon(self.tokenizer.tokenizer.get_vocab(), self.network.encoder.words.weight)
        swapper, chat = Swapper(self.ontology, lexicon), ChatAugmenter(self.ontology, lexicon)

        def augmented(index: int, rng: random.Random) -> Augmented:
            example, new_names = swapper.swapped(index, rng)
            return Augmented(chat.add(example, new_names, rng), new_names, index in self.exact)

        tagging = None if self.only_refines else NameTagging(self.settings.slots, swapper.homes)
        loss = OpenLoss(self.settings, self.tokenizer, tagging)
        return Objective(augmented, loss, loss.before_step)

    def decoder(self, runtime: Runtime) -> OpenDecoder:
        return OpenDecoder(self.settings, runtime)

    def stages(self) -> dict[str, Stage]:
        slots, width, topic = len(self.settings.slots), self.settings.head_width, self.settings.topic_width
        return {
            "read": read_stage(OUTPUTS),
            "recur": row_stage(OpenTracker.recur, (3 * topic,), (topic,)),
            "decide": row_stage(OpenTracker.decide, (slots, width), (topic,), (topic,)),
            "choose": row_stage(OpenTracker.choose, (width,)),
        }

    def write(self, out: Path) -> Bundle:
        if not self.start:
            slot_sharing.unshare(self.network)
        if not self.only_refines:
            del self.network.tagger
        return super().write(out)


def train(train: list[Dialogue], dev: list[Dialogue], out: Path, recipe: Recipe) -> Bundle:
    return OpenTrainer(train, dev, recipe).run(out)
