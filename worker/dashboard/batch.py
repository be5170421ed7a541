"""What the store takes in one transaction."""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import NamedTuple

from turnstate.schemas.outputs import Summary, Update

_MAX_COUNT = 2**31 - 1


class Position(NamedTuple):
    """The last record taken from a partition. The id tells a topic from a namesake that replaced it."""

    offset: int
    topic_id: str


@dataclass(slots=True)
class Batch:
    """Records in their partitions' order, each with the time at which it was published."""

    updates: list[tuple[Update, datetime]] = field(default_factory=list)
    summaries: list[tuple[Summary, datetime]] = field(default_factory=list)
    positions: dict[tuple[str, int], Position] = field(default_factory=dict)

    def add(self, record: Update | Summary, received: datetime) -> None:
        """Take a record, or raise `ValueError` for one that the wire types allow but the store cannot hold."""
        if isinstance(record, Summary):
            if not (0 <= record.updates <= _MAX_COUNT and abs(record.corrections) <= _MAX_COUNT):
                raise ValueError("`updates` or `corrections` is out of range")
            self.summaries.append((record, received))
            return
        if not (0 < record.seq <= _MAX_COUNT and 0 <= record.turn <= _MAX_COUNT):
            raise ValueError("`seq` or `turn` is out of range")
        if record.timestamp is not None:
            if not 1 < record.timestamp.year < 9999:
                raise ValueError("`timestamp` is out of range")
            if record.timestamp.tzinfo is None:
                record.timestamp = record.timestamp.replace(tzinfo=UTC)
        self.updates.append((record, received))
