"""Where every explorer starts: a warm room with two ways out."""

import math
from typing import Callable

import furniture
from room import BACK, FRONT, HALF_WIDTH, HEIGHT, PAINT, PAINTS, WALNUT, WOOD, country, paintwork, room
from sheaf.kit import (Colour, Material, Scene, Shape, box, card, ease, lectern, mix, noise, open_book,
                       picture, rectangle)


def gatehouse_view(x: float, y: float) -> Colour:
    aside = abs(x - 0.5)
    tower = abs(aside - 0.22)
    if y < 0.2:
        return "#c8bca0" if aside < 0.22 - 0.7 * y else "#6f9a44"
    if math.hypot(aside, max(0, y - 0.33)) < 0.07:
        return "#6a4628"
    if 0.62 < y < 0.86 - 2 * tower:
        return "#4c6484"
    if y < (0.62 if tower < 0.09 else 0.56 if aside < 0.2 else 0.38):
        return "#e4d6b8" if tower < 0.09 else "#bcae90"
    if y < 0.45 + 0.35 * noise(5 * x, 0, layers=2):
        return "#8ca0bc"
    return mix("#dcecf8", "#5c9ce0", 2 * y - 1)


def courtyard_view(x: float, y: float) -> Colour:
    if math.hypot((x - 0.5) * 0.7, y - 0.6) < 0.16 + 0.09 * noise(11 * x, 11 * y):
        return mix("#c8608a", "#ffc0cc", (y - 0.4) * 2.5)
    if abs(x - 0.5) < 0.03 and 0.15 < y < 0.5:
        return "#4a3038"
    return "#b87a5c" if y < 0.22 else mix("#ffc070", "#5a4c94", ease(0.15, 1, y))


def chart(x: float, y: float) -> Colour:
    land = noise(4 * x + 1, 3 * y + 4, layers=4) - 0.9 * math.hypot(x - 0.5, y - 0.5) ** 2
    if abs(land - 0.42) < 0.008:
        return "#5b4636"
    if land > 0.42:
        return mix("#e8d8a8", "#a89460", (land - 0.42) * 30 // 1 / 7)
    return "#98b0a4" if min(x * 8 % 1, y * 6 % 1) < 0.04 else "#b4c8b8"


def framed(width: float, height: float, paint: Callable[[float, float], Colour]) -> Shape:
    frame = box(width + 0.12, height + 0.12, 0.06, 0.015).at(y=-height / 2 - 0.06).of(WOOD, WALNUT)
    return frame + card(width, height).at(z=0.033).of(Material(texture=picture(paint, 256)))


def stand(shape: Shape, x: float, z: float, heading: float, width: float, depth: float) -> None:
    scene.add(shape.turned(y=heading).at(x, 0, z))
    scene.block(box(width, 1, depth).turned(y=heading).at(x, 0, z))


def seat(name: str, shape: Shape, x: float, z: float, heading: float, width: float, depth: float) -> None:
    """The shape faces +Z, and a seat's node is at its top and faces -Z."""
    height = 0.5
    scene.node(name, shape.turned(y=180).at(y=-height), at=(x, height, z), turn=(0, heading + 180, 0),
               seat=True, label=name.capitalize())
    scene.block(box(width, 1, depth).turned(y=heading).at(x, 0, z))


def linking_book(age: str, x: float, book: Shape, label: str, about: str) -> None:
    heading = -14 * x
    stand(lectern(1.1, 42).of(WOOD, WALNUT), x, -1.1, heading, 0.55, 0.5)
    scene.node(f"{age}_book", book, at=(x, 1.1, -1.1), turn=(42, heading, 0), use="Link",
               link=f"urn:sheaf:age:{age}", label=label, about=about)


scene = Scene()
scene.sun(bearing=-20, elevation=44, colour="#ffe4b8", intensity=5)
scene.add(room(), country(), furniture.rug(2.7, 3.5).at(z=0.7))
scene.floor(rectangle(-HALF_WIDTH + 0.3, FRONT + 0.3, HALF_WIDTH - 0.3, BACK - 0.3))
scene.spawn("start", (0, 0, 2.1), about="A quiet room, with bookshelves, and a desk under an arched window.")

linking_book("gatehouse", -1.45, open_book("#9c3428", gatehouse_view), "The Gatehouse",
             "A red linking book. Its picture shows two towers and a closed door.")
linking_book("courtyard", 1.45, open_book("#2f7360", courtyard_view), "The Courtyard",
             "A green linking book. Its picture shows a tree in blossom under an evening sky.")

top = furniture.DESK_HEIGHT
stand(furniture.desk(), 0, -2.55, 0, 1.9, 0.85)
seat("chair", furniture.chair(), -0.45, -1.85, 205, 0.45, 0.45)
scene.add(furniture.desk_lamp().at(-0.72, top, -2.7), furniture.inkwell().at(0.32, top, -2.8),
          box(0.36, 0.07, 0.05).at(0.1, top, -2.5).of(WOOD, WALNUT))
scene.lamp((-0.72, top + 0.75, -2.45), "#ffc880", 2.5, 4)
scene.node("welcome_note", open_book("#5a3c30").scaled(0.72), at=(0.1, top + 0.05, -2.42), turn=(20, 0, 0),
           use="Read", text="welcome.txt", label="Welcome note", about="A few lines for a new explorer.")
scene.node("linking_sheets", furniture.linking_sheets(), at=(0.7, top, -2.5), turn=(0, -10, 0), use="Read",
           text="sheets.txt", label="Linking sheets", about="A stack of pages, with a note on the top one.")

shelves = furniture.bookshelf(0).at(0.8) + furniture.bookshelf(1).at(-0.8)
scene.node("bookshelf", shelves, at=(0.25 - HALF_WIDTH, 0, -1.1), turn=(0, 90, 0), use="Browse", shelf=True,
           label="Bookshelf", about="It holds a page for each age that you can link to.")
scene.block(box(0.4, 1, 3.1).at(0.25 - HALF_WIDTH, 0, -1.1))

for name, colour in PAINTS.items():
    scene.node(f"{name}_walls", paintwork().of(PAINT, colour), when=f'walls == "{name}"')
scene.node("paints", furniture.paint_pots(list(PAINTS.values())), at=(2.55, 0, -0.9), turn=(0, -90, 0),
           use="Paint with", input=", ".join(PAINTS), label="Paints",
           about="A stool of paint pots. The walls are {walls}.")
scene.block(box(0.45, 1, 0.7).at(2.55, 0, -0.9))
seat("armchair", furniture.armchair(), 2.3, 1.3, -105, 0.95, 0.85)
stand(furniture.trunk(), -1.85, BACK - 0.4, 180, 1.1, 0.6)
stand(furniture.plant(), 2.45, -2.6, 0, 0.5, 0.5)
scene.add(framed(1.5, 1.05, chart).turned(y=-90).at(HALF_WIDTH - 0.03, 1.95, -0.9),
          framed(0.8, 0.8, gatehouse_view).turned(y=90).at(0.03 - HALF_WIDTH, 1.9, 2.3),
          furniture.pegs().turned(y=180).at(1.75, 0, BACK), furniture.pendant(0.4).at(0, HEIGHT, -0.05))
scene.lamp((0, HEIGHT - 1.1, 0.2), "#ffd4a0", 9, 8)
scene.shade(reach=0.7, within=5)
