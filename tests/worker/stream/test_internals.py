"""Each use of aiokafka's private names, against a real broker."""

import asyncio

import pytest
from aiokafka import AIOKafkaConsumer, AIOKafkaProducer, TopicPartition
from aiokafka.errors import IllegalGenerationError, KafkaError

from turnstate.worker.kafka import internals
from turnstate.worker.kafka.admin import admin_client
from turnstate.worker.kafka.connection import Connection
from turnstate.worker.kafka.internals import producing


def test_stamps_fence_offsets_and_abandoned_clients_leave_nothing(deployment):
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
    with admin_client(Connection(deployment.broker)) as admin:
        assert admin.describe_groups([group])[group]["members"] == []


def test_the_back_off_that_we_shorten_is_still_used():
    assert "BACKOFF_OVERRIDE" in producing._plain_added.__code__.co_names
