"""A stand-in worker with the fault that `FAULT` names. Its model acts on the word "trouble"."""

import asyncio
import os
import resource
import signal
import time

from aiokafka import AIOKafkaProducer
from aiokafka.errors import KafkaTimeoutError
from aiokafka.producer.sender import SendProduceReqHandler

from tests.support import standin_worker
from tests.support.standin import StandInTracker
from turnstate.schemas.events import decode_event
from turnstate.worker.stream import health, inbox, restoring

FAULT = os.environ["FAULT"]
advance, commit, read_between = StandInTracker.advance, AIOKafkaProducer.commit_transaction, restoring.read_between


class OutOfMemoryError(RuntimeError):
    """Named as torch's is."""


def troubled(model, turns):
    if FAULT == "broken-model":
        raise RuntimeError("the device is gone")
    if any("trouble" in turn.user for turn in turns):
        if FAULT == "memory":
            raise OutOfMemoryError
        if FAULT == "poison":
            raise KeyError(turns[-1].user)
        if FAULT == "kill":
            os.kill(os.getpid(), signal.SIGKILL)
        if FAULT == "disk":  # no file can grow any more
            resource.setrlimit(resource.RLIMIT_FSIZE, (1024, 1024))
        time.sleep({"hang": 600, "slow": 4}.get(FAULT, 0))
    cut = advance(model, turns)
    for turn in turns:
        if turn.user == "unencodable":
            turn.after.state["area"] = "\ud83d"
    return cut


def fragile_decode(record):
    return 1 / 0 if b"undecodable" in record else decode_event(record)


def answering(code, refused):
    """Kafka stores the batches that are `refused`, in a transaction that never commits, but answers with `code`."""

    def handle(handler, response):
        for topic, partitions in response.topics:
            for index, (partition, _, *rest) in enumerate(partitions):
                if refused(topic, handler._batches[topic, partition].get_data_buffer()):
                    partitions[index] = (partition, code, *rest)
        handle_response(handler, response)

    handle_response, SendProduceReqHandler.handle_response = SendProduceReqHandler.handle_response, handle


async def stuck_restore(*_):
    await asyncio.Event().wait()


async def unsure_commit(producer, calls=[]):  # noqa: B006
    """Of the first four commits, half go through, and none says so."""
    calls.append(None)
    if len(calls) % 2 or len(calls) > 4:
        await commit(producer)
    if len(calls) <= 4:
        raise KafkaTimeoutError


async def slow_restore(*arguments):
    async for run in read_between(*arguments):
        await asyncio.sleep(1)
        yield run


StandInTracker.advance = troubled
if FAULT == "unsure":
    AIOKafkaProducer.commit_transaction = unsure_commit
if FAULT == "slow-restore":
    restoring.read_between = slow_restore
if FAULT == "stuck-restore":
    restoring._catch_up, health._RECOVERY_SECONDS = stuck_restore, 0
if FAULT == "unlisted-error":
    answering(-1, lambda topic, _: topic.endswith("updates"))
    health._RECOVERY_SECONDS = 0
if FAULT == "no-snappy":
    answering(76, lambda _, batch: batch[22] & 7)  # UNSUPPORTED_COMPRESSION_TYPE, by the batch's attributes
if FAULT == "poison":
    inbox.decode_event = fragile_decode
standin_worker.main()
