"""What wheels round the stack: terns by day and, once the lamp is lit, rays by night."""

import math
import random

from palette import RAY, SHELL, SPARK, TAR
from plan import STACK, TOP_Y
from sheaf.kit import Node, Scene, Shape, Vec, around, ball, join, mesh, surface, tube

CENTRE = (STACK[0], TOP_Y, STACK[1])


def _circling(parent: Node, name: str, seconds: float) -> Node:
    node = parent.node(name, animate="tide", loop=True)
    node.animate(seconds, turn=[(0, 30 * i, 0) for i in range(13)])
    return node


def _fly(circle: Node, wing: Shape, at: tuple[float, float, float], beat: float) -> None:
    """A pair of wings `at` a radius, a bearing and a height. A wing reaches along +Z, and flies to +X."""
    flier = circle.node(at=around(*at), turn=(-24, at[1], 0))
    for side in (1, -1):
        half = flier.node(f"{circle.name}_{len(circle.children)}_{side + 1}", wing.scaled(1, 1, side),
                          animate="tide", loop=True)
        half.animate(beat, turn=[(18 * side * math.sin(math.pi * i / 4), 0, 0) for i in range(9)])


def _on_wing(span: float, chord: float) -> Vec:
    front, back = 1.1 - 0.7 * span - 1.0 * span**3, -1 + 1.0 * span**0.5 - 0.6 * span**2
    return (back + (front - back) * chord, 0.3 * math.sin(2.4 * span), 2.2 * span)


def _ray_wing() -> Shape:
    skin = surface(_on_wing, 6, 2).two_sided()
    edge = tube([(1.5, 0, 0.16), *(_on_wing(i / 6, 1) for i in range(1, 7))], 0.035, 0.015, sides=3)
    tail = tube([(-0.9, 0, 0), (-2, 0.1, 0), (-3.4, 0, 0)], 0.03, 0.005, sides=3)
    spots = join(ball(0.06 - 0.006 * i, 4).at(*_on_wing(0.12 * i, chord))
                 for i in range(1, 7) for chord in (0.3, 0.62))
    return skin.of(RAY) + (edge + tail + spots).of(SPARK)


def _rays(scene: Scene) -> None:
    chance = random.Random(5)
    rising = scene.node("rising", at=CENTRE, when="finished and (night or hour < 8)", animate="shining")
    rising.animate(22, move=[(0, y, 0) for y in (-38, -38, -20, -6, 0)])
    rising.node("rays", when="shining and letter_loose", label="Rays", reach=100,
                about="Far lights answer, and rays as wide as sails wheel shining among the stars.")
    wing = _ray_wing()
    for ring, seconds in enumerate((34, 47, 61)):
        circle = _circling(rising, f"rays_{ring}", seconds)
        for i in range(4):
            at = (12 + 9 * ring, 90 * i + chance.uniform(-25, 25), chance.uniform(4, 11) + 4 * ring)
            _fly(circle, wing.scaled(chance.uniform(1.1, 1.5) + 0.45 * ring), at, chance.uniform(2.6, 4))


def _terns(scene: Scene) -> None:
    points: list[Vec] = [(0.25, 0, 0), (0.08, 0, 0.05), (0.14, 0.1, 0.35), (-0.14, 0.02, 0.8),
                         (-0.02, 0.1, 0.33), (-0.08, 0, 0.05), (-0.35, 0, 0.07), (-0.2, 0, 0)]
    wing = mesh(points, [(0, 1, 5, 7), (1, 2, 4, 5), (2, 3, 4), (5, 6, 7)]).two_sided().of(SHELL)
    wing = wing.painted(lambda point, _: TAR if point[2] > 0.7 else "#ffffff")
    sky = scene.node("terns", at=CENTRE, when="not night", label="Terns", reach=4,
                     about="Terns circle the stack.")
    circle = _circling(sky, "flock", 19)
    for at in ((11, 0, 4), (14, 25, 6), (17, 150, 2), (12, 230, 8)):
        _fly(circle, wing, at, 0.7 + at[2] / 20)


def build_fliers(scene: Scene) -> None:
    _rays(scene)
    _terns(scene)
