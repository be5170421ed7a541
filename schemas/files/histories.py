"""Request logs send the whole history again with each message. This finds what is new."""

from typing import NamedTuple

MARK_BYTES = 9  # a message's mark: one byte that is 1 if it can be taken back, and a hash


class News(NamedTuple):
    known: int  # how many of the request's first messages were there before
    withdrawn: int = 0  # how many of the user's earlier messages it no longer has


class History:
    def __init__(self) -> None:
        self._marks = bytearray()

    def is_start_of(self, marks: bytes) -> bool:
        return len(self._marks) < len(marks) and marks.startswith(self._marks)

    def add(self, marks: bytes) -> News:
        history = self._marks
        shared = len(history) if marks.startswith(history) else _common_start(history, marks)
        known, withdrawn = shared, 0
        if shared < min(len(history), len(marks)):
            # A client may send only the latest messages, or those and the very first.
            overlap = _overlap(history, marks)
            if not overlap and shared and (overlap := _overlap(history[shared:], marks[shared:])):
                overlap += shared
            # One short exchange that happens to start like the conversation is more likely to be new.
            is_edit = shared > MARK_BYTES or (
                shared and (len(marks) > 2 * MARK_BYTES or len(history) <= 2 * MARK_BYTES)
            )
            if overlap or not is_edit:
                known = overlap
            else:
                withdrawn = sum(history[shared::MARK_BYTES])
                del history[shared:]
        history += marks[known:]
        return News(known // MARK_BYTES, withdrawn)


def _common_start(history: bytearray, marks: bytes) -> int:
    end = min(len(history), len(marks))
    starts = range(0, end, MARK_BYTES)
    return next((at for at in starts if history[at : at + MARK_BYTES] != marks[at : at + MARK_BYTES]), end)


def _overlap(history: bytearray, marks: bytes) -> int:
    """The length of the longest end of the history with which the marks start."""
    at = max(len(history) - len(marks), 0)
    while (at := history.find(marks[:MARK_BYTES], at)) >= 0:
        if not at % MARK_BYTES and history.startswith(marks[: len(history) - at], at):
            return len(history) - at
        at += 1
    return 0
