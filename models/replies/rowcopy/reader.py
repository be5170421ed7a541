"""Rowcopy's input: one sequence of the conversation's words and then the rows' facts, with yes-or-no features.

Features say how things relate (this row was named in the last message; this is its column's least number) and never
what they are, so they hold just as well for values that training never saw.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from turnstate.models.replies.context import Context, Fact, Message
from turnstate.models.replies.reading import Reading, Source, ids
from turnstate.models.replies.rowcopy.features import FEATURES, pack
from turnstate.models.replies.vocabulary import END, PAD, UNKNOWN, Vocabulary
from turnstate.models.replies.words import Word

WORDS_PER_VALUE = 3

# Where something was heard is four bits: the user's last message, an earlier one, and the same for the system.
_BY_USER = 0b0011
_HEADING = "<column>"
_NUMBER = re.compile(r"-?\d+(?:\.\d+)?")
_AMOUNT = re.compile(r"\d+(?:\.\d+)? \w+")
_SHAPES = re.compile(r"(\d.*[ap]m)|(.*\d(?:st|nd|rd|th))|(\d+f)|(\d+)|(.*\d.*)")


class _Item(NamedTuple):
    word: Word
    features: int
    column: str = ""
    label: str = ""
    row: int | None = None
    copyable: bool = True


class _Heard:
    """Where in the conversation each word and each stem came up."""

    def __init__(self, messages: Sequence[Message]) -> None:
        self.keys: dict[str, int] = defaultdict(int)
        self.stems: dict[str, int] = defaultdict(int)
        for message in messages:
            place = 1 << (2 * (not message.from_user) + (message.turn < messages[-1].turn))
            for word in message.words:
                self.keys[word.key] |= place
                for stem in _stems(word.key):
                    self.stems[stem] |= place

    def of(self, key: str) -> tuple[int, int, int]:
        """Where the whole value, its first stem and any of its stems were heard."""
        places = [self.stems.get(stem, 0) for stem in _stems(key)]
        return self.keys.get(key, 0), places[0] if places else 0, _union(places)


def read(vocabulary: Vocabulary, context: Context, reply: str | None = None) -> Reading:
    heard = _Heard(context.messages)
    facts = _with_headings(context.facts)
    history = _history_items(context.messages, facts, heard, vocabulary)
    items = history + _fact_items(facts, heard, context.messages)

    tokens: dict[str, int] = {}
    bags: dict[str, list[int]] = {}
    for item in items:
        if (key := item.word.key) not in tokens:
            spoken = vocabulary.spoken_id(key)
            tokens[key] = len(vocabulary.spoken) + len(tokens) if spoken == UNKNOWN else spoken
            bags[key] = [*map(vocabulary.id, key.split()[:WORDS_PER_VALUE]), PAD, PAD, PAD][:WORDS_PER_VALUE]
    sources = [Source(tokens[item.word.key] if item.copyable else PAD, item.word.text, item.row) for item in items]

    rows: dict[int | None, int] = {None: 0}
    cells: dict[tuple[int | None, str], int] = {}
    places = [
        (
            tokens[item.word.key],
            item.copyable,
            rows.setdefault(item.row, len(rows)),
            0 if item.row is None else cells.setdefault((item.row, item.column), len(cells) + 1),
            vocabulary.id(item.column),
            vocabulary.id(item.label),
        )
        for item in items
    ]
    packed = b"".join(item.features.to_bytes(FEATURES // 8, "little") for item in items)
    features = np.unpackbits(np.frombuffer(packed, np.uint8), bitorder="little").reshape(len(items), FEATURES)
    backwards = np.arange(len(history))[::-1].astype(np.int64)
    inputs = [ids([bags[item.word.key] for item in items]), ids(places), features, backwards]
    if reply is None:
        return Reading(inputs, sources, [])
    # People drop the unit of a temperature; the model should copy it all the same.
    keys = (word.key for word in context.words(reply))
    keys = (unit if (unit := key.removesuffix("s") + "f") in tokens and key[0].isdigit() else key for key in keys)
    return Reading(inputs, sources, [ids([*(tokens.get(key) or vocabulary.spoken_id(key) for key in keys), END])])


def _with_headings(facts: Sequence[Fact]) -> list[Fact]:
    """A cell with several facts, such as a day's weather, also offers the name of its column."""
    cells = {(fact.row, fact.column): fact for fact in facts if fact.label}
    headings = [
        Fact(row, subject, name, _HEADING, Word(name, name.title())) for row, subject, name, *_ in cells.values()
    ]
    return [*facts, *headings]


def _history_items(
    messages: Sequence[Message], facts: Sequence[Fact], heard: _Heard, vocabulary: Vocabulary
) -> list[_Item]:
    by_value = {fact.value.key: fact for fact in facts}
    in_named_rows = [fact for fact in facts if fact.subject in heard.keys]
    named_values = {fact.value.key for fact in in_named_rows}
    named_stems = {stem for key in named_values for stem in _stems(key)}
    asked_values = {fact.value.key for fact in in_named_rows if fact.column in heard.keys}
    all_stems = {stem for key in by_value for stem in _stems(key)}
    subjects = Counter(fact.subject for fact in facts if fact.names_row)
    items = []
    for message in messages:
        age = min(messages[-1].turn - message.turn, 3)
        origin = pack(age_and_speaker=1 << (2 * age + message.from_user), has_facts=bool(facts))
        items.append(_Item(Word("<end>", ""), origin, copyable=False))
        for word in message.words:
            key, stems = word.key, _stems(word.key)
            fact = by_value.get(key)
            features = origin | pack(
                shape=_shape(key),
                is_value=fact is not None,
                is_known_value=key in vocabulary.known_values.keys,
                in_named_row=key in named_values,
                in_asked_column=key in asked_values,
                stem_in_named_row=not named_stems.isdisjoint(stems),
                stem_in_any_row=not all_stems.isdisjoint(stems),
                names_a_row=subjects[key] > 0,
                names_several_rows=subjects[key] > 1,
                capitalised=word.text[0].isupper(),
            )
            # Rows may have changed since the system spoke, so what they hold is copied from them.
            copyable = fact is None or (message.from_user and key not in subjects)
            tag = fact.column if fact and key in subjects else ""
            items.append(_Item(word, features, tag, copyable=copyable))
    return items


def _fact_items(facts: Sequence[Fact], heard: _Heard, messages: Sequence[Message]) -> list[_Item]:
    counts = Counter(fact.value.key for fact in facts)
    mentions = {key: heard.of(key) for key in counts}
    numbers = {key: float(found[0]) for key in counts if (found := _NUMBER.match(key))}
    subjects = {fact.subject for fact in facts}
    named = [word.key for message in messages for word in message.words if word.key in subjects]

    in_row: dict[int, int] = defaultdict(int)
    in_cell: dict[tuple[int, str], int] = defaultdict(int)
    down: dict[tuple[str, str], set[float]] = defaultdict(set)
    across: dict[tuple[int, str], set[float]] = defaultdict(set)
    for fact in facts:
        whole, first, _ = mentions[key := fact.value.key]
        if not fact.names_row and fact.label != _HEADING:
            in_row[fact.row] |= pack(row_value_places=whole, row_first_stem_places=first)
            in_cell[fact.row, fact.column] |= pack(
                cell_value_speakers=_speakers(whole), cell_first_stem_speakers=_speakers(first)
            )
        if key in numbers:
            down[fact.column, fact.label].add(numbers[key])
            across[fact.row, fact.label].add(numbers[key])
    ranks = {group: sorted(found) for group, found in down.items()}
    extremes = [0] * len(facts)
    for index, fact in enumerate(facts):
        if (number := numbers.get(fact.value.key)) is not None:
            peers = across[fact.row, fact.label]
            in_its_row = (number == min(peers)) | (number == max(peers)) << 1 if fact.label else 0
            rank = min(ranks[fact.column, fact.label].index(number), 4)
            extremes[index] = pack(least_or_most_in_row=in_its_row, rank_in_column=1 << rank)
            in_cell[fact.row, fact.column] |= (
                pack(cell_high_least_or_most=in_its_row)
                if fact.label == "high"
                else pack(cell_least_or_most=in_its_row)
            )

    # Among the rows that share a value, such as "hospital", which has the least amount, such as "2 miles"?
    amounts = {fact.row: numbers[fact.value.key] for fact in facts if _AMOUNT.fullmatch(fact.value.key)}
    least: dict[str, float] = {}
    for fact in facts:
        if fact.row in amounts:
            least[fact.value.key] = min(amounts[fact.row], least.get(fact.value.key, amounts[fact.row]))

    items = []
    for fact, extreme in zip(facts, extremes, strict=True):
        key, cell = fact.value.key, (fact.row, fact.column)
        whole, first, some = mentions[key]
        subject_whole, subject_first, subject_some = mentions[fact.subject]
        own = pack(
            shape=_shape(key),
            value_places=whole,
            first_stem_speakers=_speakers(first),
            any_stem_speakers=_speakers(some),
            subject_places=subject_whole,
            subject_first_stem_places=subject_first,
            subject_any_stem_places=subject_some,
            column_places=heard.keys.get(fact.column, 0),
            is_subject=fact.names_row,
            is_unique=counts[key] == 1,
            is_heading=fact.label == _HEADING,
            subject_named_last=[fact.subject] == named[-1:],
            least_amount_of_its_kind=counts[key] > 1 and fact.row in amounts and amounts[fact.row] == least[key],
        )
        features = own | extreme | in_row[fact.row] | in_cell[cell]
        items.append(_Item(fact.value, features, fact.column, fact.label, fact.row))
    return items


@lru_cache(8192)
def _stems(key: str) -> tuple[str, ...]:
    return tuple(word[:4] for word in key.split() if len(word) > 2 and word not in ("the", "and"))


@lru_cache(8192)
def _shape(key: str) -> int:
    found = _SHAPES.fullmatch(key)
    return 1 << ((found and found.lastindex) or 0)


def _speakers(places: int) -> int:
    return bool(places & _BY_USER) | bool(places & ~_BY_USER) << 1


def _union(places: Iterable[int]) -> int:
    union = 0
    for place in places:
        union |= place
    return union
