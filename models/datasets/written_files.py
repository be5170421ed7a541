"""Reads the project's own YAML files of training material."""

from collections.abc import Iterator
from importlib.resources import files
from typing import Any

import yaml


def documents(folder: str) -> Iterator[Any]:
    """Each file's content, in the order of their names."""
    for path in sorted(files(__package__).joinpath(folder).iterdir(), key=lambda path: path.name):
        if path.name.endswith(".yaml"):
            yield parsed(path.read_text("utf-8"))


def parsed(text: str) -> Any:
    # The base loader reads every scalar as text, so that `true:` is a key and `4` a sample value.
    return yaml.load(text, yaml.CBaseLoader)
