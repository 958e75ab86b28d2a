"""Round tables with stools, on the west side of the court."""

from court import Court
from palette import CLAY, CREAM, GLOW, IRON, OAK, SAFFRON, STONE, TEAL, WINE
from sheaf.kit import Colour, Shape, Vec, around, ball, cylinder, join, lathe, mesh, tube

TABLE_HEIGHT = 0.76


def add_table(court: Court, name: str, at: Vec, label: str, cloth: Colour) -> None:
    top = lathe([(0.35, 0), (0.08, 0.1), (0.07, 0.68), (0.68, 0.7), (0.68, TABLE_HEIGHT), (0, TABLE_HEIGHT)],
                12, 30)
    inlay = lathe([(0.58, TABLE_HEIGHT + 0.004), (0, TABLE_HEIGHT + 0.004)], 12).tinted(cloth)
    court.add((top.of(STONE) + inlay).at(*at))
    court.block(cylinder(0.3, 0.4, 8).at(*at))
    legs = join(tube([around(0.22, turn), around(0.12, turn, 0.42)], 0.025, sides=4)
                for turn in (0, 120, 240))
    stool = (legs + cylinder(0.21, 0.05, 8).at(y=0.41)).of(OAK)
    table = court.node(at=at)
    for index in range(4):
        bearing = 45 + 90 * index
        court.add(stool.at(*around(1.1, bearing)).at(*at))
        table.node(f"{name}_{index + 1}", cylinder(0.2, 0.04, 8).at(y=-0.04).tinted(cloth),
                   at=around(1.1, bearing, 0.49),
                   turn=(0, bearing, 0), seat=True, label=label, about="A stool at a table for four.")


def _crockery() -> Shape:
    jug = lathe([(0.06, 0), (0.1, 0.1), (0.045, 0.22), (0.06, 0.27)], 7).at(0.2, 0, 0.1).tinted(CLAY)
    cups = join(cylinder(0.04, 0.07, 6).at(*around(0.46, 60 + 90 * i)) for i in range(4))
    return jug + (cups + cylinder(0.03, 0.13, 5).at(-0.2, 0, -0.1)).tinted(CREAM)


def _parasol(colour: Colour) -> Shape:
    def gore(turn: float) -> Shape:
        hem = [around(1.5, turn, 2.5), around(1.5, turn + 30, 2.5)]
        points = [*hem, (0, 3.05, 0), *((x, y - 0.15, z) for x, y, z in hem)]
        return mesh(points, [(0, 1, 2), (3, 4, 1, 0)]).two_sided()

    return join(gore(30 * i).tinted(colour if i % 2 else CREAM)
                for i in range(12)) + cylinder(0.025, 3.15, 5).tinted(IRON)


def lay_tables(court: Court) -> None:
    for name, at, label, cloth in (("red_table", (-6.9, 0, 5.6), "Seat at the red table", WINE),
                                   ("blue_table", (-7.3, 0, 0.6), "Seat at the blue table", TEAL),
                                   ("gold_table", (-7.2, 0, -5.2), "Seat at the gold table", SAFFRON)):
        add_table(court, name, at, label, cloth)
        court.add(_crockery().at(*at).at(y=TABLE_HEIGHT))
        court.night.add(ball(0.03, 4).scaled(1, 2, 1).at(-0.2, TABLE_HEIGHT + 0.18, -0.1).at(*at).of(GLOW))
        court.summer.add(_parasol(cloth).at(*at))
    court.spawn("tables", (-3.2, 0, 7.6), 38, label="Tables",
                about="Round tables stand along the west arcade, and nobody has cleared the cups.")
