"""Small things that are all over the mountain. Each faces +Z, or is given the way that it faces."""

import math
import random
from typing import Sequence

from palette import BINDINGS, BRASS, FLAME, GILT, INDIGO, IRON, METAL, MIDNIGHT, PAVING, SNOW, STONE, TIMBER
from sheaf.kit import (Node, Shape, Vec, around, ball, beam, between, box, card, cylinder, join, journal,
                       lathe, lectern, lettering, mesh, patch, prism, rectangle, sag, stairs, sweep, tube)


def polygon(apothem: float, sides: int = 12) -> list[Vec]:
    """The corners of a polygon that has the middle of a side at +Z."""
    return [around(apothem / math.cos(math.pi / sides), (i + 0.5) * 360 / sides) for i in range(sides)]


def disc(radius: float, sides: int = 20) -> Shape:
    return patch(polygon(radius, sides))


def hoop(radius: float, thickness: float, sides: int = 20) -> Shape:
    """A level ring of square section."""
    low, high, half = radius - thickness / 2, radius + thickness / 2, thickness / 2
    return lathe([(low, -half), (high, -half), (high, half), (low, half), (low, -half)], sides)


def star(radius: float, points: int = 4) -> Shape:
    rim = [around(radius * (0.36 if i % 2 else 1), 180 * i / points) for i in range(2 * points)]
    faces = [(i, (i + 1) % len(rim), len(rim)) for i in range(len(rim))]
    return mesh([*rim, (0, 0, 0)], faces).turned(x=90)


def sign(words: str, width: float, height: float = 0.2) -> Shape:
    """Gilt words on an indigo board, centred on the origin."""
    tall = height * (1.7 * words.count("\n") + 2)
    board = box(width, tall, 0.06).at(y=-tall / 2).of(METAL, INDIGO)
    frame = box(width + 0.1, tall + 0.1, 0.04).at(y=-tall / 2 - 0.05).of(METAL, BRASS)
    return board + frame + lettering(words, height, width=width - 0.2).at(z=0.04).of(GILT)


def porthole(radius: float) -> Shape:
    """An upright round of night sky in a brass rim."""
    return (disc(radius).tinted(MIDNIGHT) + hoop(radius, 0.1).of(METAL, BRASS)
            + cylinder(radius, 0.1, 20).at(y=-0.11).of(METAL, BRASS)).turned(x=90)


def parapet(path: Sequence[Vec]) -> Shape:
    """A low wall with snow along it."""
    wall = sweep([(-0.25, -0.4), (0.25, -0.4), (0.25, 0.8), (-0.25, 0.8)], path).of(STONE)
    snow = [(-0.33, 0.8), (0.33, 0.8), (0.3, 0.93), (0.12, 1.0), (-0.12, 1.0), (-0.3, 0.93)]
    return wall + sweep(snow, path, smooth=60).of(SNOW)


def drift(size: float) -> Shape:
    return lathe([(size, 0), (0.7 * size, 0.1), (0.3 * size, 0.3), (0, 0.36)], 9).scaled(1, 1, 0.4).of(SNOW)


def compass_rose(radius: float) -> Shape:
    """An inlay for paving."""
    points = star(radius * 0.97, 8).turned(x=-90).at(y=0.025) + hoop(radius, 0.14, 24).at(y=-0.04)
    return disc(radius - 0.03, 24).turned(y=7.5).at(y=0.012).of(METAL, INDIGO) + points.of(METAL, BRASS)


def bunting(start: Vec, end: Vec) -> Shape:
    path = sag(start, end, 0.06 * math.dist(start, end), round(2 * math.dist(start, end)))
    flags = join(mesh([a, between(a, b, 0.7), between(a, (b[0], a[1] - 1, b[2]), 0.38)], [(0, 1, 2)])
                 .tinted(BINDINGS[i % len(BINDINGS)]) for i, (a, b) in enumerate(zip(path, path[1:])))
    return flags.two_sided() + tube(path, 0.012, sides=3).tinted(IRON)


def gable(width: float, depth: float, rise: float) -> Shape:
    """A snowy roof whose ridge runs along X, with its eaves at y = 0."""
    def slopes(inset: float, lift: float, thickness: float) -> Shape:
        eave = (0, lift + rise * inset, depth / 2 * (1 - inset))
        slope = beam(eave, (0, rise + lift, -0.03), width - inset, thickness, thickness / 4)
        return slope + slope.turned(y=180)

    return slopes(0, 0, 0.1).of(METAL, INDIGO) + slopes(0.35, 0.1, 0.16).of(SNOW)


def add_way(parent: Node, at: Vec, turn: float, length: float, rise: float = 0.0, width: float = 3.0) -> None:
    """A walled path or stair, which starts `at` a point and runs towards +Z before it is turned."""
    half = width / 2
    steps = stairs(width, rise, length, round(rise / 0.2)).turned(y=180) if rise else Shape()
    causeway = box(width + 0.9, 8, length).at(0, -8.005, length / 2).of(STONE)
    side = parapet([(3, 0, 0), (half + 0.2, 0, 0)]) + box(0.8, 1.3, 0.8, 0.04).at(half + 0.25).of(STONE)
    side += parapet([(half + 0.2, rise * 0.3 / length, 0.3), (half + 0.2, rise, length)])
    side += ball(0.5, 6).scaled(1, 0.4, 1).at(half + 0.25, 1.32).of(SNOW)
    if rise:
        side += prism([(0, 0), (length, 0), (length, rise)], 0.46).turned(y=-90).at(half + 0.2).of(STONE)
    parent.add((steps.of(PAVING) + causeway + side.paired()).turned(y=turn).at(*at))
    x, foot, head = half - 0.3, -0.15, length - 0.15
    ramp = patch([(-x, 0, foot), (x, 0, foot), (x, rise, head), (-x, rise, head)])
    landings = rectangle(-x, -0.7, x, foot) + rectangle(-x, head, x, length + 0.6, rise)
    parent.floor((ramp + landings).turned(y=turn).at(*at))


def turret(apothem: float) -> Shape:
    """An eight-sided tower, whose paved top is at y = 0."""
    profile = [(apothem + 0.8, -14), (apothem - 0.2, -1), (apothem + 0.35, -0.4), (apothem + 0.35, -0.01),
               (apothem - 0.2, -0.01)]
    return lathe(profile, 8, 0).turned(y=22.5).of(STONE) + patch(polygon(apothem, 8)).of(PAVING)


def bookcase(seed: int) -> Shape:
    chance = random.Random(seed)
    case = box(2.2, 1.5, 0.08).at(z=-0.2) + box(0.08, 1.5, 0.44).at(1.1).paired()
    case += join(box(2.3, 0.07, 0.46).at(y=y) for y in (0.05, 0.55, 1.03, 1.5))
    books = join(card(0.11, tall).at(0.125 * i - 1, y + tall / 2, 0.16).tinted(chance.choice(BINDINGS))
                 for y in (0.12, 0.62, 1.1) for i in range(17) if (tall := chance.uniform(0.22, 0.38)) > 0.24)
    globe = lathe([(0.16, 0), (0.03, 0.06), (0.03, 0.2)], 6) + hoop(0.25, 0.03, 10).turned(x=90).at(y=0.42)
    globe = globe.of(METAL, BRASS) + ball(0.21, 8).at(y=0.42).of(METAL, chance.choice(BINDINGS))
    return case.of(TIMBER) + books + globe.at(chance.uniform(-0.8, 0.8), 1.57)


def add_lamp_post(parent: Node, at: Vec, intensity: float = 12) -> None:
    post = lathe([(0.14, 0), (0.12, 0.5), (0.06, 0.6), (0.05, 2.3), (0.16, 2.42)], 6, 0).of(METAL, IRON)
    light = lathe([(0.12, 2.42), (0.19, 2.82)], 6, 0).of(FLAME)
    cap = lathe([(0, 2.82), (0.28, 2.8), (0.08, 3.02), (0, 3.25)], 6, 0).of(METAL, BRASS)
    parent.add((post + light + cap).at(*at))
    parent.block(box(0.2, 1, 0.2).at(*at))
    parent.lamp((at[0], at[1] + 2.6, at[2]), "#ffae5c", intensity, 10)


def add_plate(parent: Node, name: str, at: Vec, radius: float, words: str, about: str, turn: float = 0,
              reach: float = 7) -> None:
    """Something to stand on that the script hears of. They all look alike, so that one teaches the rest."""
    face = disc(radius).at(y=0.05).of(METAL, INDIGO)
    rim = lathe([(radius + 0.12, 0), (radius + 0.06, 0.07), (radius - 0.08, 0.05)], 20)
    mark = lettering(words, radius * 0.36, width=radius * 1.5).turned(x=-90).at(y=0.06).of(GILT)
    parent.add((face + rim.of(METAL, BRASS) + mark).turned(y=turn).at(*at))
    parent.node(name, disc(radius + 0.1, 10).at(y=0.05), at=at, region="sticky", hidden=True,
                label=name.replace("_", " ").capitalize(), about=about, reach=reach)


def add_journal(parent: Node, name: str, at: Vec, turn: float, label: str, about: str) -> None:
    """Its words are in NAME.txt."""
    parent.add(lectern().of(TIMBER).turned(y=turn).at(*at))
    parent.block(box(0.5, 0.9, 0.5).at(*at))
    parent.node(name, journal("#b0482e").scaled(1.3), at=(at[0], at[1] + 1.05, at[2]), turn=(32, turn, 0),
                use="Read", text=f"{name}.txt", label=label, about=about)


def horn() -> Shape:
    """The mouth of a speaking-tube, on its pipe."""
    pipe = tube([(0, 0, 0), (0, 1.3, 0), (0, 1.5, 0.06), (0, 1.58, 0.25)], 0.05, sides=8)
    flare = [(0.05, 0), (0.08, 0.15), (0.16, 0.28), (0.28, 0.34), (0.13, 0.27), (0, 0.1)]
    mouth = lathe(flare, 12).turned(x=85).at(0, 1.58, 0.22)
    return join([pipe, mouth, cylinder(0.14, 0.12, 8)]).of(METAL, BRASS)
