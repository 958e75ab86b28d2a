"""The pass, the ravine, the lake below and the mountains around them."""

import math
import random

from palette import CRAG, GROUND, SPRAY, WATER
from sheaf.kit import (Colour, Shape, Vec, around, ball, bush, conifer, ease, grey, join, lathe, mix,
                       noise, rectangle, rock, surface, terrain, tree, tuft)

RAVINE_Y = -6.0
LAKE_Y = -22.0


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
    shore = ease(-42, -60, z + 0.25 * max(0.0, -x - 12))
    shore = max(shore, ease(45, 95, x), ease(70, 105, math.hypot(x, z)))
    return ground + (LAKE_Y - 3 - ground) * shore - 0.04


def _turf(point: Vec, normal: Vec) -> Colour:
    x, y, z = point
    grass = mix("#5c8238", "#a3ab4e", 1.8 * noise(x / 6, z / 6, layers=2) - 0.4)
    shingle = ease(RAVINE_Y + 1.5, RAVINE_Y, y) * ease(-26, -22, z) * ease(0.3, 0.6, noise(x / 3, z / 3))
    track = ease(21, 24, z) * ease(3.2, 0.8, abs(x - 0.012 * (z - 24) ** 2))
    return mix(mix(grass, "#b8a480", track), "#8b887c", max(ease(0.8, 0.6, normal[1]), shingle))


def _range(x: float, z: float) -> float:
    """The height of the mountains. They stand back to the north, where the lake runs between them."""
    distance = math.hypot(x, z)
    valley = ease(1.0, 0.1, abs(math.atan2(x + 0.12 * z, -z)))
    foot = 85 + 150 * valley + 50 * noise(x / 45, z / 45)
    ridges = 1 - abs(2 * noise(x / 95 + 3, z / 95, layers=3) - 1)
    peaks = ease(foot + 30, 370 + 60 * valley, distance) * (14 + 100 * math.pow(ridges, 2.5))
    return LAKE_Y - 2 + ease(foot, foot + 45, distance) * (6 + 20 * ridges) + peaks


def _mountains(chance: random.Random) -> Shape:
    def place(u: float, v: float) -> Vec:
        x, _, z = around(95 + 260 * v + 110 * v * v, -360 * u + 26 * v)
        return (x, _range(x, z), z)

    def paint(point: Vec, _: Vec) -> Colour:
        level = point[1] + 30 * noise(point[0] / 22, point[2] / 22)
        slopes = mix("#1f452c", "#6c8c40", 2.4 * noise(point[0] / 30, point[2] / 30) - 0.7)
        return mix(mix(slopes, "#454e66", ease(15, 45, level)), "#ffffff", ease(76, 82, level))

    firs: list[Shape] = []
    while len(firs) < 50:
        x, _, z = around(chance.uniform(115, 260), chance.uniform(105, 255))
        if LAKE_Y + 1 < _range(x, z) < 8:
            firs.append(conifer(chance.uniform(8, 13), "#2c5438", len(firs), 2).at(x, _range(x, z) - 2, z))
    return surface(place, 96, 14, smooth=0).painted(paint) + join(firs)


def _islet() -> Shape:
    land = rock(26, 9, 17, 3).painted(lambda _, normal: mix("#8b887c", "#6c9040", ease(0.6, 0.9, normal[1])))
    firs = [(-6, 1, 9), (-2, -3, 12), (3, 1, 10), (7, -1, 7)]
    return land + join(conifer(tall, "#3c6a45", tall, 3).at(x, 3, z) for x, z, tall in firs)


def _boulder(x: float, y: float, z: float, size: Vec, seed: int) -> Shape:
    return rock(*size, seed).of(CRAG).at(x, y, z).painted(
        lambda p, normal: mix(grey(0.6 + 0.4 * noise(*p)), "#a5c070", ease(0.65, 1.1, normal[1])))


def _rocks(chance: random.Random) -> Shape:
    places: list[tuple[float, float, float, Vec]] = [
        (-16, 2, -1, (7, 9, 7)), (-20, 4, 3, (7, 8, 7)), (-13, 0, 4, (4, 3.5, 4)), (-12, 0.5, -7, (6, 6, 6)),
        (17.5, 1, -1, (6, 9, 6)), (22, 2, 2, (7, 7, 7)), (14, 0, 4, (3.5, 3, 3)), (19.5, -2, -8, (6, 9, 6)),
        (-11, -4, -11, (6, 8, 5)), (-15.5, -1, -14, (6, 14, 6)), (-15.5, -1, -22, (6, 14, 6)),
        (-17.5, -1, -18, (5, 14, 6)),
    ]
    places += [(x, -3.8, -21.9 + chance.uniform(-0.3, 0.3), (5.2, chance.uniform(6.4, 7.2), 3.8))
               for x in (-11, -7.5, -4, 4, 7.5, 11, 15, 19)]
    places += [(0, -5.4, -21.6, (5.5, 5, 3.2))]
    pebbles = [(x + chance.uniform(-1, 1), -18.2) for x in range(-10, 12, 3)] + [(9.2, -14), (9, -16.2)]
    places += [(x, RAVINE_Y, z, (chance.uniform(0.9, 1.9), chance.uniform(0.6, 1.2), 1)) for x, z in pebbles]
    places += [(x, height(x, z), z, (4, 3, 3.2)) for x, z in ((-15, 19), (16, 16), (-9, 29), (11, -39))]
    return join(_boulder(*place, seed) for seed, place in enumerate(places))


def _woods(chance: random.Random) -> Shape:
    trees: list[Shape] = []
    while len(trees) < 60:
        x, z = chance.gauss(0, 28), chance.gauss(-10, 30)
        y = height(x, z)
        in_the_way = -14 < x < 19 and -70 < z < 27 or -25 < z < -8 and x > -20
        if not in_the_way and y > LAKE_Y + 1:
            green = mix("#2f5c40", "#587c40", chance.random())
            trees.append(conifer(chance.uniform(6, 11), green, len(trees), tiers=4).at(x, y, z))
    broadleaves = [(-11, 6.5, 7.5, "#f0b83e"), (11.3, 5.5, 6.8, "#e88a35"), (-8, -30, 6.5, "#f0b83e"),
                   (9, -33, 7, "#c4c848")]
    for seed, (x, z, tall, colour) in enumerate(broadleaves):
        trees.append(tree(tall, tall * 0.85, colour, seed).at(x, height(x, z), z))
    return join(trees)


def _undergrowth(chance: random.Random) -> Shape:
    plants: list[Shape] = []
    beds = [(-2.4, 14), (2.5, 12.6), (-4.6, 10), (5.5, 10), (3.4, 14.6), (-6.5, 13), (7.6, 12), (-7.5, 7),
            (7, 5.5), (-2.6, -27), (2.8, -30), (-3, -34), (3, -35), (-4, -12), (5, -17)]
    for x0, z0 in beds:
        petal = chance.choice(("#fff6dc", "#f2cc4a", "#b490f0"))
        for index in range(10):
            x, z = chance.gauss(x0, 0.4), chance.gauss(z0, 0.55)
            tall = chance.uniform(0.2, 0.4)
            plant = tuft(tall, mix("#6f9a40", "#a8b850", chance.random()), len(plants), blades=4)
            if index % 2:
                plant += lathe([(0.008, 0), (0.004, tall)], 3).tinted("#6f9a40")
                plant += ball(0.04, 4).scaled(1, 0.6, 1).at(y=tall).tinted(petal)
            plants.append(plant.at(x, height(x, z), z))
    shrubs = [(-7.4, 1.2), (-8.9, 1.7), (7.6, 1.2), (-10.6, 13), (10.6, 13), (10.8, 9), (-6.2, -27),
              (6.2, -31.6), (6.2, -26), (-6, -33), (-4.6, -37.6), (4.6, -37.6), (-8.4, -14.5), (10.5, -13.4)]
    for seed, (x, z) in enumerate(shrubs):
        colour = ("#6f9a44", "#a488b8", "#86a548")[seed % 3]
        plants.append(bush(chance.uniform(0.8, 1.1), colour, seed, 10).at(x, height(x, z) + 0.4, z))
    return join(plants)


def _waterfall() -> Shape:
    def fall(u: float, v: float) -> Vec:
        x = -12.3 - 1.2 * v - 2.6 * v**8 + 0.3 * noise(u * 9, 3 * v)
        return (x, RAVINE_Y + 11.6 * math.sin(v * math.pi / 2), -18.2 - (u - 0.5) * (2.8 - 1.4 * v))

    def streaks(point: Vec, _: Vec) -> Colour:
        return mix("#4f94b0", "#ffffff", 2.6 * noise(point[2] * 5, point[1] / 3) - 0.7)

    foam = join(bush(0.7, "#ffffff", i, 6).at(-12.1, RAVINE_Y + 0.2, -17.2 - 0.7 * i) for i in range(4))
    return surface(fall, 10, 9).of(SPRAY).painted(streaks) + foam


def stream() -> Shape:
    def place(u: float, v: float) -> Vec:
        x = -13 + 70 * v**2
        return (x, height(x, -19) + 0.1, -20.9 + 2.8 * u + 0.3 * math.sin(x) + 2 * ease(-10, -13, x) * u)

    return surface(place, 1, 24).of(WATER)


def lake() -> Shape:
    return rectangle(-400, -400, 400, 400, LAKE_Y).of(WATER)


def landscape() -> Shape:
    chance = random.Random(4)
    ground = terrain(lambda x, z: height(x, z - 12), 110, 52, finest=1.5).at(z=-12).of(GROUND).painted(_turf)
    distance = _mountains(chance) + _islet().at(-6, LAKE_Y, -165)
    return ground + distance + _waterfall() + _rocks(chance) + _woods(chance) + _undergrowth(chance)
