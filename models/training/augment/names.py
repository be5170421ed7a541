"""Makes up names that a slot has never had, in the manner of those that it has."""

import random
import re
import string
from collections import Counter
from collections.abc import Sequence

from turnstate.models.text import verbatim, words
from turnstate.models.training.augment.lexicon import Lexicon

SIMILAR_RATE = 0.12  # of names, which resemble the old one word for word
KIND_RATE = 0.7  # of longer names, which end in the kind of thing, as in "… guest house"
OTHER_KIND_RATE = 0.35
FAMILIAR_RATE = 0.15  # which hold a word that is a value elsewhere, as in "… arts centre"
NUMBERED_RATE = 0.08
RESHAPED_RATE = 0.2  # of the parts of ids and e-mail addresses
TIME_LIKE_RATE = 0.05  # which the tokenizer would read as a time of day
_LONGEST_KIND = 3  # words
_JOINS = ("'s", "'s", "'s", " and", " and", " &", " of", " on the", " de")
_NUMBERS = ("two", "three", "four", "five", "six", "seven", "nine")
_UNSPACED = re.compile(f"[{words.UNSPACED}]")
Words = tuple[str, ...]


class Namer:
    def __init__(
        self, names: Sequence[str], familiar: Sequence[str], lexicon: Lexicon, in_english: bool = True
    ) -> None:
        self.familiar, self.lexicon, self.in_english = familiar, lexicon, in_english
        self._characters = sorted(set(_UNSPACED.findall("".join(names))))
        split = [tuple(words.split(name, in_english)) for name in names]
        # Several spellings of one name do not make its ending a kind.
        endings = Counter(ending for _, ending in {(name[0], ending) for name in split for ending in _endings(name)})
        self._shared = {ending for ending, count in endings.items() if count > 1}
        self._kinds = [kind for name in split if (kind := self._kind_of(name))]
        self.kind_words = {word for kind in self._kinds for word in kind} - {" and", " of"}

    def novel(self, old: Words, rng: random.Random, *, needs_kind: bool) -> list[str]:
        lexicon = self.lexicon
        if _UNSPACED.search("".join(old)):
            return [
                rng.choice(self._characters) if _UNSPACED.search(word) and rng.random() < 0.5 else word for word in old
            ]
        if verbatim.is_code(code := "".join(old).strip()):
            return words.split(re.sub(r"[^\W_]+", lambda part: self._code_part(part[0], rng), code), self.in_english)
        if rng.random() < SIMILAR_RATE and not needs_kind:
            return words.split(" ".join(lexicon.similar(word.strip(), rng) for word in old), self.in_english)
        count = rng.choice([1, 1, 1, 1, 2, 2] if len(old) == 1 else [1, 1, 1, 2, 2, 2, 2, 3])
        name = [lexicon.novel(rng) for _ in range(count)]
        if self.in_english and rng.random() < (0.3 if count > 1 else 0.05):
            name[0] += rng.choice(_JOINS) if count > 1 else "'s"
        if self.in_english and count > 1 and rng.random() < 0.1:
            name[-1] += "'s"
        if self.in_english and len(old) > 1 and rng.random() < NUMBERED_RATE:
            name.insert(0, rng.choice(_NUMBERS))
        if needs_kind or (len(old) > 1 and rng.random() < KIND_RATE):
            name += self._kind_like(old, rng)
        if len(name) > 1 and self.familiar and rng.random() < FAMILIAR_RATE:
            name[rng.randrange(1, len(name))] = rng.choice(self.familiar)
        return words.split(" ".join(name), self.in_english)

    def _code_part(self, old: str, rng: random.Random) -> str:
        """Mostly of the old part's shape, but ids and addresses come in all shapes."""
        chance = rng.random()
        if chance < RESHAPED_RATE:
            alphabet = rng.choice([string.digits, string.hexdigits[:16], string.ascii_lowercase + string.digits])
            part = "".join(rng.choices(alphabet, k=rng.randint(2, 14)))
            return part + rng.choice(["", "", "", f"-{rng.randrange(10_000)}"])
        if chance < RESHAPED_RATE + TIME_LIKE_RATE:
            return f"{rng.randint(1, 12)}{rng.choice(['', '15', '40'])}{rng.choice('ap')}m"
        if old.isalpha() and len(old) > 2:
            return rng.choice([old, self.lexicon.novel(rng)])
        return "".join(rng.choice(string.digits if c.isdigit() else string.ascii_lowercase) for c in old)

    def _kind_of(self, name: Words) -> Words:
        return next((ending for ending in _endings(name) if ending in self._shared), ())

    def _kind_like(self, old: Words, rng: random.Random) -> Words:
        kind = self._kind_of(old) or (rng.choice(self._kinds) if self._kinds and rng.random() < 0.6 else old[-1:])
        if rng.random() < OTHER_KIND_RATE:
            return (self.lexicon.similar(kind[-1].strip(), rng),)
        return kind


def _endings(name: Words) -> list[Words]:
    """Longest first, and never the whole name."""
    return [name[-size:] for size in range(min(_LONGEST_KIND, len(name) - 1), 0, -1)]
