"""Narrows the failure of a batch down to the record that causes it, so that the rest can go on."""

import re
import traceback
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from turnstate.schemas.errors import BadEventError, TurnstateError
from turnstate.schemas.events import Event

Item = TypeVar("Item")
Result = TypeVar("Result")

ORDINARY_EVENTS = (Event("-", "system", "How can I help?"), Event("-", "user", "I need a taxi to the station."))
_OUT_OF_MEMORY = re.compile(r"out of memory|failed to allocate|bad_alloc|can(not|'t) allocate|ALLOC_FAILED", re.I)


class Culprit(NamedTuple):
    position: int
    reason: str  # it never quotes the record


def isolated(
    attempt: Callable[[Sequence[Item]], Result], items: Sequence[Item], probe: Callable[[], object], start: int = 0
) -> Iterator[Result | Culprit]:
    """The result of `attempt`, or, if it fails, of the halves of `items` in turn.

    An attempt that fails must change nothing. `probe` makes one on `ORDINARY_EVENTS`.
    """
    try:
        yield attempt(items)
        return
    except Exception as error:
        _raise_unless_a_record_could_cause(error)
    if len(items) > 1:
        half = len(items) // 2
        yield from isolated(attempt, items[:half], probe, start)
        yield from isolated(attempt, items[half:], probe, start + half)
        return
    # The record is to blame only if it fails again, while ordinary events pass before and after it.
    _check(probe)
    try:
        yield attempt(items)
    except BadEventError as error:
        yield Culprit(start, str(error))
    except Exception as error:
        _raise_unless_a_record_could_cause(error)
        _check(probe)
        yield Culprit(start, f"Tracking fails on this record ({_named(error)}).")


def _check(probe: Callable[[], object]) -> None:
    try:
        probe()
    except Exception as error:
        _raise_unless_a_record_could_cause(error)
        raise TurnstateError(f"Tracking fails on any input ({_named(error)}: {error}); nothing is lost.") from None


def _raise_unless_a_record_could_cause(error: Exception) -> None:
    # Only a runtime's message is searched, since others may quote what a user typed.
    of_a_runtime = isinstance(error, RuntimeError) or type(error).__module__.startswith("onnxruntime")
    if "Memory" in type(error).__name__ or (of_a_runtime and _OUT_OF_MEMORY.search(str(error))):
        raise TurnstateError("The model ran out of memory; nothing is lost, so free some and start again.") from None
    if isinstance(error, OSError | ImportError | TurnstateError) and not isinstance(error, BadEventError):
        raise error


def _named(error: Exception) -> str:
    """Without its message, which may quote the record."""
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__} in {frame.name}, line {frame.lineno}"
