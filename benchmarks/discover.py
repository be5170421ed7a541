"""How well and how fast `discover` groups: python -m benchmarks.discover purity [--split train] | scale"""

import argparse
import csv
import io
from collections import Counter
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory
from zipfile import ZipFile

import msgspec

from benchmarks.public import DATA
from benchmarks.timed import timed
from tests.support.interleaving import interleaved
from turnstate.models.datasets import read_dialogues
from turnstate.models.nn.embedder import load_embedder
from turnstate.schemas.labelled import Dialogue, LabelledTurn
from turnstate.worker.backfill.report import Watcher
from turnstate.worker.labelling.discover import examine


def purity(split: str) -> None:
    """The share of Banking77's messages that have their group's commonest reason. One in no group counts as wrong."""
    table = ZipFile(DATA / "unseen/polyai.zip").read(f"banking_data/{split}.csv").decode()
    rows = list(csv.DictReader(io.StringIO(table)))
    dialogues = [Dialogue(str(n), [LabelledTurn(user=row["text"], state=None)]) for n, row in enumerate(rows)]
    embedder, scores = load_embedder("cpu"), []
    for seed in range(3):
        groups = examine(dialogues, embedder, Watcher(), None, seed).groups
        right = sum(max(Counter(rows[place]["category"] for place in group.members).values()) for group in groups)
        scores.append(100 * right / len(rows))
        print(f"seed {seed}: {len(groups)} groups, purity {scores[-1]:.1f}", flush=True)
    print(f"mean purity on {len(rows):,} messages: {mean(scores):.1f}")


def scale(conversations: int) -> None:
    """The whole command on MultiWOZ. Each copy of a dialogue begins at another turn, so that few openings repeat."""
    originals = read_dialogues(DATA / "multiwoz", "train")
    with TemporaryDirectory() as folder:
        log = Path(folder) / "log.jsonl"
        with log.open("wb") as file:
            for copy, first in enumerate(range(0, conversations, len(originals))):
                turned = [_rotated(dialogue, copy) for dialogue in originals[: conversations - first]]
                file.write(msgspec.json.Encoder().encode_lines(interleaved(turned, prefix=f"{copy}-")))
        cost = timed("discover", log, "--out", Path(folder) / "slots.yaml", "--device", "cpu")
        print(
            f"{conversations:,} conversations, {log.stat().st_size / 1e6:.0f} MB: "
            f"{cost.seconds:.0f} s, {cost.cpu_seconds:.0f} CPU seconds, peak {cost.peak_mb:.0f} MB"
        )


def _rotated(dialogue: Dialogue, by: int) -> Dialogue:
    by %= len(dialogue.turns)
    return Dialogue(dialogue.id, dialogue.turns[by:] + dialogue.turns[:by])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=["purity", "scale"])
    parser.add_argument("--split", choices=["train", "test"], default="test")
    parser.add_argument("--conversations", type=int, default=100_000)
    arguments = parser.parse_args()
    purity(arguments.split) if arguments.measure == "purity" else scale(arguments.conversations)
