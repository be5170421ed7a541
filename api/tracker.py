"""The Python API: the tracking core with its conversations in memory."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import msgspec

from turnstate.models.interface import TrackerModel
from turnstate.models.loading import SlotsSource, load_tracker
from turnstate.schemas.errors import BadEventError
from turnstate.schemas.events import Event, decode_event
from turnstate.schemas.outputs import Summary, Update
from turnstate.worker.core.conversation import Conversation, decode_conversation, encode_conversation
from turnstate.worker.core.core import Core, Tracked
from turnstate.worker.core.rules import DEFAULT_IDLE_SECONDS, DEFAULT_REWIND_DEPTH, Rules


class Tracker:
    """Gives the updates that the worker would give for the same events. Use it from one thread at a time."""

    def __init__(
        self,
        model: str | Path | TrackerModel | None = None,
        *,
        slots: SlotsSource | None = None,
        device: str = "auto",
        threads: int | None = None,
        idle_seconds: float = DEFAULT_IDLE_SECONDS,
        rewind_depth: int = DEFAULT_REWIND_DEPTH,
        include_text: bool = False,
    ) -> None:
        loaded = load_tracker(model, device, threads, slots) if isinstance(model, str | Path | None) else model
        self._core = Core(loaded, Rules(idle_seconds, rewind_depth, include_text))
        self._stored: dict[str, bytes] = {}

    @property
    def slots(self) -> list[str]:
        return list(self._core.model.slots)

    def track(self, events: Iterable[Event | Mapping[str, Any]]) -> list[Update]:
        """Apply events of any conversations as one batch. A bad one raises `BadEventError`, and none is applied."""
        return self._apply(events).updates

    def say(self, conversation_id: str, text: str, *, system: str = "") -> Update:
        """Track one user message, with what the system said before it."""
        said = [Event(conversation_id, "system", system)] if system else []
        return self.track([*said, Event(conversation_id, "user", text)])[0]

    def state(self, conversation_id: str) -> dict[str, str]:
        stored = self._stored.get(conversation_id)
        return decode_conversation(stored).belief.state if stored else {}

    def end(self, conversation_id: str) -> Summary | None:
        """End a conversation and return its summary, if it is open."""
        return next(iter(self._apply([Event(conversation_id, type="end")]).summaries), None)

    def _apply(self, events: Iterable[Event | Mapping[str, Any]]) -> Tracked:
        checked = [_checked(number, event) for number, event in enumerate(events, 1)]
        ids = {event.conversation_id for event in checked} & self._stored.keys()
        conversations: dict[str, Conversation] = {id: decode_conversation(self._stored[id]) for id in ids}
        tracked = self._core.track(checked, conversations)
        for index, reason in tracked.rejected:
            raise BadEventError(f"Event {index + 1}: {reason}")
        for id in ids - conversations.keys():
            del self._stored[id]
        self._stored.update((id, encode_conversation(conversation)) for id, conversation in conversations.items())
        for update in tracked.updates:  # the core lets unchanged turns share these
            update.state, update.confidence = dict(update.state), dict(update.confidence)
            update.attributes = dict(update.attributes)
        return tracked


def _checked(number: int, event: Event | Mapping[str, Any]) -> Event:
    try:
        return decode_event(msgspec.json.encode(event if isinstance(event, Event | dict) else dict(event)))
    except (BadEventError, TypeError, ValueError) as error:
        raise BadEventError(f"Event {number}: {error}") from None
