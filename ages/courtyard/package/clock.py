"""The clock tower. The hour and the season come from the calendar, and the day and year from server.py."""

import math

from court import BRINK, HALF, Court
from palette import ASHLAR, CREAM, GILT, GLOW, LAMPLIGHT, MIDNIGHT, PLASTER, STONE, TEAL, WALNUT, WOOD
from sheaf.kit import Node, Shape, archway, ball, box, cylinder, join, lathe, lettering, prism

WIDTH = -HALF - BRINK
TOWER = (10.6, 0.0, BRINK + WIDTH / 2)
DIAL_Y, TOP = 10.0, 13.0
YEARS = "Heron Barley Lantern Otter Thistle Anvil Moth Ferry Rowan Kettle Hare Ember".split()
SEASONS = {"spring": "#f8a0c0", "summer": "#68b058", "autumn": "#e88830", "winter": "#d8e8f8"}


def _clockwise(radius: float, degrees: float) -> tuple[float, float]:
    return radius * math.sin(math.radians(degrees)), radius * math.cos(math.radians(degrees))


def _band(inner: float, outer: float, start: int, end: int, depth: float) -> Shape:
    steps = range(start, end + 1, 10)
    return prism([*(_clockwise(outer, a) for a in steps), *(_clockwise(inner, a) for a in steps[::-1])],
                 depth)


def _dial() -> Shape:
    """Noon is at the top and midnight at the bottom. The year goes round the middle, from the top."""
    rim = lathe([(2.4, 0), (2.36, 0.22), (2.2, 0.22), (2.15, 0)], 36).turned(x=90).of(STONE)
    face = _band(1.2, 2.2, -90, 90, 0.2).tinted(TEAL) + _band(1.2, 2.2, 90, 270, 0.2).tinted(MIDNIGHT)
    face += join(_band(0.6, 1.2, 90 * i, 90 * i + 90, 0.22).tinted(tint)
                 for i, tint in enumerate(SEASONS.values()))
    face += cylinder(0.62, 0.12).turned(x=90).tinted(MIDNIGHT)
    marks = join(box(0.06, 0.16, 0.23).at(y=1.98).turned(z=15 * hour) for hour in range(24))
    marks += join(lettering(str(hour), 0.42, 0.17).at(*_clockwise(1.62, 15 * hour + 180), 0.115)
                  for hour in range(0, 24, 3))
    return rim + face + marks.of(GILT)


def _hand(face: Node, name: str, shape: Shape, value: str, steps: int) -> None:
    hand = face.node(name, shape, at=(0, DIAL_Y, 0), animate=value, steps=steps, wrap=True)
    hand.animate(6, turn=[(0, 0, -90 * quarter) for quarter in range(5)])


def _face(court: Court, side: str, heading: float) -> None:
    face = court.node(at=TOWER, turn=(0, heading, 0)).node(at=(0, 0, WIDTH / 2))
    pointer = prism([(-0.09, 0.5), (-0.07, -1.1), (-0.2, -1.1), (0, -1.5), (0.2, -1.1), (0.07, -1.1),
                     (0.09, 0.5)], 0.05)
    _hand(face, f"{side}_hour_hand", (pointer.at(z=0.26) + ball(0.22, 8).at(z=0.2)).of(GLOW), "hour", 24)
    marker = prism([(-0.2, 0.55), (0.2, 0.55), (0, 1.18)], 0.04).at(z=0.16).tinted(MIDNIGHT)
    _hand(face, f"{side}_day_hand", marker, "day", 360)

    def write(text: str, x: float, y: float, height: float, when: str) -> None:
        face.node(shape=lettering(text, height, 0.16, 4).at(x, y, 0.11).of(GILT), when=when)

    face.add(lettering("DAY", 0.32, 0.16).at(0.45, 6.9, 0.11).of(GILT))
    for season in SEASONS:
        write(season.upper(), -1.2, 6.9, 0.32, f'season == "{season}"')
    for digit in range(10):
        write(str(digit), 1.9, 6.9, 0.4, f"ones == {digit}")
        write(str(digit), 1.58, 6.9, 0.4, f"tens == {digit} and day > 9")
    for digit in range(1, 4):
        write(str(digit), 1.26, 6.9, 0.4, f"hundreds == {digit}")
    for year in YEARS:
        write(f"YEAR OF THE {year.upper()}", 0, 6.3, 0.3, f'year_name == "{year}"')
    face.node(when="night").lamp((0, 8.2, 2.6), LAMPLIGHT, 12, 8)


def _belfry(court: Court) -> None:
    def placed(shape: Shape) -> Shape:
        return shape.at(*TOWER).at(y=TOP)

    sides = join(archway(4.4, 4, 0.5, 2.2, 3.2).at(z=1.95).turned(y=turn) for turn in range(0, 360, 90))
    ledges = box(WIDTH + 0.7, 0.4, WIDTH + 0.7, 0.1).at(y=-0.2) + box(5, 0.3, 5, 0.08).at(y=4)
    finial = lathe([(0.35, 0), (0.3, 0.7), (0.4, 0.8), (0, 1.9)], 4, 0).at(2.9, 0.2, 2.9)
    finials = join(finial.turned(y=turn) for turn in range(0, 360, 90))
    vane = cylinder(0.04, 1.6, 4) + ball(0.22, 6)
    vane += prism([(0, 1), (1, 1.1), (0.7, 1.3), (1, 1.5), (0, 1.5)], 0.03)
    court.add(placed(sides.of(PLASTER, CREAM) + (ledges + finials).of(STONE) + vane.at(y=8).of(GILT)
                     + box(3.6, 0.25, 0.25).at(y=2.9).of(WOOD, WALNUT)))
    court.roof(placed(lathe([(3.8, 4.3), (2, 5.4), (0, 8)], 4, 0).turned(y=45)))
    shape = lathe([(0, -0.5), (0.8, -1.4), (0.55, -1), (0.42, -0.3), (0, -0.05)], 10).of(GILT)
    bell = court.node("tower_bell", shape, at=(TOWER[0], TOP + 2.9, TOWER[2]))
    bell.animate(2.4, turn=[(angle, 0, 0) for angle in (0, 22, 28, 18, 0, -16, -22, -14, 0)])


def build_clock_tower(court: Court) -> None:
    shaft = box(WIDTH, TOP - 4.6, WIDTH).at(y=4.6).divided(4).of(PLASTER, "#fff0c8")
    base = box(WIDTH, 7, WIDTH).at(y=-2.4).divided(3.5).of(ASHLAR)
    base += box(WIDTH + 0.3, 0.25, WIDTH + 0.3).at(y=4.5).of(STONE)
    quoins = join(box(size, 0.8, size).at(3.25 - size / 2, 4.8 + 0.8 * i, 3.25 - size / 2)
                  for i, size in enumerate([0.8, 0.5] * 5))
    court.add((shaft + base + join(quoins.turned(y=turn) for turn in range(0, 360, 90)).of(STONE)).at(*TOWER))
    _belfry(court)
    _face(court, "south", 0)
    _face(court, "west", -90)
    for y in (2, 6.5, 10):
        court.window((TOWER[0], y, BRINK), 180)
    plate = box(4.5, 1.5, 0.16, 0.04).at(y=5.85).of(STONE) + box(4.3, 1.3, 0.2).at(y=5.95).tinted(MIDNIGHT)
    face = (_dial().at(y=DIAL_Y) + plate).at(z=WIDTH / 2)
    court.node("clock", face + face.turned(y=-90), at=TOWER, use="Consult", reach=10, label="Clock",
               about="The long hand goes round once a day, and stands at hour {hour}. The short one goes "
                     "round once a year. Gilt letters say: {season}, day {day}, year of the {year_name}.")
    court.node("clock_tower", at=TOWER, label="Clock tower", reach=16,
               about="A tower in the north-east corner has two blue dials, and a bell at the top.")
