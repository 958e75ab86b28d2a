"""What low water uncovers: seven clams, alike by day, and the threads of sparks that tell them apart."""

import math
import random

from palette import SHELL, SPARK, SUNLIGHT, TAR, WEED
from plan import CLAMS, FLATS, FLATS_STEPS, FLATS_Y, POUND, clam_at, off
from sea import fleck
from sheaf.kit import Scene, Shape, Vec, around, ball, box, cylinder, join, lettering, sweep, tuft
from timber import handrail, pole, scallop, shell_lamp

PEARL_KEEPER = "Purser"
IN_THE_CLAM = "not pearl and not pearl_set"


def _clam(scene: Scene, name: str) -> None:
    at, facing, key = clam_at(name), CLAMS[name] + 180, name.lower()
    valve = scallop(1.5, 6, 0.26)
    clam = scene.node(f"{key}_clam", valve.scaled(1, -1, 1).at(0, 0.36, -0.8), at=at, turn=(0, facing, 0),
                      use="Search", label=f"{name} clam", about="As big as a bath, with its name on a board.")
    lid = clam.node(f"{key}_lid", valve, at=(0, 0.36, -0.8), animate=f"{key}_open")
    lid.animate(2.5, turn=[(0, 0, 0), (-10, 0, 0), (-62, 0, 0)])
    # The board is high enough to be read at any tide.
    sign = pole((0, -0.2, -1.2), (0, 3.4, -1.2), 0.07) + box(2, 0.5, 0.05).at(0, 2.7, -1.05).of(SHELL)
    sign += lettering(name.upper(), 0.28, 0.17, 1.8).at(0, 2.95, -1.01).of(SHELL, TAR)
    scene.add(sign.turned(y=facing).at(*at))
    scene.block(cylinder(0.8, 1, 8).at(*at), cylinder(0.3, 1, 4).at(0, 0, -1.2).turned(y=facing).at(*at))
    gaping = scene.node(at=at, when=f"{key}_open and low_water", reach=14, about=f"The {name} stands open.")
    if name == PEARL_KEEPER:
        gaping.node("pearl", ball(0.24).of(SUNLIGHT), at=(0, 0.42, 0), when=IN_THE_CLAM, use="Lift",
                    label="Pearl", about="As big as a loaf, and bright with the sun that opened its clam.")


def _thread(start: float, seed: int) -> Shape:
    """A line of sparks that wanders across the flats from a bearing, and ends at the pearl."""
    chance = random.Random(seed)
    end, lane = CLAMS[PEARL_KEEPER], 10.6 + 0.55 * seed
    legs = max(10, int(abs(end - start) / 1.6))
    path: list[Vec] = []
    for t in (i / legs for i in range(legs + 1)):
        radius = lane + 0.3 * math.sin(t * legs / 2 + 2 * seed) + (14.8 - lane) * t**6
        path.append(off(POUND, radius, end + (start - end) * (1 - t) ** 1.4, FLATS_Y + 0.015))
    line = sweep([(-0.022, 0), (0.022, 0), (0, 0.015)], path).of(SPARK)
    return line + join(fleck(0.04, 40 * i).at(*point).at(*around(chance.uniform(0.1, 0.3), 137 * i))
                       for i, point in enumerate(path))


def _sparks(scene: Scene) -> None:
    starts = (252, 156, 246, 160, 250, 238)
    threads = scene.node("threads", join(_thread(start, seed) for seed, start in enumerate(starts)),
                         when=f"night and low_water and {IN_THE_CLAM}", label="Threads of light",
                         reach=40, about="Threads of stranded sea-sparks cross the flats, all to one clam.")
    x, y, z = clam_at(PEARL_KEEPER)
    crowd = join(fleck(0.06, 50 * i).at(*around(0.7 + i % 7 / 11, 137 * i)) for i in range(90))
    threads.node(shape=crowd, at=(x, y + 0.02, z), reach=7,
                 about=f"From here you can see that all the threads end at the {PEARL_KEEPER}.")
    threads.lamp((x, y + 1, z + 1.3), "#50ffe0", 9, 6)


def build_flats(scene: Scene) -> None:
    scene.node("flats", FLATS.floor() + FLATS_STEPS.floor(), region="sticky", hidden=True, when="low_water",
               fallback="quay", footsteps="gravel", label="Flats", reach=8,
               about="North of the pound, steps go down to the bare flats and their clams.")
    scene.node(at=FLATS_STEPS.path[0], when="not low_water", reach=10,
               about="North of the pound, the flats and their clams are under water.")
    scene.spawn("clams", off(POUND, 11, 170, FLATS_Y), facing=60, label="Clams",
                about="Seven great clams lie in a curve, each under a board with its name.")
    top, foot = FLATS_STEPS.path
    scene.add(handrail([(x + 1, y, z - 0.2) for x, y, z in (top, foot)]))
    shell_lamp(scene, (top[0] + 1.3, top[1], top[2] - 0.5), -130)
    for name in CLAMS:
        _clam(scene, name)
    chance = random.Random(8)
    for seed in range(60):
        radius = chance.choice((9.7, 16.9)) + chance.uniform(-0.4, 0.4)
        scene.add(tuft(0.45, WEED, seed).at(*off(POUND, radius, chance.uniform(165, 256), FLATS_Y)))
    _sparks(scene)
