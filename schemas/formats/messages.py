"""Mapped messages, and what can be told only from several of them."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import msgspec

from turnstate.schemas.events import Event


class Message(msgspec.Struct, gc=False):
    """An event, with what its record says about its place in the conversation."""

    event: Event
    role: str = ""  # in its plain form; empty if an option named it
    is_prompt: bool = False  # as far as one record can tell
    turn: float | None = None
    serial: float | None = None  # a row's own number, which may break a tie
    whole: bool = False  # its record has no conversation id by which others could go on with it
    dated: bool = False  # the time is the message's own, and not that of its list
    revises: bool = False  # it replaces the message with its id, or without text deletes that
    listed: bool = False  # its record holds a list of messages, which a later record may repeat


def fingerprint(message: Message) -> bytes:
    """What a message has in common with its repeat in a later list."""
    event = message.event
    return ascii((event.speaker, event.text, event.message_id, message.dated and str(event.timestamp))).encode()


def in_order(items: list[list[Message]]) -> list[Message]:
    """The messages of a list's items, by turn or else by time if every item has one."""
    items = [item for item in items if item]
    keys: list[Any] = [item[0].turn for item in items]
    if None in keys or len(set(keys)) < len(keys):
        keys = [item[0].event.timestamp if item[0].dated else None for item in items]
    if None not in keys and not any(item[0].listed for item in items):
        if keys and keys[0] > keys[-1] and all(before >= after for before, after in pairwise(keys)):
            items.reverse()  # which keeps ties right too
        else:
            items = [items[index] for index in sorted(range(len(items)), key=keys.__getitem__)]
    return [message for item in items for message in item]


def revised(messages: Sequence[Message]) -> list[Message]:
    """Edited messages with their last text, and without the deleted ones. An edit of an unknown one takes its place."""
    originals: dict[str | None, list[Message]] = {}
    for message in sorted(messages, key=lambda one: one.revises):
        name = message.event.message_id
        if message.revises and name and name in originals:
            for original in originals[name]:
                original.event.text = message.event.text
        else:
            originals.setdefault(name, []).append(message)
    kept = {id(message) for same in originals.values() for message in same if message.event.text != ""}
    return [message for message in messages if id(message) in kept]
