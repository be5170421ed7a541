"""Creates and checks topics."""

import logging
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

from kafka import KafkaAdminClient
from kafka import errors as kafka_errors
from kafka.admin import ConfigResource

from turnstate.schemas.errors import TurnstateError
from turnstate.worker.kafka.connection import Connection
from turnstate.worker.kafka.records import MAX_RECORD_BYTES
from turnstate.worker.kafka.topics import DEFAULT_PARTITIONS, Topics

_DAY_MS = 24 * 3600 * 1000
# Expiry goes by record time, so it should be the broker's clock and not each producer's.
INPUT_SETTINGS = {"message.timestamp.type": "LogAppendTime"}
_LARGE = {"max.message.bytes": MAX_RECORD_BYTES}
_CHANGELOG_SETTINGS = _LARGE | {
    "cleanup.policy": "compact",
    "segment.bytes": 64 << 20,
    "max.compaction.lag.ms": _DAY_MS,  # bounds how long erased state stays
    "delete.retention.ms": _DAY_MS,
}


class _PassingError(TurnstateError):
    """Such as one broker of several going down."""


class TopicFacts(NamedTuple):
    partitions: int
    id: str


@contextmanager
def admin_client(connection: Connection) -> Iterator[Any]:
    logging.getLogger("kafka").setLevel(logging.CRITICAL + 1)
    try:
        admin = KafkaAdminClient(**connection.client_options(), bootstrap_timeout_ms=8000)
    except (kafka_errors.KafkaError, OSError):
        raise connection.unreachable() from None
    try:
        yield admin
    except kafka_errors.KafkaError as error:
        kind = _PassingError if error.retriable else TurnstateError
        raise kind(f"Kafka failed to describe or create topics: {type(error).__name__}.") from None
    finally:
        admin.close()


def describe(admin: Any, names: list[str]) -> dict[str, TopicFacts]:
    """Those of the topics that exist."""
    return {
        topic["name"]: TopicFacts(len(topic["partitions"]), str(topic["topic_id"]))
        for topic in admin.describe_topics(names)
        if topic["partitions"] and not topic["error_code"]
    }


def ensure_topics(admin: Any, settings: Mapping[str, Mapping[str, Any]], partitions: int) -> dict[str, TopicFacts]:
    """Create the topics that are missing, with the cluster's default replication."""
    found = describe(admin, list(settings))
    missing = {
        name: {"num_partitions": partitions, "replication_factor": -1, "configs": {k: str(v) for k, v in own.items()}}
        for name, own in settings.items()
        if name not in found
    }
    if missing:
        for result in admin.create_topics(missing, raise_errors=False)["topics"]:
            error = kafka_errors.for_code(result["error_code"])
            if error not in (kafka_errors.NoError, kafka_errors.TopicAlreadyExistsError):
                raise TurnstateError(f"Kafka refused to create topic {result['name']}: {error.__name__}.")
    deadline = time.monotonic() + 30
    while len(found) < len(settings):
        if time.monotonic() > deadline:
            raise TurnstateError(f"Kafka does not show topic {min(settings.keys() - found)}: check the permissions.")
        time.sleep(0.02)
        found = describe(admin, list(settings))
    return found


def ensure_input(connection: Connection, topic: str, partitions: int | None = None) -> int:
    """Create the input topic if it is missing, and return its partition count."""
    with admin_client(connection) as admin:
        return ensure_topics(admin, {topic: INPUT_SETTINGS}, partitions or DEFAULT_PARTITIONS)[topic].partitions


def prepare_topics(
    connection: Connection, topics: Topics, partitions: int | None, replies: bool
) -> dict[str, TopicFacts]:
    """Create a worker's topics, and check that those which share partitions can."""
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        with suppress(_PassingError):
            return _prepare_topics(connection, topics, partitions, replies)
        time.sleep(0.5)
    return _prepare_topics(connection, topics, partitions, replies)


def _prepare_topics(
    connection: Connection, topics: Topics, partitions: int | None, replies: bool
) -> dict[str, TopicFacts]:
    count = ensure_input(connection, topics.turns, partitions)
    if partitions and partitions != count:
        raise TurnstateError(f"Topic {topics.turns} has {count} partitions, not the {partitions} of --partitions.")
    settings: dict[str, Mapping[str, Any]] = {
        topics.turns: INPUT_SETTINGS,
        topics.forwarded: INPUT_SETTINGS,
        topics.changelog: _CHANGELOG_SETTINGS,
        topics.updates: {},
        topics.summaries: {},
        topics.rejected: _LARGE,
    }
    with admin_client(connection) as admin:
        facts = ensure_topics(admin, settings | ({topics.replies: {}} if replies else {}), count)
        _check_compacted(admin, topics.changelog)
    for name in (topics.changelog, topics.forwarded):
        if facts[name].partitions != count:
            raise partitions_changed(topics, count, name, facts[name].partitions)
    return facts


def _check_compacted(admin: Any, topic: str) -> None:
    with suppress(kafka_errors.KafkaError, KeyError):  # the worker need not be allowed to read settings
        found = admin.describe_configs([ConfigResource("TOPIC", topic)], config_filter="all")
        if found["topic"][topic]["cleanup.policy"]["value"] != "compact":
            raise TurnstateError(f"Topic {topic} would lose state as it ages: set its cleanup.policy to compact.")


def partitions_changed(topics: Topics, count: int, other: str, other_count: int) -> TurnstateError:
    return TurnstateError(
        f"Topic {topics.turns} has {count} partitions but {other} has {other_count}, which would split "
        "conversations: start afresh under a new --prefix."
    )
