"""Each conversation's order, worked out on numbers alone."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

# A record on disk, and what decides its place. An unknown time, turn or serial is NaN.
KEY = np.dtype(
    [
        ("conversation", "<u8"),  # a hash
        ("number", "<i8"),  # its place in the input
        ("offset", "<i8"),
        ("time", "<f8"),
        ("turn", "<f8"),
        ("serial", "<f8"),
        ("size", "<u4"),
        ("file", "<u4"),
        ("is_system", "u1"),
        ("kind", "u1"),
    ]
)
Keys = NDArray[np.void]
_WATCHED_CONVERSATIONS = 20_000


@dataclass(slots=True)
class Trend:
    """How one file's rows run, which says how to break ties: times are often cut to the minute."""

    first: int  # the numbers of its records
    last: int = 0
    forwards: int = 0
    backwards: int = 0
    serial_agrees: int = 0
    sides: int = 0  # a bit for each that speaks


class TrendWatcher:
    def __init__(self, trend: Trend) -> None:
        self._trend = trend
        self._latest: dict[int, tuple[float, float]] = {}

    def see(self, conversation: int, position: float, serial: float) -> None:
        trend, latest = self._trend, self._latest
        if (before := latest.get(conversation)) is not None:
            trend.forwards += position > before[0]
            trend.backwards += position < before[0]
            trend.serial_agrees += (position - before[0]) * (serial - before[1]) > 0
        elif len(latest) >= _WATCHED_CONVERSATIONS:
            return
        latest[conversation] = position, serial


def ordered(keys: Keys, trends: list[Trend]) -> tuple[Keys, NDArray[np.int64]]:
    """The keys by conversation and in its order, and their new numbers: each conversation keeps the places it had.

    So input that is in order comes out as it went in. The keys must come by number.
    """
    keys = keys[np.argsort(keys["conversation"], kind="stable")]
    places = keys["number"].copy()
    first, last, forwards, backwards, agrees, sides = np.array(
        [(one.first, one.last, one.forwards, one.backwards, one.serial_agrees, one.sides) for one in trends]
    ).T
    steps = forwards + backwards
    is_reversed, is_one_sided = backwards > 9 * forwards, sides != 3
    is_shuffled = ~is_reversed & (9 * backwards > forwards)
    serial_counts = (steps > 0) & (agrees >= 0.98 * steps) & ~is_one_sided

    file = keys["file"]
    keys = keys[np.lexsort((np.where(is_reversed[file], (first + last)[file] - places, places), keys["conversation"]))]
    file = keys["file"]
    starts = np.r_[True, keys["conversation"][1:] != keys["conversation"][:-1]]
    group = np.cumsum(starts) - 1
    time, turn = _filled(keys["time"], starts), _filled(keys["turn"], starts)
    is_placed = ~(np.isnan(keys["time"]) & np.isnan(keys["turn"]))
    if not np.isnan(keys["turn"]).all():
        distinct, restarts = _turn_facts(keys, group)
        as_read = (restarts & (np.bincount(group, ~np.isnan(keys["time"])) == 0))[group]
        turn[as_read], is_placed[as_read] = 0, False
        time[distinct[group]] = 0  # clocks may disagree, and numbers do not
    serial = np.where(serial_counts[file], np.nan_to_num(keys["serial"]), 0)
    # Where the file's order says nothing, an answer follows its question.
    side = keys["is_system"] * (is_shuffled | is_one_sided)[file]
    side = _filled(np.where(is_placed, side, np.nan), starts)
    return keys[np.lexsort((side, serial, turn, time, group))], places


def _filled(values: NDArray[np.float64], starts: NDArray[np.bool_]) -> NDArray[np.float64]:
    """A row without a value stays behind the one before it."""
    known = np.maximum.accumulate(np.where(starts | ~np.isnan(values), np.arange(len(values)), 0))
    return np.nan_to_num(values[known], nan=-np.inf)


def _turn_facts(keys: Keys, group: NDArray[np.int64]) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
    """For each conversation: whether every row has a turn of its own, and whether the count starts again."""
    count = int(group[-1]) + 1
    order = np.lexsort((keys["is_system"], keys["turn"], group))
    turn, side, own = keys["turn"][order], keys["is_system"][order], group[order]
    shared = (turn[1:] == turn[:-1]) & (own[1:] == own[:-1])
    # One speaker's rows of one turn may stand apart only by that turn's other rows.
    changes = np.cumsum(np.r_[True, keys["turn"][1:] != keys["turn"][:-1]])[order]
    again = shared & (side[1:] == side[:-1]) & (changes[1:] != changes[:-1])
    doubts = np.bincount(own[1:], shared, count) + np.bincount(group, np.isnan(keys["turn"]), count)
    return doubts == 0, np.bincount(own[1:], again, count) > 0
