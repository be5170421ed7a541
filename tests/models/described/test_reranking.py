import random
import shutil

import pytest

from turnstate import Tracker
from turnstate.models.bundle import SHIPPED, open_bundle
from turnstate.models.datasets.described.chats import ChatDomain
from turnstate.models.trackers.described.cues import span_cues
from turnstate.models.trackers.described.options import Option
from turnstate.models.trackers.described.pairs import Passage
from turnstate.models.trackers.described.reranker_training import Decision, fit_reranker, with_reranker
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


def test_a_bundle_serves_the_reranker_that_was_fitted_on_its_own_answers(tmp_path):
    # These labels contradict the network: the first town stands, whatever follows.
    chats = ["U: send it to [town|Leeds], or rather York", "U: to [town|Hull], I mean Bath"] * 4
    dialogues = ChatDomain("parcels", {"town": ["city", "where the parcel goes"]}, chats).dialogues()
    folder = shutil.copytree(SHIPPED / "described", tmp_path / "described")

    def town():
        tracker = Tracker(folder, slots={"slots": {"town": {"description": "where the parcel goes"}}}, device="cpu")
        return tracker.say("c", "send it to Leeds, or rather York").state["town"]

    assert town() == "york"
    with_reranker(open_bundle(folder), dialogues, "cpu")
    assert town() == "leeds"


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
