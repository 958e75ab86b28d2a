"""What grows in a dry canyon."""

import math
import random

from palette import COPPER, DRESSED, FROND, TIMBER
from sheaf.kit import Colour, Shape, bush, grey, join, lathe, mesh, mix, tube


def _frond(length: float, lift: float) -> Shape:
    def rib(t: float) -> tuple[float, float]:
        return (length * (lift * t - 0.6 * t * t), length * t * (1 - 0.25 * lift))

    points = []
    for index in range(5):
        t = 0.08 + index / 5.4
        wide = length * 0.2 * math.sin(0.5 + 2.3 * t)
        y, z = rib(t + 0.19)
        for side in (1, -1):
            leaflet = [(0, *rib(t - 0.04)), (side * wide, y - wide * 0.45, z), (0, *rib(t + 0.17))]
            points += leaflet[::-side]
    return mesh(points, [range(at, at + 3) for at in range(0, len(points), 3)]).two_sided()


def fern(size: float, seed: int = 0, fronds: int = 6, colour: Colour = FROND) -> Shape:
    chance = random.Random(seed)
    return join(_frond(size, chance.uniform(0.55, 1.25)).turned(y=137.5 * index + 40 * seed)
                .tinted(mix(colour, "#b0bc50", chance.uniform(0, 0.4))) for index in range(fronds))


def palm(height: float, seed: int = 0) -> Shape:
    path = [(0.14 * height * (i / 4) ** 2, height * i / 4 - 0.3, 0.0) for i in range(5)]
    skirt = join(_frond(2.6, 0.05).turned(y=120 * index).tinted("#7c8438") for index in range(3))
    crown = (fern(3.2, seed, 7) + skirt).at(*path[-1])
    return (tube(path, 0.26, 0.15, 5).of(TIMBER) + crown).turned(y=97 * seed)


def jar(height: float = 1.0, glaze: Colour = COPPER) -> Shape:
    profile = [(0.2, 0), (0.42, 0.45), (0.38, 0.72), (0.22, 0.88), (0.29, 1), (0, 0.9)]
    return lathe(profile, 8, 70).scaled(height).of(DRESSED, glaze)


def potted(seed: int) -> Shape:
    return jar(0.9, COPPER if seed % 2 else "#d08058") + fern(1.1, seed, 5).at(y=0.85)


def creeper(length: float, colour: Colour, seed: int = 0) -> Shape:
    """It hangs from the origin, against a wall that faces +Z."""
    chance = random.Random(seed)
    clumps = (bush(0.95 - 0.5 * index / length, colour, seed + index, 6).tinted(grey(chance.uniform(0.8, 1)))
              .scaled(1.2, 1, 0.5).at(chance.uniform(-0.4, 0.4), -0.9 * index, 0.2)
              for index in range(int(length)))
    return join(clumps)
