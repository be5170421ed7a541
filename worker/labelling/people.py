"""People's labels, which no model's may replace."""

import re
from collections import ChainMap
from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import chain, count
from pathlib import Path

import msgspec
from msgspec.structs import replace

from turnstate.models.datasets import formats
from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.labelled import PRIVATE, Dialogue, LabelledTurn, state_checksum

State = dict[str, str]
_SESSIONS_TRIED = 100
_FROM_DASHBOARD = re.compile(r"#\d+\.\d+$")  # what it adds to a conversation's id


def labelled_by_people(output: Path) -> list[Dialogue]:
    """The dialogues of an earlier output in which someone has written or corrected a label."""
    found = []
    for number, line in enumerate(output.read_bytes().splitlines() if output.exists() else (), 1):
        try:
            if entry := line.removeprefix(b"\xef\xbb\xbf").strip():
                found.append(formats.dialogue("labelled", str(number), msgspec.json.decode(entry)))
        except (msgspec.DecodeError, UnicodeError, RecursionError, formats.BadLabelsError):
            raise TurnstateError(
                f"{output}, line {number}, is not a labelled dialogue: mend it, or give the output another name."
            ) from None
    return [dialogue for dialogue in found if any(turn.by_person for turn in dialogue.turns)]


def with_peoples_labels(
    logged: Sequence[Dialogue], labelled: Iterable[Dialogue]
) -> tuple[list[Dialogue], list[Dialogue]]:
    """The dialogues with any label by a person, and the others. Of two people's labels for a turn, the later wins."""
    by_id = {dialogue.id: dialogue for dialogue in logged}
    by_people: dict[str, Dialogue] = {}
    for dialogue in labelled:
        known = ChainMap(by_people, by_id)
        id = next(id for id in _possible_ids(dialogue.id, known) if id not in known or _same(known[id], dialogue))
        by_people[id] = _joined(known.get(id, Dialogue(id, [])), dialogue)
    return list(by_people.values()), [dialogue for dialogue in logged if dialogue.id not in by_people]


def _possible_ids(id: str, known: Container[str]) -> Iterator[str]:
    """Those of the logged dialogues that a labelled one could be, and then its own and spare ones."""
    if (conversation := _FROM_DASHBOARD.sub("", id)) != id:
        sessions = chain([conversation], (f"{conversation}#{number}" for number in range(2, _SESSIONS_TRIED)))
        yield from filter(known.__contains__, sessions)
    yield id
    yield from (f"{id}+{number}" for number in count(1))


def filled_in(dialogue: Dialogue, states: Sequence[State], model: str) -> Dialogue:
    """Adds a model's `states` where no person gave one. Its later changes build on a person's correction."""
    turns, state, before = [], State(), State()
    for place, turn in enumerate(dialogue.turns):
        after = states[place] if place < len(states) else None
        if turn.by_person:
            state = turn.state or {}
            turns.append(replace(turn, labelled_by=msgspec.UNSET, checksum=msgspec.UNSET))
        elif after is None:
            turns.append(replace(turn, state=None, labelled_by=msgspec.UNSET, checksum=msgspec.UNSET))
        else:
            kept = {slot: value for slot, value in state.items() if before.get(slot) == after.get(slot)}
            state = dict(sorted((kept | dict(after.items() - before.items())).items()))
            turns.append(replace(turn, state=state, labelled_by=model, checksum=state_checksum(state)))
        before = after or {}
    return Dialogue(dialogue.id, turns)


def _same(one: Dialogue, other: Dialogue) -> bool:
    """One may be the start of the other, and either may be masked."""
    pairs = [(mine.user, theirs.user) for mine, theirs in zip(one.turns, other.turns, strict=False)]
    return all(_fits(mine, theirs) or _fits(theirs, mine) for mine, theirs in pairs)


def _fits(masked: str, text: str) -> bool:
    if PRIVATE not in masked:
        return masked == text
    first, *others = masked.split(PRIVATE)
    return text.startswith(first) and text.endswith(others[-1]) and all(part in text for part in others)


def _joined(earlier: Dialogue, later: Dialogue) -> Dialogue:
    def chosen(old: LabelledTurn, new: LabelledTurn) -> LabelledTurn:
        return replace(old, state=new.state, alternatives=new.alternatives, labelled_by=new.labelled_by)

    shared = [chosen(old, new) if new.by_person else old for old, new in zip(earlier.turns, later.turns, strict=False)]
    return Dialogue(earlier.id, [*shared, *max(earlier.turns, later.turns, key=len)[len(shared) :]])
