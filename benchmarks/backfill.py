"""Backfill's speed and memory: python -m benchmarks.backfill [--messages 10000000] [--model M]"""

import argparse
import csv
import json
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.public import DATA, write_events
from benchmarks.timed import timed
from tests.support.interleaving import interleaved
from turnstate.cli.options import load_core
from turnstate.models import DEFAULT_MODEL
from turnstate.models.datasets import read_dialogues
from turnstate.schemas.labelled import Dialogue
from turnstate.worker.backfill.run import Job, backfill
from turnstate.worker.backfill.sizing import sizing
from turnstate.worker.core.rules import Rules


def with_stand_in(label: str, log: Path, messages: int, suffix: str = ".jsonl") -> float:
    """Run the whole command, start-up included, and return its CPU seconds."""
    output = log.with_name(f"out{suffix}")
    wall, cpu, peak_mb = timed(
        "backfill", log, "--output", output, "--device", "cpu", module="tests.support.standin_worker"
    )
    output.unlink()
    print(f"{label:34}{messages:>11,}{wall:8.1f}{cpu:8.1f}{messages / cpu:>15,.0f}{peak_mb:9.0f}", flush=True)
    return cpu


def write_scattered(path: Path, dialogues: list[Dialogue], copies: int) -> None:
    """All conversations go on at once, so that each message's conversation must come from disk."""
    with path.open("w") as file:
        for event in interleaved(dialogues):
            line = json.dumps(
                {"conversation_id": f"#{event.conversation_id}", "speaker": event.speaker, "text": event.text}
            )
            file.writelines(f"{line.replace('#', str(copy), 1)}\n" for copy in range(copies))


def write_others(table: Path, rasa: Path, dialogues: list[Dialogue], copies: int) -> None:
    events = (event for copy in range(copies) for event in interleaved(dialogues, prefix=f"{copy}-"))
    with table.open("w", newline="") as table_file, rasa.open("w") as rasa_file:
        rows = csv.writer(table_file)
        rows.writerow(["chat", "time", "role", "text"])
        for number, event in enumerate(events):
            moment, role = 1.8e9 + number / 100, "user" if event.speaker == "user" else "bot"
            rows.writerow([event.conversation_id, time.strftime("%F %T", time.gmtime(moment)), role, event.text])
            record = {"sender_id": event.conversation_id, "event": role, "timestamp": moment, "text": event.text}
            print(json.dumps(record), file=rasa_file)


def with_model(model: str, log: Path) -> None:
    started = time.perf_counter()
    command = [sys.executable, "-m", "turnstate", "backfill", log, "--model", model]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout and process.stdout.readline()
        print(f"First update from a cold start: {time.perf_counter() - started:.2f} s")
        process.terminate()
    size = sizing([str(log)], "auto", None, None)
    job = Job([str(log)], log.with_name("out.jsonl"), processes=size.processes, batch_events=size.batch_events)
    report = backfill(job, partial(load_core, model, None, None, "auto", size.threads, Rules()))
    turns = report.counts.turns
    print(f"{model}: {turns:,} turns, {turns / report.seconds:,.0f} a second, model busy {report.model_busy:.1%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--messages", type=int, default=10_000_000, help="of the largest run; the others get a tenth")
    parser.add_argument("--model", default=DEFAULT_MODEL)
    arguments = parser.parse_args()
    dialogues = read_dialogues(DATA / "multiwoz")
    each = sum(1 for _ in interleaved(dialogues))
    copies = max(round(arguments.messages / 10 / each), 1)
    with TemporaryDirectory() as folder:
        log, table, rasa = (Path(folder, name) for name in ("log.jsonl", "log.csv", "rasa.jsonl"))
        print(f"{'Stand-in model':34}{'messages':>11}{'wall s':>8}{'CPU s':>8}{'per CPU second':>15}{'peak MB':>9}")
        write_events(log, dialogues, copies)
        small = with_stand_in("events to JSON Lines", log, copies * each)
        with_stand_in("events to Parquet", log, copies * each, ".parquet")
        with_stand_in("events to CSV", log, copies * each, ".csv")
        write_others(table, rasa, dialogues, copies)
        with_stand_in("CSV to JSON Lines", table, copies * each)
        with_stand_in("Rasa to JSON Lines", rasa, copies * each)
        write_scattered(log, dialogues, copies)
        with_stand_in("scattered events to JSON Lines", log, copies * each)
        write_events(log, dialogues, 10 * copies)
        large = with_stand_in("events to JSON Lines", log, 10 * copies * each)
        print(f"Ten times the messages take {large / small:.1f} times the CPU time.")
        write_events(log, dialogues)
        with_model(arguments.model, log)


if __name__ == "__main__":
    main()
