"""The arcades on three sides of the courtyard, and the balustrade on the fourth."""

from palette import PLASTER, STONE, TEAL, TILES, WINDOW_GLOW, WOOD
from sheaf.kit import (Node, Scene, Shape, arch, arched, archway, ball, beam, box, bush, join, lathe, prism,
                       tube)

BAY = 3.4
HALF = 3 * BAY
"""From the middle of the courtyard to each line of columns."""
DEPTH = 3.0
"""From the columns to the wall behind them."""


def _window(lit: bool = False) -> Shape:
    shutter = box(0.42, 1.15, 0.06).at(0.62, 0, 0.04).paired().of(WOOD, TEAL)
    sill = (box(1.1, 0.09, 0.3).at(y=-0.09) + box(1.0, 0.12, 0.14).at(y=1.15)).of(STONE)
    bars = (box(0.05, 1.15, 0.1) + box(0.8, 0.05, 0.1).at(y=0.7)).of(WOOD, "#e8d8c0")
    pane = box(0.8, 1.15, 0.04)
    return shutter + sill + bars + (pane.of(WINDOW_GLOW) if lit else pane.tinted("#2a2438"))


def _range() -> Shape:
    """One side of the cloister, along X and facing +Z, with its columns on z = 0."""
    column = lathe([(0.3, 0.2), (0.21, 0.32), (0.18, 1.1), (0.17, 1.85), (0.22, 1.9), (0.3, 2.1)], 10)
    column += box(0.62, 0.2, 0.62) + box(0.66, 0.12, 0.66).at(y=2.08)
    bay = archway(BAY, 2.2, 0.5, 2.84, 1.44).at(y=2.2).divided(1.6).of(PLASTER)
    bay += arch(2.8, 3.62, 0.24, 0.56, 9).of(STONE)
    middles = [BAY * (i - 2.5) for i in range(6)]
    length = 2 * (HALF + DEPTH)
    wall = box(length, 8, 0.4).at(z=-DEPTH - 0.2).divided(2).of(PLASTER)
    wall += box(length, 0.9, 0.06).at(z=-DEPTH).divided(2).of(PLASTER, "#78b0b8")
    door = arched(1.4, 2.5, 0.2).of(WOOD, TEAL) + arched(1.8, 2.7, 0.14).of(STONE)
    roofs = beam((0, 4.3, 0.7), (0, 5.6, -DEPTH), length, 0.14)
    roofs += beam((0, 7.8, -DEPTH + 0.7), (0, 9.4, -DEPTH - 3), length + 1, 0.16)
    rafters = join(beam((0, 4.1, 0.6), (0, 5.37, -DEPTH), 0.12, 0.16).at(BAY * i / 2) for i in range(-6, 7))
    bays = join((bay + _window(lit=i % 3 == 1).at(0, 6.05, -DEPTH)).at(x) for i, x in enumerate(middles))
    wall += beam((0, 4.2, 0.55), (0, 5.45, -DEPTH), length, 0.04).of(PLASTER)
    return (bays + join(column.at(BAY * i) for i in range(-3, 4)).of(STONE) + wall
            + door.at(1.5 * BAY, 0, -DEPTH).paired() + roofs.of(TILES) + rafters.of(WOOD, "#6a4630"))


def _gable() -> Shape:
    """The seaward end of a wing: a belvedere that closes the arcade."""
    body = box(6.4, 9.6, 3.4).at(y=-1).divided(1.8) + prism([(-3.2, 8.6), (3.2, 8.6), (0, 10)], 3.4)
    roof = beam((-3.7, 8.45, 0), (0.02, 10.1, 0), 4.2, 0.16).paired().of(TILES)
    band = box(6.6, 0.2, 3.6, 0.04).at(y=4.3).of(STONE)
    windows = join(_window(lit=y < 2).turned(y=-90).at(-3.2, y) for y in (1.7, 5.8))
    return body.of(PLASTER, "#fff0d8") + roof + band + windows + _window().at(-1.7, 6.05, 1.7)


def _balustrade() -> Shape:
    baluster = lathe([(0.07, 0.12), (0.11, 0.35), (0.05, 0.65), (0.08, 0.88)], 6, 80)
    panel = box(BAY, 0.14, 0.34) + box(BAY, 0.12, 0.36, 0.03).at(y=0.86)
    panel += join(baluster.at(0.4 * i) for i in range(-3, 4))
    post = box(0.5, 1.1, 0.5, 0.03) + box(0.62, 0.1, 0.62, 0.03).at(y=1.1) + ball(0.18, 8).at(y=1.36)
    panels = join(panel.at(BAY * (i - 2.5)) for i in range(6))
    return (panels + join(post.at(BAY * i) for i in range(-2, 3))).of(STONE)


def _creepers() -> Shape:
    clumps = [(0, 2.7), (0.15, 3.5), (-0.5, 4.1), (0.6, 4.2), (1.3, 4.3), (-1.2, 4.3)]
    vine = tube([(0.26, 0, 0.3), (0.1, 0.8, 0.22), (-0.16, 1.6, 0.2), (0, 2.7, 0.35)], 0.04, sides=4)
    creeper = vine.of(WOOD, "#5a4030") + join(
        bush(0.55 + 0.1 * (i % 3), "#6f9450" if i % 3 == 2 else "#e8609c", i, 8).at(x, y, 0.35)
        for i, (x, y) in enumerate(clumps))
    return creeper.at(-2 * BAY) + creeper.at(BAY)


def _block_columns(side: Node) -> None:
    side.block(*(box(0.62, 2, 0.62).at(BAY * i, 0, -HALF) for i in range(-2, 4)))


def build_cloister(scene: Scene) -> None:
    side = (_range() + _creepers()).at(z=-HALF)
    for heading in (90, 180, 270):
        scene.add(side.turned(y=heading))
        _block_columns(scene.node(turn=(0, heading, 0)))
    scene.block(box(0.62, 2, 0.62).at(HALF, 0, -HALF))
    scene.add(_gable().at(HALF + 3, 0, -HALF - 1.9).paired(), _balustrade().at(z=-HALF - 3.2))
