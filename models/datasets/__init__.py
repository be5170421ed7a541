"""Readers of labelled dialogues."""

from pathlib import Path

from turnstate.models.datasets import formats
from turnstate.models.datasets.files import split_documents
from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.labelled import Dialogue


def read_dialogues(path: str | Path, split: str = "test", *, required: bool = True) -> list[Dialogue]:
    """A split's dialogues. Files that hold none, such as an ontology, are passed over."""
    found = [
        dialogue
        for document in split_documents(Path(path), split)
        if (format := formats.recognise(document))
        for dialogue in formats.dialogues(format, document)
        if dialogue.turns
    ]
    if required and not found:
        raise TurnstateError(
            f"{path} has no labelled {split} dialogues in a known format ({', '.join(formats.FORMATS)})."
        )
    return found
