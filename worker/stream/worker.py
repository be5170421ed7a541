"""The worker: a Faust agent tracks each chunk of input while the one before it commits.

Faust's own consumer, producer and table recovery stay off. They acknowledge events that failed, and write RocksDB
before the changelog, so they lose and repeat updates.
"""

import asyncio
import gc
import logging
import signal
import sys
import time
from collections.abc import AsyncIterable, Coroutine, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import faust
from faust.app import BootStrategy

from turnstate.schemas.errors import TurnstateError
from turnstate.worker.core.core import Core
from turnstate.worker.kafka.admin import prepare_topics
from turnstate.worker.kafka.internals import abandon, leave_on_stop
from turnstate.worker.kafka.reconnecting import until_done
from turnstate.worker.kafka.transactions import open_committer
from turnstate.worker.stream.batch import Batch, Batcher, Chunk
from turnstate.worker.stream.membership import Membership
from turnstate.worker.stream.metrics import Metrics, serve_metrics
from turnstate.worker.stream.settings import Settings
from turnstate.worker.stream.table import Table
from turnstate.worker.stream.writer import Writer

_BATCH_SECONDS = 0.25  # under a backlog; otherwise a batch is whatever came while the model was busy
_FEWEST_RECORDS, _MOST_RECORDS = 64, 8192
_STOP_SECONDS = 15


class _AgentsOnly(BootStrategy):
    def server(self) -> Iterable[Any]:
        return self.agents()


class Worker:
    def __init__(self, core: Core, settings: Settings) -> None:
        self.settings, topics = settings, settings.topics
        facts = prepare_topics(settings.connection, topics, settings.partitions, replies=core.reply_model is not None)
        self.partitions = facts[topics.turns].partitions
        self.table = Table(settings.data_dir / topics.group, facts[topics.changelog].id, self.partitions)
        self.batcher = Batcher(core, topics, {name: topic.partitions for name, topic in facts.items()})
        self.metrics = Metrics(core.model.name, core.model.slots, settings.stall_seconds)
        self._model_thread = ThreadPoolExecutor(1, "tracking")
        self._stopping = asyncio.Event()

    async def run(self) -> None:
        """Serve until SIGTERM or SIGINT."""
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, self._stopping.set)
        site = await serve_metrics(self.metrics, self.settings.metrics_host, self.settings.metrics_port)
        app = faust.App(self.settings.topics.group, datadir=self.settings.data_dir, loop=asyncio.get_running_loop())
        app.boot_strategy = _AgentsOnly(app)
        self._agent = app.agent(app.channel(), name="track")(self._track)
        await app.agents.start()
        app.flow_control.resume()
        serving = asyncio.ensure_future(_first_of(self._stay_connected(), *self._relays()))
        try:
            await _first_of(asyncio.wait([serving]), self._stopping.wait())
            await asyncio.wait([serving], timeout=_STOP_SECONDS)  # the batch in hand commits
            if serving.done():
                serving.result()
        finally:
            serving.cancel()
            await asyncio.wait([serving], timeout=5)
            await app.agents.stop()
            await site.cleanup()
            self._model_thread.shutdown()
            self.table.close()

    async def _track(self, chunks: AsyncIterable[tuple[Chunk, asyncio.Future[Batch]]]) -> None:
        """The agent. Its errors go to the caller, since Faust would restart it and go on with the next chunk."""
        async for chunk, result in chunks:
            work = asyncio.wrap_future(self._model_thread.submit(self.batcher.prepare, chunk))
            await asyncio.wait([work])
            if (error := work.exception()) and not result.done():
                result.set_exception(_explained(error))
            elif not result.done():
                result.set_result(work.result())

    def _relays(self) -> list[Coroutine[Any, Any, None]]:
        if self.settings.rasa_topic is None:
            return []
        from turnstate.worker.stream.relay import relay_rasa

        def count(outcome: str, records: int) -> None:
            self.metrics.events[outcome] += records

        settings = self.settings
        return [relay_rasa(settings.connection, settings.topics, self.settings.rasa_topic, settings.rasa_wait, count)]

    async def _stay_connected(self) -> None:
        def count_failure() -> None:
            self.metrics.reconnects += 1

        await until_done("worker", self._connect_and_serve, count_failure)

    async def _connect_and_serve(self) -> None:
        if self._stopping.is_set():
            return
        settings = self.settings
        membership = Membership(settings, self.partitions, self.table, self.metrics)
        group = settings.topics.group
        try:
            async with open_committer(settings.connection, f"{group}-{self.table.worker_id}", group) as committer:
                async with asyncio.timeout(4 * settings.session_seconds):
                    await membership.consumer.start()
                writer = Writer(committer, settings.topics, self.table, self.metrics)
                await _first_of(self._serve(membership, writer), membership.watch_lag())
                leave_on_stop(membership.consumer)
        finally:
            self.metrics.ready = False
            await abandon(membership.consumer)
            await asyncio.wrap_future(self._model_thread.submit(int))  # no batch may still be reading the table

    async def _serve(self, membership: Membership, writer: Writer) -> None:
        async def commit(batch: Batch) -> None:
            if batch.offsets:
                await writer.commit(batch)
                membership.committed.update(batch.offsets)

        committing: asyncio.Future[None] = asyncio.ensure_future(asyncio.sleep(0))
        most = _FEWEST_RECORDS
        try:
            while not self._stopping.is_set():
                if membership.needs_restore:
                    await committing
                    await _first_of(membership.restore(), self._stopping.wait())
                elif chunk := await membership.fetch(most):
                    started, result = time.monotonic(), asyncio.get_running_loop().create_future()
                    await self._agent.channel.send(value=(chunk, result))
                    batch = await result
                    if (count := sum(map(len, chunk.records.values()))) >= most // 2:
                        fitting = int(count * _BATCH_SECONDS / (time.monotonic() - started))
                        most = max(_FEWEST_RECORDS, min(fitting, 4 * most, _MOST_RECORDS))
                    await committing
                    committing = asyncio.ensure_future(commit(batch))
            await committing
        finally:
            committing.cancel()
            await asyncio.gather(committing, return_exceptions=True)


async def _first_of(*work: Coroutine[Any, Any, Any]) -> None:
    """Run until one ends, cancel the rest, and raise what it raised."""
    tasks = [asyncio.ensure_future(each) for each in work]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    for task in done:
        task.result()


def _explained(error: BaseException) -> BaseException:
    if "OutOfMemory" in type(error).__name__ or isinstance(error, MemoryError):
        return TurnstateError(
            "The model ran out of memory; nothing is lost, and a restart goes on from the last commit."
        )
    return error


def run_worker(core: Core, settings: Settings) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("turnstate").setLevel(logging.INFO)
    logging.getLogger("asyncio").setLevel(logging.CRITICAL)  # abandoned clients leave futures behind
    worker = Worker(core, settings)
    sys.setswitchinterval(0.001)  # a commit's round trips should not each wait long for the tracking thread
    gc.freeze()
    gc.set_threshold(50_000)
    asyncio.run(worker.run())
