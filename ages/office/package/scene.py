"""Where every explorer starts: a warm room with two ways out."""

import furniture
from ambience import add_ambience
from comforts import add_cat, add_clock, add_stove, tea_table
from country import lay_out_country
from palette import PAINT, PAINTS, WALNUT, WOOD
from pictures import chart, courtyard_view, framed, gatehouse_view
from room import BACK, FRONT, HALF_WIDTH, HEIGHT, SILL, door, paintwork, room
from sheaf.kit import Scene, Shape, box, lectern, open_book, rectangle


def stand(shape: Shape, x: float, z: float, heading: float, width: float, depth: float) -> None:
    scene.add(shape.turned(y=heading).at(x, 0, z))
    scene.block(box(width, 1, depth).turned(y=heading).at(x, 0, z))


def seat(name: str, shape: Shape, x: float, z: float, heading: float, width: float, depth: float,
         about: str) -> None:
    """The shape faces +Z, and a seat's node is at its top and faces -Z."""
    height = 0.5
    scene.node(name, shape.turned(y=180).at(y=-height), at=(x, height, z), turn=(0, heading + 180, 0),
               seat=True, label=name.capitalize(), about=about)
    scene.block(box(width, 1, depth).turned(y=heading).at(x, 0, z))


def linking_book(age: str, x: float, book: Shape, label: str, about: str) -> None:
    heading = -14 * x
    stand(lectern(1.1, 42).of(WOOD, WALNUT), x, -1.1, heading, 0.55, 0.5)
    scene.node(f"{age}_book", book, at=(x, 1.1, -1.1), turn=(42, heading, 0), use="Link",
               link=f"urn:sheaf:age:{age}", label=label, about=about)


scene = Scene()
scene.sun(bearing=-20, elevation=44, colour="#ffe4b8", intensity=5)
scene.add(room(), furniture.rug(2.7, 3.5).at(z=0.7))
scene.floor(rectangle(-HALF_WIDTH + 0.3, FRONT + 0.3, HALF_WIDTH - 0.3, BACK - 0.3))
scene.spawn("start", (0, 0, 2.1), label="the rug",
            about="A quiet room, with bookshelves, and a desk under an arched window. "
                  "On the desk is a welcome note, for you to read.")
lay_out_country(scene)

linking_book("gatehouse", -1.45, open_book("#9c3428", gatehouse_view), "The Gatehouse",
             "A red linking book. Its picture shows two towers and a closed door.")
linking_book("courtyard", 1.45, open_book("#2f7360", courtyard_view), "The Courtyard",
             "A green linking book. Its picture shows a tree in blossom under an evening sky.")
scene.node("tag", furniture.tag("BEGIN\nHERE").at(0, 0.92, 0.2), at=(-1.45, 0, -1.1), turn=(0, 20.3, 0),
           label="Tag", about="A tag hangs from the book of the Gatehouse. It says: BEGIN HERE.")

top = furniture.DESK_HEIGHT
stand(furniture.desk(), 0, -2.55, 0, 1.9, 0.85)
seat("chair", furniture.chair(), -0.45, -1.85, 205, 0.45, 0.45, "It is pushed back from the desk.")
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
seat("armchair", furniture.armchair(), 2.3, 1.3, -105, 0.95, 0.85, "It has a blanket over one arm.")
stand(tea_table(), 2.55, 0.35, -60, 0.55, 0.55)
stand(furniture.floor_lamp(), 2.6, 2.25, 0, 0.3, 0.3)
scene.lamp((2.35, 1.5, 2.15), "#ffc880", 3, 4.5)
stand(furniture.trunk(), -1.85, BACK - 0.4, 180, 1.1, 0.6)
stand(furniture.plant(), -2.5, 3, 0, 0.5, 0.5)
stand(furniture.book_pile(7), -2.55, 0.85, 20, 0.3, 0.3)
add_stove(scene, (2.6, 0, -2.2), -42)
clock, cat = (-2.2, 2.45, FRONT), (0.5, SILL + 0.05, FRONT - 0.1)
add_clock(scene, clock)
add_cat(scene, cat)
add_ambience(scene, clock, cat)
scene.node("door", door(), at=(0, 0, BACK), turn=(0, 180, 0), use="Try", label="Door",
           about="A green door, with paint in its hinges.")
scene.add(framed(1.5, 1.05, chart).turned(y=-90).at(HALF_WIDTH - 0.03, 1.95, -0.9),
          framed(0.8, 0.8, gatehouse_view).turned(y=90).at(0.03 - HALF_WIDTH, 1.9, 1.7),
          furniture.keepsakes().turned(y=180).at(-1.8, 1.65, BACK),
          framed(0.6, 0.6, courtyard_view).turned(y=-90).at(HALF_WIDTH - 0.03, 1.95, 1.3),
          furniture.pegs().turned(y=180).at(1.75, 0, BACK), furniture.pendant(0.4).at(0, HEIGHT, -0.05))
# Their reach is short, so that prose keeps them for whoever examines them or stands close.
for label, x, z, about in (
        ("Desk", -1, -2, "The desk has a lamp, an inkwell, and the rings of many cups."),
        ("Chart", 2, -0.2, "The chart on the wall shows one island, and a great deal of room for more."),
        ("Trunk", -1.85, 2.4, "The trunk is strapped shut, under a shelf of flasks, a crystal and a cog.")):
    scene.node(label.lower(), at=(x, 0, z), label=label, about=about, reach=0.5)
scene.node(when="not night").lamp((0, HEIGHT - 1.3, 0.2), "#ffe8cc", 10, 9)
scene.node(when="night").lamp((0, HEIGHT - 1.1, 0.2), "#ffc890", 8, 9)
scene.shade(reach=0.7, within=5)
