"""What the tracking core asks of a model."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

import msgspec

from turnstate.schemas.events import Row


class Belief(msgspec.Struct, array_like=True, gc=False):
    """A tracker's view of a conversation after one turn. Stored; never changed once a model has filled it."""

    model: str = ""
    state: dict[str, str] = {}
    confidence: dict[str, float] = {}
    hidden: bytes = b""  # the recurrent state, which only `model` can read


class Turn(msgspec.Struct, gc=False):
    """A user message with what the system said before it. `before` may be the `after` of an earlier turn."""

    system: str
    user: str
    before: Belief
    after: Belief
    moment: float | None = None  # the message's timestamp, in seconds since 1970


Mask = Callable[[str, Belief], str]


class TrackerModel(Protocol):
    """A tracker with private slots also has these two, which the core looks up by name:

    `mask(text, belief) -> str` hides private values, and is idempotent. The belief is the conversation's after its
    latest user message, and may be blank or another model's. Without private slots, `mask` is absent or None.

    `adopt(belief) -> Belief` makes another model's belief its own, with no private value left in it.
    """

    name: str
    slots: Sequence[str]

    def advance(self, turns: Sequence[Turn]) -> int:
        """Fill in every turn's `after`, and return how many turns were cut to fit the model's window."""


class ReplyRequest(NamedTuple):
    history: Sequence[tuple[str, str]]  # (system, user) pairs, the message to answer last
    rows: Sequence[Row]


class Suggestion(NamedTuple):
    reply: str
    rows: list[Row]


class ReplyModel(Protocol):
    name: str

    def suggest(self, requests: Sequence[ReplyRequest]) -> list[Suggestion]:
        """One suggestion for each request, whatever its batch-mates are."""
