"""An idiomatic Faust agent that calls transformers in fp32 on batches of 32.

python -m benchmarks.peers.typical BROKER PREFIX FOLDER MODEL
"""

import asyncio
import sys

import faust
import msgspec

from benchmarks.peers.models import typical_tracker
from turnstate.schemas.events import decode_event
from turnstate.worker.core.conversation import decode_conversation, encode_conversation
from turnstate.worker.core.core import Core


def main(broker: str, prefix: str, folder: str, model: str) -> None:
    core, loop = Core(typical_tracker(model)), asyncio.new_event_loop()
    asyncio.set_event_loop(loop)
    app = faust.App(
        f"{prefix}-peer",
        broker=f"kafka://{broker}",
        store="rocksdb://",
        datadir=folder,
        web_enabled=False,
        topic_disable_leader=True,
        table_standby_replicas=0,
        stream_recovery_delay=0,
        stream_buffer_maxsize=32768,  # a small buffer starves the consumer
        loop=loop,
    )
    turns = app.topic(f"{prefix}-turns", value_serializer="raw")
    updates = app.topic(f"{prefix}-state-updates", value_serializer="raw", key_serializer="raw")
    table = app.Table("conversations", partitions=8, key_type=bytes, value_type=bytes, use_partitioner=False)

    @app.agent(turns)
    async def track(stream: faust.Stream) -> None:
        # Every other message is the user's, so 64 events are a batch of 32 turns.
        async for batch in stream.take_events(64, within=0.05):
            events = [decode_event(event.value) for event in batch]
            sources = {event.conversation_id: source for event, source in zip(events, batch, strict=True)}
            conversations = {}
            for key, source in sources.items():
                faust.streams._current_event.set(lambda source=source: source)  # tables take their partition from it
                if stored := table.get(key.encode()):
                    conversations[key] = decode_conversation(stored)
            for update in core.track(events, conversations).updates:
                await updates.send(key=update.conversation_id.encode(), value=msgspec.json.encode(update))
            for key, conversation in conversations.items():
                faust.streams._current_event.set(lambda source=sources[key]: source)
                table[key.encode()] = encode_conversation(conversation)

    faust.Worker(app, loglevel="error", quiet=True, loop=loop).execute_from_commandline()


if __name__ == "__main__":
    main(*sys.argv[1:])
