"""The far side of the lake. One crumpled cone, turned and stretched, serves for every hill and peak.

Its detail is painted on it from above, so that it needs few triangles.
"""

import math
import random
from typing import Callable

from land import LAKE_Y
from sheaf.kit import Colour, Material, Shape, Vec, around, ease, grey, join, lathe, mesh, mix, noise, picture

# Each has a bearing from the south, a distance, a radius and a height.
PEAKS = [(178, 500, 190, 185), (203, 420, 160, 135), (152, 420, 170, 150), (228, 340, 160, 165),
         (122, 360, 160, 130), (266, 300, 160, 170), (88, 340, 170, 150), (312, 300, 170, 145),
         (42, 310, 170, 130), (356, 300, 170, 165)]
HILLS = [(205, 250, 85, 44), (156, 265, 90, 50), (176, 350, 90, 46), (238, 175, 85, 52), (122, 215, 85, 42),
         (280, 135, 85, 62), (78, 175, 85, 46), (335, 135, 85, 56), (25, 140, 85, 52)]
FOOT = LAKE_Y - 3


def _ridges(x: float, z: float) -> float:
    return 1 - abs(2 * noise(x, z) - 1)


def _crag(x: float, z: float) -> float:
    """A height of about 1 in the middle, and 0 at a distance of 1."""
    cone = max(0.0, 1 - math.hypot(x, z))
    spurs = 0.42 * _ridges(2.6 * x + 7, 2.6 * z + 3) + 0.16 * _ridges(6 * x, 6 * z + 9)
    horn = max(0.0, 1 - 3.5 * math.hypot(x - 0.3, z + 0.15))
    return 0.42 * cone**2 + 0.2 * cone**8 + 0.2 * horn + (spurs + 0.07 * _ridges(13 * x, 13 * z)) * cone


def _knoll(x: float, z: float) -> float:
    return ease(1, -0.1, math.hypot(x, z)) * (0.65 + 0.5 * noise(2.4 * x + 4, 2.4 * z, layers=2))


def _woodland(x: float, z: float) -> Colour:
    crowns = noise(75 * x, 75 * z)
    larches = 0.7 * ease(0.55, 0.85, 0.6 * noise(6 * x, 6 * z + 5) + 0.55 * noise(48 * x + 9, 48 * z))
    woods = mix(mix("#0f2a1c", "#2c5030", crowns), mix("#54501c", "#94802c", crowns), larches)
    return mix(woods, "#6c8438", ease(0.56, 0.6, noise(4 * x + 2, 4 * z, layers=3)))


def _rock_and_snow(x: float, z: float) -> Colour:
    level, grain = _crag(x, z), noise(40 * x, 40 * z, layers=2)
    if level + 0.12 * grain < 0.2:
        return _woodland(1.5 * x, 1.5 * z)
    out = 1 / (math.hypot(x, z) + 0.15)
    gullies = noise(11 * x * out + 3 * level, 11 * z * out, 5 * level, layers=3)
    rock = mix("#23283a", "#77726e", 1.3 * grain + 1.5 * gullies - 0.95)
    alp = mix("#66703a", rock, ease(0.24, 0.34, level + 0.1 * grain))
    return mix(alp, "#ffffff", ease(0.86, 0.9, level + 0.7 * gullies + 0.22 * grain - 0.06))


def _mound(relief: Callable[[float, float], float], paint: Callable[[float, float], Colour], pixels: int,
           sides: int, rings: int) -> Shape:
    plan = [around(math.pow(1 - ring / rings, 1.25), 360 * (side + ring / 2) / sides)
            for ring in range(rings + 1) for side in range(sides)]
    edges = [(at, at - at % sides + (at + 1) % sides) for at in range(sides * rings)]
    faces = [face for a, b in edges for face in ((a, b, a + sides), (b, b + sides, a + sides))]
    skin = Material(texture=picture(lambda u, v: paint(2 * u - 1, 1 - 2 * v), pixels), roughness=1)
    return mesh([(x, relief(x, z), z) for x, _, z in plan], faces, smooth=180,
                uvs=[(0.5 + x / 2, 0.5 + z / 2) for x, _, z in plan]).of(skin)


def hilltop(index: int) -> Vec:
    bearing, distance, _, tall = HILLS[index]
    return around(distance, bearing, FOOT + tall * _knoll(0, 0))


def _skyline_firs(chance: random.Random, radius: float, tall: float) -> Shape:
    """They stand on a hill of that size, and break its outline."""
    spire = lathe([(0.24, 0), (0, 1)], 4, 100)
    plan = [around(chance.uniform(0.14, 0.8), chance.uniform(0, 360)) for _ in range(110)]
    return join(spire.scaled(chance.uniform(5, 9)).at(x * radius, tall * _knoll(x, z) - 1, z * radius)
                .tinted(grey(chance.uniform(0.6, 1))) for x, _, z in plan
                if noise(4 * x + 2, 4 * z, layers=3) < 0.55).tinted("#24482e")


def mountains() -> Shape:
    chance = random.Random(3)
    peak, hill = _mound(_crag, _rock_and_snow, 384, 30, 12), _mound(_knoll, _woodland, 256, 16, 6)
    peaks = [(peak.scaled(radius, tall, radius), bearing, distance)
             for bearing, distance, radius, tall in PEAKS]
    hills = [(hill.scaled(radius, tall, radius) + _skyline_firs(chance, radius, tall), bearing, distance)
             for bearing, distance, radius, tall in HILLS]
    return join(shape.turned(y=chance.uniform(0, 360)).at(*around(distance, bearing, FOOT))
                for shape, bearing, distance in peaks + hills)
