"""Nine figures of five stars: on the walls of the chart house, and in the star glass up on its crag."""

from court import APOTHEM, add_exit
from fittings import add_journal, add_plate, disc, polygon, porthole, sign, star, turret
from palette import BRASS, FLAME, GILT, INDIGO, METAL, SNOW, STARLIGHT, TIMBER
from rotunda import add_house, ceiling, dome
from sheaf.kit import Node, Scene, Shape, around, ball, beam, box, cylinder, join, lathe, patch, railing, tube

RADIUS, DISTANCE = 5.6, 19.6
CRAG_TURN, CRAG_DISTANCE, CRAG_HEIGHT, CRAG_RADIUS = 120, 27.0, 5.0, 3.4

Stars = list[tuple[float, float]]
UPPER_TAIL: Stars = [(0.1, 0.12), (-0.5, 0.12), (-0.5, -0.48), (0.1, -0.48), (0.58, 0.46)]
LOWER_TAIL: Stars = [(x, -y) for x, y in UPPER_TAIL]
LETTER_M: Stars = [(-0.75, -0.35), (-0.38, 0.35), (0, -0.3), (0.38, 0.35), (0.75, -0.35)]
LETTER_W: Stars = [(x, -y) for x, y in LETTER_M]
CROSS: Stars = [(0, 0.7), (0, -0.75), (-0.48, 0.25), (0.48, 0.25), (0, 0.25)]
TURNED_CROSS: Stars = [(x, -y) for x, y in CROSS]
BOX_LINES = [(0, 1), (1, 2), (2, 3), (3, 0), (0, 4)]
ZIGZAG_LINES = [(0, 1), (1, 2), (2, 3), (3, 4)]
CROSS_LINES = [(0, 1), (2, 3)]

# The stars, the lines between them, which is brightest, and what its chart says.
FIGURES = {
    "kettle": (UPPER_TAIL, BOX_LINES, 4,
               "a square, with a spout at the top right. The spout's tip shines most"),
    "saw": (LETTER_W, ZIGZAG_LINES, 2, "a letter W. Its centre tooth shines most"),
    "pick": (CROSS, CROSS_LINES, 1, "a crossbar high on a long haft. The foot of the haft shines most"),
    "sledge": (LOWER_TAIL, BOX_LINES, 4,
               "a square, with a rope at the bottom right. The rope's end shines most"),
    "ridge": (LETTER_M, ZIGZAG_LINES, 2, "a letter M. The pass in its centre shines most"),
    "goose": (CROSS, CROSS_LINES, 0, "wings set high on a long body. Her head, at the top, shines most"),
    "ladle": (UPPER_TAIL, BOX_LINES, 2,
              "a square, with a handle at the top right. The bottom left corner shines most"),
    "adder": (LETTER_W, ZIGZAG_LINES, 0, "a letter W. Its head, at the left end, shines most"),
    "spade": (TURNED_CROSS, CROSS_LINES, 0,
              "a crossbar low on a long shaft. Its point, at the foot, shines most"),
}


def figure(name: str) -> Shape:
    """It fits a circle of radius 1."""
    stars, lines, brightest, _ = FIGURES[name]
    threads = join(tube([(*stars[a], 0), (*stars[b], 0)], 0.008, sides=3) for a, b in lines)
    return threads + join((star(0.24, 8) if i == brightest else star(0.09)).at(x, y, 0.012)
                          for i, (x, y) in enumerate(stars))


def _chart_house(scene: Scene) -> None:
    add_exit(scene, 90, DISTANCE - RADIUS - APOTHEM - 0.4)
    room = add_house(scene, RADIUS, "Charts", (DISTANCE, 0, 0), -90)
    for index, (name, (*_, words)) in enumerate(FIGURES.items()):
        turn = 300 - 30 * index
        chart = (porthole(0.92) + figure(name).scaled(0.85).at(z=0.03).of(GILT)).at(y=2.65)
        chart += sign(name.title(), 1.3, 0.17).at(0, 1.45, 0.1)
        room.node(f"{name}_chart", chart, at=around(RADIUS - 0.36, turn), turn=(0, turn + 180, 0),
                  use="Press", label=f"{name.title()} chart",
                  about=f"The {name.title()} is {words}.")
    room.add(disc(2.4).at(y=0.012).tinted("#7c2c34"), star(2.2, 8).turned(x=-90).at(y=0.02).tinted(INDIGO),
             tube([(0, 4.4, 0), (0, 10.4, 0)], 0.02).of(METAL, BRASS))
    for index in range(4):
        at = around(0.7, 90 * index + 45, 4.2)
        room.add(beam((0, 4.5, 0), at, 0.04, 0.04).of(METAL, BRASS), ball(0.13, 8).at(*at).of(METAL, BRASS))
        room.node(shape=ball(0.17, 8).at(*at).of(FLAME), when=f"charted > {index}")
    room.lamp((0, 3.4, 0), "#ffc890", 26, 8)
    add_journal(room, "chart_notes", around(4.3, 28), 250, "Chart-maker's notes", "Inky, and a little cross.")
    room.spawn("chart_house", (0, 0, 2.6), label="Chart house", reach=8,
               about="Nine round charts hang here, to examine and to press. Charted: {charted} of 4.")


def _glass(crag: Node) -> None:
    barrel = lathe([(1.0, 0), (0.55, 0.8), (0.3, 2.6), (0.38, 2.65), (0.38, 2.9), (0, 2.9)], 12, 30)
    stand = beam((1.15, 0, 0), (1.0, 2.3, -0.1), 0.14, 0.14).paired().of(TIMBER)
    glass = (porthole(1.0) + barrel.turned(x=-75).at(0, -0.02, -0.28).of(METAL, BRASS)).at(y=2.3)
    crag.node("star_glass", glass + stand, at=(0, 0, -1.8), use="Look", reach=1.6, label="Star glass",
              about="A wide brass eye. It shows its stars only to one who stands on its dais.")
    crag.block(box(2.5, 1, 0.3).at(z=-1.9))
    for name in FIGURES:
        crag.node(shape=figure(name).scaled(0.92).at(0, 2.3, -1.77).of(STARLIGHT),
                  when=f"in_glass == '{name}'")
    add_plate(crag, "glass_dais", (0, 0, -0.3), 1.4, "Watcher",
              "Before the star glass is the glass dais, for a watcher to stand on.")


def _crag(scene: Scene) -> None:
    add_exit(scene, CRAG_TURN, CRAG_DISTANCE - CRAG_RADIUS - APOTHEM, CRAG_HEIGHT, 2.4)
    at, corners = around(CRAG_DISTANCE, CRAG_TURN, CRAG_HEIGHT), polygon(CRAG_RADIUS - 0.1, 8)
    frame = join(box(0.22, 4.3, 0.22).at(*corner) for corner in corners) + railing(corners, thickness=0.09)
    frame += lathe([(3, 4.5), (3.2, 4.2), (4.2, 4.2), (4.2, 4.32)], 8, 0).turned(y=22.5)
    snow = lathe([(4.25, 4.32), (4.1, 4.5), (2.9, 4.75)], 8, 40).turned(y=22.5).of(SNOW)
    pavilion = turret(CRAG_RADIUS) + frame.of(TIMBER) + snow + dome(3).at(y=4.5)
    pavilion += sign("Star glass", 2.2).at(0, 3.8, CRAG_RADIUS)
    scene.add(pavilion.turned(y=CRAG_TURN + 180).at(*at))
    crag = scene.node(at=at, turn=(0, CRAG_TURN + 180, 0), section=40)
    crag.floor(patch(polygon(CRAG_RADIUS - 0.4, 8)))
    crag.add(cylinder(0.16, 0.4, 6).at(0, 3.9, 1).of(FLAME),
             tube([(0, 4.3, 1), (0, 7.4, 1)], 0.02).of(TIMBER))
    crag.add(ceiling(3).at(y=4.5))
    crag.lamp((0, 3.6, 1), "#ffae5c", 12, 8)
    crag.spawn("crag", (0, 0, 2.2), label="Crag",
               about="A pavilion stands on this crag, with nothing but cloud beyond it.")
    _glass(crag)


def build_charts(scene: Scene) -> None:
    _chart_house(scene)
    _crag(scene)
