"""What turns up all over the works: levers, lamps, papers, gauges, pennants and falling water."""

import math
import random

from palette import BRASS, COPPER, DRESSED, INK, IRON, METAL, SPRAY, TIMBER, WATER
from sheaf.kit import (Node, Shape, Vec, add_lantern, ball, box, card, cylinder, gear, handwheel, join,
                       journal, lathe, lectern, lettering, mesh, mix, noise, surface)
from signs import carving
from stonework import plaque, verdigris

NEAR = 34
"""Metres within which small things are drawn."""


def pedestal(parent: Node, at: Vec, facing: float, words: str) -> Node:
    """A block for a machine to stand on, and a node at its foot whose +Z is towards the user."""
    stone = box(1.1, 0.9, 0.6, 0.06).of(DRESSED, "#d8b8a0") + plaque(words, 0.13, 1).at(0, 0.52, 0.3)
    place = parent.node(shape=stone, at=at, turn=(0, facing, 0), section=NEAR)
    place.block(box(1.1, 1, 0.6))
    return place


def add_lever(place: Node, name: str, value: str, label: str, about: str, **extras: str) -> None:
    handle = cylinder(0.035, 0.85, 6).tinted(IRON) + ball(0.09, 8).at(y=0.88).tinted(BRASS)
    shape = (handle + gear(0.22, 8, 0.12, 0).tinted(COPPER)).of(METAL)
    lever = place.node(name, shape, at=(0, 0.98, 0), turn=(0, 0, 30), use="Pull", animate=value, label=label,
                       about=about)
    lever.extras.update(extras)
    lever.animate(0.6, turn=[(0, 0, 0), (0, 0, -60)])


def spindle() -> Shape:
    return verdigris(lathe([(0.25, 0.9), (0.12, 1.05), (0.12, 1.45), (0, 1.55)], 8)
                     + cylinder(0.05, 0.42, 6).turned(x=90).at(y=1.35))


def add_handwheel(place: Node, name: str, value: str, **extras: str) -> None:
    wheel = place.node(name, handwheel(0.48).of(METAL, BRASS), at=(0, 1.35, 0.4), animate=value)
    wheel.extras.update(extras)
    wheel.animate(2, turn=[(0, 0, -120 * third) for third in range(4)])


def add_gauge(parent: Node, pool: str, at: Vec, facing: float, holds: int) -> None:
    """A glass in which the level of a pool can be read from the bank."""
    value = "mark" if pool == "well" else pool
    place = pedestal(parent, at, facing, pool.upper())
    tall = 0.14 * holds + 0.2
    ticks = join((card(0.28, 0.012).at(-0.02) + lettering(str(mark), 0.09, 0.16).at(0.18, 0.01))
                 .at(0, 0.05 + 0.14 * mark, -0.045) for mark in range(holds + 1))
    frame = verdigris(box(0.58, tall, 0.08).at(z=-0.1)) + ticks.of(DRESSED, INK)
    frame += card(0.5, tall - 0.04).at(0, tall / 2 - 0.02, -0.054).of(DRESSED)
    place.node(f"gauge_{pool}", frame, at=(0, 0.9, 0), use="Read", label=f"{pool.title()} gauge",
               about=f"A glass that reads {{{value}}}, of {holds}. From here you can see down into the pool.")
    level = place.node(f"{pool}_glass", cylinder(0.08, 0.14 * holds, 6).of(SPRAY, "#18b8d0"), at=(0, 0.95, 0),
                       animate=value, steps=holds + 1)
    level.animate(holds, scale=[(1, 0.01, 1), (1, 1, 1)])


def add_carving(parent: Node, pool: str, name: str, at: Vec, radius: float, reach: float) -> None:
    """The sign under a pool, which shows when that is dry."""
    parent.add(carving(name, radius).at(*at))
    parent.node(f"{name}_carving", at=at, when=f"{pool} == 0", reach=reach,
                label=f"Carving in the {pool.title()}",
                about=f"On the dry floor of the {pool.title()} is carved a great {name}.")


def add_pool(parent: Node, value: str, sheet: Shape, marks: int, rise: float, seconds: float) -> None:
    """Water that stands `rise` higher for each mark of its value."""
    water = parent.node(f"{value}_level", sheet.of(WATER), water=True, animate=value, steps=marks + 1)
    water.animate(seconds * marks, move=[(0, 0, 0), (0, rise * marks, 0)])


def add_keepers_lamp(parent: Node, place: str, at: Vec) -> None:
    """One of seven that burn day and night, once a player has lit them."""
    x, y, z = at
    stem = verdigris(lathe([(0.3, 0), (0.1, 0.25), (0.06, 1.1), (0.26, 1.35), (0, 1.35)], 6))
    parent.node(f"lamp_{place}", stem, at=at, use="Light", blocks=True, label=f"{place.title()} lamp",
                about="One of the keeper's seven lamps, with a flint on a chain.")
    add_lantern(parent, (x, y + 1.35, z), f"lamp_{place}", size=1.7)


def add_night_light(parent: Node, at: Vec) -> None:
    add_lantern(parent, at, intensity=26, reach=16, size=1.4)


def add_floodlight(parent: Node, at: Vec) -> None:
    """It stands for the light of many lanterns, thrown back by water and stone."""
    parent.node(when="night").lamp(at, "#ffd0a0", 170, 30)


def add_paper(parent: Node, name: str, at: Vec, facing: float, label: str, about: str) -> None:
    """A journal on a stand, whose words are in papers/NAME.txt."""
    stand = parent.node(shape=lectern().of(TIMBER), at=at, turn=(0, facing, 0), section=NEAR)
    stand.block(box(0.5, 1, 0.5))
    stand.node(name, journal("#1f7f78").scaled(1.3), at=(0, 1.05, 0), turn=(32, 0, 0), use="Read",
               text=f"papers/{name}.txt", label=label, about=about)


def add_pennant(parent: Node, at: Vec, height: float) -> None:
    """It streams towards the north-east, as they all do."""
    x, y, z = at
    parent.add(cylinder(0.05, height, 5).of(TIMBER).at(*at))
    cloth = surface(lambda u, v: (0.2 * u * math.sin(8 * u), (v - 0.5) * 0.7 * (1.05 - u), -3 * u), 6, 1)
    flag = parent.node(shape=cloth.two_sided().of(SPRAY, "#68e8f0"), at=(x, y + height - 0.4, z),
                       turn=(0, -55, 0), animate="windy", loop=True, clip="wind")
    flag.animate(1.6, turn=[(0, 0, 0), (3, 6, 10), (0, 0, 0), (-3, -6, -10), (0, 0, 0)], clip="wind")


def add_fall(parent: Node, name: str, lip: Vec, drop: float, width: float, value: str, when: str = "",
             facing: float = 0.0) -> None:
    """Water that leaps towards +Z from `lip` while `value` holds, and `when` too."""
    def curve(u: float, v: float) -> Vec:
        t = 1 - v
        return ((u - 0.5) * width * (1 + 0.3 * t), -drop * t**3, 1.3 * t + 0.35 * t * math.sin(math.pi * u))

    chance = random.Random(name)
    sheet = surface(curve, 6, 7).two_sided()
    sheet = sheet.painted(lambda p, _: mix("#48b4c0", "#ffffff", 2.6 * noise(p[0] * 4, p[1] / 5) - 0.6))
    fall = parent.node(shape=sheet.of(SPRAY), at=lip, turn=(0, facing, 0), when=when or value,
                       sound="sounds/fall.ogg", range=45, caption="Falling water")
    dart = mesh([(0, 0, 0), (0.09, 0.25, 0), (0, 1.3, 0), (-0.09, 0.25, 0)], [range(4)]).two_sided()
    darts = join(dart.at(chance.uniform(-0.65, 0.65) * width, chance.uniform(-1.5, 0), 1.7) for _ in range(4))
    stream = join(darts.at(y=-1.5 - 1.5 * row) for row in range(int(drop / 1.5) - 1))
    spray = fall.node(name, stream.of(SPRAY), animate=value, loop=True)
    spray.animate(0.25, move=[(0, 0, 0), (0, -1.5, 0)])
