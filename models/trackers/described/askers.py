"""For each kind of slot: whether a turn is worth asking about, what to ask, and what value an answer stands for."""

import re
from collections.abc import Sequence
from functools import lru_cache

from turnstate.models.text import english, words
from turnstate.models.text.names import name_as_words
from turnstate.models.text.typos import Mender
from turnstate.models.text.values import value_reader
from turnstate.models.trackers.described.pairs import MAX_OPTIONS, PairTokenizer, Question, wording
from turnstate.schemas.labelled import PRIVATE, LabelledTurn
from turnstate.schemas.slots import Slot, Slots

_LONGEST_VALUE = 200  # characters; this bounds the stored state
_CODE = re.compile(r"\S*\d\S*")
_JOINED = re.compile(r"[#@$€£+]?\w+(?:[-./@:+'’]\w+)*%?")  # ids, addresses and amounts, which no span may cut
_ABBREVIATION = re.compile(r"(?<![^\W\d])[^\W\d]\.[^\W\d]$")  # such as "a.m", less its last stop
_POSSESSIVE = re.compile(r"['’]s$")
_TERM = re.compile(rf"[^\W_{words.UNSPACED}]+|[{words.UNSPACED}]")
_HAS_LETTERS = re.compile(r"(?<!\\)[A-Z]")  # in a pattern; digits alone could be any number
_ABOUT_A_DAY = re.compile(r"\b(?:week)?day\b|\bdate\b")
_CALLED = {"time": "time", "date": "date day", "number": "number", "money": "amount price"}  # whatever the slot's name
_BRACKETS = (("(", ")"), ("[", "]"), ('"', '"'))
Span = tuple[int, int]  # of characters


class Asker:
    """A slot of free text."""

    kind = "text"
    has_own_form = False  # whether a value that fits could hardly be meant for anything else
    is_alone = False  # whether no other slot has its type

    def __init__(self, slot: Slot, tokenizer: PairTokenizer) -> None:
        name, self.wording = name_as_words(slot.name).lower(), wording_of(slot)
        self._names = re.findall(r"\w{3,}", f"{name} {_CALLED.get(slot.type, '')}")
        self._days = Mender(english.WEEKDAYS if _ABOUT_A_DAY.search(name) else ())
        self.question = lru_cache(maxsize=256)(lambda *options: tokenizer.question(self.wording, options))

    def is_named_in(self, lowered: str) -> bool:
        return any(word in lowered for word in self._names)

    def question_about(self, text: str, suggested: Sequence[str]) -> Question | None:
        """None where the text holds nothing that the slot could take. `suggested` are values close in meaning."""
        return self.question()

    def value(self, text: str, span: Span, moment: float | None) -> str | None:
        """The published value for a span that the network chose, if the slot can take it."""
        start, end = whole_words(text, span)
        typed = " ".join(re.sub(r"\*\*|`", "", text[start:end]).split()).strip(" ,.;:!?-*")
        typed += "." * bool(_ABBREVIATION.search(typed))
        for opening, closing in _BRACKETS:
            if typed.count(opening) + (opening != closing) * typed.count(closing) == 1:
                typed = typed.strip(opening + closing) + closing * (opening in typed[1:-1])
        if len(typed) > _LONGEST_VALUE or not _TERM.search(typed):
            return None
        return " ".join(word if _CODE.match(word) else self._days.mend(word.lower()) for word in typed.split())

    def places(self, text: str, value: str) -> Sequence[Span]:
        """Where the text names a listed value."""
        return ()

    def marked(self, message: str) -> Sequence[Span]:
        """Where a message holds what is surely of the slot's type."""
        return ()

    def canonical(self, label: str) -> str:
        """A label as the slots file spells it."""
        return label

    def spellings(self, label: str, text: str, turn: LabelledTurn) -> list[str]:
        """How the text says a labelled value, if it does."""
        return [label] if re.search(rf"(?<![^\W_]){re.escape(label)}(?![^\W_])", text, re.IGNORECASE) else []


class BooleanAsker(Asker):
    kind = "boolean"

    def question_about(self, text: str, suggested: Sequence[str]) -> Question | None:
        return self.question("yes", "no")

    def value(self, text: str, span: Span, moment: float | None) -> str | None:
        return None

    def canonical(self, label: str) -> str:
        return {"true": "yes", "false": "no"}.get(label.lower(), label.lower())

    def spellings(self, label: str, text: str, turn: LabelledTurn) -> list[str]:
        return []


class ChoiceAsker(Asker):
    """A closed set. A short one is listed whole, and of a long one, what the text seems to name."""

    kind = "listed"

    def __init__(self, slot: Slot, tokenizer: PairTokenizer) -> None:
        super().__init__(slot, tokenizer)
        self._values = list(slot.values)
        self._by_key = {_key(name_as_words(value)): value for value in slot.values}
        self._mender = Mender(self._by_key)
        self._most_terms = 1 + max(len(_TERM.findall(name_as_words(value))) for value in slot.values)
        self._places = lru_cache(maxsize=1 << 10)(self._find_places)
        self._named = lru_cache(maxsize=1 << 14)(self._nearest)

    def question_about(self, text: str, suggested: Sequence[str]) -> Question | None:
        if len(self._values) <= MAX_OPTIONS:
            return self.question(*self._values)
        listed = list(dict.fromkeys([*reversed(self._places(text)), *suggested]))  # the user's come first
        return self.question(*listed[:MAX_OPTIONS]) if listed else None

    def value(self, text: str, span: Span, moment: float | None) -> str | None:
        return self._named(text[slice(*whole_words(text, span))].lower())

    def places(self, text: str, value: str) -> Sequence[Span]:
        return self._places(text).get(value, ())

    def canonical(self, label: str) -> str:
        return self._by_key.get(_key(name_as_words(label)), label)

    def spellings(self, label: str, text: str, turn: LabelledTurn) -> list[str]:
        return [text[start:end] for start, end in self.places(text, self.canonical(label))]

    def _find_places(self, text: str) -> dict[str, list[Span]]:
        terms, places = list(_TERM.finditer(text)), dict[str, list[Span]]()
        for start, first in enumerate(terms):
            for last in terms[start : start + self._most_terms]:
                if value := self._named(text[first.start() : last.end()].lower()):
                    spans = places[value] = places.pop(value, [])
                    if not spans or spans[-1][1] <= first.start():
                        spans.append((first.start(), last.end()))
        return places

    def _nearest(self, typed: str) -> str | None:
        key = _key(typed)
        return (
            self._by_key.get(key) or self._by_key.get(key.removesuffix("s")) or self._by_key.get(self._mender.mend(key))
        )


class TypedAsker(Asker):
    """Takes only what fits its type or pattern, which also mends the edges of the network's spans."""

    kind = "typed"

    def __init__(self, slot: Slot, slots: Slots, tokenizer: PairTokenizer) -> None:
        super().__init__(slot, tokenizer)
        self._reader = value_reader(slot, slots)
        self.is_alone = sum((other.type, other.pattern) == (slot.type, slot.pattern) for other in slots.slots) == 1
        self.has_own_form = self.is_alone and (slot.type == "email" or bool(_HAS_LETTERS.search(slot.pattern or "")))
        self.candidates = lru_cache(maxsize=1 << 10)(self._reader.candidates)
        self._marked = lru_cache(maxsize=1 << 10)(self._reader.marked)

    def marked(self, message: str) -> Sequence[Span]:
        return self._marked(message)

    def question_about(self, text: str, suggested: Sequence[str]) -> Question | None:
        offered, said = map(self.candidates, text.split("\0"))
        if said and (self.has_own_form or (self.is_alone and self.marked(text.partition("\0")[2]))):
            return self.question()._replace(screened=False)
        return self.question() if said or offered else None

    def value(self, text: str, span: Span, moment: float | None) -> str | None:
        # The parser must not take the system's last words for the user's first.
        start = text.rfind("\0", 0, span[0]) + 1
        message, span = text[start:].partition("\0")[0], (span[0] - start, span[1] - start)
        touched = (found for found in self.candidates(message) if overlap(found, span))
        ranked = sorted(touched, key=lambda found: -overlap(found, span))
        message = self._reader.in_reply(message, text[:start])
        return next(filter(None, (self._reader.value(message, *found, moment) for found in ranked)), None)

    def spellings(self, label: str, text: str, turn: LabelledTurn) -> list[str]:
        reply = self._reader.in_reply(text, turn.system)
        values = {text[slice(*span)]: self._reader.value(reply, *span, turn.moment) for span in self.candidates(text)}
        meant = [typed for typed, value in values.items() if value and label.lower() in (value.lower(), PRIVATE)]
        return meant or super().spellings(label, text, turn)


def wording_of(slot: Slot) -> str:
    kind = "" if slot.type in ("text", "values", "pattern", "boolean") else slot.type
    return wording(slot.name, slot.description, slot.domain or "", kind, slot.examples)


def asker_for(slot: Slot, slots: Slots, tokenizer: PairTokenizer) -> Asker:
    plain = {"text": Asker, "boolean": BooleanAsker, "values": ChoiceAsker}.get(slot.type)
    return plain(slot, tokenizer) if plain else TypedAsker(slot, slots, tokenizer)


def whole_words(text: str, span: Span) -> Span:
    start, end = span
    for word in _JOINED.finditer(text, max(0, start - _LONGEST_VALUE), end + _LONGEST_VALUE):
        if overlap(word.span(), span) and (_CODE.match(word[0]) or "@" in word[0] or word[0].count("-")):
            start, end = min(start, word.start()), max(end, word.start() + len(_POSSESSIVE.sub("", word[0])))
    return start, end


def overlap(one: Span, other: Span) -> float:
    """The share of their joint length that both cover."""
    return max(0, min(one[1], other[1]) - max(one[0], other[0])) / (max(one[1], other[1]) - min(one[0], other[0]))


def _key(text: str) -> str:
    return words.key(words.split(text))
