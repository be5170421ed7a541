"""Maps one file's records, with what only the whole file can tell: its order of day and month, and its cast."""

import json
import pickle
import re
import shlex
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from itertools import chain, islice
from tempfile import TemporaryFile
from typing import Any

from turnstate.schemas.errors import BadEventError
from turnstate.schemas.files.entries import NOT_TEXT
from turnstate.schemas.files.sources import Source
from turnstate.schemas.files.spool import Spool
from turnstate.schemas.formats import activities
from turnstate.schemas.formats.columns import MissingColumnError, listed
from turnstate.schemas.formats.mapping import Envelope, Mapping
from turnstate.schemas.formats.messages import Message
from turnstate.schemas.formats.paths import plain
from turnstate.schemas.formats.records import Entry, LogOptions, MappingOptions, Record, UnreadableLogError, peeked
from turnstate.schemas.formats.times import date_orders, parse_time
from turnstate.schemas.formats.vocabulary import MACHINES, STAFF, USERS

_HEAD_RECORDS = 200
_REMEMBERED = 200_000  # conversations or responses, where a table of all would grow without bound
_CUSTOMERS = USERS.keys() - {"lead"}  # who may become a user in mid-conversation
_STAFF = STAFF.keys() - {"system"}
_OTHERS = _STAFF | MACHINES.keys()
_DATED = re.compile(r"\d{4}[-/.]\d\d?[-/.]\d|\d\d?[-/.]\d\d?[-/.]\d{4}|[A-Za-z]{3}.* \d\d?:\d\d")
_TIMELY_NAME = re.compile(r"time|date|epoch|(_|\b)(at|on|ts)$|At$", re.IGNORECASE)


class _Clock:
    """Reads times, and learns from the first date that shows it whether the day or the month comes first."""

    def __init__(self, options: MappingOptions) -> None:
        self._zone, self.order = options.zone(), options.date_order
        self.doubt: str | None = None

    def __call__(self, value: Any) -> datetime | None:
        if not self.order and (orders := date_orders(value)):
            if len(orders) > 1:
                self.doubt = self.doubt or value
                return None
            self.order = orders[0]
        return parse_time(value, self._zone, self.order)


class MappedFile:
    def __init__(
        self, source: Source, options: LogOptions, origins: Collection[str], spool: Spool, note: Callable[[str], None]
    ) -> None:
        self._source, self._options, self._origins, self._spool, self._note = source, options, origins, spool, note
        self._clock = _Clock(options)
        self._mapping = Mapping(options, origins, self._clock)
        self._envelope = Envelope(source.origin)
        self._roles: set[str] = set()
        self._user_roles: dict[str, str] = {}  # by conversation
        self._rivals: set[str] = set()  # roles that are usually the user, and talk to each other
        self._first_responses: dict[str, str] = {}
        self._kept: set[str] = set()
        self._is_timed = self._is_chat = False
        self.speakers: set[str | None] = set()
        self.is_withdrawn = False

    def is_prompt(self, role: str) -> bool:
        """Once all is read. Where the bot has a name of its own, `system` is what it was told."""
        return role == "system" and not self._roles.isdisjoint(_OTHERS if self._is_chat else MACHINES)

    def read(self, entries: Iterator[Entry]) -> Iterator[tuple[Entry, int | str]]:
        """Spools the records. Gives each with its number of messages, or with the reason to reject it."""
        head, entries = peeked(entries, _HEAD_RECORDS, lambda entry: entry.size)
        sample = [entry.content for entry in head if not entry.problem]
        if head and not sample and self._source.is_log == "perhaps":
            raise UnreadableLogError("This is neither JSON nor a table with a header.")
        self._fit(sample)
        for entry in entries:
            found = self._messages(entry)
            if self._clock.doubt:
                for held in self._until_dates_show(entry, entries):
                    yield held, self._spooled(held, self._messages(held))
            else:
                yield entry, self._spooled(entry, found)
        self._review(sample)

    def _fit(self, sample: Sequence[Record]) -> None:
        """Refuses a file whose columns are not found, once and not for every row."""
        options = self._options
        nested = (item for record in sample for item in _activities(record))
        found = [one for one in nested if self._mapping.columns(one).is_activity or "from" in one]
        if any(one.get("type") == "message" and not activities.role(one) for one in found):
            is_told = options.speaker_column or options.user_roles or options.system_roles
            if not is_told and (bots := activities.bots([one for one in found if isinstance(one.get("from"), dict)])):
                self._use(options := replace(options, system_roles=bots, user_roles=["*"]))
        if not (error := self._missing(sample)):
            return
        # Options for a folder's tables need not suit the chats beside them.
        unset: dict[str, Any] = {name: None for name in vars(options) if name.endswith("_column")}
        self._use(replace(options, **unset))
        if self._missing(sample) or not self._holds_chats(sample):
            raise UnreadableLogError(str(error))
        self._note(f"{self._source.name} was read by its usual names, since the column options do not fit it.")

    def _use(self, options: LogOptions) -> None:
        self._mapping = Mapping(options, self._origins, self._clock)

    def _missing(self, sample: Sequence[Record]) -> MissingColumnError | None:
        errors, columns = [], [self._mapping.columns(record) for record in sample]
        if columns and columns[0].absent and all(one.absent and not one.lists for one in columns):
            return columns[0].missing(columns[0].absent)
        for record in sample:
            try:
                if self._mapping.messages(record, Envelope(self._envelope.origin, place="?")):
                    return None
            except MissingColumnError as error:
                errors.append(error)
            except (BadEventError, UnicodeError):
                return None
            finally:
                self._clock.doubt = None
        if (
            not errors
            and columns
            and not any(one.text or one.exchange or one.lists or one.is_activity for one in columns)
        ):
            errors.append(columns[0].missing("text"))
        return next((error for error in errors if error.meaning != "text"), errors[0] if errors else None)

    def _holds_chats(self, sample: Sequence[Record]) -> bool:
        return any(columns.lists or columns.is_activity for columns in map(self._mapping.columns, sample))

    def _messages(self, entry: Entry) -> list[Message] | str:
        if entry.problem:
            return entry.problem
        envelope = Envelope(self._envelope.origin, None, (), None, self._source.place(entry))
        try:
            return self._mapping.messages(entry.content, envelope)
        except MissingColumnError as error:
            # Others have a text, so JSON just left out this one's null. A list of messages is more than a null.
            is_null = error.meaning == "text" and self._mapping.columns(entry.content).conversation
            return [] if is_null and not self._mapping.columns(entry.content).lists else str(error)
        except BadEventError as error:
            return str(error)
        except UnicodeError:
            return f"The record is {NOT_TEXT}"

    def _until_dates_show(self, doubtful: Entry, entries: Iterator[Entry]) -> Iterator[Entry]:
        """From a date such as 01/02/2027 on, records wait on disk until another shows the order."""
        clock, count = self._clock, 0
        with TemporaryFile() as waiting:
            for entry in chain([doubtful], entries):
                pickle.dump(entry, waiting)
                count += 1
                self._messages(entry)
                if clock.order:
                    clock.doubt = None
                    waiting.seek(0)
                    yield from (pickle.load(waiting) for _ in range(count))
                    return
        self.is_withdrawn = True
        raise UnreadableLogError(
            f"{str(clock.doubt)[:40]!r} may have the day or the month first, and no other date shows which: "
            "give --date-order dmy or mdy.",
            doubtful.line,
        )

    def _spooled(self, entry: Entry, messages: list[Message] | str) -> int | str:
        if isinstance(messages, str) or not messages:
            return messages if isinstance(messages, str) else 0
        conversations: dict[str, list[Message]] = {}
        if messages[0].whole and "previous_response_id" in entry.content:
            self._follow_chain(entry.content, messages)
        for message in messages:
            event, role = message.event, message.role
            conversations.setdefault(event.conversation_id, []).append(message)
            self.speakers.add(event.speaker)
            self._roles.add(role)
            if event.timestamp:
                self._is_timed = True
            if message.is_prompt:
                self._is_chat = True
            if event.attributes:
                self._kept.update(event.attributes)
            is_watched = role in _CUSTOMERS and len(self._user_roles) < _REMEMBERED
            if is_watched and (other := self._user_roles.setdefault(event.conversation_id, role)) != role:
                self._rivals |= {other, role}
        try:
            for own in conversations.values():
                self._spool.add(entry.line, own)
        except UnicodeError:
            return f"The record is {NOT_TEXT}"
        except TypeError:
            return "The record holds a value that JSON cannot."
        return len(messages)

    def _follow_chain(self, response: Record, messages: list[Message]) -> None:
        """Responses that each name only the one before are one conversation, which is called after the first."""
        firsts, own = self._first_responses, messages[0].event.conversation_id
        previous = str(response["previous_response_id"] or own)
        if len(firsts) >= _REMEMBERED:
            self._first_responses = firsts = dict(islice(firsts.items(), _REMEMBERED // 2, None))
        firsts[own] = firsts.get(previous, previous)
        for message in messages:
            message.event.conversation_id, message.whole = firsts[own], False
            message.event.message_id = message.event.message_id or own

    def _review(self, sample: Sequence[Record]) -> None:
        name = self._source.name
        if "user" in self._rivals and self._roles.isdisjoint(_STAFF):
            self.is_withdrawn = True
            raise UnreadableLogError(
                f"The roles {listed(sorted(self._rivals))} talk to each other, and each usually means the user: "
                "give --system-role user if that is your staff, or else --user-role user."
            )
        if not self.speakers:
            return
        if absent := [attribute for attribute, _ in self._options.kept() if attribute not in self._kept]:
            self._note(f"{name} has no value for --keep {listed(absent)}.")
        untimed = () if self._is_timed or self._options.time_column == "none" else sample[:5]
        if times := list(dict.fromkeys(path for record in untimed for path in _times(record))):
            self._note(
                f"{name} is tracked without times, although {listed(times)} seems to hold some: "
                f"give --time-column {shlex.quote(times[0])}, or --time-column none."
            )


def kept_text(content: Any) -> str:
    """A record as the rejects file keeps it."""
    return (
        content.rstrip("\n")
        if isinstance(content, str)
        else json.dumps(content, ensure_ascii=False, default=str, skipkeys=True)
    )


def _activities(record: Record) -> list[Record]:
    inside = record.get("activities")
    return [one for one in inside[:1000] if isinstance(one, dict)] if isinstance(inside, list) else [record]


def _times(value: Any, path: str = "", depth: int = 5) -> Iterator[str]:
    """The paths of what looks like a time."""
    if isinstance(value, dict | list):
        items = value.items() if isinstance(value, dict) else [("", item) for item in value[:1]]
        for key, item in items if depth else ():
            yield from _times(item, f"{path}.{key}".strip("."), depth - 1)
    elif (
        isinstance(value, datetime)
        or _DATED.match(str(value)[:80])
        or (_TIMELY_NAME.search(path) and plain(str(value)))
    ):
        with suppress(BadEventError):
            if date_orders(value) or ((moment := parse_time(value)) and moment.year >= 2000):
                yield path
