"""`chat`."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from turnstate.cli.options import Device, Model, ReplyModel, SlotsFile, load_core, option
from turnstate.schemas.errors import TurnstateError
from turnstate.worker.core.rules import Rules

commands = typer.Typer()


@commands.command()
def chat(
    slots: SlotsFile = None,
    model: Model = None,
    reply_model: ReplyModel = None,
    knowledge: Annotated[Path | None, option("knowledge", "A JSON list of rows for the reply model.")] = None,
    device: Device = "cpu",
) -> None:
    """Type messages and see the tracked state and, with a reply model, the reply and its rows."""
    from turnstate.cli.chat_session import HELP, Chat, read_rows

    if knowledge and not reply_model:
        raise TurnstateError("--knowledge needs --reply-model, such as in-car.")
    rows = read_rows(knowledge) if knowledge else []
    conversation = Chat(load_core(model, slots, reply_model, device, 1, Rules()), rows)
    if typed := sys.stdin.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401  (gives `input` line editing and history)
        print(HELP, file=sys.stderr)
    with suppress(EOFError, KeyboardInterrupt):
        while (line := input("you: " if typed else "")).strip() != "/quit":
            for text in conversation.answer(line):
                print(text, flush=True)
