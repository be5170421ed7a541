"""Options that several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from turnstate.worker.core.rules import Rules

if TYPE_CHECKING:
    from turnstate.worker.core.core import Core


def option(name: str, help: str, **settings: Any) -> Any:
    """The option `--name`, which is also the environment variable `TURNSTATE_NAME`."""
    return typer.Option(f"--{name}", envvar="TURNSTATE_" + name.upper().replace("-", "_"), help=help, **settings)


Model = Annotated[
    str | None,
    option(
        "model",
        "A bundle's folder, shipped name or hf://OWNER/NAME[@REVISION]. [default: described with --slots, or multiwoz]",
    ),
]
SlotsFile = Annotated[Path | None, option("slots", "A YAML file that describes the slots to track.")]
ReplyModel = Annotated[str | None, option("reply-model", "Also suggest replies with this bundle, such as in-car.")]
Device = Annotated[str, option("device", "auto, cpu, cuda or cuda:N.")]
Threads = Annotated[int | None, option("threads", "CPU threads for the model. [default: all cores]", min=1)]
IdleSeconds = Annotated[float, option("idle-seconds", "A conversation expires after this long in silence.", min=0.001)]
RewindDepth = Annotated[int, option("rewind-depth", "How many user messages can be taken back.", min=0, max=64)]
IncludeText = Annotated[bool, option("include-text", "Put the messages' text into updates.")]


def load_core(
    model: str | None, slots: Path | None, reply_model: str | None, device: str, threads: int | None, rules: Rules
) -> "Core":
    from turnstate.models.loading import load_reply_model, load_tracker
    from turnstate.worker.core.core import Core

    return Core(
        load_tracker(model, device, threads, slots), rules, load_reply_model(reply_model) if reply_model else None
    )
