"""Smooth randomness that is the same on every run."""

import math
import random


def _table() -> list[float]:
    chance = random.Random(1)
    return [chance.random() for _ in range(4096)]


_VALUES = _table()


def _layer(x: float, y: float, z: float) -> float:
    i, j, k = math.floor(x), math.floor(y), math.floor(z)
    u, v, w = x - i, y - j, z - k
    u, v, w = u * u * (3 - 2 * u), v * v * (3 - 2 * v), w * w * (3 - 2 * w)
    corner = i + j * 157 + k * 1013
    a, b, c, d = (
        _VALUES[at & 4095] * (1 - u) + _VALUES[(at + 1) & 4095] * u
        for at in (corner, corner + 157, corner + 1013, corner + 1170)
    )
    return (a + (b - a) * v) * (1 - w) + (c + (d - c) * v) * w


def noise(x: float, y: float, z: float = 0.0, *, layers: int = 1) -> float:
    """From 0 to 1, with about one hump to each unit of distance. Each further layer adds finer detail."""
    total = weights = 0.0
    for layer in range(layers):
        scale = 1 << layer
        total += _layer(x * scale + 17.3 * layer, y * scale + 5.7 * layer, z * scale) / scale
        weights += 1 / scale
    return total / weights


def _stretch(cells: int, size: int) -> list[tuple[int, int, float]]:
    places = (divmod(pixel * cells / size, 1) for pixel in range(size))
    return [(int(cell), (int(cell) + 1) % cells, t * t * (3 - 2 * t)) for cell, t in places]


def tiling_noise(size: int, columns: int, rows: int, layers: int, chance: random.Random) -> list[float]:
    """A square of values around 0, row by row, whose opposite edges match."""
    total = [0.0] * (size * size)
    for layer in range(layers):
        wide, high, weight = min(size, columns << layer), min(size, rows << layer), 0.62**layer
        along = _stretch(wide, size)
        knots = [[(chance.random() - 0.5) * weight for _ in range(wide)] for _ in range(high)]
        lines = [[line[a] + (line[b] - line[a]) * t for a, b, t in along] for line in knots]
        values = [p + (q - p) * t for a, b, t in _stretch(high, size) for p, q in zip(lines[a], lines[b])]
        total = [old + new for old, new in zip(total, values)]
    return total
