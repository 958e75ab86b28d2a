"""The avatar: an explorer of rigid parts, 1.75 m tall, who faces -Z."""

import math
from dataclasses import dataclass

from sheaf.kit import Material, Node, Scene, Shape, Vec, ball, box, grey, join, lathe, tube

# The client tints the file's first material, so the coat must be the first thing drawn.
COAT = Material("#f4f2ee")

SKIN, HAIR, FELT, LEATHER = "#dba47c", "#4a3022", "#8a6a44", "#553826"
TROUSERS, SCARF, PAPER, BRASS = "#4a4a54", "#f0dfb8", "#fff6dc", "#e0b050"

HIP, THIGH, SHIN = 0.88, 0.4, 0.48
POSES = 16


def limb(top: float, bottom: float, length: float) -> Shape:
    """It hangs from the origin, with round ends that hide the joints."""
    return lathe([(0, -length - bottom * 0.7), (bottom, -length), (top, 0), (0, top * 0.75)], 7, 80)


def torso() -> Shape:
    coat = lathe([(0, -0.1), (0.235, -0.24), (0.195, -0.03), (0.16, 0.13), (0.19, 0.36), (0.175, 0.47),
                  (0.06, 0.54)], 10, 60).scaled(1, 1, 0.8).of(COAT)
    belt = lathe([(0.18, 0.08), (0.172, 0.145)], 10).scaled(1, 1, 0.82).tinted(LEATHER)
    brass = box(0.06, 0.06, 0.02).at(0, 0.082, -0.145)
    brass += join(ball(0.014, 4).at(0, y, z) for y, z in ((0.23, -0.14), (0.33, -0.15)))
    scarf = lathe([(0.09, 0.47), (0.125, 0.51), (0.105, 0.57), (0.05, 0.58)], 8, 80)
    scarf += box(0.07, 0.2, 0.025).turned(12, 0, -8).at(-0.075, 0.31, -0.16)
    pack = box(0.25, 0.26, 0.13, 0.03).at(0, 0.17, 0.19).tinted(FELT)
    flap = box(0.26, 0.09, 0.145).at(0, 0.34, 0.192) + box(0.035, 0.1, 0.01).at(0, 0.26, 0.262)
    strap = [(0.11, 0.44, 0.13), (0.115, 0.51, 0), (0.12, 0.455, -0.11), (0.135, 0.33, -0.105)]
    pack += (flap + tube(strap, 0.016, sides=4).paired()).tinted(LEATHER)
    roll = lathe([(0, -0.17), (0.055, -0.17), (0.055, 0.17), (0, 0.17)], 7, 60)
    pack += roll.turned(z=90).at(0, 0.48, 0.2).tinted("#9c4a38")
    return coat + belt + brass.tinted(BRASS) + scarf.tinted(SCARF) + pack


def head() -> Shape:
    skin = ball(0.125, 12).scaled(1, 1.05, 1).at(y=0.12) + ball(0.022, 6).at(0, 0.1, -0.125)
    skin += ball(0.028, 5).at(0.126, 0.11, -0.01).paired()
    eyes = ball(0.016, 7).turned(x=90).scaled(1, 1.3, 0.5).at(0.047, 0.135, -0.112).paired()
    smile = tube([(-0.033, 0.069, -0.108), (0, 0.057, -0.112), (0.033, 0.069, -0.108)], 0.005, sides=3)
    hair = ball(0.135, 10).at(0, 0.124, 0.022).tinted(HAIR)
    hat = lathe([(0, 0), (0.22, -0.012), (0.22, 0), (0.13, 0.016), (0.112, 0.11), (0, 0.125)], 10)
    hat = hat.tinted(FELT) + lathe([(0.134, 0.014), (0.127, 0.05)], 10).of(COAT)
    face = skin.tinted(SKIN) + eyes.tinted("#241c1c") + smile.tinted("#8a4434")
    return face + hair + hat.turned(x=9).at(0, 0.195, 0.008)


def pages() -> Shape:
    fan = join(box(0.005, 0.21, 0.135).at(0.007 * i, -0.22).turned(x=11 * i - 16).tinted(grey(0.7 + 0.1 * i))
               for i in range(4))
    backing = box(0.006, 0.25, 0.2).at(-0.008, -0.25).tinted(LEATHER)
    return fan.tinted(PAPER) + backing + box(0.04, 0.04, 0.04).at(0.01, -0.03).tinted(BRASS)


def boot() -> Shape:
    leg = lathe([(0.056, -SHIN + 0.06), (0.068, -0.17), (0.078, -0.16), (0.078, -0.12), (0.05, -0.12)], 7, 60)
    return (leg + box(0.115, 0.1, 0.24, 0.03).at(0, -SHIN, -0.045)).tinted(LEATHER)


@dataclass(frozen=True)
class Gait:
    """Angles are in degrees, and `bounce`, `sink` and `back` are in metres."""

    name: str
    seconds: float
    stride: float
    knee: float
    swing: float
    elbow: float
    lean: float
    bounce: float
    reach: float = 0
    crouch: float = 0
    sink: float = 0
    back: float = 0


GAITS = [
    Gait("idle", 4.0, stride=0, knee=0, swing=1.5, elbow=10, lean=0, bounce=0.003),
    Gait("walk", 0.9, stride=27, knee=48, swing=24, elbow=20, lean=3, bounce=0.022),
    Gait("run", 0.6, stride=44, knee=92, swing=42, elbow=78, lean=11, bounce=0.04),
    Gait("climb", 1.0, stride=30, knee=50, swing=22, elbow=35, lean=4, bounce=0.03, reach=115, crouch=45,
         back=0.28),
    Gait("swim", 1.4, stride=18, knee=35, swing=45, elbow=30, lean=32, bounce=0.02, reach=95, sink=1.2),
]


def cycle(offset: float = 0.0) -> list[float]:
    return [math.tau * (pose % POSES) / POSES + offset for pose in range(POSES + 1)]


def pitch(node: Node, gait: Gait, angles: list[float]) -> None:
    poses: list[Vec] = [(angle, 0, 0) for angle in angles]
    node.animate(gait.seconds, turn=poses, clip=gait.name)


scene = Scene()
hips = scene.node("hips", at=(0, HIP, 0))
body = hips.node("body", torso())
neck = body.node("head", head(), at=(0, 0.55, 0))
sheaf = body.node("sheaf", pages(), at=(0.155, 0.12, 0.095), turn=(0, -40, 15))
for gait in GAITS:
    hips.animate(gait.seconds, clip=gait.name, move=[
        (0, gait.bounce * (math.cos(2 * t) - 1) - gait.sink, gait.back) for t in cycle()])
    body.animate(gait.seconds, clip=gait.name, turn=[
        (-gait.lean, -gait.swing / 6 * math.sin(t), 0) for t in cycle()])
    glance = 0 if gait.stride else 12
    neck.animate(gait.seconds, clip=gait.name, turn=[
        (gait.lean * 0.7, (glance + gait.swing / 6) * math.sin(t), 0) for t in cycle()])
    pitch(sheaf, gait, [gait.stride * 0.3 * math.sin(2 * t) - gait.lean for t in cycle()])

for side, sign, phase in (("left", -1, math.pi), ("right", 1, 0.0)):
    thigh = hips.node(f"{side}_thigh", limb(0.082, 0.064, THIGH).tinted(TROUSERS), at=(0.088 * sign, 0, 0))
    shin = thigh.node(f"{side}_shin", limb(0.063, 0.055, 0.15).tinted(TROUSERS) + boot(), at=(0, -THIGH, 0))
    arm = body.node(f"{side}_arm", limb(0.064, 0.052, 0.26).of(COAT), at=(0.2 * sign, 0.43, 0),
                    turn=(0, 0, 9 * sign))
    hand = ball(0.047, 6).scaled(0.85, 1.2, 1).at(y=-0.27).tinted(SKIN)
    forearm = arm.node(f"{side}_forearm", limb(0.051, 0.054, 0.21).of(COAT) + hand, at=(0, -0.26, 0))
    for gait in GAITS:
        pitch(thigh, gait, [gait.stride * math.sin(t) + (-gait.lean if gait.sink else gait.lean + gait.crouch)
                            for t in cycle(phase)])
        pitch(shin, gait, [-gait.knee * (0.08 + max(0, math.cos(t + 0.5)) ** 1.5) - gait.crouch
                           for t in cycle(phase)])
        pitch(arm, gait, [gait.reach - gait.swing * math.sin(t) for t in cycle(phase)])
        pitch(forearm, gait, [gait.elbow - 0.3 * gait.swing * math.sin(t) for t in cycle(phase)])
