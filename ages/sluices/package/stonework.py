"""The builders' habits: pointed niches, stepped parapets, and domes of green copper."""

import math
from typing import Sequence

from palette import BRASS, COPPER, DRESSED, INK, METAL, PAVING, PLATES, WALL
from sheaf.kit import (Colour, Shape, Vec, around, ball, between, box, ease, grey, join, lathe, lettering,
                       mesh, mix, noise, prism, rectangle, sweep)


def weathered(shape: Shape) -> Shape:
    def stain(point: Vec, _: Vec) -> Colour:
        x, y, z = point
        return mix("#c8a498", "#ffffff", 2.2 * noise(x / 4, y / 9, z / 4) - 0.4)

    return shape.painted(stain)


def mass(x0: float, z0: float, x1: float, z1: float, foot: float, top: float) -> Shape:
    """Solid masonry between two corners."""
    solid = box(x1 - x0, top - foot, z1 - z0).at((x0 + x1) / 2, foot, (z0 + z1) / 2)
    return weathered(solid.divided(9).of(WALL))


def paving(x0: float, z0: float, x1: float, z1: float, y: float = 0.0) -> Shape:
    return weathered(rectangle(x0, z0, x1, z1, y + 0.01).divided(4.5).of(PAVING))


def cornice(path: Sequence[Vec], size: float = 0.3, closed: bool = False) -> Shape:
    outline = [(-size / 2, -size), (size / 2, -size), (size, 0), (-size, 0)]
    return sweep(outline, path, closed=closed).of(DRESSED)


def parapet(*path: Vec) -> Shape:
    """A wall low enough to see over, with a capped post at each corner and along the way."""
    low = sweep([(-0.2, 0), (0.2, 0), (0.2, 0.55), (-0.2, 0.55)], path).of(WALL)
    coping = sweep([(-0.27, 0.55), (0.27, 0.55), (0.2, 0.68), (-0.2, 0.68)], path).of(DRESSED)
    post = lathe([(0.38, 0), (0.38, 0.85), (0.46, 0.9), (0, 1.25)], 4, 0).turned(y=45).of(DRESSED)
    feet = [path[-1]]
    for start, end in zip(path, path[1:]):
        bays = math.ceil(math.dist(start, end) / 6)
        feet += [between(start, end, bay / bays) for bay in range(bays)]
    return low + coping + join(post.at(*foot) for foot in feet)


def _point(width: float, height: float) -> list[tuple[float, float]]:
    """The outline of a pointed arch, from its right foot to its left."""
    side = [(0.5 * width, 0.0), (0.5 * width, height - 0.6 * width), (0.44 * width, height - 0.37 * width),
            (0.27 * width, height - 0.16 * width)]
    return [*side, (0, height), *((-x, y) for x, y in side[::-1])]


def pointed(width: float, height: float) -> Shape:
    """A flat pointed arch that faces +Z."""
    return mesh([(x, y, 0) for x, y in _point(width, height)], [range(9)])


def niche(width: float, height: float, depths: Colour = "#a86848") -> Shape:
    """A recess, painted on a wall that faces +Z."""
    hollow = pointed(width, height).painted(lambda point, _: grey(1 - 0.6 * ease(0, height, point[1])))
    return pointed(width + 0.36, height + 0.24).at(z=0.03).of(DRESSED) + hollow.at(z=0.06).of(DRESSED, depths)


def bay(width: float, height: float, depth: float, span: float, clearance: float) -> Shape:
    """A wall along X, pierced by a pointed arch with a pale rim."""
    hole, half = _point(span, clearance), width / 2
    pier = prism([(half, 0), (half, height), (0, height), *hole[4::-1]], depth)
    rim = prism([*_point(span + 0.5, clearance + 0.35)[:5], *_point(span - 0.06, clearance - 0.04)[4::-1]],
                depth + 0.12)
    return (weathered(pier.of(WALL)) + rim.of(DRESSED)).paired()


def verdigris(shape: Shape) -> Shape:
    return shape.of(PLATES).painted(lambda p, _: mix("#4c8878", COPPER, 3 * noise(*p) - 0.7))


def dome(radius: float, sides: int = 10) -> Shape:
    profile = [(0, 0.1), (1.35, -0.06), (0.92, 0.14), (1, 0.4), (0.9, 0.72), (0.6, 1.0),
               (0.2, 1.2), (0.04, 1.4), (0, 1.8)]
    finial = ball(0.09, 4).at(y=1.48).of(METAL, BRASS)
    return (verdigris(lathe(profile, sides, 25)) + finial).scaled(radius)


def column(height: float, radius: float = 0.18) -> Shape:
    profile = [(1.8, 0), (1.1, 0.4), (0.9, height - 0.45), (1.9, height)]
    return lathe([(wide * radius, y) for wide, y in profile], 6).of(DRESSED)


def kiosk(radius: float, height: float, columns: int = 6) -> Shape:
    """A dome on columns."""
    feet = (around(radius, 360 * (index + 0.5) / columns) for index in range(columns))
    return join(column(height).at(*foot) for foot in feet) + dome(radius * 1.05).at(y=height)


def plaque(words: str, height: float = 0.16, width: float = 1.4) -> Shape:
    """Words on a pale slab, centred on the origin and facing +Z."""
    tall = height * (1.6 * words.count("\n") + 2)
    return (box(width, tall, 0.08).at(y=-tall / 2).of(DRESSED)
            + lettering(words, height, width=width - 0.15).tinted(INK).at(z=0.05))


def gauge_board(marks: Sequence[float], size: float = 0.6) -> Shape:
    """A pale strip facing +Z, with a numbered line at each height from mark 1 up."""
    step = marks[1] - marks[0]
    board = box(2.4 * size, step * len(marks) + 1.3 * size, 0.3).at(y=marks[0] - step).of(DRESSED)
    figures = join(box(2.4 * size, 0.07, 0.32).at(y=y)
                   + lettering(str(mark), size, 0.18).at(0, y + 0.7 * size, 0.16)
                   for mark, y in enumerate(marks, 1))
    return board + figures.tinted(INK)
