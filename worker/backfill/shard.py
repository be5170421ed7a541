"""One process's share of the conversations: it parses their events, tracks them and encodes the rows."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from turnstate.schemas.errors import BadEventError
from turnstate.schemas.events import decode_event
from turnstate.schemas.files.encodings import JsonLines
from turnstate.schemas.outputs import Summary
from turnstate.worker.backfill.spool import spooled
from turnstate.worker.backfill.store import Store
from turnstate.worker.core.core import Core
from turnstate.worker.core.rules import Rules


class Identity(NamedTuple):
    """What a shard's results depend on, besides its events."""

    model: str
    slots: Sequence[str]
    reply_model: str | None
    rules: Rules


@dataclass
class Share:
    """A shard's results for one batch. Indices count the events that it was given."""

    rows: Any
    row_events: list[int]
    replies: Any
    reply_events: list[int]
    rejected: list[tuple[int, str]]
    turns: int
    cut_turns: int
    updates: int
    filled_updates: int
    duplicates: int
    model_seconds: float
    latest_time: float


class Shard:
    def __init__(self, make_core: Callable[[], Core], encoding: JsonLines, summaries: bool) -> None:
        self._core, self._encoding, self._summaries = make_core(), encoding, summaries
        self._store: Store | None = None
        self._open: Iterator[Summary] | None = None

    def identity(self) -> Identity:
        core = self._core
        replier = core.reply_model.name if core.reply_model else None
        return Identity(core.model.name, list(core.model.slots), replier, core.rules)

    def start(self, folder: Path, snapshot: Path | None, capacity: int) -> None:
        self._store = Store(folder, snapshot, capacity)

    def track(self, records: Sequence[bytes]) -> Share:
        assert self._store
        events, kept, rejected = [], [], []
        for index, record in enumerate(records):
            try:
                events.append(decode_event(record))
                kept.append(index)
            except BadEventError as error:
                rejected.append((index, str(error)))
        tracked = self._core.track(events, self._store.fetch({event.conversation_id for event in events}))
        if self._summaries:
            rows, causes = spooled(tracked)
        else:
            rows, causes = self._encoding.rows(tracked.updates, self._core.model.slots), tracked.update_events
        return Share(
            rows=rows,
            row_events=[kept[index] for index in causes],
            replies=JsonLines().rows(tracked.replies, ()),
            reply_events=[kept[index] for index in tracked.reply_events],
            rejected=rejected + [(kept[index], reason) for index, reason in tracked.rejected],
            turns=tracked.turns,
            cut_turns=tracked.cut_turns,
            updates=len(tracked.updates),
            filled_updates=sum(1 for update in tracked.updates if update.state),
            duplicates=tracked.duplicates,
            model_seconds=tracked.model_seconds,
            latest_time=tracked.latest_time,
        )

    def snapshot(self, folder: Path) -> None:
        assert self._store
        self._store.snapshot(folder)

    def last_summaries(self, count: int, latest_time: float) -> list[Summary]:
        """The next summaries of the sessions that nothing closed, by id. The logs end at `latest_time`."""
        assert self._store
        if self._open is None:
            core, left = self._core, ((id, one) for id, one in self._store.items() if not one.closed)
            self._open = (core.summarise(id, one, core.standing(one, latest_time)) for id, one in left)
        return list(islice(self._open, count))

    def close(self) -> None:
        self._open = None
        if self._store:
            self._store.close()
