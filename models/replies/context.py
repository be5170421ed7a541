"""What a reply model gets to see of a request: the latest words, and the facts of the most relevant rows."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from turnstate.models.interface import ReplyRequest
from turnstate.models.replies.words import Phrases, Word, join_phrases, phrase_key, split_words
from turnstate.schemas.events import Row

MAX_HISTORY_WORDS = 160
MAX_MESSAGE_WORDS = 64
MAX_ROWS = 12
MAX_FACTS = 224
MAX_CELL_CHARACTERS = 200
MAX_CELL_PARTS = 4
MAX_SEARCHED_CHARACTERS = 400  # of each row, when there are more rows than fit

_MEASURE = re.compile(r"(\w+) of (-?\d\S*)")
_STEM = re.compile(r"\b\w{1,4}")


class Fact(NamedTuple):
    """One value of a row. "rain, low of 50F" is two, and the second has the label "low"."""

    row: int  # in the request
    subject: str  # the key of the value that names the row
    column: str
    label: str
    value: Word

    @property
    def names_row(self) -> bool:
        return self.value.key == self.subject and not self.label


class Message(NamedTuple):
    from_user: bool
    turn: int  # 0 for the earliest turn that is seen
    words: list[Word]


class Context(NamedTuple):
    messages: list[Message]
    facts: list[Fact]
    phrases: tuple[Phrases, ...]

    def words(self, text: str) -> list[Word]:
        return join_phrases(split_words(text), *self.phrases)


def build_context(request: ReplyRequest, subject_columns: Sequence[str], known_values: Phrases) -> Context:
    said = list(_latest_messages(request.history))[::-1]
    facts: list[Fact] = []
    for index in islice(_by_relevance(request.rows, said), MAX_ROWS):
        more = row_facts(index, request.rows[index], subject_columns)
        if len(facts) + len(more) > MAX_FACTS:
            break
        facts += more
    facts.sort(key=lambda fact: fact.row)
    phrases = Phrases(fact.value.key for fact in facts), known_values
    messages = [Message(user, turn - said[0].turn, join_phrases(words, *phrases)) for user, turn, words in said]
    return Context(messages, facts, phrases)


def row_facts(index: int, row: Row, subject_columns: Sequence[str]) -> list[Fact]:
    """The row's facts, in an order that does not depend on that of its columns."""
    cells = [(_column_key(column[:MAX_CELL_CHARACTERS]), _parts(_cell_text(cell))) for column, cell in row.items()]
    cells = [(column, parts) for column, parts in cells if parts]
    if not cells:
        return []
    _, naming = next((cell for cell in cells if cell[0] in subject_columns), cells[0])
    subject = naming[0][1].key
    return [Fact(index, subject, column, label, value) for column, parts in sorted(cells) for label, value in parts]


def _latest_messages(history: Sequence[tuple[str, str]]) -> Iterator[Message]:
    room = MAX_HISTORY_WORDS
    for turn, (system, user) in reversed(list(enumerate(history))):
        for from_user, text in ((True, user), (False, system)):
            words = split_words(text, min(room, MAX_MESSAGE_WORDS))
            if words or from_user:
                yield Message(from_user, turn, words)
            room -= len(words) + 1
            if room <= 0:
                return


def _by_relevance(rows: Sequence[Row], messages: Sequence[Message]) -> list[int]:
    """Rows that share rare and recent words with the conversation come first."""
    if not rows or not messages:
        return list(range(len(rows)))
    recency = {
        stem: 0.5 ** (messages[-1].turn - message.turn)
        for message in messages
        for stem in _STEM.findall(" ".join(word.text for word in message.words).lower())
    }
    texts = (" ".join(map(str, row.values()))[:MAX_SEARCHED_CHARACTERS].lower() for row in rows)
    shared = [recency.keys() & _STEM.findall(text) for text in texts]
    counts = Counter(stem for stems in shared for stem in stems)
    relevance = [sum(recency[stem] / counts[stem] for stem in sorted(stems)) for stems in shared]
    return sorted(range(len(rows)), key=lambda index: -relevance[index])


def _cell_text(cell: object) -> str:
    if cell is None or isinstance(cell, bool):
        return {None: "", True: "yes", False: "no"}[cell]
    text = str(cell).strip()
    return text if len(text) <= MAX_CELL_CHARACTERS else text[: MAX_CELL_CHARACTERS - 1] + "…"


@lru_cache(1024)
def _column_key(column: str) -> str:
    return "_".join(column.lower().split())


@lru_cache(4096)
def _parts(text: str) -> tuple[tuple[str, Word], ...]:
    if text in ("", "-"):
        return ()
    pieces = [piece.strip() for piece in text.split(",")]
    measures = [_MEASURE.fullmatch(piece) for piece in pieces]
    if not (any(measures) and all(pieces) and len(pieces) <= MAX_CELL_PARTS):
        return (("", _value(text)),)
    return tuple(
        (measure[1].lower(), _value(measure[2])) if measure else ("", _value(piece))
        for piece, measure in zip(pieces, measures, strict=True)
    )


def _value(text: str) -> Word:
    return Word(phrase_key(text), text)
