"""The conversations that pass a filter, as tables to query."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

from turnstate.worker.dashboard.database import Database, Row, Table, fetch
from turnstate.worker.dashboard.filters import Condition, Filter, join
from turnstate.worker.dashboard.search import matching
from turnstate.worker.dashboard.store import TABLES, Store


class Selection:
    """Runs SQL in which the store's table names stand for the filtered rows, and `main.NAME` for all of them.

    `whole` names the table that is being exported, and so must have every row.
    """

    def __init__(
        self, store: Store, reader: Database, filter: Filter, whole: str | None = None, name: str = "chosen"
    ) -> None:
        self.store, self.reader, self.filter, self.choices, self.whole = store, reader, filter, filter.choices, whole
        self.cut: list[str] = []  # the tables that have more rows than they show
        self._name = name
        self._shadows = "" if filter.is_empty else None

    def before(self) -> "Selection | None":
        filter = self.filter.before()
        return Selection(self.store, self.reader, filter, name="earlier") if filter else None

    def sql(self, query: str) -> str:
        if self._shadows is None:
            self._shadows = self._shadow(join(list(self._conditions()), "AND"))
        return f"{self._shadows} FROM ({query})"

    def rows(self, query: str, **parameters: object) -> Table:
        return fetch(self.reader, self.sql(query), **parameters)

    def top(self, table: str, limit: int, query: str, **parameters: object) -> Table:
        return self.cut_to(table, limit, self.sql(query), **parameters)

    def cut_to(self, table: str, limit: int, sql: str, **parameters: object) -> Table:
        most = self._most(table, limit)
        rows = fetch(self.reader, sql if most is None else f"{sql} LIMIT {most + 1}", **parameters)
        return Table(rows.columns, self.cut_rows(table, limit, rows))

    def cut_rows(self, table: str, limit: int, rows: list[Row]) -> list[Row]:
        """The first rows of a ranking, unless the reader has asked for more."""
        kept = rows[: self._most(table, limit)]
        if len(kept) < len(rows):
            self.cut.append(table)
        return kept

    def _most(self, table: str, limit: int) -> int | None:
        return None if table == self.whole else self.choices.rows if table == self.choices.more else limit

    def _conditions(self) -> Iterator[Condition]:
        for comparison, time in ((">=", self.filter.since), ("<", self.filter.until)):
            if time is not None:
                yield Condition(f"started_at {comparison} ?", [as_stored(time)])
        yield from self.filter.conditions
        if self.choices.search.strip():
            condition, parameters = matching(self.choices.search)
            self.reader.execute(
                f"""CREATE TEMP TABLE IF NOT EXISTS found AS
                SELECT DISTINCT conversation FROM words WHERE {condition}""",
                parameters,
            )
            yield Condition("conversation IN (FROM found)", [])

    def _shadow(self, condition: Condition) -> str:
        name = self._name
        self.reader.execute(
            f"CREATE TEMP TABLE {name} AS SELECT conversation FROM conversations WHERE {condition.sql}",
            condition.parameters,
        )
        [(first, last, count)] = self.reader.execute(
            f"SELECT min(conversation), max(conversation), count(*) FROM {name}"
        ).fetchall()
        within = f"conversation BETWEEN {first} AND {last}" if count else "false"
        rest = f"SEMI JOIN {name} USING (conversation) WHERE {within}"
        # Numbers grow with time, so a period is nearly a range of them: listing its exceptions is far cheaper.
        if count and 2 * count > last - first:
            self.reader.execute(
                f"""CREATE TEMP TABLE not_{name} AS
                SELECT conversation FROM conversations ANTI JOIN {name} USING (conversation) WHERE {within}"""
            )
            rest = f"ANTI JOIN not_{name} USING (conversation) WHERE {within}"
        return "WITH " + ", ".join(f"{table} AS NOT MATERIALIZED (FROM main.{table} {rest})" for table in TABLES)


@contextmanager
def select(store: Store, filter: Filter, whole: str | None = None) -> Iterator[Selection]:
    with store.snapshot() as reader:
        yield Selection(store, reader, filter, whole)


def as_stored(time: datetime) -> datetime:
    return time.astimezone(UTC).replace(tzinfo=None)
