"""A stand-in worker with the fault that `FAULT` names. Its model acts on the word "trouble"."""

import os
import resource
import signal
import time

from aiokafka import AIOKafkaProducer
from aiokafka.errors import KafkaTimeoutError

from tests.support import standin_worker
from tests.support.standin import StandInTracker
from turnstate.worker.stream import restoring

FAULT = os.environ["FAULT"]
advance, commit, read_between = StandInTracker.advance, AIOKafkaProducer.commit_transaction, restoring.read_between


class OutOfMemoryError(RuntimeError):
    """Named as torch's is."""


def troubled(model, turns):
    if any("trouble" in turn.user for turn in turns):
        if FAULT == "memory":
            raise OutOfMemoryError
        if FAULT == "kill":
            os.kill(os.getpid(), signal.SIGKILL)
        if FAULT == "disk":  # no file can grow any more
            resource.setrlimit(resource.RLIMIT_FSIZE, (1024, 1024))
        time.sleep({"hang": 600, "slow": 4}.get(FAULT, 0))
    return advance(model, turns)


async def unsure_commit(producer, calls=[]):  # noqa: B006
    """Of the first four commits, half go through, and none says so."""
    calls.append(None)
    if len(calls) % 2 or len(calls) > 4:
        await commit(producer)
    if len(calls) <= 4:
        raise KafkaTimeoutError


async def slow_restore(*arguments):
    async for run in read_between(*arguments):
        await restoring.asyncio.sleep(1)
        yield run


StandInTracker.advance = troubled
if FAULT == "unsure":
    AIOKafkaProducer.commit_transaction = unsure_commit
if FAULT == "slow-restore":
    restoring.read_between = slow_restore
standin_worker.main()
