"""Turns into token ids: `[CLS] user [SEP] system [SEP]`, tokenised a word at a time through a cache."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from turnstate.models.text import words
from turnstate.models.text.turns import prepare
from turnstate.models.text.typos import Mender

WINDOW = 256
_MAX_WORD_TOKENS = 16
_CACHED_WORDS = 100_000
# A token is an int32 with flags above its id.
_ID, _FIRST, _LAST, _MARK = (1 << 24) - 1, 1 << 24, 1 << 25, 1 << 26
_START, _BREAK = "\n", "\t"  # stand for [CLS] and [SEP]; no text splits into these


@dataclass(frozen=True)
class TokenBatch:
    """Many turns' tokens, end to end with no padding."""

    words: list[list[str]]
    tokens: NDArray[np.int32]
    lengths: NDArray[np.int64]
    cut: int
    texts: Sequence[tuple[str, str]] = ()  # each turn's (system, user), where the words came from text

    @cached_property
    def offsets(self) -> NDArray[np.int64]:
        return np.concatenate([[0], self.lengths.cumsum()])

    @cached_property
    def inputs(self) -> NDArray[np.int64]:
        """Three rows: each token's id, position and segment."""
        firsts = np.repeat(self.offsets[:-1], self.lengths)
        return np.stack([self.tokens & _ID, np.arange(len(self.tokens)) - firsts, self.stretch - self.stretch[firsts]])

    @cached_property
    def stretch(self) -> NDArray[np.int64]:
        """A number that tokens share only within one message."""
        marks = (self.tokens & _MARK) != 0
        return marks.cumsum() - marks

    @cached_property
    def starts_word(self) -> NDArray[np.bool_]:
        return (self.tokens & _FIRST) != 0

    @cached_property
    def ends_word(self) -> NDArray[np.bool_]:
        return (self.tokens & _LAST) != 0

    @cached_property
    def word_number(self) -> NDArray[np.int64]:
        """For each token, its word's index in its turn's `words`."""
        count = ((self.tokens & (_FIRST | _MARK)) != 0).cumsum()
        return count - np.repeat(count[self.offsets[:-1]], self.lengths)

    @cached_property
    def word_starts(self) -> NDArray[np.int64]:
        """The first token of every word of every turn."""
        return np.flatnonzero(np.diff(self.word_number, prepend=-1))

    def grid(self, turns: NDArray[np.int64]) -> NDArray[np.int64]:
        """A row of token places for each of `turns`, padded with its last: [SEP], which starts no word."""
        reach = self.offsets[turns, None] + np.arange(self.lengths[turns].max())
        return np.minimum(reach, self.offsets[turns + 1, None] - 1)

    def span_ends(self, starts: NDArray[np.int64], width: int) -> tuple[NDArray[np.int64], NDArray[np.bool_]]:
        """The `width` tokens from each start on, and which of them can end a span that begins there."""
        reach = starts[..., None] + np.arange(width)
        ends = np.minimum(reach, len(self.tokens) - 1)
        return ends, self.ends_word[ends] & (self.stretch[ends] == self.stretch[starts][..., None])


class TurnTokenizer(dict[str, bytes]):
    def __init__(
        self, tokenizer_json: str, system_words: int = WINDOW, in_english: bool = True, key_words: Iterable[str] = ()
    ) -> None:
        """The model reads a typo of one of `key_words` as that word."""
        self.system_words, self.in_english, self._mender = system_words, in_english, Mender(key_words)
        self.tokenizer = Tokenizer.from_str(tokenizer_json)
        self.tokenizer.no_padding()
        self.tokenizer.no_truncation()
        start, end = self.tokenizer.encode("").ids
        self._marks = {_START: np.int32(start).tobytes(), _BREAK: np.int32(end | _MARK).tobytes()}
        self.update(self._marks)

    def __missing__(self, word: str) -> bytes:
        if len(self) > _CACHED_WORDS:
            self.clear()
            self.update(self._marks)
        form = (words.plain(word) if self.in_english else word.lstrip()) or word
        encoding = self.tokenizer.encode(" " + form, add_special_tokens=False)
        # A word that the encoder knows whole is no typo.
        if self.in_english and len(encoding.ids) > 1 and (mended := self._mender.mend(form)) != form:
            encoding = self.tokenizer.encode(" " + mended, add_special_tokens=False)
        ids = [id for id, piece in zip(encoding.ids, encoding.tokens, strict=True) if piece not in ("▁", "Ġ")]
        ids = ids[:_MAX_WORD_TOKENS] or self.tokenizer.encode("?", add_special_tokens=False).ids[-1:]
        ids[0] |= _FIRST
        ids[-1] |= _LAST
        self[word] = packed = np.array(ids, np.int32).tobytes()
        return packed

    def encode_text(self, turns: Iterable[tuple[str, str]]) -> TokenBatch:
        """Encode (system, user) texts."""
        texts = [prepare(system, user, self.in_english) for system, user in turns]
        split = ((words.split(system, self.in_english), words.split(user, self.in_english)) for system, user in texts)
        return replace(self.encode(split), texts=texts)

    def encode(self, turns: Iterable[tuple[list[str], list[str]]]) -> TokenBatch:
        """Encode (system, user) words."""
        all_words, all_tokens, cut, lookup = [], [], 0, self.__getitem__
        for system, user in turns:
            turn = [_START, *user, _BREAK, *system, _BREAK]
            tokens = b"".join(map(lookup, turn))
            if len(tokens) > 4 * WINDOW or len(system) > self.system_words:
                cut += 1
                turn = self._fit(self._system_ends(system), user)
                tokens = b"".join(map(lookup, turn))
            all_words.append(turn)
            all_tokens.append(tokens)
        lengths = np.fromiter(map(len, all_tokens), np.int64, len(all_tokens)) // 4
        return TokenBatch(all_words, np.frombuffer(b"".join(all_tokens), np.int32), lengths, cut)

    def _system_ends(self, system: list[str]) -> list[str]:
        """A long answer tends to make its offer first and to ask its question last."""
        if len(system) <= self.system_words:
            return system
        tail = self.system_words * 3 // 8
        return system[: self.system_words - tail] + system[-tail:]

    def _fit(self, system: list[str], user: list[str]) -> list[str]:
        """The system's words go first, from their start; then the middle of the user's."""
        room = WINDOW - 3
        head = self._within(user, room // 2)
        tail = self._within(user[len(head) :][::-1], room - self._count(head))[::-1]
        kept = self._within(system[::-1], room - self._count(head + tail))[::-1]
        return [_START, *head, *tail, _BREAK, *kept, _BREAK]

    def _within(self, run: list[str], room: int) -> list[str]:
        used = np.cumsum([len(self[word]) // 4 for word in run[:room]])
        return run[: np.searchsorted(used, room, side="right")]

    def _count(self, run: list[str]) -> int:
        return sum(len(self[word]) for word in run) // 4
