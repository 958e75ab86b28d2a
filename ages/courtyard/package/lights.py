"""Strings of lamps that light at dusk, and paper lanterns in the tree that players light."""

from court import BAY, HALF, TREE, Court
from palette import CREAM, GLOW, IRON, ROSE_GLOW, SAFFRON, STONE, TEAL, TEAL_GLOW, WINE
from sheaf.kit import Vec, around, ball, beam, between, bush, cylinder, join, lathe, mesh, sag, tube

KEY = (2.5, 0.0, 3.6)
STRINGS = [((-HALF, 4.4, 2 * BAY), (HALF, 4.4, 2 * BAY), 18), ((-8.5, 5, -HALF), (7.4, 4.6, -HALF), 14),
           *(((x, 4.3, z), (x / 6, 4.2, -3), 9) for x, z in ((-HALF, BAY), (-HALF, -BAY), (HALF, -BAY)))]


def string_lamps(court: Court, start: Vec, end: Vec, count: int) -> None:
    """It carries flags as well in summer, and evergreens in winter."""
    cord = sag(start, end, 0.5, count)
    court.add(tube(cord, 0.012, sides=3).tinted(IRON))
    for index, (here, ahead) in enumerate(zip(cord, cord[1:])):
        court.add(ball(0.06, 4).at(*here).at(y=-0.07).tinted(CREAM))
        court.night.add(ball(0.085, 6).at(*here).at(y=-0.07).of(GLOW))
        x, y, z = between(here, ahead, 0.5)
        flag = mesh([between(here, ahead, 0.3), between(here, ahead, 0.7), (x, y - 0.45, z)], [range(3)])
        court.summer.add(flag.two_sided().tinted((WINE, CREAM, TEAL, SAFFRON)[index % 4]))
        if index % 3 == 1:
            court.winter.add(bush(0.2, "#386848", index, 4).at(x, y - 0.1, z),
                             ball(0.07, 4).at(x, y - 0.35, z).tinted(WINE))


def _paper_lanterns(court: Court, hooks: list[Vec]) -> None:
    lit = court.node(when="lanterns_lit")
    for index, (x, top, z) in enumerate(hook for hook in hooks if hook[1] < 6.4):
        y = 3.1 + 0.25 * (index % 4)
        shade = ball(0.18 + 0.03 * (index % 3), 8).scaled(1, 1.15, 1)
        court.add(tube([(x, y, z), (x, top, z)], 0.008, sides=3).tinted(IRON),
                  shade.at(x, y, z).tinted((CREAM, "#f09078", "#8cc8c8")[index % 3]))
        lit.add(shade.scaled(1.06).at(x, y, z).of((GLOW, ROSE_GLOW, TEAL_GLOW)[index % 3]))
    lit.lamp((0, 3, TREE[2] + 2.6), "#ffa890", 20, 11)
    court.node("glow", when="lanterns_lit", at=(0, 0, 3), about="The lanterns are lit.")


def _key(court: Court) -> None:
    post = lathe([(0.32, 0), (0.32, 0.12), (0.2, 0.2), (0.12, 0.4), (0.1, 0.95), (0.26, 1.1), (0, 1.1)], 8)
    court.obstacle(post.of(STONE), KEY, 0.6, 0.6)
    cage = join(beam(around(0.2, a, 0), around(0.28, a, 0.55), 0.03, 0.03) for a in range(0, 360, 60))
    cage += cylinder(0.23, 0.05, 6)
    cage += lathe([(0, 0.55), (0.37, 0.53), (0.12, 0.74), (0.04, 0.8), (0, 0.95)], 6, 0)
    lantern = court.node("lantern", cage.tinted(IRON), at=(KEY[0], 1.1, KEY[2]), use="Turn",
                         toggle="lanterns_lit",
                         label="Lantern",
                         about="Its wick key lights all the paper lanterns in the tree, or puts them out.")
    glass = lathe([(0.19, 0.05), (0.265, 0.55)], 6, 0)
    lantern.node(shape=glass.of(GLOW), when="lanterns_lit")
    lantern.node(shape=glass.tinted("#f0dcb4"), when="not lanterns_lit")


def hang_lights(court: Court, branches: list[Vec]) -> None:
    for start, end, count in STRINGS:
        string_lamps(court, start, end, count)
    for at in ((-5.5, 3.8, 3.5), (5.5, 3.8, 3.5), (-5, 3.6, -8), (4.6, 3.6, -8)):
        court.night.lamp(at, "#ffd4a4", 32, 16)
    court.node(when="night", at=(0, 0, 5), about="Strings of lamps shine overhead, and the windows are lit.")
    _paper_lanterns(court, branches)
    _key(court)
