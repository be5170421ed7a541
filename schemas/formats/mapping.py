"""Turns one foreign record into events, for topics and files alike."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial
from typing import Any, NamedTuple

import msgspec
from xxhash import xxh3_64

from turnstate.schemas.errors import BadEventError
from turnstate.schemas.events import Event, EventType
from turnstate.schemas.formats.cells import flag_of, id_of, label_of, number_of, text_of
from turnstate.schemas.formats.columns import Columns, find_columns, listed
from turnstate.schemas.formats.paths import Envelope as Envelope
from turnstate.schemas.formats.paths import Path, Shape, fields_of, names, plain, shape_of
from turnstate.schemas.formats.records import MappingOptions as MappingOptions
from turnstate.schemas.formats.records import Record
from turnstate.schemas.formats.roles import MACHINES, OUTWARD, Roles, Side
from turnstate.schemas.formats.times import parse_time
from turnstate.schemas.formats.unpacking import unpacked

_MAX_FIELDS = 2000
_CACHED_FIELDS = 20_000
_MAX_LIST_DEPTH = 12  # keys on the way to a list
_PROBED_ITEMS = 20
_CONTROLS: dict[str, EventType] = {name: name for name in ("rewind", "reset", "end", "erase", "button", "knowledge")}
_NOT_SPEECH = frozenset(
    names(
        "note privatenote internalnote noteandreopen noteandunsnooze internal agentsonly whisper activity typing trace "
        "reasoning thinking functioncall functioncalloutput toolcall tooluse toolresult systemprompt"
    )
)
_BARE = Envelope()


class MissingColumnError(BadEventError):
    def __init__(self, meaning: str, reason: str) -> None:
        super().__init__(reason)
        self.meaning = meaning


class Message(msgspec.Struct, gc=False):
    """An event, with what its record says about its place in the conversation."""

    event: Event
    role: str = ""  # in its plain form; empty if an option named it
    is_prompt: bool = False  # as far as one record can tell
    turn: float | None = None
    serial: float | None = None  # a row's own number, which may break a tie
    listed: bool = False  # its record holds a list of messages, which a later record may repeat
    whole: bool = False  # no other record goes on with its conversation
    dated: bool = False  # the time is the message's own, and not that of its list


class _Context(NamedTuple):
    """What the items of a list take from the record around them."""

    within: Path = ()
    conversation: str | None = None
    name: str | None = None  # for want of a conversation's id
    moment: datetime | None = None
    attributes: dict[str, str] | None = None
    role: str = ""


_TOP = _Context()


class Mapping:
    """A record's events depend on that record alone, so every worker and every retry reads it alike.

    `origins` are all the topics or files that are read together, whose names may say who speaks.
    """

    def __init__(
        self,
        options: MappingOptions,
        origins: Collection[str] = (),
        clock: Callable[[Any], datetime | None] | None = None,
    ) -> None:
        self._options, self._roles = options, Roles(options, origins)
        self._clock = clock or partial(parse_time, zone=options.zone(), order=options.date_order)
        self._known: dict[tuple[Path, Shape], Columns] = {}
        self._known_fields = 0
        self.columns({})  # so that a mistaken option shows at once

    def events(self, record: Record, envelope: Envelope = _BARE) -> list[Event]:
        """None if the record is no speech. Raises `BadEventError`; the events' size is left to `decode_event`."""
        messages = self.messages(record, envelope)
        if messages and messages[0].listed:
            # The next request may repeat this history, so each message is known by all that led up to it.
            history = xxh3_64()
            for message in messages:
                history.update(fingerprint(message))
                if not message.event.message_id:
                    message.event.event_id = history.hexdigest()
        return [message.event for message in messages if not message.is_prompt]

    def messages(self, record: Record, envelope: Envelope = _BARE) -> list[Message]:
        try:
            return self._read(record, envelope, _TOP)
        except MissingColumnError:
            if (opened := unpacked(record)) == record:
                raise
            with suppress(MissingColumnError):
                return self._read(opened, envelope, _TOP)
            raise

    def attributes(self, record: Record, envelope: Envelope = _BARE) -> dict[str, str] | None:
        """What --keep takes from a record of any format."""
        return _attributes(self.columns(record), record, envelope, _TOP) if self._options.keep else None

    def columns(self, record: Record, within: Path = ()) -> Columns:
        key = within, shape_of(record)
        if (columns := self._known.get(key)) is None:
            fields = list(fields_of(key[1]))
            columns = find_columns(sorted(fields, key=lambda one: len(one.path))[:_MAX_FIELDS], self._options, within)
            self._known_fields += 1 + sum(1 + len(field.path[-1]) // 100 for field in fields)
            if self._known_fields > _CACHED_FIELDS:
                self._known, self._known_fields = {}, 0
            else:
                self._known[key] = columns
        return columns

    def stands_alone(self, record: Record) -> bool:
        """Whether it is a whole conversation or names its own, so that it needs nothing of a record around it."""
        columns = self.columns(record)
        speaks = columns.text or columns.exchange
        return bool(columns.conversation and speaks) or self._thread(columns, record, ()) is not None

    def _read(self, record: Record, envelope: Envelope, context: _Context) -> list[Message]:
        columns = self.columns(record, context.within)
        if columns.lists or columns.responses:
            thread = self._thread(columns, record, context.within)
            if thread is not None:
                return self._conversation(columns, record, thread, envelope, context)
        return self._row(columns, record, envelope, context)

    def _thread(self, columns: Columns, record: Record, within: Path) -> tuple[Path, list[Any]] | None:
        """The record's list of messages, if it has one."""
        if len(columns.exchange) == 2 or len(within) > _MAX_LIST_DEPTH:
            return None
        for path, get in columns.lists + columns.responses:
            items = get(record, _BARE)
            if type(items) is list and any(self._speaks(item, within + path) for item in items[:_PROBED_ITEMS]):
                return within + path, items
        return None

    def _speaks(self, item: Any, within: Path) -> bool:
        if type(item) is not dict:
            return False
        columns = self.columns(item, within)
        if len(columns.exchange) == 2 or (columns.text and columns.has_role):
            return True
        if columns.text and any(self._roles.side(plain(label_of(get(item, _BARE)))) for get, *_ in columns.speakers):
            return True
        return self._thread(columns, item, within) is not None

    def _conversation(
        self, columns: Columns, record: Record, thread: tuple[Path, list[Any]], envelope: Envelope, outer: _Context
    ) -> list[Message]:
        moment = outer.moment
        with suppress(BadEventError):  # such a time is only a stand-in for the messages' own
            moment = (columns.time and self._clock(columns.time(record, envelope))) or moment
        name = columns.owner_id and id_of(columns.owner_id(record, envelope), "id")
        context = _Context(
            thread[0],
            self._conversation_id(columns, record, envelope, outer),
            name or outer.name or envelope.place,
            moment,
            _attributes(columns, record, envelope, outer),
        )
        if not all(type(item) is dict for item in thread[1]):
            raise BadEventError(f"`{thread[0][-1][:40]}` must be a list of objects.")
        opening = columns.opening(record, envelope) if columns.opening else None
        items = [opening, *thread[1]] if self._speaks(opening, context.within) else thread[1]
        said = [message for item in items for message in self._read(item, envelope, context)]
        if columns.has_role and columns.text and columns.text(record, envelope) is not thread[1]:
            with suppress(BadEventError):  # a post, above its replies
                post = self._row(columns, record, envelope, context)
                said = said if post and said and post[0].event.text == said[0].event.text else post + said
        said = list(self._around(columns, record, thread[1], said, envelope, context))
        has_machine = any(message.role in MACHINES for message in said)
        for message in said:
            message.listed = True
        return [one for one in said if not one.is_prompt and not (has_machine and one.role == "system")]

    def _around(
        self, columns: Columns, record: Record, items: Any, said: list[Message], envelope: Envelope, context: _Context
    ) -> Iterator[Message]:
        """The listed messages, with the question and the response that a request log keeps beside them."""
        for path, get in columns.responses:
            if (response := get(record, envelope)) is items:
                said = (
                    self._listed(columns.question and columns.question(record, envelope), "user", envelope, context)
                    + said
                )
                continue
            if type(response) is list and path[-1].lower() in ("choices", "candidates"):
                response = response[:1]
            for item in response if type(response) is list else [response]:
                said += self._listed(item, "assistant", envelope, context._replace(within=path))
        yield from said

    def _listed(self, item: Any, role: str, envelope: Envelope, context: _Context) -> list[Message]:
        if type(item) is dict:
            return self._read(item, envelope, context._replace(role=role))
        if type(item) is not str or not (text := text_of(item)):
            return []
        event = Event(context.conversation or context.name or "", "user" if role == "user" else "system", text)
        event.timestamp = context.moment
        if context.attributes:
            event.attributes = context.attributes
        return [Message(event, role, whole=not context.conversation)]

    def _row(self, columns: Columns, record: Record, envelope: Envelope, context: _Context) -> list[Message]:
        if columns.problem:
            raise MissingColumnError("one", columns.problem)
        kinds = [plain(label_of(get(record, envelope))) for get in columns.kinds] if columns.kinds else ()
        if kinds and not _NOT_SPEECH.isdisjoint(kinds):
            return []
        for get, hides in columns.hiding:
            if flag_of(get(record, envelope)) is hides:
                return []
        said: list[tuple[str, Any, str | None]] = []  # role, speaker, text
        control: EventType = "message"
        if columns.exchange and not (columns.text and self._has_origin(envelope)):
            for role, get in columns.exchange:
                if text := text_of(get(record, envelope)):
                    said.append((role, "user" if role == "user" else "system", text))
        elif columns.text and (text := text_of(columns.text(record, envelope))):
            role, side = self._speaker(columns, record, envelope, context)
            if side != "neither":
                said.append((role, side, text))
        elif kinds and kinds[0] in _CONTROLS and (kinds[0] != "knowledge" or columns.is_event):
            control = _CONTROLS[kinds[0]]
            said.append(("", None, None))
        elif not columns.text and self._lacks_text(columns, record, kinds, envelope, context):
            raise self._missing("text", columns)
        if not said:
            return []

        conversation = self._conversation_id(columns, record, envelope, context)
        if not (name := conversation or context.name):
            raise (
                BadEventError("The conversation's id is empty.")
                if columns.conversation
                else self._missing("conversation", columns)
            )
        moment = self._clock(columns.time(record, envelope)) if columns.time else None
        if not columns.time and not context.moment and self._options.time_column not in (None, "none"):
            raise self._missing("time", columns)
        message_id = id_of(columns.message_id(record, envelope), "message id") if columns.message_id else None
        turn = number_of(columns.turn(record, envelope)) if columns.turn else None
        serial = number_of(columns.owner_id(record, envelope)) if columns.owner_id else None
        attributes = _attributes(columns, record, envelope, context) if columns.attributes else context.attributes
        messages = []
        for role, speaker, words in said:
            if columns.is_event:
                event = _own_event(record, name, speaker, words, control, message_id, moment)
            else:
                event = Event(name, speaker, words, control, message_id, moment or context.moment)
            if attributes:
                event.attributes = event.attributes | attributes if event.attributes else attributes
            is_prompt = role == "system" and columns.is_chat
            messages.append(Message(event, role, is_prompt, turn, serial, False, not conversation, bool(moment)))
        return messages

    def _lacks_text(
        self, columns: Columns, record: Record, kinds: Sequence[str], envelope: Envelope, context: _Context
    ) -> bool:
        """Whether a record without a text field should have had one, unlike a typing signal or a tool call."""
        if not context.within:
            return not kinds or "message" in kinds[0] or "text" in kinds[0]
        has_more = not kinds and columns.has_role and len(record.keys() - {"name"}) > 1
        return has_more and self._speaker(columns, record, envelope, context)[1] == "user"

    def _conversation_id(self, columns: Columns, record: Record, envelope: Envelope, context: _Context) -> str | None:
        if not columns.conversation or (context.conversation and self._options.conversation_column):
            return context.conversation
        return id_of(columns.conversation(record, envelope), "conversation's id") or context.conversation

    def _has_origin(self, envelope: Envelope) -> bool:
        return envelope.origin in self._roles.named_origins

    def _speaker(self, columns: Columns, record: Record, envelope: Envelope, context: _Context) -> tuple[str, Side]:
        roles, unknown = self._roles, ""
        if roles.named_origins and (side := roles.named_origins.get(envelope.origin)):
            return "", side
        for get, is_role, if_true, if_false in columns.speakers:
            value = get(record, envelope)
            if if_true and (flag := flag_of(value)) is not None:
                value = if_true if flag else if_false
            role = plain(label := label_of(value))
            if role in roles.given:
                return "", roles.given[role]
            if role and (side := roles.side(role)):
                if role == "user" and columns.user_may_be_staff and self._goes_out(columns, record, envelope):
                    return "agent", "system"
                return role, side
            unknown = unknown or (label if is_role else "")
        if unknown and roles.others:
            return "", roles.others
        if side := roles.paired_origins.get(envelope.origin) or roles.side(context.role):
            return context.role, side
        if unknown:
            raise BadEventError(
                f"The role {listed([unknown])} is unknown: map it with --user-role, --system-role or --ignore-role."
            )
        raise BadEventError("The speaker is empty.") if columns.has_role else self._missing("speaker", columns)

    def _goes_out(self, columns: Columns, record: Record, envelope: Envelope) -> bool:
        """A help desk's "users" are its own staff, which the direction gives away."""
        for get, _, if_true, if_false in columns.speakers[1:]:
            value = get(record, envelope)
            if if_true:
                value = {True: if_true, False: if_false, None: ""}[flag_of(value)]
            if plain(label_of(value)) in OUTWARD:
                return True
        return False

    def _missing(self, meaning: str, columns: Columns) -> MissingColumnError:
        found, chosen = listed(columns.names), getattr(self._options, f"{meaning}_column")
        if chosen:
            return MissingColumnError(meaning, f"--{meaning}-column {chosen} is not among the columns {found}.")
        reason = f"No {meaning} column is among {found}: name it with --{meaning}-column"
        if meaning == "conversation":
            reason += ", which also takes @key for the Kafka key, or @file if each file is one conversation"
        elif meaning == "speaker":
            reason += ", or give a topic or file on which one side speaks as --user-role or --system-role"
        return MissingColumnError(meaning, f"{reason}.")


def fingerprint(message: Message) -> bytes:
    """What a message has in common with its repeat in a later list."""
    event = message.event
    return ascii((event.speaker, event.text, event.message_id, message.dated and str(event.timestamp))).encode()


def _attributes(columns: Columns, record: Record, envelope: Envelope, context: _Context) -> dict[str, str] | None:
    found = {name: value for name, get in columns.attributes if (value := label_of(get(record, envelope)))}
    return (found | context.attributes if context.attributes else found) or None


def _own_event(record: Record, *mapped: Any) -> Event:
    """Keeps the fields that only our own events have."""
    fields = dict(zip(("conversation_id", "speaker", "text", "type", "message_id", "timestamp"), mapped, strict=True))
    rest = {key: value for key, value in record.items() if key not in fields and value not in ("", None)}
    if not rest and fields["type"] != "knowledge":
        return Event(*mapped)
    try:
        return msgspec.convert(fields | unpacked(rest, lists=False), Event)
    except msgspec.ValidationError as error:
        raise BadEventError(f"{error}.") from None
