"""The twelve-sided court, with the ways out of it and the four bells."""

from fittings import (add_lamp_post, add_plate, add_way, bunting, compass_rose, drift, gable, hoop, horn,
                      parapet, polygon)
from palette import BOARDS, BRASS, METAL, PAVING, STONE, TIMBER
from sheaf.kit import Scene, Shape, around, ball, barrel, beam, box, crate, join, lathe, patch, tube

APOTHEM = 11.0


def add_exit(scene: Scene, turn: float, length: float, rise: float = 0.0, width: float = 3.0) -> None:
    """A way out by the side that lies `turn` degrees anticlockwise from the south."""
    add_way(scene, around(APOTHEM, turn), turn, length, rise, width)


def _armillary() -> Shape:
    plinth = lathe([(1.5, 0), (1.5, 0.25), (1.1, 0.3), (0.6, 0.5), (0.45, 1.2), (0.7, 1.4), (0, 1.4)], 12, 30)
    rings = hoop(1.3, 0.1) + hoop(1.3, 0.08).turned(x=90) + hoop(1.3, 0.08).turned(z=90)
    rings += hoop(1.15, 0.12).turned(x=24) + ball(0.25, 10) + tube([(0, -1.6, 0), (0, 2.1, 0)], 0.04, 0.01)
    return plinth.of(STONE) + rings.turned(z=-32, y=30).at(y=2.7).of(METAL, BRASS)


def _bells(scene: Scene) -> None:
    frame = box(0.18, 2.9, 0.18).at(0.8) + beam((0.8, 2.1, 0), (0.35, 2.7, 0), 0.1, 0.1)
    frame = (frame.paired() + box(2, 0.16, 0.2).at(y=2.65)).of(TIMBER) + gable(2.3, 1.3, 0.45).at(y=2.8)
    bell = lathe([(0, -0.4), (0.38, -0.8), (0.44, -0.8), (0.3, -0.55), (0.24, -0.2), (0.12, -0.06), (0, 0)],
                 10)
    for name, turn, size in (("treble", 60, 0.8), ("alto", 30, 1), ("tenor", 330, 1.2), ("bass", 300, 1.45)):
        scene.add((frame + bell.scaled(size).at(y=2.65).of(METAL, BRASS)).at(z=10.4).turned(y=turn))
        add_plate(scene, f"{name}_bell", around(10, turn), 0.58, name.title(),
                  f"The {name} bell, one of four, has a treadle under it.", turn + 180, reach=2.5)


def build_court(scene: Scene) -> None:
    corners = polygon(APOTHEM)
    bastion = lathe([(13, -10), (11.7, -0.05), (11, -0.05)], 12, 0).turned(y=15).of(STONE)
    scene.add(patch(corners).divided(2.5).of(PAVING), bastion, compass_rose(3.6), _armillary())
    scene.add(parapet(corners[0:3]), parapet(corners[4:6]), parapet(corners[6:9]), parapet(corners[9:12]))
    scene.add(join(drift(2.2).at(0.5, 0, 10.6).turned(y=turn) for turn in (150, 210, 240)))
    stores = barrel(wood=BOARDS).at(-1.4, 0, 9.9) + crate(0.9, BOARDS).at(0, 0, 9.9)
    scene.add(stores.turned(y=150))
    scene.floor(patch(polygon(APOTHEM - 0.55)))
    scene.block(lathe([(1.4, 0), (1.4, 1), (0, 1)], 8), box(2.4, 1, 1).at(-0.6, 0, 10).turned(y=150))
    for turn in (45, 105, 165, 195, 255, 315):
        add_lamp_post(scene, around(10.5, turn))
    scene.add(*(bunting(around(10.5, turn, 3.1), (0.96, 4.48, -0.55)) for turn in (45, 105, 255, 315)))
    _bells(scene)
    scene.node("court_tube", horn(), at=(0, 0, 1.3), use="Ask", label="Court tube",
               about="Another speaking-tube, which will say what is left to do.")
    scene.spawn("court", (4.5, 0, 5), 14, label="Court",
                about="A round court, with a brass armillary in the middle. The orrery house is west, and "
                      "its cranks are here. The chart house is east. Stairs climb north-east to the star "
                      "glass, and north to the great dome. Four bells hang along the south wall.")
