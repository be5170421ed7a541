"""Drafts a slots file from logs: read a sample, group it, find what recurs, and write."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from xxhash import xxh32_hexdigest

from turnstate.models.discovery.groups import Group, find_groups
from turnstate.models.discovery.openings import opening
from turnstate.models.discovery.personal import Scrubber
from turnstate.models.discovery.recurring import find_recurring
from turnstate.models.discovery.report import Findings, slots_file
from turnstate.models.nn.embedder import Embedder
from turnstate.models.training.teacher.endpoint import Endpoint
from turnstate.models.training.teacher.naming import name_groups
from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.formats.records import LogOptions
from turnstate.schemas.labelled import Dialogue
from turnstate.worker.backfill.report import Watcher
from turnstate.worker.core.rules import Rules
from turnstate.worker.labelling.output import check_output, replace_file
from turnstate.worker.labelling.progress import counting
from turnstate.worker.labelling.teaching import teacher_client
from turnstate.worker.labelling.transcripts import read_transcripts

_TEXTS_PER_PASS = 1000


@dataclass(frozen=True)
class DiscoverJob:
    logs: Sequence[str]
    out: Path | None
    groups: int | None
    sample: int
    teacher: Endpoint | None = None
    reading: LogOptions = field(default_factory=LogOptions)
    idle_seconds: float = Rules.idle_seconds
    seed: int = 0


def discover(job: DiscoverJob, embedder: Embedder, watcher: Watcher) -> tuple[Findings, bool]:
    """The findings, and whether every record could be used."""
    if job.out:
        check_output(job.out, (".yaml", ".yml"))
        _check_unedited(job.out)
    read = read_transcripts(
        job.logs, job.reading, watcher, size=job.sample, seed=job.seed, idle_seconds=job.idle_seconds
    )
    findings = examine(read.dialogues, embedder, watcher, job.groups, job.seed)
    findings.total = read.total
    if not findings.groups and not findings.recurring:
        raise TurnstateError("The users in these logs ask for nothing: check --speaker-column and --text-column.")
    if job.teacher:
        _rename(findings.groups, job.teacher, job.out, watcher)
    if job.out:
        _check_unedited(job.out)
        body = slots_file(findings, job.reading.timezone, job.reading.date_order).encode()
        replace_file(job.out, _first_line(body) + body)
    if read.counts.rejected:
        watcher.note(f"{read.counts.rejected:,} records or files could not be used.")
    return findings, not read.counts.rejected


def examine(
    dialogues: Sequence[Dialogue], embedder: Embedder, watcher: Watcher, count: int | None, seed: int
) -> Findings:
    finished = counting(watcher, "Embedding", len(dialogues))
    openings, parts = [], []
    for first in range(0, len(dialogues), _TEXTS_PER_PASS):
        openings += [opening(dialogue) for dialogue in dialogues[first : first + _TEXTS_PER_PASS]]
        parts.append(embedder.embed(openings[first:]))
        finished(len(parts[-1]))
    watcher.step("Grouping")
    scrubber = Scrubber(dialogues, embedder)
    groups = find_groups(openings, np.concatenate(parts), embedder, scrubber, count, seed)
    watcher.step("Looking for values")
    return Findings(groups, find_recurring(dialogues, scrubber), len(dialogues), len(dialogues))


def _rename(groups: Sequence[Group], endpoint: Endpoint, out: Path | None, watcher: Watcher) -> None:
    with teacher_client(endpoint, out, watcher) as client:
        watcher.note(f"Sending the examples of {len(groups):,} groups to {endpoint.model} at {endpoint.host}.")
        finished = counting(watcher, "Naming", len(groups), client.usage)
        namings = name_groups(client, [group.examples for group in groups], finished)
    unnamed = 0
    for group, naming in zip(groups, namings, strict=True):
        if naming and naming.name not in {"dontcare", *(other.name for other in groups if other is not group)}:
            group.name, group.description = naming.name, naming.description
        else:
            unnamed += 1
    if unnamed:
        watcher.note(
            f"{unnamed:,} groups are named by their own words, since the teacher gave no usable, distinct name."
        )


def _first_line(body: bytes) -> bytes:
    return f"# Drafted by turnstate discover ({xxh32_hexdigest(body)}), which never overwrites your edits.\n".encode()


def _check_unedited(out: Path) -> None:
    first, newline, body = (out.read_bytes() if out.exists() else b"").partition(b"\n")
    if (first or body) and first + newline != _first_line(body):
        raise TurnstateError(f"{out} is not an unedited draft: move it, or give the output another name.")
