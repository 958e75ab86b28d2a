"""The summit, the peaks around it, and the cloud that they all stand in."""

import math
import random

from palette import CRAG, SNOW
from sheaf.kit import Colour, Shape, Vec, around, conifer, ease, join, lathe, mix, noise, rock, surface, terrain

CLOUD_Y = -42.0

# What is built on: x, z, how high the rock comes, and how far it stays level.
KNOLLS = [(0, 0, -1.2, 12), (-20, 0, -1.6, 8), (19, 0, -1.6, 7), (0, -32, 0.5, 11), (23.4, -13.5, 2.4, 3),
          (0, -16, -1.0, 6), (-10, 40, -1.6, 6), (0, 40, -1.6, 6), (-11, 52, -1, 5), (-19, -24, 7, 0), (-27, -16, 1, 1)]

# Degrees anticlockwise from the south, distance and height. They are low in the north, under the comet.
PEAKS = [(8, 620, 150), (38, 480, 120), (66, 760, 200), (95, 560, 130), (118, 820, 220), (138, 520, 150),
         (156, 800, 200), (180, 1000, 170), (203, 640, 185), (224, 900, 230), (246, 520, 120), (268, 880, 170),
         (318, 800, 130), (342, 520, 110)]


def height(x: float, z: float) -> float:
    rough = noise(x / 9, z / 9, layers=3)

    def knoll(x0: float, z0: float, top: float, level: float) -> float:
        out = max(0.0, math.hypot(x - x0, z - z0) - level)
        return top - out * (0.35 + 1.1 * rough) - 0.6 * max(0.0, out - 6)

    gulf = ease(11, 18, z) * ease(35, 29, z)
    return max(knoll(*each) for each in KNOLLS) - 20 * gulf


def _snow_line(point: Vec, normal: Vec) -> Colour:
    drift = normal[1] + 0.3 * noise(point[0] / 14, point[1] / 9, point[2] / 14)
    return mix(CRAG, "#ffffff", ease(0.74, 0.82, drift))


def summit_of(turn: float, distance: float, tall: float) -> Vec:
    return around(distance, turn, CLOUD_Y - 10 + tall)


def _peak(turn: float, distance: float, tall: float) -> Shape:
    def place(u: float, v: float) -> Vec:
        x, _, z = around(1.05 * tall * (1 - v), 360 * u + 14 * v)
        ridge = 1 - abs(2 * noise(2.2 * x / tall + turn, 2.2 * z / tall, layers=3) - 1)
        return (x, tall * (math.pow(v, 1.45) - 1 + 1.1 * (ridge - 0.7) * v * (1 - v) ** 0.6), z)

    return surface(place, 18, 8, smooth=0).at(*summit_of(turn, distance, tall)).painted(_snow_line)


def _cloud() -> Shape:
    def place(u: float, v: float) -> Vec:
        x, _, z = around(15 + 260 * v + 2600 * v**5, -360 * u)
        return (x, CLOUD_Y + 22 * (noise(x / 38, z / 38, layers=2) - 0.5), z)

    chance = random.Random(3)
    puff = lathe([(1, 0), (0.85, 0.3), (0.5, 0.55), (0, 0.65)], 7, 180)
    puffs = join(puff.scaled(chance.uniform(0.05, 0.11) * out + 6).at(*around(out, 137.5 * i, CLOUD_Y - 3))
                 for i, out in enumerate(range(60, 340, 4)))
    sea = surface(place, 32, 12) + puffs
    return sea.painted(lambda p, _: mix("#a8a4d8", "#fff4f0", (p[1] - CLOUD_Y + 5) / 14))


def _outcrops(chance: random.Random) -> Shape:
    places = [(-13, -12, 4), (-9, -19, 5), (9, -19, 4), (13, -15, 3), (-14, 10, 4), (13, 10, 4.5), (-8, 13, 3),
              (7, 13.5, 3), (-17, 34, 4), (9, 37, 4), (24, -18, 6), (28, -12, 5), (-14, -28, 7)]
    rocks = join(rock(size, size * 1.1, size, seed).at(x, height(x, z) - 0.5, z)
                 for seed, (x, z, size) in enumerate(places)).painted(_snow_line).of(SNOW)
    stands = [(-16, -14), (-12, -16), (-22, -12), (12, -20), (15, -24), (-16, 12), (-21, 11), (15, 11), (20, 9),
              (-19, 39), (10, 41), (-4, 48), (-30, 5), (28, 4), (-7, -17), (7, -15)]
    firs = join(conifer(chance.uniform(4.5, 7), "#ffffff", seed).at(x, height(x, z) - 0.3, z)
                .painted(lambda p, n: mix("#1e3c40", "#ffffff", ease(0.48, 0.62, n[1] + 0.2 * noise(*p))))
                for seed, (x, z) in enumerate(stands))
    return rocks + firs


def summit() -> Shape:
    land = terrain(height, 72, 38, finest=2.8, smooth=28).painted(_snow_line).of(SNOW)
    return land + _outcrops(random.Random(2))


def distance() -> Shape:
    return _cloud() + join(_peak(*each) for each in PEAKS)
