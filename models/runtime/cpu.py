"""int8 on a CPU, through ONNX Runtime. It imports neither torch nor transformers.

Activation scales are fixed and only turns of one length share a call, so nothing is padded and a turn's result is
the same, bit for bit, whatever its batch-mates are.
"""

import os
from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
import safetensors.numpy
from numpy.typing import NDArray
from xxhash import xxh3_128_intdigest

from turnstate.models.bundle import WEIGHTS, Bundle
from turnstate.models.runtime import Batch, Outputs, row_counts
from turnstate.models.runtime.recurring import RecurringTurns

ROWS_PER_CALL = 768  # tokens, or slots of turns: enough to spread the cost of a call, few enough to stay in cache
SEVEN_BITS = 64  # with weights no larger, two products sum within the 16 bits that AVX2 has for them
Arrays = Sequence[NDArray[Any]]


class Graphs:
    """A bundle's graphs, each run on the calling thread."""

    def __init__(self, bundle: Bundle) -> None:
        stored = bundle.read(WEIGHTS)
        weights = np.frombuffer(stored, np.uint8)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_mem_pattern = False  # it would keep a plan for every shape
        options.log_severity_level = 3
        # x86 would overflow; this way gives the same results at half the speed.
        if not _has_vnni() and _largest_weight(stored) > SEVEN_BITS:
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


def _largest_weight(stored: bytes) -> int:
    matrices = (array for name, array in safetensors.numpy.load(stored).items() if name.endswith(".columns"))
    return max((max(int(matrix.max()), -int(matrix.min())) for matrix in matrices), default=0)


def _has_vnni() -> bool:
    flags = Path("/proc/cpuinfo")
    return flags.exists() and "vnni" in flags.read_text()


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _room(rows: int, like: NDArray[Any]) -> NDArray[Any]:
    return np.empty((rows, *like.shape[1:]), like.dtype)


class CpuRuntime:
    def __init__(self, bundle: Bundle, threads: int | None, outputs: Outputs) -> None:
        self._threads, self.outputs = threads or usable_cores(), outputs
        self.turns_per_pass = min(256 * self._threads, 2048)
        self.graphs = Graphs(bundle)
        self._one_read: Arrays = ()  # shows how wide the outputs are
        self._recurring = RecurringTurns()
        # Whole calls side by side scale better than threads inside one, and nothing spins while idle.
        self._helpers = ThreadPoolExecutor(self._threads, "model")

    def read(self, batch: Batch) -> Arrays:
        if not self._one_read:
            self._one_read = self.graphs.run("read", np.zeros((len(batch.inputs), 1, 2), np.int64))
        results = list(map(_room, row_counts(self.outputs, batch), self._one_read))
        recurring, bounds = self._recurring, list(pairwise(batch.offsets.tolist()))

        def rows(turn: int) -> Arrays:
            own = zip(results, self.outputs, strict=True)
            return [result[slice(turn, turn + 1) if per == "turn" else slice(*bounds[turn])] for result, per in own]

        tokens, alike = np.ascontiguousarray(batch.inputs.T), defaultdict[int, list[int]](list)
        for turn, (start, end) in enumerate(bounds):
            alike[xxh3_128_intdigest(tokens[start:end].data)].append(turn)
        known = {digest: outputs for digest in alike if (outputs := recurring.get(digest))}
        self._read_turns(batch, [turns[0] for digest, turns in alike.items() if digest not in known], results)
        for digest, turns in alike.items():
            if digest not in known and (recurring.has_recurred(digest) or len(turns) > 1):
                known[digest] = rows(turns.pop(0))
                recurring.keep(digest, known[digest])
            for turn in turns if digest in known else ():
                for own, output in zip(rows(turn), known[digest], strict=True):
                    own[:] = output
        return results

    def _read_turns(self, batch: Batch, turns: list[int], results: Arrays) -> None:
        """Fills in their rows of `results`."""
        inputs, offsets = batch.inputs, batch.offsets

        def run(turns: list[int], length: int) -> None:
            tokens = offsets[turns, None] + np.arange(length)  # (turns, length)
            outputs = self.graphs.run("read", inputs[:, tokens])
            for result, output, per in zip(results, outputs, self.outputs, strict=True):
                result[turns if per == "turn" else tokens.ravel()] = output

        self.share_by_length(run, batch, turns)

    def share_by_length(self, run: Callable[[list[int], int], None], batch: Batch, turns: list[int]) -> None:
        """Calls `run` on all threads, each time with some turns of one length, and that length."""
        by_length: dict[int, list[int]] = {}
        for turn, length in zip(turns, batch.lengths[turns].tolist(), strict=True):
            by_length.setdefault(length, []).append(turn)
        groups = []
        for length, members in by_length.items():
            size = max(1, ROWS_PER_CALL // length)
            groups += [(members[first : first + size], length) for first in range(0, len(members), size)]
        groups.sort(key=lambda group: -len(group[0]) * group[1])  # so that no thread ends on a long call alone
        self._share(run, groups)

    def call(self, stage: str, *rows: NDArray[Any]) -> Arrays:
        count, size = len(rows[0]), max(1, ROWS_PER_CALL * rows[0].shape[-1] // rows[0][0].size)
        if count <= size:
            return self.graphs.run(stage, *rows)
        results = [_room(count, like) for like in self.graphs.run(stage, *(row[:1] for row in rows))]

        def run(first: int, last: int) -> None:
            for result, output in zip(results, self.graphs.run(stage, *(r[first:last] for r in rows)), strict=True):
                result[first:last] = output

        self._share(run, [(first, first + size) for first in range(0, count, size)])
        return results

    def put(self, array: NDArray[Any]) -> NDArray[Any]:
        return array

    get = put

    def _share(self, run: Callable[..., None], jobs: Sequence[tuple[Any, ...]]) -> None:
        """This thread and its helpers each take the next job until none is left, with no hand-over in between."""
        waiting = iter(jobs)

        def work() -> None:
            for job in waiting:
                run(*job)

        helping = [self._helpers.submit(work) for _ in range(min(self._threads, len(jobs)) - 1)]
        work()
        for helper in helping:
            helper.result()
