"""Stored conversations turn by turn, with the labels that belong to their messages."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

import msgspec

from turnstate.worker.dashboard.database import Database, Row, among, fetch
from turnstate.worker.dashboard.labels import Label, LabelFile, Message, State, message_key

_CHANGES = "list({slot: slot, 'from': from_value, 'to': to_value, confidence: confidence} ORDER BY slot)"


@dataclass(slots=True)
class Turn:
    """An update. `previous` is the message that stood before it."""

    seq: int
    turn: int
    cause: str
    status: str | None
    time: datetime
    timestamped: bool | None
    state: State
    confidence: dict[str, float]
    changes: list[dict[str, Any]]
    model: str
    text: str | None
    system_text: str | None
    previous: "Turn | None" = None
    message: Message | None = None  # only if all that led up to it is known
    label: Label | None = None
    proposed: State = field(default_factory=dict)

    @property
    def best_state(self) -> State:
        return self.label.state if self.label else self.proposed

    def propose(self) -> None:
        """The tracker's state, with earlier corrections carried on until the tracker itself changes their slot."""
        self.proposed = dict(self.state)
        if before := self.previous:
            corrected = {slot for slot, _ in before.state.items() ^ before.best_state.items()}
            for slot in corrected - {change["slot"] for change in self.changes if self.cause == "message"}:
                self.proposed.pop(slot, None)
                if slot in before.best_state:
                    self.proposed[slot] = before.best_state[slot]

    def dialogue(self) -> list["Turn"]:
        """The standing messages from the start, or from the last reset, up to this one."""
        turns = [self]
        while turns[-1].previous:
            turns.append(turns[-1].previous)
        return turns[::-1]


@dataclass(slots=True)
class Transcript:
    about: Row
    turns: list[Turn] = field(default_factory=list)

    def new_label(self, turn: Turn, state: State) -> Label:
        """It takes the place of the turn's present label, if there is one."""
        if turn.label:
            return msgspec.structs.replace(turn.label, state=state)
        messages = [each.message for each in turn.dialogue() if each.message]
        return Label(self.about["conversation_id"], self.about["session"], messages, state, {turn.model: turn.state})


def read_transcripts(database: Database, labels: LabelFile, numbers: Collection[int]) -> list[Transcript]:
    wanted = among(numbers)
    abouts = fetch(database, f"FROM conversations WHERE {wanted} ORDER BY conversation")
    found = {about["conversation"]: Transcript(about) for about in abouts}
    rows = fetch(
        database,
        f"""SELECT conversation, seq, turn, cause, status, time, timestamped, state, confidence,
            coalesce(changes, []) AS changes, model, text, system_text
        FROM (FROM updates WHERE {wanted}) LEFT JOIN (
            SELECT conversation, seq, {_CHANGES} AS changes FROM changes WHERE {wanted} GROUP BY conversation, seq
        ) USING (conversation, seq) ORDER BY conversation, seq""",
    )
    for row in rows:
        decoded = {name: msgspec.json.decode(row[name]) for name in ("state", "confidence")}
        found[row.pop("conversation")].turns.append(Turn(**row | decoded))
    by_session, orphans = _sort_labels(database, labels.read({about["conversation_id"] for about in abouts}))
    for transcript in found.values():
        name, session = transcript.about["conversation_id"], transcript.about["session"]
        for turn in _chained(transcript.turns):
            if turn.message:
                key = turn.message.key
                turn.label = by_session.get((name, session, key)) or orphans[name].get(key)
            turn.propose()
    return list(found.values())


def _sort_labels(
    database: Database, labels: list[Label]
) -> tuple[dict[tuple[str, str, str], Label], dict[str, dict[str, Label]]]:
    """Another backfill may name a session otherwise, so the labels of an unknown one go by their words alone."""
    orphans: dict[str, dict[str, Label]] = defaultdict(dict)
    if labels:
        stored = set(
            database.execute(
                """SELECT conversation_id, session FROM conversations
                WHERE id_hash IN (SELECT id_hash(unnest(?::VARCHAR[])))""",
                [list({label.conversation_id for label in labels})],
            ).fetchall()
        )
        for label in labels:
            if (label.conversation_id, label.session) not in stored:
                orphans[label.conversation_id][label.key] = label
    return {(label.conversation_id, label.session, label.key): label for label in labels}, orphans


def _chained(turns: list[Turn]) -> Iterator[Turn]:
    """Gives each turn its `previous` and its `message`."""
    standing: list[Turn] = []
    resets, last_seq, gapless = 0, 0, True
    for turn in turns:
        gapless = (gapless and turn.seq == last_seq + 1) or turn.cause == "reset"
        resets, last_seq = resets + (turn.cause == "reset"), turn.seq
        while standing and standing[-1].turn > turn.turn:
            standing.pop()
        turn.previous = standing[-1] if standing else None
        if turn.cause == "message":
            before = (turn.previous.message and turn.previous.message.key) if turn.previous else str(resets)
            if gapless and before and turn.text is not None:
                said = (turn.system_text or "", turn.text)
                turn.message = Message(message_key(before, *said), *said, turn.time if turn.timestamped else None)
            standing.append(turn)
        yield turn
