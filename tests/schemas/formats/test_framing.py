"""Records are written by confluent-kafka's serialisers, and their schemas come through a stand-in registry."""

import asyncio
import json
import random
import struct
import sys
from datetime import UTC, date, datetime
from decimal import Decimal
from uuid import UUID

import pytest
from confluent_kafka.schema_registry import Schema as Registered
from confluent_kafka.schema_registry import SchemaReference, header_schema_id_serializer
from confluent_kafka.schema_registry.avro import AvroSerializer
from confluent_kafka.schema_registry.json_schema import JSONSerializer
from confluent_kafka.schema_registry.protobuf import ProtobufSerializer
from confluent_kafka.serialization import SerializationContext
from google.protobuf.message_factory import GetMessageClass

from tests.support.registry import StandInRegistry
from turnstate.schemas.errors import BadEventError, TurnstateError
from turnstate.schemas.formats.framing import Deserializer, Schema, SchemaNeededError
from turnstate.schemas.formats.protobuf_files import load_file
from turnstate.worker.kafka.connection import RegistrySettings
from turnstate.worker.kafka.registry import Registry

MOMENT = datetime(2027, 1, 2, 3, 4, 5, 678000, UTC)
VALUE = SerializationContext("chat", "value")
SENDER_PROTO = """syntax = "proto3"; package people;
message Sender { enum Role { USER = 0; AGENT = 1; } Role role = 1; }"""
CHAT_PROTO = """syntax = "proto3"; package shop.chat;
import "people/sender.proto"; import "confluent/meta.proto"; import "confluent/type/decimal.proto";
import "google/protobuf/timestamp.proto"; import "google/protobuf/wrappers.proto"; import "google/protobuf/any.proto";
import "google/protobuf/struct.proto"; import "google/type/date.proto";
message First { string text = 1; }
message Outer {
  map<string, int32> counts = 1;
  message Line {
    int64 chat_id = 1 [(confluent.field_meta) = {doc: "the conversation"}];
    people.Sender sender = 2;
    google.protobuf.StringValue text = 3;
    google.protobuf.Timestamp sent_at = 4;
    google.protobuf.Struct extra = 5;
    map<string, string> labels = 6;
    repeated Line replies = 7;
    optional string note = 8;
    confluent.type.Decimal price = 9;
    google.protobuf.Any body = 10;
    google.type.Date day = 11;
  }
}"""


@pytest.fixture
def registry():
    with StandInRegistry() as server:
        yield server


@pytest.fixture
def read(registry):
    deserializer = Deserializer(has_registry=True)

    def read(data, headers=(), part="value"):
        while True:
            try:
                return getattr(deserializer, part)(data, headers)
            except SchemaNeededError as need:
                deserializer.learn(need.id, asyncio.run(Registry(RegistrySettings(registry.url)).schema(need.id)))

    return read


def avro_record(name, **fields):
    return {"type": "record", "name": name, "fields": [{"name": key, "type": kind} for key, kind in fields.items()]}


def test_avro_with_logical_types_unions_and_references(registry, read):
    role = {"type": "enum", "name": "people.Role", "symbols": ["USER", "AGENT"]}
    registry.register("role", {"schema": json.dumps(role)})
    to_role = {"name": "people.Role", "subject": "role", "version": 1}
    sender = avro_record("people.Sender", role="people.Role")
    registry.register("people/sender", {"schema": json.dumps(sender), "references": [to_role]})
    schema = avro_record(
        "Line",
        chat={"type": "string", "logicalType": "uuid"},
        sender="people.Sender",
        text=["null", "string"],
        at={"type": "long", "logicalType": "timestamp-millis"},
        day={"type": "int", "logicalType": "date"},
        price={"type": "bytes", "logicalType": "decimal", "precision": 5, "scale": 2},
    )
    references = [SchemaReference("people.Sender", "people/sender", 1), SchemaReference("people.Role", "role", 1)]
    write = AvroSerializer(registry.client(), Registered(json.dumps(schema), "AVRO", references))
    record = {"chat": UUID(int=7), "sender": {"role": "USER"}, "text": "héllo", "at": MOMENT}
    record |= {"day": date(2027, 1, 2), "price": Decimal("1.50")}
    assert read(write(record, VALUE)) == record


def test_an_avro_union_of_references_holds_any_of_them(registry, read):
    for name in ("Said", "Closed"):
        registry.register(name, {"schema": json.dumps(avro_record(name, **{name.lower(): "string"}))})
    references = [{"name": name, "subject": name, "version": 1} for name in ("Said", "Closed")]
    id = registry.register("chat-value", {"schema": '["Said", "Closed"]', "references": references})["id"]
    assert read(struct.pack(">bI", 0, id) + b"\x02\x04hi") == {"closed": "hi"}


@pytest.mark.parametrize("items", ["null", {"type": "null"}, avro_record("Empty"), avro_record("Hollow", part="null")])
def test_a_corrupt_count_of_avro_items_that_take_no_bytes_is_refused(registry, read, items):
    schema = avro_record("Line", text="string", tags=["null", {"type": "array", "items": items}])
    start = struct.pack(">bI", 0, registry.register("hollow", {"schema": json.dumps(schema)})["id"]) + b"\x04hi\x02"
    assert read(start + b"\0") == {"text": "hi", "tags": []}
    assert len(read(start + b"\x06\0")["tags"]) == 3
    with pytest.raises(BadEventError, match="does not fit"):
        read(start + b"\xfe" + b"\xff" * 7 + b"\x01\0")


@pytest.fixture(scope="module")
def protobuf_class():
    pool, _ = load_file(Schema("PROTOBUF", CHAT_PROTO, {"people/sender.proto": SENDER_PROTO}))
    return lambda name: GetMessageClass(pool.FindMessageTypeByName(f"shop.chat.{name}"))


@pytest.mark.parametrize("form", ["serialised", "source"])
def test_protobuf_with_indexes_references_and_well_known_types(registry, read, protobuf_class, form):
    line = protobuf_class("Outer.Line")(chat_id=2**60 + 1, sender={}, text={"value": "hi"}, sent_at=MOMENT)
    line.extra["channel"], line.labels["tenant"] = "web", "a"
    line.price.value, line.price.scale, line.day.year = b"\x00\x96", 2, 2027
    line.body.Pack(protobuf_class("First")(text="packed"))
    line.replies.add(sender={"role": 1})
    data = ProtobufSerializer(type(line), registry.client())(line, VALUE)
    if form == "source":
        registry.serialises = False
        registry.register("sender", {"schema": SENDER_PROTO, "schemaType": "PROTOBUF"})
        references = [{"name": "people/sender.proto", "subject": "sender", "version": 1}]
        entry = registry.register("source", {"schema": CHAT_PROTO, "schemaType": "PROTOBUF", "references": references})
        data = struct.pack(">bI", 0, entry["id"]) + data[5:]
    record = read(data)
    (reply,) = record.pop("replies")
    assert record == {
        "chat_id": 2**60 + 1,
        "sender": {"role": "USER"},  # an enum's first value is never on the wire
        "text": "hi",
        "sent_at": MOMENT,
        "extra": {"channel": "web"},
        "labels": {"tenant": "a"},
        "note": None,
        "price": Decimal("1.50"),
        "body": {"text": "packed"},
        "day": {"year": 2027, "month": 0, "day": 0},
    }
    assert (reply["sender"], reply["sent_at"], reply["replies"]) == ({"role": "AGENT"}, None, [])


def test_json_schema_and_plain_json_share_a_topic(registry, read):
    write = JSONSerializer('{"title": "Line", "type": "object"}', registry.client())
    assert read(write({"text": "hi"}, VALUE)) == read(b'{"text": "hi"}') == {"text": "hi"}


def test_the_schema_may_be_named_in_a_header(registry, read, protobuf_class):
    setting = {"schema.id.serializer": header_schema_id_serializer}
    avro = AvroSerializer(registry.client(), json.dumps(avro_record("Line", text="string")), conf=setting)
    first = protobuf_class("First")
    protobuf = ProtobufSerializer(first, registry.client(), setting)
    for part in ("key", "value"):
        for write, record in ((avro, {"text": "hi"}), (protobuf, first(text="hi"))):
            context = SerializationContext("chat", part, [])
            assert read(write(record, context), context.headers, part) == {"text": "hi"}


def test_framed_keys_are_read_and_bare_ones_stay(registry, read):
    write = AvroSerializer(registry.client(), '"string"')
    for key in ("c1", "a longer key"):
        assert read(write(key, SerializationContext("chat", "key")), part="key") == key
    for bare in (b"c1", (1001).to_bytes(4), (1001).to_bytes(8), (17_000_000).to_bytes(8), UUID(int=2**119).bytes, None):
        assert read(bare, part="key") == bare


def test_damaged_records_and_unusable_schemas_are_bad_events(registry, read, protobuf_class):
    schema = json.dumps(avro_record("Line", text="string", at={"type": "long", "logicalType": "timestamp-millis"}))
    line = protobuf_class("Outer.Line")(text={"value": "secret"}, sent_at=MOMENT, replies=[{"chat_id": 1}])
    goods = [
        AvroSerializer(registry.client(), schema)({"text": "secret", "at": MOMENT}, VALUE),
        ProtobufSerializer(type(line), registry.client())(line, VALUE),
    ]
    chance, reasons = random.Random(0), set()
    for good in goods * 500:
        damaged = bytearray(good[: chance.randint(6, len(good) + 5)])
        damaged[chance.randrange(5, len(damaged))] = chance.randrange(256)
        try:
            assert isinstance(read(bytes(damaged)), dict)
        except BadEventError as error:
            reasons.add(str(error).rpartition(",")[0])
    assert reasons == {f"The record does not fit its {kind} schema" for kind in ("Avro", "Protobuf")}
    broken = registry.register("broken", {"schema": '{"type": "nonsense"}'})["id"]
    for data, reason in [
        (struct.pack(">bI", 0, broken), "cannot be used"),
        (struct.pack(">bI", 0, 99), "has no schema 99"),
        (b"\0\0", "neither JSON nor"),
    ]:
        with pytest.raises(BadEventError, match=reason):
            read(data)
    with pytest.raises(BadEventError, match="give --schema-registry"):
        Deserializer(has_registry=False).value(goods[0])


def test_a_schema_in_source_form_names_its_extra_and_makes_no_record_bad(monkeypatch):
    monkeypatch.setitem(sys.modules, "grpc_tools", None)
    with pytest.raises(TurnstateError, match=r"turnstate\[protoc\]"):
        Deserializer(has_registry=True).learn(1, Schema("PROTOBUF", SENDER_PROTO, {}))
