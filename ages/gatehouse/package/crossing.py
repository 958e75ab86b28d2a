"""What lies behind the gate: the terrace, the bridge, the ravine under it and the lookout beyond."""

import math

from gate import low_wall, pier, weathered
from land import RAVINE_Y, TOP_OF_SLOPE
from palette import BRASS, DRESSED, IRON, METAL, PAVING, RED, SLATE, TIMBER, WALL
from sheaf.kit import (Colour, Scene, Shape, add_linking_book, around, ball, beam, box, cylinder, ease, grey,
                       join, lathe, mix, patch, rectangle, sag, stairs, tube)

NEAR, MIDDLE, FAR = -10.0, -16.0, -22.0
LOOKOUT = (0.0, 2.0, -41.0)
SLANT = 28


def _terrace(scene: Scene) -> None:
    scene.add(weathered(box(26, 6.6, 1).at(4, -6.62, NEAR + 0.5).divided(3.6).of(WALL), RAVINE_Y),
              rectangle(-9, NEAR, 17, -4, 0.01).divided(2.4).of(PAVING),
              low_wall(-9, -9.7, -1.7, -9.7), low_wall(1.7, -9.7, 12.7, -9.7),
              low_wall(15.3, -4, 15.3, -12.6), low_wall(-8.6, -9.4, -8.6, -4),
              pier(1.7, -9.7).paired(), pier(12.6, -9.7), pier(15.3, -12.5))
    scene.floor(rectangle(-8, -9.1, 14.7, -4.5), rectangle(-1, NEAR, 1, -9.1),
                rectangle(13.2, -10.3, 14.7, -9.1))

    flight = stairs(2.4, -RAVINE_Y, 10, 30).turned(y=-90).at(3, RAVINE_Y, -11.2)
    landing = box(2.6, -RAVINE_Y, 2.4).at(14.3, RAVINE_Y, -11.2)
    scene.add(rectangle(13, -12.4, 15.6, NEAR, 0.01).of(PAVING))
    posts = join(box(0.1, 1.1, 0.1).at(3.2 + 2 * i, RAVINE_Y + 1.2 * i, -12.3) for i in range(6))
    rail = beam((3, RAVINE_Y + 1, -12.3), (13.2, 1.1, -12.3), 0.09, 0.09)
    rail += beam((13.2, 1.1, -12.3), (15, 1.1, -12.3), 0.09, 0.09)
    treads = join(box(0.4, 0.06, 2.5).at(3.14 + i / 3, RAVINE_Y + 0.15 + 0.2 * i, -11.2) for i in range(30))
    scene.add(weathered((flight + landing).of(WALL), RAVINE_Y), treads.of(DRESSED), (posts + rail).of(TIMBER))
    scene.floor(patch([(2.7, RAVINE_Y, -10.3), (12.8, 0, -10.3), (12.8, 0, -12), (2.7, RAVINE_Y, -12)]),
                rectangle(12.8, -12, 14.7, -10.3))
    scene.spawn("terrace", (-0.5, 0, -5.4), facing=-14, label="the terrace", reach=6,
                about="A terrace behind the gate looks north over a ravine. Steps go down at its east end.")


def _span() -> Shape:
    """Half of the bridge, hinged at the origin and reaching along -Z."""
    deck = join(box(2.3 + 0.12 * (i % 3), 0.07, 0.36).turned(y=i * 5 % 3 - 1).at(0, -0.07, -0.2 - 0.4 * i)
                .tinted(grey(1 - i * 3 % 4 * 0.1)) for i in range(15))
    side = beam((0.85, -0.22, 0.3), (0.85, -0.22, -6), 0.2, 0.3)
    side += join(beam((1.14, -0.3, z), (1.2, 1.05, z), 0.1, 0.1) for z in (-0.4, -3.1, -5.8))
    rope = join(tube(sag((1.2, y, z), (1.2, y, z - 2.7), 0.13, 4), 0.028, sides=4)
                for y in (0.5, 0.95) for z in (-0.4, -3.1))
    return (deck + side.paired() + rope.paired()).of(TIMBER)


def _bridge(scene: Scene) -> None:
    for name, z, heading in (("near_span", NEAR, 0), ("far_span", FAR, 180)):
        span = scene.node(name, _span(), at=(0, 0, z), turn=(0, heading, 0), animate="propped")
        span.animate(2.0, turn=[(-7, 0, 0)] * 4 + [(0, 0, 0)])
    scene.node("bridge", rectangle(-1, FAR, 1, NEAR), region="sticky", hidden=True, label="the bridge",
               reach=8, about="An old timber bridge spans a ravine, from the gate to a meadow.")
    scene.node("sag", at=(0, 0, NEAR), when="not propped", reach=10,
               about="The bridge sags, with nothing under it.")
    scene.node("support", at=(0, 0, NEAR), when="propped", reach=22,
               about="The bridge rests level on its prop.")
    scene.add(weathered(box(10.6, 6.6, 3).at(0, -6.6, FAR - 1.5).divided(4.5).of(WALL), RAVINE_Y),
              pier(1.7, FAR - 0.4).paired())


def _ravine(scene: Scene) -> None:
    length = -RAVINE_Y - 0.67
    timber = beam((0, 0, 0), (0, length - 0.2, 0), 0.34, 0.34, 0.03)
    timber += box(2.1, 0.24, 0.5, 0.03).at(y=length - 0.24)
    timber += beam((0, length - 1.1, 0), (0.85, length - 0.2, 0), 0.16, 0.16).paired()
    bands = join(box(0.38, 0.12, 0.38).at(y=y) for y in (0.1, length - 1.4)).of(METAL, IRON)
    grip = box(0.38, 0.9, 0.38).at(y=0.8).of(METAL, RED)
    # It lies aslant, so that whoever falls in does not see it end on.
    pivot = scene.node(at=(0, RAVINE_Y, MIDDLE), turn=(0, SLANT, 0))
    prop = pivot.node("prop", (timber.of(TIMBER) + bands + grip).turned(y=-SLANT), at=(0, 0.3, 0),
                      turn=(0, 0, 80), use="Raise", animate="propped", label="Prop",
                      about="A stout timber on a pivot, just long enough to reach the bridge.")
    prop.animate(2.0, turn=[(0, 0, -angle) for angle in (0, 15, 50, 78, 80)])
    scene.add(box(1.1, 0.3, 1.1, 0.06).at(0, RAVINE_Y - 0.05, MIDDLE).of(DRESSED))
    scene.block(box(1.1, 1, 1.1).at(0, RAVINE_Y, MIDDLE))
    pivot.node(shape=box(5.2, 1, 0.6).at(-3), blocks=True, hidden=True, when="not propped")
    scene.floor(rectangle(-7, -17.4, 2.7, -10.3, RAVINE_Y), rectangle(2.7, -17.4, 8, -12.7, RAVINE_Y))
    scene.spawn("ravine", (6, RAVINE_Y, -14.5), facing=80, label="the ravine", reach=14,
                about="A stream runs through the ravine under the bridge. Steps climb its south wall.")
    scene.node("fallen_prop", at=(0, RAVINE_Y, MIDDLE), when="not propped", reach=7,
               about="The prop, a long timber with a red grip, lies aslant on the shingle.")


def _evening(x: float, y: float) -> Colour:
    if math.hypot((x - 0.5) * 0.8, y - 0.6) < 0.2 + 0.015 * math.sin(40 * x) * math.sin(37 * y):
        return mix("#c8608a", "#ffc0cc", (y - 0.4) * 2.5)
    if abs(x - 0.5) < 0.03 and 0.15 < y < 0.5:
        return "#4a3038"
    return "#b87a5c" if y < 0.22 else mix("#ffc070", "#5a4c94", ease(0.15, 1, y))


def _lookout(scene: Scene) -> None:
    x, y, z = LOOKOUT
    corners = [22.5 + 45 * i for i in range(8)]
    column = lathe([(0.24, 0), (0.24, 0.15), (0.16, 0.22), (0.13, 2.95), (0.24, 3.1), (0.24, 3.2)], 8)
    stone = join(column.at(*around(3.9, angle)) for angle in corners)
    stone += lathe([(3.65, 3.2), (4.15, 3.2), (4.15, 3.5), (3.65, 3.5), (3.65, 3.2)], 8, 0).turned(y=22.5)
    baluster = lathe([(0.05, 0), (0.085, 0.25), (0.04, 0.8)], 4, 100)
    railing = box(2.9, 0.1, 0.22, 0.02).at(y=0.8) + join(baluster.at(0.42 * i) for i in range(-3, 4))
    stone += join(railing.at(z=3.6).turned(y=angle) for angle in range(45, 360, 45))
    roof = lathe([(4.7, 3.4), (4.7, 3.47), (2.4, 4.5), (0.9, 5.6), (0, 6.7)], 8, 30).of(SLATE)
    roof += lathe([(0, 5), (4.7, 3.4)], 8, 0).of(DRESSED, "#a8c4e0")
    rafter = beam((0, 4.92, 0), (0, 3.38, 4.6), 0.12, 0.16).of(TIMBER)
    roof += join(rafter.turned(y=angle) for angle in range(0, 360, 45))
    base = lathe([(4.7, -7), (4.3, 0)], 8, 0).of(WALL)
    base += cylinder(4.4, 0.2, 8).at(y=-0.18).of(PAVING)
    finial = ball(0.2, 8).at(y=6.75).of(METAL, BRASS)
    scene.add((stone.of(DRESSED) + (roof + base).turned(y=22.5) + finial).at(*LOOKOUT))

    deck = patch([around(3.5, angle) for angle in corners]).at(*LOOKOUT)
    scene.floor(rectangle(-1.1, TOP_OF_SLOPE, 1.1, z + around(3.5, 22.5)[2], y), deck)
    add_linking_book(scene, "courtyard_book", "urn:sheaf:age:courtyard", (x + 1.55, y, z - 2.4), facing=-30,
                     view=_evening, material=DRESSED, label="The Courtyard",
                     about="Its picture shows a tree in blossom under an evening sky.")
    scene.spawn("lookout", (x, y, z), label="the lookout",
                about="A pillared lookout hangs over a lake, with a waystone at its threshold.")


def build_crossing(scene: Scene) -> None:
    _terrace(scene)
    _bridge(scene)
    _ravine(scene)
    _lookout(scene)
