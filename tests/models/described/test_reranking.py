import random

import pytest

from turnstate.models.trackers.described.cues import span_cues
from turnstate.models.trackers.described.options import Option
from turnstate.models.trackers.described.pairs import Passage
from turnstate.models.trackers.described.reranker_training import Decision, fit_reranker
from turnstate.models.trackers.described.reranking import Reranker


@pytest.mark.parametrize(
    ("user", "cue", "found"),
    [
        ("anything but Ely", "negated", True),
        ("not Wells but Ely", "negated in its clause", False),
        ("Ely is no good", "refused after", True),
        ("Ely, sorry, Wells", "repaired at once", True),
        ("Wells, I mean Ely", "follows a repair", True),
        ("Thanks. Is Ely far?", "asked about", True),
        ("How about Ely?", "asked about", False),
    ],
)
def test_cues_come_from_the_users_own_words(user, cue, found):
    system = "Sorry, is that not"
    text = f"{system}\0{user}"
    cues = span_cues(Passage(text, len(system) + 1, None), (text.index("Ely"), text.index("Ely") + 3))
    assert (cue in cues) == found


def test_fitting_learns_when_the_network_is_wrong_and_ignores_cues_that_it_never_saw():
    rng, data = random.Random(0), []
    for _ in range(2000):
        negated = rng.random() < 0.3
        data.append(Decision([Option("ely", 4.0, {"always": 1.0, "negated": negated})], [negated, not negated]))
    reranker = Reranker(fit_reranker(data))
    plain, negated, novel = (
        reranker.odds([Option("ely", 4.0, {"always": 1.0, **cues})])[0] for cues in ({}, {"negated": 1.0}, {"new": 1.0})
    )
    assert negated < 0.5 and plain > 4
    assert novel == plain
