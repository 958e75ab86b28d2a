"""The sea, with its islands and villages, and the hills behind the land gate."""

import math
import random

from court import BRINK, SEA_Y, Court
from palette import ASHLAR, CLAY, CREAM, GLOW, HILLSIDE, SEA, WINDOW_GLOW
from sheaf.kit import (Colour, Shape, Vec, box, card, cylinder, ease, join, lathe, mix, mountains, noise,
                       prism, rectangle, terrain)

ISLANDS = [(-112, -125, 70, 36), (34, -120, 22, 12),
           (-150, -30, 100, 52),
           (140, -50, 90, 44), (0, 95, 100, 34)]
"""Each has its x and z, its radius and its height. The last is the mainland."""
LIGHTHOUSE = (34, SEA_Y + 8, -120)


def _height(index: int, x: float, z: float) -> float:
    """Above the sea, at a point measured from the island's middle."""
    _, _, radius, top = ISLANDS[index]
    bumps = noise(3 * x / radius + 9 * index, 3 * z / radius, layers=3)
    return top * ease(1, 0.1, math.hypot(x, z) / radius) * (0.35 + bumps) - 1


def _island(index: int) -> Shape:
    def paint(point: Vec, normal: Vec) -> Colour:
        scrub = mix("#507c48", "#a8b058", noise(point[0] / 14, point[2] / 14))
        return mix("#e0c0a0", scrub, ease(0.45, 0.7, normal[1]) * ease(0, 5, point[1]))

    x, z, radius, _ = ISLANDS[index]
    return terrain(lambda x, z: _height(index, x, z), radius, 13).of(HILLSIDE).painted(paint).at(x, SEA_Y, z)


def cypress(height: float) -> Shape:
    return lathe([(0.03, -0.2), (0.11, 0.2), (0.08, 0.6), (0, 1)], 5).scaled(height).tinted("#34583c")


def _village(court: Court, index: int, chance: random.Random) -> None:
    """It climbs the side of its island that faces the court."""
    x0, z0, radius, _ = ISLANDS[index]
    towards = math.atan2(-x0, -z0)
    for count in range(27):
        bearing, out = towards + chance.uniform(-0.5, 0.5), radius * chance.uniform(0.45, 0.82)
        x, z = out * math.sin(bearing), out * math.cos(bearing)
        at, heading = (x0 + x, SEA_Y + max(0, _height(index, x, z)), z0 + z), math.degrees(bearing)
        if count % 3 == 0:
            court.add(cypress(chance.uniform(6, 9)).at(*at))
            continue
        house = box(4, 7, 3.4).at(y=-3).tinted(chance.choice([CREAM, "#f8c8a0", "#f8e0a0"]))
        house += prism([(-2.3, 4), (2.3, 4), (0, 5.3)], 3.8).tinted(CLAY)
        windows = card(0.6, 0.9).at(0.9, 2.6, 1.75).paired()
        court.add((house + windows.tinted("#484058")).turned(y=heading).at(*at))
        court.night.add(windows.at(z=0.1).of(WINDOW_GLOW).turned(y=heading).at(*at))


def _lighthouse() -> Shape:
    tower = lathe([(2.2, -6), (1.4, 11), (2.1, 11.4), (2.1, 12), (0, 12)], 8).tinted(CREAM)
    return tower + cylinder(1.1, 1.8, 8).at(y=12).of(GLOW) + lathe([(1.8, 13.8), (0, 15.6)], 8).tinted(CLAY)


def _boat() -> Shape:
    hull = prism([(-2.4, 0), (2.2, 0), (3.2, 0.9), (-2.8, 0.8)], 1.6).tinted("#4a3440")
    sails = prism([(0.3, 1.2), (0.3, 8), (-2.8, 1.4)], 0.1) + prism([(0.6, 1.2), (3, 1.2), (0.6, 6.8)], 0.1)
    return hull + sails.tinted("#fff0e0") + box(0.35, 0.35, 0.35).at(-2.6, 1).of(GLOW)


def add_coast(court: Court) -> None:
    court.node("sea", rectangle(-2500, -2500, 2500, 2500, SEA_Y).of(SEA), water=True)
    boats = join(_boat().turned(y=turn).at(x, SEA_Y, z)
                 for x, z, turn in ((-20, -105, 20), (6, -190, 160), (58, -84, 200)))
    court.add(join(map(_island, range(len(ISLANDS)))), boats, _lighthouse().at(*LIGHTHOUSE),
              box(40, -SEA_Y - 0.05, 50).at(0, SEA_Y, BRINK + 25.05).of(ASHLAR))
    court.add(mountains(230, 620, 190, foot="#486838", rock="#a08c7c", woods=0.5, snow=0, triangles=1000,
                        rise=lambda bearing: ease(14, 70, abs(bearing - 186))).at(y=SEA_Y - 2))
    chance = random.Random(7)
    for index in (0, 2, 3):
        _village(court, index, chance)
    court.add(*(cypress(height).at(x, 0, z) for x, z, height in (
        (-17.5, -13.5, 13), (-18.5, -11.5, 10), (16.5, -14, 12), (-6, 21, 16), (6.5, 21, 17), (9, 22, 14))))
