"""Walls with doors and windows, and rooms made of them."""

from dataclasses import dataclass
from typing import Sequence

from .shape import Shape, join
from .solids import box


@dataclass(frozen=True)
class Opening:
    """A door or, with a `sill`, a window. `along` is from the middle of the wall to its own, rightwards."""

    along: float = 0.0
    width: float = 1.2
    height: float = 2.2
    sill: float = 0.0


def wall(length: float, height: float, thickness: float, openings: Sequence[Opening] = ()) -> Shape:
    """A wall along X."""
    def block(left: float, right: float, foot: float, top: float) -> Shape:
        has_size = min(right - left, top - foot) > 1e-6
        return box(right - left, top - foot, thickness).at((left + right) / 2, foot) if has_size else Shape()

    blocks, done = [], -length / 2
    for opening in sorted(openings, key=lambda each: each.along):
        left, right = opening.along - opening.width / 2, opening.along + opening.width / 2
        head = opening.sill + opening.height
        if max(done - left, right - length / 2, head - height, -opening.sill) > 1e-6:
            raise ValueError(f"{opening} overlaps another, or the edge of its wall")
        blocks += [block(done, left, 0, height), block(left, right, 0, opening.sill),
                   block(left, right, head, height)]
        done = right
    return join([*blocks, block(done, length / 2, 0, height)])


def room(width: float, height: float, depth: float, thickness: float = 0.3, *, north: Sequence[Opening] = (),
         east: Sequence[Opening] = (), south: Sequence[Opening] = (), west: Sequence[Opening] = (),
         ceiling: bool = True) -> Shape:
    """Walls around a space of that size, on a slab whose top is y = 0. North is -Z.

    Each wall's openings are placed as seen from inside.
    """
    whole_width, whole_depth = width + 2 * thickness, depth + 2 * thickness
    slab = box(whole_width, thickness, whole_depth)
    sides = ((north, 0, whole_width, depth), (west, 90, depth, width), (south, 180, whole_width, depth),
             (east, 270, depth, width))
    walls = join(wall(length, height, thickness, openings).at(z=-(across + thickness) / 2).turned(y=turn)
                 for openings, turn, length, across in sides)
    return slab.at(y=-thickness) + walls + (slab.at(y=height) if ceiling else Shape())
