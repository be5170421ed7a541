"""A conversation typed at the terminal, through the same core as the worker's."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

import msgspec

from turnstate.schemas.errors import BadEventError, TurnstateError
from turnstate.schemas.events import MAX_EVENT_BYTES, Event, Row, decode_event
from turnstate.worker.core.conversation import Conversation
from turnstate.worker.core.core import Core

HELP = "Type a message, or /system TEXT (what the assistant says), /rewind, /reset or /quit."


class Chat:
    def __init__(self, core: Core, rows: Sequence[Row] = ()) -> None:
        self._core = core
        self._conversations: dict[str, Conversation] = {}
        self._system_text = ""  # the suggested reply counts as said, unless /system replaces it
        core.track([_event(type="knowledge", rows=rows)], self._conversations)

    def answer(self, line: str) -> list[str]:
        """What to show for one typed line."""
        line = line.strip()
        command, _, rest = line.partition(" ")
        if not line:
            return []
        if command == "/system":
            self._system_text = rest.strip()
            return []
        if line.startswith("/") and line not in ("/rewind", "/reset"):
            return [HELP]
        try:
            if line.startswith("/"):
                events = [_event(type=line[1:])]
            else:
                said = [("system", self._system_text), ("user", line)]
                events = [_event(speaker=speaker, text=text) for speaker, text in said if text]
        except BadEventError as error:
            return [str(error)]
        return ["".join(filter(str.isprintable, text)) for text in self._show(events)]

    def _show(self, events: Sequence[Event]) -> Iterator[str]:
        tracked = self._core.track(events, self._conversations)
        yield from (reason for _, reason in tracked.rejected)
        for update in tracked.updates:
            self._system_text = ""
            slots = (f"{slot} = {value} ({update.confidence[slot]:.0%})" for slot, value in update.state.items())
            yield f"state: {', '.join(slots) or 'empty'}"
        for reply in tracked.replies:
            self._system_text = reply.reply
            yield f"reply: {reply.reply}"
            yield from (f"  row: {json.dumps(row, ensure_ascii=False)}" for row in reply.rows)


def read_rows(path: Path) -> list[Row]:
    """A JSON list of rows, or a knowledge event, within the limits of one."""
    with path.open("rb") as file:
        content = file.read(8 * MAX_EVENT_BYTES + 1)  # room for indentation
    if len(content) > 8 * MAX_EVENT_BYTES:
        raise TurnstateError(f"{path} is too large: knowledge is limited to {MAX_EVENT_BYTES:,} bytes.")
    try:
        found = json.loads(content)
    except (ValueError, RecursionError) as error:
        raise TurnstateError(f"{path} should be a JSON list of rows, and is not JSON: {error}.") from None
    try:
        return _event(type="knowledge", rows=found.get("rows") if isinstance(found, dict) else found).rows or []
    except BadEventError as error:
        raise TurnstateError(f"{path} does not hold usable rows: {error}") from None


def _event(**fields: object) -> Event:
    try:
        return decode_event(msgspec.json.encode({"conversation_id": "chat", **fields}))
    except UnicodeEncodeError:
        raise BadEventError("The text is not valid Unicode.") from None
