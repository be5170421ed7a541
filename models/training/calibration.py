"""Makes confidences mean what they say."""

from typing import Any

import numpy as np
from numpy.typing import NDArray


def platt_scaling(confidence: NDArray[Any], right: NDArray[Any]) -> tuple[float, float]:
    """The scale and shift of the log-odds, by Newton's method with a weak pull towards changing nothing."""
    x = np.stack([np.log(confidence / (1 - confidence)), np.ones_like(confidence)], 1)
    unchanged, weights = np.array([1.0, 0.0]), np.zeros(2)
    for _ in range(25):
        p = 1 / (1 + np.exp(-x @ weights))
        weights -= np.linalg.solve((x.T * p * (1 - p)) @ x + np.eye(2), x.T @ (p - right) + weights - unchanged)
    return round(float(weights[0]), 4), round(float(weights[1]), 4)
