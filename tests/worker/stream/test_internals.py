"""Each use of aiokafka's private names, against a real broker."""

import asyncio
import gc

import pytest
from aiokafka import AIOKafkaConsumer, AIOKafkaProducer, TopicPartition
from aiokafka.errors import IllegalGenerationError, KafkaError

from turnstate.schemas.errors import TurnstateError
from turnstate.worker.kafka import internals
from turnstate.worker.kafka.admin import admin_client, ensure_topics, topic_settings
from turnstate.worker.kafka.connection import Connection
from turnstate.worker.kafka.internals import producing


def test_stamps_fence_offsets_and_abandoned_clients_leave_nothing(deployment, caplog):
    group, place = deployment.topics.group, TopicPartition(deployment.topics.turns, 0)

    async def scenario():
        stamps, broker = [], deployment.broker
        consumer = AIOKafkaConsumer(
            place.topic, bootstrap_servers=broker, group_id=group, group_instance_id="one", enable_auto_commit=False
        )
        producer = AIOKafkaProducer(bootstrap_servers=broker, transactional_id=group)
        internals.watch_joins(consumer, stamps.append)
        await asyncio.gather(consumer.start(), producer.start())
        internals.stamp_offsets(producer, stamps[-1])
        async with producer.transaction():
            await producer.send_offsets_to_transaction({place: 7}, group)
        internals.stamp_offsets(producer, stamps[-1]._replace(generation=stamps[-1].generation + 1))
        await producer.begin_transaction()
        with pytest.raises(KafkaError) as refusal:
            await producer.send_offsets_to_transaction({place: 9}, group)
        assert isinstance(refusal.value.__cause__, IllegalGenerationError)
        internals.leave_on_stop(consumer)
        await asyncio.gather(internals.abandon(consumer), internals.abandon(producer))
        await asyncio.sleep(0.1)
        assert len(asyncio.all_tasks()) == 1

    asyncio.run(scenario())
    gc.collect()
    assert "never retrieved" not in caplog.text
    with admin_client(Connection(deployment.broker)) as admin:
        assert admin.describe_groups([group])[group]["members"] == []


def test_the_back_off_that_we_shorten_is_still_used():
    assert "BACKOFF_OVERRIDE" in producing._plain_added.__code__.co_names


def test_clients_abandoned_without_a_broker_leave_no_task(deployment):
    async def scenario():
        options, topic = {"bootstrap_servers": deployment.broker}, deployment.topics.turns
        consumer = AIOKafkaConsumer(topic, **options, group_id=deployment.prefix, enable_auto_commit=False)
        producer = AIOKafkaProducer(**options, transactional_id=deployment.prefix)
        await asyncio.gather(consumer.start(), producer.start())
        await producer.partitions_for(topic)

        async def no_connection(*_, **__):
            await asyncio.sleep(0.01)

        producer.client._get_conn = consumer._client._get_conn = no_connection
        await producer.begin_transaction()
        await producer.send(topic, b"never sent", partition=0)
        await asyncio.sleep(0.1)
        await asyncio.gather(internals.abandon(consumer), internals.abandon(producer))
        await asyncio.sleep(0.2)
        assert asyncio.all_tasks() == {asyncio.current_task()}

    asyncio.run(scenario())


def test_a_setting_that_kafka_refuses_is_named_and_done_without(deployment, caplog):
    topic = f"{deployment.prefix}-managed"
    with admin_client(Connection(deployment.broker)) as admin:
        ensure_topics(admin, {topic: {"cleanup.policy": "compact", "segment.bytes": 1, "segment.ms": 12345}}, 1)
        settings = topic_settings(admin, [topic])[topic]
        with pytest.raises(TurnstateError, match=f"topic {topic}-2 .*cleanup.policy"):
            ensure_topics(admin, {f"{topic}-2": {"cleanup.policy": "unheard-of"}}, 1)
    assert (settings["cleanup.policy"], settings["segment.ms"]) == ("compact", "12345")
    assert "goes without segment.bytes=1" in caplog.text
