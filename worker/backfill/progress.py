"""Tells the user how a run is going, on standard error."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

from turnstate.worker.backfill.report import Counts, Report, Watcher

_LINE_SECONDS = 30
_POOR_FIT = 0.25  # of updates that hold any slot; on its own topic a tracker fills nine in ten


class _Display(Watcher):
    """A bar on a terminal, and otherwise a line now and then."""

    def __init__(self, bar: Progress) -> None:
        self._bar, self._task = bar, bar.add_task("Starting", total=None)
        self._first: tuple[float, int, int] | None = None  # rates count from here, since a run may have resumed
        self._printed = time.monotonic()

    def note(self, sentence: str) -> None:
        self._bar.console.out("".join(c if c.isprintable() else "?" for c in sentence), highlight=False)

    def advance(self, position: int, size: int | None, counts: Counts) -> None:
        now, status = time.monotonic(), f"{counts.turns:,} turns"
        since, start, turns = self._first = self._first or (now, position, counts.turns)
        if now > since:
            status += f", {(counts.turns - turns) / (now - since):,.0f} a second"
        if size and start < position <= size:
            status += f", {timedelta(seconds=round((size - position) * (now - since) / (position - start)))} left"
        self.step(status, position, size)

    def step(self, status: str, done: int = 0, total: int | None = None) -> None:
        self._bar.update(self._task, description=status, completed=done, total=total)
        if self._bar.disable and (now := time.monotonic()) - self._printed > _LINE_SECONDS:
            self._printed = now
            self.note(f"{done / total:.0%}: {status}" if total else status)


@contextmanager
def progress(*, uses_stdout: bool) -> Iterator[Watcher]:
    drawn = sys.stderr.isatty() and not (uses_stdout and sys.stdout.isatty())
    columns = BarColumn(), TaskProgressColumn(), TextColumn("{task.description}")
    with Progress(
        *columns, console=Console(stderr=True), transient=True, redirect_stdout=False, disable=not drawn
    ) as bar:
        yield _Display(bar)


def closing_count(report: Report, *, tracked: bool) -> str:
    counts = report.counts
    done = f"{counts.events:,} events with {counts.turns:,} user messages"
    sentence = f"Read {counts.records:,} records in {report.seconds:.1f} s: "
    if tracked:
        sentence += f"tracked {done} into {counts.updates:,} updates, dropped {counts.duplicates:,} repeats, "
    else:
        sentence += f"sent {done}, "
    sentence += f"ignored {counts.ignored:,}, rejected {counts.rejected:,}"
    sentence += f" (see {report.rejects})." if report.rejects else "."
    return sentence + (f" {counts.cut_turns:,} turns were cut to fit the model." if counts.cut_turns else "")


def poor_fit(counts: Counts) -> str | None:
    """Advice, where the model found hardly anything in the logs."""
    if counts.filled_updates >= _POOR_FIT * counts.updates:
        return None
    return (
        f"Only {counts.filled_updates:,} of {counts.updates:,} updates hold any slot, so this model hardly fits these "
        "conversations. Describe your own slots in a file and give it as --slots; `turnstate discover` drafts one."
    )
