"""Reads logs as dialogues, the way the core hears them, and keeps a uniform sample in bounded memory."""

import heapq
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import msgspec
import numpy as np
from xxhash import xxh3_64_intdigest

from turnstate.models.interface import Turn
from turnstate.schemas.errors import BadEventError
from turnstate.schemas.events import Event, decode_event
from turnstate.schemas.files.sources import find_sources, total_size
from turnstate.schemas.formats.records import LogOptions, Piece
from turnstate.schemas.labelled import Dialogue, LabelledTurn
from turnstate.schemas.outputs import Update
from turnstate.worker.backfill.logs import log_reader
from turnstate.worker.backfill.report import Counts, Rejects, Watcher
from turnstate.worker.core.conversation import Conversation
from turnstate.worker.core.core import Core
from turnstate.worker.core.rules import Rules

MAX_TURNS = 100  # of a dialogue
MAX_CHARACTERS = 4000  # of a message
_UNMERGED_RANKS = 100_000


@dataclass
class Transcripts:
    dialogues: list[Dialogue]  # in random order, and without labels
    total: int  # in the logs; an estimate if some are not in `dialogues`
    counts: Counts
    labelled: list[Dialogue]  # those that came with people's labels


class _NoTracker:
    name = ""
    slots: Sequence[str] = ()
    mask = None

    def advance(self, turns: Sequence[Turn]) -> int:
        return 0


@dataclass(slots=True)
class _History:
    """One conversation id's dialogues. A reset or a new session starts another."""

    session: str = ""
    dialogues: list[list[LabelledTurn]] = field(default_factory=list)

    def follow(self, update: Update) -> None:
        if update.cause == "erase":
            self.dialogues.clear()
            return
        if update.cause == "reset" or update.session != self.session or not self.dialogues:
            self.session = update.session
            self.dialogues.append([])
        if update.cause == "rewind":
            del self.dialogues[-1][update.turn :]
        elif update.cause == "message" and update.turn <= MAX_TURNS:
            text = update.text or ""
            text = text if len(text) <= MAX_CHARACTERS else text[:MAX_CHARACTERS].rsplit(" ", 1)[0]
            said_at = update.timestamp or msgspec.UNSET
            self.dialogues[-1].append(
                LabelledTurn(system=update.system_text or "", user=text, state=None, timestamp=said_at)
            )


class _Sample:
    """The conversations whose ids have the lowest hashes, which does not depend on the logs' order."""

    def __init__(self, size: int, seed: int, rules: Rules) -> None:
        self._size, self._seed, self._core = size, seed, Core(_NoTracker(), rules)
        self._histories: dict[str, _History] = {}
        self._stored: dict[str, Conversation] = {}
        self._highest: list[tuple[int, str]] = []  # a heap of negated ranks
        self._ranks, self._new_ranks = np.empty(0, np.uint64), set[int]()  # of every id, to count them

    def add(self, piece: Piece, counts: Counts) -> None:
        """What cannot be used joins the piece's rejects."""
        wanted: list[tuple[int, Event]] = []
        for index, record in enumerate(piece.events):
            try:
                event = decode_event(record)
            except BadEventError as error:
                piece.rejects.append(piece.reject(index, str(error)))
                continue
            counts.turns += event.type == "message" and event.speaker == "user"
            if event.conversation_id in self._histories or self._admit(event.conversation_id):
                wanted.append((index, event))
        wanted = [(index, event) for index, event in wanted if event.conversation_id in self._histories]
        tracked = self._core.track([event for _, event in wanted], self._stored)
        piece.rejects += [piece.reject(wanted[place][0], reason) for place, reason in tracked.rejected]
        for update in tracked.updates:
            self._histories[update.conversation_id].follow(update)

    def dialogues(self) -> tuple[list[Dialogue], int]:
        """The sample, and how many dialogues it stands for."""
        found = [
            Dialogue(f"{id}#{number}" if number > 1 else id, turns)
            for id, history in self._histories.items()
            for number, turns in enumerate(filter(None, history.dialogues), 1)
        ]
        self._merge_ranks()
        total = round(len(found) * len(self._ranks) / max(1, len(self._histories)))
        # With another seed, since among the ids that were kept, a first dialogue would always rank low.
        found.sort(key=lambda dialogue: xxh3_64_intdigest(dialogue.id.encode(), self._seed + 1))
        return found[: self._size], total

    def _admit(self, id: str) -> bool:
        rank = xxh3_64_intdigest(id.encode(), self._seed)
        self._new_ranks.add(rank)
        if len(self._new_ranks) > _UNMERGED_RANKS + len(self._ranks) // 8:
            self._merge_ranks()
        if len(self._highest) < self._size:
            heapq.heappush(self._highest, (-rank, id))
        elif rank < -self._highest[0][0]:
            _, evicted = heapq.heapreplace(self._highest, (-rank, id))
            del self._histories[evicted]
            self._stored.pop(evicted, None)
        else:
            return False
        self._histories[id] = _History()
        return True

    def _merge_ranks(self) -> None:
        self._ranks = np.union1d(self._ranks, np.fromiter(self._new_ranks, np.uint64))
        self._new_ranks.clear()


def read_transcripts(
    logs: Sequence[str],
    options: LogOptions,
    watcher: Watcher,
    *,
    size: int,
    seed: int = 0,
    idle_seconds: float = Rules.idle_seconds,
    outputs: Iterable[Path] = (),
) -> Transcripts:
    sources, counts, labelled = find_sources(logs, list(outputs)), Counts(), list[Dialogue]()
    sample, rejects = _Sample(size, seed, Rules(idle_seconds, include_text=True)), Rejects(counts, watcher)
    log_size = total_size(sources)
    for piece in log_reader(options, _keeping(labelled)).read(sources):
        sample.add(piece, counts)
        rejects.lines(piece.rejects)
        for note in piece.notes:
            watcher.note(note)
        counts.records += piece.records
        watcher.advance(piece.position, log_size, counts)
    dialogues, total = sample.dialogues()
    counts.turns *= bool(dialogues)  # all may have been erased
    rejects.check_turns()
    return Transcripts(dialogues, total, counts, labelled)


def _keeping(labelled: list[Dialogue]) -> Callable[[Dialogue], None]:
    return lambda dialogue: labelled.append(dialogue) if any(turn.by_person for turn in dialogue.turns) else None
