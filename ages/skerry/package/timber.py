"""How the builder built: crooked driftwood, rope, and shells."""

import math
import random
from typing import Sequence

from palette import DRIFTWOOD, ROPE, SHELL, SUNLIGHT
from sheaf.kit import Scene, Shape, Vec, around, ball, between, grey, join, lathe, mix, sag, surface, tube


def pole(start: Vec, end: Vec, radius: float) -> Shape:
    """A length of driftwood, never quite straight."""
    chance = random.Random(round(100 * sum(start + end)))
    bends = [between(start, end, t) for t in (0.35, 0.7)]
    crooked = [(x + radius * chance.uniform(-0.7, 0.7), y, z + radius * chance.uniform(-0.7, 0.7))
               for x, y, z in bends]
    wood = tube([start, *crooked, end], radius, radius * 0.75, sides=5) + ball(radius * 0.75, 4).at(*end)
    return wood.of(DRIFTWOOD, grey(chance.uniform(0.7, 1)))


def rope(start: Vec, end: Vec, drop: float = 0.15, radius: float = 0.025) -> Shape:
    return tube(sag(start, end, drop, 4), radius, sides=3).of(DRIFTWOOD, ROPE)


def handrail(path: Sequence[Vec]) -> Shape:
    posts = join(pole((x, y - 0.9, z), (x, y + 1.05, z), 0.065) for x, y, z in path)
    return posts + join(rope(a, b) for a, b in zip(path, path[1:])).at(y=0.92)


def hoop(radius: float, thickness: float) -> Shape:
    """A ring that faces +Z."""
    profile = [(radius + x, y) for x, _, y in (around(thickness, 180 - 90 * i) for i in range(5))]
    return lathe(profile, 20, 100).turned(x=90)


def scallop(radius: float, ribs: int = 7, depth: float = 0.3) -> Shape:
    """Half of a shell, hinged at the origin, reaching along +Z and domed upwards."""
    def place(u: float, v: float) -> Vec:
        rib = math.cos(math.tau * ribs * u)
        dome = math.sin(math.pi * v**0.8) * math.sin(math.pi * u) ** 0.5
        return around(radius * v * (0.72 + 0.28 * math.sin(math.pi * u)), 65 - 130 * u,
                      radius * (depth * abs(dome) + 0.035 * rib * v))

    outside = surface(place, 2 * ribs, 4, 50)
    inside = surface(lambda u, v: place(1 - u, v), 2 * ribs, 4, 50).tinted("#f4cfd0")
    return (outside.painted(lambda p, _: mix("#9aa4bc", "#ffffff", p[2] / radius * 1.6)) + inside).of(SHELL)


def shell_lamp(scene: Scene, at: Vec, turn: float = 0) -> None:
    """A post with a seed pearl hung under a shell, which gives back the day's sun at night."""
    post = pole((0, -0.6, 0), (0, 2.7, 0), 0.08) + pole((0, 2.2, 0), (0, 2.85, 0.8), 0.05)
    post += scallop(0.55, 4).at(0, 2.55, 0.4)
    bead = ball(0.11, 6).at(0, 2.5, 0.7).turned(y=turn).at(*at)
    scene.add(post.turned(y=turn).at(*at), bead.of(SHELL))
    glow = ball(0.13, 6).at(0, 2.5, 0.7).of(SUNLIGHT)
    night = scene.node(shape=glow, at=at, turn=(0, turn, 0), when="night")
    night.lamp((0, 2.3, 0.8), "#ffc888", 18, 11)
