"""Summaries wait on disk until the logs end, since a later event may erase their conversation.

The spool is JSON Lines in event order: an object is a summary, and a string is the id of an erased conversation.
"""

from collections.abc import Iterator
from operator import itemgetter
from pathlib import Path

import msgspec

from turnstate.schemas.outputs import Summary
from turnstate.worker.core.core import Tracked

_encode = msgspec.json.Encoder().encode
_decode_id = msgspec.json.Decoder(str).decode
_decode_summary = msgspec.json.Decoder(Summary).decode


def spooled(tracked: Tracked) -> tuple[list[bytes], list[int]]:
    """A batch's lines, and for each the index of its event."""
    lines = list(zip(map(_encode, tracked.summaries), tracked.summary_events, strict=True))
    updates = zip(tracked.updates, tracked.update_events, strict=True)
    lines += ((_encode(update.conversation_id), index) for update, index in updates if update.cause == "erase")
    lines.sort(key=itemgetter(1))
    return [line for line, _ in lines], [index for _, index in lines]


def unerased(spool: Path) -> Iterator[Summary]:
    with spool.open("rb") as lines:
        last_erased = {_decode_id(line): number for number, line in enumerate(lines) if line.startswith(b'"')}
        lines.seek(0)
        for number, line in enumerate(lines):
            if line.startswith(b"{"):
                summary = _decode_summary(line)
                if number > last_erased.get(summary.conversation_id, -1):
                    yield summary
