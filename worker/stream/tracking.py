"""Runs the core on events and encodes what comes of them. A record that makes any of it fail is rejected alone."""

import logging
import re
import traceback
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import msgspec

from turnstate.schemas.errors import BadEventError, TurnstateError
from turnstate.schemas.events import Event
from turnstate.schemas.outputs import Reply, Summary, Update
from turnstate.worker.core.conversation import Conversation, FutureStateError, decode_conversation, encode_conversation
from turnstate.worker.core.core import Core, Tracked
from turnstate.worker.kafka.layout import Layout
from turnstate.worker.kafka.records import room, trace_headers
from turnstate.worker.stream.inbox import Arrival

log = logging.getLogger(__name__)
_encode = msgspec.json.Encoder().encode
_OUT_OF_MEMORY = re.compile(r"out of memory|failed to allocate|bad_alloc|can(not|'t) allocate|ALLOC_FAILED", re.I)
_ORDINARY_EVENTS = (Event("-", "system", "How can I help?"), Event("-", "user", "I need a taxi to the station."))


@dataclass
class Results:
    """What some events come to, as bytes."""

    tracked: Tracked
    outputs: dict[str, list[bytes]]  # by topic, in the order of `tracked`'s lists
    states: dict[str, tuple[bytes | None, float | None]]  # with the deadline, by conversation id
    causes: list[Any] = field(default_factory=list)  # the record of each update
    rejected: list[tuple[Any, str]] = field(default_factory=list)

    def update_headers(self) -> list[list[tuple[str, bytes]] | None]:
        return [trace_headers(record) for record in self.causes]


class DamagedStateError(TurnstateError):
    def __init__(self) -> None:
        super().__init__("A conversation's stored state cannot be read: delete the --data-dir, and Kafka restores it.")


def open_state(stored: bytes) -> Conversation:
    try:
        return decode_conversation(stored)
    except msgspec.DecodeError:
        raise DamagedStateError from None


class Tracking:
    def __init__(self, core: Core, layout: Layout) -> None:
        self._core, self._topics = core, layout.topics
        self._room = {topic: room(limit) for topic, limit in layout.limits.items()}

    def track(self, arrivals: Sequence[Arrival], stored: dict[str, bytes | None]) -> list[Results]:
        """One result, unless a failure had to be narrowed down. `stored` is brought up to date."""
        try:
            results = self._attempt(arrivals, stored)
        except Exception as error:
            _raise_unless_a_record_could_cause(error)
            if len(arrivals) > 1:
                half = len(arrivals) // 2
                return self.track(arrivals[:half], stored) + self.track(arrivals[half:], stored)
            results = self._retry_or_reject(arrivals[0], stored)
        stored.update((id, state) for id, (state, _) in results.states.items())
        return [results]

    def encoded(self, tracked: Tracked, ids: Iterable[str], conversations: Mapping[str, Conversation]) -> Results:
        states: dict[str, tuple[bytes | None, float | None]] = {}
        for id in ids:
            own = conversations.get(id)
            states[id] = (None, None) if own is None else (encode_conversation(own), self._core.deadline(own) or 0.0)
        outputs = {topic: [_encode(each) for each in own] for topic, own in self.outputs(tracked) if own}
        return Results(tracked, outputs, states)

    def outputs(self, tracked: Tracked) -> Sequence[tuple[str, Sequence[Update | Summary | Reply]]]:
        topics = self._topics
        return (
            (topics.updates, tracked.updates),
            (topics.summaries, tracked.summaries),
            (topics.replies, tracked.replies),
        )

    def _attempt(self, arrivals: Sequence[Arrival], stored: Mapping[str, bytes | None]) -> Results:
        """It changes nothing, so it can be tried again on fewer events."""
        events, records, moments = zip(*arrivals, strict=True)
        ids = {event.conversation_id for event in events}
        conversations = {id: open_state(state) for id in ids if (state := stored.get(id)) is not None}
        tracked = self._core.track(events, conversations, moments)
        results = self.encoded(tracked, ids, conversations)
        states = [state or b"" for state, _ in results.states.values()]
        for topic, values in (*results.outputs.items(), (self._topics.changelog, states)):
            if (size := max(map(len, values))) > self._room[topic]:
                raise BadEventError(f"The record would put {size:,} bytes in {topic}, more than that topic takes.")
        results.causes = [records[index] for index in tracked.update_events]
        results.rejected = [(records[index], reason) for index, reason in tracked.rejected]
        return results

    def _retry_or_reject(self, arrival: Arrival, stored: Mapping[str, bytes | None]) -> Results:
        """The record is to blame only if it fails again, while ordinary events pass before and after it."""
        self._check_ordinary_events(arrival)
        try:
            return self._attempt([arrival], stored)
        except BadEventError as error:
            reason = str(error)
        except Exception as error:
            _raise_unless_a_record_could_cause(error)
            self._check_ordinary_events(arrival)
            reason = f"Tracking fails on this record ({_named(error)})."
            log.warning("Rejected %s:%d:%d. %s", arrival[1].topic, arrival[1].partition, arrival[1].offset, reason)
        return Results(Tracked(), {}, {}, rejected=[(arrival[1], reason)])

    def _check_ordinary_events(self, like: Arrival) -> None:
        try:
            self._attempt([(event, *like[1:]) for event in _ORDINARY_EVENTS], {})
        except Exception as error:
            _raise_unless_a_record_could_cause(error)
            raise TurnstateError(f"Tracking fails on any input ({_named(error)}: {error}); nothing is lost.") from None


def _raise_unless_a_record_could_cause(error: Exception) -> None:
    # Only a runtime's message is searched, since others may quote what a user typed.
    of_a_runtime = isinstance(error, RuntimeError) or type(error).__module__.startswith("onnxruntime")
    if "Memory" in type(error).__name__ or (of_a_runtime and _OUT_OF_MEMORY.search(str(error))):
        raise TurnstateError(
            "The model ran out of memory; nothing is lost, and a restart goes on from the last commit."
        ) from None
    if isinstance(error, OSError | ImportError | FutureStateError | DamagedStateError):
        raise error


def _named(error: Exception) -> str:
    """Without its message, which may quote the record."""
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__} in {frame.name}, line {frame.lineno}"
