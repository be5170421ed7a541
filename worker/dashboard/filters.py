"""What a page's URL asks for: the filter that every view obeys, and the view's own choices."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Annotated, Any, Literal
from urllib.parse import parse_qs

import duckdb
import msgspec
from msgspec import Meta

from turnstate.schemas.errors import TurnstateError

MAX_VALUE_FILTERS = 20
TABLES = ("conversations", "updates", "changes", "slot_values", "labels")

_UNITS = {"m": "minutes", "h": "hours", "d": "days"}
_VALUE_PREFIX = "is."

Row = dict[str, Any]


class Choices(msgspec.Struct, kw_only=True):
    last: Annotated[str, Meta(pattern=r"^[1-9][0-9]{0,4}[mhd]\Z")] | None = None
    since: str | None = None
    until: str | None = None
    slot: str | None = None
    domain: str | None = None
    search: str = ""
    ended: Literal["end", "expired", "open"] | None = None
    below: Annotated[float, Meta(ge=0, le=1)] = 0.8
    page: Annotated[int, Meta(ge=1, le=1000)] = 1
    conversation: Annotated[int, Meta(ge=0, le=2**62)] = 0


@dataclass(frozen=True)
class Filter:
    """Conversations that started in [since, until) and whose latest state has, for each slot, one of its values."""

    since: datetime | None
    until: datetime | None
    values: dict[str, list[str]]
    choices: Choices


def parse_filter(query_string: str, now: datetime) -> Filter:
    fields = parse_qs(query_string, keep_blank_values=True)
    values = {
        name.removeprefix(_VALUE_PREFIX): found for name, found in fields.items() if name.startswith(_VALUE_PREFIX)
    }
    if sum(map(len, values.values())) > MAX_VALUE_FILTERS:
        raise TurnstateError(f"A filter can hold at most {MAX_VALUE_FILTERS} values.")
    try:
        choices = msgspec.convert({name: found[-1] for name, found in fields.items()}, Choices, strict=False)
    except msgspec.ValidationError as error:
        name = re.findall(r"`\$\.(\w+)`$", str(error))[0]
        raise TurnstateError(f"The address has a value for `{name}` that cannot be used.") from None
    if choices.last:
        span = timedelta(**{_UNITS[choices.last[-1]]: int(choices.last[:-1])})
        return Filter(_utc(now - span), None, values, choices)
    since, until = _parse_time("since", choices.since), _parse_time("until", choices.until)
    if since and until and until <= since:
        raise TurnstateError("The period ends before it starts.")
    return Filter(since, until, values, choices)


def _parse_time(name: str, text: str | None) -> datetime | None:
    try:
        return _utc(datetime.fromisoformat(text)) if text else None
    except (ValueError, OverflowError):
        raise TurnstateError(f"`{name}` must be a time such as 2027-01-02T09:00.") from None


def _utc(time: datetime) -> datetime:
    return time.astimezone(UTC).replace(tzinfo=None) if time.tzinfo else time


class Selection:
    """Runs SQL in which the store's table names stand for the filtered rows, and `main.NAME` for all of them."""

    def __init__(self, reader: duckdb.DuckDBPyConnection, filter: Filter, whole: bool = False) -> None:
        self.reader, self.filter, self.choices, self.whole = reader, filter, filter.choices, whole
        conditions: list[str] = []
        parameters: list[object] = []
        for comparison, time in ((">=", filter.since), ("<", filter.until)):
            if time is not None:
                conditions.append(f"started_at {comparison} ?")
                parameters.append(time)
        for slot, values in filter.values.items():
            marks = ", ".join("?" * len(values))
            conditions.append(
                f"conversation IN (SELECT conversation FROM slot_values WHERE slot = ? AND value IN ({marks}))"
            )
            parameters += [slot, *values]
        self._shadows = self._shadow(" AND ".join(conditions), parameters) if conditions else ""

    def _shadow(self, condition: str, parameters: list[object]) -> str:
        # Numbers grow with time, so a period is nearly a range of them: listing its exceptions is far cheaper.
        [(first, last, count)] = self.reader.execute(
            f"SELECT min(conversation), max(conversation), count(*) FROM conversations WHERE {condition}", parameters
        ).fetchall()
        within = f"conversation BETWEEN {first} AND {last}" if count else "false"
        most = bool(count) and 2 * count > last - first
        self.reader.execute(
            f"""CREATE TEMP TABLE listed AS
            SELECT conversation FROM conversations WHERE {within} AND {"NOT" if most else ""} ({condition})""",
            parameters,
        )
        rest = f"{'ANTI' if most else 'SEMI'} JOIN listed USING (conversation) WHERE {within}"
        return "WITH " + ", ".join(f"{table} AS NOT MATERIALIZED (FROM main.{table} {rest})" for table in TABLES)

    def sql(self, query: str) -> str:
        return f"{self._shadows} FROM ({query})"

    def rows(self, query: str, limit: int | None = None, skip: int = 0, **parameters: object) -> list[Row]:
        """A query's rows. `limit` and `skip` fit a page, so an export of the `whole` ignores them."""
        if limit is not None and not self.whole:
            query += f" LIMIT {limit} OFFSET {skip}"
        result = self.reader.execute(self.sql(query), parameters)
        names = [column[0] for column in result.description]
        return [dict(zip(names, map(zoned, row), strict=True)) for row in result.fetchall()]


def zoned(cell: object) -> object:
    return cell.replace(tzinfo=UTC) if isinstance(cell, datetime) else cell
