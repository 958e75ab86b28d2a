"""Smooth randomness that is the same on every run."""

import random

from . import _native


def _table() -> list[float]:
    chance = random.Random(1)
    return [chance.random() for _ in range(4096)]


_NOISE = _native.Noise(_table())


def noise(x: float, y: float, z: float = 0.0, *, layers: int = 1) -> float:
    """From 0 to 1, with about one hump to each unit of distance. Each further layer adds finer detail."""
    return _NOISE.at(x, y, z, layers)


def tiling_noise(size: int, columns: int, rows: int, layers: int, chance: random.Random) -> list[float]:
    """A square of values around 0, row by row, whose opposite edges match."""
    grids = []
    for layer in range(layers):
        wide, high, weight = min(size, columns << layer), min(size, rows << layer), 0.62**layer
        grids.append((wide, [(chance.random() - 0.5) * weight for _ in range(wide * high)]))
    return _native.blend_knots(size, grids)
