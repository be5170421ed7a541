"""Finds conversations that have gone idle. Results never depend on when it runs."""

import math
from collections.abc import Container

from turnstate.worker.core.conversation import Conversation
from turnstate.worker.core.core import Core
from turnstate.worker.kafka.topics import Topics
from turnstate.worker.stream.chunk import Partition
from turnstate.worker.stream.table import PROGRESS_KEY
from turnstate.worker.stream.tracking import open_state

_SWEPT_PER_BATCH = 1000


def sweep(core: Core, topics: Topics, partition: Partition, active: Container[str]) -> dict[str, Conversation] | None:
    """Those past their deadline in the partition's next slice, but for the `active`; None if none can be due."""
    clocks = partition.progress.clocks
    clock = min(clocks.get(topics.turns, 0.0), clocks.get(topics.forwarded, 0.0))
    if partition.sweep_from is None:
        pause = min(core.rules.idle_seconds / 20, 300)
        if clock <= partition.earliest_deadline or clock < partition.swept_at + pause:
            return None
        partition.sweep_from, partition.swept_at, partition.earliest_deadline = b"", clock, math.inf
    entries = partition.shard.scan(partition.sweep_from, _SWEPT_PER_BATCH)
    partition.sweep_from = entries[-1][0] + b"\0" if len(entries) == _SWEPT_PER_BATCH else None
    due = {}
    # What is in flight may be missing from the table, or be newer.
    for key, stored in (dict(entries) | partition.in_flight).items():
        if stored is None or key == PROGRESS_KEY or (id := key.decode()) in active:
            continue
        conversation = open_state(stored)
        if (deadline := core.deadline(conversation) or 0.0) < clock:
            due[id] = conversation
        else:
            partition.earliest_deadline = min(partition.earliest_deadline, deadline)
    return due
