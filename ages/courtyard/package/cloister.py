"""The paving, and the arcades and houses on three sides of it."""

from court import BAY, BRINK, DEPTH, EDGE, HALF, TREE, Court
from palette import CLAY, LEAF, PAVING, PLASTER, STONE, TEAL, WALNUT, WOOD
from sheaf.kit import (Colour, Shape, Vec, arch, arched, archway, around, ball, beam, box, bush, join, lathe,
                       mix, noise, prism, rectangle, tube)

HOUSES = {90: (("#ffffff", 8.0), ("#ffe8a8", 9.0), ("#ffd0c8", 7.8)),
          180: (("#ffe0c0", 8.2), None, ("#ffd0c8", 8.6)),
          270: (("#ffd8b8", 7.7), ("#fff8e8", 8.8), ("#ffe8a8", 8.0))}
"""For each side, the wash and the height of its three houses. The land gate takes the place of one."""


def paving() -> Shape:
    def wear(point: Vec, _: Vec) -> Colour:
        return mix("#dcb090", "#fce4c0", noise(point[0] / 2, point[2] / 2, layers=2))

    court = rectangle(-EDGE - 1.8, BRINK, EDGE, EDGE + 0.4).divided(2.2).of(PAVING).painted(wear)
    rings = join(lathe([(outer, 0.012), (inner, 0.012)], 40).of(STONE, tint) for inner, outer, tint in [
        (3.3, 3.5, TEAL), (3.5, 3.62, "#ffffff"), (5.0, 5.12, "#ffffff"), (5.12, 5.4, CLAY)])
    ray = prism([(-0.3, 3.62), (0.3, 3.62), (0, 5)], 0.02).turned(x=90)
    rays = join(ray.turned(y=22.5 * i).of(STONE, CLAY if i % 2 else "#ffffff") for i in range(16))
    return court + (rings + rays).at(*TREE)


def column() -> Shape:
    shaft = lathe([(0.3, 0.2), (0.2, 0.32), (0.17, 1.85), (0.3, 2.1)], 8)
    return (shaft + box(0.62, 0.2, 0.62) + box(0.66, 0.12, 0.66).at(y=2.08)).of(STONE)


def _arcade() -> Shape:
    """Two bays along X that face +Z, with their columns on z = 0."""
    bay = archway(BAY, 2.2, 0.5, 2.84, 1.44).at(y=2.2).of(PLASTER)
    bay += arch(2.8, 3.62, 0.24, 0.56, 7).of(STONE)
    rafters = join(beam((0, 4.1, 0.6), (0, 5.37, -DEPTH), 0.12, 0.16).at(BAY * i / 2) for i in range(-2, 2))
    return bay.at(BAY / 2).paired() + column() + column().at(BAY) + rafters.of(WOOD, WALNUT)


def _house(court: Court, heading: float, along: float, wash: Colour, height: float) -> None:
    def placed(shape: Shape) -> Shape:
        return shape.at(along, 0, -HALF).turned(y=heading)

    def point(x: float, y: float, z: float) -> Vec:
        (ax, _, az), (bx, _, bz) = around(along + x, heading + 90), around(z - HALF, heading)
        return (ax + bx, y, az + bz)

    # Those in the two landward corners run on to meet each other.
    extra = DEPTH if along and point(0, 0, 0)[2] > 0 else 0
    length, shift = 2 * BAY + extra, extra / 2 if along > 0 else -extra / 2
    front = box(length, height, 0.4).at(z=-DEPTH - 0.2).divided(3.6)
    gable = prism([(-3, 0), (3, 0), (3, height), (0, height + 1.3), (-3, height)], length - 0.02)
    walls = (front + gable.turned(y=90).at(z=-DEPTH - 3.05)).of(PLASTER, wash)
    walls += box(length, 0.9, 0.06).at(z=-DEPTH).of(PLASTER, "#80c0d0")
    walls += beam((0, 4.2, 0.55), (0, 5.45, -DEPTH), length, 0.04).of(PLASTER)
    door = arched(1.4, 2.5, 0.2).of(WOOD, TEAL) + arched(1.8, 2.7, 0.14).of(STONE)
    chimney = box(0.7, 2, 0.7).of(PLASTER, wash) + box(0.9, 0.15, 0.9).at(y=2).of(STONE)
    chimney += lathe([(0.2, 2.15), (0.14, 2.7)], 6).of(STONE, CLAY)
    court.add(placed(walls.at(shift) + _arcade() + door.at(BAY / 2, 0, -DEPTH)
                     + chimney.at(-1.5, height + 0.4, -DEPTH - 2)))
    roofs = beam((0, 4.3, 0.7), (0, 5.6, -DEPTH), length, 0.14)
    roofs += join(beam((0, height - 0.2, z - DEPTH - 3), (0, height + 1.45, -DEPTH - 3), length + 0.5, 0.16)
                  for z in (-3.7, 3.7))
    court.roof(placed(roofs.at(shift)))
    for x in (-BAY / 2, BAY / 2):
        court.window(point(x, 6.05, -DEPTH), heading)
    court.window(point(-BAY / 2, 1.3, -DEPTH), heading)
    court.block(*(placed(box(0.62, 2, 0.62).at(x)) for x in (0, BAY)))


def _creeper(court: Court, heading: float, along: float) -> None:
    def placed(shape: Shape) -> Shape:
        return shape.at(along, 0, -HALF).turned(y=heading)

    clumps = [(0, 2.7), (0.15, 3.5), (-0.5, 4.1), (0.6, 4.2), (1.3, 4.3), (-1.2, 4.3)]
    vine = tube([(0.26, 0, 0.3), (0.1, 0.8, 0.22), (-0.16, 1.6, 0.2), (0, 2.7, 0.35), (0.2, 4.1, 0.3)], 0.04,
                sides=4)
    court.add(placed(vine.of(WOOD, WALNUT)))
    for layer, bloom in ((court.spring, "#c0a0f0"), (court.summer, "#f860a8"), (court.autumn, "#e04830")):
        layer.add(placed(join(bush(0.55 + 0.1 * (i % 3), LEAF if i % 3 == 2 else bloom, i, 7).at(x, y, 0.35)
                              for i, (x, y) in enumerate(clumps))))


def potted_tree(seed: int) -> Shape:
    pot = lathe([(0.28, 0), (0.45, 0.45), (0.42, 0.66), (0.48, 0.77), (0, 0.72)], 8)
    fruit = join(ball(0.06, 4).at(*around(0.62, 97 * i, 1.55 + 0.09 * i)) for i in range(8))
    stem = tube([(0, 0.6, 0), (0.04, 1.6, 0)], 0.05).of(WOOD, WALNUT)
    return pot.of(STONE, CLAY) + stem + bush(0.68, LEAF, seed, 10).at(y=1.9) + fruit.tinted("#ffa030")


def build_cloister(court: Court) -> None:
    court.add(paving())
    court.floor(rectangle(-EDGE + 0.4, -HALF + 0.3, EDGE - 0.4, EDGE - 0.4),
                rectangle(-8.2, BRINK + 0.6, 7.1, -HALF + 0.3))
    for heading, houses in HOUSES.items():
        for index, house in enumerate(houses):
            if house:
                _house(court, heading, 2 * BAY * (index - 1), *house)
    court.obstacle(column(), (HALF, 0, -HALF), 0.62, 0.62)
    for heading, along in ((90, -BAY), (90, 2 * BAY), (180, -2 * BAY), (180, 2 * BAY), (270, -2 * BAY),
                           (270, BAY)):
        _creeper(court, heading, along)
    for seed, (x, z) in enumerate(((-8.9, 8.9), (8.9, 8.9), (-7.6, -9.4), (6.6, -9.4))):
        court.obstacle(potted_tree(seed), (x, 0, z), 0.8, 0.8)
