"""Shapes: triangles with their materials and tints. Every operation gives a new shape."""

import math
from dataclasses import dataclass, replace
from typing import Callable, Iterable, Sequence

from . import _native
from .colours import WHITE, Colour, linear
from .materials import PLAIN, Material
from .skins import Weights, mirrored, strongest
from .space import Pair, Vec, product, quaternion, rotate, unit

Triangle = tuple[int, int, int]


@dataclass(frozen=True)
class Part:
    """Triangles of one material, anticlockwise from outside. No list is changed once it is here."""

    points: list[Vec]
    normals: list[Vec]
    tints: list[Vec]
    uvs: list[Pair] | None
    """In metres. Without them, the texture is projected on to the finished node."""
    triangles: list[Triangle]
    material: Material = PLAIN
    weights: list[Weights] | None = None
    """For each point, if joints bend it."""


@dataclass(frozen=True)
class Shape:
    parts: tuple[Part, ...] = ()

    def __add__(self, other: "Shape") -> "Shape":
        return Shape(self.parts + other.parts)

    def _each(self, change: Callable[[Part], Part]) -> "Shape":
        return Shape(tuple(change(part) for part in self.parts))

    def at(self, x: float = 0.0, y: float = 0.0, z: float = 0.0) -> "Shape":
        """Moved by that much."""
        return self._each(lambda p: replace(p, points=[(a + x, b + y, c + z) for a, b, c in p.points]))

    def turned(self, x: float = 0.0, y: float = 0.0, z: float = 0.0) -> "Shape":
        """Turned about the origin by degrees around Z, then X, then Y. A positive `y` turns to the left."""
        turn = quaternion((x, y, z))
        return self._each(lambda part: replace(
            part, points=rotate(turn, part.points), normals=rotate(turn, part.normals)))

    def scaled(self, x: float, y: float | None = None, z: float | None = None) -> "Shape":
        """Stretched from the origin. An axis that is left out follows `x`, and a negative factor mirrors."""
        factors = (x, x if y is None else y, x if z is None else z)
        if 0 in factors:
            raise ValueError("a shape cannot be scaled by 0")
        inverse = (1 / factors[0], 1 / factors[1], 1 / factors[2])
        mirrors = math.prod(factors) < 0
        return self._each(lambda part: replace(
            part,
            points=[product(point, factors) for point in part.points],
            normals=[unit(product(normal, inverse)) for normal in part.normals],
            triangles=[(a, c, b) for a, b, c in part.triangles] if mirrors else part.triangles,
        ))

    def paired(self) -> "Shape":
        """Together with its mirror image across x = 0, which follows the joints of the other side."""
        return self + self.scaled(-1, 1, 1)._each(lambda part: replace(
            part, weights=part.weights and [mirrored(each) for each in part.weights]))

    def bound(self, joints: str | Callable[[Vec], Weights]) -> "Shape":
        """Following the node of that name, or at each corner those that `joints(point)` weighs."""
        return self._each(lambda part: replace(part, weights=(
            [{joints: 1.0}] * len(part.points) if isinstance(joints, str)
            else [strongest(joints(point)) for point in part.points])))

    def two_sided(self) -> "Shape":
        """Visible from behind too, and lit there as it is in front, like a leaf or a flag."""
        return self._each(lambda part: replace(
            part, triangles=part.triangles + [(a, c, b) for a, b, c in part.triangles]))

    def of(self, material: Material, tint: Colour = WHITE) -> "Shape":
        """Made wholly of `material`, and tinted."""
        return self._each(lambda part: replace(part, material=material)).tinted(tint)

    def tinted(self, tint: Colour) -> "Shape":
        """With its colour multiplied by `tint`."""
        factors = linear(tint)
        if factors == WHITE:
            return self
        return self._each(lambda part: replace(part, tints=[product(old, factors) for old in part.tints]))

    def painted(self, paint: Callable[[Vec, Vec], Colour]) -> "Shape":
        """Tinted at each corner by `paint(point, normal)`."""
        return self._each(lambda part: replace(part, tints=[
            product(old, linear(paint(point, normal)))
            for old, point, normal in zip(part.tints, part.points, part.normals)
        ]))

    def divided(self, length: float) -> "Shape":
        """With no edge longer than `length`, so that painting and shading have corners to work on."""
        if length <= 0:
            raise ValueError("a shape must be divided to a length above 0")
        if any(part.weights for part in self.parts):
            raise ValueError("a shape must be divided before it is bound")
        return self._each(lambda part: Part(*_native.divide(part, length), part.material))


def join(shapes: Iterable[Shape]) -> Shape:
    """All the shapes as one, as `+` gives for two."""
    return Shape(tuple(part for shape in shapes for part in shape.parts))


def mesh(points: Sequence[Vec], faces: Iterable[Sequence[int]], *, smooth: float = 0.0,
         uvs: Sequence[Pair] | None = None) -> Shape:
    """Convex faces, each a list of indices into `points` that runs anticlockwise as seen from outside.

    Faces that meet at less than `smooth` degrees are shaded as one curved surface.
    """
    return Shape((Part(*_native.mesh(points, list(faces), smooth, uvs)),))
