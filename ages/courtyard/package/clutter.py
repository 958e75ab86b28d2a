"""What people have left about: casks, jars, firewood and pots of flowers."""

from court import BRINK, EDGE, TERRACE_Y, Court
from palette import CLAY, CREAM, LEAF, OAK, STONE, TEAL
from sheaf.kit import Shape, barrel, box, bush, cylinder, join, lathe


def _jars() -> Shape:
    jar = lathe([(0.16, 0), (0.38, 0.55), (0.32, 0.85), (0.15, 1), (0.21, 1.1), (0, 1)], 8)
    return jar.at(-0.3).of(STONE, CLAY) + jar.scaled(0.65).at(0.35, 0, 0.1).of(STONE, TEAL)


def _firewood() -> Shape:
    log = cylinder(0.11, 0.7, 5).turned(x=90).at(0, 0.1, -0.35)
    return join(log.at(0.23 * (i - (5 - row) / 2), 0.19 * row) for row in range(3)
                for i in range(6 - row)).of(OAK)


def _trough(court: Court, x: float, z: float) -> None:
    court.obstacle(box(2, 0.5, 0.55, 0.04).of(STONE, CLAY), (x, TERRACE_Y, z), 2, 0.55)
    for layer, bloom in ((court.spring, CREAM), (court.summer, "#f05048"), (court.autumn, "#9878d8"),
                         (court.winter, "#386848")):
        layer.add(*(bush(0.4, bloom if i % 2 else LEAF, i, 6).at(x + 0.45 * i - 0.68, TERRACE_Y + 0.7, z)
                    for i in range(4)))


def scatter_clutter(court: Court) -> None:
    cask = barrel(0.95, OAK)
    court.obstacle(cask.at(-0.4) + cask.scaled(0.8).at(0.35), (-EDGE + 0.5, 0, 3.4), 1.5, 0.8, 90)
    for at, heading in (((EDGE - 0.5, 0, 3.4), 90), ((-4.3, 0, EDGE - 0.5), 180),
                        ((10, TERRACE_Y, BRINK - 0.6), 0)):
        court.obstacle(_jars(), at, 1.3, 0.8, heading)
    court.obstacle(_firewood(), (-9.6, TERRACE_Y, BRINK - 0.45), 1.4, 0.7)
    for x in (-6.4, 6.4):
        _trough(court, x, BRINK - 0.35)
