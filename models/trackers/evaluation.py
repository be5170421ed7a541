"""Scores trackers' bundles through the path that serves them, alone or side by side."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from turnstate.models.architectures import architecture_of
from turnstate.models.bundle import open_bundle
from turnstate.models.datasets import read_dialogues
from turnstate.models.interface import Belief, TrackerModel
from turnstate.models.loading import load_tracker
from turnstate.models.trackers import comparison, scoring
from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.labelled import Dialogue


def evaluate_tracker(
    reference: str | Path, data: Path, split: str = "test", device: str = "auto", threads: int | None = None
) -> dict[str, Any]:
    return evaluate_trackers([reference], data, split, device, threads)["models"][0]


def evaluate_trackers(
    references: Sequence[str | Path],
    data: Path,
    split: str = "test",
    device: str = "auto",
    threads: int | None = None,
    slots: Path | None = None,
) -> dict[str, Any]:
    """Each tracker's report, from the second on with its gain over the first, and the turns where they differ."""
    dialogues = read_dialogues(data, split)
    if all(turn.state is None for dialogue in dialogues for turn in dialogue.turns):
        raise TurnstateError(f"No turn in {data} has a label: every `state` is null.")
    # Beside a tracker that reads a slots file, one that learned its slots from labels goes without it.
    takers = [one for one in references if "slots" in architecture_of(open_bundle(one)).options] or references
    models = [load_tracker(one, device, threads, slots if one in takers else None) for one in references]
    _check_slots(models, dialogues, data)
    reports: list[dict[str, Any]] = []
    predictions: list[list[Belief]] = []
    for reference, model in zip(references, models, strict=True):
        predictions.append(beliefs := scoring.predict(model, dialogues))
        seen = set(open_bundle(reference).config.settings.get("values", ()))
        reports.append({"model": model.name} | scoring.report(dialogues, beliefs, seen))
        if len(reports) > 1:
            gain = comparison.compare(dialogues, beliefs, predictions[0])
            reports[-1]["against_first"] = gain._asdict() | {"verdict": gain.verdict}
    return {"models": reports, "disagreements": comparison.disagreements(dialogues, predictions) if models[1:] else []}


def _check_slots(models: Sequence[TrackerModel], dialogues: Sequence[Dialogue], data: Path) -> None:
    labelled = {slot for dialogue in dialogues for turn in dialogue.turns for slot in turn.state or ()}
    if labelled and all(labelled.isdisjoint(model.slots) for model in models):
        raise TurnstateError(
            f"{models[0].name} has none of the slots in {data}, such as {min(labelled)}: check --model."
        )
    for model in models:
        if unknown := sorted(labelled.difference(model.slots)):
            print(f"{model.name} lacks these slots, so they count as wrong: {', '.join(unknown)}.", file=sys.stderr)
