"""`train` and `eval`."""

import os
from pathlib import Path
from typing import Annotated, Literal

import typer

from turnstate.cli.options import Device, SlotsFile, Threads, option
from turnstate.models import DEFAULT_MODEL, DESCRIBED_MODEL, extras

commands = typer.Typer()

Data = Annotated[Path, typer.Argument(help="A labelled file, or a folder or zip with train, dev and test files.")]


@commands.command()
def train(
    data: Annotated[list[Path], typer.Argument(help="Labelled files, or folders or zips with train and dev files.")],
    out: Annotated[Path, option("out", "The folder for the bundle. An interrupted run resumes from it.")],
    slots: SlotsFile = None,
    start: Annotated[str | None, option("from", "Go on from this tracker, and compare the result with it.")] = None,
    arch: Annotated[
        str | None,
        option(
            "arch", "Trackers: open, q2sm; with --slots described, distilled. Reply models: rowcopy, kvrn, mem2seq."
        ),
    ] = None,
    encoder: Annotated[str | None, option("encoder", "A BERT-family encoder. [default: a MiniLM]")] = None,
    layers: Annotated[int | None, option("layers", "Keep this many of the encoder's layers.", min=1)] = None,
    inner: Annotated[int | None, option("inner", "Slim each feed-forward layer to this many units.", min=1)] = None,
    epochs: Annotated[int | None, option("epochs", "[default: from the amount of data]", min=1)] = None,
    batch_size: Annotated[int | None, option("batch-size", "Dialogues in a tracker's batch.", min=1)] = None,
    learning_rate: Annotated[float | None, option("learning-rate", "The encoder's peak rate.", min=0)] = None,
    hops: Annotated[int | None, option("hops", "Memory hops of mem2seq.", min=1)] = None,
    no_knowledge_attention: Annotated[bool, option("no-knowledge-attention", "Train kvrn without it.")] = False,
    seed: Annotated[int, option("seed", "Seeds everything random.", min=0)] = 0,
    device: Device = "auto",
) -> None:
    """Train a bundle on labelled dialogues."""
    extras.require("train", "Training")
    from turnstate.models.training.job import train_bundle
    from turnstate.models.training.recipe import Recipe
    from turnstate.schemas.slots import read_slots

    recipe = Recipe(
        arch=arch or "",
        start=start or "",
        encoder=encoder or "",
        layers=layers or 0,
        inner=inner or 0,
        epochs=epochs or 0,
        batch_size=batch_size or 0,
        learning_rate=learning_rate or 0,
        hops=hops or 0,
        no_knowledge_attention=no_knowledge_attention,
        slots=read_slots(slots) if slots else None,
        seed=seed,
        device=device,
    )
    train_bundle(data, out, recipe)


@commands.command("eval")
def evaluate(
    data: Data,
    slots: SlotsFile = None,
    models: Annotated[
        list[str] | None,
        typer.Option("--model", help="A bundle; repeat it to compare. [default: as for `run`]"),
    ] = None,
    split: Annotated[Literal["train", "dev", "test"], option("split", "Which part of a folder to score.")] = "test",
    as_json: Annotated[bool, option("json", "Print the scores as JSON.")] = False,
    device: Device = "auto",
    threads: Threads = None,
) -> None:
    """Score bundles on labelled dialogues, through the path that serves them."""
    from turnstate.models.evaluation import print_scores

    # Typer would split the variable at spaces, which a folder's name may have.
    models = models or [os.environ.get("TURNSTATE_MODEL") or (DESCRIBED_MODEL if slots else DEFAULT_MODEL)]
    print_scores(models, data, split, device, threads, slots, as_json=as_json)
