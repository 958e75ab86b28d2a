"""The six signs of the builders, three of which are carved under the pools."""

import math

from palette import COPPER, DRESSED
from sheaf.kit import Shape, cylinder, lathe, prism


def _rays(count: int, inner: float) -> list[tuple[float, float]]:
    radii = [1, inner] * count
    return [(r * math.sin(math.pi * i / count), r * math.cos(math.pi * i / count))
            for i, r in enumerate(radii)]


def _arc(x: float, radius: float, start: int, end: int) -> list[tuple[float, float]]:
    angles = (math.radians(start + (end - start) * i / 8) for i in range(9))
    return [(x + radius * math.cos(angle), radius * math.sin(angle)) for angle in angles]


def _mirrored(upper: list[tuple[float, float]]) -> list[tuple[float, float]]:
    return upper + [(x, -y) for x, y in upper[::-1] if y]


OUTLINES = {
    "sun": _rays(14, 0.68),
    "moon": _arc(0.1, 0.95, 55, 305) + _arc(0.5, 0.72, 270, 90),
    "star": _rays(5, 0.4),
    "fish": _mirrored([(1, 0), (0.75, 0.28), (0.35, 0.42), (0.05, 0.66), (0, 0.4), (-0.5, 0.1), (-0.95, 0.48),
                       (-0.8, 0)]),
    "leaf": [(y, x) for x, y in _mirrored([(1, 0), (0.55, 0.2), (0.55, 0.36), (0.2, 0.36), (0.15, 0.54),
                                           (-0.2, 0.44), (-0.5, 0.3), (-0.6, 0.04), (-1, 0.04)])],
    "key": _arc(-0.58, 0.4, 15, 345) + [(0.45, -0.1), (0.45, -0.45), (0.62, -0.45), (0.62, -0.12),
                                        (0.78, -0.12), (0.78, -0.45), (0.95, -0.45), (0.95, 0.1)],
}


def sign(name: str) -> Shape:
    """It fits a circle of radius 1, and faces +Z."""
    return prism(OUTLINES[name], 0.02)


def carving(name: str, radius: float) -> Shape:
    """A sign in a roundel, flat on the ground."""
    roundel = cylinder(1.15, 0.01, 20).of(DRESSED, "#584840")
    roundel += lathe([(1.28, 0.012), (1.15, 0.012)], 20).of(DRESSED, COPPER)
    return (roundel + sign(name).turned(x=-90).at(y=0.01).of(DRESSED)).scaled(radius, 2.5, radius)
