"""An encoder's size, as a bundle states it. Reading it needs no torch."""

from typing import Literal

import msgspec


class EncoderShape(msgspec.Struct):
    source: str
    vocabulary: int
    width: int
    layers: int
    heads: int
    inner: int
    epsilon: float
    activation: Literal["gelu", "relu"] = "gelu"
