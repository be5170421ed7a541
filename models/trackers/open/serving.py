"""Serves the open tracker."""

from turnstate.models.bundle import Bundle
from turnstate.models.runtime import Outputs
from turnstate.models.runtime.opening import open_runtime
from turnstate.models.trackers.open.decoder import OpenDecoder
from turnstate.models.trackers.serving import NetworkTracker, serve_labelled

OUTPUTS: Outputs = ("turn", "turn", "token", "token")


def serve(bundle: Bundle, device: str, threads: int | None, slots: object = None) -> NetworkTracker:
    runtime = open_runtime(bundle, device, threads, OUTPUTS, f"{__package__}.network")
    return serve_labelled(bundle, runtime, OpenDecoder, slots)
