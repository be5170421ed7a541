"""Who speaks in a record: by its role, or else by the topic or file that it came from."""

import re
from collections.abc import Collection, Sequence
from typing import Literal

from turnstate.schemas.errors import BadEventError
from turnstate.schemas.formats.cells import label_of, plain_label
from turnstate.schemas.formats.columns import Columns, listed
from turnstate.schemas.formats.paths import Envelope
from turnstate.schemas.formats.records import MappingOptions, Record
from turnstate.schemas.formats.vocabulary import BYSTANDERS, INWARD, MACHINES, OUTWARD, STAFF, USERS

Side = Literal["user", "system", "neither"]

_USUAL: dict[str, Side] = {
    **dict.fromkeys(USERS | INWARD, "user"),
    **dict.fromkeys(MACHINES | STAFF | OUTWARD, "system"),
    **dict.fromkeys(BYSTANDERS, "neither"),
}
_ENUM_PREFIX = re.compile(r"(?:role|sender|author|speaker|participant|actor|direction|message|type|from)*")
_ORIGIN_WORDS: dict[str, Side] = {
    **dict.fromkeys(("user", "customer", "visitor", "client", "inbound", "incoming", "in"), "user"),
    **dict.fromkeys(("agent", "bot", "assistant", "operator", "outbound", "outgoing", "out"), "system"),
}


class Speakers:
    def __init__(self, options: MappingOptions, origins: Collection[str]) -> None:
        self._given = _given(options)
        self._origins = origin_sides(options, origins)
        # One name may be chance, as with a role Alex and a file Alex.json.
        self._is_pair = {"user", "system"} <= set(self._origins.values())
        self._ruling = {
            name: side for name, side in self._origins.items() if self._is_pair and plain_label(name) in self._given
        }

    def speaker(self, columns: Columns, record: Record, envelope: Envelope, default: str = "") -> tuple[str, Side]:
        """The role in its plain form, or empty if an option named it, and its side."""
        if self._ruling and (side := self._ruling.get(envelope.origin)):
            return "", side
        unknown = ""
        for get, is_role in columns.speakers:
            if unknown and not is_role and "*" in self._given:
                break
            role = plain_label(value := get(record, envelope))
            if role in self._given:
                return "", self._given[role]
            if role and (side := _USUAL.get(role) or usual_side(role)):
                if role == "user" and columns.user_may_be_staff and _goes_out(columns, record, envelope):
                    return "agent", "system"
                return role, side
            unknown = unknown or (label_of(value) if is_role else "")
        if unknown and "*" in self._given:
            return "", self._given["*"]
        if (self._is_pair or not unknown) and (side := self._origins.get(envelope.origin) or usual_side(default)):
            return default, side
        if unknown:
            raise BadEventError(
                f"The role {listed([unknown])} is unknown: map it with --user-role, --system-role or --ignore-role."
            )
        raise BadEventError("The speaker is empty.") if columns.has_role else columns.missing("speaker")

    def is_named(self, columns: Columns, record: Record) -> bool:
        """Whether the record has something that says who speaks."""
        return columns.has_role or any(usual_side(plain_label(get(record, Envelope()))) for get, _ in columns.speakers)


def usual_side(role: str) -> Side | None:
    """Of a role in its plain form. Enums spell them with a prefix, as in ROLE_USER, and classes as HumanMessage."""
    return _USUAL.get(role) or _USUAL.get(_ENUM_PREFIX.sub("", role, count=1).removesuffix("message"))


def origin_sides(options: MappingOptions, origins: Collection[str]) -> dict[str, Side]:
    """The topics or files on which only one side speaks."""
    given = _given(options)
    return _paired(origins) | {name: given[plain_label(name)] for name in origins if plain_label(name) in given}


def _given(options: MappingOptions) -> dict[str, Side]:
    groups: list[tuple[Sequence[str], Side]] = [
        (options.user_roles, "user"),
        (options.system_roles, "system"),
        (options.ignored_roles, "neither"),
    ]
    return {plain_label(role): side for roles, side in groups for role in roles if role}


def _paired(origins: Collection[str]) -> dict[str, Side]:
    """The sides of topics such as user-messages and agent-messages. A lone customer-chat may well hold both."""
    words = {name: {word.removesuffix("s") for word in re.findall(r"[a-z]+", name.lower())} for name in origins}
    shared = set.intersection(*words.values()) if words else set()
    sides = {
        name: {_ORIGIN_WORDS[word] for word in own - shared if word in _ORIGIN_WORDS} for name, own in words.items()
    }
    found = {name: side for name, own in sides.items() if len(own) == 1 for side in own}
    return found if len(found) == len(words) and len(set(found.values())) == 2 else {}


def _goes_out(columns: Columns, record: Record, envelope: Envelope) -> bool:
    """A help desk's "users" are its own staff, which the direction gives away."""
    return any(plain_label(get(record, envelope)) in OUTWARD for get, _ in columns.speakers[1:])
