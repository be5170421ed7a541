"""Trackers side by side, in `eval` and at the end of `train`."""

import json
import random
from pathlib import Path

import pytest
from typer.testing import CliRunner

from tests.models import toy
from turnstate.cli import app
from turnstate.models.interface import Belief
from turnstate.models.trackers import comparison
from turnstate.models.training.job import train_bundle
from turnstate.models.training.recipe import Recipe
from turnstate.models.training.splits import hold_out, read_splits
from turnstate.models.training.verdict import tell_verdict
from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.labelled import Dialogue, LabelledTurn

FORMAT_1 = Path(__file__).with_name("format-1")


def numbered(count, turns=1, **fields):
    return [Dialogue(str(n), [LabelledTurn(user=str(n), state={"n": str(n)}, **fields)] * turns) for n in range(count)]


class RightBelow:
    """A tracker of no architecture at all."""

    def __init__(self, limit):
        self.name, self.limit = f"below-{limit}", limit

    def advance(self, turns):
        for turn in turns:
            turn.after.state = {"n": turn.user if int(turn.user) < self.limit else "wrong"}


@pytest.mark.parametrize(
    ("new", "dev", "held_out", "said"),
    [
        (90, 10, 100, "is better than"),
        (51, 10, 100, "no clear gain"),
        (49, 10, 100, "no clear gain"),
        (90, 100, 0, "too few labelled dialogues to tell"),  # those that chose the epoch prove nothing
        (0, 5, 0, "too few labelled dialogues to tell"),
    ],
)
def test_only_a_clear_gain_on_held_out_labels_is_called_better(capsys, new, dev, held_out, said):
    tell_verdict(RightBelow(new), RightBelow(50), numbered(dev), numbered(held_out))
    told = capsys.readouterr().err
    assert said in told
    assert ("is better than" in told) == (said == "is better than")


def test_a_worse_tracker_fails_the_command():
    with pytest.raises(TurnstateError, match=r"worse than its starting point: keep using below-50"):
        tell_verdict(RightBelow(30), RightBelow(50), [], numbered(100))


def test_a_starting_point_is_not_judged_on_its_own_labels(capsys):
    own, peoples = numbered(100, labelled_by="below-100@1f"), numbered(30)
    tell_verdict(RightBelow(90), RightBelow(100), [], own)
    assert "slot F1 of 90.0%. Only other labels can tell" in capsys.readouterr().err
    tell_verdict(RightBelow(40), RightBelow(100), [], own + peoples)
    assert "no clear gain" in capsys.readouterr().err
    with pytest.raises(TurnstateError, match="worse"):
        tell_verdict(RightBelow(10), RightBelow(100), [], own + peoples)


def test_two_right_dialogues_are_not_passed_off_as_perfection(capsys):
    tell_verdict(RightBelow(9), None, numbered(2, turns=50, labelled_by="teacher"), [])
    told = capsys.readouterr().err
    assert "100.0% (95% interval 34% to 100%)" in told
    assert "too few to tell" in told
    assert "by teacher" in told


def test_equal_trackers_are_seldom_told_apart(monkeypatch):
    monkeypatch.setattr(comparison, "_RESAMPLES", 200)
    rng, dialogues = random.Random(0), numbered(40, turns=5)

    def beliefs():
        return [Belief(state={"n": d.id if right else ""}) for d in dialogues for right in [rng.random() < 0.6] * 5]

    verdicts = [comparison.compare(dialogues, beliefs(), beliefs()).verdict for _ in range(60)]
    assert verdicts.count("unclear") >= 54


@pytest.mark.parametrize(("count", "held"), [(30, 0), (100, 20), (600, 30)])
def test_what_is_compared_on_is_neither_learned_from_nor_chosen_on(tmp_path, count, held):
    splits, held_out = hold_out(read_splits(toy.write(tmp_path / "data.jsonl", numbered(count))))
    assert len(held_out) == held
    assert sorted(int(d.id) for part in (*splits, held_out) for d in part) == list(range(count))


def test_copies_of_training_dialogues_are_not_compared_on(tmp_path):
    assert hold_out(read_splits(toy.write(tmp_path / "data.jsonl", numbered(5) * 40)))[1] == []


def test_across_files_a_dialogue_counts_once_and_a_persons_label_wins(tmp_path):
    by_person = [Dialogue("0", [LabelledTurn(user="0", state={"n": "zero"})])]
    files = toy.write(tmp_path / "a.jsonl", by_person), toy.write(tmp_path / "b.jsonl", numbered(3, labelled_by="m"))
    for order in (files, files[::-1]):
        assert sorted(d.turns[0].state["n"] for part in read_splits(*order) for d in part) == ["1", "2", "zero"]


def test_the_starting_point_is_never_overwritten():
    with pytest.raises(TurnstateError, match="would overwrite"):
        train_bundle([], FORMAT_1, Recipe(start=str(FORMAT_1)))


def test_eval_sets_several_models_side_by_side(tmp_path):
    data = toy.write(tmp_path / "pizza.jsonl", toy.dialogues(25, 1, toy.made_up_words(12, 0)))
    command = ["eval", str(data), "--model", "multiwoz", "--model", str(FORMAT_1), "--device", "cpu"]
    scores = json.loads(CliRunner().invoke(app, [*command, "--json"]).stdout)
    assert [report["joint_accuracy"] for report in scores["models"]] == [0, 1]
    assert scores["models"][1]["against_first"]["verdict"] == "better"
    first = scores["disagreements"][0]
    assert (first["dialogue"], first["turn"], first["values"]["size"]) == ("0", 1, [None, first["label"]["size"]])
    table = CliRunner().invoke(app, command).stdout
    assert "F1 of topping" in table
    assert "They begin to differ in" in table
