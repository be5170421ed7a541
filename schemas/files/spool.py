"""Holds mapped records on disk until all are read, and gives them back in each conversation's order."""

import os
import struct
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, suppress
from itertools import groupby
from math import nan
from operator import attrgetter
from tempfile import TemporaryFile
from typing import IO

import msgspec
import numpy as np
from xxhash import xxh3_64_digest, xxh3_64_intdigest

from turnstate.schemas.events import Event
from turnstate.schemas.files.histories import History
from turnstate.schemas.files.ordering import KEY, Keys, Trend, TrendWatcher, ordered
from turnstate.schemas.formats.messages import Message, fingerprint, revised
from turnstate.schemas.formats.times import parse_time

SORTED_AT_ONCE = 1 << 20  # records, of about 300 bytes each while they are sorted
_ROW, _REVISION, _LIST, _WHOLE = range(4)
_PLACE = np.dtype([("number", "<i8"), ("offset", "<i8"), ("size", "<u4")])
_pack_key = struct.Struct("<QqqdddIIBB").pack
_event_of = attrgetter("event")
_encode_event = msgspec.json.Encoder().encode


class Held(msgspec.Struct, array_like=True, gc=False):
    """One record's events."""

    file: int
    line: int
    events: list[bytes]
    role: str = ""
    marks: bytes = b""  # of a list's messages


_encode, _decode = msgspec.msgpack.Encoder().encode, msgspec.msgpack.Decoder(Held).decode


class Spool:
    def __init__(self) -> None:
        self._files = ExitStack()
        self._records, self._keys = self._temporary(), self._temporary()
        self._trends: list[Trend] = []
        self._size = self.count = 0

    def close(self) -> None:
        with suppress(OSError):  # what could not be flushed is not needed any more
            self._files.close()

    def start_file(self) -> None:
        """`Held.file` counts these calls from 0."""
        self._trends.append(Trend(self.count))
        self._watcher = TrendWatcher(self._trends[-1])

    def add(self, line: int, messages: Sequence[Message]) -> None:
        """Messages of one record and one conversation, in their order."""
        first, trend, file = messages[0], self._trends[-1], len(self._trends) - 1
        held = Held(file, line, [*map(_encode_event, map(_event_of, messages))], first.role)
        moment, turn, serial, kind = messages[-1].event.timestamp, first.turn, first.serial, int(first.revises)
        if first.listed:
            held.role, held.marks = "", b"".join(map(_mark, messages))
            held.events.append(_encode_event(Event(first.event.conversation_id, type="end")))
            moment, turn, serial, kind = (None, None, None, _WHOLE) if first.whole else (moment, None, None, _LIST)
        conversation = xxh3_64_intdigest(first.event.conversation_id.encode(), kind if first.listed else 0)
        time, serial = moment.timestamp() if moment else nan, nan if serial is None else serial
        if moment or turn is not None:
            self._watcher.see(conversation, time if moment else turn or 0, serial)
        is_system = first.event.speaker != "user"
        trend.last, trend.sides = self.count, trend.sides | (3 if len(messages) > 1 else 1 + is_system)
        offset, size = self._write(held)
        turn = nan if turn is None else turn
        self._keys.write(_pack_key(conversation, self.count, offset, time, turn, serial, size, file, is_system, kind))
        self.count += 1

    def drain(self) -> Iterator[Held]:
        """An external sort: by hash into shares that fit in memory, and from there by new number into stretches."""
        shares = self._shares()
        stretches = [self._temporary() for _ in shares]
        for share in shares:
            if len(keys := _load(share, KEY)):
                keys, numbers = ordered(keys, self._trends)
                self._settle(keys)
                places = np.empty(len(keys), _PLACE)
                places["number"], places["offset"], places["size"] = numbers, keys["offset"], keys["size"]
                _deal(places, numbers * len(shares) // self.count, stretches)
        self._records.flush()
        descriptor = self._records.fileno()
        for stretch in stretches:
            places = _load(stretch, _PLACE)
            places = places[np.argsort(places["number"])]
            for start in range(0, len(places), 10_000):
                for _, offset, size in places[start : start + 10_000].tolist():
                    yield _decode(os.pread(descriptor, size, offset))

    def _shares(self) -> list[IO[bytes]]:
        if self.count <= SORTED_AT_ONCE:
            return [self._keys]
        shares = [self._temporary() for _ in range(min(-(-self.count // SORTED_AT_ONCE), 256))]
        self._keys.seek(0)
        while len(keys := np.frombuffer(self._keys.read(SORTED_AT_ONCE * KEY.itemsize), KEY)):
            _deal(keys, keys["conversation"] % len(shares), shares)
        self._keys.close()
        return shares

    def _settle(self, keys: Keys) -> None:
        """Rewrites the records that depend on others of their conversation."""
        special = np.isin(keys["conversation"], keys["conversation"][keys["kind"] != _ROW])
        repeated = keys["conversation"][1:] == keys["conversation"][:-1]
        special &= np.r_[repeated, False] | np.r_[False, repeated] | (keys["kind"] == _REVISION)
        conversations = keys["conversation"]
        for _, group in groupby(np.flatnonzero(special), conversations.__getitem__):
            indices = [*map(int, group)]
            (self._merge if keys["kind"][indices[0]] >= _LIST else self._revise)(keys, indices)

    def _merge(self, keys: Keys, indices: Sequence[int]) -> None:
        """Drops what a list repeats, and ends the conversation only after the last one."""
        history, before = History(), None
        for index in indices:
            held = self._read(keys, index)
            # A bare id may only number the conversations of each file.
            if keys["kind"][index] == _WHOLE and not history.is_start_of(held.marks):
                history = History()
            elif before:
                before[1].events.pop()
                self._rewrite(keys, *before)
            known, withdrawn = history.add(held.marks)
            if withdrawn:
                rewind = Event(msgspec.json.decode(held.events[0])["conversation_id"], type="rewind")
                held.events[known:known] = [_encode_event(rewind)] * withdrawn
            held.events, held.marks = held.events[known:], b""
            before = index, held
        if before:
            self._rewrite(keys, *before)

    def _revise(self, keys: Keys, indices: Sequence[int]) -> None:
        rows, messages = [self._read(keys, index) for index in indices], []
        for index, held in zip(indices, rows, strict=True):
            revises = keys["kind"][index] == _REVISION
            messages.append([Message(_unchecked(event), revises=revises) for event in held.events])
        kept = {id(message) for message in revised([message for own in messages for message in own])}
        for index, held, own in zip(indices, rows, messages, strict=True):
            held.events = [_encode_event(message.event) for message in own if id(message) in kept]
            self._rewrite(keys, index, held)

    def _write(self, held: Held) -> tuple[int, int]:
        size = self._records.write(_encode(held))
        self._size += size
        return self._size - size, size

    def _read(self, keys: Keys, index: int) -> Held:
        self._records.flush()
        return _decode(os.pread(self._records.fileno(), keys["size"][index], keys["offset"][index]))

    def _rewrite(self, keys: Keys, index: int, held: Held) -> None:
        keys["offset"][index], keys["size"][index] = self._write(held)

    def _temporary(self) -> IO[bytes]:
        return self._files.enter_context(TemporaryFile(buffering=1 << 16))


def _unchecked(event: bytes) -> Event:
    """Its limits are checked when it is tracked, which is where a reject belongs."""
    fields = msgspec.json.decode(event)
    return Event(**fields | {"timestamp": parse_time(fields.get("timestamp"))})


def _mark(message: Message) -> bytes:
    # One with an id is never taken back, since the core would drop it as a repeat if it came again.
    return bytes([message.event.speaker == "user" and not message.event.message_id]) + xxh3_64_digest(
        fingerprint(message)
    )


def _load(file: IO[bytes], kind: np.dtype[np.void]) -> Keys:
    with file:
        file.seek(0)
        return np.frombuffer(file.read(), kind)


def _deal(rows: Keys, homes: np.typing.NDArray[np.integer], files: Sequence[IO[bytes]]) -> None:
    order = np.argsort(homes, kind="stable")
    for file, own in zip(
        files, np.split(rows[order], np.searchsorted(homes[order], range(1, len(files)))), strict=True
    ):
        file.write(own.tobytes())
