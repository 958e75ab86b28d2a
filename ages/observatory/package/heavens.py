"""What there is to win: the comet and its lanterns for two, beacons for three, and an aurora for four."""

import math
import random

from fittings import star
from mountains import peaks
from palette import AURORA, COMET_HAZE, FLAME, NIGHT, STARLIGHT
from sheaf.kit import Scene, Shape, Vec, around, ball, join, lathe, mesh, noise, surface


def _streamer(length: float, bend: float, width: float) -> Shape:
    def place(u: float, v: float) -> Vec:
        swell = width * math.sin(math.pi * v**0.7)
        return (-length * v, length * (0.2 * v + bend * v * v) + swell * (u - 0.5), 0)

    return surface(place, 1, 10)


def _comet(chance: random.Random) -> Shape:
    haze = join(_streamer(130 + 55 * i, 0.1 + 0.02 * i, 10 + 9 * i).at(6 + i, 0, -i) for i in range(8))
    haze += join(ball(radius, 14).scaled(1, 1, 0.05).at(z=radius / 4) for radius in (8, 10, 13, 17))
    hairs = join(_streamer(chance.uniform(120, 420), 0.02 + 0.03 * i, 1.1).at(z=2) for i in range(11))
    return haze.two_sided().of(COMET_HAZE) + (hairs.two_sided() + ball(6) + star(15, 8).at(z=7)).of(STARLIGHT)


def _night(chance: random.Random) -> Shape:
    """A lid for the sky. The haze of distance lets the sunset through at its rim."""
    lid = lathe([around(1250, 15 * i)[::2] for i in range(8)], 20)
    stars = join(star(1.8 + 7 * chance.random() ** 7).at(z=-1100)
                 .turned(math.degrees(math.asin(chance.uniform(0.12, 1))), 137.5 * i) for i in range(420))
    return lid.of(NIGHT) + stars.of(STARLIGHT)


def _lanterns(scene: Scene, chance: random.Random) -> None:
    paper = lathe([(0, 0), (0.14, 0), (0.26, 0.45), (0, 0.6)], 5)
    for flight in range(3):
        places = (around(chance.uniform(13, 42), chance.uniform(0, 360), chance.uniform(-22, 0))
                  for _ in range(22))
        node = scene.node(f"lanterns_{flight}", join(paper.at(*place) for place in places).of(FLAME),
                          at=(0, -12, -36), when="finished", animate="finished", loop=True)
        node.animate(45 + 14 * flight, move=[(0, 0, 0), (3, 45, -12), (10, 95, -45), (20, 190, -140)])


def _aurora(chance: random.Random) -> Shape:
    def ray(turn: float, curtain: int) -> Shape:
        out = 520 + 70 * curtain + 130 * noise(turn / 14, curtain * 5)
        foot = 200 + 80 * curtain + 70 * noise(turn / 22, curtain * 3 + 9)
        tip = around(out, turn + 1, foot + chance.uniform(70, 190))
        return mesh([around(out, turn + 1.6, foot), around(out, turn - 1.6, foot), tip], [(0, 1, 2)])

    return join(ray(105 + 0.7 * i, curtain) for curtain in range(2)
                for i in range(210)).two_sided().of(AURORA)


def build_heavens(scene: Scene) -> None:
    chance = random.Random(7)
    night = scene.node("nightfall", _night(chance), when="finished", animate="finished")
    night.animate(12, turn=[(0, 0, z) for z in (-170, -130, -85, -35, 0)])
    comet = scene.node("comet", _comet(chance), at=(70, 125, -480), turn=(15, 0, 0), when="finished",
                       animate="finished", label="Comet")
    comet.animate(14, scale=[(size, size, size) for size in (0.01, 0.02, 0.1, 0.5, 0.9, 1)])
    scene.node(at=(0, 8, -38), when="finished", reach=120,
               about="Night has come at last. The dome lies open like a flower, under {comet_name}.")
    _lanterns(scene, chance)
    fire = lathe([(0, -2), (4.5, 2), (2.4, 8), (0, 17)], 5).of(FLAME)
    scene.node(shape=join(fire.at(*peak) for peak in peaks()), when="beacons")
    scene.node(at=(0, 1, 4), when="beacons", reach=120, about="A beacon burns on every peak.")
    scene.node(shape=_aurora(chance), when="aurora")
    scene.node(at=(0, 1, 4), when="aurora", reach=120, about="An aurora hangs over the north.")
