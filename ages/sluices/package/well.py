"""The Well, whose level decides where a player can go, and the promenade around it."""

from fittings import (NEAR, add_carving, add_floodlight, add_gauge, add_handwheel, add_night_light, add_pool,
                      pedestal, spindle)
from palette import BRASS, CANVAS, COPPER, DRESSED, IRON, METAL, PAVING, TIMBER, WALL
from plan import CANAL_Z, FREEBOARD, MARK, SECONDS_A_MARK, ledge
from plants import palm, potted
from sheaf.kit import (Opening, Scene, Shape, ball, beam, box, cylinder, ease, join, lathe, lettering, mix,
                       patch, rectangle, stairs, tube, wall)
from stonework import gauge_board, niche, parapet, paving, plaque, weathered

BED_Y = ledge(0)
STAIR_EDGE = -9.5


def _tide_marked(shape: Shape) -> Shape:
    return weathered(shape).painted(lambda p, _: mix("#8ca890", "#ffffff", ease(BED_Y - 2, -2, p[1])))


def _side(*openings: Opening, bare: float = 99) -> Shape:
    """A wall of the Well as it would stand on the north, with no niches at its doors or at `bare`."""
    def is_free(x: float, y: float) -> bool:
        doors = [door for door in openings if y - door.height < door.sill < y + 3]
        return abs(x - bare) > 1 and all(abs(x - door.along) >= door.width / 2 + 1 for door in doors)

    face = wall(24, -BED_Y, 1, openings).divided(7).of(WALL).at(z=-0.5)
    for tier in range(3):
        y = 2 * MARK * tier
        for x in range(-21, 22, 6):
            if is_free(x / 2, y):
                face += niche(1.5, 2.1, "#88d0c8" if tier == 2 else "#c08868").at(x / 2, y + 0.4)
                face += box(3, 0.2, 0.4).at(x / 2, y + 2.9).of(DRESSED)
    return _tide_marked(face.at(0, BED_Y, -12))


def _steps(scene: Scene) -> None:
    """Six flights go down the west wall. Each is floor only while the water is below it."""
    for mark in range(6):
        y, top = ledge(mark), 12 - 3.7 * (5 - mark)
        foot = top - 2.4
        flight = stairs(2.5, MARK, 2.4, 7).turned(y=180).at(-10.75, y, foot).of(DRESSED)
        if mark:
            flight += box(2.5, y - BED_Y, 3.7).at(-10.75, BED_Y, top - 1.85).of(WALL)
        scene.add(_tide_marked(flight))
        slope = patch([(-11.6, MARK, top), (STAIR_EDGE, MARK, top), (STAIR_EDGE, 0, foot), (-11.6, 0, foot)])
        landing = rectangle(-11.6, foot - 1.3, STAIR_EDGE, foot)
        scene.node(when=f"mark <= {mark}", fallback="promenade").floor((slope + landing).at(y=y))


def _water(scene: Scene) -> None:
    add_pool(scene, "mark", rectangle(-12, -12, 12, 12, BED_Y - FREEBOARD), 6, MARK, SECONDS_A_MARK)
    for mark in range(1, 7):
        scene.node(shape=rectangle(STAIR_EDGE, -11.7, 11.7, 11.7, ledge(mark) - FREEBOARD), floor="water",
                   hidden=True, when=f"mark == {mark}", fallback="promenade")
    dry = scene.node(when="mark == 0", fallback="promenade")
    dry.floor(rectangle(STAIR_EDGE, -11.6, 11.6, -8.9, BED_Y), rectangle(-9.2, -8.9, 11.6, 8.4, BED_Y))
    dry.spawn("well_floor", (7, BED_Y, 4), 62, label="Floor of the Well", reach=14,
              about="The floor of the Well, where the barge lies aground. Steps climb the west wall.")
    scene.add(_tide_marked(rectangle(-12, -12, 12, 12, BED_Y).divided(4).of(PAVING)))
    add_carving(scene, "well", "fish", (-3, BED_Y, 0.5), 3.4, reach=13)


def _float(scene: Scene) -> None:
    """It rides up a rod, and meets the arm of the upper sluice at mark 5."""
    z, stop = -11.2, ledge(5) - FREEBOARD + 0.75
    rod = tube([(0, BED_Y, z), (0, 0.9, z), (-1, 1, z)], 0.07, sides=4)
    rod += box(1.1, 0.16, 0.9).at(0, stop, z - 0.3)
    scene.add(rod.of(METAL, IRON), plaque("← FLOAT", 0.4, 3).at(1.9, 0.45, -11.95))
    scene.node("float", at=(2, 5, z), label="Float", reach=9,
               about="A brass float rides a rod under the dam, and shuts the upper sluice at mark 5.")
    buoy = scene.node("buoy", ball(0.55, 8).of(METAL, BRASS), at=(0, BED_Y + 0.55, z), animate="mark",
                      steps=7, blocks=True)
    rises = (max(0, MARK * min(mark, 5) - 0.65) for mark in range(7))
    buoy.animate(6 * SECONDS_A_MARK, move=[(0, rise, 0) for rise in rises])


def _slate(scene: Scene) -> None:
    legs = (beam((0.6, 0, 0.2), (0.5, 2.1, -0.1), 0.08, 0.08).paired()
            + beam((0, 0, -0.7), (0, 2, -0.1), 0.08, 0.08) + box(1.4, 1.15, 0.06).at(0, 0.85, 0.12))
    board = box(1.26, 1, 0.02).at(0, 0.92, 0.15).tinted("#2c3438")
    chalk = lettering("TO DO\nbarge\nmill\nlift\nmark 6 ?", 0.11).at(0, 1.42, 0.17).tinted(CANVAS)
    scene.node("slate", legs.of(TIMBER) + board + chalk, at=(7.5, 0, 14.2), turn=(0, -10, 0), use="Read",
               blocks=True, section=NEAR, label="Keeper's slate",
               about="A list of chores, with room for notes of your own.")


def _promenade(scene: Scene) -> None:
    scene.add(paving(-38, 12, 38, 24), paving(-38, -12, -12, 12), paving(12, 7.5, 38, 12),
              parapet((-12.3, 0, 3), (-12.3, 0, 12.3)), parapet((-9.2, 0, 12.3), (-2.2, 0, 12.3)),
              parapet((0.2, 0, 12.3), (12.3, 0, 12.3), (12.3, 0, 9.6)), parapet((15, 0, 8), (32, 0, 8)),
              parapet((-33, 0, 23.7), (4.6, 0, 23.7)), parapet((7.4, 0, 23.7), (33, 0, 23.7)))
    scene.floor(rectangle(-31.5, 12.9, 31.5, 23.1), rectangle(5.3, 23.1, 6.7, 24),
                rectangle(15, 8.6, 31.5, 12.9),
                rectangle(-23.7, 3, -12.9, 12.9), rectangle(-23.7, -11.4, -15.9, 3),
                rectangle(-11.6, 12, -9.7, 12.9), rectangle(-1.7, 11.7, -0.3, 12.9))
    rings = join(lathe([(radius + 0.22, 0), (radius, 0)], 20) for radius in (1.2, 2.9))
    inlay = rings + rectangle(-36, -0.11, -3, 0.11) + rectangle(3, -0.11, 10, 0.11)
    scene.add(inlay.at(3, 0.03, 18).of(DRESSED, COPPER))
    for seed, (x, z) in enumerate([(-27, 19), (-22.5, 15.5), (13.5, 21)]):
        scene.add((palm(6.5 + seed % 3, seed) + cylinder(0.9, 0.4, 8).of(DRESSED, COPPER)).at(x, 0, z))
        scene.block(cylinder(0.9, 1, 8).at(x, 0, z))
    for seed, (x, z) in enumerate([(11, 13.3), (-13.5, 11.5), (3.2, 22.6)]):
        scene.add(potted(seed).at(x, 0, z))
        scene.block(box(0.7, 1, 0.7).at(x, 0, z))
    for x, z in ((-9.2, 12.3), (0.2, 12.3), (4.6, 23.7), (15, 8), (-11.5, 23.7), (27.9, 23.7)):
        add_night_light(scene, (x, 1.2, z))
    about = ("The promenade lies between the Cup and the Well, a square shaft with steps down its side. "
             "The keeper's house is to the west, the mill to the east, and a stair goes up to the dam.")
    scene.spawn("promenade", (3, 0, 17), 5, about, label="Promenade", reach=24)
    scene.spawn("view", (-1, 0, 12.1), -10, about, label="Promenade")


def _controls(scene: Scene) -> None:
    place = pedestal(scene, (-4.6, 0, 13.3), 0, "LOWER SLUICE\nWELL → CUP")
    sluice = place.node("lower_sluice", spindle(), use="Open", label="Lower sluice",
                        about="A spindle for a handwheel. It is marked: Well to Cup.")
    add_handwheel(sluice, "lower_handwheel", "well_running", when="handwheel_fitted")
    add_gauge(scene, "well", (-7.2, 0, 13.3), 0, 6)
    add_gauge(scene, "cup", (0.8, 0, 22.6), 180, 3)


def build_well(scene: Scene) -> None:
    undercroft, tower = Opening(-6, 2.2, 3, 2 * MARK), Opening(-9, 2.2, 2.8, 4 * MARK)
    scene.add(_side(undercroft, bare=7.5), _side().turned(y=90), _side().turned(y=180),
              _side(tower, Opening(CANAL_Z, 5, MARK, 5 * MARK)).turned(y=-90),
              gauge_board([ledge(mark) - FREEBOARD for mark in range(1, 7)], 0.9).at(8.6, 0, -11.8))
    _steps(scene)
    _water(scene)
    _float(scene)
    _promenade(scene)
    _controls(scene)
    _slate(scene)
    # It is placed to be told from the Eyrie, but not in the house or the Undercroft.
    scene.node("well", at=(6, 6, 2), reach=26, label="The Well",
               about="The water in the Well stands at mark {mark}.")
    scene.node(at=(0, -3, 3), reach=15, about=(
        "Three doors open on the Well: the Undercroft's at mark 2, the lift's at 4 and the Water Gate at 6."))
    add_floodlight(scene, (-1, 1.5, 1))
