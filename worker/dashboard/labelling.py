"""Saves a reviewer's labels, and exports them as training data."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Annotated

import msgspec

from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.labelled import Dialogue, LabelledTurn
from turnstate.worker.dashboard.conversation import GoneError, named_conversation, why_not_labelled
from turnstate.worker.dashboard.labels import Label, Message, State
from turnstate.worker.dashboard.selection import Selection
from turnstate.worker.dashboard.transcripts import Transcript, read_transcripts

_Words = Annotated[str, msgspec.Meta(pattern=r"\S", max_length=500)]
_LabelledMessages = list[tuple[Message, State | None]]


class Edit(msgspec.Struct, forbid_unknown_fields=True):
    """A turn's new label, or null to remove it, with the turn as the reviewer saw it."""

    seq: int
    state: dict[_Words, _Words] | None
    seen_text: str
    seen_label: State | None
    seen_proposed: State | None = None


class ConflictError(TurnstateError):
    """The turn is no longer as the reviewer saw it."""


def save_labels(selection: Selection, edits: list[Edit]) -> list[State | None]:
    """Make all of the edits or none, and return the labels as they were stored."""
    store = selection.store
    known = [row["slot"] for row in selection.rows("SELECT slot FROM main.slots")]
    known += {slot for label in store.labels.read() for slot in label.state}
    saved = []
    with store.labelling(named_conversation(selection)) as transcript:
        if transcript is None:
            raise GoneError
        turns = {turn.seq: turn for turn in transcript.turns if turn.message}
        for edit in edits:
            if (turn := turns.get(edit.seq)) is None:
                raise TurnstateError(why_not_labelled(transcript) or "Only a user's message can have a label.")
            label = turn.label.state if turn.label else None
            state = edit.state and store.vocabulary.respell(edit.state, known, turn.best_state)
            if turn.text != edit.seen_text:
                raise ConflictError("This conversation has changed since you opened it. Look again, and confirm.")
            if label not in (edit.seen_label, state):
                raise ConflictError("Someone else has just labelled this turn. Look at their label, and confirm again.")
            if label is None and edit.seen_proposed not in (None, turn.proposed):
                raise ConflictError("Someone has just corrected an earlier turn. Look again, and confirm.")
            if state is not None:
                store.labels.put(transcript.new_label(turn, state), transcript.about["id_hash"])
            elif turn.label:
                store.labels.remove(turn.label)
            saved.append(state)
    return saved


def labelled_dialogues(selection: Selection) -> list[Dialogue]:
    """Those of the named conversation, or of the filter's. With neither, also those that this store does not hold."""
    if selection.choices.id is not None:
        numbers = [named_conversation(selection)]
    else:
        numbers = [row["conversation"] for row in selection.rows("SELECT DISTINCT conversation FROM labels")]
    transcripts = read_transcripts(selection.reader, selection.store.labels, numbers)
    found = [
        (f"{transcript.about['conversation_id']}#{transcript.about['session']}", messages)
        for transcript in transcripts
        for messages in _dialogues_of(transcript)
    ]
    if selection.choices.id is None and selection.filter.is_empty:
        held = {_name(turn.label) for transcript in transcripts for turn in transcript.turns if turn.label}
        found += _dialogues_from([label for label in selection.store.labels.read() if _name(label) not in held])
    dialogues, counts = [], Counter[str]()
    for name, messages in found:
        counts[name] += 1
        turns = [
            LabelledTurn(system=each.system, user=each.user, state=state, timestamp=each.timestamp or msgspec.UNSET)
            for each, state in messages
        ]
        dialogues.append(Dialogue(f"{name}.{counts[name]}", turns))
    return dialogues


def _name(label: Label) -> tuple[str, str, str]:
    return label.conversation_id, label.session, label.key


def _dialogues_of(transcript: Transcript) -> Iterator[_LabelledMessages]:
    """Rewound messages are left out, and a reset starts a new dialogue."""
    stretches: list[_LabelledMessages] = []
    for turn in transcript.turns:
        if turn.message and turn.status != "rewound":
            if turn.previous is None:
                stretches.append([])
            stretches[-1].append((turn.message, turn.label.state if turn.label else None))
    return (messages for messages in stretches if any(state is not None for _, state in messages))


def _dialogues_from(labels: list[Label]) -> Iterator[tuple[str, _LabelledMessages]]:
    """From the labels' own copies of their messages: the longest takes in those that lie on its way."""
    waiting: dict[str, dict[str, State]] = defaultdict(dict)
    for label in labels:
        waiting[f"{label.conversation_id}#{label.session}"][label.key] = label.state
    for label in sorted(labels, key=lambda label: (label.conversation_id, label.session, -len(label.messages))):
        name = f"{label.conversation_id}#{label.session}"
        if label.key in waiting[name]:
            yield name, [(message, waiting[name].pop(message.key, None)) for message in label.messages]
