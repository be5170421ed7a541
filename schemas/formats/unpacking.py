"""Brings out the messages that a record holds in some other way than as a list."""

from typing import Any

from turnstate.schemas.formats.records import Record, parsed_json

_MAX_DEPTH = 6


def unpacked(record: Record, *, lists: bool = True, depth: int = _MAX_DEPTH) -> Record:
    """The record with JSON in place of text that holds JSON and, with `lists`, lists in place of maps of objects."""
    opened = {}
    for key, value in record.items():
        if isinstance(value, str) and value.lstrip()[:1] in ("{", "["):
            value = parsed_json(value) or value
        if isinstance(value, dict) and depth:
            if lists and _is_collection(value):
                value = _branch(value, record.get("current_node")) or list(value.values())
            else:
                value = unpacked(value, lists=lists, depth=depth - 1)
        opened[key] = value
    return opened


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
