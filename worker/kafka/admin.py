"""Creates and describes topics."""

import asyncio
import logging
import threading
import time
from collections.abc import Callable, Collection, Iterator, Mapping
from concurrent.futures import Future
from contextlib import contextmanager
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from kafka import errors as kafka_errors
from kafka.admin import ConfigResource

from turnstate.schemas.errors import TurnstateError
from turnstate.worker.kafka.connection import Connection
from turnstate.worker.kafka.errors import KafkaAwayError, explain
from turnstate.worker.kafka.internals.admin import Admin, LoginRefusedError
from turnstate.worker.kafka.topics import DEFAULT_PARTITIONS

log = logging.getLogger(__name__)
Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")
# Expiry goes by record time, so it should be the broker's clock and not each producer's.
INPUT_SETTINGS = {"message.timestamp.type": "LogAppendTime"}
_ESSENTIAL_SETTING = "cleanup.policy"
_SETTING_REFUSALS = (kafka_errors.InvalidConfigurationError, kafka_errors.PolicyViolationError)
_CREATED = (kafka_errors.NoError, kafka_errors.TopicAlreadyExistsError)
_REPLICAS = 3


class TopicFacts(NamedTuple):
    partitions: int
    id: str


@contextmanager
def admin_client(connection: Connection) -> Iterator[Any]:
    """Raises `KafkaAwayError` for what waiting may cure, and `TurnstateError` for the rest."""
    logging.getLogger("kafka").setLevel(logging.CRITICAL + 1)
    waits = {"bootstrap_timeout_ms": 8000, "request_timeout_ms": 10_000, "reconnect_backoff_max_ms": 500}
    try:
        admin = Admin(**connection.client_options(blocking=True), **waits)
    except LoginRefusedError as error:
        raise TurnstateError(
            f"Cannot connect to Kafka at {connection.broker} ({error}): check the TLS and SASL settings."
        ) from None
    except (kafka_errors.KafkaError, OSError):
        raise KafkaAwayError(str(connection.unreachable())) from None
    try:
        yield admin
    except kafka_errors.AuthorizationError as error:
        raise TurnstateError(f"Kafka refuses a request ({type(error).__name__}: {' '.join(error.args)}).") from None
    except (kafka_errors.KafkaError, OSError) as error:
        raise KafkaAwayError(f"Kafka at {connection.broker} failed to answer ({type(error).__name__}).") from None
    finally:
        admin.close()


async def ask(
    connection: Connection,
    question: Callable[Concatenate[Any, Arguments], Answer],
    *arguments: Arguments.args,
    **options: Arguments.kwargs,
) -> Answer:
    """Call `question` with an admin client, on a thread that an exit during an outage need not wait for."""
    answer: Future[Answer] = Future()
    answer.set_running_or_notify_cancel()

    def run() -> None:
        try:
            with admin_client(connection) as admin:
                result = question(admin, *arguments, **options)
            answer.set_result(result)
        except Exception as error:
            answer.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return await asyncio.wrap_future(answer)


def describe(admin: Any, names: list[str]) -> dict[str, TopicFacts]:
    """Those of the topics that exist."""
    return {
        topic["name"]: TopicFacts(len(topic["partitions"]), str(topic["topic_id"]))
        for topic in admin.describe_topics(names)
        if topic["partitions"] and not topic["error_code"]
    }


def topic_settings(admin: Any, names: Collection[str]) -> dict[str, dict[str, str]]:
    """Empty for a topic whose settings we may not read."""
    found = admin.describe_configs([ConfigResource("TOPIC", name) for name in names], config_filter="all")["topic"]
    return {name: {key: entry["value"] for key, entry in found.get(name, {}).items()} for name in names}


def ensure_topics(admin: Any, settings: Mapping[str, Mapping[str, Any]], partitions: int) -> dict[str, TopicFacts]:
    """Create the topics that are missing."""
    found = describe(admin, list(settings))
    for name in settings.keys() - found:
        _create(admin, name, partitions, {key: str(value) for key, value in settings[name].items()})
    deadline = time.monotonic() + 30
    while len(found := describe(admin, list(settings))) < len(settings):
        if time.monotonic() > deadline:
            raise TurnstateError(f"Kafka does not show topic {min(settings.keys() - found)}: check the permissions.")
        time.sleep(0.02)
    return found


def ensure_input(connection: Connection, topic: str, partitions: int | None = None) -> int:
    """Create the input topic if it is missing, and return its partition count."""
    with admin_client(connection) as admin:
        return ensure_topics(admin, {topic: INPUT_SETTINGS}, partitions or DEFAULT_PARTITIONS)[topic].partitions


def _create(admin: Any, name: str, partitions: int, settings: dict[str, str]) -> None:
    def attempt(replicas: int, configs: Mapping[str, str], *, trial: bool) -> tuple[Any, dict[str, Any]]:
        topic = {"num_partitions": partitions, "replication_factor": replicas, "configs": configs}
        (result,) = admin.create_topics({name: topic}, validate_only=trial, raise_errors=False)["topics"]
        return kafka_errors.for_code(result["error_code"]), result

    # Kafka's own default is one replica, however many brokers there are. A trial also counts those that are down.
    essential, replicas = {key: settings[key] for key in settings.keys() & {_ESSENTIAL_SETTING}}, -1
    default = attempt(-1, essential, trial=True)[1].get("replication_factor", -1)
    if default < _REPLICAS and attempt(_REPLICAS, essential, trial=True)[0] is kafka_errors.NoError:
        replicas, settings = _REPLICAS, settings | {"min.insync.replicas": "2"}
    error, result = attempt(replicas, settings, trial=False)
    if error in _SETTING_REFUSALS:  # managed services allow only some settings
        for key in sorted(settings.keys() - essential):
            refusal, result = attempt(replicas, essential | {key: settings[key]}, trial=True)
            if refusal in _SETTING_REFUSALS:
                reason = explain(refusal, result["error_message"])
                log.warning("Topic %s goes without %s=%s, which Kafka refuses (%s).", name, key, settings[key], reason)
                settings = {other: value for other, value in settings.items() if other != key}
        error, result = attempt(replicas, settings, trial=False)
    if error not in _CREATED:
        kind = KafkaAwayError if error.retriable else TurnstateError
        raise kind(f"Kafka refused to create topic {name} ({explain(error, result['error_message'])}).")
