"""int8 on a CPU, through ONNX Runtime. It imports neither torch nor transformers.

Activation scales are fixed and only turns of one length share a call, so nothing is padded and a turn's result is
the same, bit for bit, whatever its batch-mates are.
"""

import os
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from turnstate.models.bundle import WEIGHTS, Bundle
from turnstate.models.tokens import TokenBatch

ROWS_PER_CALL = 768  # tokens, or slots of turns: enough to spread the cost of a call, few enough to stay in cache
Arrays = Sequence[NDArray[Any]]


class Graphs:
    """A bundle's graphs, each run on the calling thread."""

    def __init__(self, bundle: Bundle) -> None:
        weights = np.frombuffer(bundle.read(WEIGHTS), np.uint8)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_mem_pattern = False  # it would keep a plan for every shape
        options.log_severity_level = 3
        if not _has_vnni():  # x86 would overflow; this way gives the same results at half the speed
            options.add_session_config_entry("session.x64quantprecision", "1")
        options.add_external_initializers_from_files_in_memory([WEIGHTS], [weights], [len(weights)])
        self._sessions = {
            file.removesuffix(".onnx"): onnxruntime.InferenceSession(
                bundle.read(file),
                options,
                ["CPUExecutionProvider"],
                disabled_optimizers=["SkipLayerNormFusion"],  # several times slower than the two operations
            )
            for file in bundle.config.sha256
            if file.endswith(".onnx")
        }
        self._inputs = {stage: [i.name for i in session.get_inputs()] for stage, session in self._sessions.items()}

    def run(self, stage: str, *inputs: NDArray[Any]) -> Arrays:
        return self._sessions[stage].run(None, dict(zip(self._inputs[stage], inputs, strict=True)))


def _has_vnni() -> bool:
    flags = Path("/proc/cpuinfo")
    return flags.exists() and "vnni" in flags.read_text()


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class CpuRuntime:
    def __init__(self, bundle: Bundle, threads: int | None) -> None:
        threads = threads or usable_cores()
        self.turns_per_pass = min(256 * threads, 2048)
        self._graphs = Graphs(bundle)
        # Whole calls side by side scale better than threads inside one, and nothing spins while idle.
        self._pool = ThreadPoolExecutor(threads, "model") if threads > 1 else None

    def read(self, batch: TokenBatch) -> Arrays:
        turns, inputs, offsets = len(batch.lengths), batch.inputs, batch.offsets
        by_length: dict[int, list[int]] = {}
        for turn, length in enumerate(batch.lengths.tolist()):
            by_length.setdefault(length, []).append(turn)
        groups = []
        for length, members in sorted(by_length.items(), reverse=True):
            size = max(1, ROWS_PER_CALL // length)
            for first in range(0, len(members), size):
                group = np.array(members[first : first + size])
                groups.append((group, offsets[group, None] + np.arange(length)))
        results: list[NDArray[Any]] = []
        calls = self._map(lambda group: self._graphs.run("read", inputs[:, group[1]]), groups)
        for (group, tokens), outputs in zip(groups, calls, strict=True):
            results = results or [
                np.empty((turns if len(output) == len(group) else offsets[-1], *output.shape[1:]), output.dtype)
                for output in outputs
            ]
            for result, output in zip(results, outputs, strict=True):
                result[group if len(output) == len(group) else tokens.ravel()] = output
        return results

    def call(self, stage: str, *rows: NDArray[Any]) -> Arrays:
        size = max(1, ROWS_PER_CALL * rows[0].shape[-1] // rows[0][0].size)
        if len(rows[0]) <= size:
            return self._graphs.run(stage, *rows)
        chunks = [[row[first : first + size] for row in rows] for first in range(0, len(rows[0]), size)]
        calls = self._map(lambda chunk: self._graphs.run(stage, *chunk), chunks)
        return [np.concatenate(parts) for parts in zip(*calls, strict=True)]

    def put(self, array: NDArray[Any]) -> NDArray[Any]:
        return array

    get = put

    def _map(self, function: Callable[[Any], Arrays], items: Sequence[Any]) -> Iterable[Arrays]:
        return self._pool.map(function, items) if self._pool and len(items) > 1 else map(function, items)
