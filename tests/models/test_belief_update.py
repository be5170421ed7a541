"""The DST-RNN is written twice: dense and differentiable for training, and sparse for serving. They must agree."""

import msgspec
import pytest
import torch

from turnstate.models.interface import Belief
from turnstate.models.trackers import beliefs
from turnstate.models.trackers.beliefs import SURE, UNSET, BeliefUpdater, Hidden, Move
from turnstate.models.trackers.open import network as open_tracker
from turnstate.models.trackers.open.moves import CLEAR, COPY, MENTION, OWN_OFFER
from turnstate.models.trackers.q2sm import network as q2sm

TURNS, SLOTS, VALUES = 8, ["a", "b", "c"], [UNSET, "x", "y", "z"]


@pytest.fixture(autouse=True)
def keep_faint_candidates(monkeypatch):
    """Dropping them is serving's one approximation, beside rounding."""
    monkeypatch.setattr(beliefs, "_FAINTEST", 0)


def served(turns):
    """Serving's beliefs after each turn's moves, through their stored form: (turns, slots, values)."""
    updater, belief, hidden, dense = BeliefUpdater("m", SLOTS, (1.0, 0.0)), Belief(), Hidden(), []
    for moves in turns:
        updater.step(belief, hidden, moves, b"", belief := Belief())
        hidden = msgspec.msgpack.decode(belief.hidden, type=Hidden)
        dense.append([[hidden.beliefs[slot].get(value, 0) / SURE for value in VALUES] for slot in range(len(SLOTS))])
    return torch.tensor(dense)


def candidates(chances):
    return {value: SURE * chance for value, chance in zip(VALUES[1:], chances.tolist(), strict=True)}


@pytest.mark.parametrize("seed", range(10))
def test_the_open_tracker_serves_the_update_that_it_trains(seed):
    torch.manual_seed(seed)
    count = len(SLOTS)
    change, note = torch.rand(2, TURNS, count, 1)
    ways = (2 * torch.randn(TURNS, count, COPY + 2 * count)).softmax(-1)
    mention = torch.nn.functional.pad((2 * torch.randn(TURNS, count, len(VALUES) - 1)).softmax(-1), (1, 0))

    def move(turn, slot):
        weights = (change[turn, slot] * ways[turn, slot]).tolist()
        copies = [(source % count, source >= count, weight) for source, weight in enumerate(weights[COPY:])]
        copies.append((slot, True, weights[OWN_OFFER]))
        keep, named = 1 - float(change[turn, slot]), candidates(mention[turn, slot, 1:])
        return Move(slot, keep, named, weights[MENTION], weights[CLEAR], copies, float(note[turn, slot]))

    trained, _ = open_tracker.dst_rnn(change[None], note[None], ways[None], mention[None], mention[None])
    moves = [[move(turn, slot) for slot in range(count)] for turn in range(TURNS)]
    torch.testing.assert_close(served(moves), trained[0], atol=1e-3, rtol=0)


@pytest.mark.parametrize("seed", range(10))
def test_q2sm_serves_the_update_that_it_trains(seed):
    torch.manual_seed(seed)
    p = (2 * torch.randn(TURNS, len(SLOTS), len(VALUES))).softmax(-1)
    moves = [[Move(slot, float(row[-1]), candidates(row[:-1]), 1.0) for slot, row in enumerate(turn)] for turn in p]
    torch.testing.assert_close(served(moves), q2sm.dst_rnn(p[None])[0].roll(1, -1), atol=1e-3, rtol=0)
