"""Labelled dialogues, which trackers are trained and scored on."""

import msgspec


class LabelledTurn(msgspec.Struct, kw_only=True):
    """What the system said, the user's answer, and the whole state after it, or null where it has no label."""

    system: str = ""
    user: str
    state: dict[str, str] | None
    alternatives: dict[str, list[str]] | msgspec.UnsetType = msgspec.UNSET  # other right spellings of a slot's value


class Dialogue(msgspec.Struct):
    """One line of the labelled format."""

    id: str
    turns: list[LabelledTurn]
