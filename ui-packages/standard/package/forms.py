"""Soft shapes, the materials that the wardrobe tints, and the levels of detail."""

import math
from enum import IntEnum
from typing import Sequence, TypeVar

from sheaf.kit import Material, Shape, Vec, mesh
from sheaf.kit.space import cross, minus, plus, unit

T = TypeVar("T")

# They differ only in name, so the client draws a whole avatar at once.
SKIN, EYES, HAIR = Material(name="skin"), Material(name="eyes"), Material(name="hair")
COAT, LEGS, HAT = Material(name="coat"), Material(name="legs"), Material(name="hat")

LEATHER, TAN, SOLE = "#5c3a24", "#96643a", "#2e211a"
LINEN, PAPER, BRASS = "#efe4cb", "#fff6dc", "#e6b450"


class Detail(IntEnum):
    NEAR = 0
    MIDDLE = 1
    FAR = 2

    def pick(self, near: T, middle: T, far: T) -> T:
        return (near, middle, far)[self]

    def thinned(self, rows: Sequence[T]) -> list[T]:
        """Every other one for the far level, with both ends."""
        return [*rows[:-1:2], rows[-1]] if self is Detail.FAR else list(rows)


def spaced(start: float, end: float, steps: int) -> list[float]:
    """Both ends, and what divides the way between them into `steps`."""
    return [start + (end - start) * step / steps for step in range(steps + 1)]


def read_off(table: Sequence[Sequence[float]], key: float) -> list[float]:
    """The rest of the row that would start with `key`, in a table whose first column rises."""
    after = next((i for i, row in enumerate(table) if i > 0 and row[0] >= key), len(table) - 1)
    low, high = table[after - 1], table[after]
    share = min(1.0, max(0.0, (key - low[0]) / (high[0] - low[0])))
    return [a + (b - a) * share for a, b in zip(low[1:], high[1:])]


def squared_off(value: float, power: float) -> float:
    """Makes a circle squarer, when `power` is under 1."""
    return math.copysign(abs(value) ** power, value) if abs(value) > 1e-9 else 0.0


def net(rows: Sequence[Sequence[Vec]], smooth: float = 100) -> Shape:
    """A surface through rows that are listed upwards, each from right to left as seen from outside."""
    width = len(rows[0])
    starts = (row * width + column for row in range(len(rows) - 1) for column in range(width - 1))
    faces = [(at, at + width, at + width + 1, at + 1) for at in starts]
    return mesh([point for row in rows for point in row], faces, smooth=smooth)


def on_oval(bearing: float, y: float, width: float, front: float, back: float, power: float = 1) -> Vec:
    """A bearing runs from the front, which is -Z, to the avatar's right. The lengths are radii."""
    across, ahead = math.sin(math.radians(bearing)), math.cos(math.radians(bearing))
    depth = front if ahead > 0 else back
    return (width * squared_off(across, power), y, -depth * squared_off(ahead, power))


def limb(profile: Sequence[tuple[float, float]], sides: int, depth: float = 1, smooth: float = 100) -> Shape:
    """Rings of (y, radius), listed upwards, that are `depth` times as deep as they are wide."""
    return net([[on_oval(bearing, y, radius, radius * depth, radius * depth)
                 for bearing in spaced(0, 360, sides)] for y, radius in profile], smooth)


def strand(path: Sequence[Vec], widths: Sequence[float], centre: Vec, thickness: float = 0.5) -> Shape:
    """A lock or a strap, of those half-widths, with a ridge on its side that is away from `centre`."""
    rows = []
    for index, (point, width) in enumerate(zip(path, widths, strict=True)):
        along = minus(path[min(index + 1, len(path) - 1)], path[max(index - 1, 0)])
        side = unit(cross(minus(point, centre), along))
        out = unit(cross(along, side))
        right = plus(point, side, -width)
        rows.append([right, plus(point, out, width * thickness), plus(point, side, width), right])
    return net(rows, 95)
