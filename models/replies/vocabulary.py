"""The words that a reply model knows, which are stored in its bundle."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cached_property

import msgspec

from turnstate.models.interface import ReplyRequest
from turnstate.models.replies.context import Context, build_context, row_facts
from turnstate.models.replies.in_car import Example
from turnstate.models.replies.kvrn.canonical import canonical_token
from turnstate.models.replies.words import Phrases, Word

PAD, UNKNOWN, END = range(3)  # END also begins a reply
MIN_COUNT = 2


class Vocabulary(msgspec.Struct, dict=True):
    keys: list[str]  # every word that has an embedding, those that a reply may use first
    spoken: list[str]  # how those first ones are written
    values: list[str]  # the keys of the training rows' values
    subject_columns: list[str]
    entries: dict[str, int] = {}  # canonical tokens, numbered from 1; only the Key-Value Retrieval Network has them

    @cached_property
    def ids(self) -> dict[str, int]:
        return {key: index for index, key in enumerate(self.keys)}

    @cached_property
    def known_values(self) -> Phrases:
        return Phrases(self.values)

    def id(self, key: str) -> int:
        return self.ids.get(key, UNKNOWN) if key else PAD

    def spoken_id(self, key: str) -> int:
        found = self.id(key)
        return found if found < len(self.spoken) else UNKNOWN

    def context(self, request: ReplyRequest) -> Context:
        return build_context(request, self.subject_columns, self.known_values)


def learn_vocabulary(examples: Sequence[Example], *, speak_values: bool, canonical: bool = False) -> Vocabulary:
    """Without `speak_values`, a row's value or a number can get into a reply only by being copied."""
    subject_columns = sorted({example.subject_column.lower() for example in examples})
    tables = {id(example.request.rows): example.request.rows for example in examples}.values()
    facts = [fact for rows in tables for row in rows for fact in row_facts(0, row, subject_columns)]
    values = Counter(fact.value.key for fact in facts)
    known = Phrases(key for key, count in values.items() if count >= MIN_COUNT)
    counts = values + Counter(name for fact in facts for name in (fact.column, fact.label) if name)
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    for example in examples:
        context = Context([], [], (known,))
        counts.update(word.key for word in context.words(example.request.history[-1][1]))
        before = Word(".", ".")
        for word in context.words(example.reply):
            counts[word.key] += 1
            # A capital that opens a sentence says little about the word.
            opens = before.key in ".!?" and not word.text.startswith("I'") and word.text != "I"
            spellings[word.key][word.text.lower() if opens else word.text] += 1
            before = word
    for key, count in list(counts.items()):
        if " " in key:
            counts.update(dict.fromkeys(key.split(), count))
    spoken = {
        key: texts.most_common(1)[0][0]
        for key, texts in sorted(spellings.items())
        if texts.total() >= MIN_COUNT and (speak_values or not (key in known.keys or any(map(str.isdigit, key))))
    }
    heard = sorted(key for key, count in counts.items() if count >= MIN_COUNT and key not in spoken)
    keys = ["<pad>", "<unknown>", "<end>", *spoken, *heard]
    tokens = sorted(set(map(canonical_token, facts))) if canonical else []
    entries = {token: number for number, token in enumerate(tokens, 1)}
    return Vocabulary(keys, ["", "", "", *spoken.values()], sorted(known.keys), subject_columns, entries)
