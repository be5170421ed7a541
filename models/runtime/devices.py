"""Decides between the CPU and a GPU."""

import ctypes
import re

from turnstate.schemas.errors import TurnstateError


def uses_gpu(device: str) -> bool:
    """Whether `device` means a GPU. Without NVIDIA's driver, this does not import torch."""
    if not re.fullmatch(r"auto|cpu|cuda(:\d+)?", device):
        raise TurnstateError(f"--device must be auto, cpu, cuda or cuda:N, not {device}.")
    usable = device != "cpu" and _has_driver() and _has_flash_attention(int(device.partition(":")[2] or 0))
    if device.startswith("cuda") and not usable:
        raise TurnstateError(f"--device {device} needs an NVIDIA GPU from Ampere on, and torch finds none.")
    return usable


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
