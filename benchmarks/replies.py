"""Trains every reply model on In-Car with three seeds, and scores each as it is served.

python -m benchmarks.replies [--jobs N] [--only WORD…] [--device D] [--split dev]
"""

import argparse
import statistics
import time
from functools import partial
from pathlib import Path
from typing import NamedTuple

from benchmarks.jobs import Result, run_all
from benchmarks.public import DATA

BUNDLES = Path("build/replies")


class Run(NamedTuple):
    name: str
    seed: int
    arch: str
    hops: int | None = None
    knowledge_attention: bool = True


VARIANTS = [
    ("rowcopy", "rowcopy"),
    ("kvrn-full", "kvrn"),
    ("kvrn-no-knowledge-attention", "kvrn", None, False),
    *((f"mem2seq-{hops}-hops", "mem2seq", hops) for hops in (1, 3, 6)),
]
RUNS = {f"{name}-{seed}": Run(f"{name}-{seed}", seed, *rest) for name, *rest in VARIANTS for seed in range(3)}

REAL_TEXT = {
    "BLEU": ("bleu",),
    "Precision": ("entity_precision",),
    "Recall": ("entity_recall",),
    "F1": ("entity_f1",),
    **{f"F1, {domain}": ("domains", domain, "entity_f1") for domain in ("schedule", "weather", "navigate")},
}
AS_PAPERS = {
    "Key-Value: BLEU": ("as_kvrn_paper", "bleu"),
    "Key-Value: F1": ("as_kvrn_paper", "entity_f1"),
    "Mem2Seq: BLEU": ("as_mem2seq_paper", "bleu"),
    "Mem2Seq: F1": ("as_mem2seq_paper", "entity_f1"),
    "DF-Net: F1": ("as_dfnet_paper", "entity_f1"),
}


def train(device: str, run: Run) -> Result:
    from turnstate.models.loading import load_reply_model
    from turnstate.models.replies.scoring import score_replies
    from turnstate.models.training.job import train_bundle
    from turnstate.models.training.recipe import Recipe

    started, data = time.monotonic(), DATA / "kvret"
    recipe = Recipe(
        run.arch, hops=run.hops or 0, no_knowledge_attention=not run.knowledge_attention, seed=run.seed, device=device
    )
    model = load_reply_model(train_bundle([data], BUNDLES / run.name, recipe).folder)
    seconds = time.monotonic() - started
    return {"seconds": seconds} | {split: score_replies(model, data, split) for split in ("dev", "test")}


def figure(scores: Result, path: tuple[str, ...]) -> float:
    for key in path:
        scores = scores[key]
    return scores * (1 if path[-1] == "bleu" else 100)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--only", nargs="+", default=[], help="run only those whose names start with one of these")
    parser.add_argument("--device", default="auto")
    parser.add_argument("--split", choices=["dev", "test"], default="test")
    options = parser.parse_args()
    groups: dict[str, list[Result]] = {}
    for name, result in run_all(partial(train, options.device), RUNS, options.only, options.jobs).items():
        groups.setdefault(name.rpartition("-")[0], []).append(result[options.split])
    for columns in (REAL_TEXT, AS_PAPERS):
        print(f"\n| Model | Seeds | {' | '.join(columns)} |\n|{'---|' * (2 + len(columns))}")
        for name, seeds in groups.items():
            figures = [[figure(scores, path) for scores in seeds] for path in columns.values()]
            print(f"| {name} | {len(seeds)} | {' | '.join(f'{statistics.mean(each):.1f}' for each in figures)} |")
    print("\nF1 on real text, seed by seed:")
    for name, seeds in groups.items():
        print(name, *(f"{100 * scores['entity_f1']:.1f}" for scores in seeds))


if __name__ == "__main__":
    main()
