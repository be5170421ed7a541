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
_MEANINGFUL = ("user", "bot", *_CONTROLS)
_ENVELOPE = {
    *("conversation_id", "timestamp", "event_id", "sequence", "user_id", "deployment_environment", "session_id"),
    "metadata",
}
# Not speech: /intent, /intent@0.9{"entity": "value"}, /SetSlots(slot=value), and an intent that a program triggered.
_PAYLOAD = re.compile(r"/[\w./+-]+(@[\d.]+)?\s*([{(].*)?|EXTERNAL: \S+", re.DOTALL)


def rasa_event(record: Record, sender: str | None = None) -> Event | None:
    """Our event for one of Rasa's, or None if it means nothing to tracking."""
    if "event" not in record and (name := _payload_name(record)):
        record = record[name] | {
            "event": name,
            "sender_id": record["conversation_id"],
            "timestamp": record.get("timestamp"),
        }
    name = record.get("event")
    if not isinstance(name, str):
        raise BadEventError("A Rasa event needs `event`.")
    if name not in _MEANINGFUL:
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


def _payload_name(record: Record) -> str | None:
    """Rasa Pro's newer records are an envelope around one object, whose key is the event's name."""
    if "conversation_id" not in record:
        return None
    names = [key for key, value in record.items() if type(value) is dict and key != "metadata"]
    return next((name for name in names if name in _MEANINGFUL), names[0] if names else None)


def _is_rasa(record: Record) -> bool:
    if "event" in record:
        return "sender_id" in record and record["event"] in (*_MEANINGFUL, "action", "slot")
    # Other logs have a `user` object too, beside their text or their bot's answer.
    name = _payload_name(record)
    others = record.keys() - _ENVELOPE - {name}
    return name in _MEANINGFUL and not others and (name in _CONTROLS or "text" in record[name])


def _is_tracker(record: Record) -> bool:
    events = record.get("events")
    if "sender_id" in record or not isinstance(events, list):
        return "events" in record and "sender_id" in record
    return any(isinstance(one, dict) and _is_rasa(one) for one in events[:100])


def _tracker_events(record: Record, name: str) -> Iterator[Event | None]:
    sender = optional_identifier(record.get("sender_id"), "sender_id")
    for event in objects(record.get("events"), "events"):
        yield rasa_event(event, sender or (None if "sender_id" in event or "conversation_id" in event else name))


RASA = Format(_is_rasa, lambda record, _: [rasa_event(record)])
RASA_TRACKER = Format(_is_tracker, _tracker_events)
