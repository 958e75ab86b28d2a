"""The Source: three stopped springs in a hollow of the rock, and what happens when they run."""

import random

from fittings import (add_fall, add_floodlight, add_handwheel, add_keepers_lamp, add_night_light, pedestal,
                      spindle)
from palette import BLOSSOM, BRASS, CANVAS, COPPER, DRESSED, FROND, GLEAM, METAL, PAVING, WALL
from plan import CANAL_Z, SOURCE_X
from plants import creeper, fern, palm
from sheaf.kit import (Colour, Node, Scene, Shape, Vec, add_linking_book, around, ball, box, cylinder, ease,
                       join, journal, lathe, mix, patch, rectangle, surface)
from stonework import column, cornice, dome, mass, niche, paving, verdigris, weathered

SPRINGS = (("left", -1), ("middle", 0), ("right", 1))


def _shrine() -> Shape:
    """A front cut in the cliff, which faces +Z."""
    front = Shape()
    for _, side in SPRINGS:
        tall = 13 if side else 16
        mouth = verdigris(lathe([(0.6, 0), (0.7, 0.8), (1.1, 1.3), (0.8, 1.3), (0, 0.4)], 8)).turned(x=90)
        tower = mass(-2.9, -6, 2.9, 0, -1, tall) + niche(3.2, tall - 2.5, "#58a898").at(y=0.3)
        tower += column(tall - 0.4, 0.38).at(2.45, 0, 0.4).paired() + dome(2.3).at(0, tall + 0.1, -2)
        tower += cornice([(-2.9, tall, -6), (-2.9, tall, 0.5), (2.9, tall, 0.5), (2.9, tall, -6)], 0.5)
        front += (tower + mouth.at(0, tall - 5)).at(6.2 * side, 0, 1.2 * abs(side))
    return front


def _petal(size: float) -> Shape:
    """Hinged at the origin, and curving over towards -Z."""
    def place(u: float, v: float) -> Vec:
        wide = (0.5 + 1.9 * v) * (1 - v**1.5)
        return ((2 * u - 1) * wide * 0.85, size * v,
                2.2 * v * (1 - v) - 1.15 * v - 0.35 * wide * (2 * u - 1) ** 2)

    lining = surface(lambda u, v: place(1 - u, v), 2, 5).of(METAL)
    return verdigris(surface(place, 2, 5)) + lining.painted(lambda p, _: mix(BRASS, BLOSSOM, p[1] / size))


def _sea(x: float, y: float) -> Colour:
    if y < 0.62 - 4 * abs(x - 0.55) ** 1.5 and y > 0.33:
        return "#14161c"
    if y < 0.4:
        return mix("#30e0d0", "#0c3050", ease(0.1, 0.4, y))
    return mix("#f0a878", "#202858", ease(0.4, 0.9, y))


def _bud(island: Node) -> None:
    for index in range(8):
        petal = island.node(shape=_petal(3), at=around(1.2, 45 * index, 0.05), turn=(0, 45 * index, 0),
                            animate="finished", clip="bloom")
        petal.animate(7, turn=[(0, 0, 0), (0, 0, 0), (35, 0, 0), (85, 0, 0)], clip="bloom",
                      scale=[(1, 1, 1), (1, 1, 1), (1, 1, 0.8), (1, 0.9, 0.12)])
    island.node(shape=cylinder(1.7, 3, 8), blocks=True, hidden=True, when="not finished")
    island.node("bud", at=(-2, 1, 0), when="not finished", label="Copper bud",
                about="In the middle of the island stands a copper bud, taller than you and tightly shut.")
    gift = island.node(when="finished")
    add_linking_book(gift, "skerry_book", "urn:sheaf:age:skerry", (0, 0, 0.45), -90, label="The Skerry",
                     view=_sea,
                     about="Its picture shows a black rock, in a sea that glows.", material=DRESSED)
    gift.add(column(0.95, 0.12).at(0, 0, -0.45))
    gift.node("last_letter", journal(CANVAS), at=(0, 0.96, -0.45), turn=(0, -90, 0), use="Read",
              label="Last letter", about="It is addressed: To the new keeper.")
    gift.lamp((-1, 2.5, 0), "#ffd8a0", 20, 10)


def _spring(island: Node) -> None:
    """What comes out with the river."""
    chance = random.Random(8)
    lily = cylinder(0.55, 0.02, 7).tinted(FROND) + lathe([(0, 0), (0.25, 0.25), (0, 0.1)], 6).tinted(BLOSSOM)
    growth = join(lily.at(*around(chance.uniform(7.5, 13), chance.uniform(-50, 240), -0.3))
                  for _ in range(26))
    for seed, root in enumerate([(12.6, 15.5, -2.6), (12.6, 15.5, 2.6), (11.4, 12.6, -8.6),
                                 (11.4, 12.6, 8.6)]):
        growth += creeper(6, BLOSSOM if seed % 2 else FROND, seed).turned(y=-90).at(*root)
    green = island.node(shape=growth, when="finished", sound="stock:birds", range=40, caption="Birds sing",
                        about="Three falls thunder into a pool of lilies.")
    motes = join(ball(0.05, 3).at(*around(chance.uniform(2, 11), chance.uniform(0, 360),
                                          chance.uniform(1.5, 9)))
                 for _ in range(60))
    green.node("motes", motes.of(GLEAM), animate="finished", loop=True).animate(
        60, turn=[(0, 120 * third, 0) for third in range(4)])


def build_source(scene: Scene) -> None:
    island = scene.node(at=(SOURCE_X, 0, CANAL_Z), section=42)
    plinth = lathe([(6.9, -1), (6.9, -0.12), (6.5, -0.12), (6.5, 0)], 24, 20).of(WALL)
    inlay = join(lathe([(radius + 0.25, 0.02), (radius, 0.02)], 24)
                 for radius in (3.9, 6.1)).of(DRESSED, COPPER)
    island.add(plinth, weathered(lathe([(6.5, 0), (3, 0), (0, 0)], 24).of(PAVING)), inlay,
               mass(-14, 1.45, -5, 4, -1, -0.02), paving(-14, 1.45, -5, 4, -0.02))
    scene.node(shape=_shrine().turned(y=-90), at=(SOURCE_X + 13, 0, CANAL_Z), section=90)
    for seed, turn in enumerate((20, 165, 200, -15)):
        islet = ball(2, 6).scaled(1, 0.4, 1).of(DRESSED, "#c08860") + palm(8 + seed, seed)
        islet += fern(2, seed).at(1, 0.5)
        island.add(islet.at(*around(13.5, turn, -0.3)))
    island.floor(patch([around(6.2, 15 * i) for i in range(24)]), rectangle(-13.6, 1.4, -4.5, 3.7))
    for name, side in SPRINGS:
        place = pedestal(island, around(5.2, 90 - 32 * side), -90 - 32 * side, f"{name.upper()}\nSPRING")
        place.add(spindle())
        add_handwheel(place, f"spring_{name}", f"spring_{name}", use="Open", label=f"{name.title()} spring",
                      about="A handwheel, newly oiled. It opens one of the copper mouths in the cliff.")
        add_fall(island, f"{name}_fall", (11.9 - 1.2 * abs(side), 8 if side else 11, 6.2 * side), 11.5, 1.5,
                 f"spring_{name}", facing=-90)
    add_floodlight(island, (3, 8, 0))
    _bud(island)
    _spring(island)
    add_keepers_lamp(island, "source", (-3.4, 0, -4.2))
    for z in (-5.6, 5.6):
        island.add(box(0.5, 1.4, 0.5, 0.05).of(DRESSED).at(1.5, 0, z))
        island.block(box(0.5, 1, 0.5).at(1.5, 0, z))
        add_night_light(island, (1.5, 1.4, z))
    island.spawn("source", (-11, 0, 2.6), -82, label="The Source", about=(
        "The Source is a round island in a hollow of the rock. Three copper mouths look down on it."))
