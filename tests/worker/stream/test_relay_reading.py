import asyncio
import json
import struct
from types import SimpleNamespace

import pytest

from turnstate.schemas.formats import mapping
from turnstate.schemas.formats.framing import Schema
from turnstate.schemas.formats.records import MappingOptions
from turnstate.worker.stream import relay_reading
from turnstate.worker.stream.relay_reading import Reader
from turnstate.worker.stream.settings import Input

LINE = {"chat_id": 7, "role": "customer", "text": "hi"}


def record(value, key=None, headers=(), timestamp=1000):
    data = json.dumps(value).encode() if isinstance(value, dict) else value
    return SimpleNamespace(topic="t", partition=0, offset=5, timestamp=timestamp, key=key, value=data, headers=headers)


def read(*records, fetch=None, topics=("t",), is_rasa=False, **options):
    return asyncio.run(Reader(Input(topics, is_rasa, MappingOptions(**options)), fetch).read(list(records)))


def events(run):
    return [json.loads(event.value) for held in run.held for event in held.events]


@pytest.mark.parametrize(
    "value",
    [
        b"",
        b"not json",
        b"[1]",
        b"\xff\xfe",
        b"\0\0\0\0\1framed",
        b'{"a":' * 100_000,
        LINE | {"text": "\ud83d"},
        LINE | {"chat_id": "\ud83d"},
        LINE | {"chat_id": "c" * 300},
        LINE | {"text": "long " * 100_000},
        LINE | {"role": "stranger"},
        LINE | {"timestamp": "2027-01-01 09:00 +2400"},
    ],
    ids=lambda _: "",
)
def test_a_bad_record_is_rejected_whole_and_its_neighbours_are_read(value):
    run = read(record(LINE), bad := record(value), record(LINE))
    assert ([reject.value for reject in run.rejects], len(events(run))) == ([bad.value], 2)


def test_a_fault_of_our_own_rejects_the_record_without_quoting_it(monkeypatch):
    monkeypatch.setattr(mapping.Mapping, "messages", lambda _, content, __: {}[content["text"]])
    (reject,) = read(record(LINE)).rejects
    assert dict(reject.headers)["reason"] == b"Reading the record failed with KeyError."


def test_tombstones_and_notes_are_ignored():
    run = read(record(None), record(LINE | {"role": "note"}))
    assert (run.ignored, run.held, run.rejects) == (2, [], [])


def test_rasas_events_may_hold_nan_and_keep_attributes():
    event = {"sender_id": "s", "event": "user", "text": "a", "confidence": float("nan"), "input_channel": "web"}
    (found,) = events(read(record(event), is_rasa=True, keep=["channel=input_channel"]))
    assert (found["text"], found["attributes"]) == ("a", {"channel": "web"})
    assert b"--input-format rasa" in dict(read(record(event)).rejects[0].headers)["reason"]


def test_only_one_topic_that_is_keyed_by_conversation_need_not_wait():
    assert read(record(LINE, b"7")).is_keyed
    assert not read(record(LINE, b"7"), record(LINE, b"customer 1")).is_keyed
    assert not read(record(LINE, b"7"), topics=("t", "other")).is_keyed


def test_times_rank_records_unless_a_turn_column_is_named():
    records = record(LINE | {"seq": 1, "ts": 1.8e9 + 1}), record(LINE | {"seq": 2, "ts": 1.8e9})
    for options, in_order in (({}, False), ({"turn_column": "seq"}, True)):
        first, second = read(*records, **options).held
        assert (first.rank < second.rank) == in_order


def test_a_schema_that_has_not_reached_a_replica_is_asked_for_again(monkeypatch):
    pauses = []

    async def pause(seconds):
        pauses.append(seconds)

    async def fetch(id):
        return Schema("AVRO", '"string"', {}) if pauses and id == 1 else None

    monkeypatch.setattr(relay_reading.asyncio, "sleep", pause)

    key, unknown = struct.pack(">bI", 0, 1) + b"\x0achat1", record(struct.pack(">bI", 0, 2))
    run = read(record({"role": "user", "text": "hi"}, key), unknown, unknown, fetch=fetch, conversation_column="@key")
    assert ([event["conversation_id"] for event in events(run)], len(run.rejects), len(pauses)) == (["chat1"], 2, 1)
