"""Turns a bundle into a model that serves."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from turnstate.models import DEFAULT_MODEL, DESCRIBED_MODEL
from turnstate.models.architectures import architecture_of
from turnstate.models.bundle import open_bundle
from turnstate.models.interface import ReplyModel, TrackerModel
from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.slots import Slots, read_slots

SlotsSource = str | Path | Mapping[str, Any] | Slots


def load_tracker(
    reference: str | Path | None, device: str = "auto", threads: int | None = None, slots: SlotsSource | None = None
) -> TrackerModel:
    """Without a `reference`, the shipped tracker that fits: the described one if there are `slots`."""
    slots = None if slots is None else read_slots(slots)
    bundle = open_bundle(reference or (DESCRIBED_MODEL if slots else DEFAULT_MODEL))
    if (architecture := architecture_of(bundle)).kind != "tracker":
        raise TurnstateError(f"{reference} is a reply model, not a tracker: give it as --reply-model.")
    return architecture.serve(bundle, device, threads, slots)


def load_reply_model(reference: str | Path) -> ReplyModel:
    bundle = open_bundle(reference)
    if (architecture := architecture_of(bundle)).kind == "tracker":
        raise TurnstateError(f"{reference} is a tracker, not a reply model: give it as --model.")
    return architecture.serve(bundle)
