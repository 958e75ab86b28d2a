"""Where the lightkeeper lived: the knoll, the tide clock, the hut, and things to pass the time."""

import math

from palette import (CORAL, DRIFTWOOD, MUSSEL, SHELL, SPARK, SUNLIGHT, TAR, WALL, WEED)
from plan import KNOLL_Y, QUAY_Y, RANGE
from sea import DAY_SECONDS, floating
from sheaf.kit import (Node, Scene, Shape, add_bench, add_linking_book, arched, around, ball, barrel, boat, box,
                       crate, cylinder, join, journal, lathe, lettering, prism, rock, tube, tuft)
from timber import handrail, hoop, pole, rope, scallop, shell_lamp


def _sector(inner: float, outer: float, start: float, end: float) -> Shape:
    """Part of a ring on the clock, between two hours. Noon is at the top."""
    turns = [math.radians(15 * (start + (end - start) * i / 8 - 12)) for i in range(9)]
    edge = [(math.sin(turn), math.cos(turn)) for turn in turns]
    return prism([(outer * x, outer * y) for x, y in edge] + [(inner * x, inner * y) for x, y in edge[::-1]], 0.01)


def _on_dial(shape: Shape, radius: float, hour: float) -> Shape:
    turn = math.radians(15 * (hour - 12))
    return shape.at(radius * math.sin(turn), radius * math.cos(turn), 0.03)


def _clock(scene: Scene) -> None:
    face = cylinder(1.2, 0.1, 24).at(y=-0.1).turned(x=90) + _sector(0.88, 1.2, 18, 30).at(z=0.01).tinted(TAR)
    for hour in range(0, 24, 2):
        face += _on_dial(lettering(str(hour), 0.17, 0.16), 1.03, hour).tinted(TAR if 6 <= hour <= 18 and hour % 12 != 6
                                                                             else CORAL if hour % 12 == 6 else "#ffffff")
    for start in (1, 13):
        face += _sector(0.4, 0.84, start + 6, start + 11).at(z=0.01).tinted(MUSSEL)
        face += _sector(0.4, 0.84, start, start + 5).at(z=0.01).tinted("#d8c8a0")
        face += _on_dial(lettering("IN", 0.17, 0.18), 0.62, start + 8.5)
        face += _on_dial(lettering("OUT", 0.15, 0.18), 0.62, start + 2.5).tinted(TAR)
    face += _on_dial(lettering("☀", 0.2), 0.24, 12).tinted(CORAL) + _on_dial(lettering("☾", 0.2), 0.24, 0).tinted(TAR)
    frame = pole((1.45, -2.4, -0.1), (1.2, 2.1, -0.1), 0.12).paired() + hoop(1.24, 0.08).of(DRIFTWOOD)
    frame += pole((-1.6, 1.95, -0.1), (1.6, 2.0, -0.1), 0.09)
    clock = scene.node("clock", face.of(SHELL) + frame, at=(-1.2, QUAY_Y + 2, 3.2), turn=(0, 22, 0), use="Read",
                       label="Tide clock", about="Its hand is at hour {hour} of 24, and the tide is {tide}.")
    hand = prism([(-0.05, -0.2), (0.05, -0.2), (0.03, 0.75), (0.09, 0.75), (0, 0.95), (-0.09, 0.75), (-0.03, 0.75)],
                 0.03)
    clock.node("clock_hand", hand.of(SHELL, CORAL), at=(0, 0, 0.07), turn=(0, 0, 165), animate="hour", steps=24,
               wrap=True).animate(DAY_SECONDS, turn=[(0, 0, -15 * hour) for hour in range(25)])
    bell = lathe([(0, 0.1), (0.26, 0), (0.17, 0.14), (0.13, 0.38), (0, 0.46)], 10).of(SHELL, "#6c9c8c")
    clock.node("tide_bell", bell, at=(0, 1.45, -0.1))
    clock.block(box(3.2, 1, 0.3).at(0, -2, -0.1))


def _finds(hut: Node) -> None:
    starfish = prism([(x, z) for x, _, z in (around(0.06 + 0.1 * (i % 2), 36 * i) for i in range(10))], 0.04)
    bottle = lathe([(0.07, 0), (0.07, 0.2), (0.025, 0.27), (0.025, 0.35)], 7)
    toy = box(0.3, 0.06, 0.1, 0.02).of(DRIFTWOOD) + scallop(0.25, 3).turned(x=-90).at(y=0.06)
    finds = (ball(0.12, 8).at(y=0.12).of(SHELL, "#48a878"), starfish.at(y=0.14).of(SHELL, CORAL),
             bottle.of(SHELL, "#80602c"), toy, ball(0.16, 8).scaled(1, 1, 0.1).at(y=0.16).of(SPARK))
    hut.node("shelf", box(2, 0.05, 0.3).at(1.6, 1.05, 2.15).of(DRIFTWOOD), label="Shelf",
             about="A shelf on its wall holds what you have found in the wrack: {finds} of five.")
    for index, find in enumerate(finds):
        hut.node(shape=find, at=(0.82 + 0.39 * index, 1.1, 2.17), when=f"finds > {index}")


def _hut(scene: Scene) -> None:
    """Its long side faces +Z."""
    plan = [(3.5 * x, 2.1 * z) for x, z in ((-1, -0.75), (-0.7, -1), (0.75, -1), (1.05, -0.3), (1.05, 0.3),
                                            (0.75, 1), (-0.7, 1), (-1, 0.75))]
    walls = prism(plan, 3.2).turned(x=90).at(y=0.7).scaled(1, 1, 0.95).of(WALL)
    roof = boat(10, DRIFTWOOD, MUSSEL).scaled(1.25, 1.5, 0.9).turned(0, -90, 180).at(0.2, 3.85, 0)
    door = arched(1, 1.95, 0.12).of(DRIFTWOOD, CORAL) + arched(1.3, 2.1, 0.08).of(SHELL)
    pipe = tube([(-2, 3, -0.6), (-2, 5, -0.6), (-2.3, 5.3, -0.6)], 0.13).of(DRIFTWOOD, TAR)
    stores = barrel(wood=DRIFTWOOD).at(-3, 0, 2.2) + crate(wood=DRIFTWOOD).turned(y=20).at(-3.9, 0, 1.6)
    hut = scene.node("hut", walls + roof + door.at(-0.5, 0, 2) + pipe + stores, at=(10.4, QUAY_Y, 7),
                     turn=(0, -68, 0), label="Hut", about="The lightkeeper's hut has a boat for a roof.")
    hut.add(hoop(0.3, 0.06).at(1.6, 1.8, 2).of(SHELL))
    pane = cylinder(0.3, 0.02, 10).turned(x=90).at(1.6, 1.8, 2)
    hut.node(shape=pane.of(SUNLIGHT), when="night")
    hut.node(shape=pane.of(SHELL, MUSSEL), when="not night")
    table = cylinder(0.55, 0.07, 10).at(y=0.78).of(DRIFTWOOD) + pole((0, -0.1, 0), (0, 0.6, 0), 0.22)
    hut.add(table.at(-1.7, 0, 3.2))
    hut.block(box(8, 1, 4.6), cylinder(0.5, 1, 6).at(-1.7, -0.3, 3.2), box(1.6, 1, 1.4).at(-3.5, 0, 2))
    hut.node("log", journal(MUSSEL).scaled(1.4), at=(-1.7, 0.85, 3.2), use="Read", text="log.txt",
             label="Lightkeeper's log", about="Swollen with damp, and left where it would be found.")
    _finds(hut)


def _pastimes(scene: Scene) -> None:
    coil = [around(0.1 * (1 - i / 22), 75 * i, 0.028 * i) for i in range(20)]
    conch = (tube(coil, 0.15, 0.02, sides=7) + ball(0.14, 7).at(*coil[0]).tinted("#f0a890")).turned(z=-80)
    scene.add(pole((5, KNOLL_Y - 0.3, 19), (5, KNOLL_Y + 0.9, 19), 0.15))
    scene.node("conch", conch.of(SHELL), at=(4.85, KNOLL_Y + 1.12, 19), use="Blow", label="Conch",
               about="Scratched on its lip: FOR THE SEAL.")
    seal = ball(0.42, 8).scaled(1, 2, 1).at(y=0.1) + ball(0.2, 6).scaled(1, 0.8, 1.3).at(0, 0.62, 0.34)
    seal = seal.tinted("#8a9098") + (ball(0.06, 5).at(0.15, 0.77, 0.24).paired() + ball(0.06, 5).at(0, 0.66, 0.59)
                                     ).tinted(TAR)
    swimming = floating(scene, "seal_swell", at=(13, -1.3, 22))
    swimming.node("seal", seal.scaled(1.3).of(SHELL), turn=(0, -105, 0), animate="seal_up"
                  ).animate(1.2, move=[(0, 0, 0), (0, 1.3, 0)])

    heap = join(rock(0.2, 0.07, 0.16, i).at(*around(0.09 * i**0.6, 137 * i, 0.3 - 0.02 * i)) for i in range(12))
    bowl = scallop(1, 5).scaled(1, -1, 1).at(0, 0.32, -0.55)
    scene.node("pebbles", heap.of(SHELL, "#7c8088") + bowl, at=(7, QUAY_Y, -3.6), use="Skim", label="Pebbles",
               about="Flat ones, for skimming. They go best when the tide is furthest in or out.")
    hops = [(1.1 * i**0.8, RANGE - QUAY_Y + (1.6 / (1 + i / 2) if i % 2 == 0 else -0.2), -0.3 * i) for i in range(14)]
    scene.node("skim", rock(0.2, 0.07, 0.16).of(SHELL), at=(7, QUAY_Y + 0.2, -3.6)
               ).animate(2.2, move=[(0, 0, 0), *hops, (11, -5, -4)])

    weed = join(tuft(0.6, WEED, i, 9).scaled(1.6, 0.5, 1.6).at(*around(0.4, 137 * i)) for i in range(5))
    weed += rock(1.5, 0.5, 1.1, 3).of(DRIFTWOOD, WEED) + pole((-1, 0.1, 0.3), (0.8, 0.45, -0.2), 0.09)
    scene.node("wrack", weed, at=(-2.6, QUAY_Y, 10), use="Comb", label="Wrack",
               about="A heap of weed. Each tide throws up something new.")
    scene.block(cylinder(0.7, 1, 6).at(-2.6, QUAY_Y, 10), cylinder(0.5, 1, 6).at(7, QUAY_Y, -3.6))


def _chimes(scene: Scene) -> None:
    ends = ((-1.9, QUAY_Y + 3.1, 12), (-3.6, QUAY_Y + 3.3, 7.4))
    scene.add(*(pole((x, QUAY_Y - 1, z), (x, y + 0.2, z), 0.09) for x, y, z in ends), rope(*ends, 0.1))
    line = scene.node("chimes", at=ends[0], turn=(0, 20, 0), animate="hour", loop=True)
    for i in range(1, 8):
        drop = 0.5 + i * 5 % 4 * 0.17
        line.add((rope((0, 0, 0), (0, -drop, 0), 0, 0.01) + scallop(0.26, 2).turned(90, 70 * i).at(y=-drop))
                 .at(0, -0.03, -0.61 * i))
    line.animate(3.4, turn=[(0, 0, 9 * math.sin(math.pi * i / 4)) for i in range(9)])


def build_yard(scene: Scene) -> None:
    scene.spawn("start", (2, KNOLL_Y, 20), facing=2,
                about="You are on an islet of black columns. Steps go north from a knoll, down to a yard.")
    scene.spawn("yard", (2.5, QUAY_Y, 11), about="The yard is paved with white shell.")
    add_bench(scene, "bench", (-0.4, KNOLL_Y, 21.6), facing=-25, wood=DRIFTWOOD, label="Bench",
              about="Driftwood, polished by forty years of waiting.")
    add_linking_book(scene, "courtyard_book", "urn:sheaf:age:courtyard", (4.2, KNOLL_Y, 22.6), facing=-125,
                     label="The Courtyard", about="For when you want company.", material=DRIFTWOOD)
    scene.add(*(handrail([(x, KNOLL_Y, 17.6), (x, (KNOLL_Y + QUAY_Y) / 2, 15.3), (x, QUAY_Y, 13)])
                for x in (0.85, 3.15)))
    shell_lamp(scene, (-0.9, KNOLL_Y, 23.4), 130)
    shell_lamp(scene, (7, QUAY_Y, 12.2), -150)
    shell_lamp(scene, (7.6, QUAY_Y, 1.2), -70)
    for build in (_clock, _hut, _pastimes, _chimes):
        build(scene)
