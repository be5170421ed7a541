"""Times single replies on one core: the In-Car test split, and the largest requests that the worker accepts.

python -m benchmarks.reply_speed [MODEL]
"""

import gc
import random
import sys
import time

import numpy as np
import psutil

from benchmarks.public import DATA
from turnstate.models.interface import ReplyRequest
from turnstate.models.loading import load_reply_model
from turnstate.models.replies.in_car import read_examples
from turnstate.schemas.events import MAX_KNOWLEDGE_COLUMNS, MAX_KNOWLEDGE_ROWS
from turnstate.worker.core.rules import MAX_HISTORY_TURNS, MAX_KEPT_CHARACTERS

CELL_CHARACTERS = 70  # with every row and column used, this fills an event


def largest(words: list[str], chance: random.Random) -> ReplyRequest:
    def text(length: int) -> str:
        return " ".join(chance.choices(words, k=length // 3))[:length]

    history = [(text(MAX_KEPT_CHARACTERS), text(MAX_KEPT_CHARACTERS)) for _ in range(MAX_HISTORY_TURNS)]
    columns = [f"c{index}" for index in range(MAX_KNOWLEDGE_COLUMNS)]
    return ReplyRequest(history, [{name: text(CELL_CHARACTERS) for name in columns} for _ in range(MAX_KNOWLEDGE_ROWS)])


def main() -> None:
    process = psutil.Process()
    before = process.memory_info().rss
    model = load_reply_model(sys.argv[1] if len(sys.argv) > 1 else "in-car")
    model.suggest([ReplyRequest([("", "Hello")], [])])
    print(f"{model.name} adds {(process.memory_info().rss - before) / 1e6:.0f} MB, with its libraries.")
    examples = read_examples(DATA / "kvret", "test")
    words, chance = [word for example in examples for word in example.reply.split()], random.Random(0)
    loads = {
        "In-Car test split": [example.request for example in examples],
        "At every limit": [largest(words, chance) for _ in range(100)],
    }
    gc.freeze()  # collections would otherwise walk all the data above
    print("| Requests | Median, ms | 99th percentile | Slowest |\n|---|---|---|---|")
    for name, requests in loads.items():
        times = []
        for request in requests:
            started = time.process_time()
            model.suggest([request])
            times.append(1000 * (time.process_time() - started))
        print(f"| {name} | {' | '.join(f'{figure:.1f}' for figure in np.percentile(times, [50, 99, 100]))} |")


if __name__ == "__main__":
    main()
