"""Sends logs, or the results of tracking them, to Kafka."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from turnstate.schemas.errors import BadEventError
from turnstate.schemas.events import decode_event
from turnstate.schemas.files.sources import find_sources, total_size
from turnstate.schemas.formats.records import LogOptions
from turnstate.worker.backfill.logs import batched, log_reader
from turnstate.worker.backfill.pool import owner
from turnstate.worker.backfill.report import Counts, Rejects, Report, Watcher, default_rejects
from turnstate.worker.backfill.workspace import check_places, workspace
from turnstate.worker.kafka.admin import admin_client, ensure_input, ensure_topics
from turnstate.worker.kafka.connection import Connection
from turnstate.worker.kafka.publishing import publisher
from turnstate.worker.kafka.topics import DEFAULT_PARTITIONS

_SEND_EVENTS = 20_000


@contextmanager
def topic_output(connection: Connection, topic: str) -> Iterator[Callable[[bytes], None]]:
    """Something to write JSON Lines to, which makes each line a record, keyed by its conversation."""
    with admin_client(connection) as admin:
        partitions = ensure_topics(admin, {topic: {}}, DEFAULT_PARTITIONS)[topic].partitions
    with publisher(connection, topic, partitions) as publish:
        yield lambda lines: publish((owner(line), line) for line in lines.splitlines())


def send(
    logs: Sequence[str],
    options: LogOptions,
    connection: Connection,
    topic: str,
    *,
    partitions: int | None = None,
    rejects_file: Path | None = None,
    watcher: Watcher | None = None,
) -> Report:
    started, counts, watcher = time.perf_counter(), Counts(), watcher or Watcher()
    rejects, rejects_file = Rejects(counts, watcher), rejects_file or default_rejects(None)
    check_places([rejects_file])
    sources, reader = find_sources(logs, [rejects_file]), log_reader(options)
    size = total_size(sources)
    with (
        publisher(connection, topic, ensure_input(connection, topic, partitions)) as publish,
        workspace(None) as space,
    ):
        space.start()
        for batch in batched(reader.read(sources), _SEND_EVENTS):
            records = []
            for piece in batch:
                for index, record in enumerate(piece.events):
                    try:
                        event = decode_event(record)
                    except BadEventError as error:
                        piece.rejects.append(piece.reject(index, str(error)))
                    else:
                        records.append((event.conversation_id, record))
                        counts.turns += event.speaker == "user" and event.type == "message"
                for note in piece.notes:
                    watcher.note(note)
                counts.records += piece.records
                counts.ignored += piece.ignored
                space.append("rejects", rejects.lines(piece.rejects))
            publish(records)
            counts.events += len(records)
            watcher.advance(batch[-1].position, size, counts)
        if counts.rejected:
            space.publish({space.folder / "rejects": rejects_file})
    if not counts.events:
        rejects.check_turns()
    return Report(counts, time.perf_counter() - started, rejects=rejects_file if counts.rejected else None)
