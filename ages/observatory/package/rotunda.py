"""The three houses are all of one pattern: twelve framed walls and a dome, with the door at +Z."""

import math
import random

from fittings import disc, polygon, sign, star
from palette import BOARDS, BRASS, GILT, INDIGO, METAL, PLASTER, SNOW, STONE, TILES, TIMBER, WINDOW
from sheaf.kit import (Node, Scene, Shape, Vec, arch, archway, around, beam, box, card, join, lathe, patch,
                       rectangle, surface, tube)

WALL_HEIGHT = 4.4


def side_of(apothem: float) -> float:
    return 2 * apothem * math.tan(math.pi / 12)


def _window() -> Shape:
    def pane(half: float, sill: float) -> Shape:
        head = [(x, 0, z - 3.1) for x, _, z in (around(half, 90 + 30 * i) for i in range(7))]
        return patch([(-half, 0, -sill), (half, 0, -sill), *head]).turned(x=90)

    bars = card(0.06, 1.7).at(y=2.65) + card(0.8, 0.06).at(y=2.9)
    return (pane(0.53, 1.7).at(z=0.17) + bars.at(z=0.21)).of(TIMBER) + pane(0.4, 1.82).at(z=0.19).of(WINDOW)


def _bay(apothem: float) -> Shape:
    side = side_of(apothem) + 0.1
    wall = box(side, 1.2, 0.5).of(STONE) + box(side, WALL_HEIGHT - 1.2, 0.3).at(y=1.2).of(PLASTER)
    frame = box(side, 0.2, 0.56).at(y=1.15) + box(side, 0.3, 0.44).at(y=WALL_HEIGHT - 0.3)
    frame += beam((side / 2 - 0.1, 3.2, 0), (side / 2 - 0.9, 4.2, 0), 0.38, 0.14).paired()
    frame += box(0.4, WALL_HEIGHT, 0.64).turned(y=15).at(side / 2 - 0.05)
    return (wall + frame.of(TIMBER) + _window()).at(z=apothem)


def inner_windows(apothem: float) -> Shape:
    return join(_window().turned(y=180).at(z=apothem).turned(y=turn) for turn in range(30, 360, 30))


def walls(apothem: float) -> Shape:
    """All but the door's, with the eaves."""
    bay, top = _bay(apothem), WALL_HEIGHT
    corner = apothem / math.cos(math.pi / 12)
    eaves = lathe([(apothem - 0.4, top + 0.3), (apothem - 0.4, top), (corner + 0.9, top - 0.05),
                   (corner + 0.9, top + 0.08)], 12, 0).of(TIMBER)
    eaves += lathe([(corner + 0.95, top + 0.08), (corner + 0.85, top + 0.25), (apothem - 0.3, top + 0.55)],
                   12, 40).of(SNOW)
    return join(bay.turned(y=turn) for turn in range(30, 360, 30)) + eaves.turned(y=15)


def portal(apothem: float, name: str) -> Shape:
    stonework = archway(side_of(apothem) + 0.2, WALL_HEIGHT - 0.1, 0.9, 2.1, 3.0).of(STONE)
    ring = arch(2.06, 2.98, 0.3, 1.0, 9).of(PLASTER)
    return (stonework + ring + sign(name, 2.6, 0.24).at(0, 3.7, 0.52)).at(z=apothem)


def footing(apothem: float, depth: float) -> Shape:
    corner = apothem / math.cos(math.pi / 12)
    base = lathe([(corner + 1.6, -depth), (corner + 0.5, -0.5), (corner + 0.7, -0.4), (corner + 0.7, -0.02),
                  (apothem - 0.1, -0.02)], 12, 0)
    return base.turned(y=15).of(STONE)


def add_boards(room: Node, apothem: float) -> None:
    room.node(shape=patch(polygon(apothem)).divided(3).of(BOARDS), footsteps="wood")
    room.floor(patch(polygon(apothem - 0.55)), rectangle(-0.8, apothem - 0.7, 0.8, apothem + 0.8))


def _on_petal(radius: float, u: float, v: float) -> Vec:
    rise = v * math.pi / 2 * 0.985
    return around(radius * math.cos(rise), 30 * u - 15, radius * 1.08 * math.sin(rise))


def petal(radius: float) -> Shape:
    """A twelfth of a dome that springs from y = 0 and lies towards +Z."""
    return surface(lambda u, v: _on_petal(radius, u, v), 2, 6).of(TILES)


def rib(radius: float) -> Shape:
    path = [_on_petal(radius - 0.04, 0.01, v / 6) for v in range(7)]
    return tube(path, radius * 0.024, radius * 0.012, sides=4).of(METAL, BRASS)


def lining(radius: float, seed: int) -> Shape:
    """The inside of a petal, which is painted with stars."""
    chance = random.Random(seed)
    stars = join(star(radius * chance.uniform(0.014, 0.035)).turned(y=180).at(z=radius * 0.955 - 0.12)
                 .turned(-8 - 10 * row, chance.uniform(-11, 11)).scaled(1, 1.08, 1) for row in range(7))
    return surface(lambda u, v: _on_petal(radius - 0.12, 1 - u, v), 2, 6).of(METAL, INDIGO) + stars.of(GILT)


def dome(radius: float) -> Shape:
    top = radius * 1.08
    cap = lathe([(radius * 0.42, top * 0.9), (radius * 0.38, top * 0.96), (0, top + 0.2)], 12).of(SNOW)
    finial = lathe([(0.35, top), (0.08, top + 0.6), (0.26, top + 0.9), (0.06, top + 1.2), (0, top + 2.4)], 6)
    segment = petal(radius) + rib(radius)
    return join(segment.turned(y=30 * i) for i in range(12)) + cap + finial.of(METAL, BRASS)


def ceiling(radius: float) -> Shape:
    boss = disc(0.5, 8).turned(x=180).at(y=radius * 1.08 - 0.3).of(GILT)
    return join(lining(radius, i).turned(y=30 * i) for i in range(12)) + boss


def add_house(scene: Scene, apothem: float, name: str, at: Vec, turn: float) -> Node:
    """Gives the room inside it, which is drawn only from near by."""
    shell = footing(apothem, 9) + walls(apothem) + portal(apothem, name)
    scene.add((shell + dome(apothem - 0.1).at(y=WALL_HEIGHT + 0.2)).turned(y=turn).at(*at))
    room = scene.node(shape=ceiling(apothem - 0.1).at(y=WALL_HEIGHT + 0.2), at=at, turn=(0, turn, 0),
                      section=20)
    add_boards(room, apothem)
    return room
