"""The described tracker's int8 network in ONNX Runtime, asked about every slot on every turn.

It borrows Turnstate's graphs, tokeniser and decoding, which favours it, but drops no pair early and remembers no pairs.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from turnstate.models.trackers.described.decoder import Answer
from turnstate.models.trackers.described.pairs import Pair, Passage
from turnstate.models.trackers.described.tracker import DescribedTracker, _Asked


class EverySlot(DescribedTracker):
    def __init__(self, ours: Any) -> None:
        vars(self).update(vars(ours))
        self._answers = self._read_all

    def _ask(self, row: int, passage: Passage, matched: Any, offered: set[int]) -> Iterator[_Asked]:
        for slot, asker in self._askers.items():
            question = asker.question_about(passage.text, list(matched.get(slot, ())))
            yield _Asked(row, slot, Pair(question or asker.question(), passage), question is not None, True)

    def _read_all(self, pairs: Sequence[Pair]) -> dict[int, Answer]:
        return self.decoder.answers([Pair(question._replace(screened=False), passage) for question, passage in pairs])
