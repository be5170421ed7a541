"""Bytes to records: plain JSON, or Avro, Protobuf and JSON Schema in the framing of Confluent's schema registry.

A frame names the writer's schema: a zero and its id in four bytes, or a one and its GUID in sixteen. It stands before
the payload, or in a header.
"""

from collections.abc import Iterable, Sequence
from typing import Any
from uuid import UUID

from turnstate.schemas.errors import BadEventError, TurnstateError
from turnstate.schemas.formats.records import parsed_json
from turnstate.schemas.formats.writer_schema import Decoder
from turnstate.schemas.formats.writer_schema import Schema as Schema

Headers = Sequence[tuple[str, bytes | None]]
SchemaId = int | UUID

_FRAME_BYTES = {0: 5, 1: 17}  # by the first byte
_BARE_KEY_BYTES = (8, 16)  # a long and a UUID may begin as a frame does
_MAX_DECODERS = 1000


class SchemaNeededError(Exception):
    """Not a fault of the record: `learn` this schema, and read it again."""

    def __init__(self, id: SchemaId) -> None:
        self.id = id


class Deserializer:
    def __init__(self, has_registry: bool) -> None:
        self._has_registry = has_registry
        self._decoders: dict[bytes, Decoder] = {}  # by frame
        self._unknown: set[SchemaId] = set()

    def value(self, data: bytes, headers: Headers = ()) -> Any:
        """Raises `BadEventError` or `SchemaNeededError`."""
        if headers and (frame := _header(headers, "__value_schema_id")):
            data = frame + data
        return self._framed(data) if data and data[0] in _FRAME_BYTES else _json(data)

    def key(self, data: bytes | None, headers: Headers = ()) -> Any:
        """A key without a frame stays as it is."""
        if data is None or not self._has_registry:
            return data
        if headers and (frame := _header(headers, "__key_schema_id")):
            return self._framed(frame + data)
        if len(data) <= _FRAME_BYTES[0] or data[0] != 0 or not any(data[: _FRAME_BYTES[0]]):
            return data
        try:
            return self._framed(data)
        except BadEventError:
            if len(data) in _BARE_KEY_BYTES:
                return data
            raise

    def learn(self, id: SchemaId, schema: Schema | None) -> None:
        """Without a schema, the records that name `id` are bad until `forget_unknown`."""
        if schema is None:
            self._unknown.add(id)
            return
        if len(self._decoders) >= _MAX_DECODERS:
            del self._decoders[next(iter(self._decoders))]
        self._decoders[b"\0" + id.to_bytes(4) if isinstance(id, int) else b"\1" + id.bytes] = _decoder(id, schema)

    def forget_unknown(self) -> None:
        self._unknown.clear()

    def _framed(self, data: bytes) -> Any:
        size = _FRAME_BYTES.get(data[0], 0)
        if decode := self._decoders.get(data[:size]):
            return decode(data[size:])
        if not 0 < size <= len(data):
            raise BadEventError("The record is neither JSON nor in a schema registry's framing.")
        if not self._has_registry:
            raise BadEventError("The record is not JSON, and seems to name a schema: give --schema-registry.")
        id = UUID(bytes=data[1:size]) if data[0] else int.from_bytes(data[1:size])
        if id in self._unknown:
            raise BadEventError(f"The schema registry has no schema {id}.")
        raise SchemaNeededError(id)


def _header(headers: Iterable[tuple[str, bytes | None]], wanted: str) -> bytes | None:
    for name, value in headers:
        if name == wanted:
            return value
    return None


def _json(data: bytes) -> Any:
    if (value := parsed_json(data)) is None:
        raise BadEventError("The record is not a JSON object in UTF-8, or is nested too deeply.")
    return value


def _decoder(id: SchemaId, schema: Schema) -> Decoder:
    """The libraries raise all sorts of errors, whose messages may quote the record."""
    if schema.kind == "JSON":
        return _json  # the producer has validated it, and the mapping checks what it uses
    try:
        if schema.kind == "AVRO":
            from turnstate.schemas.formats.avro import avro_decoder as make
        elif schema.kind == "PROTOBUF":
            from turnstate.schemas.formats.protobuf import protobuf_decoder as make
        else:
            return _refusal(f"Schema {id} is neither Avro, Protobuf nor JSON Schema.")
        plain = make(schema)
    except (ImportError, OSError, MemoryError, TurnstateError):  # our own trouble, which must not make records bad
        raise
    except Exception as error:
        return _refusal(f"Schema {id} cannot be used: {' '.join(str(error).split())[:200].rstrip('.')}.")

    def decode(payload: bytes) -> Any:
        try:
            return plain(payload)
        except Exception:
            raise BadEventError(f"The record does not fit its {schema.kind.title()} schema, {id}.") from None

    return decode


def _refusal(reason: str) -> Decoder:
    def refuse(_: bytes) -> Any:
        raise BadEventError(reason)

    return refuse
