"""Trains the described tracker's network on public corpora and the written domains."""

import argparse
import random
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch

from turnstate.models.bundle import Bundle, amend_bundle
from turnstate.models.datasets.described import many_slots, sgd
from turnstate.models.datasets.described.annotated import AnnotatedDialogue, AnnotatedTurn
from turnstate.models.datasets.described.chats import chat_domains
from turnstate.models.datasets.described.composing import Composer
from turnstate.models.datasets.described.fillers import Fillers
from turnstate.models.datasets.described.name_parts import with_name_parts
from turnstate.models.datasets.described.written import written_domains
from turnstate.models.nn.pretrained import load_pretrained
from turnstate.models.runtime.eager import EagerRuntime
from turnstate.models.trackers.described.decoder import Decoder
from turnstate.models.trackers.described.held_out import scored_turns
from turnstate.models.trackers.described.loss import Target, described_loss
from turnstate.models.trackers.described.misread import Misread
from turnstate.models.trackers.described.network import DescribedNetwork
from turnstate.models.trackers.described.pairs import Pair, PairTokenizer
from turnstate.models.trackers.described.reranker_training import reranker_dialogues, reranker_services, with_reranker
from turnstate.models.trackers.described.sampling import Composed, Corpus, Sampler, Source, Swapped
from turnstate.models.trackers.described.serving import serve
from turnstate.models.trackers.described.settings import DescribedSettings
from turnstate.models.trackers.described.topics import Topics
from turnstate.models.trackers.described.tracker import DescribedTracker
from turnstate.models.trackers.described.writing import write_described
from turnstate.models.trackers.scoring import joint_accuracy
from turnstate.models.training.calibration import platt_scaling
from turnstate.models.training.loop import TrainingPlan, choose_device, finish, fit
from turnstate.schemas.slots import Slots

ENCODER = "cross-encoder/ms-marco-MiniLM-L6-v2"
EPOCHS, STEPS_PER_EPOCH = 64, 300
MISREAD_FROM, MISREAD_SHARE = 0.7, 45  # of the steps; beside the other sources' 100
TAKE_BIASES, SCREEN_THRESHOLDS = (-1.0, 0.0, 0.7), (-2.5, -2.5, -2.5, -2.5)  # chosen on dev


def written(fillers: Fillers) -> Composed:
    domains = written_domains()
    return Composed(lambda rng: Composer(rng.choice(domains), fillers, rng).compose())


def name_parts(chats: Sequence[AnnotatedDialogue], fillers: Fillers) -> Swapped:
    rng = random.Random(0)
    dialogues = [*chats, *(Composer(domain, fillers, rng).compose() for domain in written_domains() * 10)]
    return Swapped(filter(None, (with_name_parts(dialogue, rng) for dialogue in dialogues)), fillers)


def off_topic(messages: Sequence[str]) -> Corpus:
    rng, domains = random.Random(0), [domain.described() for domain in written_domains()]
    turns = (AnnotatedTurn(rng.choice(["", "How can I help?", "Anything else?"]), message, {}) for message in messages)
    return Corpus(AnnotatedDialogue(rng.choice(domains), [turn]) for turn in turns)


def training_sources(data: Path, chats: Sequence[AnnotatedDialogue], fillers: Fillers) -> dict[Source, float]:
    return {
        Corpus(dialogue for _, dialogue in sgd.dialogues(data / "sgd", "train")): 30,
        Swapped(chats, fillers): 41,
        written(fillers): 12,
        name_parts(chats, fillers): 2,
        off_topic(many_slots.chatter(data / "many-slots")): 2,
        Corpus(many_slots.hr_multiwoz(data / "many-slots")): 3,
        Corpus(many_slots.seal_tools(data / "many-slots")): 4,
        Corpus(many_slots.multidogo(data / "many-slots")): 2,
        Corpus(many_slots.snips(data / "many-slots")): 2,
        Corpus(many_slots.home_assistant(data / "many-slots")): 2,
    }


def optimizer(network: DescribedNetwork, rate: float) -> torch.optim.Optimizer:
    # Frozen, these keep what they know of words that training never sees, and cost no gradient.
    for frozen in (network.encoder.words, *(block.widen for block in network.encoder.blocks)):
        frozen.requires_grad_(False)
    learned = [(name, parameter) for name, parameter in network.named_parameters() if parameter.requires_grad]
    is_new = {name: not name.startswith("encoder.") or "segments" in name for name, _ in learned}
    groups = [
        {"params": [parameter for name, parameter in learned if not is_new[name]], "lr": rate},
        {"params": [parameter for name, parameter in learned if is_new[name]], "lr": 3 * rate},
    ]
    return torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)


def typical_pairs(sampler: Sampler) -> list[Pair]:
    rng = random.Random(0)
    return [target.pair for _ in range(4) for target in sampler.batch(rng)]


def pretrain(data: Path, out: Path, epochs: int, device: str) -> Bundle:
    torch.manual_seed(0)
    shape, encoder, tokenizer_json = load_pretrained(ENCODER)
    network = DescribedNetwork(encoder).to(choose_device(device))
    tokenizer, fillers = PairTokenizer(tokenizer_json), Fillers()
    chats = [dialogue for domain in chat_domains() for dialogue in domain.dialogues()]
    sampler = Sampler(training_sources(data, chats, fillers), tokenizer)
    dev = list(sgd.dialogues(data / "sgd", "dev", unseen_only=True))
    unseen, reranked = [dialogue for _, dialogue in dev], reranker_services(data)
    settings = DescribedSettings(encoder=shape, take_biases=TAKE_BIASES, screen_thresholds=SCREEN_THRESHOLDS)

    def dev_score(network: DescribedNetwork) -> float:
        """Joint accuracy. The loss on unseen slots stops falling long before that stops rising."""
        decoder = Decoder(settings, EagerRuntime(network))

        def tracker(slots: Slots) -> DescribedTracker:
            return DescribedTracker("training", slots, tokenizer, decoder, Topics(slots, device, None))

        _, states, truths = zip(*scored_turns(unseen[::8], tracker), strict=True)
        return joint_accuracy(states, truths)

    def add_misread(done: float) -> None:
        if done > MISREAD_FROM and not any(isinstance(source, Misread) for source in sampler.shares):
            misread = Misread(chats, tokenizer, Decoder(settings, EagerRuntime(network)), fillers)
            sampler.shares[misread] = MISREAD_SHARE

    plan = TrainingPlan[DescribedNetwork, list[Target]](
        identity=ENCODER,
        epochs=epochs,
        steps_per_epoch=STEPS_PER_EPOCH,
        batches=lambda rng: (sampler.batch(rng) for _ in range(STEPS_PER_EPOCH)),
        loss=described_loss,
        dev_score=dev_score,
        before_step=add_misread,
        warm_up=0.03,
        average_over=0.1,  # unseen slots come and go from one epoch to the next, and a long average keeps more
    )
    fit(network, optimizer(network, 2e-4), plan, out)
    bundle = write_described(network, settings, tokenizer_json, typical_pairs(sampler), out)
    bundle = with_reranker(bundle, reranker_dialogues(data), device)
    bundle = calibrated(bundle, [dialogue for service, dialogue in dev if service not in reranked], device)
    finish(out)
    return bundle


def calibrated(bundle: Bundle, dialogues: Sequence[AnnotatedDialogue], device: str) -> Bundle:
    """The bundle, rewritten so that its confidences hold on `dialogues` as it serves them."""
    scored = list(scored_turns(dialogues, lambda slots: serve(bundle, device, None, slots)))
    pairs = [(one.turn.after.confidence[s], one.truth.get(s) == v) for one in scored for s, v in one.state.items()]
    settings = bundle.settings(DescribedSettings)
    settings.calibration = platt_scaling(*np.array(pairs, float).T)
    return amend_bundle(bundle, settings)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds sgd/, multiwoz/ and many-slots/")
    parser.add_argument("out", type=Path, help="the folder for the bundle; an interrupted run resumes from it")
    parser.add_argument("--epochs", type=int, default=EPOCHS, help=f"of {STEPS_PER_EPOCH} batches")
    parser.add_argument("--device", default="auto")
    print(pretrain(**vars(parser.parse_args())).name)
