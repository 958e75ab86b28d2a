"""Flat images for a UI package. They are white or pale, so that the client can give them its colours."""

import math
import random
from typing import Iterable

from . import _native
from .noises import tiling_noise
from .textures import png

Point = tuple[float, float]


def grain(size: int, humps: int, depth: float, creased: bool = False, seed: int = 0) -> bytes:
    """A PNG file that tiles. It is up to `depth` darker than white, and like hide if it is `creased`."""
    chance = random.Random(seed)
    fine, broad = tiling_noise(size, humps, humps, 2, chance), tiling_noise(size, 5, 5, 4, chance)
    if creased:
        fine = [min(abs(each) * 5, 0.8) - 0.5 for each in fine]
    tones = [1 - depth * (0.45 - 0.6 * near - 0.35 * far) for near, far in zip(fine, broad)]
    return png(_native.interleave([[min(tone, 1.0) for tone in tones]] * 3), size, size)


class Drawing:
    """Pen work on a clear ground. x goes right and y goes down, with `sharpness` pixels to a unit."""

    def __init__(self, width: float, height: float, sharpness: float = 4) -> None:
        self._sharpness = sharpness
        self._width, self._height = round(width * sharpness), round(height * sharpness)
        self._ink = [0.0] * (self._width * self._height)

    def line(self, *points: Point, width: float = 1.0) -> "Drawing":
        """Straight strokes, from each point to the next."""
        for start, end in zip(points, points[1:]):
            self._stroke(start, end, width)
        return self

    def box(self, left: float, top: float, right: float, bottom: float, width: float = 1.0) -> "Drawing":
        return self.line((left, top), (right, top), (right, bottom), (left, bottom), (left, top), width=width)

    def dot(self, x: float, y: float, radius: float) -> "Drawing":
        return self.line((x, y), (x, y), width=2 * radius)

    def arc(self, x: float, y: float, radius: float, start: float = 0, end: float = 360,
            width: float = 1.0, shrink: float = 0.0) -> "Drawing":
        """Clockwise, in degrees from the right. A spiral loses the part `shrink` of its radius."""
        steps = max(2, round(abs(end - start) / 10))
        turns = [(math.radians(start + (end - start) * i / steps), radius * (1 - shrink * i / steps))
                 for i in range(steps + 1)]
        return self.line(*((x + out * math.cos(a), y + out * math.sin(a)) for a, out in turns), width=width)

    def curve(self, *points: Point, width: float = 1.0, swell: float = 0.0) -> "Drawing":
        """A Bézier curve, which is wider by `swell` in its middle, like a leaf."""
        def at(share: float) -> Point:
            row = list(points)
            while len(row) > 1:
                row = [(x + (u - x) * share, y + (v - y) * share) for (x, y), (u, v) in zip(row, row[1:])]
            return row[0]

        steps = 20
        for i in range(steps):
            belly = math.sin(math.pi * (i + 0.5) / steps) ** 1.5
            self._stroke(at(i / steps), at((i + 1) / steps), width + swell * belly)
        return self

    def mirror(self, across: bool = True, down: bool = False) -> "Drawing":
        """Adds what is drawn so far, flipped from left to right, and then from top to bottom."""
        if across:
            self._add(value for row in self._rows() for value in reversed(row))
        if down:
            self._add(value for row in reversed(self._rows()) for value in row)
        return self

    def png(self) -> bytes:
        white = [1.0] * len(self._ink)
        return png(_native.interleave([white, white, white, self._ink]), self._width, self._height)

    def _rows(self) -> list[list[float]]:
        return [self._ink[start:start + self._width] for start in range(0, len(self._ink), self._width)]

    def _add(self, ink: Iterable[float]) -> None:
        self._ink = [max(old, new) for old, new in zip(self._ink, ink)]

    def _stroke(self, start: Point, end: Point, width: float) -> None:
        x0, y0, x1, y1 = (each * self._sharpness - 0.5 for each in (*start, *end))
        reach, dx, dy = width * self._sharpness / 2 + 0.5, x1 - x0, y1 - y0
        squared = dx * dx + dy * dy or 1.0
        columns = range(max(0, int(min(x0, x1) - reach)), min(self._width, int(max(x0, x1) + reach) + 1))
        for y in range(max(0, int(min(y0, y1) - reach)), min(self._height, int(max(y0, y1) + reach) + 1)):
            for x in columns:
                along = min(1.0, max(0.0, ((x - x0) * dx + (y - y0) * dy) / squared))
                cover = reach - math.hypot(x - x0 - along * dx, y - y0 - along * dy)
                if cover > self._ink[y * self._width + x]:
                    self._ink[y * self._width + x] = min(cover, 1.0)
