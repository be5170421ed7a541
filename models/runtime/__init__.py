"""Runs a network's stages on a CPU or a GPU."""

from collections.abc import Sequence
from typing import Any, Literal, Protocol

import numpy as np
from numpy.typing import NDArray

Array = Any  # a numpy array or a torch tensor, wherever the runtime keeps it; both index and do arithmetic alike
Outputs = Sequence[Literal["turn", "token"]]  # for each output of a network's `read`, what it has a row for


class Batch(Protocol):
    """Many turns' tokens, end to end with no padding."""

    @property
    def inputs(self) -> NDArray[np.int64]:
        """(rows, tokens): each token's id, and whatever else the network reads of it."""

    @property
    def lengths(self) -> NDArray[np.int64]:
        """(turns,)"""

    @property
    def offsets(self) -> NDArray[np.int64]:
        """(turns + 1,): where each turn starts, and where the last one ends."""


def row_counts(outputs: Outputs, batch: Batch) -> list[int]:
    return [len(batch.lengths) if per == "turn" else int(batch.offsets[-1]) for per in outputs]


class Runtime(Protocol):
    turns_per_pass: int

    def read(self, batch: Batch) -> Sequence[Array]:
        """The stage that reads tokens. Each output has a row for each turn or for each token, as declared."""

    def call(self, stage: str, *rows: Array) -> Sequence[Array]:
        """A later stage, which treats each row on its own."""

    def put(self, array: NDArray[Any]) -> Array: ...

    def get(self, array: Array) -> NDArray[Any]: ...
