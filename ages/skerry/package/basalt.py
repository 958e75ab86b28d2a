"""The rock: one field of six-sided columns, cut level where there is a way and left ragged elsewhere."""

import math
import random

from palette import (BASALT, COLUMN_SIDE, COLUMN_TOP, DRIFTWOOD, LICHEN, MUSSEL, SAND, SHELL, SILT,
                     THRIFT, WEED, WET)
from plan import (BRIDGE_END, BRIDGE_START, DRY_WAYS, FLATS, FLATS_STEPS, FLATS_Y, HUT, POUND, QUAY_Y, RANGE,
                  Way)
from sea import Face
from sheaf.kit import (Colour, Scene, Shape, Vec, around, ball, beam, between, ease, grey, join, lathe, mesh,
                       mix, noise, tuft)

RADIUS = 0.62
SEA_BED = -0.3
FOOTING = Way([(HUT[0] + 0.8, QUAY_Y, HUT[2] - 2.4), (HUT[0] - 0.8, QUAY_Y, HUT[2] + 2.4)], 2.3)
WAYS = (*DRY_WAYS, FLATS, FLATS_STEPS, FOOTING)
GUT = Way([BRIDGE_START, BRIDGE_END], 0.0)
# Each is x, z, height and radius.
CRAGS = ((17, 10, 8.8, 4.5), (-7, 17, 5.6, 4), (-2, 29, 8.4, 4), (-12, 5, 4.4, 5.5),
         (-22, -19, 5.5, 3), (-11, -26, 4.6, 2.6), (25, -3, 7, 3), (-24, 4, 4.4, 2.6), (27, -29, 6, 3))
# The neighbour beyond each side of a column.
NEIGHBOURS = ((0, 1), (1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1))


def _wet(colour: Colour, y: float) -> Vec:
    return mix(mix(WEED, WET, y / 1.4), colour, ease(RANGE - 0.5, RANGE + 0.3, y))


def column(top: float, bottoms: list[float], crown: Colour, seed: float, radius: float = RADIUS) -> Shape:
    """A column with each side drawn down to its own bottom, so that hidden faces cost nothing."""
    corners = [around(radius, 60 * i, top) for i in range(7)]
    uvs = [(0.5 + x / radius / 2, 0.5 + z / radius / 2) for x, _, z in corners[:6]]
    cap = mesh(corners[:6], [range(6)], uvs=uvs).of(COLUMN_TOP, crown)
    points: list[Vec] = []
    for a, b, bottom in zip(corners, corners[1:], bottoms):
        levels = [bottom, RANGE + 0.3, top] if bottom < RANGE < top - 0.8 else [bottom, top]
        for low, high in zip(levels, levels[1:]) if bottom < top else ():
            points += [(a[0], low, a[2]), (b[0], low, b[2]), (b[0], high, b[2]), (a[0], high, a[2])]
    if not points:
        return cap
    uvs = [(float(i % 4 in (1, 2)), 7 * seed + y / radius / 4) for i, (_, y, _) in enumerate(points)]
    sides = mesh(points, [range(i, i + 4) for i in range(0, len(points), 4)], uvs=uvs)
    return cap + sides.of(COLUMN_SIDE, grey(0.7 + 0.3 * seed)).painted(lambda p, _: _wet(BASALT, p[1]))


def _wild_height(x: float, z: float, near: list[tuple[float, float]], luck: float) -> float:
    skirts = [y + 0.5 - gap * (0.55 + 0.16 * y) for gap, y in near]
    crags = [top * (1 - (math.hypot(x - cx, z - cz) / radius) ** 3) for cx, cz, top, radius in CRAGS]
    height = max(skirts + crags) + 2.2 * (noise(x / 3, z / 3) - 0.5) + 0.8 * (luck - 0.5)
    # The mirror must see the clams, and the gate the sea.
    if x < POUND[0] + 3.5 and z < POUND[1] + 0.9 and math.hypot(x - POUND[0], z - POUND[1]) < 19:
        height = min(height, FLATS_Y - 0.1 - 0.7 * luck)
    return SEA_BED if GUT.nearest(x, z)[0] < 2.4 else height


def _survey(x: float, z: float, luck: float) -> tuple[float, Colour, bool]:
    """A column's height, the colour of its top, and whether it is trodden."""
    near = [way.nearest(x, z) for way in WAYS]
    # Where steps meet a level way the lower ground wins, so that no column stands in the steps.
    (gap, y), way = min(zip(near, WAYS), key=lambda it: (max(it[0][0], 0.45), it[0][1] + it[1].climbs / 100))
    drift = noise(x / 3.5, z / 3.5, 5) + 0.3 * (luck - 0.5)
    stone = mix(BASALT, "#6c6e76", luck)
    if math.hypot(x - POUND[0], z - POUND[1]) < 4.1:
        return SEA_BED, WET, False
    if gap < 0.62 and not way.climbs:
        if way is FLATS:
            return y - 0.04 * luck, mix(mix(WEED, stone, 0.6), mix(SAND, SILT, luck), 4 * drift - 1.2), True
        return y - 0.04 * luck, mix(stone, SAND, ease(0.6, 0.9, drift - 0.09 * gap)), True
    on_steps = way.climbs and gap < 0.62
    height = y - 0.45 if on_steps else _wild_height(x, z, near, luck)
    crown = mix(stone, LICHEN if luck < 0.5 else SAND, 0.7 * ease(0.62, 0.8, drift))
    return height, _wet(crown, height), on_steps


def _thrift(seed: int) -> Shape:
    heads = join(ball(0.045, 4).at(*around(0.07 * i, 137 * i + seed, 0.34 - 0.03 * i)) for i in range(1, 4))
    return tuft(0.4, "#7f9a5c", seed, blades=8) + heads.tinted(THRIFT)


def _shells(chance: random.Random) -> Shape:
    cockle = lathe([(0.07, 0), (0, 0.04)], 5).scaled(1, 1, 1.3)
    return join(cockle.turned(y=70 * i).at(*around(chance.uniform(0.1, 0.45), 137 * i))
                .of(SHELL, chance.choice(("#ffffff", "#ffffff", THRIFT, MUSSEL))) for i in range(4))


def _treads(way: Way) -> Shape:
    """A baulk of driftwood for each step of a way that climbs."""
    steps: list[Shape] = []
    for a, b in zip(way.path, way.path[1:]):
        count = round(math.dist(a, b) / 0.46)
        for i in range(count):
            (x0, y0, z0), (x1, y1, z1) = between(a, b, i / count), between(a, b, (i + 1.12) / count)
            y = (y0 + y1) / 2 - 0.2
            tread = beam((x0, y, z0), (x1, y, z1), 2 * way.half_width + 0.1 + 0.12 * (i % 2), 0.4)
            steps.append(tread.of(DRIFTWOOD, grey(0.7 + 0.1 * (len(steps) * 3 % 4))))
    return join(steps).painted(lambda p, _: mix("#70805c", "#ffffff", ease(1, RANGE + 0.3, p[1])))


def build_basalt(scene: Scene) -> list[Face]:
    """Gives the faces of rock that the sea can touch."""
    chance = random.Random(4)
    cells = {}
    for row in range(-39, 37):
        for place in range(-27 - row // 2, 29 - row // 2):
            x, z, luck = RADIUS * math.sqrt(3) * (place + row / 2), RADIUS * 1.5 * row, chance.random()
            height, crown, is_trodden = _survey(x, z, luck)
            if height > SEA_BED:
                cells[place, row] = (height, x, z, luck, crown, is_trodden)
    shapes, shore = [], []
    for (place, row), (height, x, z, luck, crown, is_trodden) in cells.items():
        bottoms = [cells.get((place + i, row + j), (SEA_BED,))[0] for i, j in NEIGHBOURS]
        shapes.append(column(height, bottoms, crown, luck).at(x, 0, z))
        shore += [Face(x, z, 60 * side + 30, bottom, height) for side, bottom in enumerate(bottoms)
                  if bottom < min(height, RANGE)]
        if height > QUAY_Y - 0.2 and luck > (0.95 if is_trodden else 0.79):
            shapes.append(_thrift(len(shapes)).at(x + 0.5 * is_trodden, height, z))
        elif luck < 0.07:
            shapes.append(_shells(chance).at(x, height, z))
    scene.add(*shapes, *(_treads(way) for way in WAYS if way.climbs))
    scene.floor(*(way.floor() for way in DRY_WAYS))
    return shore
