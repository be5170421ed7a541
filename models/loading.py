"""Turns a bundle into a model that serves."""

from pathlib import Path

from turnstate.models.bundle import open_bundle
from turnstate.models.interface import ReplyModel, TrackerModel
from turnstate.schemas.errors import TurnstateError

TRACKER_ARCHS = ("open", "q2sm")


def load_tracker(reference: str | Path, device: str = "auto", threads: int | None = None) -> TrackerModel:
    from turnstate.models.trackers.serving import serve_tracker

    bundle = open_bundle(reference)
    if bundle.config.arch not in TRACKER_ARCHS:
        raise TurnstateError(f"{reference} is a reply model, not a tracker: give it as --reply-model.")
    return serve_tracker(bundle, device, threads)


def load_reply_model(reference: str | Path) -> ReplyModel:
    from turnstate.models.replies.serving import serve_replies

    bundle = open_bundle(reference)
    if bundle.config.arch in TRACKER_ARCHS:
        raise TurnstateError(f"{reference} is a tracker, not a reply model: give it as --model.")
    return serve_replies(bundle)
