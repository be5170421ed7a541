"""Training on a CPU, beside transformers' BERT in plain fp32 with padded batches, under the same heads and loss.

python -m benchmarks.training_speed
"""

import copy
import dataclasses
import itertools
import random
import statistics
import time
from typing import Any

import torch
from torch import Tensor

from benchmarks.peers.models import HubEncoder
from benchmarks.public import DATA
from turnstate.models.trackers.open.training import OpenTrainer
from turnstate.models.training.loop import fit
from turnstate.models.training.recipe import Recipe
from turnstate.models.training.splits import read_splits

STEPS, REPEATS = 8, 3


class _PaddedEncoder(HubEncoder):
    def forward(self, inputs: Tensor, layout: Any) -> Tensor:
        lengths = layout.starts.diff(append=torch.tensor([inputs.shape[1]]))
        steps = torch.arange(int(lengths.max()))
        mask = steps < lengths[:, None]
        ids, _, segments = inputs[:, (layout.starts[:, None] + steps) * mask]
        return self.bert(ids, mask.long(), segments).last_hidden_state[mask]


def main() -> None:
    trainer = OpenTrainer(*read_splits(DATA / "multiwoz"), Recipe(device="cpu"))
    plan = trainer.plan()
    batches = list(itertools.islice(plan.batches(random.Random(0)), STEPS))
    turns = sum(len(one.example) for batch in batches for one in batch)
    plain: Any = copy.deepcopy(trainer.network)
    plain.encoder = _PaddedEncoder(trainer.settings.encoder, plain.encoder, "sdpa")
    plain_optimizer = torch.optim.AdamW(plain.train().parameters())

    def plainly() -> None:
        for batch in batches:
            plan.loss(plain, batch).backward()
            torch.nn.utils.clip_grad_norm_(plain.parameters(), 1.0)
            plain_optimizer.step()
            plain_optimizer.zero_grad()

    plain_times, stamps = [], [time.perf_counter()]

    def between_epochs(_: object) -> float:
        stamps.append(time.perf_counter())
        plainly()
        stamps.append(time.perf_counter())
        plain_times.append(stamps[-1] - stamps[-2])
        return 0.0

    short = dataclasses.replace(
        plan,
        epochs=REPEATS + 1,
        steps_per_epoch=STEPS,
        batches=lambda _: batches,
        dev_score=torch.enable_grad()(between_epochs),
    )
    fit(trainer.network, trainer.optimizer(), short, None)
    our_times = [end - start for start, end in zip(stamps[::2], stamps[1::2], strict=False)]
    for name, times in (("Turnstate", our_times[1:]), ("Plain fp32", plain_times[1:])):
        rates = sorted(turns / seconds for seconds in times)
        print(f"{name}: {statistics.median(rates):.0f} turns/s ({rates[0]:.0f} to {rates[-1]:.0f})")


if __name__ == "__main__":
    main()
