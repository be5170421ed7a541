"""Draws training examples from the corpora, and varies their wording."""

import random
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from typing import Protocol

from turnstate.models.datasets.described.annotated import AnnotatedDialogue, DescribedSlot
from turnstate.models.datasets.described.fillers import Fillers
from turnstate.models.trackers.described.examples import Example, examples, find
from turnstate.models.trackers.described.loss import Target, target
from turnstate.models.trackers.described.pairs import MAX_OPTIONS, Pair, PairTokenizer, wording

PAIRS_PER_BATCH, CHANGES_PER_BATCH = 34, 16  # the second on average
_CHANGE_RATE = 0.62  # of draws; a change often brings a rival along
_SWAP_RATE, _SWAPPED_KINDS = 0.35, ("text", "pattern", "person", "code")
_TYPO_RATE = 0.04  # of longer words, in the messages that have typos


class Source(Protocol):
    def draw(self, changes: bool, rng: random.Random) -> Example: ...


class Corpus:
    """Fixed dialogues. A slot is drawn by the root of its size, so that rare slots are not drowned."""

    def __init__(self, dialogues: Iterable[AnnotatedDialogue]) -> None:
        by_slot = defaultdict[tuple[bool, str, str], list[Example]](list)
        for dialogue in dialogues:
            for name, example in examples(dialogue):
                by_slot[example.changes, example.slot.domain, name].append(example)
        self._pools = {}
        for changes in (False, True):
            groups = [group for key, group in by_slot.items() if key[0] == changes]
            weights = (example.weight / len(group) ** 0.4 for group in groups for example in group)
            self._pools[changes] = [example for group in groups for example in group], list(accumulate(weights))

    def draw(self, changes: bool, rng: random.Random) -> Example:
        pool, weights = self._pools[changes] if self._pools[changes][0] else self._pools[not changes]
        return rng.choices(pool, cum_weights=weights)[0]


class Swapped(Corpus):
    def __init__(self, dialogues: Iterable[AnnotatedDialogue], fillers: Fillers) -> None:
        super().__init__(dialogues)
        self._fillers = fillers

    def draw(self, changes: bool, rng: random.Random) -> Example:
        return swapped(super().draw(changes, rng), self._fillers, rng)


class Composed:
    """Dialogues that are made afresh for each example."""

    def __init__(self, compose: Callable[[random.Random], AnnotatedDialogue]) -> None:
        self._compose = compose

    def draw(self, changes: bool, rng: random.Random) -> Example:
        while not (pool := [example for _, example in examples(self._compose(rng)) if example.changes == changes]):
            pass
        return rng.choices(pool, [example.weight for example in pool])[0]


class Sampler:
    def __init__(self, shares: dict[Source, float], tokenizer: PairTokenizer) -> None:
        self.shares, self._tokenizer = shares, tokenizer

    def batch(self, rng: random.Random) -> list[Target]:
        found: list[Target] = []
        while len(found) < PAIRS_PER_BATCH:
            changes = rng.random() < _CHANGE_RATE
            (source,) = rng.choices(list(self.shares), list(self.shares.values()))
            example = retyped(source.draw(changes, rng), rng)
            # Side by side on the same words, two look-alike slots differ in nothing but their descriptions.
            alike = [rival for rival in example.rivals if _look_alike(rival.slot, example.slot)]
            rivals = alike if alike and rng.random() < 0.8 else example.rivals if rng.random() < 0.25 else ()
            drawn = [example, rng.choice(rivals)._replace(user=example.user)] if rivals else [example]
            found += filter(None, (self._target(each, rng) for each in drawn))
        return found

    def _target(self, example: Example, rng: random.Random) -> Target | None:
        question = self._tokenizer.question(_reworded(example, rng), listed(example, rng))
        return target(example, Pair(question, rng.choice(self._tokenizer.passages(example.system, example.user)[0])))


def _look_alike(one: DescribedSlot, other: DescribedSlot) -> bool:
    return one.kind == other.kind != "" or not set(one.options).isdisjoint(other.options)


def _reworded(example: Example, rng: random.Random) -> str:
    slot = example.slot
    if slot.as_served:
        return slot.as_served
    name, description = slot.wordings[0] if rng.random() < 0.3 else rng.choice(slot.wordings)
    samples = [sample for sample in slot.examples if sample not in example.value]
    if description and rng.random() < 0.1:  # a name may say nothing, and then the description has to
        name, description = description, ""
    return wording(
        name,
        description if rng.random() < 0.85 else "",
        slot.domain if rng.random() < (0.12 if description else 0.4) else "",
        slot.type if rng.random() < 0.6 else "",
        rng.sample(samples, 1) if samples and rng.random() < 0.15 else (),
    )


def listed(example: Example, rng: random.Random) -> Sequence[str]:
    options = example.slot.options
    if len(options) <= MAX_OPTIONS:
        return options if len(options) < 3 or options[0].isdigit() else rng.sample(options, len(options))
    # Serving lists only those that the text seems to name.
    return [option for option in options if find([option], f"{example.system} {example.user}", example.slot)][
        :MAX_OPTIONS
    ]


def retyped(example: Example, rng: random.Random) -> Example:
    """The user's message as a hasty person would type it. Values keep their letters."""
    user, kept = example.user, " ".join(example.value).lower()

    def mistyped(word: re.Match[str]) -> str:
        if word[0].lower() in kept or rng.random() > _TYPO_RATE * len(word[0]):
            return word[0]
        place = rng.randrange(1, len(word[0]) - 1)
        return word[0][:place] + word[0][place + 1] + rng.choice(["", word[0][place]]) + word[0][place + 2 :]

    if rng.random() < 0.1:
        user = re.sub(r"[A-Za-z]{4,}", mistyped, user)
    if rng.random() < 0.15:
        user = re.sub(r"[,.!?](?= |$)", lambda mark: mark[0] if mark[0] in kept else "", user)
    chance = rng.random()
    user = user.lower() if chance < 0.22 else user.upper() if chance < 0.23 else user
    return example._replace(user=user[:1].upper() + user[1:] if chance > 0.6 else user)


def swapped(example: Example, fillers: Fillers, rng: random.Random) -> Example:
    """Sometimes with a made-up name or id for the value, so that a few labels teach places and not values."""
    spans = find(example.value, example.user, example.slot)
    if example.slot.kind not in _SWAPPED_KINDS or len(spans) != 1 or rng.random() > _SWAP_RATE:
        return example
    start, end = spans[0]

    def other(part: re.Match[str]) -> str:
        kind = rng.choice(["first name", "last name"])
        return str(rng.randrange(10)) if part[0].isdigit() else fillers.make(kind, rng)

    new = re.sub(r"\d|\b[A-Z][a-z]{2,}\b", other, example.user[start:end])
    return example._replace(user=example.user[:start] + new + example.user[end:], value=[new])
