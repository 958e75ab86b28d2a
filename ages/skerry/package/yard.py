"""The knoll where players arrive, the yard below it, and what there is to do while the tide turns."""

import math

from palette import DRIFTWOOD, SHELL, TAR, WEED
from plan import KNOLL_STEPS, KNOLL_Y, QUAY_Y, RANGE
from sea import floating
from sheaf.kit import (Scene, add_bench, add_linking_book, around, ball, between, box, cylinder, join, lathe,
                       lettering, rock, tube, tuft)
from timber import handrail, pole, rope, scallop, shell_lamp


def _conch(scene: Scene) -> None:
    x, z = 5.4, 22.0
    coil = [around(0.06 * (1 - i / 22), 75 * i, 0.02 * i) for i in range(20)]
    conch = tube(coil, 0.1, 0.015, sides=7) + ball(0.12, 7).at(*coil[0]).tinted("#f0a890")
    scene.add(pole((x, KNOLL_Y - 0.3, z), (x, KNOLL_Y + 0.85, z), 0.12))
    scene.node("conch", conch.turned(z=-80).turned(y=80).scaled(1.7).of(SHELL), use="Blow", label="Conch",
               at=(x, KNOLL_Y + 1.1, z + 0.2), about="Scratched on its lip: FOR THE SEAL.")
    board = box(0.9, 0.22, 0.04).of(SHELL) + lettering("For the seal", 0.1).at(0, 0.11, 0.03).of(SHELL, TAR)
    scene.add(board.turned(y=-90).at(x - 0.2, KNOLL_Y + 0.55, z))


def _seal(scene: Scene) -> None:
    body = lathe([(0.55, -0.6), (0.46, 0.1), (0.3, 0.55), (0.32, 0.8), (0.22, 1.0), (0, 1.08)], 10, 80)
    body += ball(0.17, 8).scaled(1.1, 0.8, 1.3).at(0, 0.76, 0.3)
    flipper = ball(0.3, 5).scaled(1.2, 0.15, 0.5).turned(z=-25).at(0.62, 0.12, 0.15)
    face = ball(0.06, 6).at(0.14, 0.92, 0.2).paired() + ball(0.055, 5).at(0, 0.81, 0.5)
    face += join(rope((0.1, 0.75, 0.44), (0.42, y, 0.48), 0.01, 0.008) for y in (0.64, 0.76)).paired()
    seal = ((body + flipper.paired()).of(SHELL, "#9aa0a8") + face.of(SHELL, TAR)).scaled(1.8)
    swell = floating(scene, "seal_swell", at=(17, -2.1, 22))
    swell.node("seal", seal, turn=(0, -95, 0), animate="seal_up").animate(1.2, move=[(0, 0, 0), (0, 2.2, 0)])


def _pebbles(scene: Scene) -> None:
    at = (7.3, QUAY_Y, -3.2)
    heap = join(rock(0.2, 0.07, 0.16, i).at(*around(0.08 * i**0.6, 137 * i, 0.3)) for i in range(12))
    bowl = scallop(1, 5).scaled(1, -1, 1).at(0, 0.32, -0.55)
    scene.node("pebbles", heap.of(SHELL, "#7c8088") + bowl, at=at, use="Skim", label="Pebbles",
               about="Flat ones, for skimming. They go best when the tide is furthest in or out.")
    scene.block(cylinder(0.5, 1, 6).at(*at))
    # Between throws the stone waits under water.
    hops = [(1.5 * i**0.8, 1 + (0 if i % 2 else RANGE / (1 + i)), -0.9 * i**0.8) for i in range(14)]
    stone = floating(scene, "skim_swell", at=(9, -1, -5)).node("skim", rock(0.3, 0.1, 0.24).of(SHELL))
    stone.animate(2.4, move=[*hops, (12.5, 0, -7.5)])


def _wrack(scene: Scene) -> None:
    at = (-2.9, QUAY_Y, 8.6)
    weed = join(tuft(0.6, WEED, i, 9).scaled(1.6, 0.6, 1.6).at(*around(0.4, 137 * i)) for i in range(5))
    weed += rock(1.5, 0.5, 1.1, 3).of(DRIFTWOOD, WEED) + pole((-1, 0.1, 0.3), (0.8, 0.45, -0.2), 0.09)
    scene.node("wrack", weed, at=at, use="Comb", label="Wrack",
               about="A heap of weed. Each tide throws up something new.")
    scene.block(cylinder(0.7, 1, 6).at(*at))


def _chimes(scene: Scene) -> None:
    ends = ((-2.4, QUAY_Y + 2.7, 11), (-4.1, QUAY_Y + 2.7, 6.4))
    scene.add(*(pole((x, QUAY_Y - 1.5, z), (x, y + 0.2, z), 0.09) for x, y, z in ends), rope(*ends, 0.04))
    line = scene.node("chimes", at=ends[0], turn=(0, 20, 0), animate="tide", loop=True, label="Chimes",
                      reach=6, about="Scallop shells clink on a line.")
    for i in range(1, 8):
        drop = 0.3 + i * 5 % 4 * 0.15
        shell = rope((0, 0, 0), (0, -drop, 0), 0, 0.01) + scallop(0.3, 2).turned(90, 70 * i).at(y=-drop)
        line.add(shell.at(0, -0.03, -0.61 * i))
    line.animate(3.4, turn=[(0, 0, 9 * math.sin(math.pi * i / 4)) for i in range(9)])


def build_yard(scene: Scene) -> None:
    scene.spawn("start", (2, KNOLL_Y, 20.6), facing=2, label="Knoll", about=(
        "You stand on the knoll of an islet of black columns, alone in the sea. Steps go north to a yard."))
    scene.spawn("yard", (2.5, QUAY_Y, 10.5), label="Yard",
                about="The yard is white with shell. The pound is north-west of it, and the quay north.")
    add_bench(scene, "bench", (-0.3, KNOLL_Y, 21.4), facing=-20, wood=DRIFTWOOD, label="Bench",
              about="Driftwood, polished by forty years of waiting.")
    add_linking_book(scene, "courtyard_book", "urn:sheaf:age:courtyard", (3.2, KNOLL_Y, 24.4), facing=-150,
                     label="The Courtyard", about="For when you want company.", material=DRIFTWOOD)
    foot, head = KNOLL_STEPS.path
    rail = handrail([between(foot, head, i / 3) for i in range(4)])
    scene.add(rail.at(x=1.15), rail.at(x=-1.15))
    shell_lamp(scene, (-1, KNOLL_Y, 23.8), 130)
    shell_lamp(scene, (7.9, QUAY_Y, 11.8), -130)
    shell_lamp(scene, (8.7, QUAY_Y, 3.4), -50)
    for build in (_conch, _seal, _pebbles, _wrack, _chimes):
        build(scene)
