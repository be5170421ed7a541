"""A teacher's client for the length of one command."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from turnstate.models.training.teacher.answers import Answers, kept_answers
from turnstate.models.training.teacher.client import Client
from turnstate.models.training.teacher.endpoint import Endpoint
from turnstate.worker.backfill.report import Watcher


@contextmanager
def teacher_client(endpoint: Endpoint, out: Path | None, watcher: Watcher) -> Iterator[Client]:
    """Its answers are kept beside `out`. What it used is told even if the run stops."""
    with kept_answers(out) if out else nullcontext(Answers()) as answers:
        client = Client(endpoint, answers, watcher.note)
        try:
            yield client
        finally:
            if client.usage.requests or client.usage.reused:
                watcher.note(f"Teacher: {client.usage}.")
