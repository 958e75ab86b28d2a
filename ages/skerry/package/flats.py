"""What low water uncovers: seven clams, alike by day, and the threads of sparks that tell them apart."""

import math
import random

from palette import DRIFTWOOD, MUSSEL, SHELL, SPARK, WEED
from plan import CLAMS, FLATS, FLATS_STEPS, FLATS_Y, POUND, clam_at, off
from sea import fleck
from sheaf.kit import Scene, Shape, Vec, around, ball, box, cylinder, join, lettering, sweep, tuft
from timber import handrail, pole, scallop

PEARL_KEEPER = "Purser"


def _clam(scene: Scene, name: str) -> None:
    at, facing, key = clam_at(name), CLAMS[name] + 180, name.lower()
    valve = scallop(1.5, 6, 0.26)
    clam = scene.node(f"{key}_clam", valve.scaled(1, -1, 1).at(0, 0.36, -0.8), at=at, turn=(0, facing, 0),
                      use="Search", label=name, about=f"A clam as big as a bath. Its board says: {name}.")
    clam.node(f"{key}_lid", valve, at=(0, 0.36, -0.8), animate=f"{key}_open"
              ).animate(2.5, turn=[(0, 0, 0), (-10, 0, 0), (-62, 0, 0)])
    sign = pole((0, -0.2, -1.2), (0, 1.9, -1.2), 0.06) + box(1.4, 0.36, 0.05).at(0, 1.45, -1.08).of(DRIFTWOOD)
    sign += lettering(name.upper(), 0.19, 0.16, 1.25).at(0, 1.63, -1.045).of(SHELL, MUSSEL)
    scene.add(sign.turned(y=facing).at(*at))
    scene.block(cylinder(0.8, 1, 8).at(*at), cylinder(0.3, 1, 4).at(0, 0, -1.2).turned(y=facing).at(*at))
    if name == PEARL_KEEPER:
        clam.node(shape=ball(0.2).at(0, 0.36, -0.05).of(SHELL), when=f"{key}_open and not pearl and not pearl_set")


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
                         when="night and low_water and not pearl and not pearl_set", label="Threads of light",
                         about="Threads of stranded sea-sparks wind over the flats, all towards one clam.")
    x, y, z = clam_at(PEARL_KEEPER)
    threads.add(*(fleck(0.06, 50 * i).at(x, y + 0.02, z).at(*around(0.7 + i % 7 / 11, 137 * i)) for i in range(90)))
    threads.lamp((x, y + 1, z + 1.3), "#50ffe0", 9, 6)


def build_flats(scene: Scene) -> None:
    scene.node("flats", FLATS.floor() + FLATS_STEPS.floor(), region="sticky", hidden=True, when="low_water",
               fallback="quay", footsteps="gravel", label="Flats",
               about="North of the pound, steps go down to white flats, where seven great clams lie.")
    scene.node(at=FLATS_STEPS.path[0], when="not low_water",
               about="North of the pound, steps go down into the sea, towards seven name boards on poles.")
    scene.spawn("clams", off(POUND, 11, 166, FLATS_Y), facing=60)
    top, foot = FLATS_STEPS.path
    scene.add(handrail([(x + 1, y, z - 0.2) for x, y, z in (top, foot)]))
    for name in CLAMS:
        _clam(scene, name)
    chance = random.Random(8)
    for seed in range(60):
        at = off(POUND, chance.choice((9.7, 16.9)) + chance.uniform(-0.4, 0.4), chance.uniform(165, 256), FLATS_Y)
        scene.add(tuft(0.45, WEED, seed).at(*at))
    _sparks(scene)
