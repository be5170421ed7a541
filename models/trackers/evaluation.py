"""Scores a tracker's bundle, and shows the result."""

import sys
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.table import Table

from turnstate.models.bundle import open_bundle
from turnstate.models.datasets import read_dialogues
from turnstate.models.loading import load_tracker
from turnstate.models.trackers import scoring
from turnstate.schemas.errors import TurnstateError


def evaluate_tracker(
    reference: str | Path, data: Path, split: str = "test", device: str = "auto", threads: int | None = None
) -> dict[str, Any]:
    dialogues, model = read_dialogues(data, split), load_tracker(reference, device, threads)
    if all(turn.state is None for dialogue in dialogues for turn in dialogue.turns):
        raise TurnstateError(f"No turn in {data} has a label: every `state` is null.")
    labelled = {slot for dialogue in dialogues for turn in dialogue.turns for slot in turn.state or ()}
    if unknown := sorted(labelled.difference(model.slots)):
        if len(unknown) == len(labelled):
            raise TurnstateError(f"{model.name} has none of the slots in {data}, such as {unknown[0]}: check --model.")
        print(f"{model.name} lacks these slots, so they count as wrong: {', '.join(unknown)}.", file=sys.stderr)
    seen = set(open_bundle(reference).config.settings.get("values", ()))
    return {"model": model.name} | scoring.report(dialogues, scoring.predict(model, dialogues), seen)


def print_report(report: dict[str, Any]) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    console.print(f"{report['model']} on {report['turns']:,} turns of {report['dialogues']:,} dialogues")
    console.print(f"Joint accuracy {_percent(report['joint_accuracy'])}, slot F1 {_percent(report['slot_f1'])}")
    console.print(f"Calibration error {report['calibration_error']:.3f}\n")
    slots = Table("Slot", "Labels", "Precision", "Recall", "F1", "F1 seen", "F1 unseen", box=None)
    for slot, row in report["slots"].items():
        shares = (row["precision"], row["recall"], row["f1"], row["seen"]["f1"], row["unseen"]["f1"])
        slots.add_row(slot, f"{row['labels']:,}", *map(_percent, shares))
    mistakes = Table("Commonest mistakes", "Label", "Predicted", "Times", box=None)
    for row in report["mistakes"]:
        mistakes.add_row(row["slot"], row["label"] or "(unset)", row["predicted"] or "(unset)", str(row["count"]))
    console.print(slots, "", mistakes)


def _percent(share: float | None) -> str:
    return "-" if share is None else f"{share:.1%}"
