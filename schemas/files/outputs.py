"""Output files by their names: how each is written, and reading it back."""

import io
import re
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import msgspec
import orjson

from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.files.archives import File, seekable
from turnstate.schemas.files.delimited import delimited_records
from turnstate.schemas.files.encodings import Csv, JsonLines, Row
from turnstate.schemas.formats.records import Entry, UnreadableLogError
from turnstate.schemas.outputs import Summary, Update

_JSON_SUFFIXES = (".jsonl", ".ndjson", ".json")
_JSON_COLUMNS = ("state", "confidence", "changes", "attributes")
_MAX_CELL = 1 << 24


def _kind(path: Path) -> str | None:
    name = path.name.lower()
    plain = name.removesuffix(".gz")
    if name.endswith(".parquet"):
        return "parquet"
    return "json" if plain.endswith(_JSON_SUFFIXES) else "csv" if plain.endswith(".csv") else None


def encoding_for(output: Path | None, row: Row) -> JsonLines:
    kind, compressed = _kind(output) if output else "json", bool(output and output.suffix.lower() == ".gz")
    if kind == "json":
        return JsonLines(compressed=compressed)
    if kind == "csv":
        return Csv(row, compressed=compressed)
    if kind == "parquet":
        from turnstate.schemas.files.parquet import Parquet

        return Parquet(row)
    raise TurnstateError(f"The name {output} must end in .jsonl, .csv, .jsonl.gz, .csv.gz or .parquet.")


def encoding_for_replies(path: Path | None) -> JsonLines:
    if path and _kind(path) != "json":
        raise TurnstateError(f"Replies are JSON Lines: the name {path} must end in .jsonl or .jsonl.gz.")
    return encoding_for(path, Update)


def read_output(path: Path) -> Iterator[tuple[str, Update | Summary]]:
    """What a backfill wrote, each with its place, such as "row 3"."""
    if not (kind := _kind(path)):
        raise TurnstateError(f"{path} is not named like the output of `turnstate backfill`: .jsonl, .csv or .parquet.")
    unit, place = "line" if kind == "json" else "row", ""
    try:
        with File(str(path), path).open() as (stored, file), ExitStack() as stack:
            if kind == "parquet":
                entries = _parquet_entries(path, seekable(stored, file, stack))
            else:
                lines = stack.enter_context(io.TextIOWrapper(file, "utf-8-sig", newline=""))
                entries = _csv_entries(path, lines) if kind == "csv" else _json_entries(lines)
            for entry in entries:
                place = f"{unit} {entry.line}"
                if entry.problem:
                    raise TurnstateError(f"{path}, {place}: {entry.problem}")
                fields = orjson.loads(entry.content) if kind == "json" else entry.content
                if not isinstance(fields, dict) or fields.keys().isdisjoint(("cause", "ended")):
                    raise TurnstateError(
                        f"{path}, {place}, is not an update or a summary as `turnstate backfill` writes them."
                    )
                yield place, _converted(fields)
    except (orjson.JSONDecodeError, msgspec.DecodeError, RecursionError) as error:
        raise TurnstateError(f"{path}, {place}, is not as `turnstate backfill` writes it: {error}.") from None
    except (UnicodeError, UnreadableLogError) as error:
        raise TurnstateError(f"{path} cannot be read: {str(error).rstrip('.')}.") from None


def _converted(fields: dict[str, Any]) -> Update | Summary:
    for column in _JSON_COLUMNS:
        if isinstance(fields.get(column), str):
            fields[column] = orjson.loads(fields[column])
    if not fields.get("attributes"):  # an empty cell
        fields.pop("attributes", None)
    kind: Any = Update if "cause" in fields else Summary
    return msgspec.convert(fields, kind, strict=False)


def _json_entries(lines: Iterator[str]) -> Iterator[Entry]:
    return (Entry(number, line) for number, line in enumerate(lines, 1) if line.strip())


def _field_name(cell: str) -> str:
    return re.sub(r"\s+", "_", cell.strip().lower())


def _csv_entries(path: Path, lines: Iterator[str]) -> Iterator[Entry]:
    def likeness(header: Sequence[str]) -> int:
        return len({"conversation_id", "session", "state"}.intersection(map(_field_name, header)))

    names: list[str] = []
    for entry in delimited_records(lines, likeness, _MAX_CELL):
        if entry.problem:
            yield entry
            continue
        names = names or [*map(_field_name, entry.content)]
        if likeness(names) < 3:
            raise TurnstateError(f"{path} has no row of the column names that `turnstate backfill` writes.")
        cells = zip(names, entry.content.values(), strict=True)
        # An erase may name no session, and that is the one empty cell which is not null.
        fields = {name: cell.removeprefix("'") or ("" if name == "session" else None) for name, cell in cells}
        yield Entry(entry.line, fields)


def _parquet_entries(path: Path, file: Any) -> Iterator[Entry]:
    from turnstate.schemas.files.parquet import PARQUET_FORMAT
    from turnstate.schemas.files.parquet_rows import ParquetRows

    rows = ParquetRows(file)
    if int(rows.metadata.get(b"turnstate.format", 0)) > PARQUET_FORMAT:
        raise TurnstateError(f"{path} was written by a newer version: upgrade turnstate.")
    return iter(rows)
