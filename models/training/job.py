"""`turnstate train`, for any architecture."""

from pathlib import Path

from turnstate.models.architectures import ARCHITECTURES, Architecture
from turnstate.models.bundle import Bundle
from turnstate.models.training.recipe import Recipe
from turnstate.models.training.splits import read_splits
from turnstate.schemas.errors import TurnstateError


def train_bundle(data: Path, out: Path, recipe: Recipe) -> Bundle:
    architecture = _architecture_for(recipe)
    if architecture.kind == "tracker":
        return architecture.train(*read_splits(data), out, recipe)
    return architecture.train(data, out, recipe)


def _architecture_for(recipe: Recipe) -> Architecture:
    """Refuses an option that the architecture would ignore."""
    if recipe.arch not in ARCHITECTURES:
        raise TurnstateError(f"There is no architecture {recipe.arch}: choose one of {', '.join(ARCHITECTURES)}.")
    for option, value in vars(recipe).items():
        takers = [name for name, architecture in ARCHITECTURES.items() if option in architecture.options]
        if value and takers and recipe.arch not in takers:
            raise TurnstateError(f"--{option.replace('_', '-')} is for --arch {' or '.join(takers)} only.")
    return ARCHITECTURES[recipe.arch]
