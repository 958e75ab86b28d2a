"""The pass, the ravine, the lake below and the mountains around them."""

import math
import random

from palette import CRAG, GROUND, WATER
from sheaf.kit import (Colour, Shape, Vec, around, ball, bush, conifer, ease, grey, join, mix, noise,
                       rectangle, rock, surface, terrain, tree, tuft)

RAVINE_Y = -6.0
LAKE_Y = -24.0


def meadow(z: float) -> float:
    """The height of the slope between the bridge and the lookout."""
    return min(2.0, max(0.0, (-25 - z) / 6))


def height(x: float, z: float) -> float:
    rough = noise(x / 13, z / 13, layers=3)
    flanks = ease(11, 30, -x) * (5 + 15 * rough) + ease(17, 34, x) * (2 + 11 * rough)
    upland = meadow(z) + flanks * ease(-48, -8, z) + ease(26, 70, z) * (3 + 14 * rough)
    # Beside the terrace the ground drops away unseen, behind the retaining wall.
    lip = -7.5 if -9 < x < 17 else -9.5
    cut = ease(lip, lip - 2, z) * ease(-23.5, -20.5, z) * ease(-17, -13, x)
    ground = upland + (RAVINE_Y - ease(18, 70, x) * 20 - upland) * cut
    shore = max(ease(-43, -68, z + 0.25 * max(0.0, -x - 12)), ease(45, 95, x), ease(85, 125, math.hypot(x, z)))
    return ground + (LAKE_Y - 3 - ground) * shore - 0.04


def _turf(point: Vec, normal: Vec) -> Colour:
    x, y, z = point
    grass = mix("#5c8238", "#a3ab4e", 1.8 * noise(x / 6, z / 6, layers=2) - 0.4)
    shingle = ease(RAVINE_Y + 1.5, RAVINE_Y, y) * ease(-26, -22, z) * ease(0.3, 0.6, noise(x / 3, z / 3))
    return mix(grass, "#8b887c", max(ease(0.8, 0.6, normal[1]), shingle))


def _mountains() -> Shape:
    def place(u: float, v: float) -> Vec:
        x, _, z = around(150 + 230 * v, -360 * u + 13 * v)
        ridges = 1 - abs(2 * noise(x / 85 + 3, z / 85, layers=3) - 1)
        far_shore = ease(-60, -200, z) * 0.3
        return (x, LAKE_Y - 2 + ease(far_shore, 0.8, v) * ease(1.25, 0.8, v) * (25 + 115 * ridges**2.5), z)

    def paint(point: Vec, normal: Vec) -> Colour:
        level = point[1] + 26 * noise(point[0] / 22, point[2] / 22)
        return mix(mix("#3f6146", "#707a8c", ease(5, 45, level)), "#ffffff", ease(72, 84, level))

    return surface(place, 110, 12, smooth=22).painted(paint)


def _clouds(chance: random.Random) -> Shape:
    puffs = []
    for bearing in range(10, 360, 47):
        for along in range(-2, 3):
            size = chance.uniform(13, 19) - 3 * abs(along)
            puff = ball(size, 8).scaled(1.7, 0.55, 1).at(along * 17, 128 + bearing % 37 + size * 0.4, 340)
            puffs.append(puff.turned(y=bearing))
    return join(puffs)


def _boulder(x: float, y: float, z: float, size: Vec, seed: int) -> Shape:
    return rock(*size, seed).of(CRAG).at(x, y, z).painted(
        lambda p, normal: mix(grey(0.6 + 0.4 * noise(*p)), "#a5c070", ease(0.65, 1.1, normal[1])))


def _rocks(chance: random.Random) -> Shape:
    places: list[tuple[float, float, float, Vec]] = [
        (-15.5, 2, -1, (8, 11, 8)), (-19, 4, 4, (8, 10, 8)), (-13, 0, 5, (4, 3.5, 4)), (-12, 0.5, -7, (6, 8, 6)),
        (17, 1, -1, (7, 10, 7)), (21, 2, 3, (8, 9, 7)), (13.5, 0, 6, (3.5, 2.5, 3)), (19.5, -2, -8, (6, 10, 6)),
        (-11, -4, -11, (6, 9, 5)), (-15, -1, -14, (6, 16, 6)), (-15, -1, -22, (6, 16, 6)),
        (-17.5, -1, -18, (5, 15, 6)),
    ]
    places += [(x, -3.6, -22 + chance.uniform(-0.3, 0.3), (4.8, chance.uniform(7, 8.4), 3.6))
               for x in (-11, -7.5, -4, 4, 7.5, 11, 14.5, 18, 22)]
    places += [(x, RAVINE_Y, z + chance.uniform(-0.2, 0.2), (chance.uniform(0.7, 1.5), 0.7, 0.8))
               for x, z in [(x, -18.1) for x in range(-11, 16, 2)] + [(9, -14), (9, -15.5), (8.9, -17)]]
    places += [(side * 5.6, meadow(z), z, (chance.uniform(1, 1.8), chance.uniform(0.8, 1.6), 1.4))
               for side in (-1, 1) for z in (-25, -29.5, -34)]
    for _ in range(16):
        x, z, size = chance.choice((-1, 1)) * chance.uniform(14, 40), chance.uniform(5, 40), chance.uniform(2, 5)
        places.append((x, height(x, z), z, (size * 1.3, size, size)))
    return join(_boulder(*place, seed) for seed, place in enumerate(places))


def _woods(chance: random.Random) -> Shape:
    trees: list[Shape] = []
    while len(trees) < 95:
        x, z = chance.gauss(0, 32), chance.gauss(-10, 34)
        y = height(x, z)
        in_the_way = -13 < x < 19 and -52 < z < 27 or -25 < z < -8 and x > -20
        if not in_the_way and y > LAKE_Y + 1:
            green = mix("#3c6a45", "#6a8c45", chance.random())
            trees.append(conifer(chance.uniform(6, 11), green, len(trees), tiers=4).at(x, y, z))
    for seed, (x, z, tall, colour) in enumerate([
        (-11.5, 10, 7.5, "#e6b23e"), (12, 11, 6.5, "#d98a35"), (-8, -30, 6.5, "#e6b23e"), (9, -33, 7, "#b4bd48"),
        (-6, 24, 7, "#b4bd48"), (8, 25, 6, "#e6b23e"),
    ]):
        trees.append(tree(tall, tall * 0.85, colour, seed).at(x, height(x, z), z))
    return join(trees)


def _undergrowth(chance: random.Random) -> Shape:
    plants = []
    for seed in range(330):
        x, z = chance.choice((-1, 1)) * chance.uniform(2, 9), chance.choice((chance.uniform(3, 20),) * 2 + (
            chance.uniform(-37, -24),))
        plant = tuft(chance.uniform(0.2, 0.42), mix("#7da045", "#c4c466", chance.random()), seed, blades=4)
        if seed % 4 == 0:
            plant += ball(0.04, 4).at(y=0.3).tinted(chance.choice(("#fff6dc", "#f2cc4a", "#a884dc")))
        plants.append(plant.at(x, height(x, z), z))
    shrubs = [(-7.6, 1.4), (-9.4, 2), (7.8, 1.3), (9.6, 2.2), (-10.6, 15), (10.6, 16), (10.8, 7), (-5.8, -27.3),
              (5.9, -31.6), (5.8, -27), (-5.7, -32), (-5.3, -36.3), (5.3, -36.3), (-8.4, -14.5), (10, -13.4)]
    for seed, (x, z) in enumerate(shrubs):
        colour = ("#6f9a44", "#9a78b8", "#86a548")[seed % 3]
        plants.append(bush(chance.uniform(0.8, 1.1), colour, seed, 10).at(x, height(x, z) + 0.4, z))
    return join(plants)


def _waters() -> Shape:
    def fall(u: float, v: float) -> Vec:
        return (-12.6 - 3 * v**3 + 0.2 * noise(u * 9, v), RAVINE_Y + 12.2 * v, -18.2 - (u - 0.5) * (2.6 - v))

    def stream(u: float, v: float) -> Vec:
        x = -13 + 70 * v**2
        return (x, height(x, -19) + 0.1, -20.9 + 2.8 * u + 0.3 * math.sin(x) + 2 * ease(-10, -13, x) * u)

    foam = join(ball(0.5, 6).at(-12.3, RAVINE_Y + 0.1, -17 - 0.6 * i) for i in range(5))
    spray = surface(fall, 9, 8).painted(lambda p, _: mix("#8fc4d8", "#ffffff", 2 * noise(p[2] * 4, p[1] / 4) - .3))
    return spray + foam + (surface(stream, 1, 24) + rectangle(-300, -300, 300, 300, LAKE_Y)).of(WATER)


def landscape() -> Shape:
    chance = random.Random(4)
    ground = terrain(lambda x, z: height(x, z - 12), 135, 62, finest=1.45).at(z=-12).of(GROUND).painted(_turf)
    return ground + _mountains() + _clouds(chance) + _waters() + _rocks(chance) + _woods(chance) \
        + _undergrowth(chance)
