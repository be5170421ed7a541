"""A Parquet file's rows, as records. A few bytes can stand for gigabytes, so the file's index sizes each batch."""

from collections.abc import Iterator
from typing import IO, Any

import pyarrow as pa
import pyarrow.parquet as pq

from turnstate.schemas.files.delimited import distinct
from turnstate.schemas.formats.records import MAX_RECORD_CHARACTERS, Entry, UnreadableLogError

_BATCH_BYTES = 64 << 20
_BATCH_ROWS = 2048
_VALUE_BYTES = 64  # what any value takes in Python
_MAX_SQUEEZE = 500  # real pages compress about fivefold


class ParquetRows:
    def __init__(self, file: IO[bytes]) -> None:
        try:
            self._file, self._parquet = file, pq.ParquetFile(file, buffer_size=1 << 20, pre_buffer=False)
            self.metadata: dict[bytes, bytes] = self._parquet.metadata.metadata or {}
        except (pa.ArrowException, OSError):
            raise UnreadableLogError("The Parquet file is damaged, cut short or encrypted.") from None

    def __iter__(self) -> Iterator[Entry]:
        parquet, number = self._parquet, 0
        try:
            kept = [field for field in parquet.schema_arrow if not _is_vector(field.type)]
            names = list(dict.fromkeys(field.name for field in kept))
            for group in range(parquet.num_row_groups):
                usual, most = self._row_bytes(parquet.metadata.row_group(group))
                size = min(max(_BATCH_BYTES // most, 1), _BATCH_ROWS)
                for batch in parquet.iter_batches(size, [group], names, use_threads=False):
                    keys = distinct(batch.schema.names)
                    for row in zip(*map(_cells, batch.columns), strict=True):
                        yield Entry(number := number + 1, dict(zip(keys, row, strict=True)), "", None, usual)
        except (pa.ArrowException, OSError, ValueError, OverflowError, LookupError):
            raise UnreadableLogError(
                "The Parquet file is damaged, or holds a value that cannot be.", number + 1
            ) from None

    def _row_bytes(self, group: Any) -> tuple[int, int]:
        """The memory that a row takes on average, and at most."""
        usual = most = 1
        for column in map(group.column, range(group.num_columns)):
            values = -(-column.num_values // max(group.num_rows, 1))
            page = entry = 0
            if "BYTE_ARRAY" in column.physical_type and column.num_values:
                # Any value may be as long as the dictionary that it comes from.
                page, entries = self._page_header(column.dictionary_page_offset or column.data_page_offset)
                entry = max(page // max(entries, 1), column.total_uncompressed_size // column.num_values)
            usual += values * (entry + _VALUE_BYTES)
            most += values * (max(page, entry) + _VALUE_BYTES)
            unpacked = column.total_uncompressed_size
            if usual > 2 * MAX_RECORD_CHARACTERS or unpacked > max(
                _BATCH_BYTES, _MAX_SQUEEZE * column.total_compressed_size
            ):
                raise UnreadableLogError(
                    f"The column {column.path_in_schema[:40]!r} unpacks to more than messages can hold: leave it out."
                )
        return usual, most

    def _page_header(self, offset: int) -> tuple[int, int]:
        """A page's unpacked size and its number of values, which PyArrow does not tell. They are Thrift's varints."""
        before = self._file.tell()
        self._file.seek(offset)
        header, numbers, inside = iter(self._file.read(40)), [], False
        self._file.seek(before)
        for field in header:
            if field & 15 == 12:  # the struct that starts with the count
                inside = True
                continue
            number = 0
            for place, byte in enumerate(header):
                number |= (byte & 127) << 7 * place
                if byte < 128:
                    break
            numbers.append(number >> 1)
            if inside:
                break
        return numbers[1], numbers[-1]


def _is_vector(kind: Any) -> bool:
    """Embeddings say nothing, and are most of a file that has them."""
    return _is_list(kind) and pa.types.is_floating(kind.value_type)


def _is_list(kind: Any) -> bool:
    return pa.types.is_list(kind) or pa.types.is_large_list(kind) or pa.types.is_fixed_size_list(kind)


def _cells(column: Any) -> list[Any]:
    if (kind := _in_microseconds(column.type)) != column.type:
        column = column.cast(kind, safe=False)
    return column.to_pylist(maps_as_pydicts="strict") if pa.types.is_nested(kind) else column.to_pylist()


def _in_microseconds(kind: Any) -> Any:
    """Python's times have no nanoseconds."""
    if pa.types.is_timestamp(kind):
        return pa.timestamp("us", kind.tz)
    if pa.types.is_time64(kind) or pa.types.is_duration(kind):
        return pa.time64("us") if pa.types.is_time(kind) else pa.duration("us")
    if pa.types.is_struct(kind):
        return pa.struct([field.with_type(_in_microseconds(field.type)) for field in kind])
    if _is_list(kind) and (inner := _in_microseconds(kind.value_type)) != kind.value_type:
        return pa.large_list(inner)
    return kind
