import random

import msgspec
import pytest

from turnstate import Tracker, TurnstateError
from turnstate.models.bundle import WEIGHTS, open_bundle, write_bundle
from turnstate.models.loading import load_tracker
from turnstate.models.trackers import scoring
from turnstate.models.trackers.described.settings import DescribedSettings
from turnstate.models.training.job import train_bundle
from turnstate.models.training.recipe import Recipe
from turnstate.schemas.labelled import Dialogue, LabelledTurn
from turnstate.schemas.slots import read_slots

# Names that say nothing, so that only the labels can tell the slots apart.
SLOTS = read_slots({"slots": {"f1": {"type": "number"}, "f2": {"type": "number"}, "f3": {"values": ["hot", "cold"]}}})


def made_up(count, seed):
    rng, dialogues = random.Random(seed), []
    for number in range(count):
        tea, cake = map(str, rng.sample(range(2, 60), 2))
        heat, text = rng.choice(["hot", "cold"]), rng.choice([f"{tea} teas, {cake} cakes", f"{cake} cakes, {tea} teas"])
        state = {"f1": tea, "f2": cake}
        turns = [LabelledTurn(user=text, state=state), LabelledTurn(user=f"{heat} tea", state=state | {"f3": heat})]
        dialogues.append(Dialogue(f"{seed}-{number}", turns))
    return dialogues


def accuracy(model, dialogues):
    return scoring.joint_accuracy([b.state for b in scoring.predict(model, dialogues)], scoring.labels(dialogues))


@pytest.mark.parametrize(("arch", "count"), [("", 36), ("distilled", 60)])
def test_labels_teach_what_the_descriptions_do_not_say(tmp_path, arch, count):
    data, fresh = tmp_path / "labelled.jsonl", made_up(20, 1)
    data.write_bytes(msgspec.json.Encoder().encode_lines(made_up(count, 0)))
    bundle = train_bundle(
        [data], tmp_path / "mine", Recipe(arch=arch, epochs=0 if arch else 5, slots=SLOTS, device="cpu")
    )
    assert bundle.config.arch == (arch or "described")
    mine = load_tracker(bundle.folder, "cpu")  # it remembers its slots
    assert accuracy(load_tracker(None, "cpu", slots=SLOTS), fresh) < 0.6
    assert accuracy(mine, fresh) >= 0.9
    assert [scoring.predict(load_tracker(bundle.folder, "cpu"), fresh[:1])] == [scoring.predict(mine, fresh)[:2]]
    if arch:
        with pytest.raises(TurnstateError, match="another slots file"):
            Tracker(bundle.folder, slots={"slots": ["colour"]})


def test_few_labels_are_all_learned_from_once_the_comparison_is_made(tmp_path, monkeypatch):
    sizes = []

    def train(train, dev, out, recipe):
        sizes.append((len(train), len(dev)))
        start = open_bundle("described")
        settings = msgspec.structs.replace(start.settings(DescribedSettings), slots=SLOTS, keep_bias=len(sizes) / 2)
        files = {file: start.read(file) for file in start.config.sha256 if file != WEIGHTS}
        return write_bundle(out, "described", settings, start.weights(), files)

    monkeypatch.setattr("turnstate.models.trackers.described.training.train", train)
    (data := tmp_path / "labelled.jsonl").write_bytes(msgspec.json.Encoder().encode_lines(made_up(110, 0)))
    bundle = train_bundle([data], tmp_path / "mine", Recipe(arch="", slots=SLOTS, device="cpu"))
    assert sizes[0][0] <= 79
    assert sizes[1] == (99, 11)
    assert (bundle.folder, bundle.settings(DescribedSettings).keep_bias) == (tmp_path / "mine", 1.0)
    load_tracker(bundle.folder, "cpu")  # its files are the second run's, or their checksums would not fit
