"""The network's input, one pair for each slot and turn: `[CLS] question [SEP] system [SEP] user [SEP]`."""

import copy
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from turnstate.models.text.choices import name_choice
from turnstate.models.text.names import name_as_words
from turnstate.models.text.typos import Mender
from turnstate.models.text.values.amounts import implied_counts
from turnstate.models.text.words import UNSPACED

Ints = NDArray[np.int64]
# A token's segment says which part it is in, how its word is written, and whether the other part has it too.
QUESTION, SYSTEM, USER = range(3)
_LOWER, _CAPITALISED, _CODE = range(3)
SEGMENTS_PER_PART = 6
MAX_OPTIONS = 8
MAX_SPAN_TOKENS = 28
_DESCRIPTION_TOKENS, _OPTION_TOKENS, _WORD_TOKENS = 36, 5, 5
_SYSTEM_HEAD, _SYSTEM_TAIL = 32, 40  # a long answer makes its offer first and asks its question last
_USER_TOKENS, _USER_OVERLAP, _MAX_WINDOWS = 96, 24, 8
_MAX_CHARACTERS = 8 * _USER_TOKENS * _MAX_WINDOWS  # bounds the work on a huge message
_KNOWN_WORDS = 1 << 16
DECLINES = re.compile(r"\s*(no(?! (problem|worries|doubt))|nope|nah|not (really|that|now|yet))\b", re.IGNORECASE)
_WORD = re.compile(rf"[^\W_{UNSPACED}]+|[^\s*`]")  # Markdown's emphasis is not read


class Token(NamedTuple):
    id: int
    segment: int
    begins: int = -1  # where its word begins in the text, if it is the word's first token
    ends: int = -1  # likewise for the last


class Question(NamedTuple):
    wording: str
    tokens: Ints  # (4, tokens): the fields of `Token`
    options: dict[int, str]  # listed values, by their first token
    screened: bool = True


class Passage(NamedTuple):
    text: str  # the system's, NUL, and the user's
    user_start: int  # in `text`
    tokens: Ints  # (4, tokens)


class Pair(NamedTuple):
    question: Question
    passage: Passage


class PairBatch:
    """Many pairs' tokens, end to end with no padding."""

    def __init__(self, pairs: Sequence[Pair]) -> None:
        self.pairs = pairs
        parts = [part.tokens for pair in pairs for part in pair]
        sizes = np.array([part.shape[1] for part in parts])
        self.lengths: Ints = sizes[::2] + sizes[1::2]
        self.offsets: Ints = np.concatenate([[0], self.lengths.cumsum()])
        ids, segments, self.begins, self.ends = np.concatenate(parts, 1)
        self.parts = segments // SEGMENTS_PER_PART
        rows = np.repeat(np.arange(len(pairs)), self.lengths)
        keys, asks, is_word = rows << 24 | ids, self.parts == QUESTION, segments % 2 == 1
        shared = is_word & np.isin(keys, np.intersect1d(keys[asks], keys[~asks]))
        self.inputs: Ints = np.stack([ids, np.arange(len(ids)) - self.offsets[rows], segments - is_word + shared])

    def grid(self) -> Ints:
        """A row of token places for each pair, padded with its last: [SEP], which starts no value."""
        return np.minimum(self.offsets[:-1, None] + np.arange(self.lengths.max()), self.offsets[1:, None] - 1)

    def span_ends(self, firsts: Ints) -> tuple[Ints, NDArray[np.bool_]]:
        """The tokens from each of `firsts` on, and which of them can end its span. An option is one token long."""
        steps = np.arange(MAX_SPAN_TOKENS)
        lasts = np.minimum(firsts[:, None] + steps, len(self.ends) - 1)
        same_part = np.logical_and.accumulate(self.parts[lasts] == self.parts[firsts, None], 1)
        is_option = self.parts[firsts, None] == QUESTION
        return lasts, np.where(is_option, steps == 0, same_part & (self.ends[lasts] >= 0))


class PairTokenizer:
    def __init__(self, tokenizer_json: str) -> None:
        self._tokenizer = Tokenizer.from_str(tokenizer_json)
        self._tokenizer.no_padding()
        self._start, self._break = self._tokenizer.encode("").ids
        self._mender, self._pieces = Mender(()), lru_cache(maxsize=_KNOWN_WORDS)(self._word_pieces)

    def mending(self, texts: Iterable[str]) -> Self:
        """A copy that reads an unknown word, if it is a slip from a word of `texts`, as that word."""
        twin = copy.copy(self)
        twin._mender = Mender(word for text in texts for word in _WORD.findall(name_as_words(text).lower()))
        twin._pieces = lru_cache(maxsize=_KNOWN_WORDS)(twin._word_pieces)
        return twin

    def question(self, wording: str, options: Sequence[str] = ()) -> Question:
        def unpointed(text: str, limit: int) -> list[Token]:
            return [Token(*token[:2]) for token in self._tokens(text, QUESTION)[:limit]]

        tokens, listed = [Token(self._start, 0), *unpointed(wording, _DESCRIPTION_TOKENS)], dict[int, str]()
        spelled = [unpointed(name_as_words(option), _OPTION_TOKENS) or unpointed("?", 1) for option in options]
        separate = any(len(pieces) > 1 for pieces in spelled)
        for option, pieces in zip(options, spelled, strict=True):
            tokens += unpointed("|", 1) if separate or not listed else []
            listed[len(tokens)] = option
            tokens += [pieces[0]._replace(begins=0), *pieces[1:]]
        return Question(wording, _array([*tokens, Token(self._break, 0)]), listed)

    def passages(self, system: str, user: str) -> tuple[list[Passage], bool]:
        """A passage for each window of the user's message, and whether any text was left out."""
        cut = len(user) > _MAX_CHARACTERS
        user = f"{user[: _MAX_CHARACTERS // 2]} {user[-_MAX_CHARACTERS // 2 :]}" if cut else user
        system, user = system.replace("\0", " "), name_choice(system, user).replace("\0", " ")
        said, heard = self._tokens(system, SYSTEM), self._heard(system, user)
        if len(said) > _SYSTEM_HEAD + _SYSTEM_TAIL:
            said, cut = said[:_SYSTEM_HEAD] + said[-_SYSTEM_TAIL:], True
        starts = list(range(0, max(1, len(heard) - _USER_OVERLAP), _USER_TOKENS - _USER_OVERLAP))
        if len(starts) > _MAX_WINDOWS:
            starts, cut = starts[: _MAX_WINDOWS // 2] + starts[-_MAX_WINDOWS // 2 :], True
        system_end, user_end = (Token(self._break, part * SEGMENTS_PER_PART) for part in (SYSTEM, USER))
        windows = ([*said, system_end, *heard[start : start + _USER_TOKENS], user_end] for start in starts)
        return [Passage(f"{system}\0{user}", len(system) + 1, _array(tokens)) for tokens in windows], cut

    def _heard(self, system: str, user: str) -> list[Token]:
        """A count that is only implied is read as one digit, which spans its words."""
        offset, ends = len(system) + 1, {}
        for (start, end), digit in implied_counts(system, user).items():
            user, ends[offset + start] = user[:start] + digit.ljust(end - start) + user[end:], offset + end
        tokens = self._tokens(user, USER, offset)
        return [token._replace(ends=ends.get(token.begins, token.ends)) for token in tokens] if ends else tokens

    def _tokens(self, text: str, part: int, offset: int = 0) -> list[Token]:
        tokens = []
        for word in _WORD.finditer(text):
            ids, segment = self._pieces(word[0][:64])
            segment += part * SEGMENTS_PER_PART
            for place, id in enumerate(ids, 1):
                begins, ends = word.start() + offset, word.end() + offset
                tokens.append(Token(id, segment, begins if place == 1 else -1, ends if place == len(ids) else -1))
        return tokens

    def _word_pieces(self, word: str) -> tuple[list[int], int]:
        """The segment's lowest bit says that this is no punctuation, until `PairBatch` puts the match there."""
        is_code = any(map(str.isdigit, word)) or (len(word) > 1 and word.isupper())
        shape = _CODE if is_code else _CAPITALISED if word[0].isupper() else _LOWER
        meant = word if self._tokenizer.token_to_id(word.lower()) is not None else self._mender.mend(word.lower())
        return self._tokenizer.encode(meant, add_special_tokens=False).ids[:_WORD_TOKENS], 2 * shape + word.isalnum()


def wording(name: str, description: str = "", domain: str = "", type: str = "", examples: Sequence[str] = ()) -> str:
    """A slot as the network reads it."""
    text = name_as_words(f"{domain}, {name}" if domain else name)
    text += f" ({type})" if type and type not in text else ""
    text += f": {description}" if description else ""
    return f"{text}, like {' or '.join(examples[:2])}".lower() if examples else text.lower()


def _array(tokens: Sequence[Token]) -> NDArray[Any]:
    return np.array(tokens, np.int64).T
