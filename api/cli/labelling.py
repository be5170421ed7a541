"""`discover` and `label`."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from turnstate.cli import options
from turnstate.cli.kafka_options import OPTION_GROUPS, with_kafka
from turnstate.cli.logs import SOME_REJECTED, Logs
from turnstate.cli.options import option
from turnstate.models.training.teacher import endpoint
from turnstate.models.training.teacher.endpoint import Endpoint
from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.formats.records import LogOptions
from turnstate.schemas.slots import MAX_VALUES, read_slots
from turnstate.worker.core.rules import Rules

commands = typer.Typer()

Seed = Annotated[int, option("seed", "Seeds everything random.", min=0, max=2**31)]


def _teacher(
    teacher_url: Annotated[
        str | None, option("teacher-url", "A language model's OpenAI chat API, to which text is then sent.")
    ] = None,
    teacher_model: Annotated[str | None, option("teacher-model", "The model's name on that server.")] = None,
    teacher_key_file: Annotated[Path | None, option("teacher-key-file", f"Or set {endpoint.KEY_VARIABLE}.")] = None,
    teacher_concurrency: Annotated[
        int | None,
        option("teacher-concurrency", f"Requests at a time. [default: {Endpoint.concurrency}]", min=1, max=256),
    ] = None,
    teacher_timeout: Annotated[
        float | None, option("teacher-timeout", f"Seconds for an answer. [default: {Endpoint.timeout:.0f}]", min=0.001)
    ] = None,
) -> Endpoint | None:
    if not teacher_url and not any((teacher_model, teacher_key_file, teacher_concurrency, teacher_timeout)):
        return None
    if not (teacher_url and teacher_model):
        raise TurnstateError("A teacher needs both --teacher-url and --teacher-model.")
    url = endpoint.completions_url(teacher_url)
    key = endpoint.read_key(url, teacher_key_file)
    concurrency, timeout = teacher_concurrency or Endpoint.concurrency, teacher_timeout or Endpoint.timeout
    return Endpoint(url, teacher_model, key, concurrency, timeout)


OPTION_GROUPS["teacher"] = _teacher


@commands.command()
@with_kafka
def discover(
    *,
    logs: Logs,
    out: Annotated[Path | None, option("out", "The slots file to draft. [default: only print the findings]")] = None,
    groups: Annotated[
        int | None, option("groups", "How many to make. [default: as many as fit, up to 80]", min=1, max=MAX_VALUES)
    ] = None,
    sample: Annotated[int, option("sample", "Look at this many conversations.", min=1, max=100_000)] = 20_000,
    teacher: Endpoint | None,
    seed: Seed = 0,
    idle_seconds: options.IdleSeconds = Rules.idle_seconds,
    device: options.Device = "auto",
    threads: options.Threads = None,
    reading: LogOptions,
) -> None:
    """Find why people write and what they tell, and draft a slots file."""
    from turnstate.models.discovery.report import report
    from turnstate.models.nn.embedder import load_embedder
    from turnstate.worker.backfill.progress import progress
    from turnstate.worker.labelling import discover

    _refuse_keep(reading)
    job = discover.DiscoverJob(logs, out, groups, sample, teacher, reading, idle_seconds, seed)
    with progress(uses_stdout=False) as watcher:
        findings, whole = discover.discover(job, load_embedder(device, threads), watcher)
    typer.echo(report(findings))
    if out:
        typer.echo(f"Wrote {out}.", err=True)
    raise typer.Exit(0 if whole else SOME_REJECTED)


@commands.command()
@with_kafka
def label(
    *,
    logs: Logs,
    slots: Annotated[Path, option("slots", "A YAML file that describes the slots to label.")],
    out: Annotated[Path, option("out", "The .jsonl file to write. People's labels in it are kept.")],
    sample: Annotated[int, option("sample", "Label this many conversations, picked for variety.", min=1)] = 1000,
    model: Annotated[str | None, option("model", "The tracker that labels. [default: described]")] = None,
    teacher: Endpoint | None,
    seed: Seed = 0,
    idle_seconds: options.IdleSeconds = Rules.idle_seconds,
    device: options.Device = "auto",
    threads: options.Threads = None,
    reading: LogOptions,
) -> None:
    """Label conversations in log files, to train a tracker on."""
    from turnstate.models.loading import load_tracker
    from turnstate.models.nn.embedder import load_embedder
    from turnstate.worker.backfill.progress import progress
    from turnstate.worker.labelling import label
    from turnstate.worker.labelling.privacy import Privacy

    _refuse_keep(reading)
    job = label.LabelJob(logs, read_slots(slots), out, sample, teacher, reading, idle_seconds, seed)
    if model and teacher and not Privacy(job.slots).needs_tracker:
        raise TurnstateError("--model has no effect with a teacher, unless a private slot needs a tracker to mask it.")
    tracker, embedder = (
        partial(load_tracker, model, device, threads, job.slots),
        partial(load_embedder, device, threads),
    )
    with progress(uses_stdout=False) as watcher:
        whole = label.label(job, tracker, embedder, watcher)
    raise typer.Exit(0 if whole else SOME_REJECTED)


def _refuse_keep(reading: LogOptions) -> None:
    if reading.keep:
        raise TurnstateError("--keep has no effect here, since this command's results have no attributes.")
