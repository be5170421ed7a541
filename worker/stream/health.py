"""The probes: `/healthz` fails for what a restart could mend or an operator must see, but not for an outage."""

import math
import time

_RECOVERY_SECONDS = 20  # after a start or an outage, Kafka takes this long to drop dead members and their transactions


class Health:
    def __init__(self, stall_seconds: float) -> None:
        self.stall_seconds = stall_seconds
        self.restored = False
        self._blocks: dict[str, str | None] = {}  # by who found them
        self._expected_since = time.monotonic() + _RECOVERY_SECONDS
        self._kafka_seen = -math.inf
        self._relay_failing_since = math.inf
        self.outage: str | None = None  # of a service that input waits for, other than Kafka

    def progress(self) -> None:
        """Input has been committed, or none waits, or a restore has got further than any before it."""
        self._expected_since = time.monotonic()

    def kafka_away(self) -> None:
        self._expected_since = time.monotonic() + _RECOVERY_SECONDS
        self._relay_failing_since = math.inf

    def relay_failed(self) -> None:
        self._relay_failing_since = min(self._relay_failing_since, time.monotonic() + _RECOVERY_SECONDS)

    def relay_works(self) -> None:
        self._relay_failing_since = math.inf

    def kafka_answered(self, asked_at: float) -> None:
        self._kafka_seen = asked_at

    def set_block(self, finder: str, remedy: str | None) -> None:
        self._blocks = self._blocks | {finder: remedy}  # replaced whole, as another thread may be reading it

    @property
    def block(self) -> str | None:
        return next(filter(None, self._blocks.values()), None)

    @property
    def problem(self) -> str | None:
        stalled = self._kafka_seen - min(self._expected_since, self._relay_failing_since) > self.stall_seconds
        return self.block or ("stalled" if stalled else None)

    @property
    def ready(self) -> bool:
        return self.restored and not self.block and not self.outage
