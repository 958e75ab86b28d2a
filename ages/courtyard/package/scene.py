"""A cloister above the sea, where the sun sets, with a tree to meet under."""

import random

from ambience import add_ambience
from cloister import BAY, DEPTH, HALF, build_cloister
from coast import coast, sea
from palette import CLAY, GLOW, IRON, OAK, PAVING, ROSE_GLOW, STONE, WOOD
from sheaf.kit import (Colour, Scene, Shape, Vec, around, ball, beam, box, bush, cylinder, join, lathe, mix,
                       noise, rectangle, sag, tree, tube)

EDGE = HALF + DEPTH
TREE = (0.0, 0.0, -3.0)
LANTERN = (2.5, 0.0, 3.6)


def paving() -> Shape:
    def wear(point: Vec, _: Vec) -> Colour:
        return mix("#c8a890", "#e6d2b8", noise(point[0] / 2, point[2] / 2, layers=2))

    court = rectangle(-EDGE, -EDGE - 0.4, EDGE, EDGE).divided(1.25).of(PAVING).painted(wear)
    rings = join(lathe([(outer, 0.012), (inner, 0.012)], 40).of(STONE, tint) for inner, outer, tint in [
        (3.3, 3.5, "#4f989c"), (3.5, 3.62, "#ffffff"), (5.6, 5.72, "#ffffff"), (5.72, 6.0, "#c07858")])
    rays = join(box(0.12, 0.01, 2).at(z=4.6).turned(y=angle) for angle in range(15, 360, 30)).of(STONE)
    return court + (rings + rays).at(*TREE)


def meeting_tree(chance: random.Random) -> Shape:
    seat = lathe([(2.1, 0), (2.1, 0.34), (2.25, 0.36), (2.25, 0.46), (1.7, 0.46), (1.7, 0.75), (1.5, 0.75),
                  (1.5, 0.6)], 24, 30).of(STONE) + cylinder(1.52, 0.62).tinted("#4a3c34")
    flowers = join(bush(0.36, "#6f9450", i, 7).at(*around(1.1, 51 * i, 0.75)) for i in range(7))
    petals = join(rectangle(0, 0, 0.06, 0.045, 0.02).turned(y=chance.uniform(0, 90))
                  .at(*around(2.3 + abs(chance.gauss(0, 2)), chance.uniform(0, 360))) for _ in range(260))
    cherry = tree(7.2, 9.6, "#ffc0cc", seed=3, boughs=17, glow="#301820")
    return seat + flowers + petals.tinted("#ffc4d4") + cherry.at(y=0.5)


def bench() -> Shape:
    slats = join(box(2, 0.05, 0.22, 0.01).at(0, 0.42, z) for z in (-0.12, 0.12))
    slats += join(box(2, 0.13, 0.04, 0.01).at(0, y, z) for y, z in ((0.6, -0.27), (0.78, -0.3)))
    legs = box(0.12, 0.42, 0.44).at(0.8).of(STONE)
    legs += beam((0.8, 0.3, -0.26), (0.8, 0.9, -0.34), 0.05, 0.04).tinted(IRON)
    return slats.of(WOOD, OAK) + legs.paired()


def potted_tree(seed: int) -> Shape:
    pot = lathe([(0.28, 0), (0.45, 0.45), (0.42, 0.66), (0.48, 0.7), (0.48, 0.77), (0, 0.72)], 10)
    fruit = join(ball(0.06, 4).at(*around(0.66, 97 * i, 1.55 + 0.09 * i)) for i in range(8))
    stem = tube([(0, 0.6, 0), (0.04, 1.6, 0)], 0.05).of(WOOD, OAK)
    return pot.of(STONE, CLAY) + stem + bush(0.68, "#6a9448", seed, 12).at(y=1.9) + fruit.tinted("#ffa030")


def paper_shade(radius: float) -> Shape:
    """It hangs from the origin."""
    return ball(radius, 10).scaled(1, 1.15, 1).at(y=-0.12 - radius)


def hang_lanterns(scene: Scene) -> None:
    lit, unlit = scene.node(when="lanterns_lit"), scene.node(when="not lanterns_lit")
    hooks: list[Vec] = []
    for z0, z1 in ((BAY, 0), (-3 * BAY, -3 * BAY)):
        cord = sag((-HALF, 4.5, z0), (HALF, 4.5, z1), 0.6, 12)
        scene.add(tube(cord, 0.012, sides=3).tinted(IRON))
        hooks += cord[1:-1]
    for i in range(7):
        x, y, z = around(2.6 + 0.5 * (i % 2), 20 + 51 * i, 3.1 + 0.25 * (i % 3))
        hooks.append((x, y, z + TREE[2]))
        scene.add(tube([hooks[-1], (x, 5.6, z + TREE[2])], 0.008, sides=3).tinted(IRON))
    for index, hook in enumerate(hooks):
        shade = paper_shade(0.15 + 0.03 * (index % 3)).at(*hook)
        lit.add(shade.of(ROSE_GLOW if index % 3 == 1 else GLOW))
        unlit.add(shade.tinted(("#f4e4cc", "#e89078", "#8cc0c0")[index % 3]))
        scene.add(cylinder(0.05, 0.13, 4).at(*hook).at(y=-0.13).tinted(IRON))
    for at in ((-6.5, 3.2, 3), (6.5, 3.2, 0.5), (-1, 2.8, -0.2), (0, 3.2, -8.5)):
        lit.lamp(at, "#ffb464", 20, 13)
    lit.lamp((LANTERN[0], 1.7, LANTERN[2]), "#ffb464", 7, 8)

    x, _, z = LANTERN
    post = lathe([(0.32, 0), (0.32, 0.12), (0.2, 0.2), (0.12, 0.4), (0.1, 0.95), (0.26, 1.1), (0, 1.1)], 8)
    scene.add(post.of(STONE).at(*LANTERN))
    scene.block(box(0.6, 1, 0.6).at(*LANTERN))
    cage = join(beam(around(0.2, a, 0), around(0.28, a, 0.55), 0.03, 0.03) for a in range(0, 360, 60))
    cage += cylinder(0.23, 0.05, 6)
    cage += lathe([(0, 0.55), (0.37, 0.53), (0.12, 0.74), (0.04, 0.8), (0, 0.95)], 6, 0)
    lantern = scene.node("lantern", cage.tinted(IRON), at=(x, 1.1, z), use="Turn", toggle="lanterns_lit",
                         label="Lantern",
                         about="Its wick key lights every lantern here, or puts them all out.")
    glass = lathe([(0.19, 0.05), (0.265, 0.55)], 6, 0)
    lantern.node(shape=glass.of(GLOW), when="lanterns_lit")
    lantern.node(shape=glass.tinted("#f0dcb4"), when="not lanterns_lit")


def furnish(scene: Scene) -> None:
    for heading in (55, 115, 245, 305):
        scene.add(bench().turned(y=180).at(z=7).turned(y=heading).at(*TREE))
        scene.block(box(2, 1, 0.65).at(z=7).turned(y=heading).at(*TREE))
    for seed, (x, z) in enumerate((side * 8.9, z) for side in (-1, 1) for z in (-12, -BAY, BAY, 8.9)):
        scene.add(potted_tree(seed).at(x, 0, z))
        scene.block(box(0.9, 1, 0.9).at(x, 0, z))


scene = Scene()
scene.sun(bearing=100, elevation=52, colour="#fff0dc", intensity=4)
scene.node("sea", sea(), water=True)
scene.add(coast(), paving(), meeting_tree(random.Random(1)).at(*TREE))
scene.block(cylinder(2.25, 1, 12).at(*TREE))
build_cloister(scene)
furnish(scene)
hang_lanterns(scene)
add_ambience(scene, TREE)
scene.floor(rectangle(-EDGE + 0.4, -HALF + 0.1, EDGE - 0.4, EDGE - 0.4),
            rectangle(-HALF + 0.6, -EDGE + 0.4, HALF - 0.6, -HALF + 0.1))
scene.spawn("start", (0, 0, 9), about="A cloister by the sea surrounds a tree in blossom.")
scene.node("glow", when="lanterns_lit", about="The lanterns are lit.")
scene.shade(reach=1.8, within=16)
