"""A domed room in the north-west corner, with books to the other ages."""

import random

import book_views
from court import BRINK, HALF, Court
from palette import (ASHLAR, CREAM, GILT, GLOW, IRON, LAMPLIGHT, MIDNIGHT, OAK, PLASTER, SAFFRON, STONE, TEAL,
                     WALNUT, WINE, WOOD)
from sheaf.kit import (Shape, add_bench, add_linking_book, arch, archway, ball, box, cylinder, join, journal,
                       lathe, lettering, prism, rectangle)

WIDTH, HEIGHT = -HALF - BRINK, 6.4
LIBRARY = (-11.7, 0.0, BRINK + WIDTH / 2)
INNER = WIDTH / 2 - 0.4

BOOKS = [("gatehouse", "The Gatehouse", "#9c3428",
          "A red linking book. It shows two towers in a mountain meadow."),
         ("sluices", "The Sluices", "#2c8878", "A green linking book. It shows waterworks in a red canyon."),
         ("observatory", "The Observatory", "#34407c",
          "A blue linking book. It shows domes among snow peaks, and a slip in it says: bring a friend.")]
# A gate, a drop of water and a star.
EMBLEMS: dict[str, list[tuple[float, float]]] = {
    "gatehouse": [(-0.36, -0.3), (-0.1, -0.3), (-0.1, -0.02), (0.1, -0.02), (0.1, -0.3), (0.36, -0.3),
                  (0.36, 0.15), (0.25, 0.38), (0.14, 0.15), (-0.14, 0.15), (-0.25, 0.38), (-0.36, 0.15)],
    "sluices": [(0, 0.42), (-0.23, -0.02), (-0.22, -0.19), (-0.09, -0.31), (0.09, -0.31), (0.22, -0.19),
                (0.23, -0.02)],
    "observatory": [(0, 0.4), (-0.09, 0.09), (-0.36, 0), (-0.09, -0.09), (0, -0.4), (0.09, -0.09), (0.36, 0),
                    (0.09, 0.09)]}


def _walls() -> Shape:
    """There are doors to the south and the east."""
    def side(span: float, clearance: float) -> Shape:
        wall = archway(WIDTH - 0.01, HEIGHT, 0.4, span, clearance).divided(3).of(PLASTER, "#ffe0d8")
        return (wall + arch(span - 0.04, clearance - 0.02, 0.3, 0.5, 9).of(STONE)).at(z=INNER + 0.2)

    blank = box(WIDTH - 0.01, HEIGHT, 0.4).divided(3).of(PLASTER, "#ffe0d8").at(z=INNER + 0.2)
    sign = box(3, 0.7, 0.1, 0.03).at(y=-0.35).tinted(MIDNIGHT) + lettering("LIBRARY", 0.4).at(z=0.06).of(GILT)
    walls = side(2.2, 3.4) + (side(3.8, 4.5) + sign.at(0, 5.45, WIDTH / 2)).turned(y=90)
    walls += blank.turned(y=180) + blank.turned(y=270)
    corners = join(box(0.6, HEIGHT, 0.6).at(2.98, 0, 2.98).turned(y=turn) for turn in range(0, 360, 90))
    cornice = box(WIDTH + 0.7, 0.4, WIDTH + 0.7, 0.1).at(y=HEIGHT - 0.1)
    return walls + (corners + cornice).of(STONE) + box(WIDTH, 2.4, WIDTH).at(y=-2.42).of(ASHLAR)


def _dome(court: Court) -> None:
    x, _, z = LIBRARY
    drum = lathe([(2.9, 0), (2.9, 1.9)], 8, 0).of(PLASTER, CREAM)
    drum += lathe([(2.9, 1.8), (3.2, 2), (2.8, 2.1)], 8, 0).of(STONE)
    finial = lathe([(0.5, 4.9), (0.15, 5.3), (0.3, 5.6), (0.06, 5.9), (0, 6.9)], 8).of(GILT)
    court.add((drum + finial).turned(y=22.5).at(x, HEIGHT + 0.3, z))
    shell = lathe([(2.8, 2.05), (2.75, 2.8), (2.35, 3.7), (1.55, 4.45), (0, 5.1)], 16)
    court.roof(shell.at(x, HEIGHT + 0.3, z), TEAL)
    for heading, dx, dz in ((0, 0, 2.68), (90, 2.68, 0), (180, 0, -2.68)):
        court.window((x + dx, HEIGHT + 0.7, z + dz), heading)
    for dx in (-1.4, 1.4):
        court.window((x + dx, 2, BRINK), 180)


def _bookcase(width: float, chance: random.Random) -> Shape:
    case = box(width, 3.3, 0.1).at(z=-0.15) + box(0.1, 3.3, 0.4).at(width / 2).paired()
    case += box(width + 0.3, 0.15, 0.5).at(y=3.3) + box(width, 0.9, 0.4)
    for y in (0.9, 1.5, 2.1, 2.7):
        case += box(width, 0.05, 0.38).at(y=y)
    books = []
    for y in (0.95, 1.55, 2.15, 2.75):
        x = 0.08 - width / 2
        while (end := x + chance.uniform(0.12, 0.29)) < width / 2 - 0.06:
            cover = chance.choice([WINE, TEAL, SAFFRON, MIDNIGHT, CREAM, WALNUT])
            books.append(box(end - x, chance.uniform(0.3, 0.46), 0.24).at((x + end) / 2, y).tinted(cover))
            x = end + chance.choice([0.01, 0.01, 0.01, 0.14])
    return case.of(WOOD, WALNUT) + join(books)


def build_library(court: Court) -> None:
    court.add(_walls().at(*LIBRARY))
    _dome(court)
    room = court.node(at=LIBRARY)
    room.floor(rectangle(-INNER + 0.6, -INNER + 0.3, INNER - 0.2, INNER - 0.2),
               rectangle(INNER - 0.2, -1.6, 3.5, 1.6), rectangle(-0.85, INNER - 0.2, 0.85, 3.5))
    rug = join(lathe([(outer, 0.02), (inner, 0.02)], 16).tinted(tint) for outer, inner, tint in (
        (1.7, 1.5, SAFFRON), (1.5, 0.8, WINE), (0.8, 0.65, CREAM), (0.65, 0, MIDNIGHT)))
    pendant = cylinder(0.02, 2, 4).at(y=4.4).tinted(IRON) + ball(0.3, 8).at(y=4.2).of(GLOW)
    room.add(rug, pendant)
    room.lamp((0, 3.4, 0), LAMPLIGHT, 16, 7)
    room.node("bookshelf", _bookcase(5, random.Random(2)), at=(-INNER + 0.2, 0, 0), turn=(0, 90, 0),
              use="Browse",
              shelf=True, label="Bookshelf", about="Whoever looks here finds the pages from their own shelf.")
    nearby = room.node(section=12)
    for index, (age, label, cover, about) in enumerate(BOOKS):
        x = 1.55 * index - 1.25
        add_linking_book(nearby, f"{age}_book", f"urn:sheaf:age:{age}", (x, 0, -2.1), label=label,
                         about=about,
                         cover=cover, view=getattr(book_views, age), material=OAK)
        words = lettering(label.removeprefix("The ").upper(), 0.13, width=1.15).at(0, 1.75, 0.03).of(GILT)
        flag = box(1.3, 2.2, 0.03).at(y=1.5).tinted(cover) + box(1.42, 0.06, 0.08).at(y=3.7).of(GILT)
        emblem = prism(EMBLEMS[age], 0.05).at(y=2.75).of(GILT)
        room.add((flag + words + emblem).at(x, 0, -INNER + 0.03))
    add_bench(nearby, "reading_seat", (1.9, 0, 2.45), 0, 1.2, OAK, label="Reading seat",
              about="A quiet seat, with a view of who comes and goes by the books.")
    room.add(cylinder(0.3, 0.05, 10).at(-1.6, 0.8, 2.35).of(OAK),
             cylinder(0.06, 0.8, 6).at(-1.6, 0, 2.35).of(OAK))
    room.block(box(0.5, 0.8, 0.5).at(-1.6, 0, 2.35))
    room.node("daybook", journal(WINE), at=(-1.6, 0.85, 2.35), turn=(0, 160, 0), use="Read",
              text="daybook.txt",
              label="Lamplighter's daybook", about="A small red book that smells of lamp oil.")
    room.node("banners", at=(1.1, 0, -1.3), label="Banners", reach=0.5,
              about="A banner names each book: red for the Gatehouse, green for the Sluices, and blue for "
                    "the Observatory.")
    room.spawn("library", (3.2, 0, 0.9), 64, label="Library",
               about="Under a dome, three linking books lie open below three banners.")
