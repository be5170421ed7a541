"""Every use of the Kafka clients' private names. Their versions are pinned, and tests fail when a name changes."""

import logging

from turnstate.worker.kafka.internals import fetching  # noqa: F401 (it mends aiokafka's fetcher)
from turnstate.worker.kafka.internals.fencing import Stamp, stamp_offsets, watch_joins
from turnstate.worker.kafka.internals.producing import batches, group_offsets, producer_id, stable_offsets
from turnstate.worker.kafka.internals.stopping import abandon, leave_on_stop

__all__ = [
    "Stamp",
    "abandon",
    "batches",
    "group_offsets",
    "leave_on_stop",
    "producer_id",
    "stable_offsets",
    "stamp_offsets",
    "watch_joins",
]

logging.getLogger("aiokafka").setLevel(logging.CRITICAL + 1)  # it logs every retry; we log what came of them
