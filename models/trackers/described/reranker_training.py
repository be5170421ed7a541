"""Fits the reranker on the states that the tracker itself reaches."""

import random
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import msgspec
import torch
from torch import Tensor

from turnstate.models.bundle import Bundle, amend_bundle
from turnstate.models.datasets.described import multiwoz, sgd
from turnstate.models.datasets.described.annotated import AnnotatedDialogue, Spellings
from turnstate.models.datasets.described.chats import chat_domains, reranker_domains
from turnstate.models.trackers.described.examples import find
from turnstate.models.trackers.described.held_out import bare, chained_turns, slots_file
from turnstate.models.trackers.described.options import Claim, Context, Option
from turnstate.models.trackers.described.reranking import RERANKER, RerankerWeights
from turnstate.models.trackers.described.serving import serve
from turnstate.models.trackers.described.tracker import DescribedTracker
from turnstate.schemas.slots import Slots

_WIDTH, _EPOCHS, _BATCH, _RATE, _DECAY = 128, 25, 256, 6e-3, 0.2
_ROUNDS = 2  # the second sees the states that the first round's reranker leads to
_SEEN_DIALOGUES, _SEEN_DOMAINS_EVERY = 600, 8
_LOWERED_EVERY = 10  # or capitals would count for too much


class Decision(NamedTuple):
    options: list[Option]
    right: list[bool]  # for leaving things as they are, and then for each option


def reranker_services(data: Path) -> set[str]:
    """Those of Schema-Guided Dialogue's dev split that neither train nor test has."""
    train, dev, test = (set(sgd.services(data / "sgd", split)) for split in ("train", "dev", "test"))
    return dev - train - test


def reranker_dialogues(data: Path) -> list[AnnotatedDialogue]:
    """Mostly of domains that BERT has not learned, where it errs as it does on a stranger's chats."""
    services, plain = reranker_services(data), sgd.services(data / "sgd", "train")
    unseen = [entry for entry in sgd.dialogues(data / "sgd", "dev") if entry[0] in services]
    seen = [
        (service, dialogue._replace(slots=plain[service]))
        for service, dialogue in random.Random(0).sample(list(sgd.dialogues(data / "sgd", "train")), _SEEN_DIALOGUES)
    ]
    domains = [*chat_domains(held_out=True), *reranker_domains(), *chat_domains()[::_SEEN_DOMAINS_EVERY]]
    by_service = [dialogue for _, dialogue in sorted(unseen + seen, key=lambda entry: entry[0])]
    found = by_service + [dialogue for domain in domains for dialogue in domain.dialogues()]
    hasty = [d._replace(turns=[t._replace(user=t.user.lower()) for t in d.turns]) for d in found[::_LOWERED_EVERY]]
    return [*found, *hasty, *multiwoz.dialogues(data / "multiwoz")]


def with_reranker(bundle: Bundle, dialogues: Sequence[AnnotatedDialogue], device: str) -> Bundle:
    for _ in range(_ROUNDS):
        weights = fit_reranker(list(decisions(dialogues, partial(serve, bundle, device, None))))
        bundle = amend_bundle(bundle, bundle.config.settings, {RERANKER: msgspec.json.encode(weights)})
    return bundle


def decisions(
    dialogues: Sequence[AnnotatedDialogue], tracker_for: Callable[[Slots], DescribedTracker]
) -> Iterator[Decision]:
    """Every other domain has its types, if its corpus gives any."""
    for number, (_, group) in enumerate(groupby(dialogues, slots_file)):
        alike = list(group)
        yield from _recorded(alike, tracker_for(slots_file(alike[0], typed=number % 2 == 0)))


def _recorded(dialogues: list[AnnotatedDialogue], tracker: DescribedTracker) -> list[Decision]:
    found, rerank, turns = list[Decision](), tracker.rerank, chained_turns(dialogues)
    labels = dict(zip(map(id, turns), ((d, label) for d in dialogues for label in d.turns), strict=True))

    def record(context: Context) -> None:
        dialogue, label = labels[id(context.turn)]
        for claim in (claim for claim in context.claims if claim.name not in label.unlabelled):
            moves, takes, offers = context.options(claim)
            wanted = _values(dialogue, claim, label.state.get(claim.name, ()))
            found.append(_decision(claim.held, [*moves.values(), *takes], wanted))
            offered = _values(dialogue, claim, label.offers.get(claim.name, ()))
            # An offer that is taken at once needs no note.
            if dialogue.offers_labelled and offered.isdisjoint(wanted - {bare("")}):
                found.append(_decision("", offers, offered))
        if rerank:
            rerank(context)

    tracker.rerank = record
    tracker.advance(turns)
    return [decision for decision in found if any(decision.right) and not all(decision.right)]


def _decision(as_it_is: str, options: list[Option], wanted: set[tuple[str, ...]]) -> Decision:
    return Decision(options, [bare(value) in wanted for value in (as_it_is, *(option.value for option in options))])


def _values(dialogue: AnnotatedDialogue, claim: Claim, spellings: Spellings) -> set[tuple[str, ...]]:
    """A label as it is written, and as a typed slot would publish it."""
    values = list(spellings or [""])
    if claim.asker.kind == "typed":
        for text in (text for turn in dialogue.turns for text in (turn.system, turn.user)):
            spans = find(spellings, text, dialogue.slots[claim.name])
            values += filter(None, (claim.asker.value(text, span, None) for span in spans))
    return set(map(bare, values))


def fit_reranker(data: Sequence[Decision], seed: int = 0) -> RerankerWeights:
    """Maximises the summed probability of the options that give the label."""
    torch.manual_seed(seed)
    options = [option for decision in data for option in decision.options]
    names = sorted({name for option in options for name in option.cues})
    cues = torch.tensor([[float(option.cues.get(name, 0)) for name in names] for option in options])
    log_odds = torch.tensor([option.odds for option in options]).log()
    sizes = torch.tensor([len(decision.options) for decision in data])
    steps = torch.arange(int(sizes.max()))
    rows, present = (sizes.cumsum(0) - sizes)[:, None] + steps, steps < sizes[:, None]  # (decisions, most options)
    right = torch.tensor([decision.right + [False] * (len(steps) - len(decision.options)) for decision in data])
    hidden, output = (
        (torch.randn(len(names), _WIDTH) * 0.1).requires_grad_(),
        (torch.randn(_WIDTH) * 0.05).requires_grad_(),
    )

    def loss(batch: Tensor) -> Tensor:
        own = rows[batch][present[batch]]
        scores = torch.full(present[batch].shape, -1e4).masked_scatter(
            present[batch], log_odds[own] + (cues[own] @ hidden).relu() @ output
        )
        chances = torch.nn.functional.pad(scores, (1, 0)).softmax(1)
        return -((chances * right[batch]).sum(1) + 0.01).log().mean()

    batches = [batch for _ in range(_EPOCHS) for batch in torch.randperm(len(data)).split(_BATCH)]
    optimizer = torch.optim.AdamW([hidden, output], _RATE, weight_decay=_DECAY)
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0, len(batches))
    for batch in batches:
        optimizer.zero_grad()
        loss(batch).backward()
        optimizer.step()
        schedule.step()
    columns, last = (weights.detach().double().round(decimals=3).tolist() for weights in (hidden, output))
    return RerankerWeights(dict(zip(names, columns, strict=True)), last)
