"""Shows trackers' scores on a terminal."""

from collections.abc import Sequence
from typing import Any

from rich.console import Console
from rich.table import Column, Table

_SHOWN_DISAGREEMENTS = 20
_MEASURES = {"joint_accuracy": "Joint accuracy", "change_accuracy": "Change accuracy", "slot_f1": "Slot F1"}
_VERDICTS = {"too few": "too few dialogues to tell", "unclear": "no clear difference"}


def print_report(report: dict[str, Any]) -> None:
    console = _console()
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


def print_comparison(comparison: dict[str, Any]) -> None:
    console, reports = _console(), comparison["models"]
    names = [report["model"] for report in reports]
    console.print(f"{reports[0]['turns']:,} turns of {reports[0]['dialogues']:,} dialogues\n")
    scores = _table("", *names)
    for measure, title in _MEASURES.items():
        scores.add_row(title, *(_percent(report[measure]) for report in reports))
    scores.add_row("Calibration error", *(f"{report['calibration_error']:.3f}" for report in reports))
    for slot in sorted({slot for report in reports for slot in report["slots"]}):
        scores.add_row(f"F1 of {slot}", *(_percent(report["slots"].get(slot, {}).get("f1")) for report in reports))
    console.print(scores, "")
    for report in reports[1:]:
        gain = report["against_first"]
        console.print(
            f"{report['model']} against {names[0]}: {_VERDICTS.get(gain['verdict'], gain['verdict'])}. "
            f"Joint accuracy {points(gain['joint_accuracy'])}, slot F1 {points(gain['slot_f1'])}."
        )

    differing = comparison["disagreements"]
    more = (
        f"; these are the first {_SHOWN_DISAGREEMENTS}, and --json has all" if differing[_SHOWN_DISAGREEMENTS:] else ""
    )
    console.print(f"\nThey begin to differ in {len(differing):,} turns{more}.")
    turns = _table("Turn", "Message", "Slot", "Label", *names)
    for turn in differing[:_SHOWN_DISAGREEMENTS]:
        lead = [f"{turn['dialogue']}, {turn['turn']}", turn["user"][:200]]
        for slot, values in turn["values"].items():
            label = "(none)" if turn["label"] is None else turn["label"][slot]
            turns.add_row(*(_printable(cell or "(unset)") for cell in (*lead, slot, label, *values)))
            lead = [" ", " "]
    if differing:
        console.print(turns)


def points(gain: Sequence[float]) -> str:
    """A difference of shares, with its interval."""
    value, low, high = (100 * share for share in gain)
    return f"{value:+.1f} (95% interval {low:+.1f} to {high:+.1f})"


def _console() -> Console:
    return Console(markup=False, highlight=False, emoji=False)


def _table(*headings: str) -> Table:
    return Table(*(Column(heading, overflow="fold") for heading in headings), box=None)


def _printable(text: str) -> str:
    return "".join(character if character.isprintable() else " " for character in text)


def _percent(share: float | None) -> str:
    return "-" if share is None else f"{share:.1%}"
