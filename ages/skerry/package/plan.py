"""Where everything is. Heights are from low water, and `around` measures from south towards east."""

import math
from dataclasses import dataclass
from typing import Sequence

from sheaf.kit import Shape, Vec, around, between, mesh, patch

RANGE = 3.2
FLATS_Y, QUAY_Y, KNOLL_Y, TOP_Y = 0.8, 3.8, 6.6, 12.4

POUND = (-5.0, -3.0)
STACK = (16.0, -23.0)
HUT = (11.0, QUAY_Y, 8.0)
CLAMS = {"Admiral": 244, "Bosun": 232, "Cook": 220, "Cooper": 208, "Pilot": 196, "Purser": 184,
         "Surgeon": 172}
BRIDGE_BEARING = -29


def off(centre: tuple[float, float], radius: float, degrees: float, y: float) -> Vec:
    x, _, z = around(radius, degrees)
    return (centre[0] + x, y, centre[1] + z)


def clam_at(name: str) -> Vec:
    return off(POUND, 15.4, CLAMS[name], FLATS_Y)


def curve(centre: tuple[float, float], radius: float, start: float, end: float, low: float,
          high: float | None = None) -> list[Vec]:
    """An arc, which climbs if it has a `high` end."""
    legs = math.ceil(abs(end - start) / 15)
    rise = 0.0 if high is None else high - low
    return [off(centre, radius, start + (end - start) * i / legs, low + rise * i / legs)
            for i in range(legs + 1)]


@dataclass(frozen=True)
class Way:
    """Somewhere to walk: a strip along a path, or a disc round one point. The rock is cut to fit it."""

    path: Sequence[Vec]
    half_width: float

    @property
    def climbs(self) -> bool:
        return self.path[0][1] != self.path[-1][1]

    def nearest(self, x: float, z: float) -> tuple[float, float]:
        """How far a place is outside its edge, and how high the way is there."""
        found = []
        for a, b in zip(self.path, self.path[1:] or self.path):
            dx, dz = b[0] - a[0], b[2] - a[2]
            along = ((x - a[0]) * dx + (z - a[2]) * dz) / (dx * dx + dz * dz or 1)
            px, py, pz = between(a, b, min(1, max(0, along)))
            found.append((math.hypot(x - px, z - pz) - self.half_width, py))
        return min(found)

    def floor(self) -> Shape:
        if len(self.path) == 1:
            return patch([around(self.half_width, turn) for turn in range(0, 360, 20)]).at(*self.path[0])
        points: list[Vec] = []
        for i, (x, y, z) in enumerate(self.path):
            before, after = self.path[max(0, i - 1)], self.path[min(len(self.path) - 1, i + 1)]
            heading = math.degrees(math.atan2(after[0] - before[0], after[2] - before[2]))
            dx, _, dz = around(self.half_width, heading + 90)
            points += [(x + dx, y, z + dz), (x - dx, y, z - dz)]
        return mesh(points, [face for i in range(0, len(points) - 2, 2)
                             for face in ((i, i + 1, i + 3), (i, i + 3, i + 2))])


BRIDGE_START = off(STACK, 20.4, BRIDGE_BEARING, QUAY_Y)
BRIDGE_END = off(STACK, 9.6, BRIDGE_BEARING, QUAY_Y)

KNOLL = Way([(2, KNOLL_Y, 22)], 3.4)
KNOLL_STEPS = Way([(2, QUAY_Y, 12.9), (2, KNOLL_Y, 18.8)], 1.0)
YARD = Way([(3, QUAY_Y, 7)], 6.2)
QUAY = Way([(3.6, QUAY_Y, -2.2)], 4.0)
RIM = Way(curve(POUND, 5.8, -62, 128, QUAY_Y), 1.1)
LANDING = Way([off(STACK, 7.6, BRIDGE_BEARING, QUAY_Y)], 2.1)
TOP = Way([(STACK[0], TOP_Y, STACK[1])], 4.2)
FLATS = Way(curve(POUND, 13.4, 152, 254, FLATS_Y), 3.6)
FLATS_STEPS = Way([(1.8, QUAY_Y, -6.2), (-0.2, FLATS_Y, -12.2)], 0.9)
DRY_WAYS = (
    KNOLL, KNOLL_STEPS, YARD, QUAY, RIM, LANDING, TOP,
    Way(curve(STACK, 6.6, -16, 240, QUAY_Y, TOP_Y), 0.9),
    Way([off(STACK, 7.4, 247, TOP_Y), off(STACK, 3.6, 247, TOP_Y)], 0.95),
    Way([(0, QUAY_Y, 6), (-4, QUAY_Y, 3)], 1.6),
    Way([(1.5, QUAY_Y, 4), (1.8, QUAY_Y, -6.2)], 1.5),
)
