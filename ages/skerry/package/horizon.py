"""The other skerries, each with a lamp that waits for this one."""

import random

from basalt import column
from palette import BASALT, SAND, SHELL, SUNLIGHT
from sheaf.kit import Scene, Shape, around, ball, join, lathe, mix

# Each is a bearing, a distance and a height.
SKERRIES = ((205, 150, 17), (172, 260, 26), (128, 190, 15), (232, 330, 34), (268, 170, 12), (318, 240, 24),
            (15, 200, 16), (72, 280, 28))


def _skerry(height: float, chance: random.Random) -> Shape:
    columns = []
    for i in range(22):
        x, _, z = around(height * 0.17 * i**0.55, 137.5 * i)
        top, luck = height * (1 - i / 23) ** 2 * (chance.uniform(0.6, 1) if i else 1) + 3.5, chance.random()
        columns.append(column(top, [-0.3] * 6, mix(BASALT, SAND, luck), luck, height * 0.2).at(1.4 * x, 0, z))
    bud = lathe([(0.8, 0), (1.7, 1.6), (1.3, 3.8), (0, 6)], 6).of(SHELL)
    return join(columns) + bud.at(y=height + 3.5)


def build_horizon(scene: Scene) -> None:
    chance = random.Random(6)
    answers = scene.node(when="finished and night")
    for index, (bearing, distance, height) in enumerate(SKERRIES):
        x, _, z = around(distance, bearing)
        scene.add(_skerry(height, chance).turned(y=bearing).at(x, 0, z))
        answer = answers.node(f"answer_{index}", ball(2 + distance / 250, 8).of(SUNLIGHT), at=(x, height + 6, z),
                              animate="finished")
        answer.animate(6 + index, scale=[(0.01, 0.01, 0.01)] * (6 + index) + [(1, 1, 1)])
