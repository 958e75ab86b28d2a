"""The pound, which can keep a tide: its gate, and the raft that carries the mirror and pulls the chain."""

from palette import CORAL, DRIFTWOOD, SHELL, TAR, WALL, WEED
from plan import CLAMS, POUND, QUAY_Y, STACK, TOP_Y, curve, off
from sea import waters
from sheaf.kit import (Node, Scene, around, barrel, beam, box, ease, gear, grey, handwheel, join,
                       lathe, lettering, mix, patch, prism, sag, sweep, tube)
from timber import pole, scallop, shell_lamp

EMPTY_Y, FULL_Y = 0.75, 2.85
MAST = 3.6
KERB_Y = QUAY_Y + 0.3
FILL_SECONDS = 5


def _wall(scene: Scene) -> None:
    ring = curve(POUND, 4.05, -78, 258, 0)
    wall = sweep([(-0.5, -0.3), (0.5, -0.3), (0.5, KERB_Y - 0.15), (-0.5, KERB_Y - 0.15)], ring).divided(1.7)
    coping = join(beam(a, b, 1.12, 0.18, 0.04).tinted(grey(0.72 + 0.1 * (i % 3)))
                  for i, (a, b) in enumerate(zip(ring, ring[1:])))
    scene.add(wall.of(WALL).painted(lambda p, _: mix(WEED, "#ffffff", ease(1.5, 3.8, p[1]))),
              coping.at(y=KERB_Y - 0.09).of(SHELL))
    scene.spawn("pound", off(POUND, 6, 25, QUAY_Y), facing=25, label="Pound",
                about="The pound is a round stone basin, with a gate to the sea on its west side.")
    scene.node(at=(POUND[0], QUAY_Y, POUND[1]), reach=12, about="The pound is {depth}.")
    shell_lamp(scene, off(POUND, 4.2, -38, QUAY_Y), 142)


def _gate(scene: Scene) -> None:
    at = off(POUND, 4.05, -90, 0)
    frame = join(pole((0, 0, z), (0, 7.4, z), 0.19) for z in (-0.95, 0.95))
    frame += pole((0, 7.1, -1.4), (0, 7.15, 1.5), 0.15)
    scene.add(frame.at(*at))
    gate = scene.node("gate", at=at, use="Wind", label="Pound gate", reach=3.0,
                      about="A windlass raises and drops the pound's only gate. Its seams are well tarred.")
    boards = join(box(0.22, 0.43, 1.8).at(y=0.44 * i).tinted(grey(0.6 + 0.12 * (i % 3))) for i in range(8))
    straps = join(box(0.28, 3.5, 0.12).at(z=z) for z in (-0.5, 0.5)).tinted(TAR)
    leaf = gate.node("gate_leaf", (boards + straps).of(DRIFTWOOD), at=(0, 3.4, 0), animate="gate_shut")
    leaf.animate(1.5, move=[(0, 0, 0), (0, -3.3, 0)])
    windlass = gate.node("windlass", handwheel(0.55).of(DRIFTWOOD, CORAL), at=(0, KERB_Y + 0.9, 1.3),
                         animate="gate_shut")
    windlass.animate(1.5, turn=[(0, 0, 120 * i) for i in range(5)])
    scene.node(at=off(POUND, 4, -90, QUAY_Y), when="gate_shut", reach=12, about="The gate is shut.")
    scene.node(at=off(POUND, 4, -90, QUAY_Y), when="not gate_shut", reach=12, about="The gate is open.")


def _mirror(raft: Node) -> None:
    shell = scallop(1.7, 9, 0.16).at(0, -0.2, -0.9).turned(-90, 50).at(y=MAST)
    pointer = pole((0, 2.3, -0.8), (0, 2.1, 2.2), 0.05) + pole((0, 1.2, 0), (0, 2.1, 1.3), 0.035)
    pointer += lathe([(0, 0), (0.17, 0), (0, 0.6)], 5).turned(x=95).at(0, 2.1, 2.1).of(DRIFTWOOD, CORAL)
    mast = pole((0, 0, 0), (0, MAST - 0.6, 0), 0.13) + gear(0.6).turned(x=90).at(y=0.55).of(DRIFTWOOD)
    mirror = raft.node("mirror", shell + pointer + mast, animate="aim", steps=len(CLAMS), label="Mirror",
                       reach=9, about="On a raft in the pound, a tall mirror of shell faces the {aimed_at}.")
    mirror.animate(3, turn=[(0, bearing, 0) for bearing in CLAMS.values()])


def _raft(scene: Scene) -> None:
    level = scene.node("pound_level", at=(POUND[0], EMPTY_Y, POUND[1]), animate="pound", steps=3)
    level.animate(FILL_SECONDS, move=[(0, 0, 0), (0, FULL_Y - EMPTY_Y, 0)])
    waters(level, patch([around(4.1, turn) for turn in range(0, 360, 15)]))
    logs = join(pole((x / 3, 0.15, x * x / 30 - 1.8), (x / 3, 0.15, 1.8 - x * x / 30), 0.2)
                for x in range(-4, 5))
    level.add(logs, barrel(wood=DRIFTWOOD).at(-0.9, 0.3, 0.8))
    _mirror(level)


def _chain(scene: Scene) -> None:
    """From the raft up to a gallows, and across the gut to the lamp."""
    head = off(POUND, 1.5, 100, 9.4)
    legs = join(pole(off(POUND, 4.1, bearing, KERB_Y - 0.2), head, 0.15) for bearing in (72, 112))
    span = sag(head, (STACK[0] - 3.2, TOP_Y + 0.2, STACK[1] + 3.1), 1.0, 70)
    links = join(tube(span[i:i + 2], 0.075 if i % 2 else 0.04, sides=3) for i in range(len(span) - 1))
    links += tube([span[-1], (STACK[0], TOP_Y, STACK[1])], 0.06, sides=4)
    scene.add(legs, gear(0.4, 8).turned(y=45).at(*head).of(DRIFTWOOD, CORAL))
    scene.node("chain", links.of(DRIFTWOOD, CORAL), label="Chain", reach=7,
               about="A red chain runs from the raft, over a gallows, and away to the lamp's shutters.")
    drop = head[1] - EMPTY_Y
    fall = scene.node("chain_fall", tube([(0, 0, 0), (0, -drop, 0)], 0.06, sides=4).of(DRIFTWOOD, CORAL),
                      at=head, animate="pound", steps=3)
    fall.animate(FILL_SECONDS, scale=[(1, 1, 1), (1, (head[1] - FULL_Y) / drop, 1)])


def _wheel(scene: Scene) -> None:
    """A table with the clams' names round it, and a pointer that goes with the mirror."""
    names = join(lettering(name.upper(), 0.075, 0.16).turned(z=-90 if i < 3 else 90).at(0, 0.56, 0.006)
                 .turned(z=66 - 22 * i) for i, name in enumerate(CLAMS))
    fan = prism([(0, -0.3), *((x, z) for x, _, z in (around(0.82, 20.5 * i) for i in range(-4, 5)))], 0.08)
    face = fan.at(z=-0.04).of(SHELL) + fan.scaled(1.07).at(z=-0.08).of(DRIFTWOOD) + names.of(SHELL, TAR)
    wheel = scene.node("wheel", face, at=off(POUND, 4.2, 42, KERB_Y + 0.55), turn=(-35, 42, 0), use="Aim",
                       input=",".join(CLAMS), label="Mirror wheel",
                       about="It aims the mirror at any of the seven clams. It is set to the {aimed_at}.")
    hand = handwheel(0.2).at(z=0.05) + beam((0, 0, 0.04), (0, 0.29, 0.04), 0.035, 0.02)
    pivot = wheel.node("wheel_hand", hand.of(DRIFTWOOD, CORAL), animate="aim", steps=len(CLAMS))
    pivot.animate(3, turn=[(0, 0, 66), (0, 0, 0), (0, 0, -66)])
    scene.add(pole(off(POUND, 4.05, 42, KERB_Y - 0.1), off(POUND, 4.05, 42, KERB_Y + 0.42), 0.12))


def build_pound(scene: Scene) -> None:
    for build in (_wall, _gate, _raft, _chain, _wheel):
        build(scene)
