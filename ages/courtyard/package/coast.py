"""The sea, with its islands and headlands."""

import math

from palette import GLOW, PLASTER, SEA, TILES
from sheaf.kit import (Colour, Shape, Vec, box, cylinder, ease, join, lathe, mix, noise, prism, rectangle,
                       terrain)

SEA_Y = -14.0


def _island(radius: float, top: float, seed: int) -> Shape:
    def height(x: float, z: float) -> float:
        bumps = noise(3 * x / radius + 9 * seed, 3 * z / radius, layers=3)
        return top * ease(1, 0.1, math.hypot(x, z) / radius) * (0.35 + bumps) - 1

    def paint(point: Vec, normal: Vec) -> Colour:
        return mix("#8c6c70", "#4c5c50", ease(0.6, 0.9, normal[1]) * ease(0, 4, point[1]))

    return terrain(height, radius, 14, smooth=0).painted(paint)


def _lighthouse() -> Shape:
    tower = lathe([(2.2, -6), (1.4, 11), (2.1, 11.4), (2.1, 12), (0, 12)], 8).of(PLASTER)
    return tower + cylinder(1.1, 1.8, 8).at(y=12).of(GLOW) + lathe([(1.8, 13.8), (0, 15.6)], 8).of(TILES)


def _boat() -> Shape:
    hull = prism([(-2.4, 0), (2.2, 0), (3.2, 0.9), (-2.8, 0.8)], 1.6).tinted("#4a3440")
    sails = prism([(0.3, 1.2), (0.3, 8), (-2.8, 1.4)], 0.1) + prism([(0.6, 1.2), (3, 1.2), (0.6, 6.8)], 0.1)
    return hull + sails.tinted("#fff0e0")


def sea() -> Shape:
    return rectangle(-2500, -2500, 2500, 2500, SEA_Y).of(SEA)


def coast() -> Shape:
    islands = [(-150, -230, 90, 44), (-60, -330, 80, 30), (170, -260, 110, 52), (52, -135, 26, 13),
               (-170, -60, 100, 50), (190, -70, 100, 46), (0, 170, 150, 70)]
    land = join(_island(radius, top, i).at(x, SEA_Y, z) for i, (x, z, radius, top) in enumerate(islands))
    bastion = box(34, 14, 30).at(0, SEA_Y - 0.05, 1.4).of(PLASTER)
    boats = _boat().turned(y=20).at(-24, SEA_Y, -110) + _boat().turned(y=160).at(12, SEA_Y, -190)
    return land + bastion + boats + _lighthouse().at(52, SEA_Y + 10, -135)
