"""`train` and `eval`."""

import json
import sys
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from turnstate.cli.options import DEFAULT_MODEL, Device, Model, Threads, option
from turnstate.models import extras

commands = typer.Typer()

Data = Annotated[Path, typer.Argument(help="A labelled file, or a folder or zip with train, dev and test files.")]


@commands.command()
def train(
    data: Data,
    out: Annotated[Path, option("out", "The folder for the bundle. An interrupted run resumes from it.")],
    arch: Annotated[str, option("arch", "Trackers: open, q2sm. Reply models: rowcopy, kvrn, mem2seq.")] = "open",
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

    recipe = Recipe(
        arch=arch,
        encoder=encoder or "",
        layers=layers or 0,
        inner=inner or 0,
        epochs=epochs or 0,
        batch_size=batch_size or 0,
        learning_rate=learning_rate or 0,
        hops=hops or 0,
        no_knowledge_attention=no_knowledge_attention,
        seed=seed,
        device=device,
    )
    bundle = train_bundle(data, out, recipe)
    print(f"Wrote {bundle.name} to {out}.", file=sys.stderr)


@commands.command("eval")
def evaluate(
    data: Data,
    model: Model = DEFAULT_MODEL,
    split: Annotated[Literal["train", "dev", "test"], option("split", "Which part of a folder to score.")] = "test",
    as_json: Annotated[bool, option("json", "Print the scores as JSON.")] = False,
    device: Device = "auto",
    threads: Threads = None,
) -> None:
    """Score a bundle on labelled dialogues, through the path that serves it."""
    from turnstate.models.architectures import architecture_of
    from turnstate.models.bundle import open_bundle
    from turnstate.models.loading import load_reply_model

    scores: dict[str, Any]
    if is_tracker := architecture_of(open_bundle(model)).kind == "tracker":
        from turnstate.models.trackers.evaluation import evaluate_tracker

        scores = evaluate_tracker(model, data, split, device, threads)
    else:
        from turnstate.models.replies.scoring import score_replies

        scores = score_replies(load_reply_model(model), data, split)
    if as_json or not is_tracker:
        print(json.dumps(scores, ensure_ascii=False, indent=None if as_json else 2))
    else:
        from turnstate.models.trackers.evaluation import print_report

        print_report(scores)
