"""The readers alone, with no model: python -m benchmarks.reading {mapping,sorting} [--rows 10000000]"""

import argparse
import resource
import time
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import msgspec

from turnstate.schemas.events import decode_event
from turnstate.schemas.files.sources import find_sources
from turnstate.schemas.formats.mapping import Envelope, Mapping, MappingOptions
from turnstate.schemas.formats.records import LogOptions, parsed_json
from turnstate.worker.backfill.logs import log_reader

START = 1_799_917_200
MESSAGES = 10  # in a conversation
_STRIDE = 15_485_863  # a prime, so that stepping by it visits every row once, in a scattered order
_encode = msgspec.json.encode


def _text(number: int) -> str:
    return f"I need a cheap hotel in the north for {number % 9} nights, please"


def _ours(n: int) -> dict[str, Any]:
    speaker, moment = ("user", "system")[n % 2], datetime.fromtimestamp(START + n, UTC)
    return {
        "conversation_id": f"c{n // 10}",
        "speaker": speaker,
        "text": _text(n),
        "message_id": f"m{n}",
        "timestamp": moment,
    }


def _flat(n: int) -> dict[str, Any]:
    role = ("customer", "agent")[n % 2]
    return {"chat_id": n // 10, "role": role, "body": _text(n), "message_id": f"m{n}", "sent_at": (START + n) * 1000}


def _nested(n: int) -> dict[str, Any]:
    sender = {"id": n % 999, "role": ("customer", "agent")[n % 2], "locale": "en"}
    message = {"id": f"m{n}", "text": _text(n), "created_at": datetime.fromtimestamp(START + n, UTC), "tags": []}
    payload = {"conversation": {"id": n // 10, "channel": "web"}, "sender": sender, "message": message}
    return {"type": "message.created", "version": 2, "tenant": "acme", "payload": payload}


def _microseconds(read: Callable[[bytes], object], make: Callable[[int], dict[str, Any]]) -> float:
    records, best = [_encode(make(n)) for n in range(500)], float("inf")
    for _ in range(60):
        started = time.process_time()
        for record in records:
            read(record)
        best = min(best, time.process_time() - started)
    return best / len(records) * 1e6


def mapping() -> None:
    """From a record's bytes to checked events."""
    ours = _microseconds(decode_event, _ours)
    print(f"{'Our own JSON':40}{ours:6.1f} µs of CPU an event")
    paths = MappingOptions(
        "@key", "payload.sender.role", "payload.message.text", keep=["tenant", "channel=payload.conversation.channel"]
    )
    for label, make, options in [
        ("Flat, by usual names", _flat, MappingOptions()),
        ("Nested, by usual names", _nested, MappingOptions()),
        ("Nested, by paths, the key and --keep", _nested, paths),
    ]:

        def read(record: bytes, spoken: Any = Mapping(options).spoken) -> None:  # noqa: B008
            [message] = spoken(parsed_json(record), Envelope("chat", b"c1", (), 0))
            decode_event(_encode(message.event))

        print(f"{label:40}{_microseconds(read, make) - ours:+6.1f} µs")


def sorting(rows: int) -> None:
    with TemporaryDirectory() as folder:
        with (log := Path(folder, "shuffled.csv")).open("w") as file:
            file.write("chat_id,time,role,text\n")
            numbers = (n * _STRIDE % rows for n in range(rows))
            file.writelines(
                f'{n // MESSAGES},{START + n},{("user", "agent")[n % 2]},"{n} {_text(n)}"\n' for n in numbers
            )
        started, given = time.process_time(), bytearray(rows // MESSAGES + 1)
        for piece in log_reader(LogOptions()).read(find_sources([str(log)])):
            assert not piece.rejects, piece.rejects[0]
            for event in piece.events:
                conversation, turn = divmod(int(event.split(b'"text":"', 1)[1].split(b" ", 1)[0]), MESSAGES)
                assert given[conversation] == turn, "a message is out of order"
                given[conversation] += 1
        seconds, peak = time.process_time() - started, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        assert sum(given) == rows, "messages are missing"
        print(f"{rows:,} rows, {log.stat().st_size / 1e6:,.0f} MB: {seconds:.0f} CPU seconds, peak {peak:,.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["mapping", "sorting"])
    parser.add_argument("--rows", type=int, default=10_000_000)
    arguments = parser.parse_args()
    mapping() if arguments.what == "mapping" else sorting(arguments.rows)


if __name__ == "__main__":
    main()
