"""Reads dialogues in the layout of the Stanford In-Car archive as requests with the replies that people gave."""

from pathlib import Path
from typing import Any, Literal, NamedTuple

import msgspec

from turnstate.models.datasets.files import split_documents
from turnstate.models.interface import ReplyRequest
from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.events import Row

_UNITS = {"temperature": "F", "distance": " miles"}  # the entity list gives these as bare numbers


class Example(NamedTuple):
    request: ReplyRequest
    reply: str
    domain: str
    subject_column: str


class _Said(msgspec.Struct):
    utterance: str


class _Turn(msgspec.Struct):
    turn: Literal["driver", "assistant"]
    data: _Said


class _Table(msgspec.Struct):
    items: list[Row] | None = None
    column_names: list[str] = []


class _Task(msgspec.Struct):
    intent: str


class _Scenario(msgspec.Struct):
    kb: _Table
    task: _Task


class _Dialogue(msgspec.Struct):
    dialogue: list[_Turn]
    scenario: _Scenario


def read_examples(data: Path, split: str) -> list[Example]:
    """One example for each reply that directly follows a driver's message."""
    examples = []
    for document in split_documents(data, split):
        try:
            dialogues = msgspec.convert(document if isinstance(document, list) else [document], list[_Dialogue])
        except msgspec.ValidationError as error:
            raise TurnstateError(f"Reply models need data in the In-Car layout, and {data} is not: {error}.") from None
        for dialogue in dialogues:
            examples += _examples(dialogue)
    if not examples:
        raise TurnstateError(f"{data} has no {split} dialogues in which the assistant answers the driver.")
    return examples


def read_entities(data: Path) -> list[str]:
    """The values in the archive's entity list, if it has one."""
    entities = []
    for document in split_documents(data, None):
        if isinstance(document, dict) and all(isinstance(values, list) for values in document.values()):
            entities += [text for kind, values in document.items() for value in values for text in _texts(kind, value)]
    return entities


def _texts(kind: str, value: Any) -> list[str]:
    return list(map(str, value.values())) if isinstance(value, dict) else [f"{value}{_UNITS.get(kind, '')}"]


def _examples(dialogue: _Dialogue) -> list[Example]:
    table = dialogue.scenario.kb
    subject_column = "".join(table.column_names[:1])
    examples, system = [], ""
    history: list[tuple[str, str]] = []
    for turn in dialogue.dialogue:
        text = turn.data.utterance
        if turn.turn == "driver":
            history, system = [*history, (system, text)], ""
            continue
        if history and not system and text.strip():
            request = ReplyRequest(history, table.items or [])
            examples.append(Example(request, text, dialogue.scenario.task.intent, subject_column))
        system = f"{system} {text}" if system else text
    return examples
