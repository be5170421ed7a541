"""How many records a chunk may hold."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from turnstate.worker.stream.chunk import Chunk

_BATCH_SECONDS = 0.25  # under a backlog; otherwise a chunk is whatever came while the model was busy
_FEWEST_RECORDS, _MOST_RECORDS = 64, 8192


class Pace:
    def __init__(self) -> None:
        self.most = _FEWEST_RECORDS

    @contextmanager
    def timing(self, chunk: Chunk) -> Iterator[None]:
        started = time.monotonic()
        yield
        if (count := sum(map(len, chunk.records.values()))) >= self.most // 2:
            fitting = int(count * _BATCH_SECONDS / (time.monotonic() - started))
            self.most = max(_FEWEST_RECORDS, min(fitting, 4 * self.most, _MOST_RECORDS))
