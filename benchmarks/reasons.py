"""Contact reasons through the int8 path: accuracy on Banking77's test split, and messages that must stay unset.

python -m benchmarks.reasons [--dev] [--bundle DIR] [--no-plain]

A message counts as right if its likeliest value is its label and the probabilities sum to 0.5 or more. "Plain" is the
nearest centre under the untuned all-MiniLM-L6-v2 in float32, which never leaves a message unset. Five examples are
drawn from the train split, three times over. Messages with no reason are MultiDoGO's greetings, thanks, yes and no,
and bare answers, from its test split; "other" are requests of another trade. --dev scores the held-out catalogues that
choices were made on.
"""

import argparse
import csv
import io
import random
import time
from collections import defaultdict
from pathlib import Path
from statistics import mean
from zipfile import ZipFile

import numpy as np

from benchmarks.public import DATA
from turnstate.models.bundle import SHIPPED
from turnstate.models.datasets.reasons import catalogues
from turnstate.models.datasets.reasons.catalogues import Catalogue
from turnstate.models.nn.embedder import Embedder, load_embedder
from turnstate.models.nn.embedder_network import MeanPooled
from turnstate.models.nn.pretrained import load_pretrained
from turnstate.models.runtime.eager import EagerRuntime
from turnstate.models.text.names import name_as_words
from turnstate.models.trackers.described.reasons import Reasons
from turnstate.models.training.sentences.__main__ import SOURCE
from turnstate.models.training.sentences.calibration import RememberingEmbedder
from turnstate.schemas.slots import Slot, Value

MANY_SLOTS = DATA / "many-slots"
DRAWS = 3
OTHER_MESSAGES = 1000


def banking77(split: str) -> Catalogue:
    with ZipFile(DATA / "unseen/polyai.zip") as archive:
        rows = csv.DictReader(io.StringIO(archive.read(f"banking_data/{split}.csv").decode()))
    catalogue = defaultdict[str, Value](Value)
    for row in rows:
        catalogue[row["category"]].examples.append(row["text"])
    return dict(catalogue)


def drawn(train: Catalogue, shots: int, seed: int) -> Slot:
    rng = random.Random(seed)
    values = {name: Value(examples=rng.sample(v.examples, min(shots, len(v.examples)))) for name, v in train.items()}
    return Slot("reason", values=values)


def score(
    slot: Slot, test: Catalogue, embedder: Embedder, plain: Embedder | None, others: list[list[str]]
) -> list[float]:
    """Accuracy; accuracy if never unset; calibration error; the share unset of each of `others`; plain accuracy."""
    labels, messages = zip(*((name, m) for name in slot.values for m in test[name].examples), strict=True)
    reasons = Reasons(slot, embedder)
    matches = reasons.match(messages, embedder.embed(messages))
    right = np.array([max(match, key=match.__getitem__) == label for match, label in zip(matches, labels, strict=True)])
    is_set, confidence = (np.array([of(match.values()) for match in matches]) for of in (sum, max))
    error = np.abs(np.bincount((confidence * 10).astype(int), right - confidence)).sum() / len(right)
    unset = [mean(sum(m.values()) < 0.5 for m in reasons.match(texts, embedder.embed(texts))) for texts in others]
    figures = [(right & (is_set >= 0.5)).mean(), right.mean(), error, *unset]
    if plain:
        centres = np.stack([plain.embed([name_as_words(n), *v.examples]).mean(0) for n, v in slot.values.items()])
        nearest = (plain.embed(messages) @ centres.T / np.linalg.norm(centres, axis=1)).argmax(1)
        figures.append((np.array(list(slot.values))[nearest] == labels).mean())
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dev", action="store_true")
    parser.add_argument("--bundle", type=Path, default=SHIPPED / "sentences")
    parser.add_argument("--no-plain", action="store_true")
    options, rng = parser.parse_args(), random.Random(0)
    embedder, plain = RememberingEmbedder(load_embedder("cpu", 1, options.bundle)), None
    if not options.no_plain:
        network = MeanPooled(*load_pretrained(SOURCE)[:2]).eval()
        plain = RememberingEmbedder(Embedder(embedder.bundle, EagerRuntime(network)))

    groups = catalogues.held_out_groups(MANY_SLOTS)
    if options.dev:
        names = ("Home assistant", "MultiDoGO", "Written desk", "Written domains")
        wholes = dict(zip(names, (group[-1] for group in groups), strict=True))
        tasks = {
            title: (
                {name: Value(examples=v.examples[: len(v.examples) // 2]) for name, v in whole.items()},
                {name: Value(examples=v.examples[len(v.examples) // 2 :]) for name, v in whole.items()},
            )
            for title, whole in wholes.items()
        }
    else:
        tasks = {"Banking77": (banking77("train"), banking77("test"))}
    chatter = rng.sample(catalogues.multidogo(MANY_SLOTS, "dev" if options.dev else "test")[1], OTHER_MESSAGES)
    started = time.process_time()
    embedder.embed(chatter)
    rate = len(chatter) / (time.process_time() - started)

    print("| Slot | Examples | Right | If never unset | Calibration error | Unset: no reason | Unset: other | Plain |")
    print("|---" * 8 + "|")
    for title, (train, test) in tasks.items():
        other = groups[2][0] if title == "Home assistant" else groups[0][0]
        others = [chatter, [message for value in other.values() for message in value.examples][:OTHER_MESSAGES]]
        for size in (len(train), 3):
            for shots in (0, 5):
                seeds = range(20 if size == 3 else DRAWS if shots else 1)
                subsets = [dict(random.Random(seed).sample(list(train.items()), size)) for seed in seeds]
                slots = [drawn(subset, shots, seed) for seed, subset in enumerate(subsets)]
                figures = np.mean([score(slot, test, embedder, plain, others) for slot in slots], 0)
                print(f"| {title}, {size} values | {shots} | {' | '.join(f'{100 * f:.1f}' for f in figures)} |")
    print(f"{rate:.0f} short messages are embedded in a second of CPU time.")


if __name__ == "__main__":
    main()
