"""The worker and backfill suggest exactly what `eval` scores, while they track the same conversations."""

import json
import signal
from itertools import zip_longest

import msgspec
import pytest
from typer.testing import CliRunner

from tests.models.replies.diary import write_diary
from tests.support.deployment import REAL, Deployment
from tests.support.public_data import public
from turnstate.cli import app
from turnstate.models.loading import load_reply_model
from turnstate.models.replies.in_car import read_examples
from turnstate.schemas.events import Event


def conversations(examples):
    """Interleaved events, and for each example the conversation and `seq` of its reply."""
    scripts, places, heard = [], [], []
    for history, rows in (example.request for example in examples):
        if not heard or len(history) <= len(heard) or history[: len(heard)] != heard:
            scripts.append([Event(f"c{len(scripts)}", type="knowledge", rows=rows)])
            heard = []
        name = scripts[-1][0].conversation_id
        for turn in history[len(heard) :]:
            scripts[-1] += [Event(name, "system", turn[0])] * bool(turn[0]) + [Event(name, "user", turn[1])]
        heard = history
        places.append((name, len(history)))
    return [event for events in zip_longest(*scripts) for event in events if event], places


@pytest.fixture(scope="module", params=["made up", "In-Car"])
def case(request, tmp_path_factory):
    data = write_diary(tmp_path_factory.mktemp("diary")) if request.param == "made up" else public("data/kvret")
    examples = read_examples(data, "dev")[:120]
    events, places = conversations(examples)
    suggestions = load_reply_model("in-car").suggest([example.request for example in examples])
    assert any(rows for _, rows in suggestions)
    return events, dict(zip(places, suggestions, strict=True))


def check(replies, updates, expected):
    found = {(reply["conversation_id"], reply["seq"]): (reply["reply"], reply["rows"]) for reply in replies}
    assert {place: found[place] for place in expected} == expected
    assert len(found) == len(replies)
    assert found.keys() == {(update["conversation_id"], update["seq"]) for update in updates}


def test_backfill(case, tmp_path):
    events, expected = case
    log, updates, replies = (tmp_path / f"{name}.jsonl" for name in ("log", "updates", "replies"))
    log.write_bytes(msgspec.json.Encoder().encode_lines(events))
    options = ["--reply-model", "in-car", "--output", updates, "--replies", replies, "--processes", 1, "--threads", 1]
    result = CliRunner().invoke(app, ["backfill", str(log), *map(str, options)], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    check(*([json.loads(line) for line in path.read_text().splitlines()] for path in (replies, updates)), expected)


def test_kafka_with_a_worker_killed_half_way(case, kafka, tmp_path):
    events, expected = case
    halves = events[: len(events) // 2], events[len(events) // 2 :]
    with Deployment(kafka.broker, tmp_path) as deployment:
        questions = 0
        for half in halves:
            worker = deployment.start("--reply-model", "in-car", "--threads", 1, module=REAL).ready()
            deployment.send(half)
            questions += sum(event.speaker == "user" for event in half)
            replies = deployment.read(deployment.topics.replies, questions)
            worker.stop(signal.SIGKILL)
        check(replies, deployment.updates(questions), expected)
