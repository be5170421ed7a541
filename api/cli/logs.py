"""Commands for log files."""

import signal
import sys
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from turnstate.cli import mapping_options, options  # noqa: F401 (it declares `reading`)
from turnstate.cli.input_options import InputTopics, topic_names
from turnstate.cli.kafka_options import with_kafka
from turnstate.cli.options import option
from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.formats.records import LogOptions
from turnstate.worker.core.rules import Rules
from turnstate.worker.kafka.connection import Connection
from turnstate.worker.kafka.topics import DEFAULT_PARTITIONS, Topics

if TYPE_CHECKING:
    from turnstate.worker.backfill.report import Report

commands = typer.Typer()
SOME_REJECTED = 3  # the exit status

Logs = Annotated[list[str], typer.Argument(metavar="LOG...", help="Files, folders, globs, or - for standard input.")]
RejectsFile = Annotated[
    Path | None, option("rejects", "Keep what cannot be used here. [default: OUTPUT or turnstate, + .rejects.jsonl]")
]


@commands.command()
@with_kafka
def backfill(
    *,
    logs: Logs,
    output: Annotated[
        Path | None, option("output", "A .jsonl, .csv or .parquet file. [default: JSON Lines on standard output]")
    ] = None,
    output_topic: Annotated[str | None, option("output-topic", "Write to this Kafka topic instead.")] = None,
    summaries: Annotated[bool, option("summaries", "One row for each conversation, not for each update.")] = False,
    include_text: options.IncludeText = False,
    slots: options.SlotsFile = None,
    model: options.Model = None,
    reply_model: options.ReplyModel = None,
    replies: Annotated[Path | None, option("replies", "The .jsonl file for suggested replies.")] = None,
    rejects: RejectsFile = None,
    idle_seconds: options.IdleSeconds = Rules.idle_seconds,
    rewind_depth: options.RewindDepth = Rules.rewind_depth,
    device: options.Device = "auto",
    threads: options.Threads = None,
    processes: Annotated[
        int | None, option("processes", "Each loads the model. [default: 1; on a GPU, cores - 2]", min=1, max=256)
    ] = None,
    reading: LogOptions,
    connection: Connection,
) -> None:
    """Track the conversations in log files."""
    from turnstate.worker.backfill import run
    from turnstate.worker.backfill.progress import poor_fit, progress
    from turnstate.worker.backfill.sizing import sizing

    if bool(reply_model) != bool(replies):
        raise TurnstateError("--reply-model and --replies FILE go together.")
    if output and output_topic:
        raise TurnstateError("Give --output or --output-topic, not both.")
    output = None if output == Path("-") else output
    size = sizing(logs, device, processes, threads)
    job = run.Job(logs, output, summaries, replies, rejects, reading, size.processes, size.batch_events)
    rules = Rules(idle_seconds, rewind_depth, include_text)
    make_core = partial(options.load_core, model, slots, reply_model, device, size.threads, rules)
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))  # so that scratch files are removed
    with ExitStack() as stack:
        write = None
        if output_topic:
            from turnstate.worker.backfill.publishing import topic_output

            write = stack.enter_context(topic_output(connection, Topics(group=output_topic).group))
        watcher = stack.enter_context(progress(uses_stdout=not output and not output_topic))
        report = run.backfill(job, make_core, watcher, write)
    if not slots and (advice := poor_fit(report.counts)):
        typer.echo(advice, err=True)
    _close(report, tracked=True)


@commands.command()
@with_kafka
def send(
    *,
    logs: Logs,
    partitions: Annotated[
        int | None, option("partitions", f"If the topic is new. [default: {DEFAULT_PARTITIONS}]", min=1)
    ] = None,
    rejects: RejectsFile = None,
    reading: LogOptions,
    connection: Connection,
    topics: Topics,
) -> None:
    """Publish log files to the workers' input topic."""
    from turnstate.worker.backfill import publishing
    from turnstate.worker.backfill.progress import progress

    with progress(uses_stdout=False) as watcher:
        report = publishing.send(
            logs, reading, connection, topics.turns, partitions=partitions, rejects_file=rejects, watcher=watcher
        )
    _close(report, tracked=False)


@commands.command()
@with_kafka
def wait(
    *,
    timeout: Annotated[float | None, option("timeout", "Fail after this many seconds.", min=0)] = None,
    rasa_topic: Annotated[str | None, option("rasa-topic", "Rasa's topic, if the workers read one.")] = None,
    input_topic: InputTopics = [],  # noqa: B006
    connection: Connection,
    topics: Topics,
) -> None:
    """Wait until the workers have tracked all that has been sent."""
    from turnstate.worker.backfill.progress import progress
    from turnstate.worker.backfill.waiting import wait_until_drained

    with progress(uses_stdout=False) as watcher:
        wait_until_drained(connection, topics, rasa_topic, timeout, watcher, topic_names(input_topic))
    typer.echo(
        f"Group {topics.group} has tracked all of {rasa_topic or ', '.join(input_topic) or topics.turns}.", err=True
    )


def _close(report: "Report", *, tracked: bool) -> None:
    from turnstate.worker.backfill.progress import closing_count

    typer.echo(closing_count(report, tracked=tracked), err=True)
    if report.counts.rejected:
        raise typer.Exit(SOME_REJECTED)
