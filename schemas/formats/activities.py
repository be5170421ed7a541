"""What is particular to Bot Framework's activities. The rest of one reads like any other record."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from turnstate.schemas.events import EventType
from turnstate.schemas.formats.records import Record

SIGNALS = frozenset(
    (
        "event",
        "invoke",
        "invokeresponse",
        "conversationupdate",
        "messagereaction",
        "handoff",
        "suggestion",
        "command",
        "trace",
    )
)
_ROLES = {"user": "user", "1": "user", "bot": "bot", "skill": "bot", "0": "bot"}  # Copilot Studio numbers them
_ID_PREFIXES = {"28:": "bot", "29:": "user", "dl_": "user"}  # of Teams and Direct Line


def control(activity: Record, kind: str) -> EventType | None:
    if kind == "endofconversation":
        return "end"
    pressed = _inside(activity, "channelData", "postBack") or (activity.get("value") and not activity.get("text"))
    return "button" if kind == "message" and pressed and role(activity) != "bot" else None


def role(activity: Record, _: object = None) -> str | None:
    """By the sender, or else by who is spoken to."""
    for party, other in (("from", False), ("recipient", True)):
        found = _ROLES.get(str(_inside(activity, party, "role")).lower())
        if found := found or _ID_PREFIXES.get(str(_inside(activity, party, "id"))[:3]):
            return found if not other else "user" if found == "bot" else "bot"
    return None


def sender(activity: Record, _: object = None) -> Any:
    return _inside(activity, "from", "id")


def bots(activities: Sequence[Record]) -> list[str]:
    """The ids that are bots, for activities that have no roles. None if nothing shows it."""
    greeted, answering, opening = set[str](), set[str](), set[str]()
    conversations: dict[Any, set[str]] = defaultdict(set)
    for activity in activities:
        speaker, kind = str(sender(activity) or ""), activity.get("type")
        if kind in ("conversationUpdate", "installationUpdate"):  # which only bots are sent
            greeted.add(str(_inside(activity, "recipient", "id") or ""))
        elif kind == "message":
            conversations[speaker].add(str(_inside(activity, "conversation", "id")))
            hinted = activity.get("replyToId") or activity.get("inputHint") or activity.get("suggestedActions")
            (answering if hinted else opening).add(speaker)
    named = {
        str(sender(one) or "") for one in activities if str(_inside(one, "from", "name")).lower().endswith("bot")
    } | {speaker for speaker in conversations if speaker.lower().endswith("bot")}
    everywhere = {speaker for speaker, own in conversations.items() if len(own) > 1}
    clues = greeted, answering - opening, answering, named, everywhere if len(everywhere) == 1 else set()
    return next((sorted(clue - {""}) for clue in clues if clue - {""} and conversations.keys() - clue), [])


def _inside(record: Record, outer: str, inner: str) -> Any:
    found = record.get(outer)
    return found.get(inner) if isinstance(found, dict) else None
