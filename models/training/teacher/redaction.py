"""Keeps private values that only the teacher noticed out of its stored answers."""

import re

import msgspec

from turnstate.models.text.words import DONTCARE
from turnstate.models.training.teacher import prompt
from turnstate.models.training.teacher.checks import occurrences
from turnstate.schemas.labelled import PRIVATE
from turnstate.schemas.slots import Slots

_PLACE = re.compile(r"\0(\d{1,9}):(\d{1,9})")


def redacted(slots: Slots, question: str, turns: int, answer: str) -> str:
    """The answer with each private value replaced by its place in the question, or hidden if it is a listed one."""
    private = {slot.name: prompt.listed_values(slot) for slot in slots.slots if slot.private}
    changes = prompt.parse(turns, answer)
    for change in (change for own in changes for change in own if change.slot in private):
        if change.given.lower() in ("", DONTCARE, PRIVATE):
            continue
        if listed := private[change.slot]:
            fits = change.given.lower() in map(str.lower, listed) or isinstance(change.value, bool)
            change.value = PRIVATE if fits else "\0"
        else:
            found = occurrences(change.given).search(question)
            change.value = f"\0{found.start()}:{found.end()}" if found else "\0"
    return msgspec.json.encode(dict(enumerate(changes, 1))).decode()


def restored(given: str, question: str) -> str:
    return question[int(place[1]) : int(place[2])] if (place := _PLACE.fullmatch(given)) else given
