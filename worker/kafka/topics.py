"""The names of a deployment's topics."""

import re
from dataclasses import astuple, dataclass

from turnstate.schemas.errors import TurnstateError

DEFAULT_PARTITIONS = 8
CHANGELOG_SUFFIX = "-conversations-changelog"


@dataclass(frozen=True)
class Topics:
    group: str = "turnstate"
    turns: str = "turns"
    updates: str = "state-updates"
    summaries: str = "conversation-summaries"
    rejected: str = "turns-rejected"
    replies: str = "reply-suggestions"

    def __post_init__(self) -> None:
        for name in astuple(self):
            if not re.fullmatch(r"[\w.-]{1,200}", name, re.ASCII):
                raise TurnstateError(f"{name!r} cannot name a topic: use up to 200 letters, digits, '.', '_' and '-'.")
        if self.turns in (self.updates, self.summaries, self.rejected, self.replies):
            raise TurnstateError(f"Topic {self.turns} cannot be both the input and an output.")

    @property
    def changelog(self) -> str:
        return self.group + CHANGELOG_SUFFIX

    @property
    def forwarded(self) -> str:
        return f"{self.group}-forwarded"

    def prefixed(self, prefix: str) -> "Topics":
        """A whole deployment of its own, beside this one."""
        return Topics(*(f"{prefix}-{name}" for name in astuple(self))) if prefix else self
