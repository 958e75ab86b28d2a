"""The way to the lamp: a bridge that floats, a stair round the stack, and a rope to come back by."""

import math

from palette import CORAL, DRIFTWOOD, SHELL, TAR
from plan import BRIDGE_BEARING, BRIDGE_END, BRIDGE_START, QUAY_Y, STACK, TOP_Y, Way, curve, off
from sea import floating
from sheaf.kit import Scene, Shape, box, cylinder, grey, join, lettering
from timber import handrail, hoop, pole, rope, shell_lamp

LENGTH = math.dist(BRIDGE_START, BRIDGE_END)
FREEBOARD = 1.3


def _boards(length: float) -> Shape:
    return join(box(1.9 + 0.13 * (i * 2 % 3), 0.08, 0.37).turned(y=i * 5 % 3 - 1).at(0, -0.07, 0.2 + 0.4 * i)
                .of(DRIFTWOOD, grey(1 - i * 3 % 4 * 0.1)) for i in range(round(length / 0.4)))


def _bridge(scene: Scene) -> None:
    """Built along +Z from the stack. It rises until it meets the stages at its ends."""
    gut = scene.node(at=(BRIDGE_END[0], 0, BRIDGE_END[2]), turn=(0, BRIDGE_BEARING, 0))
    deck = _boards(LENGTH) + handrail([(0.95, 0, 0.3 + i * (LENGTH - 0.6) / 4) for i in range(5)]).paired()
    for z in (1.2 + i * (LENGTH - 2.4) / 3 for i in range(4)):
        drum = cylinder(0.55, 3, 10).at(y=-1.5).of(DRIFTWOOD, TAR) + hoop(0.55, 0.04).turned(x=90).of(SHELL)
        deck += drum.turned(z=90).at(0, -1.15, z) + pole((1.2, -0.8, z), (0.7, -0.05, z), 0.08).paired()
    floating(gut, "floating_bridge", deck, at=(0, FREEBOARD, 0), highest=QUAY_Y - FREEBOARD)
    for z, start in ((0, -2), (LENGTH, LENGTH)):
        piles = pole((1.25, -0.3, z), (1.2, QUAY_Y + 2.9, z), 0.17).paired()
        gut.add(piles, pole((-1.6, QUAY_Y + 2.7, z), (1.6, QUAY_Y + 2.8, z), 0.11),
                _boards(2).at(0, QUAY_Y + 0.02, start))
    gut.node(shape=box(2, 0.1, LENGTH + 4).at(0, QUAY_Y, LENGTH / 2), hidden=True, footsteps="wood")
    scene.floor(Way([off(STACK, 22.4, BRIDGE_BEARING, QUAY_Y), BRIDGE_START], 0.8).floor(),
                Way([off(STACK, 8, BRIDGE_BEARING, QUAY_Y), BRIDGE_END], 0.8).floor())
    scene.node("bridge", Way([BRIDGE_START, BRIDGE_END], 0.8).floor(), region="sticky", hidden=True,
               when="high_water", fallback="quay", label="Bridge", reach=8,
               about="The bridge has floated up level with the quay, and leads north-east to the stack.")
    scene.node(at=BRIDGE_START, when="not high_water", reach=12,
               about="The bridge to the stack lies on its floats, too far below the quay to use.")
    scene.spawn("quay", (5.2, QUAY_Y, -2.6), facing=-22, label="Quay", reach=5,
                about="The quay looks over a gut to a black sea stack, with the lamp on top.")


def _tide_staff(scene: Scene) -> None:
    staff = join(box(0.3, 0.4, 0.12).at(y=0.4 * i).of(SHELL, TAR if i % 2 else "#ffffff") for i in range(12))
    for words, y in (("OUT", 0.9), ("IN", 3.55)):
        staff += box(0.9, 0.4, 0.05).at(0.6, y, 0).of(DRIFTWOOD, CORAL)
        staff += lettering(words, 0.24, 0.18).at(0.6, y + 0.2, 0.035).of(SHELL)
    scene.add(staff.turned(y=-10).at(5, 0, -12.4))


def _rope_slide(scene: Scene) -> None:
    top, foot = off(STACK, 4.5, -8, TOP_Y), (8.2, QUAY_Y, -1.2)
    high, low = (top[0], TOP_Y + 2.9, top[2]), (foot[0], QUAY_Y + 2.6, foot[2])
    scene.add(pole(top, high, 0.13), pole((foot[0], 1, foot[2]), low, 0.13), rope(high, low, 0.5, 0.035))
    sling = hoop(0.36, 0.09).at(y=1.1).of(DRIFTWOOD, CORAL) + rope((0, 1.45, 0), (0, 2.7, 0), 0)
    scene.node("rope_slide", sling, at=(top[0] - 0.3, TOP_Y, top[2] + 0.6), turn=(0, -20, 0), use="Ride",
               label="Rope slide", about="A sling on a long rope, which goes down to the quay at any tide.")


def build_stack(scene: Scene) -> None:
    _bridge(scene)
    _tide_staff(scene)
    _rope_slide(scene)
    scene.add(handrail(curve(STACK, 7.55, -8, 240, QUAY_Y + 0.2, TOP_Y)),
              handrail(curve(STACK, 4.35, 268, 342, TOP_Y)), handrail(curve(STACK, 4.35, 4, 220, TOP_Y)))
    notice = box(1.5, 0.62, 0.05).of(DRIFTWOOD) + pole((0, -1.6, -0.1), (0, 0.7, -0.1), 0.06)
    words = lettering("Missed the tide?\nRope slide at the top", 0.12, width=1.35)
    notice += words.at(0, 0.31, 0.035).of(SHELL, TAR)
    scene.add(notice.turned(y=-20).at(*off(STACK, 5.9, -27, QUAY_Y + 1.3)))
    scene.block(box(1.7, 1, 0.9).turned(y=-20).at(*off(STACK, 5.5, -27, QUAY_Y)))
    scene.spawn("stack", off(STACK, 8.6, BRIDGE_BEARING, QUAY_Y), facing=-55, label="Stack",
                about="A stair winds up the stack. A notice says: Missed the tide? Rope slide at the top.")
    shell_lamp(scene, off(STACK, 9.2, -13, QUAY_Y), -130)
    shell_lamp(scene, off(STACK, 7.7, 112, QUAY_Y + 4.3), -68)
