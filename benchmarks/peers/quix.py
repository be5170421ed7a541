"""Quix Streams with RocksDB state, exactly once.

python -m benchmarks.peers.quix BROKER PREFIX FOLDER [MODEL GRAPH BATCH_SIZE SHARE SHARES]

With no model it is a stateful dataframe around the stand-in. A dataframe sees one message at a time, so with a
model it drives Quix's consumer, producer and store itself, to batch turns. Each process takes a share of the
partitions and one core. MODEL may be `stand-in`.
"""

import sys
from pathlib import Path
from typing import Any

import msgspec
from confluent_kafka import OFFSET_BEGINNING, TopicPartition
from quixstreams import Application, State
from quixstreams.state.rocksdb import RocksDBStorePartition

from tests.support.standin import StandInTracker
from turnstate.schemas.events import decode_event
from turnstate.worker.core.conversation import decode_conversation, encode_conversation
from turnstate.worker.core.core import Core


def dataframe(app: Application, prefix: str) -> None:
    core = Core(StandInTracker())

    def track(record: bytes, state: State) -> list[bytes]:
        event = decode_event(record)
        stored = state.get_bytes("c")
        conversations = {event.conversation_id: decode_conversation(stored)} if stored else {}
        updates = core.track([event], conversations).updates
        state.set_bytes("c", encode_conversation(conversations[event.conversation_id]))
        return [msgspec.json.encode(update) for update in updates]

    turns = app.dataframe(app.topic(f"{prefix}-turns", value_deserializer="bytes"))
    turns.apply(track, stateful=True, expand=True).to_topic(
        app.topic(f"{prefix}-state-updates", value_serializer="bytes")
    )
    app.run()


def batched(app: Application, prefix: str, folder: str, model: str, graph: str, *numbers: str) -> None:
    batch_size, share, shares = map(int, numbers)
    if model == "stand-in":
        core = Core(StandInTracker())
    else:
        from benchmarks.peers.models import tuned_tracker

        core = Core(tuned_tracker(model, Path(graph), batch_size))
    topic = f"{prefix}-turns"
    store = RocksDBStorePartition(str(Path(folder, "store")))
    with app.get_consumer(auto_commit_enable=False) as consumer, app.get_producer(transactional=True) as producer:
        count = len(consumer.list_topics(topic).topics[topic].partitions or ())
        consumer.assign([TopicPartition(topic, number, OFFSET_BEGINNING) for number in range(share, count, shares)])
        while True:
            records: list[Any] = consumer.consume(2048, 0.02)
            if not records:
                continue
            state, events = store.begin(), [decode_event(record.value()) for record in records]
            stored = {key: state.get_bytes("c", key.encode()) for key in {event.conversation_id for event in events}}
            conversations = {key: decode_conversation(value) for key, value in stored.items() if value}
            updates = core.track(events, conversations).updates
            producer.begin_transaction()
            for update in updates:
                producer.produce(f"{prefix}-state-updates", msgspec.json.encode(update), update.conversation_id)
            for key, conversation in conversations.items():
                state.set_bytes("c", value := encode_conversation(conversation), key.encode())
                producer.produce(f"{prefix}-turnstate-conversations-changelog", value, key)
            producer.send_offsets_to_transaction(
                consumer.position(consumer.assignment()), consumer.consumer_group_metadata()
            )
            producer.commit_transaction()
            state.prepare()
            state.flush()


def main(broker: str, prefix: str, folder: str, *model: str) -> None:
    app = Application(
        broker,
        consumer_group=f"{prefix}-peer",
        auto_offset_reset="earliest",
        processing_guarantee="exactly-once",
        commit_interval=0.25,  # as long as Turnstate's longest batch
        state_dir=folder,
        consumer_extra_config={"fetch.queue.backoff.ms": 10, "fetch.wait.max.ms": 50},
        loglevel="ERROR",
    )
    batched(app, prefix, folder, *model) if model else dataframe(app, prefix)


if __name__ == "__main__":
    main(*sys.argv[1:])
