"""The lifecycle's settings and limits, which the stream, backfill and the Python API share."""

from dataclasses import dataclass

DEFAULT_IDLE_SECONDS = 24 * 3600.0
DEFAULT_REWIND_DEPTH = 8
MARKER_SECONDS = 24 * 3600.0  # how long a closed session's marker outlives the idle time
REMEMBERED_MESSAGE_IDS = 256
MAX_KEPT_CHARACTERS = 2000  # of unanswered system text, and of each message in a reply model's history
MAX_HISTORY_TURNS = 8


@dataclass(frozen=True)
class Rules:
    idle_seconds: float = DEFAULT_IDLE_SECONDS
    rewind_depth: int = DEFAULT_REWIND_DEPTH
    include_text: bool = False
