"""The training loop of every architecture: schedule, weight averaging, progress, checkpoints and resuming."""

import copy
import random
import sys
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

import msgspec
import torch
from rich.console import Console
from rich.progress import track
from safetensors import safe_open
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from turnstate.models.runtime.devices import uses_gpu
from turnstate.schemas.errors import TurnstateError

CHECKPOINT = "checkpoint.safetensors"
SECONDS_BETWEEN_CHECKPOINTS = 30

Batch = TypeVar("Batch")
Network = TypeVar("Network", bound=nn.Module)


@dataclass(frozen=True)
class TrainingPlan(Generic[Network, Batch]):
    """What to learn and how. `identity` digests the data and settings: only an equal plan is resumed."""

    identity: str
    epochs: int
    steps_per_epoch: int
    batches: Callable[[random.Random], Iterable[Batch]]
    loss: Callable[[Network, Batch], Tensor]
    dev_score: Callable[[Network], float]  # higher is better
    seed: int = 0
    warm_up: float = 0.1
    average_over: float = 0.1  # the share of all steps that the weight average spans; 0 turns it off
    bfloat16: bool = True  # where the hardware has it
    before_step: Callable[[float], None] = lambda done: None  # told the share of training done


class _Progress(msgspec.Struct):
    identity: str
    dev_scores: list[float]


def choose_device(device: str) -> torch.device:
    return torch.device(device.replace("auto", "cuda") if uses_gpu(device) else "cpu")


def fit(
    network: Network, optimizer: torch.optim.Optimizer, plan: TrainingPlan[Network, Batch], folder: Path | None
) -> list[float]:
    """Train with linear warm-up and decay, leave the best weights in `network`, and return each epoch's dev score.

    Checkpoints go into `folder`, and a run that finds one there resumes.
    """
    device = next(network.parameters()).device
    steps = plan.epochs * plan.steps_per_epoch
    peak_rates = [group["lr"] for group in optimizer.param_groups]
    average = copy.deepcopy(network)
    learned, averaged = _learned(network), _learned(average)
    best: dict[str, Tensor] = {}
    scores = _resume(folder / CHECKPOINT, plan.identity, network, average, optimizer, best) if folder else []
    half = plan.bfloat16 and (device.type == "cuda" or torch.cpu._is_avx512_bf16_supported())
    console = Console(stderr=True)
    saved = time.monotonic()

    for epoch in range(len(scores), plan.epochs):
        started = time.monotonic()
        torch.manual_seed(plan.seed * 1000 + epoch)
        batches = plan.batches(random.Random(plan.seed * 1000 + epoch))
        title = f"Epoch {epoch + 1}/{plan.epochs}"
        shown = track(
            batches, title, plan.steps_per_epoch, console=console, transient=True, disable=not console.is_terminal
        )
        network.train()
        total = torch.zeros((), device=device)
        for step, batch in enumerate(shown, epoch * plan.steps_per_epoch):
            done = (step + 0.5) / steps
            plan.before_step(done)
            for group, peak in zip(optimizer.param_groups, peak_rates, strict=True):
                group["lr"] = peak * max(0.0, min(done / plan.warm_up, (1 - done) / (1 - plan.warm_up)))
            with torch.autocast(device.type, torch.bfloat16, enabled=half):
                loss = plan.loss(network, batch)
            loss.backward()
            nn.utils.clip_grad_norm_(learned, 1.0, foreach=True)
            optimizer.step()
            optimizer.zero_grad(set_to_none=device.type == "cuda")  # on a CPU, fresh memory costs more than zeroing
            with torch.no_grad():
                torch._foreach_lerp_(averaged, learned, 1 / max(1.0, min(step / 4, plan.average_over * steps)))
            total += loss.detach()

        with torch.no_grad():
            scores.append(plan.dev_score(average.eval()))
        if scores[-1] >= max(scores):
            best.update({name: tensor.clone() for name, tensor in average.state_dict().items()})
        print(
            f"{title}: loss {total.item() / plan.steps_per_epoch:.4f}, dev {scores[-1]:.4f}, "
            f"{time.monotonic() - started:.0f} s",
            file=sys.stderr,
        )
        if folder and time.monotonic() - saved > SECONDS_BETWEEN_CHECKPOINTS:
            _save(folder / CHECKPOINT, _Progress(plan.identity, scores), network, average, optimizer, best)
            saved = time.monotonic()

    network.load_state_dict(best)
    network.eval()
    return scores


def finish(folder: Path) -> None:
    """Drop the checkpoint, once the bundle is safely written."""
    (folder / CHECKPOINT).unlink(missing_ok=True)


def _learned(network: nn.Module) -> list[Tensor]:
    return [parameter for parameter in network.parameters() if parameter.requires_grad]


def _save(
    path: Path,
    progress: _Progress,
    network: nn.Module,
    average: nn.Module,
    optimizer: torch.optim.Optimizer,
    best: dict[str, Tensor],
) -> None:
    parts = {"network": network.state_dict(), "average": average.state_dict(), "best": best}
    parts |= {str(index): state for index, state in optimizer.state_dict()["state"].items()}
    tensors = {f"{part}/{name}": tensor.cpu().clone() for part in parts for name, tensor in parts[part].items()}
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(".partial")
    save_file(tensors, partial, {"progress": msgspec.json.encode(progress).decode()})
    partial.replace(path)


def _resume(
    path: Path,
    identity: str,
    network: nn.Module,
    average: nn.Module,
    optimizer: torch.optim.Optimizer,
    best: dict[str, Tensor],
) -> list[float]:
    if not path.exists():
        return []
    with safe_open(path, "pt") as file:
        progress = msgspec.json.decode(file.metadata()["progress"], type=_Progress)
    if progress.identity != identity:
        raise TurnstateError(f"{path} is from a run with other data or options: delete it, or choose another --out.")
    parts: dict[str, dict[str, Tensor]] = {}
    for key, tensor in load_file(path).items():
        part, name = key.split("/", 1)
        parts.setdefault(part, {})[name] = tensor
    network.load_state_dict(parts.pop("network"))
    average.load_state_dict(parts.pop("average"))
    best.update(parts.pop("best"))
    optimizer.load_state_dict(optimizer.state_dict() | {"state": {int(index): state for index, state in parts.items()}})
    print(f"Resuming after epoch {len(progress.dev_scores)}.", file=sys.stderr)
    return progress.dev_scores
