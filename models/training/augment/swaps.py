"""Swaps values in text and labels alike, so that a tracker learns to read values rather than to remember them."""

import random
from collections import Counter, defaultdict
from collections.abc import Sequence
from difflib import get_close_matches

from turnstate.models.text import english, words
from turnstate.models.training.augment.lexicon import Lexicon
from turnstate.models.training.augment.names import Namer
from turnstate.models.training.ontology import Example, Exchange, Found, Ontology, find, longest, news
from turnstate.models.training.recipe import MUCH_DATA

SWAP_RATE, SPARING_SWAP_RATE = 0.5, 0.25  # of values in a dialogue; with little data, each real one counts
NOVEL_RATE = 0.75  # of swapped names; the rest become other names that the slot has had
CLOSED_SWAP_RATE = 0.08
_MONTHS = "january february march april may june july august september october november december"
_RELATIVE_DAYS = ("today", "tomorrow", "tomorrow", "tonight")


class Swapper:
    def __init__(self, ontology: Ontology, lexicon: Lexicon) -> None:
        self.ontology = ontology
        self._rate = SWAP_RATE if len(ontology.examples) > MUCH_DATA else SPARING_SWAP_RATE
        self.homes: dict[str, str] = {}  # for each name, the slot that uses it most
        self._names: dict[str, list[str]] = {}  # by slot
        most = Counter[str]()
        for slot in filter(ontology.is_open, ontology.uses):
            has_ids = ontology.is_verbatim(slot)
            self._names[slot] = [
                key for key in ontology.spoken(slot) if not words.is_time(key) and (has_ids or not key.isdigit())
            ]
            for key in self._names[slot]:
                if ontology.uses[slot][key] > most[key]:
                    most[key], self.homes[key] = ontology.uses[slot][key], slot

        taken = (ontology.spellings[key] for uses in ontology.uses.values() for key in uses.elements())
        familiar = [value for value in taken if value.isalpha() and value != words.DONTCARE]
        self._namers = {
            slot: Namer([ontology.spellings[key] for key in keys], familiar, lexicon, ontology.english)
            for slot, keys in self._names.items()
        }
        keys, beginnings = ontology.all_spoken
        self._found = [
            [
                (longest(find(keys, beginnings, system)), longest(find(keys, beginnings, user)))
                for system, user, *_ in example
            ]
            for example in ontology.examples
        ]
        # A word that the text holds far more often than the labels do is no name, whatever one label says.
        in_text = Counter(
            key for found in self._found for key in {key for turn in found for side in turn for *_, key in side}
        )
        in_labels = Counter(key for example in ontology.examples for key in {key for *_, key in news(example)})
        self.homes = {
            key: slot
            for key, slot in self.homes.items()
            if in_labels[key] > in_text[key] / 5 and (most[key] > 1 or in_text[key] < 3)
        }
        self._swappable = [self._safe_to_swap(*pair) for pair in zip(ontology.examples, self._found, strict=True)]

    def swapped(self, index: int, rng: random.Random) -> tuple[Example, dict[str, str]]:
        """An example with some values swapped, and the home slot of each name that came in."""
        example, found = self.ontology.examples[index], self._found[index]
        next_words = defaultdict[str, set[str]](set)
        for exchange, sides in zip(example, found, strict=True):
            for text, spans in zip(exchange[:2], sides, strict=True):
                for _, last, key in spans:
                    next_words[key].update(text[last + 1 : last + 2])
        swaps = {key: new for key in self._swappable[index] if (new := self._replacement(key, next_words[key], rng))}
        new_keys = {key: words.key(new) for key, new in swaps.items()}
        homes = {new: self.homes[key] for key, new in new_keys.items() if key in self.homes}
        return [
            Exchange(
                replace_spans(system, in_system, swaps),
                replace_spans(user, in_user, swaps),
                {slot: new_keys.get(key, key) for slot, key in state.items()},
                labelled,
            )
            for (system, user, state, labelled), (in_system, in_user) in zip(example, found, strict=True)
        ], homes

    def _safe_to_swap(self, example: Example, found: Sequence[tuple[Found, Found]]) -> list[str]:
        """The keys in this dialogue's text whose labels, if any, follow from that text."""
        said = [{key for side in turn for *_, key in side} for turn in found]
        unsafe = set()
        for number, _, key in news(example):
            held = number and key in example[number - 1].state.values()
            earlier = said[: number + 1] if key in self.homes else said[number : number + 1]
            if not held and not any(key in turn for turn in earlier):
                unsafe.add(key)
        labelled = {key for *_, key in news(example)}
        # Text that resembles an unspoken label is probably how the label was said.
        return sorted(
            key
            for key in set().union(*said)
            if key in labelled - unsafe or (key in self.homes and not get_close_matches(key, unsafe, 1, 0.5))
        )

    def _replacement(self, key: str, next_words: set[str], rng: random.Random) -> list[str] | None:
        chance = rng.random()
        if words.is_time(key) and chance < self._rate:
            return [f" {random_time(rng)}"]
        if key in self.homes and chance < self._rate:
            if rng.random() < NOVEL_RATE:
                namer, old = self._namers[self.homes[key]], tuple(self.ontology.split(self.ontology.spellings[key]))
                # A bare new name before "hotel" would teach that "hotel" is no part of a name.
                return namer.novel(old, rng, needs_kind=bool(next_words & namer.kind_words))
            other = self.ontology.spellings[rng.choice(self._names[self.homes[key]])]
            return self.ontology.split(other.removeprefix("the "))
        if key.isdigit() and key != "1" and chance < CLOSED_SWAP_RATE:  # "1" is also the pronoun
            return [f" {rng.randint(2, 30)}"]
        if self.ontology.english and key in english.WEEKDAYS and chance < CLOSED_SWAP_RATE:
            return words.split(_day(rng))
        return None


def replace_spans(text: list[str], found: Found, swaps: dict[str, list[str]]) -> list[str]:
    for first, last, key in reversed(found):
        if key in swaps:
            text = text[:first] + swaps[key] + text[last + 1 :]
    return text


def random_time(rng: random.Random) -> str:
    return f"{rng.randrange(24):02}:{rng.choice([0, 0, 15, 30, 45, rng.randrange(60)]):02}"


def _day(rng: random.Random) -> str:
    month, weekday, date = rng.choice(_MONTHS.split()), rng.choice(english.WEEKDAYS), rng.randint(4, 20)
    return rng.choice(
        [*_RELATIVE_DAYS, f"next {weekday}", f"{month} {date}th", f"{month} {date}", f"{date}th of {month}"]
    )
