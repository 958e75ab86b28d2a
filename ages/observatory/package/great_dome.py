"""The great dome and its telescope. At the end its walls sink, and its petals open."""

import random

from charts import FIGURES, figure
from court import APOTHEM, add_exit
from fittings import add_journal, add_lamp_post, add_plate, bookcase, disc, hoop, porthole, sign, star
from palette import BOARDS, BRASS, FLAME, GILT, INDIGO, IRON, METAL, STARLIGHT, STONE, TIMBER
from rotunda import WALL_HEIGHT, add_boards, footing, inner_windows, lining, petal, portal, rib, walls
from sheaf.kit import (Node, Scene, Shape, Vec, arched, around, ball, beam, box, cylinder, gear, handwheel,
                       join, lathe, lectern, lettering, open_book, prism, tube)

RADIUS = 9.0
CENTRE: Vec = (0, 6, -33)
AXLE_Y = 6.2
BEARINGS = [(0, -30.0 * step, 0) for step in range(13)]


def _door(hall: Node) -> None:
    leaf = arched(2.3, 3.1, 0.16).of(BOARDS) + star(0.8, 8).at(0, 1.7, 0.09).of(METAL, BRASS)
    door = hall.node("dome_door", leaf, at=(0, 0, RADIUS), animate="dome_open")
    door.animate(2.5, move=[(0, 0, 0), (0, -3.2, 0)])
    hall.node(shape=box(2.4, 2.5, 0.5).at(z=RADIUS), blocks=True, hidden=True, when="not dome_open")
    stair_foot = (0, 1 - CENTRE[1], -CENTRE[2] - APOTHEM)
    hall.node(at=stair_foot, when="not dome_open", label="Door", reach=17,
              about="The great dome's door is shut. It has two lamps, marked ORRERY and CHARTS.")
    for x, name, when in ((-1.8, "Orrery", "wound"), (1.8, "Charts", "charted == 4")):
        at = (x, 2.7, RADIUS + 0.6)
        hall.add(ball(0.22, 8).at(*at).of(METAL, IRON), sign(name, 0.95, 0.14).at(x, 2.15, RADIUS + 0.5))
        lit = hall.node(shape=ball(0.25, 8).at(*at).of(FLAME), when=when)
        hall.node(at=stair_foot, when=f"{when} and not dome_open", reach=17, about=f"The {name} lamp is lit.")
        lit.lamp((x, 2.7, RADIUS + 1.2), "#ffae5c", 8, 7)


def _shell(hall: Node) -> None:
    drum = hall.node("drum", walls(RADIUS) + inner_windows(RADIUS), animate="finished")
    drum.animate(12, move=[(0, y, 0) for y in (0, -0.3, -1.3, -2.7, -3.7, -3.9)])
    turret = drum.node("turret", at=(0, WALL_HEIGHT + 0.3, 0), animate="bearing", steps=12, wrap=True)
    turret.animate(18, turn=BEARINGS)
    # Two petals are left out: one for the telescope, and the one that would otherwise open on to the stairs.
    for turn in (30, 60, 90, 120, 150, 210, 240, 270, 300, 330):
        shape = petal(RADIUS) + rib(RADIUS).paired() + lining(RADIUS, turn)
        leaf = turret.node(f"petal_{turn}", shape.at(z=-RADIUS), at=around(RADIUS, turn),
                           turn=(0, turn, 0), animate="finished")
        leaf.animate(12, turn=[(x, 0, 0) for x in (0, 6, 32, 72, 102, 112)])


def _tube() -> Shape:
    """Along -Z from its axle."""
    body = lathe([(0, -3), (0.5, -3), (0.75, -2.2), (0.85, 0), (0.95, 10.5)], 16, 30).of(METAL, "#e8e0d0")
    bands = join(hoop(0.87 + 0.01 * y, 0.16, 16).at(y=y) for y in (-1.2, 1.2, 3.6, 6, 8.4))
    bands += lathe([(0.95, 10), (1.12, 10.1), (1.12, 12), (1.0, 12), (0.95, 11)], 16, 30)
    bands += lathe([(0, -4), (0.14, -4), (0.18, -3.3), (0.4, -3)], 10, 30) + cylinder(0.98, 1.6).at(y=-0.8)
    bands += cylinder(0.17, 4, 8).at(0, 1, 1.3) + join(box(0.1, 0.12, 0.5).at(0, y, 1) for y in (1.5, 4.3))
    lens = disc(0.97, 16).at(y=11.4).of(METAL, "#78a8e8")
    return (body + bands.of(METAL, BRASS) + lens).turned(x=-90)


def _telescope(hall: Node) -> None:
    pier = lathe([(1.6, 0), (1.6, 0.4), (1.25, 0.6), (1.0, 3.5), (1.3, 3.7), (0, 3.7)], 8, 0).turned(y=22.5)
    hall.add(pier.of(STONE))
    hall.block(cylinder(1.55, 1, 8))
    top = AXLE_Y + 0.3
    cheek = prism([(-0.9, 3.9), (0.9, 3.9), (0.4, top), (-0.4, top)], 0.25).of(METAL, INDIGO)
    cheek += gear(0.9, 18, 0.1).at(0, AXLE_Y, 0.2).of(METAL, BRASS)
    fork = cheek.at(z=1.15).turned(y=90).paired() + gear(1.6, 28, 0.2).turned(x=90).at(y=3.8).of(METAL, BRASS)
    mount = hall.node("mount", fork, animate="bearing", steps=12, wrap=True, label="Great telescope", reach=8,
                      about="The great telescope is white, banded with brass, and as long as a barge.")
    mount.animate(18, turn=BEARINGS)
    barrel = mount.node("tube", _tube(), at=(0, AXLE_Y, 0), animate="height", steps=4)
    barrel.animate(4, turn=[(12 + 9 * step, 0, 0) for step in range(4)])


def _wheels(hall: Node) -> None:
    """They stand well to the north, so that the way from one to the other does not cross the dais."""
    for name, turn, ways in (("bearing", -110, "left,right"), ("height", 110, "up,down")):
        post = hall.node(at=around(6.6, turn), turn=(0, turn + 180, 0))
        post.add(box(0.5, 2.3, 0.4, 0.04).of(TIMBER), sign(name.title(), 1.4).at(0, 2.3, 0.22),
                 box(0.14, 0.012, 5.2).at(z=2.6).of(METAL, BRASS))
        post.block(box(1.3, 1, 0.7))
        wheel = post.node(f"{name}_wheel", handwheel(0.65, 8).of(METAL, BRASS), at=(0, 1.3, 0.3), use="Turn",
                          input=ways, label=f"{name.title()} wheel",
                          about=f"It moves the telescope one field at a turn. The {name} is now {{{name}}}.")
        wheel.animate(1.2, turn=[(0, 0, 90 * step) for step in range(5)])


def _sights() -> dict[str, Shape]:
    chance = random.Random(5)
    dust = join(star(chance.uniform(0.015, 0.04)).at(x=chance.uniform(0.1, 0.9)).turned(z=137.5 * i)
                for i in range(22))
    thread = join(prism([(0.9, y - 0.035), (0.9, y + 0.035), (-0.9 + abs(y) * 4, y * 2.5)], 0.002)
                  for y in (-0.12, 0, 0.12))
    comet = thread.scaled(0.5).at(-0.4).turned(z=120) + star(0.42, 8)
    sights = {name: figure(name).turned(z=180) for name in FIGURES} | {"dust": dust, "comet": dust + comet}
    edges = {"top": 90, "left": 180, "bottom": 270}
    return sights | {edge: dust + thread.turned(z=turn) for edge, turn in edges.items()}


def _eyepiece(hall: Node) -> None:
    pipe = tube([(0, 2.3, -0.1), (0, 2.3, -0.6)], 0.5, 0.2, sides=8).of(METAL, BRASS)
    pipe += beam((0.7, 0, 0), (0.7, 1.7, -0.08), 0.1, 0.1).paired().of(TIMBER)
    hall.node("eyepiece", porthole(0.95).at(y=2.3) + pipe, at=(0, 0, 1.7), use="Look", reach=1.6,
              label="Eyepiece",
              about="Mirrors bring the telescope's picture down to it, for one who stands on its dais.")
    hall.block(box(1.6, 1, 0.5).at(z=1.5))
    for name, shape in _sights().items():
        hall.node(shape=shape.scaled(0.9).at(0, 2.3, 1.73).of(STARLIGHT), when=f"in_telescope == '{name}'")
    add_plate(hall, "telescope_dais", (0, 0, 3.1), 1.4, "Watcher",
              "Under the eyepiece is the telescope dais, for a watcher to stand on.")


def _carpet(hall: Node) -> None:
    at = (0, 0, -5)
    words = "When it is found, stand here together · ".upper()
    border = join(lettering(letter, 0.24).turned(x=-90).at(0, 0.03, 2).turned(y=360 * i / len(words) - 100)
                  for i, letter in enumerate(words) if letter != " ")
    hall.add((disc(2.3, 24).at(y=0.015).tinted("#7c2c34") + disc(1.7, 24).at(y=0.022).tinted(INDIGO)
              + (border + star(1.5, 8).turned(x=-90).at(y=0.03)).of(GILT)).at(*at))
    hall.node("star_carpet", disc(2.4, 10).at(y=0.02), at=at, region="sticky", hidden=True,
              label="Star carpet", reach=11,
              about="North of the telescope lies the star carpet, with room for four.")
    hall.spawn("carpet", (0.8, 0, -5), label="Star carpet", reach=3,
               about="You are in the great dome, behind the telescope.")
    hall.add(lectern().of(TIMBER).turned(y=30).at(-3.6, 0, -6.2))
    hall.block(box(0.5, 1, 0.5).at(-3.6, 0, -6.2))
    hall.node("register", open_book(INDIGO), at=(-3.6, 1.05, -6.2), turn=(32, 30, 0), when="finished",
              use="Name the comet", input="text", label="Register",
              about="The last line reads: {comet_name}, found by {finders}.")


def build_great_dome(scene: Scene) -> None:
    add_exit(scene, 180, -CENTRE[2] - RADIUS - APOTHEM - 0.9, CENTRE[1], 4)
    landing = box(4.9, 6, 1).at(0, -6.005, RADIUS + 0.45).of(STONE)
    scene.add((footing(RADIUS, 16) + portal(RADIUS, "Great dome") + landing).at(*CENTRE))
    hall = scene.node(at=CENTRE)
    add_boards(hall, RADIUS)
    _door(hall)
    _shell(hall)
    _telescope(hall)
    inside = hall.node(section=14)
    _wheels(inside)
    _eyepiece(inside)
    _carpet(inside)
    add_journal(inside, "observers_log", (-5.6, 0, 4.2), 70, "Observer's log",
                "The last entry is unfinished.")
    for turn in (60, 90, 270):
        inside.add(bookcase(turn).turned(y=180).at(z=RADIUS - 0.75).turned(y=turn))
        inside.block(box(2.3, 1, 0.5).at(z=RADIUS - 0.75).turned(y=turn))
    for turn in (45, 135, 225, 315):
        add_lamp_post(inside, around(7.9, turn), 18)
    hall.spawn("great_dome", (3.6, 0, 6.4), 25, label="Great dome",
               about="The telescope fills this dome. It has a wheel on either hand, and an eyepiece below.")
