"""A stand-in worker that kills or stops itself at a chosen step of the write path.

It watches the file `CHAOS_TRIGGER` for "SIGNAL step", or for "SIGNAL step PID" to signal its broker instead.
`CHAOS_BREAK` breaks one safeguard on purpose.

A topic named in the trigger's `.skip` file is left out of the next transaction that writes to it, as its coordinator
sees it. On a broker that does not verify transactions, that topic then gets no marker, just as if Kafka had skipped it.
"""

import os
import signal
from pathlib import Path

from aiokafka import AIOKafkaProducer
from aiokafka.producer.transaction_manager import TransactionManager

from tests.support import standin_worker
from turnstate.worker.kafka import transactions
from turnstate.worker.stream import membership, writer
from turnstate.worker.stream.metrics import Metrics
from turnstate.worker.stream.table import Shard

STEPS = ("prepared", "begun", "sent", "offsets-sent", "acknowledged", "committed", "stored", "restoring")


def reach(step):
    trigger = Path(os.environ["CHAOS_TRIGGER"])
    if trigger.exists():
        name, wanted, *process = trigger.read_text().split()
        if wanted == step:
            trigger.unlink()
            os.kill(int(process[0]) if process else os.getpid(), signal.Signals[name])


def before(owner, name, step, when=lambda *_, **__: True):
    plain = getattr(owner, name)

    def hooked(*arguments, **options):
        if when(*arguments, **options):
            reach(step)
        return plain(*arguments, **options)

    setattr(owner, name, hooked)


def skipping_markers():
    plain_add, plain_begin = TransactionManager.maybe_add_partition_to_txn, TransactionManager.begin_transaction
    note = Path(os.environ["CHAOS_TRIGGER"]).with_suffix(".skip")

    def begin(manager):
        manager.skipped = None
        plain_begin(manager)

    def add(manager, place):
        if note.exists() and note.read_text() == place.topic:
            manager.skipped = place.topic
            note.unlink()
        if place.topic != manager.skipped:
            plain_add(manager, place)

    TransactionManager.maybe_add_partition_to_txn, TransactionManager.begin_transaction = add, begin


def start_early(plain):
    async def starting_points(*arguments):
        return {source: max(at - 3, 0) for source, at in (await plain(*arguments)).items()}

    return starting_points


if __name__ == "__main__":
    before(writer.Writer, "_write", "prepared", lambda _, batch: any(each.causes for each in batch.results))
    before(transactions, "send_batches", "begun")
    before(AIOKafkaProducer, "send_offsets_to_transaction", "sent")
    before(AIOKafkaProducer, "commit_transaction", "offsets-sent")
    before(transactions.Committer, "_wait_for_markers", "acknowledged")
    before(writer.Writer, "_write_table", "committed")
    before(Metrics, "count", "stored")
    before(Shard, "flush", "restoring")
    if os.environ.get("CHAOS_BREAK") == "fencing":
        transactions.stamp_offsets = lambda *_: None
    if os.environ.get("CHAOS_BREAK") == "offsets":
        membership.starting_offsets = start_early(membership.starting_offsets)
    skipping_markers()
    standin_worker.main()
