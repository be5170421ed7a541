"""Labelled dialogues, which trackers are trained and scored on."""

from collections.abc import Mapping
from datetime import UTC, datetime

import msgspec
from xxhash import xxh32_hexdigest

PRIVATE = "[private]"  # stands for a private slot's value, in states and in text


class LabelledTurn(msgspec.Struct, kw_only=True):
    """What the system said, the user's answer, and the whole state after it, or null where it has no label."""

    system: str = ""
    user: str
    state: dict[str, str] | None
    alternatives: dict[str, list[str]] | msgspec.UnsetType = msgspec.UNSET  # other right spellings of a slot's value
    timestamp: datetime | msgspec.UnsetType = msgspec.UNSET  # of the user's message, from which dates are worked out
    labelled_by: str | msgspec.UnsetType = msgspec.UNSET  # a model; a label without it is a person's
    checksum: str | msgspec.UnsetType = msgspec.UNSET  # of the model's state, so that a person's correction shows

    @property
    def moment(self) -> float | None:
        """The timestamp in seconds since 1970."""
        return self.timestamp.replace(tzinfo=self.timestamp.tzinfo or UTC).timestamp() if self.timestamp else None

    @property
    def by_person(self) -> bool:
        return self.state is not None and not self.labelled_by


def state_checksum(state: Mapping[str, object]) -> str:
    return xxh32_hexdigest(ascii(sorted(state.items())).encode())


class Dialogue(msgspec.Struct):
    """One line of the labelled format."""

    id: str
    turns: list[LabelledTurn]
