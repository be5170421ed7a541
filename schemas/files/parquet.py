"""Parquet cannot be appended to, so rows gather as Arrow streams, which become one file at the end."""

from collections.abc import Sequence
from operator import attrgetter
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq
from msgspec.structs import astuple

from turnstate.schemas.files.encodings import JsonLines, Row

PARQUET_FORMAT = 1
_GROUP_BYTES = 48 << 20
_TYPES = {
    **dict.fromkeys(("seq", "turn", "turns", "updates", "corrections"), pa.int64()),
    **dict.fromkeys(("timestamp", "started_at", "ended_at"), pa.timestamp("us", "UTC")),
    "duration_seconds": pa.float64(),
    **dict.fromkeys(("state", "attributes"), pa.map_(pa.string(), pa.string())),
    "confidence": pa.map_(pa.string(), pa.float64()),
    "changes": pa.list_(pa.struct([(name, pa.string()) for name in ("slot", "from", "to")])),
}


class Parquet(JsonLines):
    def __init__(self, row: Row) -> None:
        fields = [(name, _TYPES.get(name, pa.string())) for name in row.__struct_fields__]
        self._schema = pa.schema(fields, {"turnstate.format": str(PARQUET_FORMAT)})

    def header(self, slots: Sequence[str]) -> bytes:
        return b""

    def rows(self, records: Sequence[Any], slots: Sequence[str]) -> Any:
        columns = {name: list(map(attrgetter(name), records)) for name in self._schema.names}
        if "changes" in columns:
            columns["changes"] = [list(map(astuple, changes)) for changes in columns["changes"]]
        return pa.Table.from_pydict(columns, self._schema)

    def join(self, parts: Sequence[Any], order: Sequence[int]) -> bytes:
        sink = pa.BufferOutputStream()
        with pa.ipc.new_stream(sink, self._schema, options=pa.ipc.IpcWriteOptions(compression="lz4")) as stream:
            stream.write_table(pa.concat_tables(parts).take(pa.array(order, pa.int64())))
        return sink.getvalue().to_pybytes()

    def finish(self, appended: Path) -> Path:
        whole = appended.with_suffix(".converted")
        with pa.OSFile(str(appended)) as streams, pq.ParquetWriter(whole, self._schema, compression="zstd") as writer:
            while streams.tell() < streams.size():
                group, size = [], 0
                while size < _GROUP_BYTES and streams.tell() < streams.size():
                    group.append(pa.ipc.open_stream(streams).read_all())
                    size += group[-1].nbytes
                writer.write_table(pa.concat_tables(group))
        return whole
