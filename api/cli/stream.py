"""`run`, and the commands that look into a running deployment."""

from collections import Counter
from pathlib import Path
from typing import Annotated, Literal

import typer

from turnstate.cli import mapping_options, options  # noqa: F401 (it declares the options of `mapping`)
from turnstate.cli.input_options import mapped
from turnstate.cli.kafka_options import with_kafka
from turnstate.cli.logs import SOME_REJECTED
from turnstate.cli.options import option
from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.formats.records import MappingOptions
from turnstate.worker.core.rules import Rules
from turnstate.worker.kafka.connection import Connection
from turnstate.worker.kafka.topics import DEFAULT_PARTITIONS, Topics
from turnstate.worker.stream.settings import Input, Settings

commands = typer.Typer()


@commands.command()
@with_kafka
def run(
    connection: Connection,
    topics: Topics,
    input: Input | None,
    mapping: MappingOptions,
    slots: options.SlotsFile = None,
    model: options.Model = None,
    reply_model: options.ReplyModel = None,
    data_dir: Annotated[Path, option("data-dir", "For this worker's copy of the table.")] = Settings.data_dir,
    metrics_host: Annotated[str, option("metrics-host", "Serve metrics and health here.")] = Settings.metrics_host,
    metrics_port: Annotated[int, option("metrics-port", "On this port.", min=0, max=65535)] = Settings.metrics_port,
    partitions: Annotated[
        int | None, option("partitions", f"Of new topics. [default: the input's, or {DEFAULT_PARTITIONS}]", min=1)
    ] = None,
    dry_run: Annotated[
        bool, option("dry-run", "Show how the first records of --input-topic would be read, and commit nothing.")
    ] = False,
    idle_seconds: options.IdleSeconds = Rules.idle_seconds,
    rewind_depth: options.RewindDepth = Rules.rewind_depth,
    include_text: options.IncludeText = False,
    device: options.Device = "auto",
    threads: options.Threads = None,
    session_seconds: Annotated[
        float, option("session-seconds", "A silent worker loses its partitions after this.", min=1)
    ] = Settings.session_seconds,
    stall_seconds: Annotated[
        float, option("stall-seconds", "/healthz fails after this long with input waiting and none committed.", min=1)
    ] = Settings.stall_seconds,
) -> None:
    """Track the conversations in Kafka, and publish their states."""
    input = mapped(input, mapping, topics)
    if dry_run:
        return _dry_run(connection, input)
    from turnstate.worker.stream.worker import run_worker

    core = options.load_core(
        model, slots, reply_model, device, threads, Rules(idle_seconds, rewind_depth, include_text)
    )
    settings = Settings(
        connection=connection,
        topics=topics,
        partitions=partitions,
        data_dir=data_dir,
        metrics_host=metrics_host,
        metrics_port=metrics_port,
        session_seconds=session_seconds,
        stall_seconds=stall_seconds,
        input=input,
    )
    run_worker(core, settings)


def _dry_run(connection: Connection, input: Input | None) -> None:
    if input is None:
        raise TurnstateError("--dry-run has no effect without --input-topic.")
    from turnstate.worker.stream import tools
    from turnstate.worker.stream.dry_run import dry_run

    counts: Counter[str] = Counter()
    tools.run(dry_run(connection, input, counts))
    outcomes = f"{counts['events']} read, {counts['ignored']} ignored and {counts['rejected']} rejected"
    typer.echo(f"Of the first records, there would be {outcomes}. Nothing was committed.", err=True)
    if counts["rejected"]:
        raise typer.Exit(SOME_REJECTED)


@commands.command()
@with_kafka
def tail(
    connection: Connection,
    topics: Topics,
    show: Annotated[Literal["updates", "summaries", "replies"], option("show", "Which output.")] = "updates",
    from_start: Annotated[bool, option("from-start", "Begin with the oldest record, not the next.")] = False,
    conversation: Annotated[str | None, option("conversation", "Only this conversation.")] = None,
    count: Annotated[int | None, option("count", "Stop after this many.", min=1)] = None,
) -> None:
    """Print updates as they are committed, as JSON Lines."""
    from turnstate.worker.stream import tools

    tools.run(tools.tail(connection, getattr(topics, show), from_start, conversation, count))


@commands.command()
@with_kafka
def state(connection: Connection, topics: Topics, conversation_id: str) -> None:
    """Print a conversation's current state."""
    from turnstate.worker.stream import tools

    tools.run(tools.print_state(connection, topics, conversation_id))


@commands.command()
@with_kafka
def rejected(connection: Connection, topics: Topics) -> None:
    """List rejected records with their reasons, as JSON Lines."""
    from turnstate.worker.stream import tools

    tools.run(tools.list_rejected(connection, topics))


@commands.command()
@with_kafka
def resend(
    connection: Connection,
    topics: Topics,
    ids: Annotated[list[str] | None, typer.Argument(help="Ids from `turnstate rejected`.")] = None,
    everything: Annotated[bool, typer.Option("--all", help="Send every rejected record.")] = False,
    to: Annotated[str | None, typer.Option(help="The topic to send to. [default: the input]")] = None,
) -> None:
    """Send rejected records again, as they were."""
    from turnstate.worker.stream import tools

    if bool(ids) == everything:
        raise TurnstateError("Give either the ids of rejected records or --all.")
    tools.run(tools.resend(connection, topics, ids or None, to or topics.turns))


@commands.command()
@with_kafka
def mend(connection: Connection, topics: Topics) -> None:
    """Finish the workers' transactions that Kafka has left hanging."""
    from turnstate.worker.stream import tools

    tools.run(tools.mend(connection, topics))
