"""A batch as the Arrow tables that ingest.sql reads."""

from datetime import datetime
from typing import Any

from msgspec.json import encode

from turnstate.schemas.outputs import Summary
from turnstate.worker.dashboard.database import COUNT, FLAG, HASH, ID, REAL, TEXT, TIME, arrow_table
from turnstate.worker.dashboard.search import searchable
from turnstate.worker.dashboard.sessions import Session, Sessions, name_hash

_COLUMNS = {
    "new_sessions": {
        "conversation": ID, "conversation_id": TEXT, "session": TEXT, "name_hash": HASH, "opening_hash": HASH,
        "namesake": COUNT,
    },
    "new_updates": {
        "conversation": ID, "name_hash": HASH, "seq": COUNT, "turn": COUNT, "cause": TEXT, "time": TIME,
        "timestamped": FLAG, "message_id": TEXT, "state": TEXT, "confidence": TEXT, "lowest_confidence": REAL,
        "model": TEXT, "text": TEXT, "system_text": TEXT, "attributes": TEXT, "user_words": TEXT, "system_words": TEXT,
    },
    "new_changes": {
        "conversation": ID, "seq": COUNT, "slot": TEXT, "from_value": TEXT, "to_value": TEXT, "confidence": REAL,
    },
    "new_endings": {
        "name_hash": HASH, "updates": COUNT, "ended": TEXT, "duration_seconds": REAL, "corrections": COUNT,
        "received": TIME, "last_speaker": TEXT, "unanswered": TEXT, "attributes": TEXT,
    },
}  # fmt: skip

_Rows = list[tuple[Any, ...]]


def input_tables(sessions: Sessions, summaries: list[tuple[Summary, datetime]]) -> dict[str, Any]:
    rows: dict[str, _Rows] = {name: [] for name in _COLUMNS}
    new_sessions, new_updates, new_changes, new_endings = rows.values()
    for of_one_id in sessions.by_id.values():
        for each in of_one_id:
            if each.conversation >= sessions.first_new:
                names = (each.conversation_id, each.session, each.name_hash, each.opening_hash, each.namesake)
                new_sessions.append((each.conversation, *names))
            _add_updates(each, new_updates, new_changes)
    for summary, received in summaries:
        said = (summary.unanswered, encode(summary.attributes) if summary.attributes else None)
        new_endings.append((
            name_hash(summary), summary.updates, summary.ended, summary.duration_seconds, summary.corrections,
            received, summary.last_speaker, *((None, None) if sessions.was_erased(summary) else said),
        ))  # fmt: skip
    return {name: arrow_table(types, rows[name]) for name, types in _COLUMNS.items()}


def _add_updates(session: Session, updates: _Rows, changes: _Rows) -> None:
    number = session.conversation
    for seq, (update, time) in session.updates.items():
        lowest = None
        for change in update.changes:
            confidence = update.confidence.get(change.slot)
            changes.append((number, seq, change.slot, change.before, change.after, confidence))
            if confidence is not None and (lowest is None or confidence < lowest):
                lowest = confidence
        if seq - 1 in session.updates:
            names = [change.after for change in update.changes if change.after]
        else:  # what came before may never be read
            names = [update.conversation_id, *update.state.values()]
        updates.append((
            number, session.name_hash, seq, update.turn, update.cause, time, update.timestamp is not None,
            update.message_id, encode(update.state), encode(update.confidence), lowest, update.model, update.text,
            update.system_text, encode(update.attributes) if update.attributes else None,
            searchable(update.text, names), searchable(update.system_text),
        ))  # fmt: skip
