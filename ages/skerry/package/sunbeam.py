"""The burning-glass in its arch of rock, and where its beam goes."""

import math
import random

from basalt import RADIUS, column
from palette import BASALT, DRIFTWOOD, GLASS, SAND, SHELL, SUNBEAM, SUNLIGHT
from plan import CLAMS, FLATS_Y, POUND, clam_at, off
from pound import FULL_Y, MAST
from sheaf.kit import Node, Scene, Shape, Vec, around, ball, between, box, join, mix, tube
from timber import hoop, rope

BEARING = -45
# The arch is turned further south than its lens, so that it shows its hole to the knoll.
ARCH_BEARING = -8
LENS = off(POUND, 10.4, BEARING, 10.6)
FOCUS = (POUND[0], FULL_Y + MAST, POUND[1])
SCORCH = between(LENS, FOCUS, 1.38)


def _arch() -> Shape:
    """Columns along X, with a round hole through them at the height of the lens."""
    chance = random.Random(2)
    pieces = []
    for row, place in ((row, place) for row in (0, 1) for place in range(-4, 5 - row)):
        x, z = RADIUS * math.sqrt(3) * (place + row / 2), RADIUS * 1.5 * (row - 0.5)
        top = LENS[1] + 4 - abs(x / 2.55) ** 3.2 + chance.uniform(-0.5, 0.5)
        hole = math.sqrt(max(0, 2.5**2 - x * x))
        spans = [(-0.3, LENS[1] - 1.3 * hole), (LENS[1] + hole, top)] if hole else [(-0.3, top)]
        for low, high in spans:
            luck = chance.random()
            underside = column(0, [0] * 6, BASALT, luck).scaled(1, -1, 1).at(y=low)
            pieces.append((column(high, [low] * 6, mix(BASALT, SAND, luck), luck) + underside).at(x, 0, z))
    return join(pieces)


def _glass(scene: Scene) -> None:
    scene.add(_arch().turned(y=ARCH_BEARING).at(LENS[0], 0, LENS[2]))
    rays = join(box(0.1, 0.5 - 0.2 * (i % 2), 0.06).at(y=1.45).turned(z=22.5 * i) for i in range(16))
    stays = join(rope(around(1.4, turn), around(3.4, turn), 0, 0.04) for turn in (-25, 25, 160, 200))
    mount = hoop(1.35, 0.15).of(DRIFTWOOD) + rays.of(SHELL) + ball(1.3, 16).scaled(1, 1, 0.2).of(GLASS)
    scene.node("lens", mount.turned(x=-15) + stays.turned(x=90), at=LENS, turn=(0, -30, 0),
               label="Burning-glass", about="South-west of the pound, a great lens hangs in an arch of rock.")
    stone = box(1.1, 1.4, 0.4, 0.1).divided(0.3).at(0, -0.85, -0.2).of(SHELL)
    stone = stone.painted(lambda p, _: mix("#100c08", "#ffffff", math.hypot(p[0], p[1]) * 3.2 - 0.5))
    scene.node("scorched_stone", stone, at=SCORCH, turn=(0, BEARING, 0), label="Scorched stone", reach=7,
               about="Across the pound from the lens, a white stone is scorched black in the middle.")


def _shine(node: Node, start: Vec, end: Vec, width: float) -> None:
    halo, core = tube([start, end], width, 0.14, sides=8), tube([start, end], 0.04, sides=3)
    node.add(halo.of(SUNBEAM), core.of(SUNLIGHT))


def build_sunbeam(scene: Scene) -> None:
    _glass(scene)
    burning = scene.node(when="burning")
    _shine(burning, LENS, FOCUS, 1.2)
    missed = burning.node(when="pound != 2", reach=40, about=(
        "The sun is in the burning-glass. Its beam passes over the mirror, and is wasted on a stone."))
    _shine(missed, FOCUS, SCORCH, 0.14)
    missed.add(ball(0.2, 8).at(*SCORCH).of(SUNLIGHT))
    burning.node(shape=ball(0.26, 10).of(SUNLIGHT), at=FOCUS, when="pound == 2")
    for aim, name in enumerate(CLAMS):
        x, _, z = clam_at(name)
        caught = burning.node(when=f"pound == 2 and aim == {aim}", reach=40, about=(
            f"The mirror catches the beam of the burning-glass, and throws it on the {name}."))
        _shine(caught, FOCUS, (x, FLATS_Y + 0.6, z), 0.3)
