"""How many processes and threads a run gets, and how large their batches are."""

from collections.abc import Sequence
from typing import NamedTuple

from turnstate.models.runtime.devices import uses_gpu
from turnstate.schemas.files.sources import find_sources, total_size

CPU_BATCH_EVENTS = 2000
GPU_BATCH_EVENTS = 8000
_BYTES_WORTH_A_PROCESS = 4 << 20


class Sizing(NamedTuple):
    processes: int
    threads: int | None
    batch_events: int


def sizing(logs: Sequence[str], device: str, processes: int | None, threads: int | None) -> Sizing:
    """A CPU is kept busy by one process's threads. A GPU outruns the Python around it, so it takes many."""
    from turnstate.models.runtime.cpu import usable_cores

    size, gpu = total_size(find_sources(logs)), uses_gpu(device)
    if processes is None:
        processes = max(usable_cores() - 2, 1) if gpu else 1
        if size is not None:
            processes = min(processes, 1 + size // _BYTES_WORTH_A_PROCESS)
    if threads is None and processes > 1:
        threads = max(usable_cores() // processes, 1)
    return Sizing(processes, threads, GPU_BATCH_EVENTS if gpu else CPU_BATCH_EVENTS)
