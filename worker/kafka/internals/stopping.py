"""Stops aiokafka's clients."""

import asyncio
from contextlib import suppress
from typing import Any

from aiokafka import AIOKafkaConsumer, AIOKafkaProducer
from aiokafka.errors import ProducerClosed

_STOP_SECONDS = 2


def leave_on_stop(consumer: AIOKafkaConsumer) -> None:
    """A static member would keep its partitions until its session timed out."""
    if consumer._coordinator:
        consumer._coordinator._group_instance_id = None


async def abandon(client: AIOKafkaConsumer | AIOKafkaProducer) -> None:
    """Stop a client in any condition. Without a broker, `stop` alone would retry for ever."""
    if isinstance(client, AIOKafkaProducer):  # or `stop` would leave a task waiting to send them
        client._message_accumulator.fail_all(ProducerClosed())
        # An error that nobody has looked at is printed whenever its future is collected, even at exit.
        if ending := client._txn_manager and client._txn_manager.wait_for_transaction_end():
            ending.add_done_callback(lambda done: done.cancelled() or done.exception())
    stopping = asyncio.ensure_future(client.stop())
    await asyncio.wait([stopping], timeout=_STOP_SECONDS)
    if stopping.done() and not stopping.cancelled() and not stopping.exception():
        return
    network = client.client if isinstance(client, AIOKafkaProducer) else client._client
    _cut_off(network)
    for task in filter(None, [stopping, *_routines(client)]):
        task.cancel()
    with suppress(Exception):
        await asyncio.wait([asyncio.ensure_future(network.close())], timeout=_STOP_SECONDS)


def _routines(client: Any) -> list[asyncio.Task[Any] | None]:
    if isinstance(client, AIOKafkaProducer):
        return [client._sender.sender_task]
    names = ("_coordination_task", "_heartbeat_task", "_commit_refresh_task", "_reset_committed_task")
    fetching = [client._fetcher._fetch_task, *client._fetcher._pending_tasks] if client._fetcher else []
    return [*fetching, *(getattr(client._coordinator, name, None) for name in names)]


def _cut_off(network: Any) -> None:
    """The routines start tasks of their own, which retry until the network cancels them."""

    def cancelled(*_: Any, **__: Any) -> None:
        raise asyncio.CancelledError

    network.ready = network.force_metadata_update = network.coordinator_lookup = cancelled
    if network._md_update_fut:
        network._md_update_fut.cancel()
