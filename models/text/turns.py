"""Prepares a turn's text, alike for training and for serving."""

import re

from turnstate.models.text import english
from turnstate.models.text.choices import name_choice

_MAX_CHARACTERS = 4096  # at each end of a message: far more than a model reads; bounds the work on a huge one
_BOLD = re.compile(r"\*\*(?=\S)([^*\n]+)\*\*")


def prepare(system: str, user: str, in_english: bool = True) -> tuple[str, str]:
    system, user = _ends(system), _ends(user)
    if in_english:
        user = english.complete_times(name_choice(system, user), system)
    return _BOLD.sub(r"\1", system) if "**" in system else system, user


def _ends(text: str) -> str:
    return text if len(text) <= 2 * _MAX_CHARACTERS else f"{text[:_MAX_CHARACTERS]} {text[-_MAX_CHARACTERS:]}"
