"""Spectral clustering of unit vectors, over the graph of their nearest neighbours."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Vectors = NDArray[np.float32]
Indices = NDArray[np.intp]

NEIGHBOURS = 15
_FEWEST_IN_GROUP = 3  # on average
_SIZES = (2, 3, 4, 5, 6, 8, 10, 12, 15, 18, 22, 27, 33, 40, 50, 60, 70)  # the numbers of groups that are tried
_NEARLY_AS_GOOD = 0.8  # of the best silhouette; groups that are too fine are easily merged, and mixed ones not split
_POWER_STEPS = 32
_STARTS = 8
_BLOCK = 1024


def cluster(vectors: Vectors, most: int, seed: int = 0, *, exactly: bool = False) -> Indices:
    """A group's number for each vector. There are as many groups as fit them, up to `most`, or `exactly` that many."""
    most = min(most, len(vectors) if exactly else max(len(vectors) // _FEWEST_IN_GROUP, min(len(vectors), 2)))
    if most < 2:
        return np.zeros(len(vectors), np.intp)
    rng = np.random.default_rng(seed)
    spectrum = _spectrum(*_neighbour_graph(vectors), _dimensions(most), rng)

    def grouped(count: int, starts: int) -> Indices:
        points = unit(spectrum[:, : _dimensions(count)])
        return max((_k_means(points, count, rng) for _ in range(starts)), key=lambda found: found[1])[0]

    if exactly:
        return grouped(most, _STARTS)
    fits = {count: _silhouette(vectors, grouped(count, 1)) for count in (*(n for n in _SIZES if n < most), most)}
    best = max(fits.values())
    return grouped(max(count for count, fit in fits.items() if fit >= min(best, _NEARLY_AS_GOOD * best)), _STARTS)


def unit(vectors: Vectors) -> Vectors:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12)


def _dimensions(groups: int) -> int:
    return groups + groups // 4


def _neighbour_graph(vectors: Vectors) -> tuple[Indices, Indices, Vectors]:
    """Edges in both directions, sorted by their start: starts, ends and weights. Nearer neighbours weigh more."""
    size = len(vectors)
    count = min(NEIGHBOURS, max(size // 8, 2), size - 1)
    nearest = np.empty((size, count), np.intp)
    for first in range(0, size, _BLOCK):
        distance = -vectors[first : first + _BLOCK] @ vectors.T  # block, size
        np.fill_diagonal(distance[:, first:], np.inf)
        found = np.argpartition(distance, count - 1, axis=1)[:, :count]
        nearest[first : first + _BLOCK] = np.take_along_axis(
            found, np.take_along_axis(distance, found, 1).argsort(1), 1
        )
    own, other = np.repeat(np.arange(size), count), nearest.ravel()
    starts, ends = np.r_[own, other], np.r_[other, own]
    weights = np.tile(1 / (np.arange(count, dtype=np.float32) + 3), 2 * size)
    order = starts.argsort(kind="stable")
    return starts[order], ends[order], weights[order]


def _spectrum(starts: Indices, ends: Indices, weights: Vectors, dimensions: int, rng: Any) -> Vectors:
    """The leading eigenvectors of the normalised graph, the first first, by subspace iteration."""
    scale = np.bincount(starts, weights).astype(np.float32) ** -0.5
    weights, size = weights * scale[starts] * scale[ends], len(scale)
    # Every point's first edges are one layer, its second ones the next, and so on: no start repeats in a layer.
    ranks = np.arange(len(starts)) - np.searchsorted(starts, starts)
    layers = np.split(ranks.argsort(kind="stable"), np.bincount(ranks).cumsum()[:-1])

    def spread(basis: Vectors) -> Vectors:
        result = np.zeros_like(basis)
        for edges in layers:
            result[starts[edges]] += weights[edges, None] * basis[ends[edges]]
        return result

    basis = rng.standard_normal((size, min(dimensions + 8, size)), np.float32)
    for step in range(1, _POWER_STEPS + 1):
        basis = spread(basis) + 0.3 * basis  # the shift keeps negative eigenvalues from leading
        if step % 8 == 0:
            basis = np.linalg.qr(basis)[0]
    values, rotation = np.linalg.eigh(basis.T @ spread(basis))
    return (basis @ rotation * np.maximum(values, 0.05) ** 3)[:, ::-1]


def _k_means(points: Vectors, count: int, rng: Any) -> tuple[Indices, float]:
    """Spherical k-means from a greedy k-means++ start: the groups, and how tight they are."""
    chosen = [rng.integers(len(points))]
    gaps = np.maximum(1 - points @ points[chosen[0]], 1e-9)
    while len(chosen) < count:
        tried = rng.choice(len(points), 6, p=gaps / gaps.sum())
        left = np.minimum(gaps, np.maximum(1 - points[tried] @ points.T, 1e-9))  # tried, points
        best = left.sum(1).argmin()
        chosen.append(tried[best])
        gaps = left[best]
    centres, groups = points[chosen], np.full(len(points), -1)
    for _ in range(30):
        likeness = points @ centres.T
        groups, before = likeness.argmax(1), groups
        if (groups == before).all():
            break
        centres = unit(np.eye(count, dtype=np.float32)[groups].T @ points)
    return np.unique(groups, return_inverse=True)[1], float(likeness.max(1).sum())


def _silhouette(vectors: Vectors, groups: Indices) -> float:
    """How much nearer points are to their own group than to the next, by mean cosine distance, from -1 to 1."""
    if not groups.any():
        return -1.0
    members = np.eye(groups.max() + 1, dtype=np.float32)[groups]  # points, groups
    sizes, rows = members.sum(0), np.arange(len(vectors))
    totals = sizes - vectors @ (members.T @ vectors).T
    own = totals[rows, groups] / np.maximum(sizes[groups] - 1, 1)
    next_best = np.where(members > 0, np.inf, totals / sizes).min(1)
    scores = (next_best - own) / np.maximum(np.maximum(own, next_best), 1e-9)
    return float(np.where(sizes[groups] > 1, scores, 0).mean())
