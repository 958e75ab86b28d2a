"""The walls, window and door of the office."""

import math

from palette import BOARDS, BRASS, CLOTH, PLASTER, SAGE, WALNUT, WOOD
from sheaf.kit import Shape, Vec, arch, arched, archway, ball, beam, box, ease, join, surface

HALF_WIDTH, FRONT, BACK, HEIGHT = 3.0, -3.2, 4.2, 3.4
SILL, SPAN, TOP = 0.95, 2.0, 3.0


def _panelling(length: float) -> Shape:
    """Along X, facing +Z."""
    count = round(length / 0.75)
    stiles = join(box(0.09, 0.75, 0.07).at(length * (i / count - 0.5), 0.14) for i in range(count + 1))
    rails = box(length, 0.16, 0.09) + box(length, 0.1, 0.08).at(y=0.8) + box(length, 0.04, 0.13).at(y=0.9)
    back = surface(lambda u, v: (length * (u - 0.5), 0.9 * v, 0.015), 2 * count, 2)
    cornice = box(length, 0.16, 0.14).at(y=HEIGHT - 0.16).divided(1.2).of(WOOD, WALNUT)
    return (back + stiles + rails).of(WOOD, SAGE) + cornice


def _wall(length: float) -> Shape:
    return box(length + 0.6, HEIGHT, 0.28).at(z=-0.16).of(PLASTER) + _panelling(length)


def _window_wall() -> Shape:
    width = 2 * HALF_WIDTH + 0.6
    wall = archway(width, HEIGHT - SILL, 0.24, SPAN + 0.04, TOP - SILL + 0.02).at(y=SILL)
    wall += box(width, SILL, 0.3)
    spring = TOP - SPAN / 2
    frame = arch(SPAN - 0.1, TOP - 0.05, 0.16, 0.34) + box(0.16, spring - SILL, 0.36).at(1.03, SILL).paired()
    frame += box(SPAN + 0.4, 0.06, 0.5, 0.015).at(y=SILL - 0.01)
    bars = box(0.04, spring - SILL, 0.05).at(0.33, SILL).paired() + box(SPAN, 0.06, 0.06).at(y=spring - 0.03)
    bars += box(SPAN, 0.03, 0.04).at(y=1.48) + arch(0.62, spring + 0.31, 0.04, 0.03, 7)
    bars += join(box(0.03, 0.66, 0.04).at(y=0.33).turned(z=angle) for angle in (18, 54)).paired().at(y=spring)

    def drape(u: float, v: float) -> Vec:
        gathered = 0.55 - 0.24 * ease(1, 0.3, v) + 0.08 * ease(0.3, 0, v)
        return (1.68 - gathered * (1 - u), 0.5 + 2.6 * v, 0.3 + 0.05 * math.sin(8 * math.pi * u))

    curtains = surface(drape, 16, 6).two_sided().paired().of(CLOTH, "#b8563c")
    pole = (beam((0, 3.1, 0.3), (1.8, 3.1, 0.3), 0.035, 0.035) + ball(0.05, 6).at(1.8, 3.1, 0.3)).paired()
    whole = wall.of(PLASTER) + frame.of(WOOD, WALNUT) + bars.of(WOOD, "#f0e6d0") + curtains + pole.of(BRASS)
    return whole.at(z=-0.15) + _panelling(2 * HALF_WIDTH)


def paintwork() -> Shape:
    """The plaster above the panelling, which takes the owner's colour."""
    def face(length: float) -> Shape:
        return surface(lambda u, v: (length * (u - 0.5), 0.9 + (HEIGHT - 0.9) * v, 0), 4, 2)

    front = archway(2 * HALF_WIDTH + 0.6, HEIGHT - SILL, 0.02, SPAN, TOP - SILL)
    sides = face(BACK - FRONT).turned(y=-90).at(HALF_WIDTH, 0, (BACK + FRONT) / 2).paired()
    return front.at(0, SILL, FRONT - 0.01) + sides + face(2 * HALF_WIDTH).turned(y=180).at(z=BACK)


def door() -> Shape:
    leaf = arched(1.4, 2.45, 0.16).of(WOOD, WALNUT) + arched(1.16, 2.33, 0.2).of(WOOD, SAGE)
    panels = join(box(0.38, tall, 0.24, 0.02).at(0.25, y) for y, tall in ((0.2, 0.7), (1.1, 0.8)))
    return leaf + panels.paired().of(WOOD, "#98b498") + ball(0.04, 6).at(0.48, 1, 0.14).of(BRASS)


def room() -> Shape:
    length, middle = BACK - FRONT, (BACK + FRONT) / 2
    floor = surface(lambda u, v: (HALF_WIDTH * (2 * u - 1), 0, BACK - length * v), 26, 32).of(BOARDS)
    ceiling = surface(lambda u, v: (HALF_WIDTH * (2 * u - 1), HEIGHT, FRONT + length * v), 12, 24)
    ceiling += box(2 * HALF_WIDTH + 0.6, 0.3, length + 0.6).at(0, HEIGHT + 0.02, middle)
    joists = join(beam((-HALF_WIDTH, HEIGHT - 0.1, z), (HALF_WIDTH, HEIGHT - 0.1, z), 0.18, 0.2, 0.015)
                  for z in (-2, -0.7, 0.6, 1.9, 3.2))
    sides = _wall(length).turned(y=-90).at(HALF_WIDTH, 0, middle).paired()
    back = _wall(2 * HALF_WIDTH).turned(y=180).at(z=BACK)
    overhead = ceiling.of(PLASTER) + joists.divided(2).of(WOOD, WALNUT)
    return floor + overhead + sides + back + _window_wall().at(z=FRONT)
