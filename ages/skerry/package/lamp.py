"""The lamp, which is a flower of shell, and what comes when it is lit."""

import math
import random

from palette import DRIFTWOOD, LAMP_BEAM, RAY, SHELL, SPARK, SUNLIGHT, TAR, WALL
from plan import STACK, TOP_Y, off
from sheaf.kit import (Node, Scene, Shape, Vec, around, ball, box, cylinder, join, lathe, lettering, mesh, mix,
                       surface, tube)
from timber import pole, scallop, shell_lamp

HEART = (0.0, 3.6, 0.0)
HINGE = 0.9


def _petal() -> Shape:
    """A sixth of a closed bud, hinged at the origin, with the lamp's axis at z = -HINGE."""
    def place(u: float, v: float) -> Vec:
        radius = HINGE * (1 - v) + 1.35 * math.sin(math.pi * v**0.8) + 0.07 * math.cos(8 * math.pi * u) * (1 - v)
        x, y, z = around(radius, 60 * u - 30, 6.4 * v)
        return (x, y, z - HINGE)

    outside = surface(place, 8, 8, 40).painted(lambda p, _: mix("#8f9cb8", "#ffffff", p[1] / 2))
    inside = surface(lambda u, v: place(1 - u, v), 8, 8, 40)
    return (outside + inside.painted(lambda p, _: mix("#f0a890", "#ffffff", p[1] / 5))).of(SHELL)


def _flower(scene: Scene, top: Node) -> None:
    stem = lathe([(1.5, 0), (1.5, 0.3), (1.1, 0.4), (1.0, 0.8), (0, 0.8)], 12, 20).of(WALL)
    stem += pole((0, 0.7, 0), (0, 3.1, 0), 0.2)
    stem += join(scallop(0.75, 3).turned(-35, 0, 180).at(y=3.05).turned(y=72 * i) for i in range(5))
    lamp = top.node("lamp", stem, use="Tend", reach=3.0, label="Lamp",
                    about="Six shutters of shell, three times your height, stand round a cradle and a wick.")
    for i in range(6):
        petal = lamp.node(f"shutter_{i}", _petal(), at=around(HINGE, 60 * i, 0.75), turn=(0, 60 * i, 0),
                          animate="shutters_open")
        petal.animate(4, turn=[(0, 0, 0), (46, 0, 0)])
    top.node(shape=ball(0.3).at(*HEART).of(SHELL), when="pearl_set")
    top.block(cylinder(2.2, 1, 12))
    for when, about in (("not shutters_open", "The lamp's shutters are closed, like a white bud."),
                        ("shutters_open", "The lamp's shutters stand open, like a white flower.")):
        # Its size makes it one of the nearest sights from anywhere.
        top.node(shape=cylinder(40, 1, 4).at(y=-8), hidden=True, when=when, about=about)
    scene.spawn("top", off(STACK, 3.7, 247, TOP_Y), facing=-150, about="The lamp crowns the stack.")


def _wick(scene: Scene) -> None:
    tip, end = off(STACK, 8.6, -62, TOP_Y + 1.2), off(STACK, 8.6, -62, 2.0)
    path = [(STACK[0], TOP_Y + 3, STACK[1]), off(STACK, 0.8, -62, TOP_Y + 0.7), off(STACK, 2, -62, TOP_Y + 0.05),
            off(STACK, 4.4, -62, TOP_Y + 0.05), tip]
    tassel = lathe([(0, -0.1), (0.35, 0), (0.1, 0.9)], 7).at(*end)
    scene.add(pole(off(STACK, 4, -62, TOP_Y - 2), tip, 0.14))
    scene.node("wick", (tube(path, 0.07) + tube([tip, end], 0.09) + tassel).of(SHELL), label="Wick",
               about="The lamp's wick is a white hawser, which hangs down the stack as far as high water.")
    wet = scene.node(shape=(tube(path, 0.085) + tube([tip, end], 0.11)).of(SPARK), when="night and high_water",
                     about="The wick is in the sea, and sea-sparks have climbed it to the top.")
    wet.lamp(off(STACK, 9.2, -62, 5), "#50ffe0", 20, 10)


def _slate(scene: Scene) -> None:
    slate = box(0.9, 0.8, 0.05).at(y=-0.4).of(DRIFTWOOD, TAR)
    slate += lettering("To show\na light\n~ ~ ~", 0.13).at(z=0.035).of(SHELL)
    at = off(STACK, 4.2, 290, TOP_Y + 1.3)
    scene.node("slate", slate, at=at, turn=(0, 130, 0), use="Read", text="slate.txt", label="Slate",
               about="Standing orders for the lamp, in chalk.")
    shell_lamp(scene, off(STACK, 4.5, 272, TOP_Y), 70)


def _ray() -> Shape:
    """One wing of a ray that flies towards +X."""
    points: list[Vec] = [(1, 0, 0), (1.15, 0, 0.22), (0.75, 0, 0.45), (0.25, 0.12, 1.3), (-0.45, 0.1, 2.1),
                         (-0.35, 0.1, 1.1), (-0.8, 0, 0.25), (-0.9, 0, 0.04), (-2.8, 0, 0), (0, 0.15, 0)]
    return mesh(points, [(9, i + 1, i) for i in range(8)], smooth=90).two_sided().of(RAY)


def _rays(lit: Node) -> None:
    chance = random.Random(5)
    rising = lit.node("rising", animate="finished")
    rising.animate(24, move=[(0, y, 0) for y in (-48, -48, -22, -6, 0)])
    for ring, seconds in enumerate((34, 47, 61)):
        wheel = rising.node(f"rays_{ring}", animate="finished", loop=True)
        wheel.animate(seconds, turn=[(0, 30 * i, 0) for i in range(13)])
        for i in range(4):
            bearing, size = 90 * i + chance.uniform(-25, 25), chance.uniform(1.1, 1.6) + 0.5 * ring
            ray = wheel.node(at=around(11 + 8 * ring, bearing, chance.uniform(1, 11) + 4 * ring),
                             turn=(-22, bearing, 0))
            beat = chance.uniform(2.6, 4)
            for side in (1, -1):
                wing = ray.node(f"wing_{ring}_{i}_{side + 1}", _ray().scaled(size, size, size * side),
                                animate="finished", loop=True)
                wing.animate(beat, turn=[(20 * side * math.sin(math.pi * k / 4), 0, 0) for k in range(9)])


def _light(top: Node) -> None:
    lit = top.node("light", when="finished and night", at=HEART,
                   about="The lamp is lit. Far lights answer it, and shining rays wheel round it in the sky.")
    lit.add(ball(0.6).of(SUNLIGHT))
    lit.lamp((0, 0.8, 0), "#ffd8a0", 130, 45)
    beam = tube([(0, 0, 0.3), (0, 4, 110)], 0.3, 6, sides=8).of(LAMP_BEAM)
    beams = lit.node("beams", join(beam.turned(y=120 * i) for i in range(3)), animate="finished", loop=True)
    beams.animate(24, turn=[(0, -90 * i, 0) for i in range(5)])
    _rays(lit)


def build_lamp(scene: Scene) -> None:
    top = scene.node(at=(STACK[0], TOP_Y, STACK[1]))
    _flower(scene, top)
    _wick(scene)
    _slate(scene)
    _light(top)
