"""Whole commands that take a slots file or draft one, start-up included, on small and large logs.

python -m benchmarks.commands [CONVERSATIONS…]
"""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.described import TEN_SLOTS
from benchmarks.public import DATA, write_events
from benchmarks.timed import timed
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
                cost = timed(name, "log.jsonl", *options, folder=folder)
                counts = f"{len(own):,} | {sum(len(dialogue.turns) for dialogue in own):,}"
                seconds = f"{cost.seconds:.1f} | {cost.cpu_seconds:.1f}"
                print(f"| `{name}` | {counts} | {seconds} | {cost.peak_mb:.0f} |", flush=True)


if __name__ == "__main__":
    main([int(size) for size in sys.argv[1:]] or [20, 1000])
