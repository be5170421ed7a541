"""Groups conversations by what the user came for, and finds each group's name and typical messages."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from turnstate.models.discovery.clustering import Indices, Vectors, cluster, unit
from turnstate.models.discovery.personal import GAP, Scrubber
from turnstate.models.discovery.wording import NEGATIONS, WORD, folded, is_content, is_value
from turnstate.models.nn.embedder import Embedder

MOST_GROUPS = 80
EXAMPLES = 8
_LEFT_OUT = {"a", "an", "the", "my", "our", "your", "this", "is", "was", "has", "have", "been", "still", "i", "me"}
_VERBS = {"log in", "sign in", "check in"}
_MOST_COPIES = 16
_CANDIDATES = 40  # messages near a group's centre, from which its examples and its name come
_TRIED_NAMES = 12
_LONGEST_EXAMPLE = 160  # characters, if shorter ones are at hand


@dataclass
class Group:
    name: str
    members: list[int]  # places among the openings
    examples: list[str]  # without personal data; the most typical first
    description: str = ""


def find_groups(
    openings: Sequence[str], vectors: Vectors, embedder: Embedder, scrubber: Scrubber, count: int | None, seed: int
) -> list[Group]:
    """The largest first. An empty opening belongs to none."""
    numbers = _group_numbers(openings, vectors, count, seed)
    members = sorted((np.flatnonzero(numbers == n) for n in range(numbers.max() + 1)), key=len, reverse=True)
    everywhere = Counter(phrase for opening in openings for phrase in _phrases(opening))
    groups: list[Group] = []
    for places in filter(len, members):
        centre, texts = unit(vectors[places].sum(0)), [openings[place] for place in places.tolist()]
        nearest = dict.fromkeys(texts[row] for row in np.argsort(-vectors[places] @ centre, kind="stable"))
        candidates = scrubber.scrubbed(list(nearest)[:_CANDIDATES], texts)
        names = _names(texts, candidates, everywhere, centre, embedder)
        taken = {group.name for group in groups} | {"dontcare"}
        numbered = (f"{names[0] if names else 'group'} {number}" for number in range(1 + bool(names), len(taken) + 3))
        name = next(name for name in (*names, *numbered) if name not in taken)
        groups.append(Group(name, places.tolist(), _examples(candidates, centre, embedder)))
    return groups


def _group_numbers(openings: Sequence[str], vectors: Vectors, count: int | None, seed: int) -> Indices:
    # An opening that many share, such as a menu's entry, must weigh more than one, and not drown the others.
    keys = [" ".join(WORD.findall(opening.lower())) for opening in openings]
    place_of = {key: place for place, key in enumerate(keys) if key}
    times = Counter(keys)
    copies = [place for key, place in place_of.items() for _ in range(min(round(times[key] ** 0.5), _MOST_COPIES))]
    found = cluster(vectors[copies], count or MOST_GROUPS, seed, exactly=count is not None)
    number_of = {keys[place]: number for place, number in zip(copies, found, strict=True)}
    return np.array([number_of.get(key, -1) for key in keys])


def _phrases(text: str) -> set[str]:
    """Runs of up to three words that could name a reason, such as "card hasn't arrived"."""
    found = set()
    for clause in re.split(rf"[.,;!?{GAP}]", text.lower()):
        words = [word for word in WORD.findall(clause) if folded(word) not in _LEFT_OUT]
        telling = [is_content(folded(word)) and len(word) <= 30 for word in words]
        for first, last in ((first, first + more) for more in range(3) for first in range(len(words) - more)):
            starts = telling[first] or folded(words[first]) in NEGATIONS
            ends = telling[last] or (
                first < last and telling[last - 1] and f"{words[last - 1]} {words[last]}" in _VERBS
            )
            if starts and ends and not any(map(is_value, words[first : last + 1])):
                found.add(" ".join(words[first : last + 1]))
    return found


def _names(
    texts: Sequence[str], scrubbed: Sequence[str], everywhere: Counter[str], centre: Vectors, embedder: Embedder
) -> list[str]:
    """Phrases that are common here and rare elsewhere, the closest in meaning to the whole group first."""
    here = Counter(phrase for text in texts for phrase in _phrases(text))
    safe = sorted({phrase for text in scrubbed for phrase in _phrases(text) if here[phrase]})
    marked = {p: here[p] / math.sqrt(everywhere[p] * len(texts)) * (1 + 0.4 * (" " in p)) for p in safe}
    tried = sorted(safe, key=lambda phrase: -marked[phrase])[:_TRIED_NAMES]
    fit = dict(zip(tried, embedder.embed(tried) @ centre, strict=True))
    return sorted(tried, key=lambda phrase: -fit[phrase] - 0.3 * marked[phrase])


def _examples(candidates: Sequence[str], centre: Vectors, embedder: Embedder) -> list[str]:
    """Typical, whole, and unlike each other."""
    texts = [text for text in dict.fromkeys(candidates) if _phrases(text) and 3 * text.count(GAP) <= len(text.split())]
    vectors = embedder.embed(texts)
    worth = vectors @ centre - [0.05 * text.count(GAP) + 0.2 * (len(text) > _LONGEST_EXAMPLE) for text in texts]
    chosen: list[int] = []
    likeness = np.zeros(len(texts))
    while len(chosen) < min(EXAMPLES, len(texts)) and (likeness < 0.97).any():
        chosen.append(int(np.where(likeness < 0.97, worth - 0.5 * likeness, -np.inf).argmax()))
        likeness = np.maximum(likeness, vectors @ vectors[chosen[-1]])
    return [texts[row] for row in chosen]
