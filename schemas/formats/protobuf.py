"""Protobuf messages as records.

Unlike Protobuf's own JSON form, a record has every field under its declared name, so that an enum's first value is
still a role. A field that can be unset, and is, holds None.
"""

from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from functools import cache, partial
from typing import Any

from google.protobuf.json_format import MessageToDict
from google.protobuf.message_factory import GetMessageClass

from turnstate.schemas.formats.protobuf_files import load_file
from turnstate.schemas.formats.writer_schema import Decoder, Schema

Convert = Callable[[Any], Any]
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_WELL_KNOWN: dict[str, Convert] = {
    "google.protobuf.Timestamp": lambda time: _EPOCH + timedelta(0, time.seconds, time.nanos // 1000),
    "confluent.type.Decimal": lambda one: Decimal(f"{int.from_bytes(one.value, signed=True)}e{-one.scale}"),
    "google.type.Decimal": lambda one: one.value,
    **{f"google.protobuf.{name}": MessageToDict for name in ("Struct", "Value", "ListValue", "Duration", "FieldMask")},
}


def protobuf_decoder(schema: Schema) -> Decoder:
    pool, file = load_file(schema)
    converters = _Converters(pool)

    @cache
    def reader(indexes: tuple[int, ...]) -> tuple[Callable[[bytes], Any], Convert]:
        names, messages = [file.package], file.message_type
        for index in indexes:
            names.append(messages[index].name)
            messages = messages[index].nested_type
        kind = pool.FindMessageTypeByName(".".join(filter(None, names)))
        return GetMessageClass(kind).FromString, converters.of_message(kind)

    def decode(payload: bytes) -> Any:
        indexes, start = _message_indexes(payload) if payload[0] else ((0,), 1)
        parse, convert = reader(indexes)
        return convert(parse(payload[start:]))

    return decode


def _message_indexes(payload: bytes) -> tuple[tuple[int, ...], int]:
    """Which of the file's messages this is, and where it starts. A count and the indexes come as zigzag varints."""
    numbers: list[int] = []
    number = shift = 0
    for at, byte in enumerate(payload[:200], 1):
        number, shift = number | (byte & 0x7F) << shift, shift + 7
        if byte < 0x80:
            if number & 1:
                break
            numbers.append(number >> 1)
            number = shift = 0
            if len(numbers) > numbers[0]:
                return tuple(numbers[1:]), at
    raise ValueError("no message indexes")


class _Converters:
    def __init__(self, pool: Any) -> None:
        self._pool, self._known = pool, _WELL_KNOWN | {"google.protobuf.Any": self._unpacked}

    def of_message(self, kind: Any) -> Convert:
        if kind.file.name == "google/protobuf/wrappers.proto":
            return lambda wrapper: wrapper.value
        if known := self._known.get(kind.full_name):
            return known
        fields: list[tuple[str, bool, Convert | None]] = []

        def convert(message: Any) -> dict[str, Any]:
            record: dict[str, Any] = {}
            for name, optional, own in fields:
                if optional and not message.HasField(name):
                    record[name] = None
                else:
                    record[name] = own(getattr(message, name)) if own else getattr(message, name)
            return record

        self._known[kind.full_name] = convert  # before its fields, which may hold the same kind
        fields += [(field.name, field.has_presence, self._of_field(field)) for field in kind.fields]
        return convert

    def _of_field(self, field: Any) -> Convert | None:
        if field.message_type and field.message_type.GetOptions().map_entry:
            own = self._of_value(field.message_type.fields_by_name["value"])
            return lambda entries: {str(key): own(entries[key]) if own else entries[key] for key in sorted(entries)}
        own = self._of_value(field)
        if field.is_repeated:
            return (lambda items: list(map(own, items))) if own else list
        return own

    def _of_value(self, field: Any) -> Convert | None:
        if field.enum_type:
            return partial(_enum_name, {value.number: value.name for value in reversed(field.enum_type.values)})
        return self.of_message(field.message_type) if field.message_type else None

    def _unpacked(self, packed: Any) -> Any:
        try:
            kind = self._pool.FindMessageTypeByName(packed.type_url.rpartition("/")[2])
        except KeyError:  # the schema need not import what its Any holds
            return None
        return self.of_message(kind)(GetMessageClass(kind).FromString(packed.value))


def _enum_name(names: dict[int, str], number: int) -> str | int:
    return names.get(number, number)
