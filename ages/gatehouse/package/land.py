"""The pass, the ravine, the waterfall and the lake below."""

import math
import random

from palette import CRAG, GROUND, SPRAY, WATER
from sheaf.kit import (Colour, Shape, Vec, bush, ease, grey, join, mix, noise, rectangle, rock, surface,
                       terrain)

RAVINE_Y = -6.0
LAKE_Y = -22.0
FOOT_OF_SLOPE, TOP_OF_SLOPE = -25.0, -37.0
ISLET: Vec = (4.0, LAKE_Y, -185.0)


def meadow(z: float) -> float:
    """The height of the slope between the bridge and the lookout."""
    return min(2.0, max(0.0, (FOOT_OF_SLOPE - z) / 6))


def height(x: float, z: float) -> float:
    rough = noise(x / 13, z / 13, layers=3)
    flanks = ease(11, 30, -x) * (5 + 15 * rough) + ease(17, 34, x) * ease(-21, -12, z) * (2 + 11 * rough)
    upland = meadow(z) + flanks * ease(-48, -8, z) + ease(26, 70, z) * (2 + 7 * rough)
    # Beside the terrace the ground drops away unseen, behind the retaining wall.
    lip = -7.5 if -9 < x < 17 else -9.5
    cut = ease(lip, lip - 2, z) * ease(-22.6, -20.5, z) * ease(-17, -13, x)
    ground = upland + (RAVINE_Y - ease(18, 70, x) * 20 - upland) * cut
    shore = ease(-42, -60, z + 0.25 * max(0.0, -x - 12) + 11 * ease(2, 22, x) * ease(52, 36, x))
    shore = max(shore, ease(45, 95, x), ease(33, 60, x) * ease(-14, -26, z), ease(70, 105, math.hypot(x, z)))
    return ground + (LAKE_Y - 3 - ground) * shore - 0.04


def _turf(point: Vec, normal: Vec) -> Colour:
    x, y, z = point
    grass = mix("#5c8238", "#a3ab4e", 1.8 * noise(x / 6, z / 6, layers=2) - 0.4)
    shingle = ease(RAVINE_Y + 1.5, RAVINE_Y, y) * ease(-26, -22, z) * ease(0.3, 0.6, noise(x / 3, z / 3))
    track = ease(21, 24, z) * ease(3.2, 0.8, abs(x - 0.012 * (z - 24) ** 2))
    return mix(mix(grass, "#b8a480", track), "#8b887c", max(ease(0.8, 0.6, normal[1]), shingle))


def _islet() -> Shape:
    land = rock(26, 9, 17, 3).at(*ISLET)
    return land.painted(lambda _, normal: mix("#8b887c", "#6c9040", ease(0.6, 0.9, normal[1])))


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
               for x in (-11, -7.5, -4, 4, 7.5, 11, 15, 19, 23, 27)]
    places += [(0, -5.4, -21.6, (5.5, 5, 3.2))]
    places += [(x, 6 - x / 3.2, -8.5, (chance.uniform(8, 10), 9 + x / 2.4, 7)) for x in (25, 31, 37, 43, 50)]
    pebbles = [(x + chance.uniform(-1, 1), -18.2) for x in range(-10, 12, 3)] + [(9.1, -15)]
    places += [(x, RAVINE_Y, z, (chance.uniform(0.9, 1.9), chance.uniform(0.6, 1.2), 1)) for x, z in pebbles]
    places += [(x, height(x, z), z, (4, 3, 3.2)) for x, z in ((-15, 19), (16, 16), (-9, 29), (33, -41))]
    places += [(x, -3, z, (8, 10, 7)) for x, z in ((24, -56), (30, -58), (36, -54), (15, -49))]
    return join(_boulder(*place, seed) for seed, place in enumerate(places))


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
    return rectangle(-500, -500, 500, 500, LAKE_Y).of(WATER)


def landscape() -> Shape:
    chance = random.Random(4)
    ground = terrain(lambda x, z: height(x + 6, z - 22), 110, 56, finest=1.75).at(6, 0, -22)
    return ground.of(GROUND).painted(_turf) + _islet() + _waterfall() + _rocks(chance)
