"""Gives a command the options that make up its `connection` and `topics` parameters."""

import functools
import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

from turnstate.cli.options import option
from turnstate.worker.kafka.connection import Connection, Mechanism, Protocol
from turnstate.worker.kafka.topics import Topics


def _connection(
    broker: Annotated[str, option("broker", "Kafka's HOST:PORT, or several joined by commas.")] = Connection.broker,
    security_protocol: Annotated[
        Protocol | None, option("security-protocol", "[default: with TLS if any TLS or SASL option is set]")
    ] = None,
    tls_ca: Annotated[Path | None, option("tls-ca", "Certificates to trust, in PEM.")] = None,
    tls_cert: Annotated[Path | None, option("tls-cert", "Our certificate, for mutual TLS.")] = None,
    tls_key: Annotated[Path | None, option("tls-key", "Its private key.")] = None,
    tls_key_password_file: Annotated[
        Path | None, option("tls-key-password-file", "Or set TURNSTATE_TLS_KEY_PASSWORD.")
    ] = None,
    sasl_mechanism: Annotated[
        Mechanism | None,
        option("sasl-mechanism", "How to log in. [default: SCRAM-SHA-512, or OAUTHBEARER with its URL]"),
    ] = None,
    sasl_username: Annotated[str | None, option("sasl-username", "Log in as this user.")] = None,
    sasl_password_file: Annotated[Path | None, option("sasl-password-file", "Or set TURNSTATE_SASL_PASSWORD.")] = None,
    oauth_token_url: Annotated[str | None, option("oauth-token-url", "Log in with tokens from this issuer.")] = None,
    oauth_client_id: Annotated[str | None, option("oauth-client-id", "Our id at the issuer.")] = None,
    oauth_client_secret_file: Annotated[
        Path | None, option("oauth-client-secret-file", "Or set TURNSTATE_OAUTH_CLIENT_SECRET.")
    ] = None,
    oauth_scope: Annotated[str | None, option("oauth-scope", "The scope to ask for.")] = None,
    oauth_extension: Annotated[
        list[str], option("oauth-extension", "A SASL extension to send with the token.", metavar="NAME=VALUE")
    ] = [],  # noqa: B006
    aws_region: Annotated[
        str | None, option("aws-region", "For AWS_MSK_IAM. [default: from the broker's name, or AWS_REGION]")
    ] = None,
) -> Connection:
    return Connection(**locals())


def _topics(
    prefix: Annotated[str, option("prefix", "Put PREFIX- before the group and every topic.")] = "",
    group: Annotated[str, option("group", "The workers' consumer group.")] = Topics.group,
    turns_topic: Annotated[str, option("turns-topic", "Events.")] = Topics.turns,
    updates_topic: Annotated[str, option("updates-topic", "State updates.")] = Topics.updates,
    summaries_topic: Annotated[str, option("summaries-topic", "Ended conversations.")] = Topics.summaries,
    rejected_topic: Annotated[str, option("rejected-topic", "Records that cannot be used.")] = Topics.rejected,
    replies_topic: Annotated[str, option("replies-topic", "Suggested replies.")] = Topics.replies,
) -> Topics:
    return Topics(group, turns_topic, updates_topic, summaries_topic, rejected_topic, replies_topic).prefixed(prefix)


OPTION_GROUPS: dict[str, Callable[..., Any]] = {"connection": _connection, "topics": _topics}


def with_kafka(command: Callable[..., None]) -> Callable[..., None]:
    own = inspect.signature(command).parameters
    groups = {name: inspect.signature(make).parameters for name, make in OPTION_GROUPS.items() if name in own}
    parameters = [parameter for name, parameter in own.items() if name not in groups]
    parameters += [parameter for group in groups.values() for parameter in group.values()]

    @functools.wraps(command)
    def expanded(**values: Any) -> None:
        made = {name: OPTION_GROUPS[name](**{key: values.pop(key) for key in group}) for name, group in groups.items()}
        command(**values, **made)

    expanded.__signature__ = inspect.Signature([p.replace(kind=p.KEYWORD_ONLY) for p in parameters])  # type: ignore[attr-defined]
    expanded.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return expanded
