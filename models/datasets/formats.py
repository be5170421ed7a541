"""Labelled formats, read from parsed JSON."""

import re
from collections.abc import Callable, Iterator
from datetime import datetime
from itertools import islice
from typing import Any, NamedTuple

import msgspec

from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.labelled import Dialogue, LabelledTurn, state_checksum

Labels = dict[str, Any]


class _Turn(NamedTuple):
    system: str
    user: str
    labels: Labels | None  # the whole state
    alternatives: Any = None
    origin: Any = None  # a record that may say when the turn was, and who labelled it


Turns = Iterator[_Turn]

_UNSET = {"", "none", "not mentioned"}
_DONTCARE = {"dontcare", "dont care", "don't care", "do n't care", "do not care"}
_MULTIWOZ_BOOKING = re.compile(r"^(?:hotel|restaurant|train|bus)-book(?=(?:day|people|stay|time)$)")  # 2.2 has no space
_WOZ_MISSPELLINGS = {"center": "centre", "east side": "east", "corsican": "corsica"}


class BadLabelsError(TurnstateError):
    """A dialogue that cannot be used."""


def recognise(document: Any) -> str | None:
    """The format of a parsed file, or of one line of it."""
    # One damaged dialogue must not make a whole file pass for something else.
    return next(filter(None, (_format_of(entry) for _, entry in islice(_entries(document), 100))), None)


def _format_of(entry: Any) -> str | None:
    if not isinstance(entry, dict):
        return None
    if "dialogue" in entry:
        return "in-car" if "scenario" in entry else "woz"
    if "log" in entry:
        return "multiwoz"
    if "turns" in entry:
        return "sgd" if "dialogue_id" in entry and "services" in entry else "labelled"
    messages = entry.get("messages")
    if isinstance(messages, list) and any(isinstance(said, dict) and "sys_state_init" in said for said in messages[:2]):
        return "crosswoz"
    return None


def dialogues(format: str, document: Any) -> Iterator[Dialogue]:
    for name, entry in _entries(document):
        yield dialogue(format, name, entry)


def dialogue(format: str, name: str, entry: Any) -> Dialogue:
    """One dialogue, called `name` if it has no id of its own."""
    turns: list[LabelledTurn] = []
    try:
        name = str(entry.get("id", entry.get("dialogue_id", entry.get("dialogue_idx", name))))
        if format == "in-car":
            name = entry["scenario"].get("uuid", name)
        for system, user, labels, alternatives, origin in _READERS[format](entry):
            if not isinstance(system, str) or not isinstance(user, str):
                raise ValueError("its messages must be text")
            # The public corpora's capitals are their annotators' whims; in our format they are the user's wish.
            state = None if labels is None else _state(labels, keep_case=format == "labelled")
            others = _origin(origin, labels) if origin else {}
            turns.append(
                LabelledTurn(system=system, user=user, state=state, alternatives=_alternatives(alternatives), **others)
            )
    except KeyError as error:
        raise BadLabelsError(f"Dialogue {name}, turn {len(turns) + 1}: {error} is missing.") from None
    except ValueError as error:
        raise BadLabelsError(f"Dialogue {name}, turn {len(turns) + 1}: {error}.") from None
    except (TypeError, AttributeError, IndexError):
        raise BadLabelsError(f"Dialogue {name}, turn {len(turns) + 1}: it is not in the {format} format.") from None
    return Dialogue(name, turns)


def _entries(document: Any) -> Iterator[tuple[str, Any]]:
    if isinstance(document, dict) and "turns" in document:
        yield "1", document
    elif isinstance(document, dict):
        yield from document.items()
    elif isinstance(document, list):
        yield from ((str(number), entry) for number, entry in enumerate(document, 1))


def _state(labels: Labels, *, keep_case: bool) -> dict[str, str]:
    if not isinstance(labels, dict):
        raise ValueError("`state` must be an object of slots and values, or null")
    state = {}
    for slot, value in labels.items():
        if isinstance(value, list | dict):
            raise ValueError(f"slot {slot!r} must have one value, not a list or an object")
        if not slot.strip():
            raise ValueError("a slot has no name")
        if isinstance(value, bool):
            value = "yes" if value else "no"
        text = "" if value is None else " ".join(str(value).split())
        if (lowered := text.lower()) not in _UNSET:
            state[slot.strip()] = "dontcare" if lowered in _DONTCARE else text if keep_case else lowered
    return state


def _alternatives(given: Any) -> dict[str, list[str]] | msgspec.UnsetType:
    try:
        return msgspec.convert(given, dict[str, list[str]]) if given else msgspec.UNSET
    except msgspec.ValidationError:
        raise ValueError("`alternatives` must be an object of slots and lists of text") from None


def _origin(turn: Any, labels: Labels | None) -> dict[str, Any]:
    origin: dict[str, Any] = {}
    if turn.get("timestamp") is not None:
        try:
            origin["timestamp"] = msgspec.convert(turn["timestamp"], datetime)
        except msgspec.ValidationError:
            raise ValueError("`timestamp` must look like 2027-03-12T19:30:00Z") from None
    # A model's label that someone has changed since is that person's.
    corrected = "checksum" in turn and turn["checksum"] != state_checksum(labels or {})
    if turn.get("labelled_by") not in (None, "", "person") and not corrected:
        origin["labelled_by"] = str(turn["labelled_by"])
    return origin


def _labelled(entry: Any) -> Turns:
    for turn in entry["turns"]:
        yield _Turn(turn.get("system") or "", turn["user"], turn["state"], turn.get("alternatives"), turn)


def _woz(entry: Any) -> Turns:
    for turn in entry["dialogue"]:
        informed = (pair for act in turn["belief_state"] if act["act"] == "inform" for pair in act["slots"])
        labels = {slot: _WOZ_MISSPELLINGS.get(value, value) for slot, value in informed}
        yield _Turn(turn["system_transcript"], turn["transcript"], labels)


def _multiwoz(entry: Any) -> Turns:
    system = ""
    for user, answer in zip(entry["log"][::2], entry["log"][1::2], strict=False):
        labels = {
            f"{domain}-{prefix}{slot.lower()}": value
            for domain, parts in answer["metadata"].items()
            for part, prefix in (("semi", ""), ("book", "book "))
            for slot, value in parts.get(part, {}).items()
            if slot != "booked"
        }
        yield _Turn(system, user["text"], labels)
        system = answer["text"]


def _sgd(entry: Any) -> Turns:
    system = ""
    services: dict[str, Labels] = {}
    labels: Labels = {}
    listed: dict[str, list[str]] = {}
    for turn in entry["turns"]:
        if turn["speaker"] == "SYSTEM":
            system = turn["utterance"]
            continue
        said = f"{turn['utterance']} {system}".lower()
        for frame in turn["frames"]:  # a service that has no frame in this turn keeps its state
            service = frame["service"]
            services[service] = state = {}
            for slot, spellings in frame["state"]["slot_values"].items():
                slot = _MULTIWOZ_BOOKING.sub(r"\g<0> ", f"{service}-{slot.removeprefix(service + '-')}")
                listed[slot] = spellings
                # The list grows as a value is repeated in other words, which is no change of mind.
                if labels.get(slot) in spellings:
                    state[slot] = labels[slot]
                elif spellings:
                    state[slot] = next((value for value in spellings if value.lower() in said), spellings[0])
        labels = {slot: value for state in services.values() for slot, value in state.items()}
        others = {slot: [one for one in listed[slot] if one != value] for slot, value in labels.items()}
        yield _Turn(system, turn["utterance"], labels, {slot: values for slot, values in others.items() if values})
        system = ""


def _in_car(entry: Any) -> Turns:
    """The assistant's entry labels the driver's message before it, and need not repeat earlier slots."""
    domain, said = entry["scenario"]["task"]["intent"], entry["dialogue"]
    system: list[str] = []
    labels: Labels = {}
    for turn, following in zip(said, [*said[1:], None], strict=False):
        if turn["turn"] != "driver":
            system.append(turn["data"]["utterance"])
            continue
        slots = following["data"].get("slots", {}) if following else {}
        labels = labels | {f"{domain}-{slot}": value for slot, value in slots.items() if value.strip()}
        yield _Turn(" ".join(system), turn["data"]["utterance"], labels)
        system = []


def _crosswoz(entry: Any) -> Turns:
    system = ""
    for user, answer in zip(entry["messages"][::2], entry["messages"][1::2], strict=False):
        labels = {
            f"{domain}-{slot}": value
            for domain, slots in answer["sys_state_init"].items()
            for slot, value in slots.items()
            if slot != "selectedResults"
        }
        yield _Turn(system, user["content"], labels)
        system = answer["content"]


_READERS: dict[str, Callable[[Any], Turns]] = {
    "labelled": _labelled,
    "woz": _woz,
    "multiwoz": _multiwoz,
    "sgd": _sgd,
    "in-car": _in_car,
    "crosswoz": _crosswoz,
}
FORMATS = tuple(_READERS)
