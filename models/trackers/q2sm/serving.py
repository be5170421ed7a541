"""Serves Q2SM."""

from turnstate.models.bundle import Bundle
from turnstate.models.runtime import Outputs
from turnstate.models.runtime.opening import open_runtime
from turnstate.models.trackers.q2sm.decoder import Q2SMDecoder
from turnstate.models.trackers.serving import NetworkTracker, serve_labelled

OUTPUTS: Outputs = ("turn",)


def serve(bundle: Bundle, device: str, threads: int | None, slots: object = None) -> NetworkTracker:
    runtime = open_runtime(bundle, device, threads, OUTPUTS, f"{__package__}.network")
    return serve_labelled(bundle, runtime, Q2SMDecoder, slots)
