"""What the window looks out on: a mere among fields, a windmill and a village."""

import math
import random

from palette import EMBERS, PAPER, WATER
from sheaf.kit import (Colour, Material, Scene, Shape, Vec, around, ball, box, ease, grey, join, lathe, mesh,
                       mix, noise, picture, prism, rectangle, tree)

MERE_Y = -7.0
EXTENT = 420.0
MILL = (7.0, -62.0)
CROPS = ("#7ca048", "#94b050", "#d4bc5c", "#648c40", "#b4b458", "#88a848")


def _height(x: float, z: float) -> float:
    from_mere = math.hypot((x + 8) / 1.5, z + 108) + 18 * noise(x / 30, z / 30) - 9
    hills = ease(40, 330, from_mere) * ease(-40, -170, z) * (14 + 62 * noise(x / 90 + 2, z / 120, layers=2))
    knoll = 6.5 * ease(14, 1, math.hypot((x - MILL[0] - 3) / 1.1, z - MILL[1]))
    return MERE_Y - 2 + 4.5 * ease(44, 62, from_mere) + hills + knoll


def _fields(u: float, v: float) -> Colour:
    x, z = EXTENT * (u - 0.5), EXTENT * v
    row, along = divmod((z + 0.3 * x) / 36 + noise(x / 60, z / 60), 1)
    column, across = divmod((x - 0.25 * z) / 27 + 0.37 * row + noise(z / 50, x / 50), 1)
    if along < 0.07 or across < 0.06:
        return "#38582c"
    return mix(CROPS[int(row * 7 + column * column * 5 + column) % len(CROPS)], "#587c38", 0.4 * noise(x, z))


def _land() -> Shape:
    columns, rows = 36, 22
    asides = [2 * column / columns - 1 for column in range(columns + 1)]
    plan = [around(4 + EXTENT * (row / rows) ** 1.6, 180 - 85 * math.copysign(abs(aside) ** 1.7, aside))
            for row in range(rows + 1) for aside in asides]
    starts = (row * (columns + 1) + column for row in range(rows) for column in range(columns))
    faces = [(at, at + 1, at + columns + 2, at + columns + 1) for at in starts]
    return mesh([(x, _height(x, z), z) for x, _, z in plan], faces, smooth=180,
                uvs=[(0.5 + x / EXTENT, 1 + z / EXTENT) for x, _, z in plan]
                ).of(Material(texture=picture(_fields, 256), roughness=1))


def _on_land(x: float, z: float) -> Vec:
    return (x, _height(x, z), z)


def _trees(chance: random.Random) -> Shape:
    near = tree(9, 7, "#8fb04c", 0, glow="#282808").at(*_on_land(-6.4, -19))
    near += tree(8, 7, "#e8b048", 1, glow="#282808").at(*_on_land(9.5, -28))
    clump = ball(1, 5).at(y=0.6) + ball(0.7, 4).at(0.9, 0.4)
    places = [_on_land(chance.gauss(0, 60), chance.uniform(-300, -150)) for _ in range(70)]
    return near + join(clump.scaled(chance.uniform(1.8, 3.4)).turned(y=chance.uniform(0, 360)).at(*at)
                       .tinted(mix("#38602c", "#7c8c34", chance.random())) for at in places if at[1] > MERE_Y)


def _village(scene: Scene, chance: random.Random) -> None:
    cottage = prism([(-2, -2), (2, -2), (2, 2.8), (0, 4.6), (-2, 2.8)], 6).tinted(PAPER)
    cottage += prism([(-2.4, 2.5), (0, 4.6), (2.4, 2.5), (0, 5)], 6.4).tinted("#b85838")
    panes = join(box(4.1, 0.9, 0.8).at(0, 1.2, z) for z in (-1.4, 1.4)) + box(0.8, 0.9, 6.1).at(y=1.6)
    night = scene.node(when="night")
    for index in range(11):
        at, heading = _on_land(-27 + 2.7 * index, -172 - 7 * (index % 3)), chance.choice((10, 80, 100))
        scene.add((cottage + panes.tinted(grey(0.05))).turned(y=heading).at(*at))
        night.add(panes.scaled(1.02).of(EMBERS).turned(y=heading).at(*at))
    steeple = box(3, 11, 3).tinted(PAPER) + lathe([(2.5, 11), (0, 18)], 4, 0).turned(y=45).tinted("#587070")
    scene.add(steeple.at(*_on_land(-13, -192)))


def _windmill(scene: Scene) -> None:
    x, y, z = _on_land(*MILL)
    body = lathe([(2.5, -2), (1.5, 7)], 8).tinted(PAPER)
    scene.add((body + lathe([(1.8, 7), (1.3, 8.2), (0, 9)], 8).tinted("#6c4c38")).at(x, y, z))
    sail = box(0.16, 5.6, 0.16).tinted("#5c4030") + box(1.1, 4.2, 0.06).at(0.6, 1.3).tinted("#a84830")
    cross = join(sail.turned(z=90 * i + 30) for i in range(4)) + box(0.4, 0.4, 1.6).at(0, -0.2, -0.7)
    sails = scene.node("sails", cross, at=(x - 1.0, y + 7.2, z + 2.5),
                       turn=(0, -22, 0), animate="wind", loop=True)
    sails.animate(20, turn=[(0, 0, 90 * i) for i in range(5)])


def lay_out_country(scene: Scene) -> None:
    chance = random.Random(5)
    scene.add(_land(), _trees(chance))
    scene.node(shape=rectangle(-110, -180, 100, -40, MERE_Y).of(WATER), water=True)
    _village(scene, chance)
    _windmill(scene)
    scene.node("day_view", at=(0, 2, -4), when="not night", label="Window on the windmill",
               about="Outside, a windmill turns beside a mere, with a village and fields beyond.")
    scene.node("night_view", at=(0, 2, -4), when="night", label="Window on the village",
               about="Outside it is dark, and the lights of a village lie along the far side of a mere.")
