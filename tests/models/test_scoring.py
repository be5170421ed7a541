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


def test_a_turn_with_no_label_is_not_scored():
    truths, states = [None, {"area": "north"}, None], [{"area": "west"}, {"area": "north"}, {"day": "monday"}]
    dialogue = Dialogue("d", [LabelledTurn(user="", state=truth) for truth in truths])
    beliefs = [Belief(state=state, confidence=dict.fromkeys(state, 1.0)) for state in states]
    report = scoring.report([dialogue], beliefs, ())
    assert (report["turns"], report["joint_accuracy"], report["slot_f1"], report["calibration_error"]) == (1, 1, 1, 0)
    assert (report["mistakes"], report["change_accuracy"]) == ([], None)


@pytest.mark.parametrize(("predicted", "forgiving", "exact"), [("aB3x", 1, 1), ("ab3x", 1, 0), ("aB3", 0, 0)])
def test_only_the_exact_measure_minds_capitals(predicted, forgiving, exact):
    dialogue = Dialogue("d", [LabelledTurn(user="", state={"id": "aB3x"})])
    report = scoring.report([dialogue], [Belief(state={"id": predicted}, confidence={"id": 1.0})], ())
    assert (report["joint_accuracy"], report["joint_accuracy_as_labelled"]) == (forgiving, exact)
