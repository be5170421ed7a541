"""A softmax whose result for one row does not depend on the batch."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]


def softmax(scores: Floats) -> Floats:
    powers = np.exp(scores - scores.max(1, keepdims=True))
    # A running sum, unlike numpy's pairwise one, does not change with the padding after a row.
    return powers / powers.cumsum(1)[:, -1:]
