"""Runs the core on events and encodes what comes of them. A record that makes any of it fail is rejected alone."""

import logging
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import msgspec

from turnstate.schemas.errors import BadEventError, TurnstateError
from turnstate.schemas.outputs import Reply, Summary, Update
from turnstate.worker.core.conversation import Conversation, decode_conversation, encode_conversation
from turnstate.worker.core.core import Core, Tracked
from turnstate.worker.core.isolation import ORDINARY_EVENTS, Culprit, isolated
from turnstate.worker.kafka.layout import Layout
from turnstate.worker.kafka.records import room, trace_headers
from turnstate.worker.stream.inbox import Arrival

log = logging.getLogger(__name__)
_encode = msgspec.json.Encoder().encode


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
        found = []
        attempt = partial(self._attempt, stored=stored)
        for results in isolated(attempt, arrivals, partial(self._probe, arrivals)):
            if isinstance(results, Culprit):
                record, reason = arrivals[results.position][1], results.reason
                log.warning("Rejected %s:%d:%d. %s", record.topic, record.partition, record.offset, reason)
                results = Results(Tracked(), {}, {}, rejected=[(record, reason)])
            stored.update((id, state) for id, (state, _) in results.states.items())
            found.append(results)
        return found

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

    def _probe(self, like: Sequence[Arrival]) -> None:
        self._attempt([(event, *like[0][1:]) for event in ORDINARY_EVENTS], {})
