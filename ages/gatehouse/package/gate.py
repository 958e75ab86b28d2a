"""The gatehouse and its forecourt. The door is in the plane z = 0, and players come from +Z."""

from palette import BRASS, DARK, DRESSED, IRON, METAL, PAVING, RED, SLATE, TIMBER, WALL
from sheaf.kit import (Colour, Scene, Shape, Vec, arch, arched, archway, around, ball, beam, between, box,
                       cylinder, gear, grey, join, lathe, lettering, mix, noise, patch, prism, rectangle,
                       surface, tube)

SPAN, CLEARANCE = 3.0, 3.9


def weathered(shape: Shape, foot: float = 0.0) -> Shape:
    """Streaked, and mossy near the height `foot`."""
    def stain(point: Vec, _: Vec) -> Colour:
        x, y, z = point
        blotch = noise(x / 1.6, y / 3, z / 1.6, layers=2)
        return mix("#93a078", grey(0.62 + 0.38 * blotch), (y - foot) / 1.4 + blotch - 0.2)

    return shape.painted(stain)


def low_wall(x0: float, z0: float, x1: float, z1: float) -> Shape:
    wall = weathered(beam((x0, 0.3, z0), (x1, 0.3, z1), 0.5, 0.9).of(WALL))
    return wall + beam((x0, 0.8, z0), (x1, 0.8, z1), 0.62, 0.12, 0.03).of(DRESSED)


def pier(x: float, z: float) -> Shape:
    cap = box(0.9, 0.14, 0.9, 0.04).at(y=1.2) + ball(0.22, 6).at(y=1.52)
    return (weathered(box(0.74, 1.2, 0.74).of(WALL)) + cap.of(DRESSED)).at(x, 0, z)


def _window(width: float, tall: float) -> Shape:
    surround = arched(width + 0.3, tall + 0.15, 0.2) + box(width + 0.44, 0.12, 0.34).at(y=-0.12)
    return surround.of(DRESSED) + arched(width, tall, 0.22).tinted(DARK)


def _tower() -> Shape:
    shaft = lathe([(2.3, -0.2), (2.2, 0.5), (2.0, 1.3), *((1.96, y) for y in (2.4, 3.5, 4.6, 5.6, 6.2)),
                   (2.25, 6.25), (2.25, 6.9), (2.25, 7.6)], 20)
    bands = lathe([(2.0, 1.2), (2.1, 1.25), (2.1, 1.38), (1.96, 1.48)], 20, 30)
    bands += lathe([(2.2, 6.15), (2.33, 6.2), (2.33, 6.36), (2.24, 6.42)], 20, 30)
    corbel = prism([(0, 0), (0.36, 0.35), (0.36, 0.55), (0, 0.55)], 0.24).at(1.92, 5.62)
    bands += join(corbel.turned(y=angle) for angle in range(0, 360, 24))
    roof = lathe([(2.2, 7.55), (2.7, 7.45), (2.7, 7.52), (1.85, 8.4), (1.0, 9.7), (0.05, 11.4)], 20)
    finial = tube([(0, 11.2, 0), (0, 12.7, 0)], 0.04, 0.02) + ball(0.15, 8).at(y=11.5)
    windows = _window(0.24, 1.2).at(0, 3.1, 1.92).turned(y=8)
    windows += join(_window(0.3, 0.6).at(0, 6.65, 2.2).turned(y=angle) for angle in (-35, 25, 160))
    return weathered(shaft.of(WALL)) + bands.of(DRESSED) + roof.of(SLATE) + finial.of(METAL, BRASS) + windows


def _pennant() -> Shape:
    return surface(lambda u, v: (1.5 * u, 12.35 + (v - 0.5) * 0.55 * (1.02 - u) - 0.2 * u * u,
                                 0.5 * u * (noise(4 * u, 0) - 0.5)), 6, 1).two_sided().tinted(RED)


def _hall() -> Shape:
    walls = archway(6.0, 7.4, 4.6, SPAN, CLEARANCE).at(z=-1.7).divided(2.4)
    walls += prism([(-2.6, 7.4), (2.6, 7.4), (0, 9.5)], 4.6).at(z=-1.7)
    roof = beam((-2.9, 7.3, -1.7), (0.03, 9.66, -1.7), 5.2, 0.14).paired().of(SLATE)
    face = arch(SPAN - 0.04, CLEARANCE - 0.02, 0.55, 0.3, 13) + box(5, 0.18, 0.3, 0.04).at(y=4.9)
    face += join(box(0.55 + 0.2 * (i % 2), 0.46, 0.32).at(1.755 + 0.1 * (i % 2), 0.48 * i)
                 for i in range(5)).paired()
    face += prism([(-0.17, 3.82), (0.17, 3.82), (0.27, 4.62), (-0.27, 4.62)], 0.46)
    rose = lathe([(0.58, 0), (0.58, 0.14), (0.4, 0.14), (0.4, 0)], 14).of(DRESSED)
    rose += cylinder(0.42, 0.06, 14).tinted(DARK)
    rose += join(box(0.8, 0.1, 0.06).turned(y=angle) for angle in (0, 60, 120)).of(DRESSED)
    face = face.of(DRESSED) + _window(0.6, 1.3).at(0.62, 5.55).paired() + rose.turned(x=90).at(y=7.95)
    face += beam((-2.8, 7.15, 0.24), (0.03, 9.43, 0.24), 0.1, 0.26).paired().of(TIMBER)
    return weathered(walls.of(WALL)) + roof + face.at(z=0.6) + face.turned(y=180).at(z=-4)


def hanging_banner() -> Shape:
    cloth = prism([(-0.45, 3.5), (-0.45, 1.7), (0, 2), (0.45, 1.7), (0.45, 3.5)], 0.03).tinted(RED)
    lozenge = prism([(0, 2.5), (0.22, 2.8), (0, 3.1), (-0.22, 2.8)], 0.05)
    return cloth + (lozenge + box(1.1, 0.06, 0.1).at(y=3.46)).tinted(BRASS)


def _curtain() -> Shape:
    wall = box(10, 4.3, 1.2).at(10.5, -0.3).divided(2.8)
    wall += join(box(0.95, 0.75, 1.2).at(6.9 + 1.6 * i, 4) for i in range(6))
    wall += prism([(0, 0), (1.2, 0), (1.2, 0.8), (0, 3.2)], 0.8).turned(y=-90).at(9, 0, 0.5)
    caps = box(10, 0.16, 1.36, 0.04).at(10.5, 3.6)
    caps += join(box(1.07, 0.12, 1.32).at(6.9 + 1.6 * i, 4.75) for i in range(6))
    return (weathered(wall.of(WALL)) + caps.of(DRESSED) + hanging_banner().at(7.5, 0, 0.66)).at(z=-1.4)


def _door(scene: Scene) -> None:
    board = beam((0, 0, 0), (0, CLEARANCE + 0.1, 0), 0.3, 0.16, 0.02)
    boards = join(board.at(0.305 * n).tinted(grey(1 - n * 7 % 4 * 0.11)) for n in range(-5, 6))
    levels = (0.35, 1.5, 2.65)
    straps = join(box(3.2, 0.15, 0.22).at(y=y) for y in levels)
    studs = join(ball(0.05, 4).at(0.305 * n, y + 0.075, 0.11) for n in range(-4, 5) for y in levels)
    leaf = boards.of(TIMBER) + straps.of(METAL, IRON) + studs.of(METAL, BRASS)
    door = scene.node("door", leaf, animate="door_open")
    door.animate(2.5, move=[(0, y, 0) for y in (0, 0.3, 1.6, 2.9, 3.2)])
    knocker = lathe([(0.2, 0), (0.165, 0.05), (0.13, 0)], 8).turned(x=90).of(METAL, BRASS)
    door.node("knocker", knocker, at=(0, 1.3, 0.12), use="Knock on", label="Door knocker",
              about="A brass ring, on a door that has no hinges.")
    scene.node("door_block", box(3.4, 2.5, 0.5), blocks=True, hidden=True, when="not door_open",
               label="Door", reach=25, about="An iron-bound door fills the arch.")
    scene.node("doorway", when="door_open", label="Door", reach=20,
               about="The door is raised, and the way north is open.")


def _lever(scene: Scene, name: str, at: Vec, **extras: str) -> None:
    x, _, z = at
    arm = beam((0, 0, 0), (0, 1.05, 0), 0.09, 0.07, 0.015).of(METAL, IRON)
    arm += gear(0.29, 12, 0.08).at(z=0.08).of(METAL, "#b08438")
    arm += lathe([(0, 0.85), (0.075, 0.87), (0.06, 1.05), (0.09, 1.22), (0, 1.3)], 8).of(METAL, RED)
    lever = scene.node(name, arm, at=(x, 0.85, z), turn=(0, 0, 28), use="Pull", animate="door_open", **extras)
    lever.animate(0.8, turn=[(0, 0, 0), (0, 0, -56)])
    plinth = (box(1.2, 0.16, 0.9, 0.04) + box(0.95, 0.5, 0.65, 0.05)).of(DRESSED)
    bracket = prism([(-0.3, 0.5), (0.3, 0.5), (0.08, 0.93), (-0.08, 0.93)], 0.06).at(z=-0.08).of(METAL, IRON)
    scene.add((plinth + bracket).at(*at))
    scene.block(box(1.2, 1, 0.9).at(*at))


def _bell(scene: Scene, at: Vec) -> None:
    side = beam((0.85, 0, 0), (0.85, 2.9, 0), 0.18, 0.18, 0.02)
    side += beam((0.85, 2.2, 0), (0.45, 2.75, 0), 0.1, 0.1)
    frame = (side.paired() + box(2.2, 0.18, 0.2, 0.02).at(y=2.72)).of(TIMBER)
    frame += beam((0, 2.85, 0.62), (0, 3.32, -0.02), 2.5, 0.06).of(SLATE)
    frame += beam((0, 2.85, -0.62), (0, 3.32, 0.02), 2.5, 0.06).of(SLATE)
    scene.add((frame + box(0.42, 0.35, 0.42, 0.04).at(0.85).paired().of(DRESSED)).at(*at))
    scene.block(box(2.1, 2, 0.5).at(*at))
    body = lathe([(0, -0.4), (0.25, -0.55), (0.37, -0.92), (0.43, -0.92), (0.4, -0.84), (0.3, -0.68),
                  (0.25, -0.42), (0.22, -0.26), (0.13, -0.17), (0, -0.15)], 14).of(METAL, BRASS)
    body += (box(0.5, 0.14, 0.12, 0.02).at(y=-0.16) + ball(0.07, 6).at(y=-0.94)).of(METAL, IRON)
    body += tube([(0, -0.94, 0), (0, -1.5, 0)], 0.018, 0.035).of(METAL, RED)
    bell = scene.node("bell", body, at=(at[0], 2.72, at[2]), use="Ring", label="Bell", animate="ringing",
                      loop=True, about="A brass bell for calling a gatekeeper. Its rope is still sound.")
    bell.node(sound="stock:bell", when="ringing", range=60, caption="The bell tolls")
    bell.animate(1.25, turn=[(0, 0, around(24, angle)[0]) for angle in range(0, 361, 30)])


def _forecourt() -> Shape:
    edge: list[Vec] = [(1.6, 0, z) for z in (24, 22, 20, 18, 16, 14)]
    edge += [(1.8, 0, 12.4), (2.6, 0, 11), (4.2, 0, 9.9), (5.4, 0, 8.5), (5.9, 0, 6.6), (5.9, 0, 4.6),
             (5.6, 0, 2.6), (5.3, 0, 0.6)]
    road = patch([(0, 0, 24), *edge, (1.6, 0, 0), (1.6, 0, -4), (0, 0, -4)]).at(y=0.01).divided(2)
    road = road.paired().of(PAVING).painted(
        lambda p, _: mix("#b4bc94", grey(1), 2.2 * noise(p[0] / 1.7, p[2] / 1.7) - 0.2))
    kerb = join(beam(a, between(a, b, 0.98), 0.2, 0.1).tinted(grey(0.62 + 0.08 * (i % 3)))
                for i, (a, b) in enumerate(zip(edge, edge[1:]))).of(DRESSED)
    walls = low_wall(9.3, 3, 9.3, 24) + low_wall(2, 24, 9.3, 24) + pier(9.3, 24) + pier(9.3, 3) + pier(2, 24)
    wicket = join(box(1.6, 0.1, 0.05).at(0.82, y) for y in (0.2, 0.55, 0.9))
    wicket += join(box(0.1, 1.1, 0.08).at(x, 0.08) for x in (0.07, 1.57))
    wicket += beam((0.1, 0.95, 0), (1.55, 0.25, 0), 0.07, 0.1)
    return road + (kerb + walls + wicket.at(z=24).of(TIMBER)).paired()


def _notice(scene: Scene, at: Vec) -> None:
    board = (box(0.1, 2.1, 0.1).at(0.5).paired() + box(1, 0.95, 0.05).at(y=0.95)).of(TIMBER)
    board += beam((0, 2.02, 0.22), (0, 2.2, -0.14), 1.35, 0.05).of(SLATE)
    lines = join(box(0.46 - 0.05 * (i % 3), 0.012, 0.002).at(-0.025 * (i % 3), -0.05 * i) for i in range(9))
    ink = (lettering("GONE OUT", 0.07).at(y=0.7) + lines.at(y=0.56)).at(z=0.007).tinted(DARK)
    paper = (box(0.62, 0.82, 0.01).tinted("#f4ead0") + ink).turned(z=2).at(0, 1.01, 0.035)
    scene.node("notice", board + paper, at=at, turn=(0, 28, 0), use="Read", text="notice.txt", label="Notice",
               about="A sheet in the gatekeeper's hand is pinned to a board.")
    scene.block(box(1.1, 1, 0.15).turned(y=28).at(*at))


def build_gate(scene: Scene) -> None:
    scene.add(_hall(), (_tower().at(4.2, 0, -0.3) + _curtain()).paired(), _pennant().at(4.2, 0, -0.3),
              _pennant().at(-4.2, 0, -0.3))
    scene.add(_forecourt())
    _door(scene)
    _lever(scene, "lever", (2.9, 0, 8), label="Lever",
           about="An iron lever. Its chain runs to the gatehouse.")
    chain = [(2.9, 0.3, 7.7), (2.87, 0.04, 7.3), (2.2, 0.04, 0.95), (2.2, 0.3, 0.82), (2.2, 4.9, 0.8)]
    scene.add(tube(chain, 0.03, sides=4).of(METAL, IRON))
    _lever(scene, "inner_lever", (-4, 0, -6.4), toggle="door_open", label="Inner lever",
           about="It works the door from this side.")
    _bell(scene, (-3.7, 0, 7.4))
    _notice(scene, (-4.5, 0, 13))
    scene.floor(rectangle(-8.7, 2.5, 8.7, 23.4), rectangle(-1.2, -4.5, 1.2, 2.5))
    scene.spawn("start", (0, 0, 19), label="the forecourt", reach=24,
                about="A paved path runs north over a lawn, to a gate with two towers.")
