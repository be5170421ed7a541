"""One conversation: turn by turn for the page, and its latest update for other services."""

from itertools import pairwise
from typing import Any

import msgspec

from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.outputs import Update
from turnstate.worker.dashboard.database import Database, Row, Table, fetch
from turnstate.worker.dashboard.selection import Selection
from turnstate.worker.dashboard.transcripts import Transcript, Turn, read_transcripts

_SHOWN = ("seq", "turn", "cause", "status", "time", "system_text", "text", "changes", "state", "confidence", "model")


class GoneError(TurnstateError):
    def __init__(self) -> None:
        super().__init__("This conversation is not in the store: it may have been erased, or passed its retention.")


def named_conversation(selection: Selection) -> int:
    """The one that the address names, whatever the filter says. With no session, it is the id's latest."""
    choices = selection.choices
    if choices.id is None:
        raise TurnstateError("This link does not name a conversation by its id: search for it under Conversations.")
    found = fetch(
        selection.reader,
        """SELECT conversation FROM conversations WHERE id_hash = id_hash($id) AND conversation_id = $id
        AND ($session IS NULL OR session = $session) ORDER BY $session IS NOT NULL AND namesake = $namesake, 1""",
        id=choices.id,
        session=choices.session,
        namesake=choices.namesake,
    )
    if not found:
        raise GoneError
    return int(found[-1]["conversation"])


def conversation(selection: Selection) -> dict[str, Any]:
    return shown(selection, named_conversation(selection))


def shown(selection: Selection, number: int) -> dict[str, Any]:
    [transcript] = read_transcripts(selection.reader, selection.store.labels, [number])
    attributes = fetch(selection.reader, f"SELECT name, value FROM attributes WHERE conversation = {number} ORDER BY 1")
    turns = [_shown_turn(turn) for turn in transcript.turns]
    for before, turn in pairwise([{"turn": 0}, *turns]):
        turn["took_back"] = turn["cause"] == "rewind" and turn["turn"] < before["turn"]
    return {
        "about": {name: cell for name, cell in transcript.about.items() if not name.endswith("_hash")},
        "attributes": attributes,
        "turns": Table(list(turns[0]), turns),
        "cannot_label": why_not_labelled(transcript),
    }


def _shown_turn(turn: Turn) -> Row:
    return {name: getattr(turn, name) for name in _SHOWN} | {
        "can_label": turn.message is not None and turn.status != "rewound",
        "proposed": turn.proposed,
        "label": turn.label and turn.label.state,
    }


def why_not_labelled(transcript: Transcript) -> str | None:
    if transcript.turns[-1].seq != len(transcript.turns):
        return "Some of this conversation's turns are not in the store, so those after them cannot be labelled."
    if not transcript.about["complete"]:
        return "Labels need the messages' text, which is only kept when they are tracked with --include-text."
    return None


def latest_update(reader: Database, conversation_id: str) -> tuple[Update, str]:
    """The last update of the id's last session, as it was published, and how that session ended."""
    sessions = reader.execute(
        "SELECT conversation, conversation_id, session, updates, ended FROM conversations WHERE id_hash = id_hash(?)",
        [conversation_id],
    ).fetchall()
    if not (sessions := [session for session in sessions if session[1] == conversation_id]):
        raise GoneError
    number, _, session, seq, ended = max(sessions)
    last = f"WHERE conversation = {number} AND seq = {seq}"
    [update] = fetch(
        reader,
        f"""SELECT seq, turn, cause, message_id, if(timestamped = false, NULL, time) AS timestamp, state, confidence,
        model, text, system_text, attributes FROM updates {last}""",
    )
    update |= {name: msgspec.json.decode(update[name] or "{}") for name in ("state", "confidence", "attributes")}
    changes = fetch(reader, f'SELECT slot, from_value AS "from", to_value AS "to" FROM changes {last}')
    update |= {
        "conversation_id": conversation_id,
        "session": session,
        "changes": sorted(changes, key=lambda change: change["slot"]),
    }
    return msgspec.convert(update, Update), ended
