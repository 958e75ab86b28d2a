"""The summit, the peaks around it, and the cloud that they all stand in."""

import math
import random

from palette import CRAG, ROCK, SNOW
from sheaf.kit import (Colour, Shape, Vec, around, conifer, ease, join, lathe, mix, mountains, noise, rock,
                       surface, terrain)

CLOUD_Y = -42.0

# What is built on: x, z, how high the rock comes, and how far it stays level.
KNOLLS = [(0, 0, -1.2, 12), (-20, 0, -1.6, 8), (19, 0, -1.6, 7), (0, -32, 0.5, 11), (23.4, -13.5, 2.4, 3),
          (0, -16, -1.0, 6), (-10, 40, -1.6, 6), (0, 40, -1.6, 6), (-11, 52, -1, 5), (-19, -24, 7, 0),
          (-27, -16, 1, 1)]


def _rise(turn: float) -> float:
    """Massifs and passes. It is low in the north, under the comet, and in the south-west, by the sun."""
    x, _, z = around(2.6, turn)
    return (0.45 + 1.1 * noise(x, z + 4)) * (1 - 0.4 * ease(25, 0, abs(turn - 180))) * (
        1 - 0.5 * ease(45, 0, abs(turn - 295)))


RANGE = mountains(420, 800, 215, foot="#3c4064", rock="#403e5c", woods=0.1, snow=0.68, rise=_rise, seed=2,
                  triangles=3600).at(y=CLOUD_Y - 16)


def peaks() -> list[Vec]:
    """The highest point in each twelfth of the range."""
    by_height = sorted((point for part in RANGE.parts for point in part.points), key=lambda point: point[1])
    return list({math.degrees(math.atan2(x, z)) // 30: (x, y, z) for x, y, z in by_height}.values())


def height(x: float, z: float) -> float:
    rough = noise(x / 9, z / 9, layers=3)

    def knoll(x0: float, z0: float, top: float, level: float) -> float:
        out = max(0.0, math.hypot(x - x0, z - z0) - level)
        return top - out * (0.35 + 1.1 * rough) - 0.6 * max(0.0, out - 6)

    gulf = ease(11, 18, z) * ease(35, 29, z)
    return max(knoll(*each) for each in KNOLLS) - 20 * gulf * (0.3 + 1.4 * noise(x / 5, z / 7))


def _snow_line(point: Vec, normal: Vec) -> Colour:
    drift = normal[1] + 0.3 * noise(point[0] / 14, point[1] / 9, point[2] / 14)
    return mix(CRAG, "#ffffff", ease(0.74, 0.82, drift))


def cloud() -> Shape:
    def place(u: float, v: float) -> Vec:
        x, _, z = around(15 + 260 * v + 2600 * v**5, -360 * u)
        return (x, CLOUD_Y + 22 * (noise(x / 38, z / 38, layers=2) - 0.5), z)

    chance = random.Random(3)
    puff = lathe([(1, 0), (0.75, 0.24), (0.4, 0.42), (0, 0.48)], 7, 180)
    puffs = join(puff.scaled(chance.uniform(0.03, 0.1) * out + 8)
                 .at(*around(out + chance.uniform(-25, 25), 137.5 * i + 5 * lobe, CLOUD_Y - 2))
                 for i, out in enumerate(range(110, 420, 12)) for lobe in range(3))
    sea = surface(place, 32, 12) + puffs
    return sea.painted(lambda p, _: mix("#a8a4d8", "#fff4f0", (p[1] - CLOUD_Y + 5) / 14))


def _outcrops(chance: random.Random) -> Shape:
    places = [(-13, -12, 4), (-9, -19, 5), (9, -19, 4), (13, -15, 3), (-14, 10, 4), (13, 10, 4.5), (9, 31, 8),
              (-8, 13, 3), (7, 13.5, 3), (-17, 34, 4), (9, 37, 4), (24, -18, 6), (28, -12, 5), (-14, -28, 7),
              (-5, 15, 9), (4, 17, 11), (12, 15, 8), (-13, 15, 8), (-24, 13, 9), (22, 13, 9), (-4, 29, 9)]
    rocks = join(rock(size, size * 1.3, size, seed).at(x, height(x, z) - 0.2 * size, z)
                 for seed, (x, z, size) in enumerate(places)).painted(_snow_line).of(ROCK)
    stands = [(-16, -14), (-12, -16), (-22, -12), (12, -20), (15, -24), (-16, 12), (-21, 11), (15, 11),
              (20, 9), (10, 41), (-4, 48), (-30, 5), (28, 4), (-7, -17), (7, -15)]
    firs = join(conifer(chance.uniform(5, 7.5), "#2c5850", seed, snow=0.7).at(x, height(x, z) - 0.3, z)
                for seed, (x, z) in enumerate(stands))
    return rocks + firs


def summit() -> Shape:
    def drifted(x: float, z: float) -> float:
        """The snow is a second sheet, which sinks under the rock where that is steep."""
        slope = math.hypot(height(x + 1, z) - height(x - 1, z), height(x, z + 1) - height(x, z - 1)) / 2
        return height(x, z) + 0.5 - 1.6 * ease(0.9, 2.2, slope + noise(x / 4, z / 4) - 0.5)

    land = terrain(height, 72, 34, finest=3, smooth=40).of(ROCK, CRAG)
    land += terrain(drifted, 72, 34, finest=3).of(SNOW)
    return land + _outcrops(random.Random(2))
