"""A far horizon. Its detail is painted on it, so that it needs few triangles."""

import functools
import math
from typing import Callable

from . import _native
from .colours import Colour, linear
from .materials import Material
from .noises import noise
from .shape import Shape, mesh
from .space import Pair, Vec, around, ease
from .swatches import Swatch, X, Y, cells, clouds, warped
from .textures import Texture

_SIDE, _REPEATS = 512, 5
# How far from the foot to the back of the range the crest lies, and where the mesh ends behind it.
_CREST, _BACK = 0.68, 0.8


@functools.cache
def _relief(seed: int) -> Swatch:
    """Heights of up to about 1, for one stretch of the range. Its foot is at the top."""
    def pyramids(columns: int, rows: int) -> Swatch:
        return warped(cells(columns, rows, 1, seed + columns).edge, 0.06 / columns, columns, seed)

    horns = 0.4 + 0.95 * pyramids(3, 3) + 0.45 * pyramids(8, 6) + 0.17 * pyramids(21, 12)
    gullies = warped(abs(clouds(30, 9, 3, seed)), 0.015, 9, seed)
    slope = (0.3 * Y.eased(0, 0.22) + 0.7 * Y.eased(0.15, _CREST)) * Y.eased(0.98, _BACK)
    return (horns + 0.05 * gullies) * slope


def _skin(seed: int, foot: Colour, rock: Colour, woods: float, snow: float) -> Texture:
    relief = _relief(seed)
    across = 260 * (relief.sampled(X + 1 / _SIDE, Y) - relief.sampled(X - 1 / _SIDE, Y))
    steep = (across**2 + (400 * (relief.sampled(X, Y + 1 / _SIDE) - relief)) ** 2) ** 0.5
    hollow, grain = 90 * (relief.blurred(4) - relief), clouds(60, 90, 3, seed + 1, 0.7)
    beds = (relief * 22 + clouds(6, layers=3, seed=seed + 2)).sine()
    patches = clouds(9, 12, 4, seed + 3, 0.6)
    bleak = relief + 0.04 * (steep - hollow + grain + patches)
    green = (bleak - 1.1 * woods).eased(0.05, 0) * min(1, 20 * woods)
    cold = relief - 0.1 * steep + 0.1 * hollow + 0.04 * (grain + patches)
    white = (cold + 1.1 * snow).eased(0.78, 0.81) * min(1, 20 * snow)
    stone = (0.9 + 0.2 * grain + 0.1 * beds - 0.3 * hollow.at_most(1.2).at_least(-1)).at_least(0.2)
    glades = patches.eased(0.25, 0.45)
    crowns = (0.85 + 0.4 * clouds(200, seed=seed)) * (1 - glades)
    channels = []
    for low, bare, sunny in zip(linear(foot), linear(rock), (2.6, 2.0, 1.3)):
        ground = stone * bare + green * (low * (crowns + sunny * glades) - stone * bare)
        channels.append(ground + white * (0.9 - ground))
    normals = _native.encode_swatches(0, 0, 170 * (relief - relief.blurred(7)), 70)[1]
    return Texture(_native.encode_painting(channels, 80), normals)


def mountains(near: float, far: float, height: float, *, foot: Colour = "#2c4c30", rock: Colour = "#6a6a70",
              woods: float = 0.35, snow: float = 0.35, rise: Callable[[float], float] = lambda _: 1.0,
              seed: int = 0, triangles: int = 4400) -> Shape:
    """A ring to be seen from inside, from y = 0 at the radius `near` to peaks of about `height` at `far`.

    `woods` and `snow` are the parts of its height that they cover. `rise(degrees)` scales the height at
    each bearing, as `around` takes it: 0 leaves a gap.
    """
    if not 0 < near < far or triangles < 200:
        raise ValueError("mountains need a far radius beyond the near one, and at least 200 triangles")
    rows = max(4, round(math.sqrt(triangles / 44)))
    columns = triangles // (2 * rows)
    heights = _relief(seed).blurred(1).values()
    points: list[Vec] = []
    uvs: list[Pair] = []
    for row in range(rows + 1):
        back = _BACK * math.pow(row / rows, 0.8)
        for column in range(columns + 1):
            turn = (column + row % 2 / 2) / columns
            x, _, z = around(1, -360 * turn)
            # Each repeat is stretched differently, so that no two look alike.
            along = _REPEATS * turn + 0.5 * noise(1.3 * x + seed, 1.3 * z + 9)
            swell = 0.6 * ease(0, _CREST, back) * (noise(3 * x, 3 * z, seed) - 0.5)
            scale = rise(-360 * turn % 360) * (1 + swell)
            tall = heights[int(back * _SIDE) * _SIDE + int(along * _SIDE) % _SIDE]
            # Its foot, and any gap, lie a little under the ground or the sea.
            y = height * (tall * scale - 0.005)
            points.append(around(near + (far - near) * back / _CREST, -360 * turn, y))
            uvs.append((along, 0.004 + back))
    wide = columns + 1
    corners = ((row * wide + column, row % 2) for row in range(rows) for column in range(columns))
    faces = [face for at, odd in corners
             for face in ((at, at + 1, at + wide + odd), (at + 1 - odd, at + wide + 1, at + wide))]
    skin = Material(texture=_skin(seed, foot, rock, woods, snow), roughness=1)
    return mesh(points, faces, smooth=180, uvs=uvs).of(skin)
