"""What is stored for a conversation, and its bytes."""

import math
from typing import TYPE_CHECKING, TypeVar

import msgspec

from turnstate.models.interface import Belief
from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.events import Row, Speaker
from turnstate.worker.core.repeats import Seen
from turnstate.worker.core.rules import EARLIEST_TIMESTAMP, MAX_SKEW_SECONDS

STATE_FORMAT = 2
Stored = TypeVar("Stored")


class Snapshot(msgspec.Struct, array_like=True, gc=False):
    """What a rewind puts back."""

    system_text: str
    belief: Belief
    spoken: bool = True  # false for a button, which is no turn


if TYPE_CHECKING:
    StoredSnapshot = Snapshot | msgspec.Raw
else:
    StoredSnapshot = msgspec.Raw  # stays encoded until a rewind needs it


class Conversation(msgspec.Struct, array_like=True, gc=False):
    """One session's state. Once `closed` it is a small marker, which catches late repeats and names the next one.

    Its fields are replaced and never changed in place, so a shallow copy is a safe draft, and outputs may share them.
    """

    session: str
    closed: bool = False
    seen: Seen = Seen()
    # Seconds since 1970: by the events' own timestamps, and by when Kafka got them.
    first_time: float | None = None
    last_time: float | None = None
    first_arrival: float | None = None
    last_arrival: float | None = None
    seq: int = 0
    turn: int = 0
    corrections: int = 0
    system_text: str = ""
    belief: Belief = msgspec.field(default_factory=Belief)
    undo: list[StoredSnapshot] = []
    # Kept only while a reply model runs.
    history: list[tuple[str, str]] = []
    rows: list[Row] = []
    # Format 1 ends here.
    last_speaker: Speaker | None = None
    attributes: dict[str, str] = {}
    future_times: tuple[float, float] | None = None  # the span of the timestamps that were ahead of the clock
    retracted: Belief | None = None  # with private slots: the latest user message's belief, if it no longer stands

    def infer_last_speaker(self) -> None:
        self.last_speaker = "system" if self.system_text else "user" if self.turn else None

    def marker(self) -> "Conversation":
        """What stays once the session is closed, which holds no text and no value."""
        return Conversation(
            self.session,
            closed=True,
            seen=self.seen.closed(),
            last_time=self.last_time,
            last_arrival=self.last_arrival,
            seq=self.seq,
        )


class FutureStateError(TurnstateError):
    """Stored state was written by a newer release."""


class _Header(msgspec.Struct, array_like=True):
    format: int


_encode = msgspec.msgpack.Encoder().encode
_decode = msgspec.msgpack.Decoder(tuple[int, Conversation]).decode
_CURRENT = _encode((STATE_FORMAT, None))[:-1]
_decode_snapshot = msgspec.msgpack.Decoder(Snapshot).decode


def encode_conversation(conversation: Conversation) -> bytes:
    # A pair, because releases that write format 1 take any array of 16 fields or more for their own.
    return _encode((STATE_FORMAT, conversation))


def decode_conversation(stored: bytes) -> Conversation:
    return _decode(stored)[1] if stored.startswith(_CURRENT) else _from_format_1(stored)


def _from_format_1(stored: bytes) -> Conversation:
    _, session, closed, names, *rest = decode_versioned(stored, list[msgspec.Raw])
    seen = Seen(names=msgspec.msgpack.decode(names, type=bytes))
    conversation = msgspec.msgpack.decode(_encode([session, closed, seen, *rest]), type=Conversation)
    conversation.infer_last_speaker()
    # It believed every timestamp.
    latest = (conversation.last_arrival or math.inf) + MAX_SKEW_SECONDS
    times = [t for t in (conversation.first_time, conversation.last_time) if t and t >= EARLIEST_TIMESTAMP]
    if ahead := [moment for moment in times if moment > latest]:
        conversation.future_times = ahead[0], ahead[-1]
    believed = [moment for moment in times if moment <= latest]
    conversation.first_time = believed[0] if believed and not conversation.closed else None
    conversation.last_time = believed[-1] if believed and not ahead else None
    return conversation


def decode_versioned(stored: bytes, kind: type[Stored]) -> Stored:
    """Decode a stored array whose first field is its format."""
    found = msgspec.msgpack.decode(stored, type=_Header).format
    if found > STATE_FORMAT:
        raise FutureStateError(
            f"The stored state has format {found} and this release reads up to {STATE_FORMAT}: upgrade Turnstate."
        )
    return msgspec.msgpack.decode(stored, type=kind)


def open_snapshot(snapshot: Snapshot | msgspec.Raw) -> Snapshot:
    return snapshot if isinstance(snapshot, Snapshot) else _decode_snapshot(snapshot)
