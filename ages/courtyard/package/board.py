"""The notice board, which shows a card for each note, with its pen and its basket."""

import random

from court import Court
from palette import CREAM, GILT, IRON, MIDNIGHT, OAK, WALNUT, WINE, WOOD
from sheaf.kit import Shape, ball, beam, box, card, cylinder, join, lathe, lettering, prism

AT, HEADING = (7.7, 0.0, -2.6), -62
COLUMNS, ROWS = 9, 4


def _note(chance: random.Random) -> Shape:
    paper = card(0.26, 0.27).tinted(chance.choice([CREAM, CREAM, "#ffe8a0", "#ffd0d0", "#c8e8e8"]))
    lines = join(card(chance.uniform(0.1, 0.2), 0.012).at(0, 0.05 - 0.045 * i, 0.003)
                 for i in range(chance.randint(2, 4)))
    pin = ball(0.018, 4).at(0, 0.105, 0.01).tinted(WINE)
    return (paper + lines.tinted(MIDNIGHT) + pin).turned(z=chance.uniform(-8, 8))


def _desk() -> Shape:
    legs = join(box(0.05, 0.9, 0.05).at(0.27, 0, z) for z in (-0.18, 0.18)).paired()
    return (legs + box(0.7, 0.06, 0.5, 0.015).at(y=0.9)).of(OAK)


def put_up_board(court: Court) -> None:
    frame = box(0.14, 2.9, 0.14).at(1.62).paired() + join(box(3.2, 0.1, 0.12).at(y=y) for y in (0.8, 2.3))
    title = box(1.3, 0.3, 0.06).at(0, 2.42, 0.04).tinted(MIDNIGHT)
    title += lettering("NOTES", 0.18).at(0, 2.57, 0.075).of(GILT)
    court.obstacle(frame.of(WOOD, WALNUT) + title, AT, 3.4, 0.2, HEADING)
    eaves = join(beam((0, 2.8, z), (0, 3.2, 0), 3.9, 0.07) for z in (-0.6, 0.6))
    court.roof(eaves.turned(y=HEADING).at(*AT))

    place = court.node(at=AT, turn=(0, HEADING, 0))
    board = place.node("board", box(3.1, 1.4, 0.06).at(y=0.9).of(WOOD, "#c89860"), use="Read", reach=4,
                       label="Board of notes",
                       about=f"Notes are pinned in {{pinned}} of its {COLUMNS * ROWS} places.")
    chance = random.Random(5)
    places = [(0.335 * (column - 4), 1.1 + 0.335 * row) for column in range(COLUMNS) for row in range(ROWS)]
    places.sort(key=lambda at: abs(at[0]) + abs(at[1] - 1.7) + chance.uniform(0, 0.8))
    for index, (x, y) in enumerate(places):
        board.node(shape=_note(chance).at(x, y, 0.036), when=f"pinned > {index}")

    place.add(_desk().at(2.25, 0, 0.3))
    place.block(box(0.7, 0.4, 0.5).at(2.25, 0, 0.3), box(0.4, 0.4, 0.4).at(-2.1, 0, 0.3))
    quill = prism([(0, 0), (0.05, 0.2), (0.13, 0.4), (0.12, 0.2)], 0.008).at(0.17, 0.04).tinted(CREAM)
    kit = quill + cylinder(0.05, 0.07, 6).at(0.17).tinted(IRON)
    kit += box(0.26, 0.04, 0.27).at(-0.12).tinted(CREAM)
    place.node("pen", kit, at=(2.25, 0.96, 0.3), use="Write with", input="text", label="Pen",
               about="Write up to 200 characters, and they go on the notice board under your name.")
    basket = lathe([(0.17, 0), (0.26, 0.55), (0.23, 0.55), (0.17, 0.3), (0, 0.3)], 10, 30).of(WOOD, "#d8b070")
    place.node("basket", basket + ball(0.08, 5).at(0.05, 0.45).tinted(CREAM), at=(-2.1, 0, 0.3), use="Use",
               label="Basket",
               about="For taking down a note of your own.")
    place.spawn("notes", (0.3, 0, 3.6), 0, label="Notice board",
                about="The board of notes has a tiled roof, a pen to one side and a basket to the other.")
