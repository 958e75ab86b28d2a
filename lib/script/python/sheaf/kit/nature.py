"""Land and what grows on it. The same seed always gives the same rock or plant."""

import math
import random
from dataclasses import replace
from typing import Callable

from .colours import BLACK, Colour, grey, mix
from .materials import PLAIN, Material
from .shape import Shape, join, mesh
from .solids import ball, card, surface, tube
from .space import ORIGIN, UP, Vec, around, between, minus, plus, product, unit
from .textures import foliage, planks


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


def conifer(height: float, colour: Colour, seed: int = 0, tiers: int = 5) -> Shape:
    """A fir of 12 triangles a tier, which is cheap enough to plant by the hundred."""
    chance = random.Random(seed)
    shape = tube([(0, -1, 0), (0, height * 0.4, 0)], height * 0.025, sides=4).tinted("#57463a")
    for tier in range(tiers):
        t = tier / tiers
        y, reach, twist = height * (0.13 + 0.82 * t), height * 0.25 * (1 - 0.9 * t), chance.uniform(0, 60)
        hem = [around(reach * (0.62 if i % 2 else chance.uniform(0.9, 1.15)), twist + 30 * i,
                      y + (reach * 0.25 if i % 2 else 0)) for i in range(12)]
        top = min(height, y + height * 1.9 / tiers)
        skirt = mesh([*hem, (0, top, 0)], [(i, (i + 1) % 12, 12) for i in range(12)])
        skirt = skirt.painted(lambda p, _: mix(grey(0.35), grey(1), math.hypot(p[0], p[2]) / reach + t / 2))
        shape += skirt.tinted(colour)
    return shape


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
