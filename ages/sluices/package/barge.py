"""The barge, the Water Gate that it leaves the Well by, and the canal beyond."""

import math

from canyon import narrows
from fittings import NEAR
from palette import BRASS, CANVAS, COPPER, DRESSED, FROND, IRON, METAL, SAFFRON, TIMBER, WATER
from plan import CANAL_Z, FREEBOARD, SECONDS_A_MARK, SOURCE_X, ledge
from plants import creeper, palm
from sheaf.kit import (Scene, Shape, Vec, add_lantern, ball, beam, boat, boat_floor, box, cylinder, ease,
                       join, lathe, rectangle, sag, surface, tube)
from stonework import bay, cornice, dome, mass, plaque, verdigris

BERTH_X, BERTH_Z, LENGTH = -1.0, 10.3, 7.0
STOPS = 23
"""Seven are the marks of the Well. The rest only set the pace of the voyage to the last."""


def _course(x: float) -> float:
    return narrows(x) + (BERTH_Z - CANAL_Z) * ease(10, BERTH_X, x)


def _poses() -> tuple[list[Vec], list[Vec]]:
    """Where the barge is, and how it is turned, at every half stop."""
    moves: list[Vec] = [(0, max(ledge(0) + 0.55, ledge(0) * (1 - half / 12)), 0) for half in range(12)]
    turns: list[Vec] = [(0, 0, 0)] * 12
    halves = 2 * (STOPS - 7)
    for half in range(halves + 1):
        x = BERTH_X + (SOURCE_X - 11 - BERTH_X) * (ease(0, halves, half) * 0.8 + 0.2 * half / halves)
        slope = (_course(x + 2) - _course(x - 2)) / 4 * ease(BERTH_X, BERTH_X + 3, x)
        moves.append((x - BERTH_X, 0, _course(x) - BERTH_Z))
        turns.append((0, -math.degrees(math.atan(slope)), 0))
    return moves, turns


def _hull() -> Shape:
    """With its bow towards -Z."""
    awning = join(surface(lambda u, v: (2.5 * (u - 0.5), 2.9 + 0.4 * math.sin(math.pi * u),
                                        3 - 0.4 * (i + v)), 4, 1)
                  .tinted(CANVAS if i % 2 else SAFFRON) for i in range(5)).two_sided()
    poles = join(cylinder(0.035, 2.5, 5).at(1.15, 0.45, z) for z in (1.05, 2.7)).paired()
    prow = tube([(0, 0.6, -3.4), (0, 1.3, -3.75), (0, 1.9, -3.6), (0, 2.05, -3.2)], 0.1, 0.04)
    step = box(0.7, 0.06, 1.2).at(1.25, 0.5)
    return boat(LENGTH, TIMBER, COPPER) + awning + (poles + step).of(TIMBER) + verdigris(prow)


def _barge(scene: Scene) -> None:
    moves, turns = _poses()
    barge = scene.node("voyage", at=(BERTH_X, -FREEBOARD, BERTH_Z), animate="barge", steps=STOPS)
    barge.animate(SECONDS_A_MARK * (STOPS - 1), move=moves, turn=turns)
    hull = barge.node(shape=_hull(), turn=(0, -90, 0), footsteps="wood")
    hull.floor(boat_floor(LENGTH), rectangle(0.8, -0.6, 1.4, 0.6, 0.12))
    hull.spawn("barge", (0, 0.12, 0.2), 0, label="Barge", reach=3,
               about="The keeper's barge has a striped awning and a copper prow.")
    tiller = beam((0, 0.6, 3.5), (0, 1.1, 2), 0.08, 0.08).of(TIMBER)
    tiller += ball(0.09, 6).at(0, 1.1, 2).tinted(BRASS)
    hull.node("tiller", tiller, use="Cast off", stand="barge", label="Tiller",
              about="The barge knows one journey: through the Water Gate to the Source, and back.")
    add_lantern(hull, (0, 1.5, -3.2), "gate_open or night")


def _mooring(scene: Scene) -> None:
    y = ledge(0)
    chain = tube(sag((3.5, y + 0.4, 7.6), (2.3, y + 1.2, BERTH_Z), 0.3, 5), 0.06).of(METAL, IRON)
    ring = lathe([(0.22, -0.05), (0.32, 0), (0.22, 0.05), (0.22, -0.05)], 8).turned(x=90).of(METAL, BRASS)
    scene.add(verdigris(lathe([(0.4, 0), (0.2, 0.15), (0.2, 0.45), (0, 0.5)], 8)).at(3.5, y, 7.6))
    scene.node("shackle", chain + ring.at(3.5, y + 0.65, 7.6), use="Unpin", section=NEAR, label="Shackle",
               when="not barge_free and mark == 0", about="It chains the barge to the floor of the Well.")
    bell = lathe([(0.24, 0), (0.16, 0.12), (0.12, 0.35), (0, 0.42)], 8).at(0, 1.7, 0.45).of(METAL, BRASS)
    post = tube([(0, 0, 0), (0, 2.1, 0), (0, 2.35, 0.2), (0, 2.1, 0.45)], 0.05)
    scene.node("barge_bell", bell + verdigris(post), at=(1.4, 0, 12.6), use="Ring", section=NEAR,
               label="Barge bell",
               about="It hangs by the quay, where the barge can be boarded at mark 6.")


def _gate(scene: Scene) -> None:
    front = bay(9, 8, 2, 5, 6.4)
    front += cornice([(-4.5, 8, 1), (4.5, 8, 1), (4.5, 8, -1), (-4.5, 8, -1)], 0.35, True)
    front += dome(1.1, 8).at(3.4, 8.1).paired() + plaque("WATER GATE · MARK 6", 0.34, 5.6).at(0, 7.25, 1.05)
    scene.add(front.turned(y=-90).at(13.1, 0, CANAL_Z))
    ribs = join(box(0.3, 0.14, 2.5).at(0, y, 1.25) for y in (0.3, 1.7, 3.1, 4.4))
    leaf = verdigris(box(0.18, 4.6, 2.5).at(z=1.25).divided(2)) + ribs.of(METAL, BRASS)
    gate = scene.node("water_gate", use="Push", label="Water Gate", reach=6,
                      about="In the east wall of the Well, it holds back a canal at mark 6.")
    for side in (1, -1):
        door = gate.node(shape=leaf.scaled(1, 1, side), at=(12.5, -1.6, CANAL_Z - 2.5 * side),
                         animate="gate_open", clip="gate")
        door.animate(3, turn=[(0, 0, 0), (0, 86 * side, 0)], clip="gate")
    bar = scene.node("gate_bar", box(0.4, 0.5, 6.6, 0.05).of(TIMBER), at=(11.9, 1.1, CANAL_Z), animate="bar",
                     steps=4)
    bar.animate(4.5, move=[(0, 0, 0), (0, 1, 0), (0, 2, 0), (0, 4.4, 0)])


def _narrows(scene: Scene) -> None:
    """Lanterns and creepers hang from ropes across the gorge."""
    scene.node("narrows", at=(55, 3, CANAL_Z), reach=16, label="The Narrows", about=(
        "The red walls of the Narrows close in, and the sky is a ribbon. Lanterns hang across the gap."))
    gorge = scene.node(section=20)
    for seed, x in enumerate((41, 52, 63, 73)):
        z = narrows(x)
        gorge.add(tube(sag((x, 7, z - 9), (x, 7, z + 9), 1.5), 0.03, sides=3).tinted(IRON),
                  creeper(3, FROND, seed).turned(y=-90).at(x, 5.8, z + (2.6 if seed % 2 else -2.6)))
        add_lantern(gorge, (x, 4.55, z), "", intensity=30, reach=12, size=2)


def build_barge(scene: Scene) -> None:
    _barge(scene)
    _mooring(scene)
    _gate(scene)
    _narrows(scene)
    scene.add(mass(13, 1.5, 36, 2.5, -2, 0.005), mass(13, 7.5, 36, 8.5, -2, 0.005),
              join((palm(7 + seed, seed) + cylinder(0.9, 0.4, 8).of(DRESSED)).at(x, 0, -1)
                   for seed, x in enumerate((19, 28))))
    scene.node(shape=rectangle(12.5, 2.5, 33, 7.5, -FREEBOARD).of(WATER), water=True)
    scene.node(shape=rectangle(33, -6, 72, 16, -FREEBOARD).of(WATER), water=True)
    scene.node(shape=rectangle(72, -16, SOURCE_X + 22, 26, -FREEBOARD).of(WATER), water=True, section=62)
