"""Adds what people do in a chat and crowd workers rarely did: small talk, second thoughts, and terse messages."""

import random
import re
from collections import Counter
from collections.abc import Iterable
from importlib.resources import files

from turnstate.models.text import english, words
from turnstate.models.training.augment.lexicon import Lexicon
from turnstate.models.training.augment.swaps import random_time, replace_spans
from turnstate.models.training.ontology import Example, Exchange, Ontology, find, news, prefixes

# Of dialogues:
CORRECTION_RATE = 0.35
UNPUNCTUATED_RATE = 0.15
# Of turns:
SMALL_TALK_RATE = 0.07
JOINED_RATE = 0.08
UNPROMPTED_RATE = 0.1
TERSE_RATE = 0.06
# Of words outside values, so that a strange word alone does not pass for a new value:
STRANGE_RATE = 0.025
REWORDED_RATE = 0.2  # of the longer words of small talk
_OFTEN = 0.002  # of user messages

_FILLERS = (
    "i am i'm a an the would like need want please that is are can could you me find looking for to be it "
    "should serves serving in of town part located range some help get also will there with at on , ."
)
_TERSE = frozenset(_FILLERS.split())
_ACKNOWLEDGEMENTS = ("", "", "", "", "okay , noted .", "got it . anything else ?", "sure , one moment .", "all set .")


def _lines(name: str) -> list[str]:
    return files(__package__).joinpath(f"{name}.txt").read_text("utf-8").splitlines()


def _off_topic(lines: list[str], ontology: Ontology) -> list[str]:
    """Leaves out lines that may be business here, as "set an alarm for {time}" is where users often ask for alarms."""
    said = Counter(word.strip() for example in ontology.examples for exchange in example for word in exchange.user)
    often = _OFTEN * sum(map(len, ontology.examples))
    business = r"{" if any(map(ontology.is_verbatim, ontology.uses)) else r"{(?!word)"  # "my name is {word}"
    return [
        line
        for line in lines
        if not re.search(business, line) or any(said[word] <= often for word in re.findall(r"(?<!{)\b[a-z']+", line))
    ]


def _spans(key: str, text: list[str]) -> list[tuple[int, int, str]]:
    return list(find({key}, prefixes([key]), text))


class ChatAugmenter:
    def __init__(self, ontology: Ontology, lexicon: Lexicon) -> None:
        self.ontology, self.lexicon = ontology, lexicon
        self._small_talk = _off_topic(_lines("small_talk"), ontology)
        self._corrections, self._withdrawals = _lines("corrections"), _lines("withdrawals")
        self._spoken = {slot: ontology.spoken(slot) for slot in ontology.uses}
        self._values = [ontology.spellings[key] for keys in self._spoken.values() for key in keys] or ["that"]

    def add(self, example: Example, new_names: Iterable[str], rng: random.Random) -> Example:
        if not all(turn.labelled for turn in example):  # nothing says what an added turn should leave
            return example
        in_english = self.ontology.english  # as the templates are
        if in_english and rng.random() < CORRECTION_RATE:
            example = self._change_of_mind(example, rng)
        unpunctuated = rng.random() < UNPUNCTUATED_RATE
        keys = {*new_names, *(key for exchange in example for key in exchange.state.values())}
        values = keys, prefixes(keys)
        varied: Example = []
        for number, (system, user, state, _) in enumerate(example):
            chance = rng.random()
            if number and chance < JOINED_RATE + UNPROMPTED_RATE and _stands_alone(example, number):
                system = []
                if chance < JOINED_RATE and varied[-1].state.items() <= state.items():
                    system, earlier, *_ = varied.pop()
                    user = earlier + user
            elif in_english and rng.random() < SMALL_TALK_RATE:
                said = rng.choice([[], [], self._chat(rng)])
                varied.append(Exchange(said, self._chat(rng), varied[-1].state if varied else {}))
            if in_english and rng.random() < TERSE_RATE:
                user = _terse(user, state, rng)
            system, user = self._with_strange_words(system, values, rng), self._with_strange_words(user, values, rng)
            if unpunctuated:
                user = [word for word in user if word.lstrip() not in ".,?!"]
            varied.append(Exchange(system, user, state))
        return varied

    def _with_strange_words(self, text: list[str], values: tuple[set[str], set[str]], rng: random.Random) -> list[str]:
        places = {place for place, word in enumerate(text) if rng.random() < STRANGE_RATE and word[1:].isalpha()}
        if places:  # in or beside a value, nothing could tell a strange word from a part of it
            for keys, beginnings in (values, self.ontology.all_spoken):
                places -= {at for first, last, _ in find(keys, beginnings, text) for at in range(first - 1, last + 2)}
        return [f" {self.lexicon.novel(rng)}" if place in places else word for place, word in enumerate(text)]

    def _change_of_mind(self, example: Example, rng: random.Random) -> Example:
        """The user first names a decoy and then corrects it to the real value, so the rest still makes sense."""
        candidates = [
            (number, slot, key, spans[0])
            for number, slot, key in news(example)
            if len(spans := _spans(key, example[number].user)) == 1
            and list(example[number].state.values()).count(key) == 1
        ]
        if not candidates:
            return example
        first, slot, key, (start, end, _) = rng.choice(candidates)
        decoy = rng.choice(self._spoken[slot] or [key])
        if decoy in example[first].state.values():
            return example
        decoy_words = words.split(self.ontology.spellings[decoy])

        def mislead(text: list[str]) -> list[str]:
            return replace_spans(text, _spans(key, text), {key: decoy_words})

        last = first
        while last + 1 < len(example) and rng.random() < 0.4 and _stays_on(slot, *example[last : last + 2]):
            last += 1
        misled = [
            Exchange(mislead(system), mislead(user), state | {slot: decoy})
            for system, user, state, _ in example[first : last + 1]
        ]

        # A neighbouring word says which slot is meant, as in "3 nights" or "from ely".
        user, old = example[first].user, self.ontology.spellings[decoy]
        start -= (
            start > 0
            and user[start - 1].strip() in ("from", "to", "by", "after", "at", "on", "the", "for")
            and rng.random() < 0.6
        )
        unit = "".join(user[end + 1 : end + 2]).strip()
        end += (
            unit.isalpha() and unit not in _TERSE and unit != "and" and rng.random() < (0.9 if key.isdigit() else 0.3)
        )
        uses, state = self.ontology.uses[slot], example[last].state
        lines = [(self._corrections, state)]
        if uses[words.DONTCARE] > uses.total() / 25 and rng.random() < 0.3:
            lines.insert(0, (self._withdrawals, state | {slot: words.DONTCARE}))
        fields = {"new": "".join(user[start : end + 1]), "old": old, "topic": slot.split("-")[-1].replace("_", " ")}
        added = [
            Exchange(words.split(rng.choice(_ACKNOWLEDGEMENTS)), words.split(rng.choice(texts).format(**fields)), after)
            for texts, after in lines
        ]
        return example[:first] + misled + added + example[last + 1 :]

    def _chat(self, rng: random.Random) -> list[str]:
        template = [
            self.lexicon.similar(word, rng) if len(word) > 3 and rng.random() < REWORDED_RATE else word
            for word in rng.choice(self._small_talk).split()
        ]
        line = " ".join(template).format(
            value=rng.choice(self._values),
            word=self.lexicon.novel(rng),
            number=rng.randint(2, 9),
            time=random_time(rng),
            day=rng.choice([*english.WEEKDAYS, "today", "tomorrow"]),
            side=rng.choice(["north", "south", "east", "west"]),
        )
        return words.split(line + rng.choice(["", "", ".", "!"]) * line[-1].isalnum())


def _terse(user: list[str], state: dict[str, str], rng: random.Random) -> list[str]:
    spans = [span for key in state.values() for span in _spans(key, user)]
    inside = {place for first, last, _ in spans for place in range(first - (rng.random() < 0.6), last + 1)}
    return [word for place, word in enumerate(user) if place in inside or word.lstrip() not in _TERSE]


def _stands_alone(example: Example, number: int) -> bool:
    """Whether the labels would follow without what the system said in this turn."""
    system, user, state, _ = example[number]
    before = example[number - 1].state
    later = {key for exchange in example[number:] for key in exchange.state.values()} - set(before.values())
    beginnings = prefixes(later)
    by_user, by_system = ({key for *_, key in find(later, beginnings, text)} for text in (user, system))
    return (
        by_system <= by_user
        and len(user) > 3
        and all(
            key in by_user or (key != words.DONTCARE and f" {slot.split('-')[-1]}" in user)
            for slot, key in state.items() - before.items()
        )
    )


def _stays_on(slot: str, one: Exchange, following: Exchange) -> bool:
    """Whether the next turn keeps to the slot's domain and leaves its value alone."""
    changed = following.state.items() ^ one.state.items()
    domain = slot.rpartition("-")[0]
    return all(other != slot and key != one.state[slot] and other.startswith(domain) for other, key in changed)
