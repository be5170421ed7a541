"""Tracks log files: read, divide among shards, put the results back in order, write."""

import heapq
import time
from bisect import bisect_right
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import partial
from itertools import accumulate, chain, islice
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from xxhash import xxh3_128_hexdigest

from turnstate.schemas.files.encodings import JsonLines
from turnstate.schemas.files.outputs import encoding_for, encoding_for_replies
from turnstate.schemas.files.sources import Source, find_sources, total_size
from turnstate.schemas.formats.records import LogOptions, Piece, Reject
from turnstate.schemas.outputs import Summary, Update
from turnstate.worker.backfill import pool
from turnstate.worker.backfill.logs import batched, log_reader
from turnstate.worker.backfill.report import Counts, Rejects, Report, Watcher, default_rejects
from turnstate.worker.backfill.shard import Shard, Share
from turnstate.worker.backfill.sizing import CPU_BATCH_EVENTS
from turnstate.worker.backfill.spool import unerased
from turnstate.worker.backfill.store import MAX_RECENT
from turnstate.worker.backfill.workspace import Workspace, Write, check_places, workspace
from turnstate.worker.core.conversation import STATE_FORMAT
from turnstate.worker.core.core import Core

_BATCHES_AHEAD = 2
_SUMMARY_PAGE = 2000


@dataclass(frozen=True)
class Job:
    logs: Sequence[str]
    output: Path | None = None  # standard output if None
    summaries: bool = False
    replies: Path | None = None
    rejects: Path | None = None
    reading: LogOptions = field(default_factory=LogOptions)
    processes: int = 1
    batch_events: int = CPU_BATCH_EVENTS  # for each process
    recent_conversations: int = MAX_RECENT  # that each process keeps in memory
    checkpoint_seconds: float = 10.0


class _Batch(NamedTuple):
    number: int
    pieces: list[Piece]
    indices: list[Sequence[int]]  # of each shard's events among the pieces'
    shares: list[Future[Share]]
    snapshots: list[Future[None]]


def backfill(
    job: Job, make_core: Callable[[], Core], watcher: Watcher | None = None, write: Write | None = None
) -> Report:
    """With several processes, `make_core` is pickled and called in each. `write` stands in for standard output."""
    started, rejects = time.perf_counter(), job.rejects or default_rejects(job.output)
    outputs = [path for path in (job.output, job.replies, rejects) if path]
    check_places(outputs)
    sources, reader = find_sources(job.logs, outputs), log_reader(job.reading)
    encoding = encoding_for(job.output, Summary if job.summaries else Update)
    reply_encoding = encoding_for_replies(job.replies)
    with workspace(job.output, write) as space:
        with pool.shards(job.processes, partial(Shard, make_core, encoding, job.summaries)) as shards:
            loaded = time.perf_counter()
            run = _Run(job, sources, space, shards, encoding, reply_encoding, watcher or Watcher())
            run.track(reader.read(sources))
            if job.summaries:
                run.summarise()
        places = {space.folder / "rejects": rejects} if run.counts.rejected else {}
        if job.replies:
            places[space.folder / "replies"] = job.replies
        if job.output:
            places[encoding.finish(space.folder / "rows")] = job.output
            if not run.counts.rejected:
                default_rejects(job.output).unlink(missing_ok=True)  # an earlier run's
        space.publish(places)
    ended = time.perf_counter()
    busy = run.model_seconds / job.processes / (ended - loaded)
    return Report(run.counts, ended - started, busy, rejects if run.counts.rejected else None)


class _Run:
    def __init__(
        self,
        job: Job,
        sources: Sequence[Source],
        space: Workspace,
        shards: Sequence[pool.Call],
        encoding: JsonLines,
        reply_encoding: JsonLines,
        watcher: Watcher,
    ) -> None:
        self._job, self._space, self._shards, self._watcher = job, space, shards, watcher
        self._encoding, self._reply_encoding, self._size = encoding, reply_encoding, total_size(sources)
        identity = shards[0](Shard.identity).result()
        self._slots = identity.slots
        files = [(one.name, one.size, one.path and one.path.stat().st_mtime_ns) for one in sources]
        settings = (job.summaries, job.replies, job.reading, job.processes, job.batch_events)
        self._digest = xxh3_128_hexdigest(ascii((files, settings, identity, STATE_FORMAT)).encode())
        self._resumable = job.output is not None and self._size is not None

        checkpoint = space.saved()
        if checkpoint and checkpoint.job != self._digest:
            watcher.note("Starting again, because the logs, the model or the options have changed.")
            checkpoint = None
        elif checkpoint:
            watcher.note(f"Resuming after {checkpoint.counts.records:,} records.")
        self._done, self.counts = (checkpoint.batches, checkpoint.counts) if checkpoint else (0, Counts())
        self._rejects, self.model_seconds = Rejects(self.counts, watcher), 0.0
        space.start(checkpoint)
        for index, shard in enumerate(shards):
            snapshot = space.snapshot(self._done, index) if checkpoint else None
            shard(Shard.start, space.folder / f"state-{index}", snapshot, job.recent_conversations).result()
        if not checkpoint:
            space.append("rows", encoding.header(self._slots))

    def track(self, pieces: Iterable[Piece]) -> None:
        job, shards = self._job, self._shards
        running: deque[_Batch] = deque()
        saved = time.monotonic()
        batches = enumerate(batched(pieces, job.batch_events * len(shards)), 1)
        for number, batch in islice(batches, self._done, None):
            events = list(chain.from_iterable(piece.events for piece in batch))
            indices = pool.divide(events, len(shards))
            shares = [call(Shard.track, [events[i] for i in own]) for call, own in zip(shards, indices, strict=True)]
            snapshots = []
            if self._resumable and time.monotonic() - saved >= job.checkpoint_seconds:
                snapshots = [call(Shard.snapshot, self._space.snapshot(number, n)) for n, call in enumerate(shards)]
                saved = time.monotonic()
            running.append(_Batch(number, batch, indices, shares, snapshots))
            while running and (len(running) > _BATCHES_AHEAD or all(map(Future.done, running[0].shares))):
                self._write(running.popleft())
        while running:
            self._write(running.popleft())
        self._rejects.check_turns()

    def summarise(self) -> None:
        def pages(shard: pool.Call) -> Iterator[Summary]:
            while page := shard(Shard.last_summaries, _SUMMARY_PAGE, self.counts.latest_time).result():
                yield from page

        left = heapq.merge(*map(pages, self._shards), key=attrgetter("conversation_id"))
        summaries = chain(unerased(self._space.folder / "spool"), left)
        while page := list(islice(summaries, _SUMMARY_PAGE)):
            self._space.append("rows", self._encoding.join([self._encoding.rows(page, self._slots)], range(len(page))))

    def _write(self, batch: _Batch) -> None:
        counts, shares = self.counts, [share.result() for share in batch.shares]
        if order := _order(batch.indices, [share.row_events for share in shares]):
            name, encoding = ("spool", JsonLines()) if self._job.summaries else ("rows", self._encoding)
            self._space.append(name, encoding.join([share.rows for share in shares], order))
        if order := _order(batch.indices, [share.reply_events for share in shares]):
            self._space.append("replies", self._reply_encoding.join([share.replies for share in shares], order))
        self._space.append("rejects", self._rejects.lines(_rejects(batch, shares)))
        for note in chain.from_iterable(piece.notes for piece in batch.pieces):
            self._watcher.note(note)
        counts.records += sum(piece.records for piece in batch.pieces)
        counts.ignored += sum(piece.ignored for piece in batch.pieces)
        for own, share in zip(batch.indices, shares, strict=True):
            counts.events += len(own) - len(share.rejected) - share.duplicates
            counts.turns += share.turns
            counts.cut_turns += share.cut_turns
            counts.updates += share.updates
            counts.filled_updates += share.filled_updates
            counts.duplicates += share.duplicates
            counts.latest_time = max(counts.latest_time, share.latest_time)
            self.model_seconds += share.model_seconds
        if batch.snapshots:
            for snapshot in batch.snapshots:
                snapshot.result()
            self._space.save(self._digest, batch.number, counts)
        self._watcher.advance(batch.pieces[-1].position, self._size, counts)


def _order(indices: Sequence[Sequence[int]], causes: Sequence[Sequence[int]]) -> Sequence[int]:
    """The order of all shards' rows, which is that of the events that caused them."""
    if len(causes) == 1:
        return range(len(causes[0]))
    places = [own[cause] for own, shard_causes in zip(indices, causes, strict=True) for cause in shard_causes]
    return sorted(range(len(places)), key=places.__getitem__)


def _rejects(batch: _Batch, shares: Sequence[Share]) -> Iterator[Reject]:
    found = [list(piece.rejects) for piece in batch.pieces]
    starts = [0, *accumulate(len(piece.events) for piece in batch.pieces)]
    refused = ((own[i], why) for own, share in zip(batch.indices, shares, strict=True) for i, why in share.rejected)
    for index, reason in sorted(refused):
        number = bisect_right(starts, index) - 1
        found[number].append(batch.pieces[number].reject(index - starts[number], reason))
    return chain.from_iterable(sorted(rejects, key=lambda reject: reject.line or 0) for rejects in found)
