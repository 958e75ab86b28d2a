"""What grows in the pass: firs on the slopes, autumn trees by the path, and flowers in the turf."""

import math
import random

from land import ISLET, LAKE_Y, height
from sheaf.kit import Scene, Shape, bush, conifer, cylinder, join, lathe, mix, noise, tree, tuft

BROADLEAVES = [(-11, 6.5, 7.5, "#f0b83e"), (11.3, 5.5, 6.8, "#e88a35"), (-8, -33, 6.5, "#f0b83e"),
               (7.6, -39.2, 5.6, "#d8683a"), (31.5, -33, 7.5, "#e8b840")]
SHRUBS = [(-7.4, 1.2), (-8.9, 1.7), (7.6, 1.2), (-10.6, 13), (10.6, 13), (10.8, 9), (-11.6, -30), (-5, -37.6),
          (4.9, -38.2), (-8.4, -14.5), (10.5, -13.4), (30, -27), (30, -40)]
BEDS = [(-2.4, 14), (2.5, 12.6), (-4.6, 10), (5.5, 10), (3.4, 14.6), (-6.5, 13), (7.6, 12), (-7.5, 7),
        (-2.8, -31), (3, -31.5), (-6, -35), (3, -35), (-4, -12), (5, -17), (7, -26), (-5, -25.5), (8, -34),
        (21, -27), (26, -26), (27.5, -32), (22.5, -33), (27.5, -37), (21, -40), (15, -34), (-9.5, -30)]


def _firs(chance: random.Random) -> Shape:
    firs: list[Shape] = []
    while len(firs) < 44:
        x, z = chance.gauss(0, 30), chance.gauss(-8, 28)
        on_the_road = abs(x) < 5 or -14 < x < 19 and z < 27
        in_the_way = on_the_road or -25 < z < -8 and x > -20 or z < -8 and 0 < x < 39
        if not in_the_way and height(x, z) > LAKE_Y + 1 and noise(x / 14, z / 14) > 0.42:
            green = mix("#3f7450", "#6c9048", chance.random())
            tiers = 6 if math.hypot(x - 6, z + 14) < 38 else 4
            firs.append(conifer(chance.uniform(7, 13), green, len(firs), tiers).at(x, height(x, z), z))
    firs += [conifer(tall, "#3f7450", tall, 4).at(x, 3, z).at(*ISLET)
             for x, z, tall in ((-8, 1, 9), (-5, -3, 12), (7, -1, 8))]
    return join(firs)


def _flowers(beds: list[tuple[float, float]], chance: random.Random) -> Shape:
    plants: list[Shape] = []
    for x0, z0 in beds:
        petal = chance.choice(("#fff6dc", "#f2cc4a", "#8c8cf0"))
        for index in range(10):
            x, z, tall = chance.gauss(x0, 0.45), chance.gauss(z0, 0.55), chance.uniform(0.2, 0.4)
            plant = tuft(tall, mix("#6f9a40", "#a8b850", chance.random()), len(plants), blades=4)
            if index % 2:
                plant += lathe([(0.008, 0), (0, tall + 0.01)], 3).tinted("#6f9a40")
                plant += lathe([(0.05, tall), (0, tall + 0.025)], 5).two_sided().tinted(petal)
            plants.append(plant.at(x, height(x, z), z))
    return join(plants)


def plant_woods(scene: Scene) -> None:
    chance = random.Random(4)
    scene.add(_firs(chance))
    scene.node(shape=_flowers([(x, z) for x, z in BEDS if z > 0], chance), section=16)
    scene.node(shape=_flowers([(x, z) for x, z in BEDS if z < 0], chance), section=14)
    for seed, (x, z, tall, colour) in enumerate(BROADLEAVES):
        scene.add(tree(tall, tall * 0.85, colour, seed).at(x, height(x, z), z))
        scene.block(cylinder(0.45, 1, 6).at(x, height(x, z), z))
    for seed, (x, z) in enumerate(SHRUBS):
        colour = ("#6f9a44", "#b8683c", "#86a548")[seed % 3]
        scene.add(bush(chance.uniform(0.8, 1.1), colour, seed, 10).at(x, height(x, z) + 0.4, z))
