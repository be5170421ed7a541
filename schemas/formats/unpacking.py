"""Brings out the messages that a record holds in some other way than as a list."""

import ast
import re
from contextlib import suppress
from typing import Any

from turnstate.schemas.events import MAX_EVENT_BYTES
from turnstate.schemas.formats.paths import plain
from turnstate.schemas.formats.records import Record, parsed_json
from turnstate.schemas.formats.vocabulary import USERS

_MAX_DEPTH = 6
_MESSAGE_KEY = re.compile(r"""["'](role|choices|messages|text|content)["']\s*:""")
_HISTORIES = ("history", "chathistory", "chat", "conversation")


def unpacked(record: Record, *, lists: bool = True, depth: int = _MAX_DEPTH) -> Record:
    """The record with JSON in place of text that holds JSON and, with `lists`, lists in place of maps of objects."""
    opened = {}
    for key, value in record.items():
        if isinstance(value, str) and value.lstrip()[:1] in ("{", "["):
            value = _parsed(value)
        if lists and plain(str(key)) in _HISTORIES and _is_pairs(value):
            value = [{"question": question, "answer": answer} for question, answer in value]
        if isinstance(value, dict) and depth:
            if lists and _is_collection(value):
                value = _branch(value, record.get("current_node")) or list(value.values())
            else:
                value = unpacked(value, lists=lists, depth=depth - 1)
        opened[key] = value
    return opened


def is_packed(text: str) -> bool:
    """Whether this is a request or a response that a table keeps as text."""
    return text[0] in "[{" and bool(_MESSAGE_KEY.search(text)) and _parsed(text) is not text


def _parsed(text: str) -> Any:
    if (value := parsed_json(text)) is None and text.startswith(("[{'", "{'")) and len(text) <= MAX_EVENT_BYTES:
        with suppress(
            ValueError, SyntaxError, TypeError, MemoryError, RecursionError
        ):  # pandas saves Python's spelling
            value = ast.literal_eval(text.replace("}\n {", "}, {"))
    return text if value is None else value


def _is_pairs(value: Any) -> bool:
    """Of texts, unlike pairs of a role and a text."""
    pairs = type(value) is list and all(type(pair) is list and len(pair) == 2 for pair in value)
    return pairs and not any(str(first).lower() in USERS for first, _ in value)


def _is_collection(value: Record) -> bool:
    """Whether its keys are ids, which shows in values that are all alike."""
    if len(value) < 2 or not all(isinstance(item, dict) for item in value.values()):
        return False
    return len(set.intersection(*(set(item) for item in value.values()))) > 1


def _branch(nodes: Record, leaf: Any) -> list[Record]:
    """Of a tree of edits and retries, the branch that the user kept."""
    path: list[Record] = []
    while isinstance(leaf, str) and leaf in nodes and len(path) < len(nodes):
        path.append(nodes[leaf])
        leaf = nodes[leaf].get("parent")
    return path[::-1]
