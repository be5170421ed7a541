"""Our events as another team's records: a pair of topics of nested JSON, or one topic of Avro."""

import json

import msgspec
from confluent_kafka.schema_registry.avro import AvroSerializer
from confluent_kafka.serialization import SerializationContext

from turnstate.worker.kafka.admin import admin_client, ensure_topics
from turnstate.worker.kafka.connection import Connection


def create_topic(broker, name, partitions):
    with admin_client(Connection(broker)) as admin:
        ensure_topics(admin, {name: {}}, partitions)
    return name


def milliseconds(event):
    return round(event.timestamp.timestamp() * 1000)


class JsonPair:
    """Each side has its topic, and the records have no keys."""

    def __init__(self, broker, prefix):
        self.topics = {"user": f"{prefix}-asked", "system": f"{prefix}-answered"}
        self.partitions = {
            create_topic(broker, name, count): count for name, count in zip(self.topics.values(), (3, 2), strict=True)
        }
        self.mapping = ["--conversation-column", "payload.chat.ref", "--text-column", "payload.body"]
        self.mapping += ["--user-role", self.topics["user"], "--system-role", self.topics["system"]]
        self.options = [*self.mapping, "--input-topic", ",".join(self.partitions)]

    def topic(self, event):
        return self.topics[event.speaker or "user"]

    def record(self, event):
        meta = {"message_id": event.message_id, "sent_at": milliseconds(event)}
        return {
            "meta": meta,
            "type": event.type,
            "payload": {"chat": {"ref": event.conversation_id}, "body": event.text},
        }

    def encode(self, event):
        return msgspec.json.encode(self.record(event))


class AvroTopic:
    """Both sides share a topic, and the records have no keys."""

    def __init__(self, broker, prefix, registry):
        self._topic = create_topic(broker, f"{prefix}-chat", 4)
        self.partitions, self.mapping = {self._topic: 4}, []
        self.options = ["--input-topic", self._topic, "--schema-registry", registry.url]
        fields = {
            "chat_id": "string",
            "type": "string",
            "role": ["null", {"type": "enum", "name": "Role", "symbols": ["CUSTOMER", "AGENT"]}],
            "body": ["null", "string"],
            "message_id": ["null", "string"],
            "sent_at": {"type": "long", "logicalType": "timestamp-millis"},
        }
        schema = {"type": "record", "name": "Line", "fields": [{"name": k, "type": v} for k, v in fields.items()]}
        self._write = AvroSerializer(registry.client(), json.dumps(schema))

    def topic(self, _):
        return self._topic

    def record(self, event):
        role = {"user": "CUSTOMER", "system": "AGENT"}.get(event.speaker)
        said = {"chat_id": event.conversation_id, "type": event.type, "role": role, "body": event.text}
        return said | {"message_id": event.message_id, "sent_at": milliseconds(event)}

    def encode(self, event):
        return self._write(self.record(event), SerializationContext(self._topic, "value"))
