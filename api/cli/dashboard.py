"""`dashboard`."""

from pathlib import Path
from typing import Annotated

import typer

from turnstate.cli.kafka_options import with_kafka
from turnstate.cli.options import option
from turnstate.schemas.errors import TurnstateError
from turnstate.worker.kafka.connection import Connection
from turnstate.worker.kafka.topics import Topics
from turnstate.worker.stream.settings import Settings

commands = typer.Typer()


@commands.command()
@with_kafka
def dashboard(
    connection: Connection,
    topics: Topics,
    files: Annotated[list[Path] | None, typer.Argument(help="A backfill's updates, summaries or both.")] = None,
    slots: Annotated[Path | None, option("slots", "The slots file, whose slots and values the editor offers.")] = None,
    host: Annotated[str, option("host", "Serve here. All but loopback needs a password.")] = "127.0.0.1",
    port: Annotated[int, option("port", "On this port.", min=0, max=65535)] = 8050,
    password_file: Annotated[Path | None, option("password-file", "Or set TURNSTATE_PASSWORD.")] = None,
    data_dir: Annotated[Path, option("data-dir", "The store goes in its folder `dashboard`.")] = Settings.data_dir,
    retention_days: Annotated[
        float | None,
        option("retention-days", "Delete unlabelled conversations silent for this long.", min=1e-6, max=36500),
    ] = None,
    workers: Annotated[
        str | None, option("workers", "The workers' metrics, as HOST:PORT,... [default: one on this machine]")
    ] = None,
) -> None:
    """Serve the analytics page, from Kafka or from files."""
    import asyncio
    from contextlib import closing
    from datetime import timedelta

    from turnstate.schemas.slots import read_slots
    from turnstate.worker.dashboard.access import check_binding, keep_private
    from turnstate.worker.dashboard.files import FileSource, open_files
    from turnstate.worker.dashboard.health import Health
    from turnstate.worker.dashboard.server import serve
    from turnstate.worker.dashboard.store import Store
    from turnstate.worker.dashboard.subscriber import Subscriber
    from turnstate.worker.kafka.connection import read_secret

    password = read_secret(password_file, "TURNSTATE_PASSWORD") or None
    if password_file and not password:
        raise TurnstateError(f"{password_file} is empty: put the password in it, or leave --password-file out.")
    check_binding(host, password)
    if files and retention_days:
        raise TurnstateError("--retention-days is for following Kafka: it has no effect on files.")
    declared, retention = read_slots(slots) if slots else None, timedelta(retention_days) if retention_days else None
    if workers is None:
        workers = "" if files else f"{Settings.metrics_host}:{Settings.metrics_port}"
    health, folder = Health(workers), data_dir / "dashboard"
    keep_private(folder)
    path = open_files(files, folder) if files else folder / f"{topics.updates}.duckdb"
    with closing(Store(path, retention, declared)) as store:
        source = FileSource(files) if files else Subscriber(store, connection, topics)
        asyncio.run(serve(store, source, health, host, port, password))
