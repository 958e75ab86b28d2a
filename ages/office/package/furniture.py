"""What stands in the office. Each piece is on y = 0 and faces +Z."""

import random

from palette import BRASS, CLOTH, GLAZE, INK, PAPER, SHADE, WALNUT, WOOD
from sheaf.kit import (Shape, around, ball, beam, box, bush, cylinder, gear, join, lathe, lettering, prism,
                       rectangle, rock, tube)

BINDINGS = ("#8c3a30", "#35606a", "#b08840", "#4c6440", "#5a3c30", "#d0bc98", "#444c70")
DESK_HEIGHT = 0.78


def desk() -> Shape:
    top = box(1.9, 0.05, 0.85, 0.012).at(y=DESK_HEIGHT - 0.05).divided(0.5)
    pedestal = box(0.48, 0.66, 0.74).at(0.66, 0.07).divided(0.5) + box(0.52, 0.08, 0.78).at(0.66)
    drawers = join(box(0.4, 0.17, 0.03, 0.008).at(0.66, 0.12 + 0.2 * i, 0.375) for i in range(3))
    drawers = drawers.of(WOOD, "#b47c4c")
    knobs = join(ball(0.02, 6).at(0.66, 0.205 + 0.2 * i, 0.405) for i in range(3)).of(BRASS)
    leather = rectangle(-0.45, -0.2, 0.45, 0.34, DESK_HEIGHT + 0.002).of(CLOTH, "#3f6650")
    return (top + pedestal.paired()).of(WOOD, WALNUT) + (drawers + knobs).paired() + leather


def chair() -> Shape:
    side = beam((0.21, 0, 0.2), (0.19, 0.44, 0.18), 0.04, 0.04)
    side += beam((0.2, 0, -0.2), (0.2, 0.95, -0.25), 0.04, 0.04)
    back = join(box(0.4, 0.07, 0.025).at(0, y, -0.2 - y / 20) for y in (0.58, 0.72, 0.86))
    frame = side.paired() + back + box(0.46, 0.04, 0.46, 0.01).at(y=0.42)
    return frame.of(WOOD, WALNUT) + box(0.4, 0.05, 0.4, 0.02).at(y=0.46).of(CLOTH, "#b8563c")


def armchair() -> Shape:
    body = box(0.8, 0.26, 0.76, 0.04).at(y=0.12) + box(0.17, 0.5, 0.78, 0.06).at(0.39, 0.14).paired()
    body += box(0.76, 0.8, 0.2, 0.07).turned(x=-9).at(0, 0.28, -0.28)
    cushion = box(0.6, 0.14, 0.62, 0.05).at(0, 0.37, 0.08).of(CLOTH, "#d8a850")
    feet = join(cylinder(0.035, 0.14, 6).at(0.35, 0, z) for z in (-0.3, 0.3)).paired().of(WOOD, WALNUT)
    blanket = box(0.21, 0.42, 0.42, 0.05).at(0.39, 0.24, 0.08).of(CLOTH, "#2f5560")
    return body.of(CLOTH, "#c08c38") + cushion + blanket + feet


def bookshelf(seed: int) -> Shape:
    chance = random.Random(seed)
    levels = [0.1 + 0.42 * i for i in range(6)]
    case = box(0.05, 2.25, 0.36).at(0.7).paired() + box(1.4, 2.25, 0.03).at(z=-0.16).divided(0.6)
    case += join(box(1.4, 0.04, 0.34).at(y=y - 0.04) for y in levels)
    case += box(1.56, 0.08, 0.44, 0.02).at(y=2.22)
    books = []
    for y in levels[:-1]:
        x, end = -0.66, chance.uniform(0.42, 0.6)
        while x < end:
            thick, tall = chance.uniform(0.04, 0.08), chance.uniform(0.22, 0.33)
            band = rectangle(-thick / 2, 0, thick / 2, 0.015).turned(x=90).at(0, tall * 0.8, 0.112)
            book = box(thick, tall, 0.22).tinted(chance.choice(BINDINGS)) + band.tinted("#e0c070")
            books.append(book.at(x + thick / 2, y, chance.uniform(0.01, 0.05)))
            x += thick + 0.004
    return case.of(WOOD, WALNUT) + join(books)


def desk_lamp() -> Shape:
    stem = lathe([(0.1, 0), (0.09, 0.025), (0.02, 0.05), (0.045, 0.14), (0.015, 0.24), (0.015, 0.4)], 10)
    return stem.of(BRASS) + lathe([(0, 0.4), (0.19, 0.33), (0.1, 0.56), (0, 0.56)], 12).of(SHADE)


def floor_lamp() -> Shape:
    stem = lathe([(0.17, 0), (0.15, 0.03), (0.02, 0.07), (0.015, 1.5)], 8)
    return stem.of(BRASS) + lathe([(0, 1.5), (0.26, 1.42), (0.15, 1.74), (0, 1.74)], 12).of(SHADE)


def book_pile(count: int) -> Shape:
    chance = random.Random(count)
    cover = box(0.24, 0.008, 0.32) + box(0.24, 0.008, 0.32).at(y=0.052) + box(0.01, 0.06, 0.32).at(0.12)
    leaves = box(0.23, 0.05, 0.3).at(y=0.005).tinted(PAPER)
    books = (cover.tinted(chance.choice(BINDINGS)) + leaves for _ in range(count))
    return join(book.turned(y=chance.uniform(-25, 25)).at(y=0.06 * i) for i, book in enumerate(books))


def tag(words: str) -> Shape:
    """It hangs by a string from the origin."""
    half = prism([(0, -0.34), (0.15, -0.34), (0.15, -0.12), (0.05, -0.06), (0, -0.06)], 0.004)
    paper = half.paired().tinted(PAPER) + lettering(words, 0.066, 0.17).at(0, -0.22, 0.004).tinted(INK)
    return paper.turned(z=5) + tube([(0, -0.09, 0.005), (0, 0.03, 0)], 0.005, sides=3).tinted("#a83a2e")


def keepsakes() -> Shape:
    """A shelf for the wall at z = 0, with what an explorer brings home in their pockets."""
    bracket = prism([(0, -0.18), (0.18, 0), (0, 0)], 0.03).turned(y=-90).at(0.5)
    shelf = (box(1.3, 0.035, 0.24, 0.008).at(z=0.12) + bracket.paired()).of(WOOD, WALNUT)
    flask = lathe([(0.05, 0), (0.065, 0.12), (0.02, 0.2), (0.02, 0.28), (0, 0.28)], 8)
    finds = flask.of(GLAZE, "#3c8c78").at(-0.52) + flask.scaled(1.3, 0.7, 1.3).of(GLAZE, "#a85c30").at(-0.35)
    finds += rock(0.16, 0.2, 0.12, 2).of(GLAZE, "#a888d0").at(-0.1, 0.07) + book_pile(3).scaled(0.7).at(0.18)
    finds += gear(0.11, 10, 0.02).turned(x=-14).at(0.49, 0.13, -0.06).of(BRASS)
    return shelf + finds.at(0, 0.035, 0.13)


def pendant(drop: float) -> Shape:
    """It hangs from the origin."""
    cap = tube([(0, -drop, 0), (0, 0, 0)], 0.01) + lathe([(0.11, -drop - 0.05), (0, -drop + 0.03)], 10)
    return cap.of(BRASS) + ball(0.15).at(y=-drop - 0.15).of(SHADE)


def linking_sheets() -> Shape:
    chance = random.Random(2)
    sheets = join(box(0.21, 0.009, 0.29).turned(y=chance.uniform(-9, 9)).at(y=0.01 * i) for i in range(10))
    mark = rectangle(-0.06, -0.1, 0.06, 0.02, 0.1).tinted("#b98350")
    return sheets.tinted(PAPER) + mark + ball(0.035, 8).scaled(1, 0.6, 1).at(0.02, 0.115, 0.08).of(BRASS)


def paint_pots(colours: list[str]) -> Shape:
    legs = join(box(0.05, 0.55, 0.05).at(0.26, 0, z) for z in (-0.14, 0.14)).paired()
    stool = (legs + box(0.66, 0.04, 0.42, 0.01).at(y=0.55)).of(WOOD, WALNUT)
    tin = lathe([(0.07, 0), (0.075, 0.13), (0.066, 0.13), (0.066, 0.11)], 10).tinted("#b8bcc0")
    paint = lathe([(0.066, 0.115), (0, 0.115)], 10) + lathe([(0.073, 0.03), (0.076, 0.09)], 10)
    return stool + join((tin + paint.tinted(colour)).at(0.2 * (i % 3 - 1), 0.59, 0.18 * (i // 3) - 0.09)
                        for i, colour in enumerate(colours))


def inkwell() -> Shape:
    pot = lathe([(0.04, 0), (0.045, 0.04), (0.018, 0.06), (0.022, 0.075), (0, 0.07)], 8).tinted("#283044")
    return pot + ball(0.02, 6).scaled(1, 6, 0.2).at(y=0.17).turned(z=-18).tinted(PAPER)


def rug(width: float, depth: float) -> Shape:
    borders = [(0, "#8c3428"), (0.1, "#dcc08c"), (0.15, "#2f5560"), (0.36, "#dcc08c"), (0.4, "#a8442f")]
    field = join(rectangle(inset - width / 2, inset - depth / 2, width / 2 - inset, depth / 2 - inset,
                           0.006 + 0.002 * i).tinted(tint) for i, (inset, tint) in enumerate(borders))

    def diamond(size: float, y: float, tint: str) -> Shape:
        return rectangle(-size, -size, size, size, y).turned(y=45).tinted(tint)

    medallion = diamond(0.42, 0.016, "#dcc08c") + diamond(0.37, 0.018, "#2f5560")
    medallion += diamond(0.16, 0.02, "#d8a040")
    dot, x, z = diamond(0.045, 0.016, "#d8a040"), width / 2 - 0.255, depth / 2 - 0.255
    dots = join(dot.at(x, 0, z * i / 6) for i in range(-6, 7)).paired()
    dots += join(dot.at(x * i / 5, 0, end) for i in range(-4, 5) for end in (-z, z))
    return (field + medallion + dots).of(CLOTH)


def plant() -> Shape:
    pot = lathe([(0.15, 0), (0.22, 0.34), (0.24, 0.35), (0.24, 0.41), (0.2, 0.41), (0, 0.36)], 10)
    stem = tube([(0, 0.3, 0), (0.03, 0.9, 0), (-0.02, 1.4, 0)], 0.02).of(WOOD, WALNUT)
    leaves = bush(0.36, "#6c9a4c", 1).at(y=1.05) + bush(0.28, "#7cac54", 2).at(y=1.5)
    return pot.tinted("#b86844") + stem + leaves


def trunk() -> Shape:
    def hoop(width: float, extra: float) -> Shape:
        lid = cylinder(0.27 + extra, width, 12).scaled(0.6, 1, 1).turned(z=90).at(width / 2, 0.42)
        return lid + box(width - 0.002, 0.42, 0.54 + 2 * extra)

    clasp = box(0.09, 0.13, 0.03, 0.01).at(0, 0.33, 0.275)
    return hoop(1.1, 0).of(WOOD, WALNUT) + (hoop(0.06, 0.01).at(0.36).paired() + clasp).of(BRASS)


def pegs() -> Shape:
    """A rail for the wall at z = 0, with a spare hat, a scarf and a coil of rope."""
    rail = box(1.2, 0.12, 0.05, 0.01).at(y=1.75)
    rail += join(beam((x, 1.8, 0), (x, 1.85, 0.14), 0.03, 0.03) for x in (-0.42, 0, 0.42))
    hat = lathe([(0.22, 0), (0.13, 0.016), (0.11, 0.12), (0, 0.135)], 12).turned(x=85).at(-0.42, 1.74, 0.05)
    scarf = box(0.12, 0.8, 0.03).turned(z=3).at(0, 1.05, 0.06) + box(0.12, 0.6, 0.03).at(0.02, 1.25, 0.09)
    loop = tube([around(0.16, angle) for angle in range(0, 361, 30)], 0.012, sides=4).turned(x=90)
    coil = join(loop.scaled(1, 1.3 + i / 10, 1).at(0.42, 1.63 - i / 60, 0.04 + i / 50) for i in range(4))
    return rail.of(WOOD, WALNUT) + (hat + coil).of(CLOTH, "#c8a470") + scarf.of(CLOTH, "#b8563c")
