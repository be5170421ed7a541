"""What is stored for a conversation, and its bytes."""

from typing import TYPE_CHECKING, TypeVar

import msgspec

from turnstate.models.interface import Belief
from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.events import Row, Speaker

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
    """One session's state. Once `closed` it is a small marker, which catches late repeats and names the next one."""

    session: str
    closed: bool = False
    seen: bytes = b""  # hashes of the latest message ids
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
    attributes: dict[str, str] = {}  # never changed in place, since updates share it

    def infer_last_speaker(self) -> None:
        self.last_speaker = "system" if self.system_text else "user" if self.turn else None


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
    if stored.startswith(_CURRENT):
        return _decode(stored)[1]
    _, *fields = decode_versioned(stored, list[msgspec.Raw])  # format 1 is one flat array
    conversation = msgspec.msgpack.decode(_encode(fields), type=Conversation)
    conversation.infer_last_speaker()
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
