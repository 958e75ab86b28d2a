"""The sea, which the hour itself lifts and lowers, and the sparks that fill it at night."""

import math
import random
from typing import NamedTuple

from palette import SEA_AT_TWILIGHT, SEA_BY_DAY, SEA_BY_NIGHT, SHELL, SPARK, SURF
from plan import POUND, RANGE
from sheaf.kit import Node, Scene, Shape, Vec, around, ease, join, lathe, mix, noise, patch

# How far the tide has risen at the end of each hour. It is during an hour that a node moves to its step.
RISEN = (0.22, 0.07, 0, 0, 0.07, 0.22, 0.78, 0.93, 1, 1, 0.93, 0.78) * 2
# A little under the length of the day, so that nothing falls behind.
DAY_SECONDS = 232


class Face(NamedTuple):
    """One side of a column: where the column is, which way the side looks, and the heights that show."""

    x: float
    z: float
    bearing: float
    low: float
    high: float


def floating(parent: Node, name: str, shape: Shape = Shape(), at: Vec = (0, 0, 0),
             highest: float = RANGE) -> Node:
    """A node that rides the tide as far as `highest`."""
    node = parent.node(name, shape, at=at, animate="hour", steps=24, wrap=True)
    heights = [min(highest, RANGE * part) for part in (*RISEN, RISEN[0])]
    node.animate(DAY_SECONDS, move=[(0, height, 0) for height in heights])
    return node


def waters(parent: Node, surface: Shape) -> None:
    for material, when in ((SEA_BY_DAY, "not night"), (SEA_AT_TWILIGHT, "hour == 18 or hour == 5"),
                           (SEA_BY_NIGHT, "hour > 18 or hour < 5")):
        parent.node(shape=surface.of(material), water=True, when=when)


def fleck(size: float, turn: float) -> Shape:
    return patch([around(size, turn + 120 * i) for i in range(3)]).of(SPARK)


def _sparks(seed: int) -> Shape:
    """They lie in winding streaks, which thin out to sea."""
    chance = random.Random(seed)
    flecks: list[Shape] = []
    while len(flecks) < 1500:
        distance = 6 + 64 * chance.random() ** 1.3
        x, _, z = around(distance, chance.uniform(0, 360))
        if abs(noise(x / 9, z / 9, 2) - 0.5) < 0.05 * chance.random() ** 2:
            size = chance.uniform(0.02, 0.05) * (1 + distance / 14)
            flecks.append(fleck(size, chance.uniform(0, 120)).at(x, 0.02, z))
    return join(flecks)


def _surf(scene: Scene, shore: list[Face], when: str, level: float) -> None:
    """A ragged line round the rocks at one tide, which is white by day and shines by night."""
    chance = random.Random(3)
    tongues = join(patch([(-0.36, 0, 0.5), (0.36, 0, 0.5), (0.3, 0, chance.uniform(0.6, 0.8)),
                          (-0.25, 0, chance.uniform(0.6, 0.8))]).turned(y=face.bearing).at(face.x, 0, face.z)
                   for face in shore if face.low < level < face.high)
    surf = floating(scene.node(when=when), f"{when}_surf", at=(0, 0.03, 0))
    wash = surf.node(f"{when}_wash", animate="tide", loop=True)
    wash.animate(4.5, move=[around(0.09, 45 * i) for i in range(9)])
    wash.node(shape=tongues.of(SHELL), when="not night")
    wash.node(shape=tongues.of(SURF), when="night")


def build_sea(scene: Scene, shore: list[Face]) -> None:
    _surf(scene, shore, "low_water", 0.1)
    _surf(scene, shore, "high_water", RANGE - 0.1)
    sea = floating(scene.node("sea", label="Sea", about="The tide is {tide}."), "swell",
                   at=(POUND[0], 0, POUND[1]))
    # It is a ring, since the pound in its middle has a level of its own.
    surface = lathe([(radius, 0) for radius in (1500, 300, 70, 30, 4.1)], 24)
    waters(sea, surface.painted(lambda p, _: mix("#ffffff", "#506c98", ease(25, 80, math.hypot(*p)))))
    night = sea.node("sea_sparks", when="night", label="Sea-sparks",
                     about="The sea shines with sea-sparks, tiny living lights.")
    for seed in (1, 2):
        shoal = night.node(f"shoal_{seed}", _sparks(seed), animate="night", loop=True)
        shoal.animate(7 + 4 * seed, move=[around(0.5, 45 * i * (3 - 2 * seed)) for i in range(9)])
