"""Records on their way to Kafka."""

from typing import Any

import msgspec
from aiokafka.partitioner import murmur2

MAX_RECORD_BYTES = 8 << 20  # of the topics that the worker creates for its own records
DEFAULT_RECORD_BYTES = 1 << 20  # what Kafka allows a topic unless told otherwise
_FRAMING_BYTES = 4096  # more than a record's batch and headers add to its key and value
_SMALLEST_LIMIT = 64 << 10  # a topic that takes less is wrongly set, which is no record's fault
_TRACE_HEADERS, _MAX_TRACE_BYTES = ("traceparent", "tracestate"), 512  # W3C Trace Context
_MAX_REASON = 500


class Outgoing(msgspec.Struct, gc=False):
    key: bytes | None
    value: bytes | None
    headers: list[tuple[str, bytes]] | None = None


def home_partition(key: bytes, partitions: int) -> int:
    """Where Java's producer would put this key."""
    return (murmur2(key) & 0x7FFFFFFF) % partitions


def room(limit: int) -> int:
    """The bytes of key and value that one record may have, in a topic with this limit."""
    return max(limit, _SMALLEST_LIMIT) - _FRAMING_BYTES


def trace_headers(record: Any) -> list[tuple[str, bytes]] | None:
    """A consumed record's trace context, for the records that come of it."""
    if not record.headers:
        return None
    found = {name.lower(): value for name, value in record.headers if value and len(value) <= _MAX_TRACE_BYTES}
    return [(name, found[name]) for name in _TRACE_HEADERS if name in found] if "traceparent" in found else None


def rejection(record: Any, reason: str, limit: int = MAX_RECORD_BYTES) -> Outgoing:
    """A consumed record with its bytes intact, and the reason and its origin in headers."""
    origin = f"{record.topic}:{record.partition}:{record.offset}"
    headers = [("reason", reason[:_MAX_REASON].encode(errors="replace")), ("origin", origin.encode())]
    key, value, most = record.key, record.value, room(limit)
    if len(key or b"") + len(value or b"") > most:  # Kafka would refuse it, and stop the stream
        key = key and key[: most // 2]
        value = value and value[: most - len(key or b"")]
        headers.append(("truncated", b"true"))
    return Outgoing(key, value, headers + (trace_headers(record) or []))
