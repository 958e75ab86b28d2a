"""The three houses are all of one pattern: twelve framed walls and a dome, with the door at +Z."""

import math
import random

from fittings import hoop, polygon, sign, star
from palette import (BOARDS, BRASS, GILT, INDIGO, METAL, PLASTER, SNOW, STONE, TILES, TIMBER, WINDOW)
from sheaf.kit import (Shape, Vec, arch, arched, archway, around, ball, beam, box, join, lathe, patch, rectangle,
                       surface, tube)

WALL_HEIGHT = 4.4


def side_of(apothem: float) -> float:
    return 2 * apothem * math.tan(math.pi / 12)


def _bay(apothem: float, windows: bool) -> Shape:
    side = side_of(apothem) + 0.1
    wall = box(side, 1.2, 0.5).of(STONE) + box(side, WALL_HEIGHT - 1.2, 0.3).at(y=1.2).of(PLASTER)
    frame = box(side, 0.2, 0.56).at(y=1.15) + box(side, 0.3, 0.44).at(y=WALL_HEIGHT - 0.3)
    frame += beam((side / 2 - 0.1, 3.2, 0), (side / 2 - 0.9, 4.2, 0), 0.38, 0.14).paired()
    frame += box(0.32, WALL_HEIGHT, 0.6).at(side / 2 - 0.05).paired()
    frame += beam((side / 2, 3.6, 0.2), (side / 2, 4.35, 0.8), 0.16, 0.16)
    depth, out = (0.36, 0.0) if windows else (0.1, 0.14)
    frame += (arched(1.06, 1.95, depth).at(y=1.7) + box(0.06, 1.7, depth + 0.1).at(y=1.8)
              + box(0.9, 0.06, depth + 0.1).at(y=2.9)).at(z=out)
    return (wall + frame.of(TIMBER) + arched(0.8, 1.7, depth + 0.04).at(0, 1.82, out).of(WINDOW)).at(z=apothem)


def walls(apothem: float, windows_inside: bool = True) -> Shape:
    """All but the door's, with the eaves."""
    bay, top = _bay(apothem, windows_inside), WALL_HEIGHT
    corner = apothem / math.cos(math.pi / 12)
    eaves = lathe([(apothem - 0.4, top + 0.3), (apothem - 0.4, top), (corner + 0.9, top - 0.05),
                   (corner + 0.9, top + 0.08)], 12, 0).of(TIMBER)
    eaves += lathe([(corner + 0.95, top + 0.08), (corner + 0.85, top + 0.25), (apothem - 0.3, top + 0.55)], 12,
                   40).of(SNOW)
    return join(bay.turned(y=turn) for turn in range(30, 360, 30)) + eaves.turned(y=15)


def portal(apothem: float, name: str) -> Shape:
    stonework = archway(side_of(apothem) + 0.2, WALL_HEIGHT - 0.1, 0.9, 2.1, 3.0).of(STONE)
    ring = arch(2.06, 2.98, 0.3, 1.0, 9).of(PLASTER)
    return (stonework + ring + sign(name, 2.6, 0.24).at(0, 3.7, 0.52)).at(z=apothem)


def footing(apothem: float, depth: float) -> Shape:
    corner = apothem / math.cos(math.pi / 12)
    base = lathe([(corner + 1.6, -depth), (corner + 0.5, -0.5), (corner + 0.7, -0.4), (corner + 0.7, -0.02),
                  (apothem - 0.1, -0.02)], 12, 0)
    return base.turned(y=15).of(STONE) + patch(polygon(apothem)).divided(3).of(BOARDS)


def ground(apothem: float) -> Shape:
    return patch(polygon(apothem - 0.55)) + rectangle(-0.8, apothem - 0.7, 0.8, apothem + 0.8)


def petal(radius: float, seed: int) -> Shape:
    """A twelfth of a dome that springs from y = 0 and lies towards +Z. Inside it is painted with stars."""
    def place(u: float, v: float, inset: float = 0.0) -> Vec:
        rise = v * math.pi / 2 * 0.985
        return around((radius - inset) * math.cos(rise), 30 * u - 15, (radius - inset) * 1.08 * math.sin(rise))

    shell = surface(place, 2, 7).of(TILES)
    lining = surface(lambda u, v: place(1 - u, v, 0.12), 2, 7).of(METAL, INDIGO)
    ribs = tube([place(0.015, v / 7, 0.04) for v in range(8)], radius * 0.02, radius * 0.01, sides=4).paired()
    chance = random.Random(seed)
    stars = join(star(radius * chance.uniform(0.014, 0.035)).turned(y=180).at(z=radius * 0.955 - 0.12)
                 .turned(-8 - 10 * row, chance.uniform(-11, 11)).scaled(1, 1.08, 1) for row in range(7))
    return shell + lining + ribs.of(METAL, BRASS) + stars.of(GILT)


def dome(radius: float) -> Shape:
    top = radius * 1.08
    cap = lathe([(radius * 0.42, top * 0.915), (radius * 0.38, top * 0.96), (0, top + 0.2)], 12).of(SNOW)
    finial = lathe([(0.35, top), (0.1, top + 0.5), (0.06, top + 1.2), (0, top + 2.4)], 6)
    finial += ball(0.24, 8).at(y=top + 0.9) + hoop(radius, 0.24).at(y=0.35)
    return join(petal(radius, i).turned(y=30 * i) for i in range(12)) + cap + finial.of(METAL, BRASS)


def house(apothem: float, name: str, windows_inside: bool = True) -> Shape:
    return (footing(apothem, 9) + walls(apothem, windows_inside) + portal(apothem, name)
            + dome(apothem - 0.1).at(y=WALL_HEIGHT + 0.2))
