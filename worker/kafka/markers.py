"""Finds and mends transactions that Kafka finished without writing their markers.

Kafka 4.3 skips the marker of a partition that has no leader at that moment. The transaction's records there stay open,
readers wait behind them, and the same producer's next marker decides them, either way. The coordinator remembers only
the outcome of an id's last transaction, until that id starts again. So a committer neither starts nor begins a
transaction while records of its last one are open, which keeps the coordinator's word true of whatever hangs.
"""

import logging
import time
from collections.abc import Collection, Mapping
from contextlib import suppress
from functools import reduce
from typing import Any, NamedTuple

from kafka import TopicPartition, errors
from kafka.admin import OffsetSpec

from turnstate.worker.kafka.admin import describe
from turnstate.worker.kafka.errors import HangingTransactionError

log = logging.getLogger(__name__)
_GROUP_OFFSETS = "__consumer_offsets"
_ENDING = ("PrepareCommit", "PrepareAbort", "PrepareEpochFence")
UNSEEN_SECONDS = 30  # by then Kafka has aborted any transaction of ours that was merely left open


class Hang(NamedTuple):
    place: TopicPartition
    transactional_id: str
    producer: Any  # as the partition's leader knows it
    committed: bool | None  # None where the coordinator no longer says


def written_partitions(admin: Any, topics: Collection[str], groups: Collection[str]) -> list[TopicPartition]:
    """Where the groups' transactions may have written, as far as we are allowed to see."""
    facts = describe(admin, [*topics, _GROUP_OFFSETS])
    offsets = facts.pop(_GROUP_OFFSETS, None)
    places = {TopicPartition(name, number) for name, topic in facts.items() for number in range(topic.partitions)}
    if offsets:
        places |= {TopicPartition(_GROUP_OFFSETS, _java_hash(group) % offsets.partitions) for group in groups}
    return sorted(places)


def _java_hash(name: str) -> int:
    """`Utils.abs(name.hashCode())`, by which Kafka places a group."""
    unsigned = reduce(lambda total, letter: (31 * total + ord(letter)) % 2**32, name, 0)
    return min(unsigned, 2**32 - unsigned) % 2**31


def held_back(admin: Any, places: Collection[TopicPartition]) -> dict[TopicPartition, range]:
    """The partitions with an open transaction, and the offsets that readers cannot have yet."""
    latest = dict.fromkeys(places, OffsetSpec.LATEST)
    ends, stable = (admin.list_partition_offsets(latest, level) for level in ("read_uncommitted", "read_committed"))
    return {place: held for place in places if (held := range(stable[place].offset, ends[place].offset))}


def open_records(admin: Any, places: Collection[TopicPartition]) -> list[tuple[TopicPartition, Any]]:
    """Each producer that has an open transaction on one of these partitions. It takes Read on their topics."""
    with suppress(errors.UnsupportedVersionError):  # before Kafka 2.8, which skips no markers
        found = admin.describe_producers([TopicPartition(*place) for place in places])
        return [
            (place, producer)
            for place, state in found.items()
            for producer in state.active_producers
            if producer.current_transaction_start_offset >= 0
        ]
    return []


def hangs_of_group(admin: Any, places: Collection[TopicPartition], group: str) -> list[Hang]:
    """What any of a group's workers, living or gone, has left hanging on these partitions."""
    if not (producers := {producer.producer_id for _, producer in open_records(admin, places)}):
        return []
    listings = admin.list_transactions(producer_id_filters=producers).values()
    ids = {each.transactional_id for own in listings for each in own if each.transactional_id.startswith(f"{group}-")}
    return [hang for each in sorted(ids) for hang in find_hangs(admin, places, each)]


def find_hangs(admin: Any, places: Collection[TopicPartition], transactional_id: str) -> list[Hang]:
    """Records of this id that are open although its coordinator is done with them."""
    transaction = _transaction(admin, transactional_id)
    if transaction is None or transaction.state in _ENDING:
        return []
    found = open_records(admin, places)
    if _transaction(admin, transactional_id) != transaction:  # it is at work, so what is open may be newer
        return []
    return [
        Hang(place, transactional_id, producer, _outcome(transaction, producer))
        for place, producer in found
        if producer.producer_id == transaction.producer_id and transaction.state != "Ongoing"
    ]


def _transaction(admin: Any, transactional_id: str) -> Any:
    with suppress(errors.TransactionalIdNotFoundError, errors.UnsupportedVersionError):
        return admin.describe_transactions([transactional_id])[transactional_id]


def _outcome(transaction: Any, producer: Any) -> bool | None:
    # A later epoch means a later start, whose transaction is another one. Only fencing adds one to the epoch.
    later = transaction.producer_epoch - producer.producer_epoch
    if transaction.state == "CompleteCommit" and later == 0:
        return True
    return False if transaction.state == "CompleteAbort" and later <= 1 else None


def mend(admin: Any, hang: Hang) -> None:
    """Write the missing marker. That is one request, so a crash in the middle of it can do no harm."""
    where = f"{hang.place.topic}-{hang.place.partition}"
    problem = f"Kafka finished a transaction of {hang.transactional_id} without its marker on {where}"
    if hang.committed is None:
        raise HangingTransactionError(
            f"{problem}, and its coordinator has forgotten the outcome: run `turnstate mend`."
        )
    producer = hang.producer
    try:
        admin.write_marker(
            hang.place, producer.producer_id, producer.producer_epoch, producer.coordinator_epoch, commit=hang.committed
        )
    except errors.InvalidProducerEpochError:  # someone else mended it, and the producer has gone on
        return
    except (errors.AuthorizationError, errors.UnsupportedVersionError):
        raise HangingTransactionError(f"{problem}: run `turnstate mend` as a user who may alter the cluster.") from None
    log.warning("%s; wrote the %s marker.", problem, "commit" if hang.committed else "abort")


def unseen(held: Mapping[TopicPartition, object]) -> HangingTransactionError:
    topic, partition = min(held)
    return HangingTransactionError(
        f"A transaction stays open on {topic}-{partition}, and it takes Read on that topic to see whose it is: "
        "run `turnstate mend` as a user who may alter the cluster."
    )


def settle(admin: Any, transactional_id: str, topics: Collection[str], group: str, *, fence: bool) -> None:
    """Return once no finished transaction of this id has open records. With `fence`, finish an ongoing one first."""
    held, started = held_back(admin, written_partitions(admin, topics, [group])), time.monotonic()
    while held and (transaction := _transaction(admin, transactional_id)):
        overdue = time.monotonic() - started > UNSEEN_SECONDS
        if transaction.state == "Ongoing" and not fence:
            return
        if transaction.state == "Ongoing":
            admin.fence(transactional_id, transaction)
        elif transaction.state not in _ENDING:
            try:
                for hang in find_hangs(admin, held, transactional_id):
                    mend(admin, hang)
                if _transaction(admin, transactional_id) == transaction:
                    return
            except errors.TopicAuthorizationFailedError:  # then wait until whatever was open has ended
                if overdue:
                    raise unseen(held) from None
        if overdue:
            raise errors.KafkaTimeoutError
        time.sleep(0.05)
        now = held_back(admin, held)
        held = {place: offsets for place, offsets in held.items() if place in now and now[place].start < offsets.stop}
