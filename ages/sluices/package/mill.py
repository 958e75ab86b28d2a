"""The mill: upright sails in a six-sided tower, and shafts that take its power to the Wheel and the lift."""

from fittings import add_night_light, add_paper, add_pennant
from palette import BRASS, CANVAS, COPPER, INK, IRON, METAL, SAFFRON, TIMBER, WALL
from sheaf.kit import (Node, Scene, Shape, Vec, around, box, cylinder, gear, grey, join, lathe, lettering,
                       surface, tube)
from stonework import bay, column, cornice, kiosk, niche, plaque, verdigris, weathered

X, Z, APOTHEM = 22.0, 16.0, 3.0
# Where each shutter faces, what is written over it, and how far it is turned from facing south.
SIDES = [("north", "N", 180), ("north-east", "NE", 120), ("south-east", "SE", 60), ("south", "S", 0),
         ("south-west", "SW", -60), ("north-west", "NW", -120)]


def _sails(radius: float, height: float) -> Shape:
    sail = surface(lambda u, v: around(radius * (0.15 + 0.85 * u), 35 * u * u + 25 * v, height * v), 3, 2)
    return join(sail.two_sided().turned(y=60 * i).tinted(SAFFRON if i % 2 else CANVAS) for i in range(6))


def _tower() -> Shape:
    side = bay(3.47, 5.4, 0.5, 2.1, 3.7).at(z=APOTHEM - 0.25) + niche(0.7, 1.6).at(0, 6.4, 2.62)
    shaft = lathe([(3.46, 5.4), (3.05, 5.8), (3, 9), (3.6, 9.5), (0, 9.5)], 6, 0).turned(y=30).of(WALL)
    eaves = join(cornice([around(wide, 30 + 60 * i, y) for i in range(6)], 0.25, True)
                 for wide, y in ((3.5, 5.5), (3.6, 9.6)))
    ceiling = cylinder(3.2, 0.1, 6).turned(y=30).at(y=5).of(TIMBER)
    sides = join(side.turned(y=60 * i) for i in range(6))
    return sides + weathered(shaft) + eaves + ceiling + kiosk(3, 4.6).at(y=9.5)


def _shutters(mill: Node) -> None:
    slats = join(box(2.3, 0.44, 0.05).turned(x=-12).at(y=-0.46 * (i + 1)).tinted(grey(1 - i % 3 * 0.1))
                 for i in range(8))
    leaf = (slats + box(0.12, 3.7, 0.12).at(0.9, -3.7, 0.05).paired().tinted(grey(0.6))).of(METAL, COPPER)
    for compass, letters, turn in SIDES:
        side = mill.node(turn=(0, turn, 0))
        name = "shutter_" + compass.replace("-", "")
        shutter = side.node(name, leaf, at=(0, 3.85, APOTHEM + 0.15), use="Swing",
                            animate=name, label=f"{compass.capitalize()} shutter",
                            about=f"A copper shutter, in the side of the mill that faces {compass}.")
        shutter.animate(1.2, turn=[(0, 0, 0), (-68, 0, 0)])
        mill.node(when=f"{name} and not mill_turning", reach=14, about=f"The {compass} shutter is open.")
        underfoot = lettering(letters, 0.6, 0.18).turned(x=-90).at(0, 0.03, 1.2).tinted(INK)
        mill.add((plaque(letters, 0.34, 0.9).at(y=4.75) + underfoot).at(z=APOTHEM + 0.05).turned(y=turn))


def _shafts(scene: Scene) -> None:
    lines: list[list[Vec]] = [[(X, 5.2, Z), (X - 6, 5.2, 23.7)], [(X - 6, 5.2, 23.7), (-9.6, 5.2, 23.7)],
                              [(X, 7, Z), (17.4, 7, -6)]]
    scene.add(join(tube(line, 0.09, sides=5) for line in lines).of(METAL, IRON))
    for x in (X - 6, -1.5, -9.6):
        scene.add(column(4.9, 0.16).at(x, 0, 23.7), verdigris(box(0.5, 0.55, 0.4)).at(x, 4.9, 23.7))
        cog = scene.node(shape=gear(0.7, 10, 0.14).of(METAL, BRASS), at=(x + 0.4, 5.2, 23.7), turn=(0, 90, 0),
                         animate="mill_turning", loop=True, clip="mill")
        cog.animate(3, turn=[(0, 0, 120 * third) for third in range(4)], clip="mill")


def build_mill(scene: Scene) -> None:
    scene.add(_tower().at(X, 0, Z))
    mill = scene.node(at=(X, 0, Z))
    mill.block(cylinder(3.6, 1, 6).turned(y=30))
    rotor = _sails(2.3, 4.4).at(y=0.3) + _sails(2.5, 3.8).at(y=9.9) + cylinder(0.15, 14, 6).tinted(IRON)
    sails = mill.node(shape=rotor, animate="mill_turning", loop=True, clip="mill")
    sails.animate(3, turn=[(0, -120 * third, 0) for third in range(4)], clip="mill")
    mill.node(at=(0, 4, 0), when="mill_turning", sound="sounds/mill.ogg", range=22,
              caption="The mill clatters", reach=14, about="The sails of the mill are turning.")
    _shutters(mill)
    add_night_light(scene, (X - 3.7, 2.6, Z))
    _shafts(scene)
    add_paper(scene, "millwright", (15.6, 0, 14), -60, "Millwright's advice", "A greasy booklet on a chain.")
    add_pennant(scene, (14.6, 0, 12.2), 4.2)
    add_pennant(scene, (22.8, 0, 23.7), 4.2)
    scene.node("pennants", at=(18, 2, 16), label="Pennants", reach=11,
               about="Every pennant streams towards the north-east.")
    scene.spawn("mill", (9, 0, 17.5), -80, label="Mill",
                about="The mill is a six-sided tower, with a shutter in each side.")
