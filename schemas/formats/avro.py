"""Avro's binary encoding. Logical types come as Python's own: datetimes, decimals and UUIDs."""

from collections.abc import Iterator
from io import BytesIO
from typing import Any

import orjson
from fastavro import parse_schema, schemaless_reader

from turnstate.schemas.formats.writer_schema import Decoder, Schema

_MOST_EMPTY_ITEMS = 10_000


class _Counting(BytesIO):
    """Items of no bytes never reach the payload's end, so a corrupt count of them could be read for ever."""

    empty_reads = 0

    def read(self, size: int | None = -1, /) -> bytes:
        self.empty_reads += size == 0
        if self.empty_reads > _MOST_EMPTY_ITEMS:
            raise ValueError("too many empty items")
        return super().read(size)


def avro_decoder(schema: Schema) -> Decoder:
    declared = orjson.loads(schema.text)
    if declared in ("bytes", {"type": "bytes"}):  # the serialisers write these without their length
        return bytes
    named: dict[str, Any] = {}
    # Only a record keeps the named types that it refers to, and the schema may be a union or a plain string.
    holder = {"type": "record", "name": "_holder", "fields": [{"name": "value", "type": declared}]}
    for each in [*map(orjson.loads, schema.references.values()), holder]:
        parsed = parse_schema(each, named, _ignore_default_error=True)  # registries let wrong defaults pass
    hollow = [array for array in _arrays([parsed, *named.values()]) if _takes_no_bytes(array["items"], named)]
    for array in hollow:  # unlike null, this is read from the stream
        array["items"] = {"type": "fixed", "name": "_nothing", "size": 0}
    open_stream = _Counting if hollow else BytesIO

    def decode(payload: bytes) -> Any:
        stream = open_stream(payload)
        read: Any = schemaless_reader(stream, parsed)
        if stream.tell() < len(payload):
            raise ValueError("bytes are left over")
        return read["value"]

    return decode


def _arrays(schema: Any) -> Iterator[dict[str, Any]]:
    if isinstance(schema, list):
        for part in schema:
            yield from _arrays(part)
    elif isinstance(schema, dict):
        if schema.get("type") == "array":
            yield schema
        yield from _arrays([schema.get(key) for key in ("type", "fields", "items", "values")])


def _takes_no_bytes(schema: Any, named: dict[str, Any]) -> bool:
    if isinstance(schema, str):
        return schema == "null" or (schema in named and _takes_no_bytes(named[schema], named))
    if isinstance(schema, list):  # a union, whose branch is written
        return False
    if "fields" in schema:
        return all(_takes_no_bytes(field["type"], named) for field in schema["fields"])
    return schema.get("size") == 0 or _takes_no_bytes(schema["type"], named)
