"""What the agent takes from its stream: the records that have arrived, and the partitions that they belong to."""

import math
from dataclasses import dataclass, field
from typing import Any

from aiokafka import TopicPartition

from turnstate.worker.kafka.internals import Stamp
from turnstate.worker.stream.table import Progress, Shard

Entries = dict[bytes, bytes | None]


@dataclass
class Partition:
    """A partition while this worker owns it. It runs one batch ahead of the table."""

    shard: Shard
    progress: Progress
    in_flight: Entries = field(default_factory=dict)  # the last batch's writes, which may not have committed yet
    logged_at: float = -math.inf  # when its changelog last got a record
    earliest_deadline: float = 0.0  # no conversation is due before this
    sweep_from: bytes | None = None
    swept_at: float = -math.inf

    def read(self, keys: list[bytes]) -> list[bytes | None]:
        return [self.in_flight.get(key, stored) for key, stored in zip(keys, self.shard.get(keys), strict=True)]


@dataclass
class Chunk:
    stamp: Stamp
    partitions: dict[int, Partition]
    records: dict[TopicPartition, list[Any]]
    positions: dict[TopicPartition, int]  # of those that moved, which they also do over gaps
    caught_up: dict[TopicPartition, float]  # when each was known to hold nothing newer
