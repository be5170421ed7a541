"""Records on their way to Kafka."""

from typing import Any, NamedTuple

from aiokafka.partitioner import murmur2

MAX_RECORD_BYTES = 8 << 20  # of the topics that the worker creates for its own records
_MAX_REJECTED_PART = 3 << 20


class Outgoing(NamedTuple):
    key: bytes | None
    value: bytes | None
    headers: list[tuple[str, bytes]] | None = None


def home_partition(key: bytes, partitions: int) -> int:
    """Where Java's producer would put this key."""
    return (murmur2(key) & 0x7FFFFFFF) % partitions


def rejection(record: Any, reason: str) -> Outgoing:
    """A consumed record with its bytes intact, and the reason and its origin in headers."""
    headers = [("reason", reason.encode()), ("origin", f"{record.topic}:{record.partition}:{record.offset}".encode())]
    key, value = record.key, record.value
    if max(len(key or b""), len(value or b"")) > _MAX_REJECTED_PART:  # Kafka would refuse it, and stop the stream
        key, value = key and key[:_MAX_REJECTED_PART], value and value[:_MAX_REJECTED_PART]
        headers.append(("truncated", b"true"))
    return Outgoing(key, value, headers)
