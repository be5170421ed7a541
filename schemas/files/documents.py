"""Streams the records out of a JSON document of any size."""

import json
import re
from collections.abc import Callable, Iterator
from itertools import chain
from typing import IO, Any

from turnstate.schemas.formats.records import MAX_RECORD_CHARACTERS, MAX_RECORD_VALUES, Entry, UnreadableLogError

_READ_CHARACTERS = 1 << 18
_ITEM_CHARACTERS = 64  # what keeping an item costs, however short it is
_decode = json.JSONDecoder().raw_decode
_next_token = re.compile(r"\S").search


class _Cursor:
    def __init__(self, head: str, rest: IO[str]) -> None:
        self._text, self._rest, self._at = head, rest, 0
        self.line, self.position = 1, 0

    def peek(self) -> str:
        """The next character that is not white space; empty at the end."""
        while not (token := _next_token(self._text, self._at)):
            self._move(len(self._text))
            if not self._read():
                return ""
        self._move(token.start())
        return token[0]

    def skip(self, character: str) -> bool:
        found = self.peek() == character
        self._at += found
        return found

    def expect(self, character: str) -> None:
        if not self.skip(character):
            raise _invalid(self.line)

    def members(self, closing: str) -> Iterator[int]:
        """Stops before each member of the array or object that was just opened, and gives its line."""
        while not self.skip(closing):
            yield self.line
            if self.peek() != closing:
                self.expect(",")

    def value(self) -> Any:
        self.peek()
        while True:
            try:
                value, end = _decode(self._text, self._at)
            except json.JSONDecodeError as error:
                line = self.line + self._text.count("\n", self._at, error.pos)
                if self._text.find("\n", error.pos + 1) >= 0 or not self._read():
                    raise _invalid(line) from None
            except (RecursionError, ValueError):
                raise UnreadableLogError("The JSON is nested too deeply or has too long a number.", self.line) from None
            else:
                if len(self._text) - end > 2 or not self._read():  # a number may go on in what is not read yet
                    self._move(end)
                    return value

    def entry(self, line: int, name: str = "") -> Entry:
        start = self.position
        return Entry(line, self.value(), name, size=self.position - start)

    def _move(self, to: int) -> None:
        self.line += self._text.count("\n", self._at, to)
        self.position += to - self._at
        self._at = to

    def _read(self) -> bool:
        pending = len(self._text) - self._at
        if pending >= MAX_RECORD_CHARACTERS:
            raise UnreadableLogError(f"A record has over {MAX_RECORD_CHARACTERS:,} characters.", self.line)
        if pending > MAX_RECORD_VALUES and self._text.count(",", self._at) > MAX_RECORD_VALUES:
            raise UnreadableLogError(f"A record has over {MAX_RECORD_VALUES:,} values.", self.line)
        more = self._rest.read(min(max(_READ_CHARACTERS, pending), MAX_RECORD_CHARACTERS - pending))
        if more:
            self._text, self._at = self._text[self._at :] + more, 0
        return bool(more)


def document_entries(head: str, rest: IO[str], is_record: Callable[[Any], bool]) -> Iterator[Entry]:
    """The records of arrays, of objects that wrap records, and objects that are records themselves."""
    cursor = _Cursor(head, rest)
    while cursor.peek():
        if cursor.skip("["):
            yield from map(cursor.entry, cursor.members("]"))
        else:
            yield from _object_entries(cursor, is_record)
        cursor.skip(",")


def _object_entries(cursor: _Cursor, is_record: Callable[[Any], bool]) -> Iterator[Entry]:
    first_line, fields, wraps, by_name, kept = cursor.line, {}, False, False, 0

    def keep(size: int, key: str) -> None:
        nonlocal kept
        if (kept := kept + size + _ITEM_CHARACTERS) > MAX_RECORD_CHARACTERS:
            raise UnreadableLogError(
                f"`{key[:40]}` holds no records that name their conversation and text, and as one record the object "
                f"has over {MAX_RECORD_CHARACTERS:,} characters: give --conversation-column and --text-column, or "
                "split it.",
                first_line,
            )

    cursor.expect("{")
    for line in cursor.members("}"):
        key = str(cursor.value())
        cursor.expect(":")
        if key != "events" and cursor.skip("["):  # a tracker's events belong to it
            items, head = map(cursor.entry, cursor.members("]")), []
            for item in items:
                head.append(item)
                if is_record(item.content):
                    wraps = True
                    yield from chain(head, items)
                    kept -= sum(one.size + _ITEM_CHARACTERS for one in head[:-1])
                    head = []
                else:
                    keep(item.size, key)
            fields[key] = Entry(line, [item.content for item in head])
            keep(len(key), key)
        elif is_record((entry := cursor.entry(line, key)).content):
            wraps = by_name = True
            yield entry
        else:
            fields[key] = entry
            keep(len(key) + entry.size, key)
    if by_name:  # then the other objects are damaged records
        yield from (entry for entry in fields.values() if isinstance(entry.content, dict))
    elif not wraps:
        yield Entry(first_line, {key: entry.content for key, entry in fields.items()}, size=kept)


def _invalid(line: int) -> UnreadableLogError:
    return UnreadableLogError("The JSON is broken or cut short here, so the rest of the file was not read.", line)
