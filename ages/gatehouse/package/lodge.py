"""The gatekeeper's lodge. It is shut up, but he has left his daybook on the porch."""

from gate import weathered
from palette import BRASS, DARK, DRESSED, RED, SLATE, TIMBER, WALL, WINDOW_GLOW
from sheaf.kit import (Node, Shape, Vec, add_bench, add_lantern, ball, barrel, beam, box, bush, cylinder,
                       grey, join, lathe, open_book, prism, rectangle)

LODGE: Vec = (15.0, 2.0, -41.0)
"""The foot of the front wall. The porch is towards +Z."""
HALF_WIDTH, DEPTH, PORCH, EAVES, RIDGE = 4.0, 5.5, 2.8, 3.1, 5.9
WINDOWS = [(-2.3, 1.1, 0.0), (2.3, 1.1, 0.0), (0.0, 3.7, PORCH - 0.1)]
SHUTTER = "#5f8c84"


def _window() -> Shape:
    bars = box(0.05, 1, 0.14) + box(0.9, 0.05, 0.14).at(y=0.5) + box(1.1, 0.1, 0.2).at(y=1)
    shutters = box(0.46, 1.04, 0.1).at(0.7).paired().of(DRESSED, SHUTTER)
    trough = box(1.1, 0.2, 0.3).at(0, -0.2, 0.15).of(TIMBER)
    flowers = join(bush(0.2, colour, seed, 5).at(0.36 * (seed - 1), 0.05, 0.2)
                   for seed, colour in enumerate(("#d84838", "#6f9a44", "#d84838")))
    return box(0.9, 1, 0.08).tinted(DARK) + bars.of(DRESSED) + shutters + trough + flowers


def _house() -> Shape:
    walls = box(2 * HALF_WIDTH, EAVES + 3, DEPTH).at(0, -3, -DEPTH / 2).divided(2.2).of(WALL)
    length, middle = DEPTH + PORCH, (PORCH - DEPTH) / 2
    loft = prism([(-HALF_WIDTH, EAVES), (HALF_WIDTH, EAVES), (0, RIDGE - 0.15)], length - 0.2).at(z=middle)
    battens = join(box(0.08, (RIDGE - EAVES) * (1 - x / HALF_WIDTH) - 0.1, 0.06).at(x, EAVES, PORCH - 0.08)
                   for x in (1.1, 1.7, 2.3, 2.9, 3.5))
    frame = battens + beam((4.9, EAVES - 0.72, PORCH + 0.5), (0, RIDGE - 0.1, PORCH + 0.5), 0.08, 0.3)
    frame += box(HALF_WIDTH + 0.1, 0.26, 0.26).at(HALF_WIDTH / 2, EAVES - 0.2, PORCH - 0.15)
    for x in (1.3, 3.8):
        frame += box(0.2, EAVES, 0.2, 0.02).at(x, 0, PORCH - 0.15)
        frame += beam((x, 2.3, PORCH - 0.15), (x - 0.6, EAVES - 0.1, PORCH - 0.15), 0.1, 0.1)
    roof = beam((4.9, EAVES - 0.55, middle), (-0.03, RIDGE + 0.08, middle), length + 1.1, 0.14).paired()
    chimney = box(0.9, 3, 0.9).at(-2, 3.8, -3).of(WALL) + box(1.1, 0.14, 1.1).at(-2, 6.8, -3).of(DRESSED)
    chimney += lathe([(0.22, 6.9), (0.17, 7.4)], 6).at(-2, 0, -3).tinted("#b86844")
    board = rectangle(-HALF_WIDTH, 0, HALF_WIDTH, 0.26, 0.04)
    boards = join(board.at(z=0.28 * i).tinted(grey(1 - i % 3 / 9)) for i in range(10))
    timber = (loft + boards).of(TIMBER) + frame.paired().of(TIMBER, grey(0.5))
    windows = join(_window().at(*at) for at in WINDOWS)
    return weathered(walls) + timber + roof.of(SLATE) + chimney + box(1.4, 2.3, 0.1).of(DRESSED) + windows


def _door() -> Shape:
    planks = join(box(0.26, 2.15, 0.16).at(0.275 * (i - 1.5)) for i in range(4)).of(DRESSED, RED)
    return planks + ball(0.05, 6).at(0.4, 1.05, 0.12).of(DRESSED, BRASS)


def _woodpile() -> Shape:
    log = lathe([(0.13, 0), (0.13, 0.7)], 5).of(TIMBER, grey(0.6))
    log += lathe([(0.13, 0.7), (0, 0.7)], 5).tinted("#d8b884")
    return join(log.turned(x=90).at(0.26 * (i + row / 2), 0.12 + 0.22 * row)
                for row in range(4) for i in range(7 - row))


def build_lodge(parent: Node) -> None:
    table = cylinder(0.6, 0.06, 10).at(y=0.76) + lathe([(0.34, 0), (0.08, 0.14), (0.07, 0.76)], 6)
    mug = lathe([(0.05, 0.82), (0.055, 0.93), (0, 0.9)], 6).at(0.2, 0, -0.35).of(DRESSED, SHUTTER)
    parent.add((_house() + (table.of(TIMBER) + mug).at(2.4, 0, 1.75) + barrel(1, TIMBER).at(4.5, 0, -0.4)
                + _woodpile().turned(y=-90).at(-HALF_WIDTH, 0, -2.2)).at(*LODGE))

    lodge = parent.node(at=LODGE)
    lodge.block(box(2 * HALF_WIDTH + 1.6, 2, DEPTH).at(z=0.1 - DEPTH / 2),
                cylinder(0.55, 1, 8).at(2.4, 0, 1.75),
                *(box(0.2, 2, 0.2).at(x, 0, PORCH - 0.15) for x in (-3.8, -1.3, 1.3, 3.8)))
    lodge.node(shape=join(box(0.9, 1, 0.1).at(*at) for at in WINDOWS).of(WINDOW_GLOW), when="night")
    lodge.node(shape=rectangle(-HALF_WIDTH, 0, HALF_WIDTH, PORCH), hidden=True, footsteps="wood")
    lodge.node("lodge_entry", _door(), use="Knock on", label="Lodge door",
               about="A red door, locked by someone who meant to be gone a good while.")
    lodge.node("daybook", open_book(RED), at=(2.45, 0.9, 1.9), turn=(22, -20, 0), use="Read",
               text="daybook.txt", label="Daybook",
               about="The gatekeeper's daybook lies open on the porch table.")
    add_lantern(lodge, (2.78, 0.82, 1.5), intensity=9, reach=9)
    add_bench(lodge, "porch_seat", (-2.3, 0, 0.75), facing=180, length=1.1, wood=TIMBER, label="Porch seat",
              about="From here the gatekeeper could watch his gate, his bridge and his bees.")
    parent.spawn("lodge", (16.4, 1.5, -34), facing=-8, label="the lodge",
                 about="The gatekeeper's lodge is shut up, but a daybook lies open on its porch.")
