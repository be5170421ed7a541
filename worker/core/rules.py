"""The lifecycle's settings and limits, which the stream, backfill and the Python API share."""

from dataclasses import dataclass

DEFAULT_IDLE_SECONDS = 24 * 3600.0
DEFAULT_REWIND_DEPTH = 8
MARKER_SECONDS = 24 * 3600.0  # how long a closed session's marker outlives the idle time
EARLIEST_TIMESTAMP = 946_684_800.0  # the year 2000: an earlier time comes from a clock that was never set
MAX_SKEW_SECONDS = 300.0  # how far a producer's clock may run ahead
REMEMBERED_IDS = 2048
MAX_KEPT_CHARACTERS = 2000  # of unanswered system text, and of each message in a reply model's history
MAX_HISTORY_TURNS = 8


@dataclass(frozen=True)
class Rules:
    idle_seconds: float = DEFAULT_IDLE_SECONDS
    rewind_depth: int = DEFAULT_REWIND_DEPTH
    include_text: bool = False

    @property
    def skew_seconds(self) -> float:
        """A timestamp that is further ahead than this is in the future. Skew alone never makes up the idle time."""
        return min(MAX_SKEW_SECONDS, self.idle_seconds / 2)

    def lifetime(self, *, closed: bool) -> float:
        """How long a conversation, or the marker of a closed one, outlasts its last event."""
        return self.idle_seconds + MARKER_SECONDS * closed
