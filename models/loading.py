"""Turns a bundle into a model that serves."""

from pathlib import Path
from typing import Any

from turnstate.models.architectures import architecture_of
from turnstate.models.bundle import open_bundle
from turnstate.models.interface import ReplyModel, TrackerModel
from turnstate.schemas.errors import TurnstateError


def load_tracker(
    reference: str | Path, device: str = "auto", threads: int | None = None, slots: Any = None
) -> TrackerModel:
    bundle = open_bundle(reference)
    if (architecture := architecture_of(bundle)).kind != "tracker":
        raise TurnstateError(f"{reference} is a reply model, not a tracker: give it as --reply-model.")
    return architecture.serve(bundle, device, threads, slots)


def load_reply_model(reference: str | Path) -> ReplyModel:
    bundle = open_bundle(reference)
    if (architecture := architecture_of(bundle)).kind == "tracker":
        raise TurnstateError(f"{reference} is a tracker, not a reply model: give it as --model.")
    return architecture.serve(bundle)
