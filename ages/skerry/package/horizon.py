"""The other skerries, each with a lamp that waits for this one."""

import random

from palette import BASALT, SHELL, SUNLIGHT, WET
from sheaf.kit import Scene, Shape, around, ball, join, lathe, mix, noise

# Each is a bearing, a distance and a height, in the order in which they answer.
SKERRIES = ((196, 210, 21), (172, 380, 34), (126, 260, 22), (226, 440, 46), (262, 230, 15), (318, 330, 30),
            (15, 280, 20), (72, 380, 36))


def _skerry(height: float, chance: random.Random) -> Shape:
    """A sheer stack, with a broken ridge that trails away to one side."""
    columns = []
    for place in range(-7, 20):
        luck, out = chance.random(), abs(place) / (7 if place < 0 else 19)
        ridge = max(1 - (out if place < 0 else 2.6 * out) ** 4, 0.62 * noise(place / 3, height) * (1.3 - out))
        top = 2 + (height - 2) * ridge * (1 - 0.12 * luck if place else 1)
        shaft = lathe([(0.1 * height, -0.3), (0.09 * height, top), (0, top + 0.2)], 4, 0).turned(y=90 * luck)
        columns.append(shaft.tinted(mix(WET, BASALT, luck)).at(0.09 * height * place, 0, 6 * out * luck))
    bud = lathe([(0.8, 0), (1.9, 1.8), (1.4, 4), (0, 6.5)], 6).of(SHELL)
    return join(columns) + bud.at(y=height)


def build_horizon(scene: Scene) -> None:
    chance = random.Random(6)
    answers = scene.node(when="shining")
    for index, (bearing, distance, height) in enumerate(SKERRIES):
        x, _, z = around(distance, bearing)
        scene.add(_skerry(height, chance).turned(y=bearing + 180 * index).at(x, 0, z))
        light = ball(1.6 + distance / 400, 10).scaled(1, 1.4, 1).of(SUNLIGHT)
        answer = answers.node(f"answer_{index}", light, at=(x, height + 2.6, z), animate="shining")
        answer.animate(5 + index, scale=[(0.01, 0.01, 0.01)] * (5 + index) + [(1, 1, 1)])
