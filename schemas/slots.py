"""The slots file, in which a team says what to track. docs/slots-file.md is its reference."""

import os
import re
import zoneinfo
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, Literal, cast, get_args

import msgspec
import re2

from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.outline import OutlineError, Part, outline_of_file, outline_of_mapping, quoted, suggestion

SlotType = Literal["text", "values", "pattern", "boolean", "number", "money", "time", "date", "email", "phone"]
DateOrder = Literal["DMY", "MDY", "YMD"]

MAX_SLOTS = 100
MAX_VALUES = 200
MAX_EXAMPLES = 50
MAX_NAME_CHARACTERS = 100
MAX_TEXT_CHARACTERS = 1000
_MISTAKES_SHOWN = 10
_SLOT_KEYS = ("description", "type", "values", "pattern", "examples", "private", "domain")


class Value(msgspec.Struct, omit_defaults=True):
    """What is said about one of a slot's listed values."""

    description: str = ""
    examples: list[str] = []


class Slot(msgspec.Struct, omit_defaults=True):
    """One thing to track."""

    name: str
    description: str = ""
    type: SlotType = "text"
    values: dict[str, Value] = {}
    pattern: str | None = None
    examples: list[str] = []
    private: bool = False
    domain: str | None = None

    def __post_init__(self) -> None:
        if self.type == "text" and (self.values or self.pattern):
            self.type = "values" if self.values else "pattern"


class Slots(msgspec.Struct, omit_defaults=True):
    """A slots file. `currency` is the code of a sign or word that several currencies share, such as `$`."""

    about: str = ""
    timezone: str = "UTC"
    slots: list[Slot] = []
    date_order: DateOrder | None = None
    currency: str | None = None


def read_slots(source: str | os.PathLike[str] | Mapping[str, Any] | Slots) -> Slots:
    """Read a slots file, or a mapping of the same shape. Raises TurnstateError, with a line for each mistake."""
    if isinstance(source, Slots):
        return source
    mistakes: list[OutlineError] = []
    try:
        root = outline_of_mapping(source) if isinstance(source, Mapping) else outline_of_file(Path(source))
        slots = _slots(root, mistakes)
        if not mistakes:
            return slots
    except OutlineError as mistake:
        mistakes.append(mistake)
    except (RecursionError, OverflowError):
        mistakes.append(OutlineError("there is too much nesting, or too much text once aliases are written out"))
    place = "slots" if isinstance(source, Mapping) else os.fspath(source)
    mistakes.sort(key=lambda mistake: mistake.line or 0)
    lines = [f"{place}{f', line {m.line}' if m.line else ''}: {m}" for m in mistakes[:_MISTAKES_SHOWN]]
    raise TurnstateError("\n".join(line if line.endswith("?") else line + "." for line in lines))


def compile_pattern(pattern: str) -> Any:
    """RE2 takes time in proportion to the text, whatever the pattern."""
    options = re2.Options()
    options.log_errors = False
    options.longest_match = True
    options.never_capture = True
    return re2.compile(pattern, options)


def _slots(root: Part, mistakes: list[OutlineError]) -> Slots:
    fields = root.fields("the top level", ("slots", "about", "timezone", "date_order", "currency"))
    entries = list(_entries(fields["slots"], "slot")) if "slots" in fields else []
    if not entries:
        raise root.mistake("there are no slots; list them under `slots:`")
    if len(entries) > MAX_SLOTS:
        raise entries[MAX_SLOTS][1].mistake(f"there are {len(entries)} slots, and the limit is {MAX_SLOTS}")
    slots = Slots()
    for name, _, body in entries:
        try:
            slots.slots.append(_slot(name, body))
        except OutlineError as mistake:
            mistakes.append(mistake)
    slots.about = _prose(fields.get("about"), "`about`")
    if zone := fields.get("timezone"):
        slots.timezone = _timezone(zone)
    if order := fields.get("date_order"):
        slots.date_order = cast(DateOrder, order.choice("`date_order`", get_args(DateOrder)))
    if currency := fields.get("currency"):
        slots.currency = currency.text("`currency`").upper()
        if not re.fullmatch("[A-Z]{3}", slots.currency):
            raise currency.mistake("`currency` must be a three-letter code, such as CAD")
    return slots


def _entries(listing: Part, kind: str) -> Iterator[tuple[str, Part, Part | None]]:
    """The name, its place and the body of each slot or value, from a mapping or a list."""
    seen: set[str] = set()
    for item in listing.items():
        pairs: list[tuple[Part, Part | None]] = list(item.pairs()) if item.is_mapping else [(item, None)]
        if listing.is_list and item.is_mapping:
            names = [body for key, body in pairs if key.text("a key") == "name" and body]
            # `- name: size` names the entry, while `- name: {…}` and `- name:` are an entry called "name".
            if names and not (names[0].is_mapping or names[0].is_list or names[0].is_null):
                pairs = [(names[0], item)]
            elif len(pairs) != 1:
                raise item.mistake(f"a {kind} in a list needs a `name`, or its keys indented under its name")
        for key, body in pairs:
            name = _name(key, f"the name of a {kind}")
            if name.casefold() in seen:
                raise key.mistake(f"the {kind} {quoted(name)} is listed twice")
            seen.add(name.casefold())
            yield name, key, None if body is None or body.is_null else body


def _body_fields(name: str, body: Part | None, what: str, keys: tuple[str, ...], list_key: str) -> dict[str, Part]:
    """A body in full, or in short: text is its description, and a list is its `list_key`."""
    if body is None:
        return {}
    if not body.is_mapping:
        return {list_key if body.is_list else "description": body}
    fields = body.fields(what, (*keys, "name"))
    if "name" in fields and fields["name"].text("`name`") != name:
        raise fields["name"].mistake(f"{what} has a second name; check the indentation")
    return fields


def _slot(name: str, body: Part | None) -> Slot:
    what = f"the slot {quoted(name)}"
    fields = _body_fields(name, body, what, _SLOT_KEYS, "values")
    slot = Slot(
        name,
        _prose(fields.get("description"), f"the description of {what}"),
        _type(fields, what),
        examples=_examples(fields.get("examples"), what),
    )
    if values := fields.get("values"):
        slot.values = _values(values, what)
    if pattern := fields.get("pattern"):
        slot.pattern = _pattern(pattern, fields.get("examples"), what)
    if private := fields.get("private"):
        slot.private = private.flag(f"`private` of {what}")
    if domain := fields.get("domain"):
        slot.domain = _name(domain, f"the domain of {what}")
    return slot


def _type(fields: dict[str, Part], what: str) -> SlotType:
    implied = [key for key in ("values", "pattern") if key in fields]
    if len(implied) == 2:
        raise fields["pattern"].mistake(f"{what} has both `values` and a `pattern`; keep one")
    if "type" not in fields:
        return "values" if "values" in implied else "pattern" if implied else "text"
    stated = fields["type"].choice(f"the type of {what}", get_args(SlotType))
    if implied and stated not in (implied[0], "text"):
        raise fields["type"].mistake(f"{what} has both `{implied[0]}` and the type {stated}; keep one")
    if not implied and stated in ("values", "pattern"):
        raise fields["type"].mistake(f"{what} has the type {stated}, and so needs `{stated}:`")
    return cast(SlotType, implied[0] if implied else stated)


def _values(listing: Part, what: str) -> dict[str, Value]:
    if not (listing.is_list or listing.is_mapping):
        raise listing.mistake(f"the values of {what} must be a list, as in [small, large], or a mapping")
    values: dict[str, Value] = {}
    for name, key, body in _entries(listing, "value"):
        if len(values) == MAX_VALUES:
            raise key.mistake(f"{what} has more than {MAX_VALUES} values")
        if name.lower() == "dontcare":
            raise key.mistake(f"{what} need not list `dontcare`, which every slot may be")
        owner = f"the value {quoted(name)}"
        fields = _body_fields(name, body, owner, ("description", "examples"), "examples")
        description = _prose(fields.get("description"), f"the description of {owner}")
        values[name] = Value(description, _examples(fields.get("examples"), owner))
    if not values:
        raise listing.mistake(f"{what} has an empty list of values")
    return values


def _pattern(part: Part, examples: Part | None, what: str) -> str:
    pattern = _prose(part, f"the pattern of {what}")
    try:
        compiled = compile_pattern(pattern)
        compile_pattern(f"({pattern})")  # readers embed it, which an open \Q would not survive
    except re2.error as error:
        reason = error.args[0].decode(errors="replace") if isinstance(error.args[0], bytes) else error.args[0]
        raise part.mistake(
            f"the pattern of {what} is not RE2 syntax, which has no look-around or back-references ({reason[:80]})"
        ) from None
    if compiled.fullmatch(""):
        raise part.mistake(f"the pattern of {what} matches empty text; use + in place of *")
    for example in examples.items() if examples else []:
        if not compiled.fullmatch(text := example.text("an example")):
            raise example.mistake(f"the example {quoted(text)} does not match the pattern of {what}")
    return pattern


def _examples(listing: Part | None, what: str) -> list[str]:
    items = listing.items() if listing else []
    if len(items) > MAX_EXAMPLES:
        raise items[MAX_EXAMPLES].mistake(f"{what} has more than {MAX_EXAMPLES} examples")
    return [text for item in items if (text := _prose(item, f"an example of {what}"))]


def _name(part: Part, what: str) -> str:
    name = part.text(what)
    if not 0 < len(name) <= MAX_NAME_CHARACTERS or re.search(r"[\x00-\x1f]", name):
        raise part.mistake(f"{what} must be one line of 1 to {MAX_NAME_CHARACTERS} characters")
    return name


def _prose(part: Part | None, what: str) -> str:
    text = part.text(what) if part else ""
    if part and len(text) > MAX_TEXT_CHARACTERS:
        raise part.mistake(f"{what} is longer than {MAX_TEXT_CHARACTERS:,} characters")
    return text


def _timezone(part: Part) -> str:
    written = part.text("`timezone`")
    zones = {zone.lower(): zone for zone in zoneinfo.available_timezones() - {"localtime"}}
    if zone := zones.get(written.lower().replace(" ", "_")):
        return zone
    cities = [zone for key, zone in zones.items() if key.endswith("/" + written.lower().replace(" ", "_"))]
    advice = f"did you mean `{min(cities)}`?" if cities else suggestion(written, sorted(zones.values()))
    if not advice.endswith("?"):
        advice = "use a name such as Europe/London"
    raise part.mistake(f"{quoted(written)} is not a time zone; {advice}")
