"""The file of answers that have been paid for, which lets a run resume."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

import msgspec

from turnstate.schemas.errors import TurnstateError

ANSWERS_FORMAT = 1


class _Header(msgspec.Struct):
    teacher_answers: int  # the format


class Answer(msgspec.Struct, omit_defaults=True):
    request: str  # a digest of it
    content: str = ""
    cut_off: bool = False


class Answers:
    """Without a file, they last only as long as this object."""

    def __init__(self, file: IO[bytes] | None = None) -> None:
        self._file = file
        self._known: dict[str, Answer] = {}
        for line in file or ():
            with suppress(msgspec.DecodeError, UnicodeError):  # a crash may have torn the line
                answer = msgspec.json.decode(line, type=Answer)
                self._known[answer.request] = answer

    def get(self, request: str) -> Answer | None:
        return self._known.get(request)

    def add(self, answer: Answer) -> None:
        self._known[answer.request] = answer
        if self._file:
            self._file.write(b"\n" + msgspec.json.encode(answer))  # on a line of its own, even after a torn one
            self._file.flush()


@contextmanager
def kept_answers(output: Path) -> Iterator[Answers]:
    """Those of OUTPUT.answers, which one run at a time may use."""
    path = output.with_name(f"{output.name}.answers")
    with open(path, "a+b", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise TurnstateError(f"Another run is writing {output}.") from None
        file.seek(0)
        if first := file.readline():
            _check_format(first, path)
        else:
            file.write(msgspec.json.encode(_Header(ANSWERS_FORMAT)))
            file.flush()
        yield Answers(file)


def _check_format(line: bytes, path: Path) -> None:
    try:
        found = msgspec.json.decode(line, type=_Header).teacher_answers
    except (msgspec.DecodeError, UnicodeError):
        raise TurnstateError(f"{path} is in the way: move it, or give the output another name.") from None
    if found > ANSWERS_FORMAT:
        raise TurnstateError(f"A newer release wrote {path}: upgrade Turnstate, or delete that file.")
