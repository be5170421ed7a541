"""Trains trackers with default settings and scores them on test splits, in int8 as served and in fp32.

python -m benchmarks.accuracy [--jobs N] [--only WORD…]
"""

import argparse
import statistics
import time
from pathlib import Path
from typing import NamedTuple

import msgspec

from benchmarks.jobs import Result, run_all
from benchmarks.public import DATA
from turnstate.models.datasets import read_dialogues
from turnstate.models.trackers import scoring
from turnstate.models.trackers.evaluation import evaluate_tracker
from turnstate.models.trackers.open.training import OpenTrainer
from turnstate.models.trackers.q2sm.training import Q2SMTrainer
from turnstate.models.training.recipe import Recipe
from turnstate.models.training.splits import read_splits


class Run(NamedTuple):
    data: str
    recipe: Recipe
    own_file: tuple[str, int] | None = None  # train on the first dialogues of a split, as one file with no dev


RUNS = {f"woz-{arch}-{seed}": Run("woz2", Recipe(arch, seed=seed)) for arch in ("open", "q2sm") for seed in range(3)}
RUNS["woz200-open-0"] = Run("woz2", Recipe(), ("train", 200))
RUNS["crosswoz-open-0"] = Run("crosswoz", Recipe(layers=3, epochs=5), ("dev", 500))


def train(name: str) -> Result:
    run, folder = RUNS[name], Path("build/bundles", name)
    data = source = DATA / run.data
    if run.own_file:
        folder.mkdir(parents=True, exist_ok=True)
        source, (split, count) = folder / "dialogues.jsonl", run.own_file
        source.write_bytes(msgspec.json.Encoder().encode_lines(read_dialogues(data, split)[:count]))
    started = time.monotonic()
    trainer = (OpenTrainer if run.recipe.arch == "open" else Q2SMTrainer)(*read_splits(source), run.recipe)
    bundle = trainer.run(folder)
    seconds = time.monotonic() - started
    served = evaluate_tracker(bundle.folder, data, device="cpu")
    test = read_dialogues(data, "test")
    exact = [belief.state for belief in scoring.predict(trainer.tracker(trainer.network), test)]
    return {
        "int8": served["joint_accuracy"],
        "fp32": scoring.joint_accuracy(exact, scoring.labels(test)),
        "slot_f1": served["slot_f1"],
        "training": f"{seconds:.0f} s on {trainer.device}",
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--only", nargs="+", default=[], help="run only those whose names start with one of these")
    options = parser.parse_args()
    groups: dict[str, list[Result]] = {}
    for name, result in run_all(train, {name: name for name in RUNS}, options.only, options.jobs).items():
        groups.setdefault(name.rpartition("-")[0], []).append(result)
    print("| Run | Joint, int8 | Each seed | Joint, fp32 | Slot F1 | Training |\n|---|---|---|---|---|---|")
    for name, results in groups.items():
        int8, fp32, f1 = (f"{100 * statistics.mean(r[m] for r in results):.1f}" for m in ("int8", "fp32", "slot_f1"))
        seeds = ", ".join(f"{100 * result['int8']:.1f}" for result in results)
        print(f"| {name} | {int8} | {seeds} | {fp32} | {f1} | {results[0]['training']} |")


if __name__ == "__main__":
    main()
