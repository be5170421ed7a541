"""Odd records through the decoders, the core with the real models, and every encoding of state and output."""

import csv
import json
import random

import msgspec
import pytest

from turnstate.models.loading import load_reply_model, load_tracker
from turnstate.schemas.errors import BadEventError
from turnstate.schemas.events import decode_event
from turnstate.schemas.outputs import Reply, Summary, Update
from turnstate.worker.backfill.run import Job, backfill
from turnstate.worker.core.conversation import decode_conversation, encode_conversation
from turnstate.worker.core.core import Core
from turnstate.worker.core.rules import Rules

WORDS = [
    *["a cheap hotel", "table for", "book it at", "where is the", "train to", "call me", "my e-mail is", "remind me"],
    *["", " ", "\0", "\r\n", "\x1f", "\x85", "\u2028", "\ufeff", "\u202e", "\u200d", "\u0301", "\ufffd", "\U0010ffff"],
    *["İ", "ẞ", "ǅ", "ﬃ", "㍿", "ﷺ", "²", "①", "٣", "５", "½", "〇", "😀", "👩‍👩‍👧"],
    *["北京", "ภาษา", "[SEP]", "[UNK]", "##", "a@b.c", "+1 (555)"],
    *["25:61", "0am", "²pm", "12:٣٣", "1e999", "-0", "31 February", "9" * 40, "9" * 5000, "x" * 3000],
    *["$", "{0}", "%s", "\\", '"', "=1+1", "_", "[private]", "<unk>", "dontcare", "friday", "north", "7pm"],
]  # fmt: skip
CELLS = [None, True, 0, -1, 2**63, 2**64, -(2**64), 10**400, 1e308, 5e-324, -0.0]
TIMES = [
    *["2026-01-01T09:00:00Z", "2026-01-01T09:00:00.123456789+23:59", "2026-03-01T09:00:00", "1970-01-01T00:00:00Z"],
    *["0002-01-01T00:00:00+23:59", "9998-12-31T23:59:59-23:59", "9999-12-31T23:59:59Z", "2026-01-01T23:59:60Z"],
    *["2027-01-01 09:00 +2400", "2026-01-01T09:00:00+24:00", "1 Jan 2026 09:00 -9999", 1.7e9, 1e300, -1, 2**70, ""],
]  # fmt: skip
JUNK = [None, [], {}, [[]], {"": {}}, 1.5, 2**70, True, "\ud800", float("nan")]
KINDS = ["message"] * 12 + ["knowledge"] * 3 + ["rewind", "rewind", "button", "reset", "end", "erase"]


@pytest.fixture(scope="module")
def core():
    return Core(load_tracker("multiwoz", "cpu", 1), Rules(include_text=True), load_reply_model("in-car"))


def odd_fields(chance):
    def text(most=6):
        return chance.choice([" ", " ", ""]).join(chance.choices(WORDS, k=chance.randint(0, most)))

    def row():
        names = chance.choices(["poi", "event", "location", "monday", text(1)], k=chance.randint(0, 4))
        return {name: chance.choice(CELLS) if chance.random() < 0.2 else text(2) for name in names}

    fields = {
        "conversation_id": chance.choice(["a", "b", "\0", "😀", '"']),
        "type": chance.choice(KINDS),
        "speaker": chance.choice(["user", "user", "system"]),
        "text": text(),
        "message_id": chance.choice([None, text(1)[:200], str(chance.random())]),
        "timestamp": chance.choice(TIMES[:6] if chance.random() < 0.8 else TIMES),
        "rows": [row() for _ in range(chance.randint(0, 3))],
        "attributes": {"a": text(2)[:200]},
    }
    return fields | {chance.choice(list(fields)): chance.choice(JUNK)} if chance.random() < 0.1 else fields


def damaged(chance, fields):
    record = bytearray(json.dumps(fields).encode())
    if chance.random() < 0.05:
        record[chance.randrange(len(record))] = chance.choice(b'\0\xff"\\{}[],9e-')
    return bytes(record)


def check_stream(core, seed, batches):
    chance, stored, turns = random.Random(seed), {}, 0
    for _ in range(batches):
        events = []
        for _ in range(20):
            try:
                events.append(decode_event(damaged(chance, odd_fields(chance))))
            except BadEventError as error:
                str(error).encode()  # it goes into a header
        conversations = {id: decode_conversation(state) for id, state in stored.items()}
        tracked = core.track(events, conversations, [1.8e9] * len(events))
        assert [events[index] for index, reason in tracked.rejected if "Tracking fails" in reason] == []
        stored = {id: encode_conversation(one) for id, one in conversations.items()}
        for kind, outputs in ((Update, tracked.updates), (Summary, tracked.summaries), (Reply, tracked.replies)):
            assert msgspec.json.decode(msgspec.json.encode(outputs), type=list[kind]) == outputs
        turns += tracked.turns
    assert turns > 3 * batches


def test_no_record_stops_the_stream(core):
    check_stream(core, seed=0, batches=25)


def write_log(path, seed, count):
    chance = random.Random(seed)
    records = [odd_fields(chance) for _ in range(count)]
    plain = {"conversation_id": "a", "speaker": "user", "text": "Hello", "timestamp": TIMES[0]}
    if path.suffix == ".csv":
        with path.open("w", newline="", encoding="utf-8", errors="replace") as file:
            writer = csv.DictWriter(file, plain, extrasaction="ignore")
            writer.writeheader()
            writer.writerows([plain, *records])
        return
    records = [plain, *records]
    if path.stem == "rasa":
        names = [{"event": "bot" if one["speaker"] == "system" else "user"} for one in records]
        records = [
            one | name | {"sender_id": one.pop("conversation_id")} for one, name in zip(records, names, strict=True)
        ]
        records = [
            {key: one.get(key) for key in ("sender_id", "event", "text", "timestamp", "message_id")} for one in records
        ]
    path.write_bytes(b"\n".join([json.dumps(records[0]).encode(), *(damaged(chance, one) for one in records[1:])]))


@pytest.mark.parametrize(
    ("log", "output", "summaries"),
    [
        ("own.jsonl", "o.parquet", False),
        ("own.jsonl", "o.csv", True),
        ("rasa.jsonl", "o.csv", False),
        ("table.csv", "o.parquet", True),
    ],
)
def test_no_record_ends_a_backfill(core, tmp_path, log, output, summaries, seed=1):
    write_log(tmp_path / log, seed, 100)
    job = Job([str(tmp_path / log)], tmp_path / output, summaries, tmp_path / "replies.jsonl", recent_conversations=1)
    report = backfill(job, lambda: core)
    rejects = [json.loads(line) for line in report.rejects.read_bytes().splitlines()]
    assert report.counts.turns > 15
    assert [reject for reject in rejects if "Tracking fails" in reject["reason"] or reject.get("record") is None] == []
