"""The orrery house, and its three cranks, which are out in the court where the orrery cannot be seen."""

from court import APOTHEM, add_exit
from fittings import add_journal, add_plate, bookcase, disc, gable, hoop, sign, star
from palette import BOARDS, BRASS, FLAME, GILT, INDIGO, IRON, METAL, STONE, TIMBER
from rotunda import add_house, inner_windows
from sheaf.kit import (Node, Scene, Shape, around, ball, beam, box, cylinder, gear, handwheel, join, lathe,
                       lettering, tube)

RADIUS, DISTANCE = 7.0, 21.0
HOUSES = ["Heron", "Otter", "Anvil", "Moth", "Ferry", "Hare"]


def _table() -> Shape:
    body = lathe([(2.6, 0), (2.6, 0.15), (2.3, 0.25), (2.3, 0.55), (3.0, 0.7), (3.0, 0.8)], 24, 30).of(TIMBER)
    brass = join(hoop(radius, 0.05).at(y=0.8) for radius in (1.0, 1.7, 2.4)) + hoop(3, 0.1, 24).at(y=0.8)
    brass += join(box(0.04, 0.02, 2.6).at(0, 0.8, 1.7).turned(y=60 * i + 30) for i in range(6))
    brass += lathe([(0.4, 0.8), (0.2, 1.0), (0.08, 1.1), (0.06, 2.7)], 8) + ball(0.42).at(y=2.9)
    brass += join(gear(0.42, 14).turned(x=90).at(0, 0.86, 0.5).turned(y=turn) for turn in (0, 120, 240))
    # The names stand on the table itself. On the walls, they would line up with the wrong worlds.
    names = join((sign(name, 1.1, 0.17) + lettering(name, 0.17).at(z=0.04).turned(y=180).of(GILT))
                 .at(0, 1.02, 2.75).turned(y=-60 * i) for i, name in enumerate(HOUSES))
    return body + disc(3, 24).at(y=0.8).of(METAL, INDIGO) + brass.of(METAL, BRASS) + names


def _worlds(room: Node) -> None:
    ring = hoop(0.48, 0.07).scaled(1, 0.3, 1).turned(x=20).of(METAL, BRASS)
    globes = {
        "cinder": ball(0.17).of(METAL, "#e06038"),
        "pearl": (ball(0.24) + ball(0.07, 6).at(0.4, 0.12)).of(METAL, "#e8f4ff"),
        "hoop": ball(0.28).of(METAL, "#58b8b0") + ring,
    }
    for index, (name, globe) in enumerate(globes.items()):
        out, low = 1.0 + 0.7 * index, 1.35 - 0.15 * index
        arm = tube([(0, low, 0), (0, low, out - 0.1), (0, low + 0.1, out), (0, 2.3, out)], 0.03)
        tag = sign(name.title(), 0.7, 0.11)
        tags = (tag + tag.turned(y=180)).at(0, 2.45, out)
        circuit = [(0, -60.0 * step, 0) for step in range(7)]
        running = room.node(f"{name}_drive", animate="wound", loop=True)
        running.animate(9 + 8 * index, turn=circuit)
        running.node(f"{name}_arm", arm.of(METAL, BRASS) + globe.at(0, 1.95, out) + tags, animate=name,
                     steps=6, wrap=True).animate(4, turn=circuit)
    lit = room.node(when="wound")
    lit.add(ball(0.45).at(y=2.9).of(FLAME), join(star(0.9, 8).two_sided().turned(y=y) for y in (0, 90))
            .at(y=2.9).of(FLAME))
    lit.lamp((0, 3.7, 0), "#ffc880", 24, 9)


def _cranks(scene: Scene) -> None:
    shed = scene.node(at=around(APOTHEM - 1.3, 225), turn=(0, 45, 0))
    posts = (box(0.2, 3.2, 0.2).at(2.7) + beam((2.7, 2.3, 0), (1.9, 3.1, 0), 0.12, 0.12)).paired()
    shaft = tube([(2.4, 1.3, -0.2), (-3.2, 1.3, -0.2), (-3.4, 1.3, -0.5), (-8, 1.3, -4)], 0.07)
    shed.add((posts + box(5.8, 0.2, 0.24).at(y=3.05)).of(TIMBER), gable(6.4, 2.4, 0.8).at(y=3.2),
             box(5.2, 0.9, 0.7, 0.05).of(STONE), sign("Orrery cranks", 2.6).at(0, 2.75, 0.15),
             shaft.of(METAL, BRASS))
    shed.block(box(5.7, 1, 2).at(z=-0.4))
    works = shed.node(section=28)
    for name, x, material, tint in (("oak", -1.7, BOARDS, "#ffffff"), ("iron", 0, METAL, IRON),
                                    ("brass", 1.7, METAL, BRASS)):
        works.add(sign(name.title(), 0.9, 0.16).at(x, 0.55, 0.38),
                  gear(0.36, 12).at(x, 1.3, -0.05).of(METAL, IRON),
                  box(0.3, 0.5, 0.3).at(x, 0.9, -0.1).of(TIMBER))
        wheel = handwheel(0.5) + cylinder(0.05, 0.5, 6).turned(x=-90)
        crank = works.node(f"{name}_crank", wheel.of(material, tint), at=(x, 1.4, 0.42), use="Turn",
                           label=f"{name.title()} crank",
                           about="It turns one way only. Its shaft runs off to the orrery house.")
        crank.animate(0.9, turn=[(0, 0, -90 * step) for step in range(5)])


def build_orrery(scene: Scene) -> None:
    add_exit(scene, 270, DISTANCE - RADIUS - APOTHEM - 0.4)
    room = add_house(scene, RADIUS, "Orrery", (-DISTANCE, 0, 0), 90)
    room.add(inner_windows(RADIUS))
    room.node("orrery", _table(), use="Study", label="Orrery",
              about="Three worlds go round a brass sun: little Cinder, Pearl with her moon, and ringed Hoop. "
                    "They pass through six houses in this order: Heron, Otter, Anvil, Moth, Ferry, Hare, and "
                    "Heron again.")
    room.block(cylinder(2.95, 1, 12))
    _worlds(room)
    add_plate(room, "orrery_dais", around(4.9, 42), 1.1, "Watcher",
              "Beside the orrery is the orrery dais, for a watcher to stand on.", 42)
    add_journal(room, "almanac", around(5.2, -28), 20, "Almanac", "It falls open at the comet's last visit.")
    for turn in (90, 150, 210, 270):
        room.add(bookcase(turn).turned(y=180).at(z=RADIUS - 0.55).turned(y=turn))
        room.block(box(2.3, 1, 0.5).at(z=RADIUS - 0.55).turned(y=turn))
    for turn in (60, 180, 300):
        room.lamp(around(4.2, turn, 3.6), "#ffc080", 20, 8)
    room.spawn("orrery_house", (0, 0, 6.2), label="Orrery house", reach=6,
               about="An orrery fills this house, under a dome of gilt stars.")
    _cranks(scene)
