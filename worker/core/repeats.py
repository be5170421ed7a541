"""Recognises repeats: events that have the id and the content of an earlier one."""

import struct
from math import inf
from string import digits

import msgspec
from xxhash import xxh3_64_digest

from turnstate.schemas.events import Event
from turnstate.worker.core.rules import REMEMBERED_IDS

# An entry holds hashes of an event's type and id (6 bytes), speaker (1), outline (2) and content (3), and its time.
_ENTRY = struct.Struct(">6sc2s3sd")  # packing cuts each hash to its width
_ENTRY_BYTES, _NAME_END, _BLUNT_END, _CONTENT_END = _ENTRY.size, 6, 10, 12
_SPEAKERS = {None: b"-", "user": b"u", "system": b"s"}
_OUTLINE = bytes(
    ord("0") if chr(byte) in digits else ord("a") if byte > 127 or chr(byte).isalpha() else byte for byte in range(256)
)
_encode_rows = msgspec.json.Encoder(order="sorted").encode


class Fingerprint(msgspec.Struct, gc=False):
    name: bytes
    entry: bytes


def fingerprint(event: Event, moment: float | None) -> Fingerprint | None:
    """None for an event without an id, which is never a repeat."""
    identity = event.event_id or event.message_id
    if not identity:
        return None
    # A control event may carry the id of the message that it is about, so the type is part of the name.
    name = xxh3_64_digest(f"{event.type} {identity}".encode())
    if event.type == "message":
        speaker, content = event.speaker, (event.text or "").encode()
    else:
        speaker, content = None, _encode_rows(event.rows) if event.type == "knowledge" else b""
    outline, whole = xxh3_64_digest(name + content.translate(_OUTLINE)), xxh3_64_digest(name + content)
    return Fingerprint(name, _ENTRY.pack(name, _SPEAKERS[speaker], outline, whole, -inf if moment is None else moment))


def blunted(entry: bytes) -> bytes:
    """With one byte left of the content's hash, so that trying out texts cannot tell which one was said."""
    return entry[:_BLUNT_END] + bytes(_CONTENT_END - _BLUNT_END) + entry[_CONTENT_END:]


class Seen(msgspec.Struct, array_like=True, frozen=True, gc=False):
    """The events with ids that a conversation has applied, oldest first."""

    entries: bytes = b""
    earlier: int = 0  # how many of the entries belong to closed sessions
    horizon: float = -inf  # the latest time of an entry that had to be forgotten
    names: bytes = b""  # state of format 1 knew ids alone

    def holds(self, sought: Fingerprint) -> bool:
        """Bots number each session's messages anew, so against a closed session the timestamp is content too."""
        entries, entry = self.entries, sought.entry
        prefix = entry[:_BLUNT_END]
        start = entries.find(prefix)
        while start >= 0:
            found = entries[start : start + _ENTRY_BYTES]
            compared = _ENTRY_BYTES if start < self.earlier * _ENTRY_BYTES else _CONTENT_END
            if start % _ENTRY_BYTES == 0 and found[:compared] in (entry[:compared], blunted(entry)[:compared]):
                return True
            start = entries.find(prefix, start + 1)
        return bool(self.names) and sought.name in self.names

    def adding(self, entry: bytes, latest_time: float | None) -> "Seen":
        """`latest_time` is the conversation's, past which a forgotten entry's clock was wrong."""
        entries, earlier, horizon = self.entries, self.earlier, self.horizon
        if len(entries) >= REMEMBERED_IDS * _ENTRY_BYTES:
            # Any of the older half. Were it the oldest, each event of a replay would push out the next one's entry.
            index = int.from_bytes(entry[:_NAME_END]) % (REMEMBERED_IDS // 2)
            start = index * _ENTRY_BYTES
            forgotten = _ENTRY.unpack_from(entries, start)[-1]
            if latest_time is not None and horizon < forgotten < latest_time:
                horizon = forgotten
            entries, earlier = entries[:start] + entries[start + _ENTRY_BYTES :], earlier - (index < earlier)
        return Seen(entries + entry, earlier, horizon, self.names)

    def closed(self) -> "Seen":
        return Seen(self.entries, len(self.entries) // _ENTRY_BYTES, self.horizon, self.names)

    def reopened(self) -> "Seen":
        """Ids without their content would drop the messages of every later session that reuses them."""
        return Seen(self.entries, self.earlier, self.horizon)

    def erased(self) -> "Seen":
        starts = range(0, len(self.entries), _ENTRY_BYTES)
        entries = b"".join(blunted(self.entries[start : start + _ENTRY_BYTES]) for start in starts)
        return Seen(entries, len(starts), self.horizon, self.names)
