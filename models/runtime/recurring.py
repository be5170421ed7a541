"""Keeps what the network made of turns that recur, as a bot's prompt and "yes" do."""

from collections.abc import Sequence
from typing import Any

from numpy.typing import NDArray

_MOST_BYTES = 32 << 20
_MOST_SIGHTINGS = 50_000


class RecurringTurns:
    """By a digest of their tokens. Most turns come once, so a turn's outputs are kept only from its second time."""

    def __init__(self) -> None:
        self._seen: set[int] = set()
        self._outputs: dict[int, Sequence[NDArray[Any]]] = {}
        self._bytes = 0
        self.get = self._outputs.get

    def has_recurred(self, digest: int) -> bool:
        if digest in self._seen:
            return True
        if len(self._seen) >= _MOST_SIGHTINGS:
            self._seen.clear()
        self._seen.add(digest)
        return False

    def keep(self, digest: int, outputs: Sequence[NDArray[Any]]) -> None:
        if self._bytes > _MOST_BYTES:
            self._outputs.clear()
            self._bytes = 0
        self._outputs[digest] = [output.copy() for output in outputs]
        self._bytes += sum(output.nbytes + 200 for output in outputs)
