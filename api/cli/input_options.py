"""Gives `run` the options that make up its `input` parameter: other programs' topics, and how to read them."""

from dataclasses import fields, replace
from pathlib import Path
from typing import Annotated, Literal

import typer

from turnstate.cli.kafka_options import OPTION_GROUPS
from turnstate.cli.options import option
from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.formats.records import MappingOptions
from turnstate.worker.kafka.connection import RegistrySettings
from turnstate.worker.kafka.topics import Topics
from turnstate.worker.stream.settings import Input

InputTopics = Annotated[
    list[str], option("input-topic", "One of your own topics, to be mapped to events. Repeatable.", metavar="NAME")
]
_RASA_TOPIC = "rasa_core_events"


def topic_names(given: list[str]) -> tuple[str, ...]:
    """No topic's name has a comma, so one may join several."""
    return tuple(dict.fromkeys(name.strip() for names in given for name in names.split(",") if name.strip()))


def _input(
    input_topic: InputTopics = [],  # noqa: B006
    input_format: Annotated[
        Literal["events", "rasa"], option("input-format", "rasa reads Rasa's events, which need no mapping.")
    ] = "events",
    rasa_topic: Annotated[str | None, option("rasa-topic", f"Rasa's own topic. [default: {_RASA_TOPIC}]")] = None,
    input_wait: Annotated[
        float | None,
        typer.Option(
            "--input-wait",
            "--rasa-wait",
            envvar=["TURNSTATE_INPUT_WAIT", "TURNSTATE_RASA_WAIT"],
            help=f"Seconds to hold records, to put them in order. [default: {Input.wait_seconds:g}]",
            min=0,
            max=3600,
        ),
    ] = None,
    schema_registry: Annotated[
        str | None, option("schema-registry", "For Avro, Protobuf and JSON Schema records.", metavar="URL")
    ] = None,
    schema_registry_username: Annotated[str | None, option("schema-registry-username", "Or an API key.")] = None,
    schema_registry_password_file: Annotated[
        Path | None, option("schema-registry-password-file", "Or set TURNSTATE_SCHEMA_REGISTRY_PASSWORD.")
    ] = None,
    schema_registry_ca: Annotated[Path | None, option("schema-registry-ca", "Certificates to trust, in PEM.")] = None,
    schema_registry_cert: Annotated[Path | None, option("schema-registry-cert", "Ours, for mutual TLS.")] = None,
    schema_registry_key: Annotated[Path | None, option("schema-registry-key", "Its private key.")] = None,
) -> Input | None:
    given = [name for name, value in locals().items() if value is not None]
    is_rasa, topics = input_format == "rasa", topic_names(input_topic)
    for prefix, has_effect, when in (
        ("rasa_topic", is_rasa, "without --input-format rasa"),
        ("rasa_topic", not topics, "with --input-topic"),
        (("schema_registry", "input_wait"), is_rasa or topics, "without --input-topic"),
        ("schema_registry_", schema_registry, "without --schema-registry"),
        ("schema_registry_key", schema_registry_cert, "without --schema-registry-cert"),
    ):
        if not has_effect:
            _refuse([name for name in given if name.startswith(prefix)], when)
    if not is_rasa and not topics:
        return None
    login = schema_registry_username, schema_registry_password_file
    certificates = schema_registry_ca, schema_registry_cert, schema_registry_key
    return Input(
        topics=topics or (rasa_topic or _RASA_TOPIC,),
        is_rasa=is_rasa,
        wait_seconds=Input.wait_seconds if input_wait is None else input_wait,
        registry=RegistrySettings(schema_registry, *login, *certificates) if schema_registry else None,
    )


OPTION_GROUPS["input"] = _input


def mapped(input: Input | None, mapping: MappingOptions, topics: Topics) -> Input | None:
    """The input with its mapping, once it is sure that they fit each other and the worker's own topics."""
    given = [field.name for field in fields(mapping) if getattr(mapping, field.name) != field.default]
    given = [name.replace("ignored", "ignore").replace("roles", "role") for name in given]
    if input is None:
        _refuse(given, "without --input-topic")
        return None
    if input.is_rasa:
        _refuse([name for name in given if name != "keep"], "on Rasa's events")
    own = (topics.updates, topics.summaries, topics.rejected, topics.replies, topics.changelog, topics.forwarded)
    for name in input.topics:
        Topics(group=name)  # which checks the name
        if name == topics.turns:
            raise TurnstateError(f"The worker writes its events to topic {name}: move those with --turns-topic.")
        if name in own:
            raise TurnstateError(f"Topic {name} cannot be both an input and one that the worker writes.")
    from turnstate.schemas.formats.mapping import Mapping

    Mapping(mapping, input.topics)  # which checks the options
    return replace(input, mapping=mapping)


def _refuse(names: list[str], when: str) -> None:
    if names:
        raise TurnstateError(f"--{names[0].replace('_', '-')} has no effect {when}.")
