"""The rock: the canyon, the Narrows that lead off it, and the desert to the south."""

import math
import random
from typing import Sequence

from fittings import add_fall
from palette import ROCK, SAND, WATER
from plan import CANAL_Z, QUAY_Y, SOURCE_X
from plants import palm
from sheaf.kit import (Colour, Scene, Shape, Vec, around, between, ease, join, mix, noise, rectangle, rock,
                       surface)

# From foot to rim: the height of each bed of a 30 m cliff, how far it stands back, and its colour.
BEDS = [(-13, -0.3, "#8c4630"), (-6, 0, "#b05c38"), (-1, 0, "#a85236"), (3.5, 0.1, "#c87044"),
        (4, 0.8, "#e8b484"), (5, 0.6, "#a04c34"), (9, 0.5, "#c4663e"), (13, 0.9, "#d8844e"),
        (13.6, 2.0, "#f0c494"), (15, 1.9, "#94442e"), (19, 1.6, "#c05e3a"), (23, 2.0, "#d47a48"),
        (23.6, 3.2, "#ecbc8c"), (26, 2.7, "#b85c3c"), (29, 3.2, "#e0a070"), (30.3, 5.5, "#e8b888")]


def narrows(x: float) -> float:
    """Where the middle of the canal is, that far east."""
    return CANAL_Z + 2.6 * math.sin((x - 36) / 6) * ease(34, 42, x) * ease(76, 68, x)


def _bedded(point: Vec, level: float) -> Colour:
    """The colour of the rock, streaked where rain has run down it."""
    colour = min(BEDS, key=lambda bed: abs(bed[0] - level))[2]
    streak = noise(point[0] / 2.5, point[1] / 25, point[2] / 2.5)
    return mix(colour, "#5c2c24", ease(0.55, 0.95, streak))


def _spaced(corners: Sequence[tuple[float, float]]) -> list[Vec]:
    """Points along an outline, further apart the further they are from the works."""
    points: list[Vec] = []
    for (x0, z0), (x1, z1) in zip(corners, corners[1:]):
        steps = math.ceil(math.hypot(x1 - x0, z1 - z0) / (3.2 + max(0.0, min(z0, z1) - 40) / 12))
        points += [between((x0, 0, z0), (x1, 0, z1), step / steps) for step in range(steps)]
    return points


def cliff(corners: Sequence[tuple[float, float]]) -> Shape:
    """A wall of bedded rock that keeps to the left of an outline, and faces right."""
    points = _spaced(corners)
    last = len(points) - 1

    def stature(x: float, z: float) -> float:
        # The west wall is low, to let in the afternoon sun.
        return (0.55 + 0.75 * noise(x / 30 + 4, z / 30)) * (1 - 0.3 * ease(0, -25, x) * ease(-40, -15, z))

    def place(u: float, v: float) -> Vec:
        index = round(u * last)
        (x, _, z), before, after = points[index], points[max(0, index - 1)], points[min(last, index + 1)]
        level, back, _ = BEDS[round(v * (len(BEDS) - 1))]
        flute = abs(2 * noise(x / 6.5, level / 40, z / 6.5) - 1)
        back += 4.5 * flute * ease(-8, 12, level) + 1.1 * noise(x / 2, level / 3, z / 2)
        back /= math.dist(before, after)
        y = level * (stature(x, z) if level > 0 else 1.3) + 1.2 * noise(x / 9, level / 6, z / 9)
        return (x + (after[2] - before[2]) * back, y, z - (after[0] - before[0]) * back)

    face = surface(place, last, len(BEDS) - 1, smooth=22).of(ROCK)
    return face.painted(lambda p, _: _bedded(p, (p[1] - 0.6) / stature(p[0], p[2])))


def butte(radius: float, height: float, seed: int, sides: int = 10, skirt: float = 0.8) -> Shape:
    """A flat-topped tower of the same beds, on a slope of its own rubble."""
    beds = [*BEDS[2::2], BEDS[-2], BEDS[-2]]

    def place(u: float, v: float) -> Vec:
        row = round(v * (len(beds) - 1))
        level, back, _ = beds[row]
        x, _, z = around(1, 360 * u)
        girth = 0.8 + 0.5 * noise(1.5 * x + seed, level / 25, 1.5 * z) - back / 16
        girth += skirt * ease(9, -1, level)
        return around(0 if row == len(beds) - 1 else radius * girth, 360 * u, height * (level + 1) / 30)

    tower = surface(place, sides, len(beds) - 1, smooth=22).of(ROCK)
    return tower.painted(lambda p, _: _bedded(p, 30 * p[1] / height - 1))


def _outline() -> list[tuple[float, float]]:
    north_bank = [(x, narrows(x) - 3.6) for x in range(35, 76, 3)]
    south_bank = [(x, narrows(x) + 3.6) for x in range(74, 34, -3)]
    hollow = [around(17, turn) for turn in range(235, -56, -29)]
    return [(-130, 170), (-75, 130), (-58, 88), (-40, 70), (-33, 46), (-33, -14), (-27, -36), (-10, -47),
            (10, -45), (27, -30), (33, -14), (33, -2), *north_bank,
            *((SOURCE_X + x, CANAL_Z + z) for x, _, z in hollow), *south_bank,
            (33, 12), (33, 44), (44, 64), (52, 92), (80, 120), (140, 150), (160, 150)]


def _rock_arch() -> Shape:
    def place(u: float, v: float) -> Vec:
        up, _, forth = around(1, 360 * v)
        girth = 2.2 + 5 * abs(2 * u - 1) ** 2.5 + 3 * noise(11 * u, forth, up)
        out = girth * up
        return (-2 - (25 + out) * math.cos(math.pi * u), 12 + (26 + 0.8 * out) * math.sin(math.pi * u) ** 0.7,
                -47 + girth * forth)

    return surface(place, 22, 7, smooth=15).of(ROCK).painted(lambda p, _: _bedded(p, p[1] - 12))


def _desert(x: float, z: float) -> float:
    return QUAY_Y - 0.1 + ease(48, 90, z) * (3 * noise(x / 40, z / 25, layers=2) - 3)


def _river(z: float) -> float:
    return -22 + 10 * math.sin((z - 45) / 26) + 0.1 * (z - 45)


def _plain() -> Shape:
    def place(u: float, v: float) -> Vec:
        z = 45 + 60 * (1 - v) + 600 * (1 - v) ** 4
        x = (2 * u - 1) * (z + 5) * 1.3
        return (x, _desert(x, z), z)

    def paint(point: Vec, _: Vec) -> Colour:
        x, z = point[0], point[2]
        dry_bed = ease(12, 3, abs(x - _river(z)))
        return mix(mix("#c87848", "#e4a868", noise(x / 14, z / 14)), "#f0dcb8", dry_bed)

    buttes = [(-70, 290, 26, 70), (40, 380, 44, 62), (120, 260, 15, 66), (-8, 210, 7, 44),
              (-190, 420, 60, 60), (240, 440, 55, 70), (28, 120, 4, 24), (-34, 104, 3.5, 19)]
    return surface(place, 20, 14).of(SAND).painted(paint) + join(
        butte(radius, tall, seed).at(x, QUAY_Y - 5, z) for seed, (x, z, radius, tall) in enumerate(buttes))


def _plateau() -> Shape:
    """What is seen over the rim, from the Eyrie."""
    sheets = rectangle(-600, -56, -46, 56) + rectangle(-600, -600, 600, -56) + rectangle(44, -56, 600, -22)
    mesas = [(-260, -60, 50, 34), (-170, -230, 30, 46), (150, -260, 55, 40)]
    far = join(butte(radius, tall, seed, 8).at(x, -1, z) for seed, (x, z, radius, tall) in enumerate(mesas))
    return (sheets.of(SAND, "#d08850") + far).at(y=10)


def _oasis(chance: random.Random) -> Shape:
    palms = [(18, 30, 12), (23, 36, 14), (19, 41, 10), (-29, 36, 11), (-13, 51, 12), (22, 60, 13)]
    growth = join(palm(tall, seed).at(x, _desert(x, z), z) for seed, (x, z, tall) in enumerate(palms))
    for seed in range(22):
        x, z = chance.uniform(15, 32) * chance.choice((-1, 1)), chance.uniform(26, 80)
        if x > 0 or z > 47:
            size = chance.uniform(1, 4)
            stone = rock(size * 1.3, size, size, seed).of(ROCK, mix("#a06040", "#d08050", chance.random()))
            growth += stone.at(x, _desert(x, z), z)
    return growth


def _flood(scene: Scene) -> None:
    """Once the springs run, the river comes over the cliff and finds its old bed."""
    def place(u: float, v: float) -> Vec:
        z = 45 + 420 * (1 - v) ** 2
        return (_river(z) + (u - 0.5) * (9 + z / 20), _desert(0, 45) + 0.15, z)

    scene.node(shape=surface(place, 1, 24).of(WATER), water=True, when="finished")
    add_fall(scene, "west_fall", (-33, 10, 36), 21, 4, "finished", facing=90)


def build_canyon(scene: Scene) -> None:
    scene.add(cliff(_outline()), _rock_arch(), _plain(), _plateau(), _oasis(random.Random(2)))
    # A cliff folds through itself where it turns a sharp corner, so the Narrows has a gatepost each side.
    scene.add(butte(5.2, 34, 2, skirt=0).at(40.5, -2, 16), butte(5.2, 30, 7, skirt=0).at(40.5, -2, -4.5))
    _flood(scene)
