"""Runs a network's stages on a CPU or a GPU."""

from collections.abc import Sequence
from typing import Any, Protocol

from numpy.typing import NDArray

from turnstate.models.text.tokens import TokenBatch

Array = Any  # a numpy array or a torch tensor, wherever the runtime keeps it; both index and do arithmetic alike


class Runtime(Protocol):
    turns_per_pass: int

    def read(self, batch: TokenBatch) -> Sequence[Array]:
        """The network's `read`. Each output has a row for each turn, or for each token."""

    def call(self, stage: str, *rows: Array) -> Sequence[Array]:
        """A later stage, which treats each row on its own."""

    def put(self, array: NDArray[Any]) -> Array: ...

    def get(self, array: Array) -> NDArray[Any]: ...
