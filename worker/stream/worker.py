"""A worker's process: it keeps the agent connected to Kafka until it is told to stop."""

import asyncio
import gc
import logging
import signal
import sys
from concurrent.futures import ThreadPoolExecutor

from turnstate.worker.core.core import Core
from turnstate.worker.kafka.admin import ask
from turnstate.worker.kafka.errors import CodecRefusedError, HangingTransactionError, KafkaAwayError
from turnstate.worker.kafka.layout import Layout, check_sole_publisher, prepare_topics
from turnstate.worker.kafka.reconnecting import first_of, until_done
from turnstate.worker.kafka.transactions import open_committer
from turnstate.worker.stream.agent import run_agent
from turnstate.worker.stream.batch import Batch, Batcher
from turnstate.worker.stream.chunk import Chunk
from turnstate.worker.stream.health import Health
from turnstate.worker.stream.membership import Membership
from turnstate.worker.stream.metrics import Metrics, serve_metrics
from turnstate.worker.stream.settings import Settings
from turnstate.worker.stream.table import Table
from turnstate.worker.stream.watchdog import Watchdog
from turnstate.worker.stream.writer import Writer

log = logging.getLogger(__name__)
_STOP_SECONDS = 15
_RIVAL_SECONDS = 5  # by then a group that started together with ours has made its first commit


class Worker:
    def __init__(self, core: Core, settings: Settings) -> None:
        self._core, self.settings = core, settings
        self.table = Table(settings.data_dir / settings.topics.group)
        self.health = Health(settings.stall_seconds)
        self.metrics = Metrics(core.model.name, core.model.slots, self.health)
        self._watchdog = Watchdog(settings.connection, self.health)
        self._layout: Layout | None = None
        self._compress, self._publishes_alone = True, False
        self._model_thread = ThreadPoolExecutor(1, "tracking")
        self._topics_exist, self._stopping = asyncio.Event(), asyncio.Event()

    async def run(self) -> None:
        """Serve until SIGTERM or SIGINT."""
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, self._stopping.set)
        site = await serve_metrics(self.metrics, self.settings.metrics_host, self.settings.metrics_port)
        serving = asyncio.ensure_future(first_of(until_done("worker", self._connect, self._failed), self._relay()))
        try:
            await first_of(asyncio.wait([serving]), self._stopping.wait())
            if self._layout:
                await asyncio.wait([serving], timeout=_STOP_SECONDS)  # the batch in hand commits
            if serving.done():
                serving.result()
        finally:
            self._watchdog.stop()
            serving.cancel()
            await asyncio.wait([serving], timeout=5)
            await site.cleanup()
            self._model_thread.shutdown()
            self.table.close()

    async def _relay(self) -> None:
        await self._topics_exist.wait()
        if self.settings.input and self._layout:
            from turnstate.worker.stream.relay import relay

            await relay(self.settings.connection, self._layout, self.settings.input, self.metrics)
        await asyncio.Event().wait()

    def _failed(self, error: Exception) -> None:
        self.metrics.reconnects += 1
        self.health.set_block("worker", str(error) if isinstance(error, HangingTransactionError) else None)

    async def _connect(self) -> None:
        """One set of clients, for as long as it works."""
        if self._stopping.is_set():
            return
        connection, group = self.settings.connection, self.settings.topics.group
        layout = await self._prepare_topics()
        own_id = f"{group}-{self.table.worker_id}"
        async with open_committer(connection, own_id, group, layout.facts, layout.claim) as committer:
            self.health.set_block("worker", None)
            writer = Writer(committer, layout.topics, self.table, self.metrics)
            try:
                async with Membership(self.settings, layout, self.table, writer, self.metrics) as membership:
                    await first_of(self._track(layout, membership, writer), membership.watch_lag(), self._watch(layout))
            except CodecRefusedError as error:
                if not self._compress:
                    raise
                self._compress = False
                raise KafkaAwayError(f"{error.refusal}, so the changelog goes without snappy.") from None
            finally:
                await asyncio.wrap_future(self._model_thread.submit(int))  # no batch may still be reading the table

    async def _prepare_topics(self) -> Layout:
        settings, replies = self.settings, self._core.reply_model is not None
        layout = await ask(
            settings.connection, prepare_topics, settings.topics, settings.partitions, replies, self._layout
        )
        self._layout = layout
        self.table.follow(layout.facts[settings.topics.changelog].id, layout.partitions)
        self._watchdog.watch(layout)
        if not self._publishes_alone:
            await ask(settings.connection, check_sole_publisher, layout)
        self._topics_exist.set()
        return layout

    async def _track(self, layout: Layout, membership: Membership, writer: Writer) -> None:
        batcher = Batcher(self._core, layout, lambda: self._watchdog.heartbeat_seconds, compress=self._compress)

        async def track(chunk: Chunk) -> Batch:
            with membership.pace.timing(chunk):
                return await asyncio.wrap_future(self._model_thread.submit(batcher.prepare, chunk))

        try:
            await run_agent(layout.topics.group, membership.chunks(self._stopping), track, writer)
        finally:
            await writer.cancel()

    async def _watch(self, layout: Layout) -> None:
        async def look_for_rivals() -> None:
            if not self._publishes_alone:
                await asyncio.sleep(_RIVAL_SECONDS)
                await ask(self.settings.connection, check_sole_publisher, layout)
                self._publishes_alone = True
            await asyncio.Event().wait()

        async def wait_for_change() -> None:
            while self._watchdog.outdated is not layout:
                await asyncio.sleep(0.5)
            raise KafkaAwayError("Its topics have changed.")

        await first_of(look_for_rivals(), wait_for_change())


def run_worker(core: Core, settings: Settings) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("turnstate").setLevel(logging.INFO)
    logging.getLogger("asyncio").setLevel(logging.CRITICAL)  # abandoned clients leave futures behind
    worker = Worker(core, settings)
    sys.setswitchinterval(0.001)  # a commit's round trips should not each wait long for the tracking thread
    gc.freeze()
    gc.set_threshold(50_000)
    asyncio.run(worker.run())
