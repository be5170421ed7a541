"""The product, as a Faust agent: it takes chunks of turn events from its stream, tracks them and commits.

Faust gives the app, the channel, the stream and the agent. Its own consumer, producer, tables and supervisor stay off:
they acknowledge events that failed, write RocksDB before the changelog, and go on after an error without rewinding.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Any, Self, cast

import faust

from turnstate.worker.stream.batch import Batch
from turnstate.worker.stream.chunk import Chunk
from turnstate.worker.stream.writer import Writer


class Turns(faust.Channel[Chunk]):
    """A channel with no queue, so that no chunk can wait in one while its partitions move to another worker."""

    def __init__(self, app: faust.App, chunks: AsyncIterator[Chunk]) -> None:
        super().__init__(app, is_iterator=True)
        self._chunks = chunks

    def clone(self, **_: Any) -> Self:
        return self

    async def __anext__(self) -> Any:
        return await anext(self._chunks)


async def run_agent(
    group: str, chunks: AsyncIterator[Chunk], track: Callable[[Chunk], Awaitable[Batch]], writer: Writer
) -> None:
    """Returns when the chunks end. After an error the worker starts again from what has been committed."""
    app = faust.App(group, loop=asyncio.get_running_loop())

    @app.agent(Turns(app, chunks))
    async def track_conversations(stream: faust.StreamT[Chunk]) -> None:
        async for chunk in stream:
            # Decode the turns, run them through the model with their stored states, and encode what changed.
            batch = await track(chunk)
            # One transaction takes the updates, the states and the input offsets, while the next chunk is tracked.
            await writer.commit(batch)
        await writer.flush()

    # Awaited here and not under Faust's supervisor, so that its errors reach the worker.
    await cast(Awaitable[None], track_conversations())
