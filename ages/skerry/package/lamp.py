"""The lamp, which is a flower of shell, and its wick."""

import math

from palette import CORAL, DRIFTWOOD, LAMP_BEAM, SHELL, SPARK, SUNLIGHT, TAR, WALL
from plan import STACK, TOP_Y, off
from sheaf.kit import (Node, Scene, Shape, Vec, around, ball, box, cylinder, join, ladder, lathe,
                       lettering, mix, surface, tube)
from timber import hoop, pole, scallop, shell_lamp

DRUM = 2.3
HEART = (0.0, DRUM + 1.9, 0.0)
HINGE = 0.9


def _petal() -> Shape:
    """A sixth of a closed bud, hinged at the origin, with the lamp's axis at z = -HINGE."""
    def place(u: float, v: float) -> Vec:
        rib = 0.07 * math.cos(8 * math.pi * u)
        radius = (HINGE + rib) * (1 - v) + 1.35 * math.sin(math.pi * v**0.8)
        x, y, z = around(radius, 60 * u - 30, 6.4 * v)
        return (x, y, z - HINGE)

    outside = surface(place, 8, 8, 40).painted(lambda p, _: mix("#8f9cb8", "#ffffff", p[1] / 2))
    inside = surface(lambda u, v: place(1 - u, v), 8, 8, 40)
    return (outside + inside.painted(lambda p, _: mix("#f0a890", "#ffffff", p[1] / 5))).of(SHELL)


def _flower(scene: Scene, top: Node) -> None:
    stem = lathe([(1.6, 0), (1.6, 0.3), (1.25, 0.4), (1.0, DRUM), (0, DRUM)], 12, 20).of(WALL)
    stem += hoop(1.02, 0.14).turned(x=90).at(y=DRUM).of(SHELL) + pole((0, DRUM, 0), (0, DRUM + 1.4, 0), 0.2)
    stem += ladder(DRUM - 0.4).turned(x=-7).at(0, 0.3, 1.4).turned(y=270).of(DRIFTWOOD)
    lamp = top.node("lamp", stem, use="Tend", reach=3.0, label="Lamp",
                    about="Six shutters of shell, three times your height, stand round a cradle and a wick.")
    for i in range(6):
        petal = lamp.node(f"shutter_{i}", _petal(), at=around(HINGE, 60 * i, DRUM), turn=(0, 60 * i, 0),
                          animate="shutters_open")
        petal.animate(4, turn=[(0, 0, 0), (46, 0, 0)])
    cup = join(scallop(0.75, 3).turned(-35, 0, 180).turned(y=72 * i) for i in range(5))
    top.node("cradle", cup, at=(0, DRUM + 1.4, 0), use="Tend", reach=4.5, label="Cradle",
             about="A cup of five scallops at the heart of the lamp, made to hold something round.")
    top.node(shape=ball(0.3).at(*HEART).of(SUNLIGHT), when="pearl_set")
    sheet = box(0.5, 0.34, 0.01).of(SHELL) + cylinder(0.05, 0.02, 6).turned(x=90).at(y=0.17).of(SHELL, CORAL)
    top.node("letter", sheet, at=around(1.5, 238, 0.33), turn=(-25, 238, 0), when="letter_loose", use="Read",
             label="Letter", about="It is addressed: To whoever has lit it.")
    top.block(cylinder(1.6, 1, 12))
    for when, about in (
            ("not shutters_open", "On the stack, the lamp's shutters are closed like a bud."),
            ("shutters_open and not shining", "On the stack, the lamp's shutters stand open like a flower."),
            ("shining", "The lamp is lit, and its beams go round over the sea.")):
        top.node(when=when, about=about, reach=100)
    scene.spawn("top", off(STACK, 4.4, 247, TOP_Y), facing=-113, label="Top",
                about="The lamp crowns the stack, with a roped walk round it and the whole islet below.")


def _wick(scene: Scene) -> None:
    tip, end = off(STACK, 8.6, -62, TOP_Y + DRUM), off(STACK, 8.6, -62, 2.0)
    lead = ((0.2, DRUM + 1.4), (0.5, DRUM + 0.2), (1.2, DRUM + 0.1), (4.4, DRUM + 0.1))
    path = [*(off(STACK, radius, -62, TOP_Y + y) for radius, y in lead), tip]
    tassel = lathe([(0, -0.1), (0.35, 0), (0.1, 0.9)], 7).at(*end)
    foot = off(STACK, 4.4, -62, TOP_Y - 0.4)
    scene.add(pole(foot, tip, 0.14), pole(foot, path[-2], 0.1))
    scene.node("wick", (tube(path, 0.07) + tube([tip, end], 0.09) + tassel).of(SHELL), label="Wick", reach=12,
               about="The lamp's wick is a white hawser, which hangs down the stack as far as high water.")
    sparks = (tube(path, 0.085) + tube([tip, end], 0.11)).of(SPARK)
    wet = scene.node(shape=sparks, when="night and high_water", about="Sea-sparks have climbed the wick.")
    wet.lamp(off(STACK, 9.2, -62, 5), "#50ffe0", 20, 10)


def _slate(scene: Scene) -> None:
    slate = box(0.9, 0.8, 0.05).at(y=-0.4).of(DRIFTWOOD, TAR)
    slate += lettering("To show\na light\n~ ~ ~", 0.13).at(z=0.035).of(SHELL)
    at = off(STACK, 1.32, 225, TOP_Y + 1.4)
    scene.node("slate", slate, at=at, turn=(-7, 225, 0), use="Read", text="slate.txt", label="Slate",
               about="Standing orders for the lamp, in chalk.")
    shell_lamp(scene, off(STACK, 4.5, 226, TOP_Y - 0.4), 46)


def _light(top: Node) -> None:
    lit = top.node("light", ball(0.55).of(SUNLIGHT), when="shining", at=HEART)
    lit.lamp((0, 0.8, 0), "#ffd8a0", 110, 45)
    # Cones within cones are brightest at the core and near the lamp, as no one cone could be.
    beam = join(lathe([(0.2, 0.4), (width, 0.55 * length), (0, length)], 7).turned(x=86)
                for width, length in ((1.0, 36), (2.4, 70), (4.6, 130)))
    beams = lit.node("beams", join(beam.turned(y=120 * i) for i in range(3)).of(LAMP_BEAM), animate="shining",
                     loop=True)
    beams.animate(24, turn=[(0, -90 * i, 0) for i in range(5)])


def build_lamp(scene: Scene) -> None:
    top = scene.node(at=(STACK[0], TOP_Y, STACK[1]))
    _flower(scene, top)
    _wick(scene)
    _slate(scene)
    _light(top)
