"""Reproduces the three tables of the Q2SM paper, and plots the learning curves.

python -m benchmarks.paper [--jobs N] [--only WORD…]
"""

import argparse
import dataclasses
import itertools
import math
import random
import statistics
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn

from benchmarks.jobs import Result, run_all
from benchmarks.paper_cells import CELLS
from benchmarks.public import DATA
from turnstate.models.datasets import read_dialogues
from turnstate.models.interface import Belief
from turnstate.models.trackers import scoring
from turnstate.models.trackers.evaluation import evaluate_tracker
from turnstate.models.trackers.q2sm.loss import Q2SMLoss
from turnstate.models.trackers.q2sm.training import Q2SMTrainer
from turnstate.models.training.loop import fit
from turnstate.models.training.ontology import Example, Ontology
from turnstate.models.training.recipe import ENGLISH_ENCODER, Recipe
from turnstate.models.training.splits import read_splits
from turnstate.schemas.labelled import Dialogue

EPOCHS, CHECKS = 10, 40  # dev is scored CHECKS times, to place convergence within an epoch
CHECKED_DIALOGUES = 200


class Run(NamedTuple):
    data: str
    cell: str
    seed: int
    encoder: str
    batch_size: int
    rate: float


def _runs() -> dict[str, Run]:
    paper = ("google-bert/bert-base-uncased", 4, 5e-5)
    runs = [Run("woz2", cell, 0, *paper) for cell in CELLS] + [Run("woz2", "DST-RNN", seed, *paper) for seed in (1, 2)]
    # BERT-base at four dialogues a batch takes 20,000 steps for each MultiWOZ run.
    runs += [Run("multiwoz", cell, 0, ENGLISH_ENCODER, 32, 6e-4) for cell in ("DST-RNN", "RNN", "LSTM")]
    return {f"paper-{run.data}-{run.cell}-{run.seed}": run for run in runs}


class _WithCell(nn.Module):
    def __init__(self, q2sm: Any, cell: str) -> None:
        super().__init__()
        self.q2sm, self.cell = q2sm, CELLS[cell](q2sm.padding)

    def read(self, *inputs: Any) -> tuple[Tensor]:
        return (self.q2sm.scores(*inputs),)


class _AsInThePaper(Q2SMTrainer):
    def known_values(self, slot: str) -> list[str]:
        """One-off values too."""
        return sorted(self.ontology.spellings[key] for key in self.ontology.uses[slot])


def train(run: Run) -> Result:
    data = DATA / run.data
    trainer = _AsInThePaper(*read_splits(data), Recipe(arch="q2sm", encoder=run.encoder, seed=run.seed))
    q2sm: Any = trainer.network.requires_grad_(True)
    for matrix in (q2sm.interaction, q2sm.values):
        nn.init.normal_(matrix.weight, std=0.1)
    network, settings = _WithCell(q2sm, run.cell).to(trainer.device), trainer.settings
    loss, examples = Q2SMLoss(settings, trainer.tokenizer), trainer.ontology.examples

    def score(network: Any, dialogues: list[Dialogue], asked: list[Example]) -> Result:
        beliefs = []
        for first in range(0, len(asked), 100):
            for row in (
                loss.beliefs(network, asked[first : first + 100], network.cell).argmax(-1) - loss.unset
            ).tolist():
                state = {s: known[i] for s, known, i in zip(settings.slots, settings.known, row, strict=True) if i}
                beliefs.append(Belief(state=state, confidence=dict.fromkeys(state, 1.0)))
        report = scoring.report(dialogues, beliefs, ())
        return {measure: report[measure] for measure in ("joint_accuracy", "slot_f1", "change_accuracy")}

    dev, curve = trainer.dev[:CHECKED_DIALOGUES], []
    dev_examples = Ontology.of(dev).examples

    def dev_score(network: Any) -> float:
        scores = score(network, dev, dev_examples)
        curve.append(scores["slot_f1"])
        return scores["joint_accuracy"]

    def all_batches(rng: random.Random) -> Iterator[list[Example]]:
        while True:
            order = rng.sample(examples, len(examples))
            yield from (order[first : first + run.batch_size] for first in range(0, len(order), run.batch_size))

    batches, steps = all_batches(random.Random(run.seed)), math.ceil(EPOCHS * len(examples) / run.batch_size / CHECKS)
    plan = dataclasses.replace(
        trainer.plan(),
        epochs=CHECKS,
        steps_per_epoch=steps,
        batches=lambda _: itertools.islice(batches, steps),
        loss=lambda network, batch: loss(network, batch, network.cell),
        dev_score=dev_score,
        average_over=0,
    )
    fit(network, torch.optim.AdamW(network.parameters(), run.rate, fused=True), plan, None)
    test = read_dialogues(data, "test")
    with torch.no_grad():
        result = score(network, test, Ontology.of(test).examples) | {"dev_f1": curve}
    if (run.data, run.cell) == ("woz2", "DST-RNN"):
        with tempfile.TemporaryDirectory() as folder:
            result["int8"] = evaluate_tracker(trainer.write(Path(folder)).folder, data, device="cpu")["joint_accuracy"]
    return result


def convergence(result: Result) -> float:
    """The share of training done when dev F1 first reaches half its best."""
    curve = result["dev_f1"]
    return next(done for done, f1 in enumerate(curve, 1) if f1 >= max(curve) / 2) / len(curve)


def print_tables(results: dict[str, Result]) -> None:
    def row(title: str, data: str, cell: str, paper: str, *measures: str) -> None:
        found = [results[name] for name, run in _runs().items() if run[:2] == (data, cell) and name in results]
        if found:
            columns = [[convergence(r) if m == "convergence" else r[m] for r in found] for m in measures]
            ours = " / ".join(f"{100 * statistics.mean(column):.1f}" for column in columns)
            seeds = f" ({', '.join(f'{100 * x:.1f}' for x in columns[0])})" if len(found) > 1 else ""
            print(f"| {title} | {ours}{seeds} | {paper} |")

    def table(title: str) -> None:
        print(f"\n| {title} | Ours | Paper |\n|---|---|---|")

    table("1. WOZ 2.0, joint accuracy")
    row("Probability reading", "woz2", "DST-RNN", "87.3", "joint_accuracy")
    row("The same, served in int8", "woz2", "DST-RNN", "", "int8")
    for cell in ("literal", "literal-softmax", "RNN", "LSTM"):
        row(cell, "woz2", cell, "", "joint_accuracy")
    table("2. MultiWOZ")
    row("Joint accuracy", "multiwoz", "DST-RNN", "69.2", "joint_accuracy")
    row("Turns whose changes are right", "multiwoz", "DST-RNN", "", "change_accuracy")
    row("Slot F1", "multiwoz", "DST-RNN", "87.3", "slot_f1")
    table("3. MultiWOZ cells: joint / F1 / convergence")
    for cell, paper in (("RNN", "does not converge"), ("LSTM", "69.1 / 87.0 / 28.8"), ("DST-RNN", "69.2 / 87.3 / 9.5")):
        row(cell, "multiwoz", cell, paper, "joint_accuracy", "slot_f1", "convergence")


def plot(results: dict[str, Result], path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(10, 3.6), layout="constrained")
    titles = {"woz2": "WOZ 2.0, BERT-base", "multiwoz": "MultiWOZ 2.1, MiniLM"}
    for axes, (data, title) in zip(figure.subplots(1, 2, sharey=True), titles.items(), strict=True):
        for colour, cell in enumerate(CELLS):
            if result := results.get(f"paper-{data}-{cell}-0"):
                done = [100 * check / CHECKS for check in range(1, CHECKS + 1)]
                axes.plot(done, result["dev_f1"], f"C{colour}", label=cell)
        axes.set(title=title, xlabel="Training done, %", ylabel="Dev slot F1", ylim=(0, 1))
        axes.legend(frameon=False)
    figure.savefig(path, dpi=100)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--only", nargs="+", default=[], help="run only those whose names start with one of these")
    parser.add_argument("--plot", type=Path, default=Path("docs/q2sm-curves.png"))
    options = parser.parse_args()
    results = run_all(train, _runs(), options.only, options.jobs)
    print_tables(results)
    plot(results, options.plot)


if __name__ == "__main__":
    main()
