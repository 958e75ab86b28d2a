"""Land and what grows on it. The same seed always gives the same rock or plant."""

import math
import random
from dataclasses import replace
from typing import Callable

from .colours import BLACK, Colour, grey
from .materials import PLAIN, Material
from .shape import Shape, join, mesh
from .solids import ball, card, surface, tube
from .space import ORIGIN, UP, Vec, around, between, minus, plus, product, unit
from .textures import foliage, fronds, planks


def terrain(height: Callable[[float, float], float], radius: float, cells: int = 48, *,
            finest: float | None = None, smooth: float = 180.0) -> Shape:
    """A square of land that reaches `radius` from the origin, at `height(x, z)`.

    With `finest`, cells are that wide at the origin and grow outwards, so one sheet reaches the horizon.
    """
    even = radius if finest is None else finest * cells / 2

    def spread(fraction: float) -> float:
        t = 2 * fraction - 1
        return even * t + (radius - even) * t**5

    def place(u: float, v: float) -> Vec:
        x, z = spread(u), -spread(v)
        return (x, height(x, z), z)

    return surface(place, cells, cells, smooth)


def rock(width: float, height: float, depth: float, seed: int = 0) -> Shape:
    """A faceted boulder centred on the origin, so that half of it is buried at y = 0."""
    chance = random.Random(seed)
    sides, twist = 8 if max(width, height, depth) > 2 else 5, chance.uniform(0, 360)
    rings = [(0.3, -0.5), (0.5, -0.2), (0.52, 0.1), (0.44, 0.34), (0.26, 0.48)]
    points = [around(radius * chance.uniform(0.85, 1.12), twist + 360 * (side + ring / 2) / sides,
                     y + chance.uniform(-0.06, 0.06))
              for ring, (radius, y) in enumerate(rings) for side in range(sides)]
    edges = [(at, at - at % sides + (at + 1) % sides) for at in range(len(points))]
    faces = [face for a, b in edges[:-sides] for face in ((a, b, a + sides), (b, b + sides, a + sides))]
    faces += [(a, b, len(points)) for a, b in edges[-sides:]]
    faces += [(b, a, len(points) + 1) for a, b in edges[:sides]]
    return mesh([*points, (0, 0.53, 0), (0, -0.55, 0)], faces).scaled(width, height, depth)


def bush(radius: float, colour: Colour, seed: int = 0, sprays: int = 14, glow: Colour = BLACK) -> Shape:
    """A ball of leaves centred on the origin. A faint `glow` stands for light that shines through them."""
    chance = random.Random(seed)
    cards = []
    for index in range(sprays):
        pitch = math.degrees(math.asin(1 - 1.7 * (index + 0.5) / sprays))
        spray = card(1.5 * radius, 1.5 * radius).turned(*(chance.uniform(-38, 38) for _ in range(3)))
        spray = spray.at(z=0.62 * radius).turned(-pitch, 137.5 * index + 40 * seed)
        cards.append(spray.tinted(grey(chance.uniform(0.8, 1))))
    # Normals that point away from the centre light the flat cards as one soft mass.
    leaves = Shape(tuple(replace(part, normals=[unit(plus(unit(point), UP, 0.6)) for point in part.points])
                         for part in join(cards).parts))
    whole = leaves.two_sided().of(Material(texture=foliage(), glow=glow))
    whole += ball(0.45 * radius, 5).of(Material(glow=glow), grey(0.55))
    return whole.tinted(colour).painted(lambda point, _: grey(min(1, 0.8 + 0.3 * point[1] / radius)))


def tree(height: float, spread: float, colour: Colour, seed: int = 0, boughs: int = 6,
         glow: Colour = BLACK) -> Shape:
    """A broad-leaved tree whose crown is `spread` across."""
    chance = random.Random(seed)
    girth, clump = height * 0.045, spread * 0.55 / math.sqrt(boughs)
    fork = (chance.uniform(-1, 1) * girth, height * 0.36, chance.uniform(-1, 1) * girth)
    wood = tube([(0, -0.3, 0), (0, girth * 1.5, 0)], girth * 1.9, girth * 1.05, sides=8)
    wood += tube([ORIGIN, product(fork, (-0.3, 0.5, -0.3)), fork], girth * 1.1, girth * 0.8, sides=8)
    crown = Shape()
    for index in range(boughs):
        out = math.sqrt(index / max(1, boughs - 1))
        tip = around(out * (spread / 2 - clump * 0.7), 137.5 * index + 50 * seed,
                     height - clump * 0.8 - out**2 * height * chance.uniform(0.2, 0.36))
        elbow = plus(between(fork, tip, 0.5), (chance.uniform(-1, 1), -1, chance.uniform(-1, 1)), girth)
        wood += tube([minus(fork, (0, girth * 2, 0)), between(fork, elbow, 0.3), elbow, tip],
                     girth * 0.62, girth * 0.1, sides=5)
        leaves = bush(clump, colour, seed + index, glow=glow).tinted(grey(chance.uniform(0.8, 1)))
        crown += leaves.scaled(1, 0.8, 1).at(*tip)
    return wood.of(Material("#7d6552", planks(rows=0))) + crown


def _whorl(reach: float, top: float, twist: float) -> Shape:
    """A cone from y = 0 to `top`, which shows the whole of `fronds`."""
    corners = [around(1.12, 60 * side) for side in range(6)]
    points = [*((x * reach, 0.0, z * reach) for x, _, z in corners), (0.0, top, 0.0)]
    uvs = [*((0.5 + x / 2, 0.5 + z / 2) for x, _, z in corners), (0.5, 0.5)]
    return mesh(points, [(i, (i + 1) % 6, 6) for i in range(6)], smooth=180, uvs=uvs).turned(y=twist)


def conifer(height: float, colour: Colour, seed: int = 0, tiers: int = 5, snow: float = 0.0) -> Shape:
    """A fir of about 18 triangles a tier. `snow` is how much of each bough is white, from 0 to 1."""
    chance = random.Random(seed)
    count = max(3, round(1.5 * tiers))
    boughs = Shape()
    for index in range(count):
        up = index / count
        foot, reach = 0.08 + 0.86 * up**0.9, 0.3 * (1 - up) ** 0.95 * chance.uniform(0.88, 1.1)
        top = 1 - foot if index == count - 1 else min(1 - foot, 0.5 * reach + 1.3 / count)
        whorl = _whorl(reach, top, chance.uniform(0, 360))
        tier = whorl.two_sided().tinted(colour).painted(lambda p, _: grey(0.7) if p[1] else (1, 1, 0.85))
        if snow > 0:
            size = 0.5 + 0.45 * min(snow, 1)
            tier += whorl.scaled(size).at(y=top * (1 - size) + 0.008)
        boughs += tier.turned(chance.uniform(-4, 4), 0, chance.uniform(-4, 4) * (1 - up)).at(y=foot)
    trunk = tube([(0, -1, 0), (0, height * 0.8, 0)], height * 0.025, height * 0.004, sides=4)
    return trunk.tinted("#57463a") + boughs.of(Material(texture=fronds())).scaled(height)


def tuft(height: float, colour: Colour, seed: int = 0, blades: int = 5) -> Shape:
    """A few blades of grass."""
    chance = random.Random(seed)
    points: list[Vec] = []
    for _ in range(blades):
        bearing = chance.uniform(0, 360)
        root, side = around(height * 0.2, bearing), around(height * 0.07, bearing + 90)
        tip = around(height * chance.uniform(0.3, 0.7), bearing, height * chance.uniform(0.6, 1))
        points += [minus(root, side), plus(root, side), tip]
    part = mesh(points, [range(i, i + 3) for i in range(0, len(points), 3)]).parts[0]
    # Lit as the ground is, the blades do not flicker between light and dark.
    level = Shape((replace(part, normals=[UP] * len(part.points)),))
    return level.two_sided().of(PLAIN, colour).painted(lambda p, _: grey(0.55 + 0.45 * p[1] / height))
