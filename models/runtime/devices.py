"""Decides between the CPU and a GPU."""

import ctypes
import logging
import re
from functools import cache

from turnstate.models import extras
from turnstate.schemas.errors import TurnstateError


def uses_gpu(device: str) -> bool:
    """Whether `device` means a GPU. Without NVIDIA's driver, this does not import torch."""
    if not re.fullmatch(r"auto|cpu|cuda(:\d+)?", device):
        raise TurnstateError(f"--device must be auto, cpu, cuda or cuda:N, not {device}.")
    if device.startswith("cuda"):
        extras.require("gpu", f"--device {device}")
    elif device == "auto" and _has_driver() and not extras.is_installed("gpu"):
        _say_gpu_is_unused()
        return False
    usable = device != "cpu" and _has_driver() and _has_flash_attention(int(device.partition(":")[2] or 0))
    if device.startswith("cuda") and not usable:
        raise TurnstateError(f"--device {device} needs an NVIDIA GPU from Ampere on, and torch finds none.")
    return usable


@cache  # once is enough
def _say_gpu_is_unused() -> None:
    advice = extras.advice("gpu", "This machine's NVIDIA GPU")
    logging.getLogger(__name__).warning("Running on the CPU. %s", advice)


def _has_driver() -> bool:
    try:
        ctypes.CDLL("libcuda.so.1")
    except OSError:
        return False
    return True


def _has_flash_attention(index: int) -> bool:
    import torch

    return (
        index < torch.cuda.device_count()
        and torch.cuda.is_available()
        and torch.cuda.get_device_capability(index) >= (8, 0)
    )
