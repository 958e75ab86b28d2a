"""The end of the road: a tower with a stair round it, its fire, the fires that answer, and the book."""

import math

from gate import hanging_banner, low_wall, weathered
from horizon import hilltop
from land import ISLET
from lock import GATE
from palette import BRASS, DARK, DRESSED, FIRE, IRON, METAL, PAVING, RED, SLATE, TIMBER, WALL
from sheaf.kit import (Colour, Node, Scene, Shape, Vec, add_lantern, arched, around, beam, box, cylinder,
                       ease, gear, grey, join, journal, lathe, lettering, mix, noise, open_book, patch, prism,
                       rectangle, sag, surface, sweep, tube)

BEACON: Vec = (30.0, 2.0, -51.5)
RADIUS, OUTER, RISE, STEPS = 3.8, 5.7, 10.0, 54
LANDING = -24
"""The stair climbs clockwise from a bearing of 270 to 0, and its landing goes on as far as this."""
HEARTH = RISE + 6.2
DESK: Vec = (-1.5, RISE, -2.2)


def _stair_at(radius: float, bearing: float, lift: float = 0.0) -> Vec:
    return around(radius, bearing, RISE * min(1.0, 1 - bearing / 270) + lift)


def _wall_under(start: Vec, end: Vec) -> Shape:
    """From a parapet's height over the line between two points, down into the rock."""
    east, south = end[0] - start[0], end[2] - start[2]
    length = math.hypot(east, south)
    side = prism([(0, -7), (length, -7), (length, end[1] + 0.9), (0, start[1] + 0.9)], 0.34)
    heading = math.degrees(math.atan2(-south, east))
    return side.scaled(1.04, 1, 1).at(-0.02 * length).turned(y=heading).at(start[0], 0, start[2])


def _stair() -> Shape:
    def tread(start: float, end: float, y: float) -> Shape:
        plan = [around(inner, start), around(OUTER, start), around(OUTER, end), around(inner, end)]
        return prism([(x, z) for x, _, z in plan], 0.2).turned(x=90).at(y=y - 0.1)

    inner, turn = RADIUS - 0.1, 270 / STEPS
    treads = join(tread(270 - turn * i, 270 - turn * (i + 1), RISE * (i + 0.6) / STEPS)
                  .tinted(grey(0.8 - 0.08 * (i % 3))) for i in range(STEPS))
    treads += tread(0, LANDING / 2, RISE) + tread(LANDING / 2, LANDING, RISE)
    edge = [_stair_at(OUTER, bearing) for bearing in (*range(270, -1, -15), LANDING / 2, LANDING)]
    edge.append(_stair_at(RADIUS - 0.2, LANDING))
    flank = join(_wall_under(a, b) for a, b in zip(edge, edge[1:]))
    coping = sweep([(-0.24, 0.88), (0.24, 0.88), (0.24, 1), (-0.24, 1)], edge)
    return (treads + coping).of(DRESSED) + weathered(flank.of(WALL), -3)


def _tower() -> Shape:
    drum = lathe([(RADIUS + 0.1, -6), *((RADIUS, y) for y in (0, 2, 4.5, 7, RISE))], 24)
    turret = lathe([(1.0, RISE), (0.85, RISE + 0.6), (0.72, HEARTH - 0.9)], 12)
    rim = [around(RADIUS - 0.15, bearing, RISE) for bearing in range(0, 361 + LANDING, 14)]
    parapet = sweep([(-0.17, 0), (0.17, 0), (0.17, 0.8), (-0.17, 0.8)], rim)
    trim = sweep([(-0.24, 0.8), (0.24, 0.8), (0.24, 0.92), (-0.24, 0.92)], rim)
    trim += lathe([(RADIUS, RISE - 0.5), (RADIUS + 0.15, RISE - 0.3), (RADIUS + 0.15, RISE - 0.02)], 24, 20)
    trim += lathe([(0.72, -0.9), (1.25, -0.3), (1.25, -0.1), (0, -0.1)], 12, 20).at(y=HEARTH)
    slit = arched(0.6, 1.4, 0.16).of(DRESSED) + arched(0.28, 1.1, 0.18).at(y=0.12).tinted(DARK)
    slits = join(slit.at(0, y, out).turned(y=bearing)
                 for out, bearing, y in ((RADIUS, 300, 6.4), (RADIUS, 240, 6.4), (OUTER + 0.12, 22, 5.4)))
    rib = tube([(0.5, 0, 0), (1.0, 0.5, 0), (1.1, 1.2, 0), (1.35, 1.55, 0)], 0.04, sides=4)
    basket = join(rib.turned(y=bearing) for bearing in range(0, 360, 36))
    basket += tube([around(1.08, bearing, 1) for bearing in range(0, 361, 36)], 0.04, sides=4)
    logs = join(beam(around(0.8, bearing, 0.1), around(0.15, bearing + 40, 1.4), 0.17, 0.17)
                for bearing in range(0, 360, 45))
    cresset = (basket.of(METAL, IRON) + logs.of(TIMBER)).at(y=HEARTH - 0.1)
    banner = hanging_banner().scaled(1.5).at(0, 3.6, OUTER + 0.2).turned(y=-12)
    return (banner + weathered((drum + turret + parapet).of(WALL)) + trim.of(DRESSED) + slits + cresset
            + patch([around(RADIUS, bearing, RISE + 0.005) for bearing in range(0, 360, 15)]).of(PAVING))


def _floors(tower: Node) -> None:
    inner, outer = RADIUS + 0.35, OUTER - 0.4
    bearings = [*range(270, -1, -10), LANDING + 5]
    tower.floor(*(patch([_stair_at(inner, a), _stair_at(outer, a), _stair_at(outer, b), _stair_at(inner, b)])
                  for a, b in zip(bearings, bearings[1:])))
    doorway = [around(out, bearing, RISE)
               for out, bearing in ((3, -3), (inner + 0.1, -3), (inner + 0.1, LANDING + 5), (3, LANDING + 5))]
    deck = [around(RADIUS - 0.55, bearing, RISE) for bearing in range(0, 360, 20)]
    tower.floor(patch(doorway), patch(deck), rectangle(-outer, 0, -inner, GATE[2] - BEACON[2] + 0.6))
    tower.block(cylinder(1, 2, 10).at(y=RISE))


def _flame(size: float) -> Shape:
    tongue = lathe([(0, 0), (0.3, 0.22), (0.2, 0.55), (0, 1)], 5, 100)
    ring = join(tongue.scaled(0.6, 0.5 + 0.1 * (i % 3), 0.6).turned(x=12).at(z=0.17).turned(y=72 * i)
                for i in range(5))
    return (tongue + ring).scaled(size).of(FIRE)


def _fire(tower: Node) -> None:
    lit = tower.node(when="finished")
    fire = lit.node("fire", _flame(3.4), at=(0, HEARTH + 0.1, 0), animate="finished", loop=True,
                    label="Beacon", reach=90, about="The beacon blazes on its tower.")
    fire.animate(1.6, turn=[(0, 45 * i, 0) for i in range(9)],
                 scale=[(1, tall, 1) for tall in (1, 1.16, 0.94, 1.1, 0.9, 1.2, 1.02, 0.92, 1)])
    lit.lamp((-1.2, HEARTH + 1, -1.2), "#ff9c48", 110, 26)
    lit.node(at=(0, HEARTH, 0), sound="stock:fire", range=30, caption="The beacon roars")
    tower.node("cold_beacon", at=(0, HEARTH, 0), when="not finished", label="Beacon", reach=50,
               about="High on the beacon's tower a fire is laid, but not lit.")

    wheel = gear(0.24, 10, 0.06).of(METAL, BRASS)
    wheel += beam((0, 0, 0.06), (0, 0.75, 0.06), 0.05, 0.06).of(METAL, IRON)
    wheel += lathe([(0, 0.55), (0.06, 0.57), (0.07, 0.85), (0, 0.92)], 8).at(z=0.06).of(METAL, RED)
    striker = tower.node("striker", wheel, at=around(0.92, 320, RISE + 1.2), turn=(0, 320, 30), use="Pull",
                         animate="finished", label="Beacon striker",
                         about="A steel wheel and a flint. A fuse runs from them up to the fire.")
    striker.animate(0.6, turn=[(0, 0, 0), (0, 0, -70)])
    fuse = [around(0.86, 320, RISE + 1.4), around(0.78, 320, HEARTH - 0.95), around(1.3, 320, HEARTH - 0.25)]
    tower.add(tube(fuse, 0.025, sides=4).of(TIMBER))


def _answering_fires(scene: Scene) -> None:
    cairn = lathe([(2, -3), (1.5, 4.5), (2, 5), (2, 5.8), (0, 5.8)], 6).of(DRESSED)
    stations = [((ISLET[0] + 1, ISLET[1] + 4, ISLET[2]), 1.4), (hilltop(0), 1.5), (hilltop(1), 1.6),
                (hilltop(2), 2.0)]
    for count, (at, size) in enumerate(stations, 1):
        scene.add(cairn.scaled(size).at(*at))
        scene.node(shape=_flame(6.5).at(y=5.4).scaled(size), at=at, when=f"answers >= {count}")
    scene.node("far_fires", at=BEACON, when="answers >= 1", label="Far fires", reach=35,
               about="Other fires burn across the lake, in answer.")


def _canyon(x: float, y: float) -> Colour:
    cleft = abs(x - 0.5) - 0.05 - 0.3 * abs(y - 0.35) - 0.08 * noise(9 * y, 3)
    if cleft > 0:
        return mix("#7c3420", "#e08850", noise(2 * x, 16 * y) + cleft - 0.2)
    return "#38b8b0" if y < 0.33 else "#4c8870" if y < 0.42 else mix("#fce4c0", "#68a8e0", y)


def _book(tower: Node) -> None:
    desk = tower.node(at=DESK, turn=(0, 34, 0), section=14)
    top = prism([(-0.3, 0), (0.3, 0), (0.3, 1.18), (-0.3, 0.88)], 1.3).turned(y=90)
    desk.add((top + box(1.45, 0.16, 0.75, 0.03)).of(DRESSED),
             lettering("LIFT A PAGE\nAND KEEP THE WAY", 0.085).at(0, 0.62, 0.305).tinted(DARK))
    desk.block(box(1.45, 1, 0.75))
    slope = desk.node(at=(0, 1.035, 0), turn=(26.5, 0, 0))
    slope.node("farewell", journal(RED), at=(0.46, 0, 0.04), turn=(0, -8, 0), use="Read", text="farewell.txt",
               label="Gatekeeper's farewell", about="A few last lines, for whoever gets this far.")
    book = open_book("#b0562c", _canyon).at(-0.2)
    slope.node("sluices_book", book, when="finished", use="Link", link="urn:sheaf:age:sluices",
               label="The Sluices", about="Its picture shows green water in a red canyon. One page is loose.")
    leaf = surface(lambda u, v: (-0.25 * u, 0.05 * ease(0, 1, u) * u, 0.36 * (0.5 - v)), 4, 1).two_sided()
    page = slope.node("loose_page", leaf.tinted("#fff4d8"), at=(-0.2, 0.04, 0), when="finished",
                      animate="finished", loop=True)
    page.animate(2.8, turn=[(0, 0, -angle) for angle in (20, 48, 36, 58, 28, 20)])
    lid = box(0.72, 0.1, 0.52, 0.03).at(z=0.26).of(SLATE) + box(0.1, 0.11, 0.54).at(z=0.26).of(METAL, BRASS)
    hinge = slope.node("lid", lid, at=(-0.2, 0, -0.26), animate="finished")
    hinge.animate(1.5, turn=[(0, 0, 0), (-105, 0, 0)])
    knot = (DESK[0] - 0.1, RISE + 1.1, DESK[2] + 0.2)
    cord = tube(sag(knot, (-0.6, HEARTH + 0.8, -0.9), 0.2), 0.015, sides=4)
    tower.node("book_case", cord.of(METAL, RED), when="not finished", label="Case", reach=4,
               about="A book's case is tied shut, by a cord that runs up into the beacon's basket.")


def build_beacon(scene: Scene) -> None:
    length = GATE[2] - BEACON[2]
    lane = low_wall(-OUTER, 0, -OUTER, length) + low_wall(-RADIUS + 0.2, 1, -RADIUS + 0.2, length)
    lane += rectangle(-OUTER, 0, -RADIUS + 0.2, length + 0.6, 0.02).of(PAVING)
    scene.add((_tower() + _stair() + lane).at(*BEACON))
    tower = scene.node(at=BEACON)
    _floors(tower)
    _fire(tower)
    _book(tower)
    _answering_fires(scene)
    for bearing in (255, 135):
        add_lantern(tower, _stair_at(OUTER, bearing, 1), intensity=9, reach=9)
    add_lantern(tower, around(RADIUS - 0.15, 290, RISE + 0.92), intensity=8, reach=8)
    tower.spawn("stairs", _stair_at((RADIUS + OUTER) / 2, 210), facing=-55, label="the tower stairs", reach=3,
                about="The stairs wind up the outside of the tower, high over the lake.")
    tower.spawn("beacon", (-2.5, RISE, 1.7), facing=-6, label="the top of the beacon", reach=8,
                about="From the top of the beacon the whole lake lies open, with snow peaks all round it.")
