"""The lightkeeper's hut, with the log and the shelf of finds. Its front faces +Z."""

import math

from palette import CORAL, DRIFTWOOD, MUSSEL, SHELL, SPARK, SUNLIGHT, TAR, WALL
from plan import HUT
from sheaf.kit import (Colour, Node, Scene, Shape, Vec, arched, around, ball, barrel, box, crate, cylinder,
                       grey, join, journal, lathe, prism, surface, tube)
from timber import hoop, pole, scallop

EAVES = 2.3
FRONT = 1.9


def _hull(along: float, up: float) -> Vec:
    """A point on the front half of the upturned boat, from gunwale to keel."""
    taper = 1 - abs(2 * along - 1) ** 3.5
    angle = up * math.pi / 2
    return ((2 * along - 1) * (4.7 - 0.9 * up**2), EAVES + 1.9 * math.sin(angle) * (0.75 + 0.25 * taper),
            2.35 * taper * math.cos(angle) ** 0.8 if up < 1 else 0)


def _roof() -> Shape:
    def strake(index: int) -> Shape:
        def place(u: float, v: float) -> Vec:
            x, y, z = _hull(u, (index + v) / 7)
            return (x, y - 0.05 * (1 - v), z + 0.07 * (1 - v))

        colour: Colour = MUSSEL if index == 0 else grey(0.95 - 0.17 * (index % 3))
        return surface(place, 14, 1).two_sided().of(DRIFTWOOD, colour)

    half = join(strake(index) for index in range(7))
    keel = [(-4.75, EAVES - 0.25, 0.0), *(_hull(0, i / 3) for i in range(3)),
            *(_hull(i / 8, 1) for i in range(5))]
    return half + half.turned(y=180) + tube(keel, 0.09, sides=4).paired().of(DRIFTWOOD, TAR)


def _shelf(hut: Node) -> None:
    starfish = prism([(x, z) for x, _, z in (around(0.06 + 0.1 * (i % 2), 36 * i) for i in range(10))], 0.04)
    bottle = lathe([(0.07, 0), (0.07, 0.2), (0.025, 0.27), (0.025, 0.35)], 7)
    toy = box(0.3, 0.06, 0.1, 0.02).of(DRIFTWOOD) + scallop(0.25, 3).turned(x=-90).at(y=0.06)
    finds = (ball(0.12, 8).at(y=0.12).of(SHELL, "#48a878"), starfish.at(y=0.14).of(SHELL, CORAL),
             bottle.of(SHELL, "#80602c"), toy, ball(0.16, 8).scaled(1, 1, 0.1).at(y=0.16).of(SPARK))
    hut.node("shelf", box(1.9, 0.05, 0.3).at(1.3, 0.95, FRONT + 0.15).of(DRIFTWOOD), label="Shelf",
             reach=6, about="The shelf on the hut holds {finds} of five finds from the wrack.")
    for index, find in enumerate(finds):
        hut.node(shape=find, at=(0.55 + 0.38 * index, 1, FRONT + 0.17), when=f"finds > {index}")


def build_hut(scene: Scene) -> None:
    half = [(-2.3, -FRONT), (2.3, -FRONT), (3.5, -1.1), (4.1, 0)]
    walls = prism([*half, (3.5, 1.1), *((-x, -z) for x, z in half), (-3.5, -1.1)], 3.2)
    door = arched(1, 1.9, 0.12).of(DRIFTWOOD, CORAL) + arched(1.3, 2.05, 0.08).of(SHELL)
    door += scallop(0.3, 4).turned(x=-90).scaled(1, 1, -1).at(0, 1.25, 0.07)
    pipe = tube([(-2, 3, -0.6), (-2, 4.8, -0.6), (-2.3, 5.1, -0.6)], 0.13).of(DRIFTWOOD, TAR)
    stores = barrel(wood=DRIFTWOOD).at(3.1, 0, 2) + crate(wood=DRIFTWOOD).turned(y=20).at(-3.3, 0, 1.9)
    table = cylinder(0.55, 0.07, 10).at(y=0.78).of(DRIFTWOOD) + pole((0, -0.1, 0), (0, 0.6, 0), 0.22)
    hut = scene.node("hut", walls.turned(x=90).at(y=0.9).of(WALL) + _roof(), at=HUT, turn=(0, -72, 0),
                     label="Hut", reach=10, about="The lightkeeper's hut has a boat for a roof.")
    hut.add(door.at(-0.7, 0, FRONT), pipe, stores, table.at(-1.9, 0, 3.2),
            hoop(0.3, 0.06).at(1.3, 1.75, FRONT).of(SHELL))
    pane = cylinder(0.3, 0.02, 10).turned(x=90).at(1.3, 1.75, FRONT)
    hut.node(shape=pane.of(SUNLIGHT), when="night")
    hut.node(shape=pane.of(SHELL, MUSSEL), when="not night")
    hut.block(box(7.6, 1, 4.6), cylinder(0.5, 1, 6).at(-1.9, -0.3, 3.2))
    hut.node("log", journal(MUSSEL).scaled(1.4), at=(-1.9, 0.85, 3.2), use="Read", text="log.txt",
             label="Lightkeeper's log", about="Swollen with damp, and left where it would be found.")
    _shelf(hut)
