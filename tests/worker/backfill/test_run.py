import csv
import gzip
import json
import subprocess
import sys
from dataclasses import replace

import psutil
import pyarrow.parquet as pq
import pytest

from tests.support.deployment import ROOT, STAND_IN, as_json, wait_for
from tests.support.standin import StandInReplier, StandInTracker
from tests.worker.backfill.histories import history, lines, make_core, saved
from tests.worker.core.talk import EPOCH, NEXT_CENTURY, Choking, at
from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.events import Event
from turnstate.worker.backfill.report import Watcher
from turnstate.worker.backfill.run import Job, backfill
from turnstate.worker.core.core import Core


class Interrupter(Watcher):
    def __init__(self, after=-1):
        self.after, self.notes = after, []

    def note(self, sentence):
        self.notes.append(sentence)

    def advance(self, *_):
        self.after -= 1
        if self.after == 0:
            raise KeyboardInterrupt


def command(*arguments, folder):
    arguments = ["backfill", "--rejects", folder / "bad.jsonl", *arguments]
    return subprocess.run([sys.executable, "-m", STAND_IN, *arguments], capture_output=True, text=True, cwd=ROOT)


@pytest.mark.parametrize(("seed", "processes", "recent"), [(1, 1, 10_000), (2, 1, 5), (3, 1, 60), (4, 3, 5)])
def test_results_are_the_cores_whatever_the_files_processes_and_memory(tmp_path, seed, processes, recent):
    events, conversations, core = history(seed, 4000, conversations=150), {}, make_core()
    tracked = core.track(events, conversations)
    logs = [saved(tmp_path / f"{n}.jsonl", events[n : n + 1500]) for n in range(0, len(events), 1500)]
    output, replies = tmp_path / "out.jsonl", tmp_path / "replies.jsonl"
    job = Job(logs, output, replies=replies, processes=processes, batch_events=100, recent_conversations=recent)
    counts = backfill(job, make_core).counts
    assert (output.read_bytes(), replies.read_bytes()) == (lines(tracked.updates), lines(tracked.replies))
    assert (counts.records, counts.turns, counts.duplicates) == (len(events), tracked.turns, tracked.duplicates)
    assert counts.events + counts.duplicates + counts.rejected == counts.records

    backfill(replace(job, summaries=True), make_core)
    erased = {
        u.conversation_id: n for u, n in zip(tracked.updates, tracked.update_events, strict=True) if u.cause == "erase"
    }
    closed = zip(tracked.summaries, tracked.summary_events, strict=True)
    kept = [summary for summary, index in closed if index > erased.get(summary.conversation_id, -1)]
    left = [(id, one) for id, one in sorted(conversations.items()) if not one.closed]
    last = [core.summarise(id, one, core.standing(one, tracked.latest_time)) for id, one in left]
    assert ({summary.ended for summary in kept}, len(kept) < len(tracked.summaries)) == ({"end", "expired"}, True)
    assert output.read_bytes() == lines(kept + last)


def summarised(folder, events, **options):
    job = Job([saved(folder / "log", events)], folder / "o.jsonl", summaries=True, **options)
    backfill(job, make_core)
    return [(row["conversation_id"], row["ended"]) for row in map(json.loads, job.output.read_text().splitlines())]


@pytest.mark.parametrize("processes", [1, 2])
def test_those_who_fell_silent_before_the_logs_latest_time_have_expired(tmp_path, processes):
    times = {
        "left": at(0),
        "lingers": at(9000),
        "here": at(10_000),
        "ahead": NEXT_CENTURY,
        "unset": EPOCH,
        "none": None,
    }
    events = [Event(id, "user", "hi", timestamp=time) for id, time in times.items()]
    found = dict(summarised(tmp_path, events, processes=processes))
    assert found == dict.fromkeys(times, "open") | {"left": "expired"}


def test_summaries_leave_out_all_that_the_log_erases(tmp_path):
    def session(id):
        return [Event(id, "user", "hi"), Event(id, type="end")]

    events = [*session("gone"), *session("back"), *session("kept"), *session("gone"), Event("gone", "user", "hi")]
    events += [Event("gone", type="erase"), Event("back", type="erase"), *session("back")]
    assert summarised(tmp_path, events, batch_events=1) == [("kept", "end"), ("back", "end")]


def test_an_event_that_cannot_be_tracked_is_rejected_and_the_run_goes_on(tmp_path):
    events = [
        Event("c", type="knowledge", rows=[{"sim": 1 << 70}]),
        *(Event(id, "user", id) for id in ("c", "poison", "d")),
    ]
    job = Job([saved(tmp_path / "log", events)], tmp_path / "o.parquet", batch_events=1, recent_conversations=0)
    report = backfill(job, lambda: Core(Choking(), reply_model=StandInReplier()))
    assert [json.loads(line)["line"] for line in report.rejects.read_text().splitlines()] == [1, 3]
    assert pq.read_table(job.output)["conversation_id"].to_pylist() == ["c", "d"]


@pytest.mark.parametrize("summaries", [False, True])
def test_parquet_and_csv_hold_what_json_does(tmp_path, summaries):
    log = saved(tmp_path / "log", history(5, 1500))
    for name in ("o.jsonl", "o.parquet", "o.csv.gz"):
        backfill(Job([log], tmp_path / name, summaries), make_core)
    expected = [json.loads(line) for line in (tmp_path / "o.jsonl").read_text().splitlines()]
    table = as_json(pq.read_table(tmp_path / "o.parquet").to_pylist(maps_as_pydicts="strict"))
    for row, fields in zip(table, expected, strict=True):
        assert {name: value for name, value in row.items() if value or name in fields} == fields
    with gzip.open(tmp_path / "o.csv.gz", "rt", newline="", encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    assert [(row["conversation_id"], json.loads(row["state"]), row["state.area"]) for row in rows] == [
        (row["conversation_id"], row["state"], row["state"].get("area", "")) for row in expected
    ]


def test_formulas_stay_text(tmp_path):
    log = saved(tmp_path / "log", [Event("=1+1", "user", "@x area=-2")])
    assert command(log, "--include-text", "--output", tmp_path / "o.csv", folder=tmp_path).returncode == 0
    [row] = csv.DictReader((tmp_path / "o.csv").read_text().splitlines())
    assert (row["conversation_id"], row["text"], row["state.area"]) == ("'=1+1", "'@x area=-2", "'-2")


@pytest.mark.parametrize(
    ("name", "processes", "summaries"),
    [("o.jsonl.gz", 1, False), ("o.csv", 2, False), ("o.parquet", 1, False), ("o.jsonl", 1, True)],
)
def test_an_interrupted_run_resumes_to_the_same_files(tmp_path, name, processes, summaries):
    log, output = tmp_path / "log", tmp_path / name
    log.write_bytes(lines(history(6, 500)) + b"oops\n" + lines(history(6, 3000)) + b"oops\n")
    job = Job([str(log)], output, summaries, processes=processes, batch_events=100, checkpoint_seconds=0)
    whole, expected = backfill(job, make_core), output.read_bytes()
    rejects = whole.rejects.read_bytes()
    output.unlink()
    with pytest.raises(KeyboardInterrupt):
        backfill(job, make_core, Interrupter(after=4))
    assert not output.exists()
    with (tmp_path / f"{name}.partial/rows").open("ab") as rows:
        rows.write(b"written after the checkpoint")
    watcher = Interrupter()
    assert backfill(job, make_core, watcher).counts == whole.counts
    assert watcher.notes[0].startswith("Resuming")
    assert (output.read_bytes(), whole.rejects.read_bytes()) == (expected, rejects)
    assert {path.name for path in tmp_path.iterdir()} == {"log", name, whole.rejects.name}


def test_another_model_starts_again_and_a_newer_checkpoint_is_refused(tmp_path):
    job = Job([saved(tmp_path / "log", history(7, 3000))], tmp_path / "o.jsonl", batch_events=100, checkpoint_seconds=0)
    with pytest.raises(KeyboardInterrupt):
        backfill(job, make_core, Interrupter(after=2))
    record = tmp_path / "o.jsonl.partial/checkpoint.json"
    checkpoint = record.read_text()
    record.write_text(checkpoint.replace('"format":1', '"format":2'))
    with pytest.raises(TurnstateError, match="newer release"):
        backfill(job, make_core)
    record.write_text(checkpoint)
    backfill(job, lambda: Core(StandInTracker("new")))
    assert {json.loads(line)["model"] for line in job.output.read_text().splitlines()} == {"new"}


def test_a_killed_run_leaves_no_output_and_no_process(tmp_path):
    log = saved(tmp_path / "log", history(8, 3000))
    arguments = [sys.executable, "-m", STAND_IN, "backfill", "-", "--processes", "2", "--output", tmp_path / "o.jsonl"]
    with subprocess.Popen(arguments, stdin=subprocess.PIPE, stderr=subprocess.DEVNULL, cwd=ROOT) as process:
        process.stdin.write((tmp_path / "log").read_bytes())  # more than a pipe holds, so it is under way
        process.stdin.flush()
        with pytest.raises(TurnstateError, match="Another backfill"):
            backfill(Job([log], tmp_path / "o.jsonl"), make_core)
        children = psutil.Process(process.pid).children()
        process.kill()

    def gone(child):
        try:
            return child.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    assert len(children) >= 2
    wait_for(lambda: all(map(gone, children)))
    assert not (tmp_path / "o.jsonl").exists()


def test_bad_lines_are_kept_and_the_rest_is_tracked(tmp_path):
    good, log = lines([Event("c", "user", "hello")]), tmp_path / "log"
    log.write_bytes(b'{"cut\n' + good + b'\n{"conversation_id": 5}\n\xff\n' + good)
    done = command(log, "--processes", "2", folder=tmp_path)
    rejects = [json.loads(line) for line in (tmp_path / "bad.jsonl").read_text().splitlines()]
    assert (done.returncode, len(done.stdout.splitlines())) == (3, 2)
    assert [(r["line"], r["record"]) for r in rejects] == [(1, '{"cut'), (4, '{"conversation_id": 5}'), (5, "\\xff")]
    assert f"{log}, line 4: " in done.stderr
    assert "rejected 3" in done.stderr


def test_a_log_without_a_user_message_is_an_error(tmp_path):
    silent, output = saved(tmp_path / "silent", [Event("c", "system", "hello")]), tmp_path / "o.csv"
    done = command(silent, "--output", output, folder=tmp_path)
    assert (done.returncode, [path.name for path in tmp_path.iterdir()]) == (1, ["silent"])
    assert f"{silent}: It holds no user message" in done.stderr
    assert backfill(Job([silent, saved(tmp_path / "log", [Event("c", "user", "hi")])], output), make_core).rejects


def test_output_never_replaces_input_nor_becomes_it(tmp_path):
    log = saved(tmp_path / "log.jsonl", [Event("c", "user", "hi")])
    with pytest.raises(TurnstateError, match="both read and written"):
        backfill(Job([log], tmp_path / "log.jsonl"), make_core)
    for _ in range(2):
        assert backfill(Job([str(tmp_path)], tmp_path / "out.jsonl"), make_core).counts.records == 1


def test_a_rasa_rewind_after_a_button_takes_back_only_the_button(tmp_path):
    kinds = [("user", "area=north"), ("user", "/deny"), ("rewind", None), ("rewind", None)]
    log = [
        {"sender_id": "s", "event": kind, "text": text, "timestamp": 1.8e9 + n} for n, (kind, text) in enumerate(kinds)
    ]
    backfill(Job([saved(tmp_path / "log", log + log)], tmp_path / "o.jsonl"), make_core)
    updates = map(json.loads, (tmp_path / "o.jsonl").read_text().splitlines())
    assert [update["state"].get("area") for update in updates] == ["north", "north", None]


def test_files_need_no_kafka_library(tmp_path):
    log = saved(tmp_path / "log", [Event("c", "user", "hi")])
    arguments = [sys.executable, "-X", "importtime", "-m", STAND_IN, "backfill", log]
    report = subprocess.run(arguments, capture_output=True, text=True, check=True, cwd=ROOT).stderr
    imported = {line.rpartition("|")[2].strip() for line in report.splitlines()}
    assert "msgspec" in imported
    assert not imported & {"faust", "aiokafka", "kafka", "duckdb", "torch", "pyarrow"}
