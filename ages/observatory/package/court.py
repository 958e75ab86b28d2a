"""The twelve-sided court, with the ways out of it and the four bells."""

from fittings import add_lamp_post, add_plate, disc, gable, hoop, parapet, polygon, star
from palette import BOARDS, BRASS, INDIGO, METAL, PAVING, SNOW, STONE, TIMBER
from sheaf.kit import (Scene, Shape, Vec, around, ball, barrel, beam, box, crate, join, lathe, patch, rectangle,
                       stairs, tube)

APOTHEM = 11.0


def add_way(scene: Scene, turn: float, length: float, rise: float = 0.0, width: float = 3.0) -> None:
    """A walled path or stair, from the side of the court that lies `turn` degrees round from the south."""
    half, end = width / 2, APOTHEM + length
    steps = stairs(width, rise, length, round(rise / 0.2)).turned(y=180).at(z=APOTHEM) if rise else Shape()
    causeway = box(width + 0.9, 8, length).at(0, -8.01, APOTHEM + length / 2).of(STONE)
    side = parapet([(3, 0, APOTHEM), (half + 0.2, 0, APOTHEM)])
    side += parapet([(half + 0.2, 0, APOTHEM), (half + 0.2, rise, end)])
    side += box(0.8, 1.3, 0.8, 0.04).at(half + 0.25, 0, APOTHEM).of(STONE)
    side += ball(0.5, 6).scaled(1, 0.4, 1).at(half + 0.25, 1.32, APOTHEM).of(SNOW)
    scene.add((steps.of(PAVING) + causeway + side.paired()).turned(y=turn))
    x = half - 0.3
    ramp = patch([(-x, 0, APOTHEM - 0.15), (x, 0, APOTHEM - 0.15), (x, rise, end - 0.15), (-x, rise, end - 0.15)])
    landings = rectangle(-x, APOTHEM - 0.7, x, APOTHEM - 0.15) + rectangle(-x, end - 0.15, x, end + 0.3, rise)
    scene.floor((ramp + landings).turned(y=turn))


def _armillary() -> Shape:
    plinth = lathe([(1.5, 0), (1.5, 0.25), (1.1, 0.3), (0.6, 0.5), (0.45, 1.2), (0.7, 1.4), (0, 1.4)], 12, 30)
    rings = hoop(1.3, 0.1) + hoop(1.3, 0.08).turned(x=90) + hoop(1.3, 0.08).turned(z=90)
    rings += hoop(1.15, 0.12).turned(x=24) + ball(0.25, 10) + tube([(0, -1.6, 0), (0, 2.1, 0)], 0.04, 0.01)
    return plinth.of(STONE) + rings.turned(z=-32, y=30).at(y=2.7).of(METAL, BRASS)


def _bells(scene: Scene) -> None:
    frame = box(0.18, 2.9, 0.18).at(0.8) + beam((0.8, 2.1, 0), (0.35, 2.7, 0), 0.1, 0.1)
    frame = (frame.paired() + box(2, 0.16, 0.2).at(y=2.65)).of(TIMBER) + gable(2.3, 1.3, 0.45).at(y=2.8)
    bell = lathe([(0, -0.4), (0.38, -0.8), (0.44, -0.8), (0.3, -0.55), (0.24, -0.2), (0.12, -0.06), (0, 0)], 10)
    for name, turn, size in (("treble", 60, 0.8), ("alto", 30, 1), ("tenor", 330, 1.2), ("bass", 300, 1.45)):
        scene.add((frame + bell.scaled(size).at(y=2.65).of(METAL, BRASS)).at(z=10.4).turned(y=turn))
        add_plate(scene, f"{name}_bell", around(9.2, turn), 0.7, name.title(),
                  f"The {name} bell, one of four, has a treadle under it.", turn + 180)


def _drift(at: Vec, size: float) -> Shape:
    return ball(size, 8).scaled(1, 0.16, 0.45).at(*at).of(SNOW)


def build_court(scene: Scene) -> None:
    corners = polygon(APOTHEM)
    rose = disc(3.6, 24).at(y=0.012).of(METAL, INDIGO) + hoop(3.6, 0.14).at(y=-0.04).of(METAL, BRASS)
    rose += star(3.5, 8).turned(x=-90).at(y=0.025).of(METAL, BRASS)
    bastion = lathe([(13, -10), (11.7, -0.05), (11, -0.05)], 12, 0).turned(y=15).of(STONE)
    scene.add(patch(corners).divided(2.5).of(PAVING), bastion, rose, _armillary())
    scene.add(parapet(corners[0:3]), parapet(corners[4:6]), parapet(corners[6:9]), parapet(corners[9:12]))
    scene.add(join(_drift((0.5, 0, 10.6), 2.2).turned(y=turn) for turn in (30, 60, 150, 300, 330)))
    stores = barrel(wood=BOARDS).at(-1.4, 0, 9.9) + crate(0.9, BOARDS).at(0, 0, 9.9)
    scene.add(stores.turned(y=150))
    scene.floor(patch(polygon(APOTHEM - 0.55)))
    scene.block(lathe([(1.4, 0), (1.4, 1), (0, 1)], 8), box(2.4, 1, 1).at(-0.6, 0, 10).turned(y=150))
    for turn in (45, 105, 165, 195, 255, 315):
        add_lamp_post(scene, around(10.5, turn))
    _bells(scene)
    scene.spawn("court", (-1.5, 0, 8.5), 0,
                about="A round court, with a brass armillary in the middle. The orrery house is west, and its "
                      "cranks are here. The chart house is east. Stairs climb north-east to the star glass, and "
                      "north to the great dome.")
