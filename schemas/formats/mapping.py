"""Turns one foreign record into events, for topics and files alike."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any, NamedTuple

from xxhash import xxh3_64

from turnstate.schemas.errors import BadEventError
from turnstate.schemas.events import Event, EventType
from turnstate.schemas.formats import activities
from turnstate.schemas.formats.cells import flag_of, id_of, label_of, number_of, plain_label, text_of
from turnstate.schemas.formats.columns import Columns, MissingColumnError, find_columns, listed
from turnstate.schemas.formats.messages import Message as Message
from turnstate.schemas.formats.messages import fingerprint, in_order, revised
from turnstate.schemas.formats.paths import Envelope as Envelope
from turnstate.schemas.formats.paths import Path, Shape, fields_of, plain, shape_of
from turnstate.schemas.formats.records import MappingOptions as MappingOptions
from turnstate.schemas.formats.records import Record
from turnstate.schemas.formats.speakers import Speakers
from turnstate.schemas.formats.times import parse_time
from turnstate.schemas.formats.unpacking import is_packed, unpacked
from turnstate.schemas.formats.vocabulary import ASIDES, MACHINES, NOT_SPEECH, THREADS

_MAX_FIELDS = 2000
_CACHED_FIELDS = 100_000
_MAX_LIST_DEPTH = 12  # keys on the way to a list
_PROBED_ITEMS = 200
_CONTROLS: dict[str, EventType] = {name: name for name in ("rewind", "reset", "end", "erase", "button")}
_BARE = Envelope()
_Said = tuple[str, Any, str | None]  # role, speaker, text


class _Context(NamedTuple):
    """What the items of a list take from the record around them."""

    within: Path = ()
    conversation: str | None = None
    name: str | None = None  # for want of a conversation's id
    moment: datetime | None = None
    attributes: dict[str, str] | None = None
    role: str = ""


class _Thread(NamedTuple):
    """A record's list of messages."""

    path: Path
    items: list[Any]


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
        self._options, self._speakers = options, Speakers(options, origins)
        zone, order = options.zone(), options.date_order
        self._clock = clock or (lambda value: parse_time(value, zone, order))
        self._known: dict[tuple[Path, Shape], Columns] = {}
        self._known_fields = 0
        self.columns({})  # so that a mistaken option shows at once

    def events(self, record: Record, envelope: Envelope = _BARE) -> list[Event]:
        """None if the record is no speech. Raises `BadEventError`; the events' size is left to `decode_event`."""
        return [message.event for message in self.spoken(record, envelope)]

    def spoken(self, record: Record, envelope: Envelope = _BARE) -> list[Message]:
        """Those events, with their places."""
        messages = self.messages(record, envelope)
        if len(messages) == 1 and not (messages[0].listed or messages[0].is_prompt or messages[0].revises):
            return messages
        if messages and messages[0].listed:
            # The next request may repeat this history, so each message is known by all that led up to it.
            history = xxh3_64()
            for message in messages:
                history.update(fingerprint(message))
                if not message.event.message_id:
                    message.event.event_id = history.hexdigest()
        return [message for message in messages if not message.is_prompt and message.event.text != ""]

    def messages(self, record: Record, envelope: Envelope = _BARE) -> list[Message]:
        """For a reader that sees all records, and so can order them and apply edits."""
        try:
            return self._read(record, envelope, _TOP)
        except MissingColumnError as error:
            if (opened := unpacked(record)) == record:
                raise
            try:
                return self._read(opened, envelope, _TOP)
            except MissingColumnError:
                raise error from None

    def attributes(self, record: Record, envelope: Envelope = _BARE) -> dict[str, str] | None:
        """What --keep takes from a record of any format."""
        return _attributes(self.columns(record), record, envelope, _TOP) if self._options.keep else None

    def columns(self, record: Record, within: Path = ()) -> Columns:
        key = within, shape_of(record)
        if (columns := self._known.get(key)) is None:
            fields = sorted(fields_of(record), key=lambda field: len(field.path))
            columns = find_columns(fields[:_MAX_FIELDS], self._options, within)
            self._known_fields += 1 + len(key[1]) + sum(len(str(name)) for name in key[1]) // 100
            if self._known_fields > _CACHED_FIELDS:
                self._known, self._known_fields = {}, 0
            else:
                self._known[key] = columns
        return columns

    def stands_alone(self, record: Record) -> bool:
        """Whether it is a whole conversation or names its own, so that it needs nothing of a record around it."""
        columns = self.columns(record)
        if columns.conversation and (columns.text or columns.exchange):
            return not columns.problem
        try:
            return self._thread(columns, record, ()) is not None
        except MissingColumnError:
            return False

    def _read(self, record: Record, envelope: Envelope, context: _Context) -> list[Message]:
        columns = self.columns(record, context.within)
        if (columns.lists or columns.responses) and (thread := self._thread(columns, record, context.within)):
            return self._conversation(columns, record, thread, envelope, context)
        return self._row(columns, record, envelope, context)

    # A record that lists its messages

    def _thread(self, columns: Columns, record: Record, within: Path) -> _Thread | None:
        if len(within) > _MAX_LIST_DEPTH:
            return None
        for lists in (columns.lists, columns.responses):
            found = []
            for path, get in lists:
                items, inside = get(record, _BARE), within + path
                if type(items) is list and any(self._speaks(item, inside) for item in items[:_PROBED_ITEMS]):
                    found.append(_Thread(inside, items))
            if len(found) > 1 and (plain(found[0].path[-1]) not in THREADS or found[0].path[-1] == found[1].path[-1]):
                names = listed(".".join(one.path) for one in found)
                raise MissingColumnError(
                    f"The messages may be in any of {names}: choose with --text-column LIST.FIELD."
                )
            if found:
                return found[0]
        return None

    def _speaks(self, item: Any, within: Path) -> bool:
        if type(item) is not dict:
            return False
        columns = self.columns(item, within)
        if len(columns.exchange) == 2 or (columns.text and self._speakers.is_named(columns, item)):
            return True
        return self._thread(columns, item, within) is not None

    def _conversation(
        self, columns: Columns, record: Record, thread: _Thread, envelope: Envelope, outer: _Context
    ) -> list[Message]:
        if not all(type(item) is dict for item in thread.items):
            raise BadEventError(f"`{thread.path[-1][:40]}` must be a list of objects.")
        moment = outer.moment
        with suppress(BadEventError):  # such a time is only a stand-in for the messages' own
            moment = (self._clock(columns.time(record, envelope)) if columns.time else None) or moment
        name = id_of(columns.owner_id(record, envelope), "id") if columns.owner_id else None
        context = _Context(
            thread.path,
            self._conversation_id(columns, record, envelope, outer),
            name or outer.name or envelope.place,
            moment,
            _attributes(columns, record, envelope, outer),
        )
        items = [self._read(item, envelope, context) for item in thread.items]
        nested = [item for item in items if item and item[0].listed and item[0].event.conversation_id == context.name]
        for number, item in enumerate(nested if len(nested) > 1 and not context.conversation else (), 1):
            for message in item:  # conversations without ids must not run together
                message.event.conversation_id += f":{number}"
        said = in_order(items)
        opening = self._opening(columns, record, thread, envelope, context)
        if not (opening and said and opening[0].event.text == said[0].event.text):
            said = opening + said
        said += self._response(columns, record, thread, envelope, context)
        if any(message.revises for message in said):
            said = revised(said)
        has_machine = any(message.role in MACHINES for message in said)
        for message in said:
            message.listed = True
        return [one for one in said if not one.is_prompt and not (has_machine and one.role == "system")]

    def _opening(
        self, columns: Columns, record: Record, thread: _Thread, envelope: Envelope, context: _Context
    ) -> list[Message]:
        """What stands before the list: a ticket's first message, a post above its replies, or a request's question."""
        if columns.opening and self._speaks(opening := columns.opening(record, envelope), context.within):
            return self._read(opening, envelope, context)
        if columns.is_post:
            with suppress(BadEventError):
                return self._row(columns, record, envelope, context)
        if columns.question and any(get(record, envelope) is thread.items for _, get in columns.responses):
            return self._item(columns.question(record, envelope), "user", envelope, context)
        return []

    def _response(
        self, columns: Columns, record: Record, thread: _Thread, envelope: Envelope, context: _Context
    ) -> list[Message]:
        """The answer that a request log keeps beside the request's messages."""
        for path, get in columns.responses:
            if (response := get(record, envelope)) is not thread.items:
                items = response if type(response) is list else [response]
                items = items[:1] if plain(path[-1]) in ("choices", "candidates") else items
                context = context._replace(within=path)
                return [one for item in items for one in self._item(item, "assistant", envelope, context)]
        return []

    def _item(self, item: Any, role: str, envelope: Envelope, context: _Context) -> list[Message]:
        if type(item) is dict:
            return self._read(item, envelope, context._replace(role=role))
        if type(item) is not str or not (text := text_of(item)) or not (name := context.conversation or context.name):
            return []
        speaker: Any = "user" if role == "user" else "system"
        event = Event(name, speaker, text, timestamp=context.moment, attributes=context.attributes)
        return [Message(event, whole=not context.conversation)]

    # A record that is a message, or an exchange of two

    def _row(self, columns: Columns, record: Record, envelope: Envelope, context: _Context) -> list[Message]:
        if columns.problem:
            raise MissingColumnError(columns.problem)
        kind, is_aside = None, False
        for get in columns.kinds:
            if (kind := plain_label(get(record, envelope))) in NOT_SPEECH:
                return []
            is_aside = is_aside or (kind in ASIDES and columns.has_role)
        for get, hides in columns.hiding:
            if flag_of(get(record, envelope)) is hides:
                return []
        said: Sequence[_Said] = ()
        control: EventType | None = None
        if columns.is_activity and kind != "messageupdate":
            if kind in activities.SIGNALS:
                return []
            if (control := activities.control(record, kind or "")) or kind == "messagedelete":
                said = [("", None, None) if control else ("", "user", "")]
        if not said and not (said := self._said(columns, record, envelope, context)):
            if control := "knowledge" if columns.is_event and kind == "knowledge" else _CONTROLS.get(kind or ""):
                said = [("", None, None)]
            elif not (columns.text or columns.exchange) and self._lacks_text(columns, record, kind, envelope, context):
                raise columns.missing("text")
            else:
                return []
        if is_aside and said[0][1] == "system":
            return []

        conversation = self._conversation_id(columns, record, envelope, context)
        name = conversation or (None if self._options.conversation_column else context.name)
        if not name and columns.conversation:
            raise BadEventError("The conversation's id is empty.")
        if not name:
            raise columns.missing("conversation")
        moment = self._clock(columns.time(record, envelope)) if columns.time else None
        message_id = id_of(columns.message_id(record, envelope), "message id") if columns.message_id else None
        turn = number_of(columns.turn(record, envelope)) if columns.turn else None
        serial = number_of(columns.owner_id(record, envelope)) if columns.owner_id else None
        if serial is None and message_id and message_id.isdecimal():
            serial = number_of(message_id)
        attributes = _attributes(columns, record, envelope, context) if columns.attributes else context.attributes
        messages, revises = [], columns.is_activity and kind in ("messageupdate", "messagedelete")
        rows: Any = [] if control == "knowledge" else None
        for role, speaker, words in said:
            event = Event(name, speaker, words, control or "message", message_id, moment or context.moment, rows)
            event.attributes = attributes
            if columns.is_event:
                _add_our_own(event, record)
            is_prompt = role == "system" and columns.is_chat
            messages.append(
                Message(event, role, is_prompt, turn, serial, not conversation, moment is not None, revises)
            )
        return messages

    def _said(self, columns: Columns, record: Record, envelope: Envelope, context: _Context) -> Sequence[_Said]:
        if columns.exchange:
            said = [("", side, text) for side, get in columns.exchange if (text := text_of(get(record, envelope)))]
            if any(is_packed(text) for _, _, text in said):
                raise MissingColumnError(
                    "A text is JSON in which no messages are found: give its path with --text-column."
                )
            return said
        if columns.text and (text := text_of(columns.text(record, envelope))):
            role, side = self._speakers.speaker(columns, record, envelope, context.role)
            return () if side == "neither" else ((role, side, text),)
        return ()

    def _lacks_text(
        self, columns: Columns, record: Record, kind: str | None, envelope: Envelope, context: _Context
    ) -> bool:
        """Whether a record without a text field should have had one, unlike a typing signal or a tool call."""
        if columns.is_activity:
            return False
        if not context.within:
            return kind is None or "message" in kind or "text" in kind
        has_more = kind is None and columns.has_role and len(record.keys() - {"name"}) > 1
        return has_more and self._speakers.speaker(columns, record, envelope)[0] in ("user", "human")

    def _conversation_id(self, columns: Columns, record: Record, envelope: Envelope, context: _Context) -> str | None:
        if not columns.conversation or (context.conversation and self._options.conversation_column):
            return context.conversation
        return id_of(columns.conversation(record, envelope), "conversation's id") or context.conversation


def _attributes(columns: Columns, record: Record, envelope: Envelope, context: _Context) -> dict[str, str] | None:
    found = {}
    for name, get in columns.attributes:
        if value := label_of(get(record, envelope)):
            found[name] = value
    return (found | context.attributes if context.attributes else found) or None


def _add_our_own(event: Event, record: Record) -> None:
    """The fields that only our own events have. They are checked when the event is decoded."""
    if own := {key: record[key] for key in ("rows", "event_id", "attributes") if record.get(key) not in ("", None)}:
        own = unpacked(own, lists=False)
        event.rows, event.event_id = own.get("rows", event.rows), id_of(own.get("event_id"), "event id")
        if isinstance(attributes := own.get("attributes"), dict):
            event.attributes = attributes | (event.attributes or {})
