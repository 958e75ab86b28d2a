"""The foot of the works: the terrace where players arrive, the rope bridge, and the Cup under it."""

from canyon import butte
from fittings import (NEAR, add_carving, add_fall, add_floodlight, add_keepers_lamp, add_night_light,
                      add_paper, add_pennant, add_pool)
from palette import BLOSSOM, CANVAS, DRESSED, FROND, SAND, TIMBER
from plan import FREEBOARD, QUAY_Y
from plants import creeper, jar, potted
from sheaf.kit import Scene, Shape, add_bench, box, card, grey, join, rectangle, sag, tube
from stonework import column, cornice, gauge_board, kiosk, mass, niche, parapet, paving

NORTH, SOUTH, BRIDGE_X = 24.0, 44.0, 6.0
BED_Y = QUAY_Y - 2.6


def _terrace(scene: Scene) -> None:
    scene.add(mass(-3, SOUTH, 15, 59, BED_Y, 0), paving(-3, SOUTH, 15, 59),
              butte(11, 9.5, 3, skirt=0.2).at(6, -11, 61),
              parapet((4.6, 0, 44.3), (-2.7, 0, 44.3), (-2.7, 0, 58.7), (14.7, 0, 58.7), (14.7, 0, 44.3),
                      (7.4, 0, 44.3)),
              cornice([(4.8, 0, SOUTH), (-3, 0, SOUTH), (-3, 0, 59), (15, 0, 59), (15, 0, SOUTH),
                       (7.2, 0, SOUTH)]),
              join(niche(1.8, 6).turned(y=180).at(x, -8, SOUTH) for x in (-0.5, 2.8, 9.2, 12.5)),
              kiosk(2, 3.2, 4).at(0.6, 0, 55.4), potted(1).at(-1.6, 0, 45.5), potted(2).at(13.6, 0, 45.5))
    scene.floor(rectangle(-2.1, 44.9, 14.1, 58.1), rectangle(5.3, SOUTH, 6.7, 44.9))
    scene.block(*(box(0.5, 1, 0.5).at(0.6 + x, 0, 55.4 + z) for x in (-1.41, 1.41) for z in (-1.41, 1.41)),
                box(0.7, 1, 0.7).at(-1.6, 0, 45.5), box(0.7, 1, 0.7).at(13.6, 0, 45.5))
    add_bench(scene.node(section=NEAR), "bench", (0.6, 0, 55.6), wood=TIMBER,
              about="It faces the works, in the shade of a dome.")
    add_paper(scene, "notice", (8.6, 0, 46.4), 0, "Notice to callers",
              "A few lines, weighted against the wind.")
    add_keepers_lamp(scene, "terrace", (3.2, 0, 45.7))
    add_night_light(scene, (7.4, 1.2, 44.3))
    add_pennant(scene, (14.7, 0, 44.3), 5.5)
    scene.spawn("start", (7, 0, 51), 8, label="Terrace", about=(
        "A terrace in a red canyon. To the north a waterworks climbs in three pools: the Cup at your feet, "
        "with its great Wheel; the Well, behind a high wall; and the Cistern, behind a dam."))


def _half_bridge() -> Shape:
    """It reaches along -Z, a little over its hinge, so that it will hang clear of the wall."""
    slats = join(box(1.5 + 0.1 * (i % 3), 0.05, 0.3).turned(y=i * 7 % 5 - 2).at(0, -0.05, -0.2 - 0.4 * i)
                 .tinted(grey(1 - i * 3 % 4 * 0.1)) for i in range(25))
    ropes = tube([(0.7, -0.07, 0), (0.7, -0.07, -10)], 0.04, sides=4)
    rail = sag((0.8, 1.3, 0), (0.8, 1.3, -20), 0.6, 16)[:9]
    ropes += tube(rail, 0.035, sides=4)
    ropes += join(tube([(x, y, z), (0.7, 0, z)], 0.018, sides=3) for x, y, z in rail)
    return (slats.of(TIMBER) + ropes.paired().of(DRESSED, CANVAS)).at(y=0.12)


def _bridge(scene: Scene) -> None:
    for end, z, heading in (("south", SOUTH, 0), ("north", NORTH, 180)):
        half = scene.node(f"{end}_half", _half_bridge(), at=(BRIDGE_X, -0.12, z), turn=(0, heading, 0),
                          animate="bridge_broken", footsteps="wood")
        half.animate(1.6, turn=[(angle, 0, 0) for angle in (0, -8, -30, -62, -90, -83, -90)])
        scene.add(column(1.5, 0.14).at(0.95, 0, 0.3).paired().turned(y=heading).at(BRIDGE_X, 0, z))
        scene.node(shape=card(1, -QUAY_Y), at=(BRIDGE_X, QUAY_Y / 2, z), floor="ladder", hidden=True,
                   when="bridge_broken")
    whole = scene.node(when="not bridge_broken")
    whole.floor(rectangle(5.4, 35, 6.6, SOUTH))
    whole.node("rope_bridge", rectangle(5.4, 33, 6.6, 35), region="sticky", hidden=True,
               label="Rope bridge", about="A frayed rope bridge crosses the Cup. It is the only way on.")
    scene.node(at=(BRIDGE_X, -5, 34), when="bridge_broken",
               about="The halves of the bridge hang as ladders, up to the terrace and the promenade.")


def _pool(scene: Scene) -> None:
    quays = [(3, NORTH, 13, 26.5), (10, 26.5, 13, 41.5), (-26, 41.5, 13, 45)]
    scene.add(join(mass(*quay, BED_Y, QUAY_Y) + paving(*quay, QUAY_Y) for quay in quays),
              mass(-38, NORTH, -26, 45, BED_Y, QUAY_Y), parapet((13, QUAY_Y, NORTH), (13, QUAY_Y, SOUTH)),
              rectangle(13, NORTH, 38, 45, QUAY_Y - 0.1).of(SAND, "#d8945c"),
              rectangle(-26, NORTH, 10, 42, BED_Y).of(SAND, "#d8b080"),
              cornice([(3, QUAY_Y + 0.02, 26.5), (10, QUAY_Y + 0.02, 26.5), (10, QUAY_Y + 0.02, 41.5),
                       (-26, QUAY_Y + 0.02, 41.5)], 0.2),
              gauge_board([BED_Y + 0.7, BED_Y + 1.5, BED_Y + 2.3], 0.45).turned(y=-90).at(9.9, 0, 30),
              jar(1.1).at(12, QUAY_Y, 43), column(0.9, 0.2).at(12, QUAY_Y, 25))
    scene.floor(rectangle(3.3, NORTH + 0.3, 11.2, 26.5, QUAY_Y), rectangle(10, 26.5, 12.4, 41.5, QUAY_Y),
                rectangle(-2, 41.5, 11.2, SOUTH - 0.3, QUAY_Y))
    add_carving(scene, "cup", "star", (3, BED_Y, 35), 3.4, reach=19)
    add_pool(scene, "cup", rectangle(-26, NORTH, 10, 41.5, BED_Y - 0.1), 3, 0.8, 2)
    level = QUAY_Y - FREEBOARD
    water = scene.node(when="cup == 3", fallback="quay")
    water.node(shape=rectangle(3, 26.5, 10, 41.5, level) + rectangle(-22, 32, 3, 41.5, level), floor="water",
               hidden=True)
    water.spawn("cup_water", (BRIDGE_X, level, 34), 15, label="The Cup", reach=5,
                about="You are swimming in the Cup. A low quay runs round it.")
    scene.spawn("quay", (11.2, QUAY_Y, 39), 55, label="Quay", reach=10,
                about="A quay runs round the Cup, the lowest and smallest pool, under the dripping Wheel.")
    add_floodlight(scene, (-3, -4, 36))
    add_keepers_lamp(scene, "quay", (12, QUAY_Y, 33))
    add_night_light(scene, (12, QUAY_Y + 0.9, 25))


def _high_wall(scene: Scene) -> None:
    """It holds up the promenade, and the lower sluice comes out at its foot."""
    scene.add(mass(-38, NORTH - 1, 38, NORTH, BED_Y, 0), cornice([(-34, 0, NORTH), (4.8, 0, NORTH)]),
              cornice([(7.2, 0, NORTH), (35, 0, NORTH)]),
              join(niche(2.2, 6.5).at(x, -8.4, NORTH + 0.02) for x in (-29, -24, -6, 10, 15, 20, 25, 30)),
              join(mass(x, NORTH, x + 1, NORTH + 0.7, BED_Y, -0.8) for x in (-27, -3, 12, 17, 22, 27)),
              niche(2.4, 3, "#201818").at(0.8, -9.7, NORTH), box(2.6, 0.3, 1).at(0.8, -10, 24.4).of(DRESSED),
              creeper(5, BLOSSOM, 1).at(9, 0, NORTH), creeper(4, FROND, 2).at(2.6, 0, NORTH),
              creeper(4, BLOSSOM, 3).at(18.5, 0, NORTH))
    add_fall(scene, "lower_fall", (0.8, -9.3, NORTH + 0.3), 3.3, 2, "well_running")


def build_cup(scene: Scene) -> None:
    _terrace(scene)
    _bridge(scene)
    _pool(scene)
    _high_wall(scene)
