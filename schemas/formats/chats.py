"""OpenAI chat, ShareGPT and Bot Framework transcripts."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from turnstate.schemas.errors import BadEventError
from turnstate.schemas.events import Event, Speaker
from turnstate.schemas.formats.records import Format, Record, identifier, objects, optional_identifier, optional_text
from turnstate.schemas.formats.times import parse_time

# Here `system` is the prompt, and like a tool's output it is no part of the conversation.
_SPEAKERS: dict[str, Speaker | None] = {
    **dict.fromkeys(("user", "human"), "user"),
    **dict.fromkeys(("assistant", "gpt", "chatgpt", "bing", "bard", "model", "bot", "ai"), "system"),
    **dict.fromkeys(("system", "developer", "tool", "function", "function_call", "observation", "ipython")),
}
_ACTIVITY_SPEAKERS: dict[str, Speaker] = {"user": "user", "bot": "system", "skill": "system"}


def _is_chat(role_key: str, record: Record) -> bool:
    messages = record.get("messages", record.get("conversations"))
    return isinstance(messages, list) and any(isinstance(said, dict) and role_key in said for said in messages[:2])


def _chat_events(role_key: str, text_key: str, record: Record, name: str) -> Iterator[Event | None]:
    conversation = optional_identifier(record.get("conversation_id", record.get("id")), "id") or name
    list_key = "conversations" if "conversations" in record else "messages"
    for message in objects(record.get(list_key), list_key):
        role = optional_text(message.get(role_key), role_key).strip().lower()
        if role not in _SPEAKERS:
            raise BadEventError(f"A message's `{role_key}` is not one of {', '.join(_SPEAKERS)}.")
        speaker = _SPEAKERS[role]
        if speaker == "user" and text_key not in message and message.keys() - {role_key, "name"}:
            raise BadEventError(f"A user message has other fields but no `{text_key}`.")
        text = _text(message.get(text_key), text_key) if speaker else ""
        yield Event(conversation, speaker, text) if text.strip() else None
    yield Event(conversation, type="end")


def _text(content: Any, key: str) -> str:
    if not isinstance(content, list):
        return optional_text(content, key)
    parts = (part for part in objects(content, key) if part.get("type") in ("text", "input_text", "output_text"))
    return " ".join(optional_text(part.get("text"), "text") for part in parts)


def _activity_events(activity: Record, _: str) -> list[Event | None]:
    kind = activity.get("type")
    if not isinstance(kind, str):
        raise BadEventError("An activity needs `type`.")
    text = optional_text(activity.get("text"), "text") if kind == "message" else ""
    if kind != "endOfConversation" and not text.strip():
        return [None]
    conversation = identifier(_inside(activity, "conversation", "id"), "conversation.id")
    message_id, moment = optional_identifier(activity.get("id"), "id"), parse_time(activity.get("timestamp"))
    if kind == "endOfConversation":
        return [Event(conversation, type="end", message_id=message_id, timestamp=moment)]
    if _inside(activity, "channelData", "postBack"):
        return [Event(conversation, type="button", message_id=message_id, timestamp=moment)]
    speaker, listener = (
        _ACTIVITY_SPEAKERS.get(str(_inside(activity, party, "role")).lower()) for party in ("from", "recipient")
    )
    if not speaker and not listener:
        raise BadEventError("Neither `from.role` nor `recipient.role` says who is speaking.")
    speaker = speaker or ("system" if listener == "user" else "user")
    return [Event(conversation, speaker, text, message_id=message_id, timestamp=moment)]


def _inside(record: Record, outer: str, inner: str) -> Any:
    found = record.get(outer)
    return found.get(inner) if isinstance(found, dict) else None


OPENAI = Format(partial(_is_chat, "role"), partial(_chat_events, "role", "content"))
SHAREGPT = Format(partial(_is_chat, "from"), partial(_chat_events, "from", "value"))
BOT_FRAMEWORK = Format(
    lambda record: "type" in record and isinstance(record.get("conversation"), dict), _activity_events
)
