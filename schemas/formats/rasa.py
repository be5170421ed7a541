"""Rasa's events, as its broker publishes them and as its trackers list them."""

import re
from collections.abc import Iterator

from xxhash import xxh3_64_hexdigest

from turnstate.schemas.errors import BadEventError
from turnstate.schemas.events import Event, EventType, Speaker
from turnstate.schemas.formats.records import Format, Record, identifier, objects, optional_identifier, optional_text
from turnstate.schemas.formats.times import parse_time

_CONTROLS: dict[str, EventType] = {
    "rewind": "rewind",
    "restart": "reset",
    "reset_slots": "reset",
    "session_started": "end",  # of the session before it
    "session_ended": "end",
}
# Not speech: /intent, /intent@0.9{"entity": "value"}, /SetSlots(slot=value), and an intent that a program triggered.
_PAYLOAD = re.compile(r"/[\w./+-]+(@[\d.]+)?\s*([{(].*)?|EXTERNAL: \S+", re.DOTALL)


def rasa_event(record: Record, sender: str | None = None) -> Event | None:
    """Our event for one of Rasa's, or None if it means nothing to tracking."""
    name = record.get("event")
    if not isinstance(name, str):
        raise BadEventError("A Rasa event needs `event`.")
    if name not in ("user", "bot") and name not in _CONTROLS:
        return None
    sender = sender or identifier(record.get("sender_id"), "sender_id")
    text = optional_text(record.get("text"), "text")
    if name == "bot" and not text:
        return None
    moment = parse_time(record.get("timestamp"))
    message_id = optional_identifier(record.get("message_id"), "message_id")
    # Only user events have ids, and a fallback may replay one under its old id. A true repeat has the same time too.
    event_id = xxh3_64_hexdigest(ascii((name, moment.timestamp(), message_id, text)).encode()) if moment else None
    if name in _CONTROLS or (name == "user" and (not text or _PAYLOAD.fullmatch(text.strip()))):
        return Event(sender, None, None, _CONTROLS.get(name, "button"), message_id, moment, event_id=event_id)
    speaker: Speaker = "user" if name == "user" else "system"
    return Event(sender, speaker, text, "message", message_id, moment, event_id=event_id)


def _tracker_events(record: Record, name: str) -> Iterator[Event | None]:
    sender = optional_identifier(record.get("sender_id"), "sender_id") or name
    return (rasa_event(event, sender) for event in objects(record.get("events"), "events"))


RASA = Format(lambda record: "event" in record and "sender_id" in record, lambda record, _: [rasa_event(record)])
RASA_TRACKER = Format(lambda record: "events" in record and "sender_id" in record, _tracker_events)
