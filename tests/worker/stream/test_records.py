"""No record can stop a worker, and none is blamed for what is not its fault."""

import asyncio
import json

import msgspec
from aiokafka import AIOKafkaProducer
from aiokafka.producer.message_accumulator import BatchBuilder
from aiokafka.record.default_records import _DefaultRecordBatchBuilderPy

from tests.worker.stream.steps import configure, faulty, last_words
from turnstate.schemas.events import Event
from turnstate.worker.kafka.records import home_partition

TRACE = [("traceparent", b"00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01"), ("tracestate", b"shop=1")]


def said(text, conversation="c"):
    return msgspec.json.encode(Event(conversation, "user", text))


def send_strange_frames(deployment, partition):
    """What only a careless client sends: no time at all, and a header whose name is not UTF-8."""

    class Unencodable(str):
        def encode(self, *_):
            return b"\xff\xfe"

    async def send():
        batch = BatchBuilder(1 << 20, 0)
        batch._builder = _DefaultRecordBatchBuilderPy(2, 0, 0, -1, -1, 0, 1 << 20)
        batch.append(timestamp=-1, key=b"c", value=said("food=plain"))
        batch.append(timestamp=-1, key=b"c", value=said("food=strange"), headers=[(Unencodable(), b"1")])
        async with AIOKafkaProducer(bootstrap_servers=deployment.broker) as producer:
            await (await producer.send_batch(batch, deployment.topics.turns, partition=partition))

    asyncio.run(send())


def test_each_record_that_fails_is_rejected_alone(deployment):
    topics = deployment.topics
    configure(deployment, topics.turns, {"message.timestamp.type": "CreateTime"})
    for topic in (topics.updates, topics.rejected):
        configure(deployment, topic, {"max.message.bytes": 100_000})
    bad = [said("undecodable"), said("trouble secret"), said("unencodable"), said(f"area={'x' * 60_000}")]
    for value in [said("area=north"), bad[0], bad[1], said("day=monday"), bad[2], bad[3], b"x" * 500_000]:
        deployment.producer.produce(topics.turns, value, "c")
    deployment.flush()
    send_strange_frames(deployment, home_partition(b"c", deployment.partitions))
    worker = faulty(deployment, "poison")
    updates = deployment.updates(4)
    assert [(update["seq"], update["state"].get("food")) for update in updates] == [
        (1, None),
        (2, None),
        (3, "plain"),
        (4, "strange"),
    ]
    assert (updates[-1]["state"]["area"], updates[-1]["state"]["day"]) == ("north", "monday")
    rejected = {record.value(): dict(record.headers()) for record in deployment.records(topics.rejected, 5)}
    assert [value[:1] for value, headers in rejected.items() if "truncated" in headers] == [b"x"]
    assert set(bad) < rejected.keys()
    assert "secret" not in str(rejected.values()) + worker.log.read_text()
    assert worker.process.poll() is None


def test_a_model_that_fails_on_everything_rejects_nothing(deployment, traffic):
    traffic.send_turn()
    assert "nothing is lost" in last_words(faulty(deployment, "broken-model"))
    deployment.start()
    traffic.check()


def test_trace_context_reaches_the_update_of_its_record_even_by_a_detour(deployment):
    deployment.start()
    for partition in range(deployment.partitions):
        for text, headers in (("area=traced", [*TRACE, ("other", b"1")]), ("area=plain", None)):
            value = said(text, conversation=f"{text}-{partition}")
            deployment.producer.produce(deployment.topics.turns, value, partition=partition, headers=headers)
    deployment.flush()
    records = deployment.records(deployment.topics.updates, 8)
    found = {(json.loads(record.value())["state"]["area"], tuple(record.headers() or ())) for record in records}
    assert found == {("traced", tuple(TRACE)), ("plain", ())}
    assert deployment.records(deployment.topics.forwarded, 1)
