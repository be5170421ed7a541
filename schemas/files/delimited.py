"""CSV and its kin, as records."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from turnstate.schemas.formats.records import (
    MAX_RECORD_CHARACTERS,
    MAX_RECORD_VALUES,
    Entry,
    UnreadableLogError,
    peeked,
)

Likeness = Callable[[Sequence[str]], int]  # how many of the three columns that are needed a row names

TITLE_LINES = 50
_SPOKEN_LINE = re.compile(r"(.{0,40}\d:\d\d.{0,12}?\s)?[^\W\d][\w .'-]{0,30}: \S")


def delimited_records(lines: Iterator[str], likeness: Likeness, max_cell: int) -> Iterator[Entry]:
    """The header is the line, and the separator the one, that names the most columns."""
    csv.field_size_limit(max(csv.field_size_limit(), max_cell))
    head, lines = peeked(lines, TITLE_LINES, len)
    guesses = [(0, 0, 0, "", [""])]
    for number, line in enumerate(head):
        for separator in ",;\t|":
            with suppress(csv.Error):
                cells = next(csv.reader([line[:20_000]], delimiter=separator, skipinitialspace=True), [])
                if (width := min(sum(map(bool, cells)), 3)) > 1:
                    named = likeness(cells)
                    guesses.append((named if named > 1 else 0, width, -number, separator, cells))
        if max(guesses)[0] == 3:
            break
    named, width, above, separator, header = max(guesses)
    if not named and sum(bool(_SPOKEN_LINE.match(line)) for line in head) > max(1, len(head) // 3):
        raise UnreadableLogError(
            "This is a transcript in running text, which does not say where a conversation or a message ends: "
            "export it as CSV or JSON, with a conversation, a speaker and a text for each message."
        )
    if not width:
        raise UnreadableLogError("This is neither JSON nor a table with a header.")
    return _rows(islice(lines, 1 - above, None), 2 - above, separator, header)


def distinct(header: Iterable[str]) -> list[str]:
    """Keys for a header's cells. A name that comes again gets a space, so that it is found to be ambiguous."""
    keys: dict[str, None] = {}
    for number, name in enumerate(header):
        keys[name if name not in keys else f"{name} " if name and f"{name} " not in keys else f"{number}"] = None
    return list(keys)


def _rows(lines: Iterable[str], number: int, separator: str, header: list[str]) -> Iterator[Entry]:
    taken: list[str] = []
    size = separators = 0

    def noted() -> Iterator[str]:
        nonlocal size, separators
        for line in lines:
            taken.append(line)
            size += len(line)
            if len(taken) > 1:  # a single line has been checked already
                separators += line.count(separator)
                if size > MAX_RECORD_CHARACTERS or separators > MAX_RECORD_VALUES:
                    raise UnreadableLogError(
                        "A row goes on past the limit, so the rest of the file was not read.", number
                    )
            yield line

    reader = csv.reader(noted(), delimiter=separator, skipinitialspace=True, strict=True)
    keys, width = distinct(header), max(index for index, name in enumerate(header, 1) if name)
    while True:
        number, size, separators = number + len(taken), 0, 0
        taken.clear()
        try:
            cells = next(reader, None)
        except csv.Error:
            problem = f"A quotation mark is out of place, or a cell is too long, in the {len(taken)} line(s) from here."
            yield Entry(number, "".join(taken), problem=problem, size=size)
            continue
        if cells is None:
            return
        if not "".join(cells).strip() or cells == header:
            continue
        if len(cells) < width or any(cells[len(header) :]):
            problem = f"The row has {len(cells)} cells and the header has {width}."
            yield Entry(number, "".join(taken), problem=problem, size=size)
        else:
            yield Entry(number, dict(zip(keys, cells[:width], strict=False)), "", None, size)
