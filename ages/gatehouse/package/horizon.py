"""The far side of the lake: wooded hills, which are all one hill turned and stretched, under snow peaks."""

import math
import random

from land import LAKE_Y
from sheaf.kit import (Colour, Material, Shape, Vec, around, ease, grey, join, lathe, mesh, mix, mountains,
                       noise, picture)

# Each has a bearing from the south, a distance, a radius and a height.
HILLS = [(205, 250, 85, 44), (156, 265, 90, 50), (184, 320, 80, 46), (238, 175, 85, 52), (122, 215, 85, 42),
         (280, 135, 85, 62), (78, 175, 85, 46), (340, 125, 85, 58), (22, 125, 85, 56)]
FOOT = LAKE_Y - 3


def _knoll(x: float, z: float) -> float:
    """A height of about 1 in the middle, and 0 at a distance of 1."""
    return ease(1, -0.1, math.hypot(x, z)) * (0.65 + 0.5 * noise(2.4 * x + 4, 2.4 * z, layers=2))


def _pasture(x: float, z: float) -> float:
    return ease(0.56, 0.6, noise(4 * x + 2, 4 * z, layers=3))


def _woodland(u: float, v: float) -> Colour:
    x, z = 2 * u - 1, 1 - 2 * v
    crowns = noise(75 * x, 75 * z)
    larches = 0.7 * ease(0.55, 0.85, 0.6 * noise(6 * x, 6 * z + 5) + 0.55 * noise(48 * x + 9, 48 * z))
    woods = mix(mix("#0f2a1c", "#2c5030", crowns), mix("#54501c", "#94802c", crowns), larches)
    return mix(woods, "#5c7434", _pasture(x, z))


def _hill(sides: int = 16, rings: int = 6) -> Shape:
    plan = [around(math.pow(1 - ring / rings, 1.25), 360 * (side + ring / 2) / sides)
            for ring in range(rings + 1) for side in range(sides)]
    edges = [(at, at - at % sides + (at + 1) % sides) for at in range(sides * rings)]
    faces = [face for a, b in edges for face in ((a, b, a + sides), (b, b + sides, a + sides))]
    skin = Material(texture=picture(_woodland, 256), roughness=1)
    return mesh([(x, _knoll(x, z), z) for x, _, z in plan], faces, smooth=180,
                uvs=[(0.5 + x / 2, 0.5 + z / 2) for x, _, z in plan]).of(skin)


def _skyline_firs(chance: random.Random, radius: float, tall: float) -> Shape:
    """They stand on a hill of that size, and break its outline."""
    spire = lathe([(0.24, 0), (0, 1)], 4, 100)
    plan = [around(chance.uniform(0.14, 0.8), chance.uniform(0, 360)) for _ in range(110)]
    return join(spire.scaled(chance.uniform(5, 9)).at(x * radius, tall * _knoll(x, z) - 1, z * radius)
                .tinted(grey(chance.uniform(0.6, 1))) for x, _, z in plan
                if _pasture(x, z) == 0).tinted("#24482e")


def hilltop(index: int) -> Vec:
    bearing, distance, _, tall = HILLS[index]
    return around(distance, bearing, FOOT + tall * _knoll(0, 0))


def horizon() -> Shape:
    chance, hill = random.Random(3), _hill()
    hills = join((hill.scaled(radius, tall, radius) + _skyline_firs(chance, radius, tall))
                 .turned(y=chance.uniform(0, 360)).at(*around(distance, bearing, FOOT))
                 for bearing, distance, radius, tall in HILLS)
    return hills + mountains(215, 400, 165, rock="#54525a", woods=0.28, snow=0.42).at(0, FOOT, -70)
