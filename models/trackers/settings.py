"""What a tracker's bundle says about its network. Reading it needs no torch."""

import re
from itertools import chain

import msgspec
import numpy as np
from numpy.typing import NDArray

from turnstate.models.nn.shape import EncoderShape
from turnstate.models.text.spelling import SlotSpelling
from turnstate.models.text.tokens import TurnTokenizer

TOKENIZER = "tokenizer.json"
SYSTEM_WORDS = 64


class TrackerSettings(msgspec.Struct, kw_only=True):
    slots: list[str]
    known: list[list[str]]  # for each slot, the values that the network can name without seeing them
    values: list[str]  # the labels' recurring values, each in its commonest spelling
    time_slots: list[str] = []
    closed_sets: dict[str, list[str]] = {}  # for each slot that hardly ever takes a new value, those that it takes
    verbatim_slots: list[str] = []  # names, ids and addresses, which come out as typed and are never kept
    common_words: list[str] = []  # of the users' messages
    english: bool = True  # whether English spellings of times, numbers and contractions are read
    encoder: EncoderShape
    system_words: int = SYSTEM_WORDS  # more than training showed would drown the user's words
    head_width: int = 256
    topic_width: int = 192
    calibration: tuple[float, float] = (1.0, 0.0)  # scale and shift of a belief's log-odds

    def tokenizer(self, tokenizer_json: str) -> TurnTokenizer:
        phrases = chain(self.slots, self.common_words, *self.closed_sets.values())
        key_words = (word for phrase in phrases for word in re.split(r"[-_ .]+", phrase.lower()))
        return TurnTokenizer(tokenizer_json, self.system_words, self.english, key_words)

    def spellings(self) -> list[SlotSpelling]:
        return [
            SlotSpelling(
                "time" if slot in self.time_slots else "verbatim" if slot in self.verbatim_slots else "plain",
                self.closed_sets.get(slot, ()),
            )
            for slot in self.slots
        ]

    def known_values(self) -> list[str]:
        return sorted({value for values in self.known for value in values})

    def known_table(self) -> tuple[NDArray[np.int64], NDArray[np.bool_]]:
        """For each slot, its values' places in `known_values`, and which entries are not mere padding."""
        place = {value: index for index, value in enumerate(self.known_values())}
        most = max(map(len, self.known))
        table = np.array([[place[value] for value in known] + [-1] * (most - len(known)) for known in self.known])
        return np.maximum(table, 0), table >= 0
