"""Opening DuckDB files, and moving rows into and out of them."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

import duckdb
import pyarrow as pa

from turnstate.schemas.errors import TurnstateError

Database = duckdb.DuckDBPyConnection
Row = dict[str, Any]

TIME, TEXT, HASH, ID, COUNT, REAL, FLAG = (
    pa.timestamp("us"), pa.string(), pa.uint64(), pa.int64(), pa.int32(), pa.float64(), pa.bool_()
)  # fmt: skip
_SETTINGS: dict[str, Any] = {
    "autoinstall_known_extensions": False,
    "checkpoint_threshold": "64MB",
    "memory_limit": "1GB",
}


class Table(list[Row]):
    """Rows that know their columns even when there are none."""

    def __init__(self, columns: Sequence[str], rows: Iterable[Row] = ()) -> None:
        super().__init__(rows)
        self.columns = list(columns)


def connect(path: Path) -> Database:
    try:
        return duckdb.connect(path, config=_SETTINGS)
    except duckdb.Error as error:
        if "Could not set lock" in str(error):
            raise TurnstateError(
                f"{path} is in use: stop the program that has it, or give another --data-dir."
            ) from None
        raise TurnstateError(f"{path} is damaged, or is not a dashboard store that this version can open.") from None


@cache
def script(name: str) -> str:
    return (files("turnstate.worker.dashboard") / "sql" / f"{name}.sql").read_text()


def fetch(database: Database, query: str, **parameters: object) -> Table:
    result = database.execute(query, parameters)
    names = [column[0] for column in result.description]
    return Table(names, (dict(zip(names, map(_zoned, row), strict=True)) for row in result.fetchall()))


def among(numbers: Iterable[int]) -> str:
    """A condition on `conversation`. Written out, it lets DuckDB skip the blocks that hold none of them."""
    return f"conversation IN ({', '.join(map(str, map(int, numbers))) or 'NULL'})"


def arrow_table(types: Mapping[str, Any], rows: Sequence[Sequence[object]]) -> Any:
    columns = zip(*rows, strict=True) if rows else [()] * len(types)
    return pa.table({name: pa.array(column, types[name]) for name, column in zip(types, columns, strict=True)})


def _zoned(cell: object) -> object:
    return cell.replace(tzinfo=UTC) if isinstance(cell, datetime) else cell
