"""Opens the runtime that a device calls for."""

import pkgutil

from turnstate.models.bundle import Bundle
from turnstate.models.runtime import Outputs, Runtime
from turnstate.models.runtime.cpu import CpuRuntime
from turnstate.models.runtime.devices import uses_gpu
from turnstate.models.text.tokens import WINDOW


def open_runtime(bundle: Bundle, device: str, threads: int | None, outputs: Outputs, network_module: str) -> Runtime:
    """A CPU runs the bundle's graphs. A GPU runs what `network_module`'s `load_network` builds, which takes torch."""
    if not uses_gpu(device):
        return CpuRuntime(bundle, threads, outputs)
    import torch

    from turnstate.models.runtime.cuda import CudaRuntime

    network = pkgutil.resolve_name(f"{network_module}:load_network")(bundle)
    return CudaRuntime(network, torch.device("cuda" if device == "auto" else device), outputs, WINDOW)
