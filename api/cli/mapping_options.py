"""Gives a command the options that make up its `mapping` parameter or, for log files, its `reading` parameter."""

import inspect
from typing import Annotated, Any, Literal

from turnstate.cli.kafka_options import OPTION_GROUPS
from turnstate.cli.options import option
from turnstate.schemas.formats.records import LogOptions, MappingOptions


def _column(name: str, help: str) -> Any:
    return option(f"{name}-column", help, metavar="PATH")


def _mapping(
    conversation_column: Annotated[
        str | None,
        _column(
            "conversation", "The conversation's id: a column, a path such as payload.chat.id, @key or @header.NAME."
        ),
    ] = None,
    speaker_column: Annotated[str | None, _column("speaker", "The role of who speaks.")] = None,
    text_column: Annotated[str | None, _column("text", "The message.")] = None,
    reply_column: Annotated[str | None, _column("reply", "The answer, where a row holds both sides.")] = None,
    time_column: Annotated[str | None, _column("time", "The message's time, or none.")] = None,
    turn_column: Annotated[str | None, _column("turn", "The message's number in its conversation, or none.")] = None,
    message_id_column: Annotated[str | None, _column("message-id", "The id by which a repeat is known.")] = None,
    user_roles: Annotated[
        list[str], option("user-role", "A role, topic or file that is the user; * for all unknown roles.")
    ] = [],  # noqa: B006
    system_roles: Annotated[list[str], option("system-role", "One that is the agent or bot.")] = [],  # noqa: B006
    ignored_roles: Annotated[list[str], option("ignore-role", "One whose messages are left out.")] = [],  # noqa: B006
    keep: Annotated[list[str], option("keep", "Carry a field to the results' attributes.", metavar="NAME=PATH")] = [],  # noqa: B006
    date_order: Annotated[Literal["dmy", "mdy"] | None, option("date-order", "How to read 01/02/2027.")] = None,
    timezone: Annotated[str, option("timezone", "Of times that name no zone.")] = MappingOptions.timezone,
) -> MappingOptions:
    given: dict[str, Any] = {name: tuple(one) if isinstance(one, list) else one for name, one in locals().items()}
    return MappingOptions(**given)


def _reading(
    format: Annotated[str | None, option("format", "The logs' format. [default: recognised from the content]")] = None,
    encoding: Annotated[str, option("encoding", "The logs' text encoding.")] = LogOptions.encoding,
    **mapping: Any,
) -> LogOptions:
    return LogOptions(format=format, encoding=encoding, **vars(_mapping(**mapping)))


_own = list(inspect.signature(_reading).parameters.values())[:-1]
_reading.__signature__ = inspect.Signature([*_own, *inspect.signature(_mapping).parameters.values()])  # type: ignore[attr-defined]
OPTION_GROUPS.update(mapping=_mapping, reading=_reading)
