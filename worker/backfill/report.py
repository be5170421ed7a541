"""What a run has done, and who is told of it."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import msgspec

from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.formats.records import Reject

SHOWN_REJECTS = 10


class Counts(msgspec.Struct):
    records: int = 0  # lines, rows or items that were read
    events: int = 0  # that were applied or sent
    turns: int = 0
    updates: int = 0
    filled_updates: int = 0  # that hold any slot
    ignored: int = 0
    duplicates: int = 0
    rejected: int = 0
    cut_turns: int = 0
    latest_time: float = 0.0  # of the timestamps that can be believed


@dataclass
class Report:
    counts: Counts
    seconds: float
    model_busy: float = 0.0  # the share of the time after loading
    rejects: Path | None = None


class Watcher:
    """Hears how a run is going. This one keeps quiet."""

    def note(self, sentence: str) -> None: ...

    def advance(self, position: int, size: int | None, counts: Counts) -> None:
        """`position` bytes of `size` are done."""

    def step(self, status: str, done: int = 0, total: int | None = None) -> None:
        """Some other work than reading is under way."""


class Rejects:
    """Counts and shows what is rejected."""

    def __init__(self, counts: Counts, watcher: Watcher) -> None:
        self._counts, self._watcher = counts, watcher
        self._shown = self._shown_files = 0

    def lines(self, rejects: Iterable[Reject]) -> bytes:
        """Their lines in the rejects file."""
        rejects = list(rejects)
        for reject in rejects:
            if reject.record is None:  # bad lines must not crowd out the news that a whole file is lost
                shown = self._shown_files = self._shown_files + 1
            else:
                shown = self._shown = self._shown + 1
            if shown <= SHOWN_REJECTS:
                self._watcher.note(str(reject))
        self._counts.rejected += len(rejects)
        return msgspec.json.Encoder().encode_lines(rejects)

    def check_turns(self) -> None:
        if not self._counts.turns:
            raise TurnstateError("No log gave a user message to track.")


def default_rejects(output: Path | None) -> Path:
    return output.with_name(f"{output.name}.rejects.jsonl") if output else Path("turnstate.rejects.jsonl")
