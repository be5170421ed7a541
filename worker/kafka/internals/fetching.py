"""Two things that Kafka may hold, and at which aiokafka's fetcher would fail for ever."""

from collections.abc import Iterator
from typing import Any

from aiokafka.consumer import fetcher
from aiokafka.record.control_record import ABORT_MARKER, ControlRecord
from aiokafka.record.default_records import _DefaultRecordBatchPy
from aiokafka.record.memory_records import MemoryRecords, _MemoryRecordsPy


class _LenientBytes(bytearray):
    def __getitem__(self, index: Any) -> Any:
        found = super().__getitem__(index)
        return _LenientBytes(found) if isinstance(index, slice) else found

    def decode(self, encoding: str = "utf-8", errors: str = "replace") -> str:
        return super().decode(encoding, errors)


class _LenientBatch(_DefaultRecordBatchPy):
    _buffer: bytearray

    def _maybe_uncompress(self) -> None:
        super()._maybe_uncompress()
        self._buffer = _LenientBytes(self._buffer)


class _LenientRecords(_MemoryRecordsPy):
    def next_batch(self) -> Any:
        batch = _LenientBatch(self._next_slice)
        self._cache_next()
        return batch


class _Fetched:
    """aiokafka's compiled parser, beside the bytes that it reads."""

    def __init__(self, data: bytes) -> None:
        self.data, records = data, MemoryRecords(data)
        self.has_next, self.next_batch, self.size_in_bytes = records.has_next, records.next_batch, records.size_in_bytes


class _PartitionRecords(fetcher.PartitionRecords):
    def _unpack_records(self) -> Iterator[Any]:
        aborted: list[Any] = list(self._aborted_transactions)  # type: ignore[has-type]
        try:
            yield from super()._unpack_records()
        except UnicodeDecodeError:  # any producer may send a header whose name is not UTF-8
            self._records = _LenientRecords(self._records.data)  # type: ignore[has-type]
            self._aborted_transactions, self._aborted_producers = aborted, set[int]()
            given = self.next_fetch_offset
            for record in super()._unpack_records():
                if record.offset >= given:
                    yield record

    def _contains_abort_marker(self, batch: Any) -> bool:
        # Compaction leaves an empty control batch where a marker was a live producer's last record.
        record = next(iter(batch), None)
        return record is not None and ControlRecord.parse(record.key) == ABORT_MARKER


fetcher.MemoryRecords, fetcher.PartitionRecords = _Fetched, _PartitionRecords
