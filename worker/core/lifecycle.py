"""Walks events through their sessions' lifecycle, and plans the work of the models.

A user message gets a blank belief, which the next one is chained to, so that all turns can share one model call.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec.structs import replace
from xxhash import xxh3_64_hexdigest

from turnstate.models.interface import Belief, Mask, TrackerModel, Turn
from turnstate.schemas.events import MAX_ATTRIBUTES, Event, Row
from turnstate.schemas.outputs import Cause, Ending, Update
from turnstate.worker.core.conversation import Conversation, Snapshot, open_snapshot
from turnstate.worker.core.privacy import Masking
from turnstate.worker.core.repeats import Fingerprint, Seen, blunted, fingerprint
from turnstate.worker.core.rules import EARLIEST_TIMESTAMP, MAX_HISTORY_TURNS, MAX_KEPT_CHARACTERS, Rules

_STORABLE_INTEGERS = range(-(1 << 63), 1 << 64)


class Question(NamedTuple):
    """A user message for the reply model, with the history and rows as they stood."""

    event: int
    update: Update
    conversation: Conversation
    history: list[tuple[str, str]]
    rows: list[Row]


@dataclass(slots=True)
class Plan:
    """What a run of events comes to, once its beliefs are filled in. The numbers are the events' indices."""

    drafts: dict[str, Conversation | None] = field(default_factory=dict)  # None is to be deleted
    turns: list[Turn] = field(default_factory=list)
    updates: list[Update] = field(default_factory=list)
    update_events: list[int] = field(default_factory=list)
    moves: list[tuple[Update, Conversation, Belief, Belief]] = field(default_factory=list)
    endings: list[tuple[int, str, Conversation, Ending]] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    rejected: list[tuple[int, str]] = field(default_factory=list)
    duplicates: int = 0
    latest_time: float = 0.0


class Lifecycle:
    """Reads `stored` and never changes it: what is to change gathers in `plan`."""

    def __init__(
        self, stored: Mapping[str, Conversation], model: TrackerModel, rules: Rules, mask: Mask | None, *, replies: bool
    ) -> None:
        self._stored, self._model, self._rules, self._mask, self._replies = stored, model, rules, mask, replies
        self._skew = rules.skew_seconds
        self.plan = Plan()

    def apply(self, index: int, event: Event, arrival: float | None, now: float) -> None:
        """`now` is the event's arrival, or the present if that is unknown."""
        plan, key, kind = self.plan, event.conversation_id, event.type
        stamp = event.timestamp.timestamp() if event.timestamp else None
        moment = stamp if stamp is not None and EARLIEST_TIMESTAMP <= stamp <= now + self._skew else None
        if moment is not None and moment > plan.latest_time:
            plan.latest_time = moment
        conversation = plan.drafts[key] if key in plan.drafts else self._draft(key)
        if conversation is not None:
            conversation = self._age(index, event, conversation, moment, arrival)

        identity = fingerprint(event, stamp)
        if identity and conversation is not None and conversation.seen.holds(identity):
            plan.duplicates += 1
            return
        if reason := self._refusal(event, conversation, identity, moment):
            plan.rejected.append((index, reason))
            return
        if kind == "end" and conversation is None and not identity:
            return
        if kind in ("end", "erase"):
            # Even with nothing to close, a late repeat must not close the next session.
            conversation = conversation or Conversation("", closed=True)
        elif conversation is None or conversation.closed:
            conversation = plan.drafts[key] = _new_session(event, stamp, arrival, conversation)

        _note_times(conversation, stamp, moment, arrival)
        if identity:
            entry = blunted(identity.entry) if self._mask else identity.entry
            conversation.seen = conversation.seen.adding(entry, conversation.last_time)
        if event.attributes:
            conversation.attributes = _merged(conversation.attributes, event.attributes)

        if kind == "message" and event.speaker == "system":
            self._hear_system(event.text or "", conversation)
        elif kind == "end":
            if not conversation.closed:
                plan.endings.append((index, key, conversation, "end"))
            plan.drafts[key] = conversation.marker()
        elif kind == "erase":
            self._publish(index, event, conversation, kind).attributes = event.attributes or {}
            seen = conversation.seen.erased()
            plan.drafts[key] = replace(conversation.marker(), seen=seen) if seen.entries or seen.names else None
        elif kind == "button":
            self._remember(conversation, spoken=False)
        elif kind == "knowledge":
            if self._replies:
                rows = event.rows or []
                conversation.rows = Masking(self._mask, conversation).rows(rows) if self._mask else rows
        else:
            before, update = conversation.belief, self._publish(index, event, conversation, kind)
            if kind == "message":
                said_at = stamp if stamp is not None and stamp >= EARLIEST_TIMESTAMP else None
                self._hear_user(index, event.text or "", said_at, conversation, update)
            else:
                self._retract(conversation, everything=kind == "reset")
            update.turn, update.attributes = conversation.turn, conversation.attributes
            plan.moves.append((update, conversation, before, conversation.belief))

    def _draft(self, key: str) -> Conversation | None:
        stored = self._stored.get(key)
        if stored is None:
            return None
        conversation = self.plan.drafts[key] = replace(stored)
        if self._mask and _is_foreign(conversation.belief, self._model):
            # A slot may have been made private since. Those that the model lacks stay, for an update to unset them.
            old, new = conversation.belief, adopted(conversation.belief, self._model)
            conversation.belief = Belief("", old.state | new.state, old.confidence, new.hidden)
            snapshots = map(open_snapshot, conversation.undo)
            conversation.undo = [replace(one, belief=adopted(one.belief, self._model)) for one in snapshots]
            Masking(self._mask, conversation).stored()
        return conversation

    def _age(
        self, index: int, event: Event, conversation: Conversation, moment: float | None, arrival: float | None
    ) -> Conversation | None:
        """Both clocks are checked here, so that it never matters whether a sweep came first."""
        gap = 0.0 if moment is None or conversation.last_time is None else moment - conversation.last_time
        wait = 0.0 if arrival is None or conversation.last_arrival is None else arrival - conversation.last_arrival
        key, idle = event.conversation_id, self._rules.idle_seconds
        if gap <= idle and wait <= idle:
            return conversation
        # An erase brings out no summary, unless a sweep could have done so already.
        if not conversation.closed and (event.type != "erase" or wait > idle):
            self.plan.endings.append((index, key, conversation, "expired"))
        marker, lifetime = conversation.marker(), self._rules.lifetime(closed=True)
        if gap > lifetime:
            # Running live, the marker would be gone and name no session. Its ids stay: a repeat may be on its way.
            marker.session, marker.seq = "", 0
        kept = self.plan.drafts[key] = None if wait > lifetime else marker
        return kept

    def _refusal(
        self, event: Event, conversation: Conversation | None, identity: Fingerprint | None, moment: float | None
    ) -> str | None:
        if event.type == "knowledge" and self._replies:
            cells = (cell for row in event.rows or () for cell in row.values())
            if any(isinstance(cell, int) and cell not in _STORABLE_INTEGERS for cell in cells):
                return "`rows` holds an integer of more than 64 bits: send it as a string."
        if conversation is None:
            return None
        if event.type == "rewind" and conversation.turn and not conversation.undo:
            return f"At most {self._rules.rewind_depth} user messages can be taken back."
        if identity and moment is not None and moment <= conversation.seen.horizon:
            return "The event is older than the ids that its conversation remembers, so it may be a repeat."
        return None

    def _publish(self, index: int, event: Event, conversation: Conversation, cause: Cause) -> Update:
        conversation.seq += 1
        update = Update(
            event.conversation_id,
            conversation.session,
            conversation.seq,
            0,
            cause,
            event.message_id,
            event.timestamp,
            {},
            {},
            [],
            self._model.name,
        )
        self.plan.updates.append(update)
        self.plan.update_events.append(index)
        return update

    def _remember(self, conversation: Conversation, *, spoken: bool) -> None:
        undo = [*conversation.undo, Snapshot(conversation.system_text, conversation.belief, spoken)]
        conversation.undo = undo[-self._rules.rewind_depth :] if self._rules.rewind_depth else []

    def _hear_system(self, text: str, conversation: Conversation) -> None:
        said = f"{conversation.system_text} {text}" if conversation.system_text else text
        if self._mask:  # before the cut, which could leave half of a value
            said = Masking(self._mask, conversation).text(said)
        conversation.system_text, conversation.last_speaker = said[-MAX_KEPT_CHARACTERS:], "system"

    def _hear_user(
        self, index: int, text: str, moment: float | None, conversation: Conversation, update: Update
    ) -> None:
        system_text, before = conversation.system_text, conversation.belief
        self._remember(conversation, spoken=True)
        conversation.system_text, conversation.belief, conversation.last_speaker = "", Belief(), "user"
        conversation.turn += 1
        self.plan.turns.append(Turn(system_text, text, before, conversation.belief, moment))
        if self._rules.include_text:
            update.text, update.system_text = text, system_text
        if self._replies:
            history = [*conversation.history, (system_text, text if self._mask else text[:MAX_KEPT_CHARACTERS])]
            conversation.history = history[-MAX_HISTORY_TURNS - self._rules.rewind_depth :]
            self.plan.questions.append(Question(index, update, conversation, conversation.history, conversation.rows))

    def _retract(self, conversation: Conversation, *, everything: bool) -> None:
        if self._mask and conversation.retracted is None:
            conversation.retracted = conversation.belief
        if everything:
            conversation.system_text, conversation.belief = "", Belief()
            conversation.turn, conversation.undo, conversation.history = 0, [], []
        elif conversation.undo:
            snapshot, conversation.undo = open_snapshot(conversation.undo[-1]), conversation.undo[:-1]
            conversation.system_text, conversation.belief = snapshot.system_text, snapshot.belief
            if snapshot.spoken:
                conversation.turn, conversation.history = conversation.turn - 1, conversation.history[:-1]
            conversation.infer_last_speaker()
        conversation.belief = adopted(conversation.belief, self._model)


def _is_foreign(belief: Belief, model: TrackerModel) -> bool:
    return belief.model != model.name and bool(belief.model or belief.state)


def adopted(belief: Belief, model: TrackerModel) -> Belief:
    """What `model` keeps of a belief: from another model's, the slots that both have."""
    if not _is_foreign(belief, model):
        return belief
    if adopt := getattr(model, "adopt", None):
        return adopt(belief)
    state = {slot: value for slot, value in belief.state.items() if slot in model.slots}
    return Belief("", state, {slot: belief.confidence[slot] for slot in state})


def _new_session(event: Event, stamp: float | None, arrival: float | None, marker: Conversation | None) -> Conversation:
    # Named after what the events say, never after offsets or clocks, so that every replay names it alike.
    previous, seen = (marker.session, marker.seen.reopened()) if marker else ("", Seen())
    origin = f"{event.conversation_id} {previous} {event.event_id or event.message_id} {stamp}"
    return Conversation(xxh3_64_hexdigest(origin.encode()), seen=seen, first_arrival=arrival)


def _note_times(conversation: Conversation, stamp: float | None, moment: float | None, arrival: float | None) -> None:
    """`moment` is the event's `stamp` if that can be believed."""
    if moment is not None:
        if conversation.first_time is None or moment < conversation.first_time:
            conversation.first_time = moment
        if conversation.last_time is None or moment > conversation.last_time:
            conversation.last_time = moment
    elif stamp is not None and stamp >= EARLIEST_TIMESTAMP:
        first, last = conversation.future_times or (stamp, stamp)
        conversation.future_times = min(first, stamp), max(last, stamp)
    if arrival is not None and (conversation.last_arrival is None or arrival > conversation.last_arrival):
        conversation.last_arrival = arrival


def _merged(held: dict[str, str], given: dict[str, str]) -> dict[str, str]:
    """Past the limit, the names that came first give way."""
    merged = held | given
    if len(merged) > MAX_ATTRIBUTES:
        for name in [name for name in held if name not in given][: len(merged) - MAX_ATTRIBUTES]:
            del merged[name]
    return merged
