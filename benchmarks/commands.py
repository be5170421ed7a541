"""Whole commands that take a slots file or draft one, start-up included, on small and large logs.

python -m benchmarks.commands [CONVERSATIONS…]
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.described import TEN_SLOTS
from benchmarks.public import DATA, write_events
from turnstate.models.datasets import read_dialogues


def main(sizes: list[int]) -> None:
    dialogues = read_dialogues(DATA / "kvret", "train")  # which no shipped tracker has seen
    print("| Command | Conversations | Turns | Seconds | CPU seconds | Peak MB |\n|---|---|---|---|---|---|")
    for size in sizes:
        with TemporaryDirectory() as folder:
            write_events(Path(folder, "log.jsonl"), own := dialogues[:size])
            Path(folder, "slots.yaml").write_text(json.dumps({"slots": TEN_SLOTS}))
            for name, *options in (
                ["backfill", "--slots", "slots.yaml", "--output", "updates.jsonl"],
                ["label", "--slots", "slots.yaml", "--out", "labelled.jsonl"],
                ["discover", "--out", "draft.yaml"],
            ):
                command, started = [sys.executable, "-m", "turnstate", name, "log.jsonl", *options], time.perf_counter()
                quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
                _, status, usage = os.wait4(subprocess.Popen(command, cwd=folder, **quiet).pid, 0)
                assert status == 0, f"{name} failed"
                counts = f"{len(own):,} | {sum(len(dialogue.turns) for dialogue in own):,}"
                seconds = f"{time.perf_counter() - started:.1f} | {usage.ru_utime + usage.ru_stime:.1f}"
                print(f"| `{name}` | {counts} | {seconds} | {usage.ru_maxrss / 1024:.0f} |", flush=True)


if __name__ == "__main__":
    main([int(size) for size in sys.argv[1:]] or [20, 1000])
