"""Watches Kafka from a thread of its own: whether it is there, whether the topics change, and what hangs in them."""

import logging
import threading
import time
from typing import Any

from kafka import TopicPartition, errors

from turnstate.schemas.errors import TurnstateError
from turnstate.worker.kafka import markers
from turnstate.worker.kafka.admin import admin_client, describe, topic_settings
from turnstate.worker.kafka.connection import Connection
from turnstate.worker.kafka.errors import HangingTransactionError, KafkaAwayError
from turnstate.worker.kafka.layout import Layout
from turnstate.worker.kafka.transactions import MARKER_SECONDS
from turnstate.worker.stream.health import Health

log = logging.getLogger(__name__)
_LOOK_SECONDS = 5
_LONGEST_HEARTBEAT_SECONDS = 3600
_LONGEST_TRANSACTION_SECONDS = 16 * 60  # past Kafka's own limit for any producer


class Watchdog:
    def __init__(self, connection: Connection, health: Health) -> None:
        self._connection, self._health = connection, health
        self._pause = min(_LOOK_SECONDS, health.stall_seconds / 3)
        self._stopping = threading.Event()
        self._layout: Layout | None = None
        self._held: dict[tuple[TopicPartition, int], float] = {}  # since when readers have stood at that offset
        self._hangs: dict[markers.Hang, float] = {}  # when each was found
        self.outdated: Layout | None = None
        self.heartbeat_seconds: float = _LONGEST_HEARTBEAT_SECONDS  # often enough for the changelog's compaction lag

    def watch(self, layout: Layout) -> None:
        started, self._layout = self._layout is not None, layout
        if not started:
            threading.Thread(target=self._run, name="watchdog", daemon=True).start()

    def stop(self) -> None:
        self._stopping.set()

    def _run(self) -> None:
        while not self._stopping.is_set():
            try:
                with admin_client(self._connection) as admin:
                    while not self._stopping.wait(self._pause):
                        self._look(admin)
            except KafkaAwayError:
                self._health.kafka_away()
                self._held = {}
            except TurnstateError as error:
                self._report(str(error))
            except Exception as error:  # a watchdog that died would leave the worker healthy for ever
                self._report(f"Watching Kafka failed ({error!r}).")
            self._stopping.wait(0.5)

    def _look(self, admin: Any) -> None:
        layout, asked_at = self._layout, time.monotonic()
        assert layout
        if describe(admin, list(layout.facts)) != layout.facts:
            self.outdated = layout
            return
        settings = topic_settings(admin, [layout.topics.changelog])[layout.topics.changelog]
        lags = [int(settings[name]) / 1000 for name in ("segment.ms", "max.compaction.lag.ms") if settings.get(name)]
        self.heartbeat_seconds = max(1, min([_LONGEST_HEARTBEAT_SECONDS, *(lag / 4 for lag in lags)]))
        held = markers.held_back(admin, markers.written_partitions(admin, layout.facts, [layout.topics.group]))
        if _too_few_replicas(admin, layout, int(settings.get("min.insync.replicas") or 2)):
            self._health.kafka_away()
        else:
            self._health.kafka_answered(asked_at)
        stands = [(place, offsets.start) for place, offsets in held.items()]
        self._held = {stand: self._held.get(stand, asked_at) for stand in stands}
        try:
            self._mend(admin, layout, {place: asked_at - at for (place, _), at in self._held.items() if at < asked_at})
        except HangingTransactionError as error:
            self._report(str(error))
        else:
            self._report(None)

    def _mend(self, admin: Any, layout: Layout, stuck: dict[TopicPartition, float]) -> None:
        """Each worker mends its own transactions when it reconnects. This is for those whose worker is gone."""
        hangs, now = [], time.monotonic()
        try:
            hangs = markers.hangs_of_group(admin, stuck, layout.topics.group)
        except errors.TopicAuthorizationFailedError:
            if max(stuck.values()) > markers.UNSEEN_SECONDS:
                raise markers.unseen(stuck) from None
        self._hangs = {hang: self._hangs.get(hang, now) for hang in hangs}
        for hang, found_at in self._hangs.items():
            if now - found_at > MARKER_SECONDS:
                markers.mend(admin, hang)
        for (topic, number), seconds in stuck.items():
            if seconds > _LONGEST_TRANSACTION_SECONDS and topic in layout.facts:
                raise HangingTransactionError(
                    f"Another producer's transaction hangs on {topic}-{number}, and nothing after it can be read: "
                    "find its owner with Kafka's `kafka-transactions.sh describe-producers`."
                )

    def _report(self, remedy: str | None) -> None:
        if remedy and remedy != self._health.block:
            log.error("%s", remedy)
        self._health.set_block("watchdog", remedy)


def _too_few_replicas(admin: Any, layout: Layout, needed: int) -> bool:
    """Then leaders answer, but take no writes."""
    partitions = [each for topic in admin.describe_topics(list(layout.facts)) for each in topic["partitions"]]
    return any(len(each["isr_nodes"]) < min(needed, len(each["replica_nodes"])) for each in partitions)
