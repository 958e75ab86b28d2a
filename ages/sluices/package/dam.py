"""The dam, the Cistern behind it, and the upper sluice."""

from fittings import (add_carving, add_fall, add_floodlight, add_gauge, add_handwheel, add_keepers_lamp,
                      add_night_light, add_pool, pedestal, spindle)
from palette import BLOSSOM, COPPER, FROND, METAL, ROCK, SAND, WALL
from plan import CREST_Y
from plants import creeper, palm
from sheaf.kit import Scene, box, join, lathe, patch, railing, rectangle, rock, stairs
from stonework import cornice, gauge_board, kiosk, mass, niche, parapet, paving, verdigris, weathered

BED_Y, RISE = 0.8, 0.85
SPOUT_X = -2.0


def _wall(scene: Scene) -> None:
    y = CREST_Y
    scene.add(mass(-38, -16, 12, -12, 0, y), paving(-38, -16, 12, -12, y),
              cornice([(-12.5, y, -12), (12, y, -12)], 0.45),
              join(niche(2, 5.4).at(x, 1, -12) for x in (-29, -24, -9.5, -6, 2, 5.5)),
              parapet((-12.4, y, -12.2), (11.6, y, -12.2)),
              railing([(-16, y, -15.8), (11.8, y, -15.8)], spacing=2.5).of(METAL, COPPER),
              creeper(5, FROND, 4).at(-7.8, y, -11.9), creeper(4, BLOSSOM, 5).at(3.8, y, -11.9))
    scene.floor(rectangle(-15.4, -15.5, 11.7, -12.7, y), rectangle(-15.2, -12.7, -13, -12, y),
                patch([(-15.2, 0, 3), (-13, 0, 3), (-13, y, -12), (-15.2, y, -12)]))
    scene.add(weathered(stairs(3, y, 15, 36).at(-14.1, 0, 3).of(WALL)),
              join(railing([(x, 0, 3), (x, y, -12)], spacing=2.5)
                   for x in (-15.45, -12.75)).of(METAL, COPPER))
    scene.spawn("dam", (7, y, -15.1), 35, label="Dam", about=(
        "The top of the dam. On one side lies the Cistern, the highest and greatest pool, under an arch of "
        "rock. On the other you look down into the Well."))
    add_keepers_lamp(scene, "dam", (-8.5, y, -15.1))
    add_night_light(scene, (-12.4, y + 1.2, -12.2))
    add_night_light(scene, (5.6, y + 1.2, -12.2))


def _sluice(scene: Scene) -> None:
    spout = verdigris(box(2.2, 0.3, 1.4) + box(0.2, 0.8, 1.4).at(1.1).paired())
    scene.add(niche(2.4, 3.6, "#201818").at(SPOUT_X, 1.2, -12), spout.at(SPOUT_X, 1, -11.4),
              kiosk(2.65, 3.6, 4).at(SPOUT_X, CREST_Y, -14))
    place = pedestal(scene, (SPOUT_X, CREST_Y, -12.8), 180, "UPPER SLUICE\nCISTERN → WELL")
    sluice = place.node("upper_sluice", spindle(), use="Open", label="Upper sluice",
                        about="A brass handwheel. It is marked: Cistern to Well.")
    add_handwheel(sluice, "upper_handwheel", "cistern_running")
    add_fall(scene, "upper_fall", (SPOUT_X, 1.6, -10.8), 11.2, 2, "cistern_running")


def _cistern(scene: Scene) -> None:
    scene.add(rectangle(-38, -52, 38, -16, BED_Y).of(SAND, "#e0b888"))
    add_carving(scene, "cistern", "moon", (-1, BED_Y, -30), 4.2, reach=20)
    add_pool(scene, "cistern", rectangle(-38, -52, 38, -16, BED_Y - 0.1), 8, RISE, 1.4)
    tower = lathe([(2.6, 0), (2, 1.5), (2, 8.4), (2.6, 9), (0, 9)], 6, 0).turned(y=30).of(WALL)
    marks = gauge_board([RISE * mark - 0.1 for mark in range(1, 9)], 0.55).at(z=1.8)
    scene.add((weathered(tower) + kiosk(1.7, 2.8).at(y=9)).turned(y=25).at(-11, BED_Y, -28))
    scene.node(shape=marks, at=(-11, BED_Y, -28), turn=(0, 25, 0), section=44)
    for seed, (x, z) in enumerate([(12, -38), (-20, -37)]):
        scene.add(rock(11, 15, 9, seed).of(ROCK, "#c87044").at(x, 2, z), palm(6, seed).at(x, 9, z))
    scene.add(mass(12, -18, 35, -16, 0, CREST_Y))
    add_floodlight(scene, (-2, 12, -24))
    add_gauge(scene, "cistern", (2.5, CREST_Y, -15.2), 0, 8)


def build_dam(scene: Scene) -> None:
    _wall(scene)
    _sluice(scene)
    _cistern(scene)
