"""`turnstate train`, for any architecture."""

import shutil
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from turnstate.models.architectures import ARCHITECTURES, DEFAULT_ARCHITECTURE
from turnstate.models.bundle import Bundle, open_bundle
from turnstate.models.datasets import read_dialogues
from turnstate.models.interface import TrackerModel
from turnstate.models.loading import load_tracker
from turnstate.models.training.recipe import Recipe
from turnstate.models.training.splits import hold_out, read_splits
from turnstate.models.training.verdict import tell_verdict
from turnstate.schemas.errors import TurnstateError

_TURNS_TO_DISTIL = 3000
_FEW_DIALOGUES = 300
_FIXED_BY_START = ("encoder", "layers", "inner")


def train_bundle(data: Sequence[Path], out: Path, recipe: Recipe) -> Bundle:
    """Writes the bundle, and then raises if it is worse than the tracker that it started from."""
    if recipe.slots and not recipe.arch:
        recipe = replace(recipe, arch=_described_or_distilled(data))
    recipe = _checked(recipe, out)
    architecture = ARCHITECTURES[recipe.arch]
    if architecture.kind != "tracker":
        if len(data) > 1:
            raise TurnstateError("A reply model trains on one folder or zip, with its train and dev files.")
        return _written(architecture.train(data[0], out, recipe))
    start, splits = _starting_point(recipe), read_splits(*data)
    splits, held_out = hold_out(splits) if start else (splits, [])
    bundle = _written(architecture.train(*splits, out, recipe))
    tell_verdict(load_tracker(bundle.folder, recipe.device), start, splits.dev, held_out)
    if held_out and recipe.arch == "described" and len(splits.train) < _FEW_DIALOGUES:
        print("With so few labels each one counts, so it now learns from the held-out ones too.", file=sys.stderr)
        with TemporaryDirectory() as folder:  # a checkpoint of this run would keep the first from starting again
            architecture.train(splits.train + held_out, splits.dev, Path(folder), recipe)
            for file in Path(folder).iterdir():
                shutil.copyfile(file, out / file.name)
        return _written(open_bundle(out))
    return bundle


def _starting_point(recipe: Recipe) -> TrackerModel | None:
    """What the user would run without this training. It may have another architecture than the result."""
    return load_tracker(recipe.start, recipe.device, None, recipe.slots) if recipe.start or recipe.slots else None


def _described_or_distilled(data: Sequence[Path]) -> str:
    dialogues = (dialogue for path in data for dialogue in read_dialogues(path, "train"))
    count = sum(turn.state is not None for dialogue in dialogues for turn in dialogue.turns)
    return "distilled" if count >= _TURNS_TO_DISTIL else "described"


def _written(bundle: Bundle) -> Bundle:
    print(f"Wrote {bundle.name} to {bundle.folder}.", file=sys.stderr)
    return bundle


def _checked(recipe: Recipe, out: Path) -> Recipe:
    """The recipe with its architecture. An option that would have no effect is refused."""
    start = open_bundle(recipe.start) if recipe.start else None
    arch = recipe.arch or (start.config.arch if start else DEFAULT_ARCHITECTURE)
    if arch not in ARCHITECTURES:
        raise TurnstateError(f"There is no architecture {arch}: choose one of {', '.join(ARCHITECTURES)}.")
    for field in (field for field, value in vars(recipe).items() if value):
        option = "--from" if field == "start" else f"--{field.replace('_', '-')}"
        takers = [name for name, architecture in ARCHITECTURES.items() if field in architecture.options]
        if takers and arch not in takers:
            raise TurnstateError(f"{option} is for --arch {' or '.join(takers)} only, not {arch}.")
        if start and field in _FIXED_BY_START:
            raise TurnstateError(f"{option} has no effect with --from, which keeps that bundle's encoder.")
    if start and start.config.arch != (ARCHITECTURES[arch].starts_from or arch):
        raise TurnstateError(f"--arch {arch} cannot go on from {start.name}, which is {start.config.arch}.")
    if start and start.folder.resolve() == out.resolve():
        raise TurnstateError("--out would overwrite the --from bundle, which may be the better one: give a new folder.")
    return replace(recipe, arch=arch)
