"""What a page's URL asks for: the filter that every view obeys, and the view's own choices."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta
from typing import Annotated, Literal, NamedTuple
from urllib.parse import parse_qs
from zoneinfo import ZoneInfo

import msgspec
from msgspec import Meta

from turnstate.schemas.errors import TurnstateError

MAX_CONDITIONS = 20
IS_CORRECTION = "status != 'rewound' AND from_value IS NOT NULL AND to_value IS NOT NULL"
EARLIEST, LATEST = datetime(1700, 1, 1, tzinfo=UTC), datetime(3000, 1, 1, tzinfo=UTC)

_UNITS = {"m": "minutes", "h": "hours", "d": "days"}
_Count = Annotated[int, Meta(ge=0, le=2**31 - 1)]
_Yes = Literal["yes", "no"]


def _has(rows: str) -> str:
    return f"conversation IN (SELECT conversation FROM {rows})"


class _Field(NamedTuple):
    """`condition` is on a row of `conversations`, with `?` for the field's value."""

    condition: str
    type: object = str
    joiner: str = "AND"  # of the field's values, if it is given more than once


_FIELDS = {
    "ended": _Field("ended = ?::ending", Literal["end", "expired", "open"], "OR"),
    "domain": _Field(_has("slot_values WHERE domain = ? AND counts_domain")),
    "filled": _Field(_has("slot_values WHERE slot = ?")),
    "stopped": _Field("stopped_at = ?"),
    "last_speaker": _Field("last_speaker = ?", Literal["user", "system"]),
    "unanswered": _Field(_has("conversations WHERE ended = 'expired' AND wording(unanswered) = wording(?)")),
    "corrected": _Field("(corrections > 0) = (? = 'yes')", _Yes),
    "changed": _Field(_has(f"changes WHERE {IS_CORRECTION} AND slot = ?")),
    "turns": _Field("turns = ?", _Count),
    "min_turns": _Field("turns >= ?", _Count),
    "labelled": _Field(f"({_has('labels')}) = (? = 'yes')", _Yes),
    "misread": _Field(
        _has("""labels JOIN updates USING (conversation, seq), (SELECT ? AS slot) WHERE
        (labels.state::MAP(VARCHAR, VARCHAR))[slot] IS DISTINCT FROM (updates.state::MAP(VARCHAR, VARCHAR))[slot]""")
    ),
}
_VALUE_TABLES = {"is": "slot_values WHERE slot = ?", "attr": "attributes WHERE name = ?"}


class Choices(msgspec.Struct, kw_only=True):
    last: Annotated[str, Meta(pattern=r"^[1-9][0-9]{0,4}[mhd]\Z")] | None = None
    since: str | None = None
    until: str | None = None
    zone: str = "UTC"
    search: Annotated[str, Meta(max_length=500)] = ""
    slot: str | None = None
    attribute: str | None = None
    more: str | None = None  # the table that shows `rows` rows
    rows: Annotated[int, Meta(ge=1, le=1000)] = 100
    page: Annotated[int, Meta(ge=1, le=10**7)] = 1
    below: Annotated[float, Meta(ge=0, le=1)] = 0.8
    skipped: Annotated[str, Meta(pattern=r"^(\d{1,18}\.\d{1,9}_?)*\Z")] = ""
    id: str | None = None
    session: str | None = None
    namesake: _Count = 1
    seq: _Count | None = None


class Condition(NamedTuple):
    sql: str
    parameters: list[object]


@dataclass(frozen=True)
class Filter:
    """Conversations that started in [since, until), hold the search, and meet every condition."""

    since: datetime | None
    until: datetime | None
    conditions: list[Condition]
    domains: list[str]
    choices: Choices
    zone: ZoneInfo
    now: datetime

    @property
    def is_empty(self) -> bool:
        return not (self.since or self.until or self.conditions or self.choices.search.strip())

    def before(self) -> "Filter | None":
        """The same filter over the period before: as long by the reader's clock, so whole days stay whole."""
        if self.since is None or (end := self.until or self.now) <= self.since:
            return None
        start = self.since.astimezone(self.zone)
        return replace(self, since=(start - (end.astimezone(self.zone) - start)).astimezone(UTC), until=self.since)


def parse_filter(query_string: str, now: datetime) -> Filter:
    fields = parse_qs(query_string, keep_blank_values=True)
    try:
        choices = msgspec.convert({name: found[-1] for name, found in fields.items()}, Choices, strict=False)
    except msgspec.ValidationError as error:
        raise _unusable(re.findall(r"`\$\.(\w+)`$", str(error))[0]) from None
    try:
        zone = ZoneInfo(choices.zone)
    except (KeyError, ValueError, OSError):
        raise _unusable("zone") from None
    since: datetime | None
    if choices.last:
        since, until = now - timedelta(**{_UNITS[choices.last[-1]]: int(choices.last[:-1])}), None
    else:
        since, until = _parse_time("since", choices.since, zone), _parse_time("until", choices.until, zone)
    if since and until and until <= since:
        raise TurnstateError("The period ends before it starts.")
    return Filter(since, until, list(_conditions(fields)), fields.get("domain", []), choices, zone, now)


def _conditions(fields: dict[str, list[str]]) -> Iterator[Condition]:
    count = 0
    for name, values in fields.items():
        kind, dot, subject = name.partition(".")
        try:
            if field := _FIELDS.get(name):
                parts = [Condition(field.condition, [msgspec.convert(v, field.type, strict=False)]) for v in values]
                yield join(parts, field.joiner)
            elif dot and kind in _VALUE_TABLES:
                yield join([_has_value(_VALUE_TABLES[kind], subject, value) for value in values], "OR")
            elif dot and kind == "changed":
                rows = f"changes WHERE {IS_CORRECTION} AND slot = ? AND from_value = ? AND to_value = ?"
                pairs = [msgspec.json.decode(value, type=tuple[str, str]) for value in values]
                yield join([Condition(_has(rows), [subject, *pair]) for pair in pairs], "AND")
            else:
                continue
        except msgspec.DecodeError:
            raise _unusable(name) from None
        if (count := count + len(values)) > MAX_CONDITIONS:
            raise TurnstateError(f"A filter can hold at most {MAX_CONDITIONS} values.")


def _has_value(rows: str, name: str, value: str) -> Condition:
    """The empty value stands for none."""
    if not value:
        return Condition("NOT " + _has(f"{rows} AND value != ''"), [name])
    return Condition(_has(f"{rows} AND value = ?"), [name, value])


def join(conditions: list[Condition], joiner: str) -> Condition:
    sql = f" {joiner} ".join(f"({condition.sql})" for condition in conditions)
    return Condition(sql, [parameter for condition in conditions for parameter in condition.parameters])


def _parse_time(name: str, text: str | None, zone: ZoneInfo) -> datetime | None:
    """A date is a whole day in the reader's zone, so `until` takes it in. A time that names no zone is UTC."""
    if not text:
        return None
    try:
        if len(text) <= len("2027-01-02"):
            found = datetime.combine(date.fromisoformat(text) + timedelta(days=name == "until"), time(), zone)
        else:
            found = datetime.fromisoformat(text)
        found = found.astimezone(UTC) if found.tzinfo else found.replace(tzinfo=UTC)
        if EARLIEST <= found <= LATEST:
            return found
    except (ValueError, OverflowError):
        pass
    raise TurnstateError(f"`{name}` must be a day such as 2027-01-02, or a time such as 2027-01-02T09:00Z.")


def _unusable(name: str) -> TurnstateError:
    return TurnstateError(f"The address has a value for `{name}` that cannot be used.")
