"""The fenced meadow beyond the bridge, with its paths, the gatekeeper's well, his garden and his bees."""

import math
import random

from gate import low_wall, weathered
from land import FOOT_OF_SLOPE, TOP_OF_SLOPE, meadow
from palette import DARK, DRESSED, GROUND, IRON, METAL, PAVING, SLATE, TIMBER, WALL
from sheaf.kit import (Node, Shape, Vec, add_bench, around, ball, beam, between, box, cylinder, grey, join,
                       lathe, lettering, patch, prism, railing, tube, tuft)

Plan = list[tuple[float, float]]

WEST, EAST, SOUTH, NORTH = -10.5, 29.0, -24.4, -44.0


def on_turf(plan: Plan, lift: float = 0.0) -> list[Vec]:
    return [(x, meadow(z) + lift, z) for x, z in plan]


def _strip(west: float, east: float, south: float, north: float, lift: float = 0.0) -> Shape:
    return patch(on_turf([(west, south), (east, south), (east, north), (west, north)], lift))


def turf() -> Shape:
    """Where it is grass underfoot."""
    return (_strip(WEST, -1.4, FOOT_OF_SLOPE, TOP_OF_SLOPE) + _strip(1.4, EAST, FOOT_OF_SLOPE, TOP_OF_SLOPE)
            + _strip(19.2, EAST, TOP_OF_SLOPE, NORTH) + _strip(5.6, 10.8, TOP_OF_SLOPE, NORTH))


def _flagstones(plan: Plan, chance: random.Random) -> Shape:
    stones = []
    for start, end in zip(on_turf(plan), on_turf(plan[1:])):
        count = round(math.dist(start, end) / 0.95)
        for index in range(count):
            x, _, z = between(start, end, index / count)
            x, z, twist = x + chance.uniform(-0.1, 0.1), z + chance.uniform(-0.1, 0.1), chance.uniform(0, 60)
            rim = [around(chance.uniform(0.38, 0.5), twist + 60 * corner) for corner in range(6)]
            stone = patch(on_turf([(x + dx, z + dz) for dx, _, dz in rim], -0.015))
            stones.append(stone.tinted(grey(chance.uniform(0.5, 0.72))))
    return join(stones).of(DRESSED)


def _ground(parent: Node) -> None:
    chance = random.Random(8)
    road = _strip(-1.3, 1.3, -22, FOOT_OF_SLOPE, 0.03) + _strip(-1.3, 1.3, FOOT_OF_SLOPE, TOP_OF_SLOPE, 0.03)
    paths: list[Plan] = [[(-1.9, -27.6), (-5, -27.4), (-7.6, -26), (-8.6, -24)],
                         [(1.9, -28), (7, -28.6), (11.5, -30), (14.5, -33), (15, -38.4)],
                         [(14.2, -31.3), (19, -31.2), (23, -29.8)],
                         [(16, -36), (21, -37), (24.4, -39.6), (25.3, -44)]]
    parent.add(road.divided(2).of(PAVING), join(_flagstones(path, chance) for path in paths))
    fences: list[Plan] = [
        [(2.1, -23), (5, SOUTH), (EAST, SOUTH), (EAST, FOOT_OF_SLOPE), (EAST, TOP_OF_SLOPE), (EAST, NORTH)],
        [(1.5, -36.7), (5.6, -36.7), (5.6, NORTH), (10.6, NORTH)], [(-2.1, -23), (-5.6, -23)],
        [(WEST, FOOT_OF_SLOPE), (WEST, -36.7), (-1.5, -36.7)]]
    parent.add(join(railing(on_turf(fence), 0.95, 2.6, 2, 0.11) for fence in fences).of(TIMBER))
    parent.floor(_strip(-1, 1, -22, -23.3), _strip(WEST + 0.6, 1.8, -23.3, FOOT_OF_SLOPE),
                 _strip(1.8, EAST - 0.3, SOUTH - 0.3, FOOT_OF_SLOPE),
                 _strip(WEST + 0.3, EAST - 0.3, FOOT_OF_SLOPE, -36.4), _strip(-1.1, 1.1, -36.4, TOP_OF_SLOPE),
                 _strip(5.9, EAST - 0.3, -36.4, TOP_OF_SLOPE),
                 _strip(5.9, EAST - 0.3, TOP_OF_SLOPE, NORTH + 0.6))


def _overlook(parent: Node) -> None:
    parent.add(weathered(box(5.4, 6.6, 2.8).at(-8, -6.58, -23.8).divided(3).of(WALL), -6),
               _strip(WEST, -5.3, -22.4, FOOT_OF_SLOPE, 0.03).of(PAVING),
               low_wall(WEST - 0.2, -22.7, -5.5, -22.7), low_wall(WEST + 0.05, -22.7, WEST + 0.05, -25))
    parent.node("waterfall", at=(-8.6, 0, -23.6), label="Waterfall", reach=2,
                about="The waterfall slides off a lip of rock overhead, and breaks far below your feet.")
    parent.spawn("falls", on_turf([(-4.4, -27.2)])[0], facing=112, label="the falls",
                 about="A waterfall drops into the ravine, so close that its spray drifts over a waystone.")


def _signpost(parent: Node, at: Vec) -> None:
    post = box(0.14, 2.6, 0.14, 0.02).of(TIMBER)
    for y, way, words in ((2.25, 1, "BEACON"), (1.92, 1, "LODGE"), (2.08, -1, "FALLS")):
        board = prism([(0, -0.13), (way, -0.13), (1.16 * way, 0), (way, 0.13), (0, 0.13)], 0.05)
        face = lettering(words, 0.15).at(0.55 * way, 0, 0.03).tinted("#f4ecd8")
        post += (board.of(TIMBER, grey(0.6)) + face).at(y=y)
    parent.node("signpost", post, at=at, label="Signpost", reach=8,
                about="A signpost points west to the falls, and east to the lodge and the beacon.")
    parent.block(box(0.2, 1, 0.2).at(*at))


def _well(parent: Node, at: Vec) -> None:
    ring = lathe([(0.85, -0.3), (0.8, 0.75)], 10).of(WALL) + cylinder(0.62, 0.5, 10).tinted(DARK)
    ring += lathe([(0.8, 0.75), (0.9, 0.76), (0.9, 0.88), (0.6, 0.88), (0.6, 0.4)], 10, 20).of(DRESSED)
    frame = box(0.12, 1.6, 0.12).at(0.74, 0.8).paired() + tube([(-0.9, 1.6, 0), (0.9, 1.6, 0)], 0.07)
    pitch = beam((0, 2.05, 0.7), (0, 2.6, -0.02), 2, 0.06).of(SLATE)
    pail = lathe([(0, 1), (0.12, 1), (0.15, 1.26)], 7) + tube([(0, 1.2, 0), (0, 1.6, 0)], 0.012, sides=3)
    parent.add((ring + frame.of(TIMBER) + pitch + pitch.turned(y=180) + pail.of(METAL, IRON)).at(*at))
    parent.block(cylinder(0.9, 1, 8).at(*at))
    parent.node("well", at=at, label="Well", reach=8,
                about="A well stands under a little slate roof, by a waystone.")


def _hives(parent: Node, at: Vec) -> None:
    coils = [(0.3 * math.sqrt(1 - (i / 10) ** 2.6) - 0.022 * (i % 2), 0.052 * i) for i in range(10)]
    skep = lathe([*coils, (0, 0.52)], 8, 100).of(GROUND, "#e0b860")
    skep += box(0.1, 0.06, 0.04).at(z=0.29).tinted(DARK)
    stand = box(2.6, 0.07, 0.7).at(y=0.55) + box(0.1, 0.9, 0.6).at(1.1, -0.3).paired()
    row = stand.of(TIMBER) + join(skep.at(x, 0.62) for x in (-0.8, 0, 0.8))
    parent.add(row.turned(y=-110).at(*at))
    parent.block(box(2.6, 1, 0.7).turned(y=-110).at(*at))
    parent.spawn("hives", on_turf([(19.8, -30.6)])[0], facing=-112, label="the hives",
                 about="Three straw beehives hum by a waystone, beyond a bed of leeks and pumpkins.")


def _garden(parent: Node) -> None:
    chance = random.Random(6)
    parent.add(_strip(13, 19.5, -25.6, -28.6, 0.03).of(GROUND, "#5c4430"))
    lobes = join(ball(0.16, 5).at(z=0.1).turned(y=turn) for turn in range(0, 360, 90))
    pumpkin = lobes.at(y=0.14).tinted("#e07c24") + cylinder(0.025, 0.36, 3).tinted("#4c5830")
    for at in on_turf([(13.7 + 1.3 * i, chance.uniform(-26.9, -26)) for i in range(5)]):
        parent.add(pumpkin.scaled(chance.uniform(0.9, 1.5)).at(*at))
    leeks = on_turf([(13.4 + 0.48 * i, z) for i in range(13) for z in (-27.5, -28.2)])
    parent.add(join(tuft(0.5, "#6c9c78", seed).at(*at) for seed, at in enumerate(leeks)))
    parent.block(box(6.5, 1.5, 3).at(16.25, 0, -27.1))
    parent.node("garden", at=on_turf([(16.25, -28.9)])[0], label="Leeks and pumpkins", reach=1.5,
                about="The leeks stand in two straight rows. The pumpkins have pleased themselves.")


def build_meadow(parent: Node) -> None:
    _ground(parent)
    _overlook(parent)
    _garden(parent)
    signpost, well, hives, bench = on_turf([(2.1, -30.2), (11.6, -33.2), (25, -29.2), (8, -42.4)])
    _signpost(parent, signpost)
    _well(parent, well)
    _hives(parent, hives)
    add_bench(parent, "bench", bench, facing=12, length=1.3, wood=TIMBER,
              about="It faces the lake, and one end is much more worn than the other.")
    parent.spawn("meadow", on_turf([(0.6, -23.6)])[0], facing=-50, label="the meadow",
                 about="A fenced meadow slopes up from the bridge. The road runs on north, to a lookout.")
