"""The optional parts of an install, without which serving on a CPU needs no torch."""

from importlib.util import find_spec
from typing import Literal

from turnstate.schemas.errors import TurnstateError

Extra = Literal["gpu", "train"]
MODULES: dict[Extra, tuple[str, ...]] = {
    "gpu": ("torch",),
    "train": ("torch", "transformers", "onnx", "onnxscript", "sacrebleu", "py3langid", "faker"),
}


def is_installed(extra: Extra) -> bool:
    return all(map(find_spec, MODULES[extra]))


def advice(extra: Extra, purpose: str) -> str:
    command = f"pip install '.[{extra}]'"
    return f"{purpose} needs the `{extra}` extra: install turnstate[{extra}], as `{command}` does in a clone."


def require(extra: Extra, purpose: str) -> None:
    if not is_installed(extra):
        raise TurnstateError(advice(extra, purpose))
