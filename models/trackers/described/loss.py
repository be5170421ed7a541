"""The described tracker's loss: the summed probability of every move that gives the label."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from turnstate.models.runtime.eager import network_inputs
from turnstate.models.trackers.described.examples import Example, find
from turnstate.models.trackers.described.network import DescribedNetwork
from turnstate.models.trackers.described.pairs import MAX_SPAN_TOKENS, USER, Pair, PairBatch
from turnstate.models.trackers.described.settings import END, INSIDE, NO_OFFER, OFFER, TAKE

_NEVER = -1e4
_SCREEN_COST, _OFFER_COST = 0.25, 0.5
_FLOOR = 2e-4  # the loss gives up on a label that is less likely than this, since some are wrong
Span = tuple[int, int]  # first and last token of a pair


class Target(NamedTuple):
    """An example as tokens."""

    pair: Pair
    credit: dict[int, float]
    takes: list[Span]
    offers: list[Span] | None
    needs_reading: bool | None  # what the screen should say, where it matters


def target(example: Example, pair: Pair) -> Target | None:
    """None if the label's value is not among the tokens."""
    question, passage = pair
    skipped = question.tokens.shape[1]
    firsts, lasts = ({place: token for token, place in enumerate(row, skipped)} for row in passage.tokens[2:].tolist())

    def spans(spellings: Sequence[str], text: str) -> list[Span]:
        found = [(firsts[a], lasts[b]) for a, b in find(spellings, text, example.slot) if a in firsts and b in lasts]
        listed = [(token, token) for token, option in question.options.items() if option in spellings[:1]]
        return listed + [(first, last) for first, last in found if last - first < MAX_SPAN_TOKENS]

    takes = spans(example.value, passage.text)
    offers = spans(example.offer, passage.text[: passage.user_start]) if example.offer else []
    unknown = example.offer is None or (example.offer and not offers)
    needs_reading = True if example.changes or offers else None if takes or unknown else False
    return (
        Target(pair, example.credit, takes, None if unknown else offers, needs_reading)
        if takes or example.credit
        else None
    )


def described_loss(network: DescribedNetwork, targets: Sequence[Target]) -> Tensor:
    batch, device = PairBatch([target.pair for target in targets]), network.pair_scores.weight.device
    inputs, layout = network_inputs(batch, device)
    pair_scores, token_scores, *screens = network.read_with_screens(inputs, layout)
    rows = torch.from_numpy(np.repeat(np.arange(len(targets)), batch.lengths)).to(device)
    each = torch.cat(screens, 1).float().exp().T  # (screens, tokens)
    odds = each.new_zeros(len(screens), len(targets)).index_add(1, rows, each)
    screen_loss = functional.binary_cross_entropy_with_logits(
        odds.log(),
        odds.new_tensor([bool(target.needs_reading) for target in targets]).expand_as(odds),
        odds.new_tensor([target.needs_reading is not None for target in targets]),
    )
    return answer_loss(batch, targets, pair_scores.float(), token_scores.float()) + _SCREEN_COST * screen_loss


def answer_loss(batch: PairBatch, targets: Sequence[Target], pair_scores: Tensor, token_scores: Tensor) -> Tensor:
    """From scores of shapes (pairs, 5) and (tokens, 4)."""

    def put(array: Any) -> Tensor:
        return torch.as_tensor(array, device=pair_scores.device)

    def span_likelihood(column: int, can_start: Any, rivals: Tensor, spans: list[list[Span]]) -> tuple[Tensor, Tensor]:
        """The probabilities of the `rivals` (pairs, moves), and each pair's summed probability of its `spans`."""
        grid = batch.grid()  # (pairs, longest)
        starts = token_scores[put(grid), column].masked_fill(put(~can_start[grid]), _NEVER)
        total = torch.cat([rivals, starts], 1).logsumexp(1)
        flat = [(row, first, last - first) for row, found in enumerate(spans) for first, last in found]
        rows, firsts, widths = np.array(flat, np.int64).reshape(-1, 3).T
        firsts = firsts + batch.offsets[rows]
        lasts, allowed = batch.span_ends(firsts)  # (spans, MAX_SPAN_TOKENS)
        ends = token_scores[put(lasts), END] + token_scores[put(lasts), INSIDE].cumsum(1)
        ending = ends.masked_fill(put(~allowed), _NEVER).log_softmax(1).gather(1, put(widths[:, None]))[:, 0]
        p = (token_scores[put(firsts), column] - total[put(rows)] + ending).exp()
        return (rivals - total[:, None]).exp(), total.new_zeros(len(total)).index_add(0, put(rows), p)

    can_start = batch.begins >= 0
    moves, taken = span_likelihood(TAKE, can_start, pair_scores[:, :NO_OFFER], [t.takes for t in targets])
    credit = put([[target.credit.get(move, 0.0) for move in range(NO_OFFER)] for target in targets])
    move_loss = -((moves * credit).sum(1) + taken + _FLOOR).log()

    offers = [target.offers or [] for target in targets]
    nothing, offered = span_likelihood(OFFER, can_start & (batch.parts != USER), pair_scores[:, NO_OFFER:], offers)
    offer_loss = -(offered + nothing[:, 0] * put([not found for found in offers]) + _FLOOR).log()
    return (move_loss + _OFFER_COST * offer_loss * put([target.offers is not None for target in targets])).mean()
