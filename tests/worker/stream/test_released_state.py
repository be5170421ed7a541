"""A changelog and a RocksDB table as the first release wrote them, from format-1/turns.jsonl."""

import base64
import json
import shutil
from pathlib import Path

import msgspec

from tests.support.deployment import Deployment
from turnstate.schemas.events import Event
from turnstate.worker.core.conversation import decode_conversation
from turnstate.worker.stream import table
from turnstate.worker.stream.table import PROGRESS_KEY, Table

RELEASED = Path(__file__).parent / "format-1"
CHANGELOG = [
    [part and base64.b64decode(part) for part in record]
    for record in json.loads((RELEASED / "changelog.json").read_text())
]
UPDATES = [json.loads(line) for line in (RELEASED / "updates.jsonl").read_text().splitlines()]
FIRST, LAST = (update for update in UPDATES if update["conversation_id"] == "open")


def test_the_table_opens_whole(tmp_path, monkeypatch):
    opened = Table(shutil.copytree(RELEASED / "table", tmp_path / "table"))
    opened.follow("another changelog", 1)
    opened.keep_only([0])
    _, changelog_id, offset, written = msgspec.msgpack.decode(opened.shards[0].get([table._COPY_KEY])[0])
    opened.close()

    monkeypatch.setattr(table.time, "time", lambda: written + 60)
    opened = Table(tmp_path / "table")
    opened.follow(changelog_id, 1)
    opened.keep_only([0])
    shard, kept = opened.shards[0], {key: value for key, value in dict(CHANGELOG).items() if value}
    assert shard.changelog_offset() == offset > len(CHANGELOG)
    assert shard.progress().offsets["turns"] == 7
    assert dict(shard.scan(b"", 10)) | {PROGRESS_KEY: shard.get([PROGRESS_KEY])[0]} == kept
    assert decode_conversation(kept[b"open"]).belief.state == LAST["state"]
    assert decode_conversation(kept[b"ended"]).closed
    opened.close()


def test_a_worker_goes_on_from_the_changelog(kafka, tmp_path):
    with Deployment(kafka.broker, tmp_path, partitions=1) as deployment:
        topics, produce = deployment.topics, deployment.producer.produce
        for key, value in CHANGELOG:
            if key == PROGRESS_KEY:  # it names the topics, which have a prefix here
                *head, offsets, clocks = msgspec.msgpack.decode(value)
                named = [{f"{deployment.prefix}-{name}": at for name, at in own.items()} for own in (offsets, clocks)]
                value = msgspec.msgpack.encode([*head, *named])
            produce(topics.changelog, value, key)
        tracked = (RELEASED / "turns.jsonl").read_bytes().splitlines()
        for line in [*tracked, tracked[2]]:  # the last is a late repeat
            produce(topics.turns, line)
        deployment.send([Event("open", type="rewind"), Event("erased", "user", "hello")])
        model = f"{LAST['model']}:{','.join(LAST['state'])},trail"
        deployment.start("--model", model, "--idle-seconds", 1e10)
        rewound, fresh = deployment.updates(2)
        assert (rewound["session"], rewound["seq"], rewound["state"]) == (LAST["session"], 3, FIRST["state"])
        assert FIRST["state"] != LAST["state"]
        assert (fresh["seq"], list(fresh["state"])) == (1, ["trail"])
