"""The keeper's house, built against the west cliff."""

from fittings import add_keepers_lamp, add_night_light, add_paper
from palette import (BLOSSOM, BRASS, CANVAS, COPPER, DRESSED, INK, METAL, PAINTED, ROCK, SAFFRON, SPRAY,
                     TIMBER, WALL)
from plants import creeper, jar, potted
from sheaf.kit import (Node, Opening, Scene, Shape, add_lantern, ball, box, card, cylinder, grey, handwheel,
                       join, lathe, lettering, rectangle, rock, room, surface, tube)
from stonework import cornice, dome, kiosk, mass, niche, parapet, plaque, verdigris, weathered

X = -28.0


def _outside(scene: Scene) -> None:
    window = [Opening(along, 1, 1.4, 1.4) for along in (-3, 3)]
    shell = room(7, 4.4, 10, 0.4, east=[Opening(0, 1.6, 2.8), *window])
    front = niche(2.2, 1.2, COPPER).at(y=2.95) + box(0.3, 2.95, 0.2).at(0.95).paired().of(DRESSED)
    front += (box(1.4, 0.15, 0.4).at(3, 1.28) + box(1.4, 0.2, 0.2).at(3, 2.8)).paired().of(DRESSED)
    front += join(niche(0.9, 2, "#2c2428").at(x, 5.7, -2.6) for x in (-2, 0, 2))
    awning = join(surface(lambda u, v: (2.2 + 0.4 * (i + u), 2.9 + 0.7 * v * v, 1.3 * (1 - v)), 1, 2)
                  .tinted(CANVAS if i % 2 else SAFFRON) for i in range(4)).two_sided().paired()
    front += awning + creeper(4, BLOSSOM, 7).at(-4.8, 4.8) + potted(3).at(1.8, 0, 0.45).paired()
    rim = [(-33.0, 4.8, 5.4), (X + 3.9, 4.8, 5.4), (X + 3.9, 4.8, -5.4), (-33.0, 4.8, -5.4)]
    turret = weathered(cylinder(2.4, 11, 10).of(WALL)) + kiosk(1.9, 2.6).at(y=11)
    turret += join(niche(0.6, 1.5, "#2c2428").at(0, y, 2.32).turned(y=54) for y in (3, 7.5))
    scene.add(weathered(shell.divided(5).of(WALL)).at(X), front.turned(y=90).at(X + 3.9), cornice(rim),
              parapet(*rim), mass(-34, -3.6, X + 1.3, 3.6, 4.8, 8.8), dome(2.7).at(-30, 8.9),
              cornice([(-34, 8.9, 3.6), (X + 1.3, 8.9, 3.6), (X + 1.3, 8.9, -3.6), (-34, 8.9, -3.6)]),
              turret.at(-27, 0, 8.6), mass(-34, -12, -24.2, -5.4, 0, 2.6), mass(-34, 5.4, -24.2, 12.4, 0, 1),
              jar(1.5).at(-25.2, 2.6, -7), jar(1.1, "#d08058").at(-25.1, 2.6, -8.5))
    scene.block(*(box(0.7, 1, 0.7).at(X + 4.35, 0, z) for z in (-1.8, 1.8)))
    leaf = box(0.08, 2.8, 1.6).at(z=0.8).of(PAINTED) + ball(0.07, 6).at(0.1, 1.2, 1.4).of(METAL, BRASS)
    door = scene.node("house_door", leaf, at=(X + 3.6, 0, -0.8), use="Open", animate="house_open",
                      label="House door", about="The door of the keeper's house, painted like the water.")
    door.animate(1.2, turn=[(0, 0, 0), (0, -75, 0), (0, -150, 0)])
    scene.node(shape=box(0.2, 2, 1.6).at(X + 3.6), blocks=True, hidden=True, when="not house_open")
    add_night_light(scene, (X + 4.2, 3.1, 1.5))
    scene.spawn("porch", (-19.3, 0, 4.9), 48, label="Porch",
                about="Under the aqueduct, the keeper's house backs on to the cliff.")


def _diagram() -> Shape:
    """The works, as the keeper painted them on a wall that faces +Z."""
    chart = box(4.4, 2.5, 0.04).tinted(CANVAS) + box(4.6, 2.7, 0.02).at(y=-0.1).of(TIMBER)
    for x, y, name, holds in ((-1.4, 1.35, "CISTERN", 8), (0, 0.95, "WELL", 5), (1.4, 0.55, "CUP", 3)):
        chart += join(box(0.8, 0.06, 0.06).at(x, y + 0.08 * mark) for mark in range(holds)).tinted("#12939a")
        chart += lettering(f"{name} {holds}", 0.13).at(x, y - 0.15, 0.03).tinted(INK)
    arrows = [("→", -0.7, 1.4), ("→", 0.7, 1.0), ("↑", 1.4, 1.5), ("←", 0.9, 2.2), ("←", -0.9, 2.2)]
    chart += join(lettering(arrow, 0.25).at(x, y, 0.03) for arrow, x, y in arrows).tinted(INK)
    return chart + lettering("WHEEL", 0.13).at(0, 2.2, 0.03).tinted(INK)


def _bath(inside: Node) -> None:
    tub = lathe([(0.5, 0), (0.68, 0.3), (0.76, 0.9), (0.68, 0.9), (0.6, 0.3), (0, 0.12)], 12)
    tub = tub.scaled(1.5, 1, 1)
    tap = tube([(-1.25, 0, 0), (-1.25, 1.2, 0), (-1, 1.3, 0), (-0.85, 1.1, 0)], 0.04).of(METAL, BRASS)
    tap += (tube([(-1, 1.25, 0), (-0.65, 0.8, 0.2)], 0.015, sides=3)
            + ball(0.09, 5).at(-0.65, 0.74, 0.2)).of(METAL, BRASS)
    line = lathe([(0.645, 0.68), (0.64, 0.64)], 12).scaled(1.5, 1, 1).of(METAL, BRASS)
    place = inside.node(at=(-1.4, 0, -3.9))
    bath = place.node("bath", verdigris(tub) + tap + line, use="Fill or empty", label="Copper bath",
                      about="A float, like those in the pools, shuts off its tap at a brass line.")
    place.block(tub)
    water = bath.node("bath_water", cylinder(0.66, 0.01, 12).scaled(1.5, 1, 1).of(SPRAY, "#28a8b8"),
                      animate="bath", steps=4)
    water.animate(2, move=[(0, y, 0) for y in (0.1, 0.45, 0.65, 0.87)],
                  scale=[(wide, 1, wide) for wide in (0.1, 0.96, 1, 1.04)])
    stone = rock(0.7, 0.6, 0.6, 2).of(ROCK, "#a09088") + cylinder(0.015, 4, 4).tinted(CANVAS)
    cobble = place.node("cobble", stone, at=(0.2, 1.65, 0), use="Lower or raise", animate="cobble_in_bath",
                        label="Cobble on a rope", about="Somebody has rigged a big cobble over the bath.")
    cobble.animate(1.2, move=[(0, 0, 0), (0, -0.95, 0)])


def _chest(inside: Node) -> None:
    place = inside.node(at=(0.8, 0, 4.3), turn=(0, 180, 0))
    bands = box(0.08, 0.1, 0.84).at(0.45, 0, 0.4).paired().tinted(BRASS)
    place.add(box(1.3, 0.55, 0.8, 0.03).of(TIMBER), box(1.15, 0.02, 0.66).at(y=0.55).tinted("#a83c30"))
    place.block(box(1.3, 1, 0.8))
    lid = place.node("chest", box(1.34, 0.16, 0.82, 0.05).at(z=0.4).of(TIMBER) + bands.at(y=0.07),
                     at=(0, 0.55, -0.4), use="Open", animate="chest_open", label="Blanket chest",
                     about="Something in it clanks when you tread on the boards.")
    lid.animate(0.8, turn=[(0, 0, 0), (-100, 0, 0)])
    place.node("handwheel", handwheel(0.36).turned(x=-70).of(METAL, BRASS), at=(0, 0.7, 0), use="Take",
               when="chest_open and not handwheel and not handwheel_fitted", label="Handwheel",
               about="It is stamped LOWER SLUICE.")


def _furniture() -> Shape:
    bed = box(2.2, 0.4, 1.3, 0.04).of(TIMBER) + box(2.1, 0.2, 1.2, 0.08).at(y=0.4).tinted("#a83c30")
    bed += box(0.45, 0.14, 0.9, 0.06).at(-0.75, 0.6).tinted(CANVAS)
    rug = join(rectangle(-wide, -1.4 * wide, wide, 1.4 * wide, 0.05 - wide / 60).tinted(colour)
               for wide, colour
               in ((1.7, "#8c2c28"), (1.5, SAFFRON), (1.4, "#1f6f70"), (0.7, CANVAS), (0.6, "#8c2c28")))
    beams = join(box(7, 0.3, 0.25).at(0, 4.1, z) for z in (-3.9, -1.3, 1.3, 3.9)).of(TIMBER)
    shelf = box(2.6, 0.06, 0.4).of(TIMBER)
    shelf += join(jar(0.4, tint).at(0.4 + 0.35 * i, 0.06) for i, tint in enumerate((COPPER, SAFFRON, CANVAS)))
    shelf += join(box(0.09, 0.3 + i % 3 * 0.04, 0.24).at(-1.1 + 0.1 * i, 0.06).tinted(
        ("#8c2c28", "#1f6f70", "#b88c48")[i * i % 3]).tinted(grey(1 - i % 2 * 0.3)) for i in range(10))
    return bed.at(-2.2, 0, 4.2) + rug + beams + shelf.at(-1.6, 2, 4.8) + shelf.at(1.6, 1.8, -4.8)


def build_house(scene: Scene) -> None:
    _outside(scene)
    inside = scene.node(at=(X, 0, 0), section=22, footsteps="wood")
    inside.floor(rectangle(-3.2, -4.7, 3.2, 4.7), rectangle(3.2, -0.55, 4.3, 0.55))
    inside.block(box(2.2, 1, 1.3).at(-2.2, 0, 4.2))
    plaster = join(card(wide, 3.2).at(0, 2.8, 0.01 - away).turned(y=turn)
                   for wide, away, turn in ((7, 5, 0), (10, 3.5, 90), (7, 5, 180)))
    inside.add(plaster.of(DRESSED, "#ffe8d8"), _furniture(), rectangle(-3.5, -5, 3.5, 5, 0.015).of(TIMBER),
               plaque("WASTE NOT", 0.2, 2).turned(y=90).at(-3.45, 3.85))
    inside.node("diagram", _diagram(), at=(-3.46, 1, 0), turn=(0, 90, 0), label="Diagram", reach=7, about=(
        "A diagram shows a ring. The Cistern, of 8 measures, feeds the Well, of 5. That feeds the Cup, of "
        "3, which the Wheel lifts back to the Cistern."))
    add_paper(inside, "daybook", (-1.9, 0, 1.9), 70, "Keeper's daybook", "It is swollen with damp.")
    add_lantern(inside, (0, 3.2, 0), "", intensity=16, reach=8)
    inside.add(cylinder(0.015, 0.8, 4).at(y=3.65).tinted(INK))
    add_keepers_lamp(inside, "house", (2.6, 0, -4.1))
    _bath(inside)
    _chest(inside)
    inside.spawn("house", (2.8, 0, 0), 82, label="Keeper's house", reach=6.5,
                 about="One cool room, with a bed, a chest and a copper bath.")
