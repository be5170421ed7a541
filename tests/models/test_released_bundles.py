"""format-1/ and format-3/ hold tiny trackers as earlier releases wrote them. They must never be made anew."""

from pathlib import Path

import pytest

from tests.models import toy
from turnstate import Tracker
from turnstate.models.bundle import open_bundle
from turnstate.models.loading import load_tracker
from turnstate.models.runtime.eager import EagerRuntime
from turnstate.models.trackers import scoring
from turnstate.models.trackers.open.decoder import OpenDecoder
from turnstate.models.trackers.open.network import load_network
from turnstate.models.trackers.serving import serve_labelled

FORMAT_1 = Path(__file__).with_name("format-1")


def test_a_format_1_bundle_tracks_through_its_graphs_and_through_its_weights():
    bundle, served = open_bundle(FORMAT_1), load_tracker(FORMAT_1, "cpu")
    assert (bundle.config.format, served.name) == (1, "format-1@27934f66")
    runtime = EagerRuntime(load_network(bundle))  # the network that a GPU runs
    rebuilt = serve_labelled(bundle, runtime, OpenDecoder)
    dialogues = toy.dialogues(10, 1, toy.made_up_words(12, 0))
    from_graphs, from_weights = scoring.predict(served, dialogues), scoring.predict(rebuilt, dialogues)
    assert [belief.state for belief in from_graphs] == scoring.labels(dialogues)
    for one, other in zip(from_graphs, from_weights, strict=True):
        assert other.confidence == pytest.approx(one.confidence, abs=0.01)


@pytest.mark.parametrize("arch", ["described", "distilled"])
def test_a_format_3_bundle_with_a_slots_file_still_tracks(arch):
    tracker = Tracker(FORMAT_1.with_name("format-3") / arch, device="cpu")
    assert [tracker.say("c", text).state.get("heat") for text in ("thanks", "hot tea", "cold please")] == [
        None,
        "hot",
        "cold",
    ]


def test_a_format_3_distilled_bundle_matches_by_meaning_the_slots_that_it_has_no_weights_for():
    tracker = Tracker(FORMAT_1.with_name("format-3") / "distilled", device="cpu")
    assert tracker.say("c", "Masala Chai").state["blend"] == "Masala Chai"
