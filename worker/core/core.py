"""The tracking core: events and stored conversations in, changed conversations and updates out.

It knows nothing of Kafka or files, and its results do not depend on how events are cut into batches.
"""

import time
from collections import Counter, defaultdict
from collections.abc import Iterable, MutableMapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import partial
from typing import TypeVar

from turnstate.models.interface import Belief, Mask, ReplyModel, ReplyRequest, TrackerModel
from turnstate.schemas.events import Event
from turnstate.schemas.outputs import Change, Ending, Reply, Summary, Update
from turnstate.worker.core.conversation import Conversation
from turnstate.worker.core.isolation import ORDINARY_EVENTS, Culprit, isolated
from turnstate.worker.core.lifecycle import Lifecycle, Plan, adopted
from turnstate.worker.core.privacy import Masking
from turnstate.worker.core.rules import MAX_HISTORY_TURNS, Rules

Conversations = MutableMapping[str, Conversation]
Arrivals = Sequence[float] | None
Output = TypeVar("Output")


@dataclass(slots=True)
class Tracked:
    """A batch's results, each list in event order. Events that are neither duplicate nor rejected were applied."""

    updates: list[Update] = field(default_factory=list)
    update_events: list[int] = field(default_factory=list)  # for each update, the index of its event
    summaries: list[Summary] = field(default_factory=list)
    summary_events: list[int] = field(default_factory=list)
    replies: list[Reply] = field(default_factory=list)
    reply_events: list[int] = field(default_factory=list)
    rejected: list[tuple[int, str]] = field(default_factory=list)  # event index and reason
    duplicates: int = 0
    turns: int = 0
    cut_turns: int = 0
    model_seconds: float = 0.0
    latest_time: float = 0.0  # of the timestamps that can be believed


@dataclass(frozen=True)
class Core:
    model: TrackerModel
    rules: Rules = field(default_factory=Rules)
    reply_model: ReplyModel | None = None

    def track(self, events: Sequence[Event], conversations: Conversations, arrivals: Arrivals = None) -> Tracked:
        """Apply `events` in order, changing `conversations`. If this raises, discard `conversations`.

        `conversations` holds what is stored for the events' ids; afterwards an absent id is to be deleted.
        `arrivals` says when Kafka got each event, in seconds since 1970.
        An event on which a model fails is rejected. This raises only if the model fails on any input.
        """
        attempt = partial(self._track, events, conversations, arrivals)
        probe = partial(self._track, ORDINARY_EVENTS, {}, None, range(len(ORDINARY_EVENTS)))
        parts = [
            Tracked(rejected=[(run[part.position], part.reason)]) if isinstance(part, Culprit) else part
            for run in (_waves(events) if self._mask else [range(len(events))])
            for part in isolated(attempt, run, probe)
        ]
        return parts[0] if len(parts) == 1 else _joined(parts)

    def deadline(self, conversation: Conversation) -> float | None:
        """The arrival time after which `expire` is due, if its events came with arrival times."""
        if conversation.last_arrival is None:
            return None
        return conversation.last_arrival + self.rules.lifetime(closed=conversation.closed)

    def expire(self, conversation_id: str, conversations: Conversations) -> Summary | None:
        """Close a conversation that is past its deadline, or delete the marker of a closed one."""
        conversation = conversations.pop(conversation_id)
        if conversation.closed:
            return None
        conversations[conversation_id] = conversation.marker()
        return self.summarise(conversation_id, conversation, "expired")

    def standing(self, conversation: Conversation, moment: float) -> Ending:
        """Whether a session that nothing has closed is still open at `moment`, going by its timestamps."""
        silent = conversation.last_time is not None and moment - conversation.last_time > self.rules.idle_seconds
        return "expired" if silent else "open"

    def summarise(self, conversation_id: str, conversation: Conversation, ended: Ending) -> Summary:
        first, last = conversation.first_time, conversation.last_time
        if first is None:
            first, last = conversation.future_times or (conversation.first_arrival, conversation.last_arrival)
        belief, unanswered = conversation.belief, conversation.system_text if self.rules.include_text else ""
        if mask := self._mask:  # it may have been stored before a slot was made private
            belief = adopted(belief, self.model)
            unanswered = unanswered and mask(unanswered, belief)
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
            state=belief.state,
            confidence=belief.confidence,
            model=belief.model or self.model.name,
            last_speaker=conversation.last_speaker,
            unanswered=unanswered or None,
            attributes=conversation.attributes,
        )

    @property
    def _mask(self) -> Mask | None:
        return getattr(self.model, "mask", None)

    def _track(
        self, events: Sequence[Event], conversations: Conversations, arrivals: Arrivals, run: Sequence[int]
    ) -> Tracked:
        """`conversations` changes only once nothing can fail."""
        # 1. Walk the lifecycle, on drafts of the conversations.
        mask, now = self._mask, time.time()
        lifecycle = Lifecycle(conversations, self.model, self.rules, mask, replies=self.reply_model is not None)
        for index in run:
            arrival = arrivals[index] if arrivals else None
            lifecycle.apply(index, events[index], arrival, now if arrival is None else arrival)
        plan = lifecycle.plan
        tracked = Tracked(plan.updates, plan.update_events, rejected=plan.rejected, duplicates=plan.duplicates)
        # 2. Let the tracker fill in the beliefs, mask by them, and only then show the reply model any text.
        started = time.perf_counter()
        tracked.turns, tracked.cut_turns = len(plan.turns), self.model.advance(plan.turns) if plan.turns else 0
        if mask:
            for update, conversation, _, _ in plan.moves:
                if update.cause == "message":
                    Masking(mask, conversation).heard(update)
        tracked.replies, tracked.reply_events = self._suggest(plan), [question.event for question in plan.questions]
        tracked.model_seconds, tracked.latest_time = time.perf_counter() - started, plan.latest_time
        # 3. Write down what changed.
        for move in plan.moves:
            _complete(*move)
        tracked.summaries = [self.summarise(key, closed, ended) for _, key, closed, ended in plan.endings]
        tracked.summary_events = [ending[0] for ending in plan.endings]
        for key, draft in plan.drafts.items():
            if draft is None:
                conversations.pop(key, None)
            else:
                conversations[key] = draft
        return tracked

    def _suggest(self, plan: Plan) -> list[Reply]:
        if not self.reply_model or not plan.questions:
            return []
        mask, requests, replies = self._mask, [], []
        for question in plan.questions:
            # With a mask the message is its conversation's last in the run, and the draft has been masked since.
            source = question.conversation if mask else question
            requests.append(ReplyRequest(source.history[-MAX_HISTORY_TURNS:], source.rows))
        for question, (reply, rows) in zip(plan.questions, self.reply_model.suggest(requests), strict=True):
            update, reply = question.update, Masking(mask, question.conversation).text(reply) if mask else reply
            replies.append(
                Reply(update.conversation_id, update.session, update.seq, reply, rows, self.reply_model.name)
            )
        return replies


def _waves(events: Sequence[Event]) -> Iterable[Sequence[int]]:
    """Runs in which nothing follows a user message of the same conversation, so a mask never meets a blank belief."""
    waves, heard = defaultdict[int, list[int]](list), Counter[str]()
    for index, event in enumerate(events):
        waves[heard[event.conversation_id]].append(index)
        heard[event.conversation_id] += event.type == "message" and event.speaker == "user"
    return waves.values()


def _joined(parts: Sequence[Tracked]) -> Tracked:
    whole = Tracked(rejected=sorted(reject for part in parts for reject in part.rejected))
    whole.updates, whole.update_events = _in_order((part.updates, part.update_events) for part in parts)
    whole.summaries, whole.summary_events = _in_order((part.summaries, part.summary_events) for part in parts)
    whole.replies, whole.reply_events = _in_order((part.replies, part.reply_events) for part in parts)
    for part in parts:
        whole.duplicates += part.duplicates
        whole.turns += part.turns
        whole.cut_turns += part.cut_turns
        whole.model_seconds += part.model_seconds
        whole.latest_time = max(whole.latest_time, part.latest_time)
    return whole


def _in_order(parts: Iterable[tuple[list[Output], list[int]]]) -> tuple[list[Output], list[int]]:
    pairs = [pair for outputs, causes in parts for pair in zip(outputs, causes, strict=True)]
    pairs.sort(key=lambda pair: pair[1])
    return [output for output, _ in pairs], [cause for _, cause in pairs]


def _complete(update: Update, conversation: Conversation, before: Belief, after: Belief) -> None:
    update.state, update.confidence = after.state, after.confidence
    if before.state != after.state:
        slots = sorted({slot for slot, _ in before.state.items() ^ after.state.items()})
        update.changes = [Change(slot, before.state.get(slot), after.state.get(slot)) for slot in slots]
        if update.cause != "reset":
            corrected = sum(change.before is not None and change.after is not None for change in update.changes)
            conversation.corrections += corrected if update.cause == "message" else -corrected


def _datetime(seconds: float | None) -> datetime | None:
    return None if seconds is None else datetime.fromtimestamp(seconds, UTC)
