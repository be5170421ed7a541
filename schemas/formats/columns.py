"""What the columns and the roles of a table mean."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from turnstate.schemas.errors import BadEventError
from turnstate.schemas.events import Speaker
from turnstate.schemas.formats.records import LogOptions, UnreadableLogError

# Best name first. A bare `id` is left out, because it may as well number the messages.
_NAMES = {
    "conversation": "conversationid conversation convid convoid conversationuuid dialogueid dialogid dialogue dialog "
    "chatid threadid sessionid ticketid ticketnumber caseid casenumber interactionid callid transcriptid externalid "
    "chat thread session ticket",
    "speaker": "speaker role speakerrole authorrole senderrole participantrole speakertype authortype sendertype "
    "participanttype usertype actortype direction sender author from participant party actor who",
    "text": "text utterance messagetext messagebody messagecontent message content body msg transcript comment",
    "time": "timestamp datetime createdat sentat messagetime messagetimestamp eventtime createdtime createddate "
    "created sent ts time date",
    "message": "messageid msgid utteranceid",
    "type": "type",
}
_REQUIRED = ("conversation", "speaker", "text")
_USERS = "user customer client human visitor enduser caller guest consumer contact requester usr inbound incoming"
_SYSTEMS = (
    "system agent assistant bot chatbot expert operator support supportagent advisor adviser admin staff "
    "representative rep virtualagent gpt ai sys outbound outgoing"
)
_BYSTANDERS = "tool function developer note internalnote"


class Columns(NamedTuple):
    conversation: int
    speaker: int
    text: int
    time: int | None
    message: int | None
    type: int | None
    date: int | None  # where the day has a column of its own


@lru_cache(maxsize=4096)
def _plain(name: str) -> str:
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", name).casefold())


def _find(header: Sequence[str], options: LogOptions) -> dict[str, int | None]:
    # A note in brackets, as in "Time (UTC)", is no part of a usual name.
    given, usual = [*map(_plain, header)], [_plain(re.sub(r"\([^()]*\)\s*$", "", name)) for name in header]
    found: dict[str, int | None] = {}
    for meaning, names in _NAMES.items():
        chosen = getattr(options, f"{meaning}_column", None)
        cells, wanted = (given, [_plain(chosen)]) if chosen else (usual, names.split())
        found[meaning] = next((cells.index(name) for name in wanted if name in cells), None)
    time = found["time"]
    found["date"] = usual.index("date") if time is not None and usual[time] == "time" and "date" in usual else None
    return found


def likeness(header: Sequence[str], options: LogOptions) -> int:
    """How many of the three columns that a table needs this row names."""
    found = _find(header, options)
    return sum(found[meaning] is not None for meaning in _REQUIRED)


def find_columns(header: Sequence[str], options: LogOptions) -> Columns:
    found: dict[str, Any] = _find(header, options)
    needed = [*_REQUIRED, *(["time"] if options.time_column not in (None, "none") else [])]
    if missing := [meaning for meaning in needed if found[meaning] is None]:
        raise UnreadableLogError(
            f"No {' or '.join(missing)} column is among {_listed(header)}: "
            f"name it with {' and '.join(f'--{meaning}-column' for meaning in missing)}."
        )
    names = [*map(_plain, header)]
    if repeated := [header[found[meaning]] for meaning in needed if names.count(names[found[meaning]]) > 1]:
        raise UnreadableLogError(f"More than one column is called {_listed(repeated)}: rename one.")
    return Columns(**found)


class Roles:
    def __init__(self, options: LogOptions) -> None:
        groups: list[tuple[Sequence[str], Speaker | None]] = [
            (_USERS.split(), "user"),
            (_SYSTEMS.split(), "system"),
            (_BYSTANDERS.split(), None),
            (options.user_roles, "user"),
            (options.system_roles, "system"),
            (options.ignored_roles, None),
        ]
        self._speakers = {_plain(role) or role: speaker for roles, speaker in groups for role in roles}

    def speaker(self, role: str) -> Speaker | None:
        key = _plain(role)
        if not key:
            raise BadEventError("The speaker is empty.")
        if key not in self._speakers and "*" not in self._speakers:
            raise BadEventError(
                f"The role {_listed([role])} is unknown: map it with --user-role, --system-role or --ignore-role."
            )
        return self._speakers[key if key in self._speakers else "*"]


def _listed(names: Iterable[str]) -> str:
    return ", ".join([repr(name[:40]) for name in names if name][:40]) or "the empty header"
