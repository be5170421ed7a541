"""What the labels say about a domain: its slots, their values, and where the text names them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from turnstate.models.text import verbatim, words
from turnstate.models.text.turns import prepare
from turnstate.schemas.labelled import Dialogue

_LONGEST_VALUE = 24  # words
_ATTESTED_USES, _CLOSED_SHARE = 20, 0.95
_COUNT_DIGITS = 3  # a longer number is an id
_COMMON_SHARE, _SHORTEST_COMMON = 0.03, 5  # of dialogues; letters
_OPEN_SLOT_VALUES = 10  # a slot with this many values in the text is taken to have more that we have not seen


class Exchange(NamedTuple):
    """A turn in words, whose state holds value keys."""

    system: list[str]
    user: list[str]
    state: dict[str, str]
    labelled: bool = True  # if not, `state` is the latest label


Example = list[Exchange]
Found = list[tuple[int, int, str]]


def prefixes(keys: Collection[str]) -> set[str]:
    return {key[:end] for key in keys for end in range(1, len(key) + 1)}


def find(keys: Collection[str], beginnings: set[str], text: list[str]) -> Iterator[tuple[int, int, str]]:
    """Every run of words that spells one of `keys`, as first word, last word and key."""
    parts = list(map(words.word_key, text))
    for first, part in enumerate(parts):
        if part in beginnings:
            spelled = ""
            for last in range(first, min(first + _LONGEST_VALUE, len(parts))):
                spelled += parts[last]
                if spelled not in beginnings:
                    break
                if parts[last] and spelled in keys:
                    yield first, last, spelled


def longest(found: Iterable[tuple[int, int, str]]) -> Found:
    """Of runs that overlap, the first and longest."""
    kept: Found = []
    for first, last, key in sorted(found, key=lambda span: (span[0], -span[1])):
        if not kept or first > kept[-1][1]:
            kept.append((first, last, key))
    return kept


def news(example: Example) -> Iterator[tuple[int, str, str]]:
    """Each turn number, slot and key at which a slot takes a new value."""
    before: dict[str, str] = {}
    for number, exchange in enumerate(example):
        yield from ((number, slot, key) for slot, key in exchange.state.items() if before.get(slot) != key)
        before = exchange.state


def _exchanges(dialogue: Dialogue, keys: dict[str, str], english: bool) -> Iterator[Exchange]:
    state: dict[str, str] = {}
    for turn in dialogue.turns:
        if turn.state is not None:
            state = {slot: keys[value] for slot, value in turn.state.items()}
        system, user = (words.split(text, english) for text in prepare(turn.system, turn.user, english))
        yield Exchange(system, user, state, turn.state is not None)


@dataclass(frozen=True)
class Ontology:
    examples: list[Example]
    spellings: dict[str, str]  # by key
    uses: dict[str, Counter[str]]  # for each slot, how often it takes each key
    unspoken: dict[str, Counter[str]]  # and how often it does so before the text has spelled the key
    recurring: set[str]  # the keys that more than one dialogue uses
    capitalised: set[str]  # those whose commonest label has a capital
    english: bool

    @classmethod
    def of(cls, dialogues: Sequence[Dialogue], english: bool = True) -> "Ontology":
        states = [turn.state for dialogue in dialogues for turn in dialogue.turns if turn.state]
        written = Counter(value for state in states for value in state.values())
        keys = {label: words.key(words.split(label, english)) or label for label in written}
        commonest = {keys[label]: label for label, _ in reversed(written.most_common())}
        spellings = {key: words.spell_label(label, english) for key, label in commonest.items()}
        examples = [list(_exchanges(dialogue, keys, english)) for dialogue in dialogues]
        uses, unspoken = defaultdict[str, Counter[str]](Counter), defaultdict[str, Counter[str]](Counter)
        dialogues_with = Counter[str]()
        for example in examples:
            own = {key for exchange in example for key in exchange.state.values()}
            dialogues_with.update(own)
            beginnings, first_said = prefixes(own), dict[str, int]()
            for number, exchange in enumerate(example):
                for text in exchange[:2]:
                    for _, _, key in find(own, beginnings, text):
                        first_said.setdefault(key, number)
            for number, slot, key in news(example):
                uses[slot][key] += 1
                unspoken[slot][key] += first_said.get(key, len(example)) > number
        recurring = {key for key, count in dialogues_with.items() if count > 1}
        capitalised = {key for key, label in commonest.items() if label != label.lower()}
        return cls(examples, spellings, dict(sorted(uses.items())), unspoken, recurring, capitalised, english)

    def split(self, text: str) -> list[str]:
        return words.split(text, self.english)

    def spoken(self, slot: str) -> list[str]:
        """The slot's keys that the text usually spells out."""
        return [key for key, count in self.uses[slot].items() if self.unspoken[slot][key] < count / 2]

    @cached_property
    def all_spoken(self) -> tuple[set[str], set[str]]:
        """Every slot's spoken keys and their beginnings, as `find` takes them."""
        keys = {key for slot in self.uses for key in self.spoken(slot)}
        return keys, prefixes(keys)

    def _mostly(self, slot: str, holds: Callable[[str], bool]) -> bool:
        return sum(count for key, count in self.uses[slot].items() if holds(key)) > self.uses[slot].total() / 2

    def _has_many_values(self, slot: str) -> bool:
        return sum(not key.isdigit() for key in self.spoken(slot)) >= _OPEN_SLOT_VALUES

    def holds_times(self, slot: str) -> bool:
        return self._mostly(slot, words.is_time)

    def is_verbatim(self, slot: str) -> bool:
        """Whether the slot holds what belongs to one user, such as a name, an id or an address."""
        spoken, is_large = set(self.spoken(slot)), self._has_many_values(slot)

        def is_personal(key: str) -> bool:
            if key not in spoken or words.is_time(key) or (key.isdigit() and len(key) <= _COUNT_DIGITS):
                return False
            is_proper_name = is_large and key in self.capitalised
            return key not in self.recurring or is_proper_name or verbatim.is_code(self.spellings[key])

        return self._mostly(slot, is_personal)

    def is_open(self, slot: str) -> bool:
        return self._has_many_values(slot) or self.is_verbatim(slot)

    def closed_set(self, slot: str) -> list[str]:
        """The slot's values, if they are few, or if the well-attested ones leave hardly any use over."""
        if self.is_verbatim(slot) or self.holds_times(slot):
            return []
        if not self._has_many_values(slot):
            return self.values_to_keep(slot)
        attested = {key: count for key, count in self.uses[slot].items() if count >= _ATTESTED_USES}
        is_closed = sum(attested.values()) >= _CLOSED_SHARE * self.uses[slot].total()
        return sorted(self.spellings[key] for key in attested) if is_closed else []

    def common_words(self) -> list[str]:
        """Words that many users say, towards which a typo is read. None is part of a value, which may be personal."""
        said = Counter(
            word for example in self.examples for word in {word.strip() for turn in example for word in turn.user}
        )
        in_values = {word for value in self.spellings.values() for word in value.lower().split()}
        least = max(_ATTESTED_USES, _COMMON_SHARE * len(self.examples))
        common = {word for word, count in said.items() if count >= least and word.isalpha()} - in_values
        return sorted(word for word in common if len(word) >= _SHORTEST_COMMON)

    def values_to_keep(self, slot: str) -> list[str]:
        """The values that a bundle may hold: none that is one user's own."""
        keys = self.recurring.intersection(self.uses[slot])
        if self.is_verbatim(slot):
            keys &= {words.DONTCARE}
        return sorted(self.spellings[key] for key in keys)

    def values_to_know(self, slot: str) -> list[str]:
        """Of those, the values that spans cannot be relied on for."""
        is_open = self.is_open(slot)
        needed = {
            self.spellings[key]
            for key, count in self.uses[slot].items()
            if not is_open or (count > 1 and self.unspoken[slot][key] and not words.is_time(key))
        }
        return sorted({words.DONTCARE, *needed.intersection(self.values_to_keep(slot))})
