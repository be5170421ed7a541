"""Whole model-written dialogues, which are retold with other values each time.

In a file, an empty line parts dialogues. After a user's message, braces hold what changes: `{hotel-area=north}`,
`{hotel-area=}` to empty a slot, or `{taxi-*=}` to empty a domain.
"""

import random
import re
from collections.abc import Iterator, Sequence
from fnmatch import fnmatch
from importlib.resources import files

from turnstate.schemas.labelled import LabelledTurn

_LINE = re.compile(r"^([SU]): ?(.*?)(?: *\{([^{}]*)\})?$", re.MULTILINE)


def read_scripts() -> list[list[LabelledTurn]]:
    paths = sorted((path for path in files(__package__).iterdir() if path.name.endswith(".txt")), key=str)
    scripts = (list(_turns(script)) for path in paths for script in path.read_text("utf-8").split("\n\n"))
    return list(filter(None, scripts))


def _turns(script: str) -> Iterator[LabelledTurn]:
    system, state = "", dict[str, str]()
    for speaker, text, changes in _LINE.findall(script):
        if speaker == "S":
            system = text.replace(r"\n", "\n")
            continue
        for slots, _, value in (change.strip().partition("=") for change in changes.split(";") if change):
            state = {slot: v for slot, v in state.items() if not fnmatch(slot, slots)}
            state |= {slots: value} if value else {}
        yield LabelledTurn(system=system, user=text, state=state)
        system = ""


def retold(script: Sequence[LabelledTurn], kinds: Sequence[Sequence[str]], rng: random.Random) -> list[LabelledTurn]:
    """With the values of each of `kinds`, such as the weekdays, shuffled among themselves."""
    text = " ".join(f"{turn.system} {turn.user}" for turn in script).lower()
    labels = {value for turn in script for value in (turn.state or {}).values()}
    swaps: dict[str, str] = {}
    for kind in kinds:
        # "On a budget" stays as it is, and so must its label.
        if all(re.search(rf"\b{value}\b", text) for value in labels.intersection(kind)):
            swaps |= zip(kind, rng.sample(kind, len(kind)), strict=True)
    pattern = re.compile(rf"\b(?:{'|'.join(sorted(swaps, key=len, reverse=True)) or '(?!)'})\b", re.I | re.A)

    def swapped(text: str) -> str:
        return pattern.sub(lambda found: swaps[found[0].lower()], text)

    return [
        LabelledTurn(
            system=swapped(turn.system),
            user=swapped(turn.user),
            state={slot: swapped(value) for slot, value in (turn.state or {}).items()},
        )
        for turn in script
    ]
