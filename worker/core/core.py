"""The tracking core: events and stored conversations in, changed conversations and updates out.

It knows nothing of Kafka or files, and its results do not depend on how events are cut into batches.
"""

import time
from collections.abc import MutableMapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import repeat

from xxhash import xxh3_64_digest, xxh3_64_hexdigest

from turnstate.models.interface import Belief, ReplyModel, ReplyRequest, TrackerModel, Turn
from turnstate.schemas.events import MAX_ATTRIBUTES, Event
from turnstate.schemas.outputs import Cause, Change, Ending, Reply, Summary, Update
from turnstate.worker.core.conversation import Conversation, Snapshot, open_snapshot
from turnstate.worker.core.rules import (
    MARKER_SECONDS,
    MAX_HISTORY_TURNS,
    MAX_KEPT_CHARACTERS,
    REMEMBERED_MESSAGE_IDS,
    Rules,
)

Conversations = MutableMapping[str, Conversation]
_SEEN_BYTES = 8 * REMEMBERED_MESSAGE_IDS


@dataclass(slots=True)
class Tracked:
    """A batch's results, each list in event order. Events that are neither duplicate nor rejected were applied."""

    updates: list[Update] = field(default_factory=list)
    update_events: list[int] = field(default_factory=list)  # for each update, the index of its event
    summaries: list[Summary] = field(default_factory=list)
    summary_events: list[int] = field(default_factory=list)
    replies: list[Reply] = field(default_factory=list)
    rejected: list[tuple[int, str]] = field(default_factory=list)  # event index and reason
    duplicates: int = 0
    turns: int = 0
    cut_turns: int = 0
    model_seconds: float = 0.0


@dataclass(slots=True)
class _Plan:
    """Work that waits for the model, whose beliefs are still blank."""

    turns: list[Turn] = field(default_factory=list)
    moves: list[tuple[Update, Conversation, Belief, Belief]] = field(default_factory=list)
    endings: list[tuple[str, Conversation, Ending]] = field(default_factory=list)
    questions: list[tuple[Update, ReplyRequest]] = field(default_factory=list)


@dataclass(frozen=True)
class Core:
    model: TrackerModel
    rules: Rules = field(default_factory=Rules)
    reply_model: ReplyModel | None = None

    def track(
        self, events: Sequence[Event], conversations: Conversations, arrivals: Sequence[float] | None = None
    ) -> Tracked:
        """Apply `events` in order, changing `conversations` in place. If this raises, discard `conversations`.

        `conversations` holds what is stored for the events' ids; afterwards an absent id is to be deleted.
        `arrivals` says when Kafka got each event, in seconds since 1970.
        """
        tracked, plan = Tracked(), _Plan()
        # 1. Walk the lifecycle, chaining blank beliefs, so that all turns can share one model call.
        for index, (event, arrival) in enumerate(zip(events, arrivals or repeat(None), strict=False)):
            self._apply(index, event, arrival, conversations, plan, tracked)
        # 2. Let the models fill them in.
        started = time.perf_counter()
        if plan.turns:
            tracked.turns, tracked.cut_turns = len(plan.turns), self.model.advance(plan.turns)
        if self.reply_model and plan.questions:
            suggestions = self.reply_model.suggest([request for _, request in plan.questions])
            tracked.replies = [
                Reply(update.conversation_id, update.session, update.seq, reply, rows, self.reply_model.name)
                for (update, _), (reply, rows) in zip(plan.questions, suggestions, strict=True)
            ]
        tracked.model_seconds = time.perf_counter() - started
        # 3. Write down what changed.
        for update, conversation, before, after in plan.moves:
            update.state, update.confidence = after.state, after.confidence
            if before.state != after.state:
                update.changes = changes = _changes(before.state, after.state)
                if update.cause != "reset":
                    corrected = sum(change.before is not None and change.after is not None for change in changes)
                    conversation.corrections += corrected if update.cause == "message" else -corrected
        tracked.summaries = [self.summarise(*ending) for ending in plan.endings]
        return tracked

    def deadline(self, conversation: Conversation) -> float | None:
        """The arrival time after which `expire` is due, if its events came with arrival times."""
        if conversation.last_arrival is None:
            return None
        return conversation.last_arrival + self._lifetime(conversation)

    def expire(self, conversation_id: str, conversations: Conversations) -> Summary | None:
        """Close a conversation that is past its deadline, or delete the marker of a closed one."""
        conversation = conversations.pop(conversation_id)
        if conversation.closed:
            return None
        conversations[conversation_id] = _marker(conversation)
        return self.summarise(conversation_id, conversation, "expired")

    def summarise(self, conversation_id: str, conversation: Conversation, ended: Ending) -> Summary:
        first, last = conversation.first_time, conversation.last_time
        if first is None:
            first, last = conversation.first_arrival, conversation.last_arrival
        return Summary(
            conversation_id=conversation_id,
            session=conversation.session,
            ended=ended,
            turns=conversation.turn,
            updates=conversation.seq,
            corrections=conversation.corrections,
            started_at=_datetime(first),
            ended_at=_datetime(last),
            duration_seconds=None if first is None or last is None else round(last - first, 3),
            state=conversation.belief.state,
            confidence=conversation.belief.confidence,
            model=conversation.belief.model or self.model.name,
            last_speaker=conversation.last_speaker,
            unanswered=(conversation.system_text or None) if self.rules.include_text else None,
            attributes=conversation.attributes,
        )

    def _lifetime(self, conversation: Conversation) -> float:
        return self.rules.idle_seconds + MARKER_SECONDS * conversation.closed

    def _apply(
        self,
        index: int,
        event: Event,
        arrival: float | None,
        conversations: Conversations,
        plan: _Plan,
        tracked: Tracked,
    ) -> None:
        key, kind = event.conversation_id, event.type
        conversation = conversations.get(key)
        if kind == "erase":
            gone = conversations.pop(key, None) or Conversation("")
            tracked.updates.append(self._blank_update(event, gone.session, gone.seq + 1, "erase"))
            tracked.update_events.append(index)
            return

        # Both clocks are checked here, so that it never matters whether a sweep came first.
        moment = event.timestamp.timestamp() if event.timestamp else None
        if conversation is not None:
            idle = moment - conversation.last_time if moment is not None and conversation.last_time is not None else 0
            if arrival is not None and conversation.last_arrival is not None:
                idle = max(idle, arrival - conversation.last_arrival)
            if idle > self.rules.idle_seconds:
                if not conversation.closed:
                    plan.endings.append((key, conversation, "expired"))
                    tracked.summary_events.append(index)
                    conversation = conversations[key] = _marker(conversation)
                if idle > self._lifetime(conversation):
                    del conversations[key]
                    conversation = None

        # A control event may carry the id of the message that it is about.
        identity = event.event_id or event.message_id
        fingerprint = xxh3_64_digest(f"{kind} {identity}".encode()) if identity else b""
        if fingerprint and conversation is not None and fingerprint in conversation.seen:
            tracked.duplicates += 1
            return
        if kind == "end" and conversation is None:
            if not fingerprint:
                return
            # There is nothing to end, but a late repeat of this must not end the next session.
            conversation = conversations[key] = Conversation("", closed=True)
        elif conversation is None or (conversation.closed and kind != "end"):
            conversation = conversations[key] = _new_session(event, moment, arrival, conversation)
        if kind == "rewind" and conversation.turn and not conversation.undo:
            tracked.rejected.append((index, f"At most {self.rules.rewind_depth} user messages can be taken back."))
            return

        if fingerprint:
            conversation.seen = (conversation.seen + fingerprint)[-_SEEN_BYTES:]
        if moment is not None:
            if conversation.first_time is None or moment < conversation.first_time:
                conversation.first_time = moment
            if conversation.last_time is None or moment > conversation.last_time:
                conversation.last_time = moment
        if arrival is not None and (conversation.last_arrival is None or arrival > conversation.last_arrival):
            conversation.last_arrival = arrival

        if event.attributes and not conversation.closed:
            conversation.attributes = _merged(conversation.attributes, event.attributes)
        if kind == "message":
            conversation.last_speaker = event.speaker

        if kind == "message" and event.speaker == "system":
            said = f"{conversation.system_text} {event.text}" if conversation.system_text else event.text or ""
            conversation.system_text = said[-MAX_KEPT_CHARACTERS:]
        elif kind == "end":
            if not conversation.closed:
                plan.endings.append((key, conversation, "end"))
                tracked.summary_events.append(index)
                conversations[key] = _marker(conversation)
        elif kind == "button":
            self._remember(conversation, spoken=False)
        elif kind == "knowledge":
            if self.reply_model:
                conversation.rows = event.rows or []
        else:
            before = conversation.belief
            conversation.seq += 1
            update = self._blank_update(event, conversation.session, conversation.seq, kind)
            if kind == "message":
                self._hear(event.text or "", moment, conversation, update, plan)
            elif kind == "rewind":
                _rewind(conversation)
            else:
                _reset(conversation)
            update.turn, update.attributes = conversation.turn, conversation.attributes
            plan.moves.append((update, conversation, before, conversation.belief))
            tracked.updates.append(update)
            tracked.update_events.append(index)

    def _blank_update(self, event: Event, session: str, seq: int, cause: Cause) -> Update:
        return Update(
            event.conversation_id,
            session,
            seq,
            0,
            cause,
            event.message_id,
            event.timestamp,
            {},
            {},
            [],
            self.model.name,
        )

    def _remember(self, conversation: Conversation, *, spoken: bool) -> None:
        conversation.undo.append(Snapshot(conversation.system_text, conversation.belief, spoken))
        if len(conversation.undo) > self.rules.rewind_depth:
            del conversation.undo[: len(conversation.undo) - self.rules.rewind_depth]

    def _hear(self, text: str, moment: float | None, conversation: Conversation, update: Update, plan: _Plan) -> None:
        system_text, before = conversation.system_text, conversation.belief
        self._remember(conversation, spoken=True)
        conversation.system_text, conversation.belief = "", Belief()
        conversation.turn += 1
        plan.turns.append(Turn(system_text, text, before, conversation.belief, moment))
        if self.rules.include_text:
            update.text, update.system_text = text, system_text
        if self.reply_model:
            history = conversation.history
            history.append((system_text, text[:MAX_KEPT_CHARACTERS]))
            del history[: -MAX_HISTORY_TURNS - self.rules.rewind_depth]
            plan.questions.append((update, ReplyRequest(history[-MAX_HISTORY_TURNS:], conversation.rows)))


def _rewind(conversation: Conversation) -> None:
    if conversation.undo:
        snapshot = open_snapshot(conversation.undo.pop())
        conversation.system_text, conversation.belief = snapshot.system_text, snapshot.belief
        if snapshot.spoken:
            conversation.turn -= 1
            del conversation.history[-1:]
        conversation.infer_last_speaker()


def _reset(conversation: Conversation) -> None:
    conversation.system_text, conversation.belief = "", Belief()
    conversation.turn, conversation.undo, conversation.history = 0, [], []


def _new_session(
    event: Event, moment: float | None, arrival: float | None, marker: Conversation | None
) -> Conversation:
    # Named after what the events say, never after offsets or clocks, so that every replay names it alike.
    previous, seen = (marker.session, marker.seen) if marker else ("", b"")
    origin = f"{event.conversation_id} {previous} {event.event_id or event.message_id} {moment}"
    return Conversation(xxh3_64_hexdigest(origin.encode()), seen=seen, first_arrival=arrival)


def _marker(conversation: Conversation) -> Conversation:
    return Conversation(
        conversation.session,
        closed=True,
        seen=conversation.seen,
        last_time=conversation.last_time,
        last_arrival=conversation.last_arrival,
        seq=conversation.seq,
    )


def _merged(held: dict[str, str], given: dict[str, str]) -> dict[str, str]:
    """Past the limit, the names that came first give way."""
    merged = held | given
    if len(merged) > MAX_ATTRIBUTES:
        for name in [name for name in held if name not in given][: len(merged) - MAX_ATTRIBUTES]:
            del merged[name]
    return merged


def _changes(before: dict[str, str], after: dict[str, str]) -> list[Change]:
    slots = {slot for slot, _ in before.items() ^ after.items()}
    return [Change(slot, before.get(slot), after.get(slot)) for slot in sorted(slots)]


def _datetime(seconds: float | None) -> datetime | None:
    return None if seconds is None else datetime.fromtimestamp(seconds, UTC)
