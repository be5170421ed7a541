"""From labelled states to what the network should answer for one slot and turn."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from turnstate.models.datasets.described.annotated import AnnotatedDialogue, DescribedSlot, Spellings
from turnstate.models.text import english, words
from turnstate.models.trackers.described.pairs import DECLINES
from turnstate.models.trackers.described.settings import ACCEPT, CLEAR, DONTCARE, KEEP

_HARMLESS = 0.2  # the credit for a move that changes nothing only because of the state, which the network cannot see
_SMALL_NUMBERS = "zero one two three four five six seven eight nine ten"
_NUMBER_WORDS = {english.number(word): word for word in _SMALL_NUMBERS.split()}


class Example(NamedTuple):
    slot: DescribedSlot
    system: str
    user: str
    credit: dict[int, float]  # for each move other than taking that gives the label
    value: Spellings  # taking this gives the label too
    offer: Spellings | None  # None where it does not matter
    changes: bool
    weight: float  # how much it has to teach, among those that change or among those that do not
    rivals: Sequence["Example"] = ()  # for a change, the turn's examples of slots that stay as they are


def examples(dialogue: AnnotatedDialogue) -> Iterator[tuple[str, Example]]:
    """Every example whose label some move can reach, with its slot's name."""
    found, unchanged = list(_reachable(dialogue)), defaultdict[tuple[str, str], list[Example]](list)
    for _, example in found:
        if not example.changes:
            unchanged[example.system, example.user].append(example)
    for name, example in found:
        yield name, example._replace(rivals=unchanged[example.system, example.user]) if example.changes else example


def _reachable(dialogue: AnnotatedDialogue) -> Iterator[tuple[str, Example]]:
    changed_slots = [
        {name for name in dialogue.slots if not _same(before.get(name, ()), after.get(name, ()))}
        for before, after in pairwise([{}, *(turn.state for turn in dialogue.turns)])
    ]
    for name, slot in dialogue.slots.items():
        pending: Spellings = ()
        for turn, changed in zip(dialogue.turns, changed_slots, strict=True):
            after, offer = turn.state.get(name, ()), turn.offers.get(name, ())
            changes = name in changed
            value = [] if words.DONTCARE in after else _with_number_words(after)
            by_user, in_text = (bool(find(value, text, slot)) for text in (turn.user, f"{turn.system}\n{turn.user}"))
            credit, weight = {}, 1.0
            if not changes:
                credit = {KEEP: _HARMLESS if by_user else 1.0}
                if not pending or _same(pending, after):
                    credit[ACCEPT] = _HARMLESS
                # Taking the system's word is harmless if it repeats the state, but must not be learned from a "no".
                repeats = (in_text or _same(offer, after)) and not DECLINES.match(turn.user)
                value = value if by_user or repeats else []
                weight += 3 * bool(changed) + 3 * (ACCEPT not in credit) + 5 * bool(offer and not value)
                weight += 5 * (name in turn.discussed)
                weight += 9 * any(dialogue.slots[other].kind == slot.kind != "" for other in changed)
            elif not after:
                credit[CLEAR] = 1.0
            elif value and _same(pending, after) and not by_user and not offer:
                credit[ACCEPT], weight = 1.0, 0.6
            elif by_user:  # telling values apart is the hard part
                weight += 0.5 * min(len(changed) - 1, 2)
            if words.DONTCARE in after:
                credit[DONTCARE] = 1.0 if changes else _HARMLESS
            if name not in turn.unlabelled and (credit or in_text or (slot.options and value)):
                # An offer matters only if it is new, and the user has not settled the slot in the same turn.
                matters = not changes and (not _same(offer, after) if offer else dialogue.offers_labelled)
                noted = _with_number_words(offer) if matters else None
                yield name, Example(slot, turn.system, turn.user, credit, value, noted, changes, weight)
            pending = after if changes else offer or pending


def find(spellings: Spellings, text: str, slot: DescribedSlot) -> list[tuple[int, int]]:
    """Where the text has one of the spellings as whole words. A "yes" in the text is no boolean's value."""
    lowered = text.lower()
    if "yes" in slot.options or len(lowered) != len(text):
        return []
    return [
        found.span()
        for spelling in dict.fromkeys(spelling.lower() for spelling in spellings)
        if spelling and spelling in lowered
        for found in re.finditer(rf"(?<![^\W_]){re.escape(spelling)}(?![^\W_])", lowered)
    ]


def _same(one: Spellings, other: Spellings) -> bool:
    return not set(one).isdisjoint(other) if one else not other


def _with_number_words(spellings: Spellings) -> list[str]:
    return [*spellings, *(_NUMBER_WORDS[spelling] for spelling in spellings if spelling in _NUMBER_WORDS)]
