import pytest

from turnstate.models.interface import Belief
from turnstate.models.trackers import scoring
from turnstate.schemas.labelled import Dialogue, LabelledTurn


def test_measures_match_a_count_by_hand():
    truths = [{"area": "dontcare"}, {"area": "dontcare", "time": "7pm"}, {"area": "north", "time": "7pm"}]
    states = [{}, {"time": "19:00"}, {"area": "north", "time": "19:00"}]
    dialogue = Dialogue("d", [LabelledTurn(user="", state=truth) for truth in truths])
    beliefs = [Belief(state=state, confidence=dict.fromkeys(state, 0.75)) for state in states]
    report = scoring.report([dialogue], beliefs, seen={"north", "dontcare"})
    assert report["joint_accuracy"] == pytest.approx(1 / 3)
    assert report["joint_accuracy_as_labelled"] == 0
    assert report["change_accuracy"] == pytest.approx(2 / 3)
    assert report["slot_f1"] == pytest.approx(2 * 3 / (3 + 5))
    assert report["calibration_error"] == pytest.approx(0.25)
    assert (report["seen"]["recall"], report["unseen"]["recall"]) == (pytest.approx(1 / 3), 1)
    assert report["slots"]["area"]["f1"] == 0.5
    assert report["mistakes"] == [{"slot": "area", "label": "dontcare", "predicted": None, "count": 1}]
