"""The tree in the middle, and all else that the seasons change."""

import random

from court import BRINK, HALF, TREE, Court
from palette import CLAY, CREAM, IRON, LEAF, SAFFRON, SNOW, STONE, TEAL, WALNUT, WINE, WOOD
from sheaf.kit import (Colour, Shape, Vec, around, ball, between, bush, cylinder, ease, join, lathe, mix,
                       noise, rectangle, surface, tube)

FORK = (0.1, 2.7, 0.0)


def _limbs(chance: random.Random) -> tuple[Shape, Shape, list[Vec]]:
    """The boughs, the twigs that only winter shows, and the places where leaves gather."""
    def near(point: Vec, spread: float, rise: float = 0) -> Vec:
        x, y, z = (each + chance.uniform(-spread, spread) for each in point)
        return (x, y + rise, z)

    wood = tube([(0, 0.4, 0), (0.02, 0.9, 0)], 0.75, 0.5, sides=9)
    wood += tube([(0, 0.6, 0), (-0.1, 1.7, 0.05), FORK, (0.1, 3.1, 0)], 0.52, 0.36, sides=9)
    twigs, tips = [], []
    for index in range(7):
        reach, height = (2.5, 4.7) if index < 5 else (0.9, 5.9)
        bearing = 72 * index + 20 if index < 5 else 180 * index + 70
        elbow = near(around(reach, bearing, height), 0.15)
        wood += tube([(0, 2.2, 0), near(between(FORK, elbow, 0.45), 0.12, -0.15), elbow], 0.27, 0.12)
        for turn, out, rise in ((-24, 1.3, 0.3), (24, 1.2, 0.6), (0, 0.1, 1.5)):
            tip = near(around(reach + out, bearing + turn * 2.5 / reach, height + rise), 0.2)
            middle = near(between(elbow, tip, 0.5), 0.15)
            wood += tube([elbow, middle, tip], 0.11, 0.035, sides=4)
            tips.append(tip)
            for root in (middle, middle, tip, tip, tip):
                end = near(root, 0.8, 0.5)
                twigs.append(tube([root, near(between(root, end, 0.5), 0.12), end], 0.035, 0.008, sides=3))
    return wood.of(WOOD, "#80624c"), join(twigs).of(WOOD, "#80624c"), tips


def _crown(tips: list[Vec], dark: Colour, light: Colour, glow: Colour) -> Shape:
    return join(bush(1.15, mix(dark, light, i * 0.37 % 1), i, 11, glow).scaled(1, 0.8, 1).at(*tip)
                for i, tip in enumerate(tips))


def _fallen(chance: random.Random, size: float, *colours: Colour) -> Shape:
    return join(rectangle(0, 0, size, 0.7 * size,
                          0.02).turned(y=chance.uniform(0, 180)).tinted(chance.choice(colours))
                .at(*around(2.3 + abs(chance.gauss(0, 2.4)), chance.uniform(0, 360))) for _ in range(380))


def _bed(*colours: Colour) -> Shape:
    return join(bush(0.36, colours[i % len(colours)], i, 6).at(*around(1.15, 45 * i, 0.8)) for i in range(8))


def _gourds() -> Shape:
    gourd = lathe([(0, 0), (0.2, 0.03), (0.27, 0.17), (0.18, 0.32), (0, 0.29)], 8)
    stalk = cylinder(0.025, 0.38, 4).tinted(WALNUT)
    return join((gourd.tinted(("#f08020", SAFFRON, CREAM)[i % 3]) + stalk).scaled(1.2 - 0.2 * (i % 3))
                .at(*around(1.15, 40 * i, 0.62)) for i in range(9))


def _drifts() -> Shape:
    """A sheet that dips under the paving wherever feet have cleared it."""
    def place(u: float, v: float) -> Vec:
        x, z = -8.4 + 16.8 * u, 9.6 - (9.6 - BRINK - 0.4) * v
        x *= 1 + 0.16 * ease(-HALF, -HALF + 1, z)
        path = ease(2.6, 0.8, abs(x)) + ease(5.6, 4, ((x - TREE[0]) ** 2 + (z - TREE[2]) ** 2) ** 0.5)
        edge = ease(0.06, 0, min(u, v, 1 - u, 1 - v))
        return (x, 0.16 * noise(x / 1.7, z / 1.7, layers=2) - 0.035 - 0.09 * max(min(path, 1), 1.5 * edge), z)

    return surface(place, 36, 44).of(SNOW)


def _snowman() -> Shape:
    body = join(ball(radius, 10).at(y=y) for radius, y in ((0.45, 0.35), (0.33, 0.95), (0.22, 1.4))).of(SNOW)
    coals = join(ball(0.03, 4).at(*at) for at in ((0.08, 1.46, 0.19), (0, 1.05, 0.31), (0, 0.9, 0.33)))
    arm = tube([(0.25, 1, 0), (0.6, 1.2, 0.05), (0.72, 1.45, 0)], 0.02, sides=3)
    nose = tube([(0, 1.39, 0.2), (0, 1.38, 0.42)], 0.035, 0.004).tinted("#f08020")
    scarf = lathe([(0.24, 1.17), (0.25, 1.24), (0.17, 1.3)], 10).tinted(WINE)
    hat = lathe([(0, 1.55), (0.21, 1.55), (0.14, 1.82), (0, 1.82)], 8).tinted(CLAY)
    return body + (coals + arm).paired().tinted(IRON) + nose + scarf + hat


def plant_tree(court: Court) -> list[Vec]:
    """Gives the ends of its branches, to hang things from."""
    chance = random.Random(4)
    wood, twigs, tips = _limbs(chance)
    ring = lathe([(2.1, 0), (2.1, 0.34), (2.25, 0.36), (2.25, 0.46), (1.7, 0.46), (1.7, 0.75), (1.5, 0.75),
                  (1.5, 0.6)], 24, 30).of(STONE) + cylinder(1.52, 0.62).tinted("#4a3c34")
    court.add((ring + wood).at(*TREE))
    court.block(cylinder(2.15, 0.4, 12).at(*TREE))
    for index, bearing in enumerate((-38, -18, 18, 38, 170, 190)):
        x, y, z = around(2, bearing, 0.5)
        cushion = cylinder(0.24, 0.05, 8).at(y=-0.05).tinted((TEAL, WINE, SAFFRON)[index % 3])
        court.node(f"tree_seat_{index + 1}", cushion, at=(x, y, z + TREE[2]), turn=(0, bearing + 180, 0),
                   seat=True,
                   label="Seat under the tree",
                   about="A cushion on the stone ring, where one is easily found.")

    seasons = [
        (court.spring, _crown(tips, "#ffb0c4", "#ffe0e4", "#40242c") + _bed(LEAF, "#f8e060")
         + _fallen(chance, 0.07, "#ffc4d4", "#ffffff"),
         "The great tree is in blossom, and petals lie on the paving."),
        (court.summer, _crown(tips, "#5c9c40", "#a0cc58", "#142008") + _bed("#f05048", LEAF),
         "The great tree is in full leaf, and flags are strung across the court."),
        (court.autumn, _crown(tips, "#f08828", "#ffd448", "#382008") + _gourds()
         + _fallen(chance, 0.15, "#f08828", "#ffd448", WINE),
         "The great tree is gold, with gourds heaped at its foot."),
        (court.winter, twigs
         + lathe([(1.72, 0.74), (1.6, 0.84), (0, 0.9)], 24).of(SNOW),
         "The great tree is bare. Snow lies on the roofs, and someone has built a snowman.")]
    for layer, shape, about in seasons:
        layer.node(shape=shape, at=TREE, label="Great tree", about=about, reach=8)
    court.winter.add(_drifts(), _snowman().scaled(0.85).turned(y=15).at(-0.85, 0.8, 0.8).at(*TREE))
    return [(x, y, z + TREE[2]) for x, y, z in tips]
