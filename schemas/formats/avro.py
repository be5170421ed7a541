"""Avro's binary encoding. Logical types come as Python's own: datetimes, decimals and UUIDs."""

from io import BytesIO
from typing import Any

import orjson
from fastavro import parse_schema, schemaless_reader

from turnstate.schemas.formats.writer_schema import Decoder, Schema


def avro_decoder(schema: Schema) -> Decoder:
    declared = orjson.loads(schema.text)
    if declared in ("bytes", {"type": "bytes"}):  # the serialisers write these without their length
        return bytes
    named: dict[str, Any] = {}
    # Only a record keeps the named types that it refers to, and the schema may be a union or a plain string.
    holder = {"type": "record", "name": "_holder", "fields": [{"name": "value", "type": declared}]}
    for each in [*map(orjson.loads, schema.references.values()), holder]:
        parsed = parse_schema(each, named, _ignore_default_error=True)  # registries let wrong defaults pass

    def decode(payload: bytes) -> Any:
        stream = BytesIO(payload)
        read: Any = schemaless_reader(stream, parsed)
        if stream.tell() < len(payload):
            raise ValueError("bytes are left over")
        return read["value"]

    return decode
