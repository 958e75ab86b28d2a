"""The terrace where everyone arrives, and the bridge of three gates that leads north from it."""

from fittings import (add_journal, add_lamp_post, add_plate, add_way, bunting, compass_rose, drift, gable,
                      hoop, horn, parapet, polygon, sign, turret)
from palette import BOARDS, BRASS, GILT, INDIGO, IRON, METAL, PAVING, STONE, TIMBER
from sheaf.kit import (Scene, Shape, Vec, add_bench, add_linking_book, ball, beam, box, crate, cylinder, gear,
                       join, lettering, patch, railing, rectangle, sag, sweep, tube)

NORTH_END, SOUTH_END, HALF_WIDTH = 11.0, 34.0, 2.7
GATES = {"sun": (32.0, "☀"), "moon": (24.0, "☾"), "star": (16.0, "☆")}
LOOKOUT: Vec = (-11, 3.2, 53.2)
WEST_WALL: list[Vec] = [(-2.7, 0, 34), (-12, 0, 34), (-15.5, 0, 37.5), (-15.5, 0, 42.5), (-14, 0, 44)]
EAST_WALL: list[Vec] = [(-8, 0, 44), (3, 0, 44), (6.5, 0, 40.5), (6.5, 0, 35.5), (5, 0, 34), (2.7, 0, 34)]


def _lookout(scene: Scene) -> None:
    x, y, z = LOOKOUT
    add_way(scene, (x, 0, 44), 0, 6, y, 2.4)
    corners = polygon(3, 8)
    scene.add((turret(3.2) + railing(corners[4:] + corners[:4], thickness=0.1).of(TIMBER)).at(*LOOKOUT))
    scene.add(compass_rose(1.7).at(*LOOKOUT))
    scene.floor(patch(polygon(2.7, 8)).at(*LOOKOUT))
    scene.spawn("start", (x, y, z - 2.6), -10, label="Lookout",
                about="You are on a lookout above the clouds. Steps go down north to a terrace, from which "
                      "a bridge crosses to a snowy summit with indigo domes.")
    scene.node(at=LOOKOUT, when="not finished", reach=6,
               about="The sun rests on the peaks, and never quite sets.")
    add_lamp_post(scene, (x - 2.6, y, z + 0.6))
    scene.node("speaking_tube", horn(), at=(x + 2.4, y, z - 0.6), turn=(0, -80, 0), use="Ask", blocks=True,
               label="Speaking-tube", about="The voice of the house. It will say what is left to do.")
    add_bench(scene, "bench", (x, y, z + 2.3), 0, 1.8, BOARDS, about="A place to wait for company.")


def _sledge() -> Shape:
    runner = tube([(0.4, 0.04, 1.1), (0.4, 0.04, -0.8), (0.4, 0.2, -1.15), (0.4, 0.6, -1.15)], 0.04, sides=4)
    frame = runner + join(box(0.06, 0.3, 0.06).at(0.4, 0, z) for z in (-0.6, 0.1, 0.8))
    load = box(0.9, 0.05, 1.8).at(0, 0.3, 0.1).of(BOARDS) + crate(0.62, BOARDS).at(0, 0.35, 0.55)
    sack = ball(0.36, 7).scaled(1, 0.7, 1.3).at(0, 0.55, -0.3).tinted("#a03830")
    return frame.paired().of(TIMBER) + load + sack


def _terrace(scene: Scene) -> None:
    outline = WEST_WALL + EAST_WALL
    bastion = sweep([(-0.3, 0), (0.3, 0), (1.4, -12), (-1.4, -12)], outline, closed=True).at(y=-0.05)
    scene.add(patch(outline).divided(2.5).of(PAVING), parapet(WEST_WALL), parapet(EAST_WALL),
              bastion.of(STONE))
    scene.add(drift(2.4).at(-9, 0, 34.4), drift(3).at(-1, 0, 43.6), drift(2.2).turned(y=90).at(-15.1, 0, 40),
              drift(2).turned(y=90).at(6.1, 0, 38))
    scene.add(bunting((-14.7, 3.1, 37.6), (-5.2, 3.1, 34.7)), bunting((5.7, 3.1, 36), (1.5, 5.5, 32)),
              _sledge().turned(y=84).at(-3.5, 0, 42.6))
    scene.block(box(0.9, 1, 2.2).turned(y=84).at(-3.5, 0, 42.6))
    scene.floor(patch(outline).at(4.5, 0, -39).scaled(0.95, 1, 0.89).at(-4.5, 0, 39))
    scene.spawn("terrace", (-4, 0, 39.8), -25, label="Terrace",
                about="The bridge runs north from this terrace, through the Sun, Moon and Star Gates. "
                      "Two treadles are let into the paving, marked SUN and STAR.")
    for x, z in ((-14.7, 37.6), (-5.2, 34.7), (5.7, 36)):
        add_lamp_post(scene, (x, 0, z))
    add_journal(scene, "house_rules", (-12.6, 0, 37.6), 15, "House rules", "A thin book, much thumbed.")
    add_linking_book(scene, "courtyard_book", "urn:sheaf:age:courtyard", (2.5, 0, 42.6), 200, material=TIMBER,
                     label="Courtyard book", about="It leads to the Courtyard, where company may be found.")


def _span() -> Shape:
    deck = box(2 * HALF_WIDTH, 0.25, SOUTH_END - NORTH_END).at(0, -0.25, 22.5).divided(3).of(BOARDS)
    bow = sag((2.5, -9, 10), (2.5, -9, 35), -8.2, 10)
    side = sweep([(-0.25, -0.3), (0.25, -0.3), (0.25, 0.3), (-0.25, 0.3)], bow)
    side += beam((2.6, -0.4, NORTH_END), (2.6, -0.4, SOUTH_END), 0.35, 0.5)
    side += join(beam(foot, (2.5, -0.4, foot[2] + lean), 0.2, 0.2) for foot in bow[1:-1]
                 for lean in (-1.2, 1.2))
    side += railing([(2.6, 0, NORTH_END), (2.6, 0, SOUTH_END)], 1.05, 1.35, thickness=0.11)
    return deck + side.paired().of(TIMBER)


def _gate(scene: Scene, name: str, z: float, mark: str) -> None:
    frame = box(0.36, 5.9, 0.5, 0.04).at(1.45) + box(0.3, 3.3, 0.4, 0.04).at(2.6)
    frame += beam((2.6, 3.2, 0), (1.5, 5.0, 0), 0.2, 0.2) + beam((1.5, 0.2, 0), (2.6, 2.9, 0), 0.14, 0.14)
    frame += beam((2.6, 0.2, 0), (1.5, 2.9, 0), 0.12, 0.14)
    frame = frame.paired() + box(5.8, 0.3, 0.44).at(y=3) + box(3.6, 0.25, 0.44).at(y=5.65)
    board = sign(f"{mark} {name.title()} Gate", 2.4, 0.26).at(0, 3.2, 0.27)
    scene.add((frame.of(TIMBER) + gable(4.4, 2.2, 0.8).at(y=5.75) + board + board.turned(y=180)).at(z=z))

    bars = join(box(0.05, 2.9, 0.05).at(0.3 * i) for i in range(-4, 5))
    bars += join(box(2.56, 0.09, 0.08).at(y=y) for y in (0.15, 0.8, 2.2, 2.8))
    boss = cylinder(0.55, 0.1).at(y=-0.05).of(METAL, INDIGO) + hoop(0.57, 0.12, 16).of(METAL, BRASS)
    emblem = lettering(mark, 0.7).at(z=0.06).of(GILT)
    leaf = bars.of(METAL, BRASS) + (boss.turned(x=90) + emblem + emblem.turned(y=180)).at(y=1.5)
    state, label = f"{name}_gate", f"{name.title()} Gate"
    scene.node(state, leaf, at=(0, 0, z), animate=state).animate(0.9, move=[(0, 0, 0), (0, 2.75, 0)])
    scene.node(shape=box(5.6, 2.5, 0.3).at(z=z), blocks=True, hidden=True, when=f"not {state}")
    scene.node(at=(0, 1, z), when="not pinned", label=label, reach=9,
               about=f"The {label} is up only while someone stands on a {name} treadle.")
    scene.block(*(box(1.5, 2, 0.4).at(x, 0, z) for x in (-2, 2)))


def _treadles(scene: Scene) -> None:
    for name, x, z in (("outer_sun", 3.2, 36.4), ("star", -6.8, 36.2), ("inner_sun", 1.6, 29.6),
                       ("moon", -1.6, 26.2), ("far_sun", 1.6, 20)):
        gate = name.split("_")[-1]
        add_plate(scene, f"{name}_treadle", (x, 0, z), 0.7, f"{GATES[gate][1]}\n{gate.title()}",
                  f"A gilt {gate} is inlaid in the treadle.", reach=0.5)
    chain = [(-6.8, 0.05, 35.4), (-6.8, 0.05, 34.4), *sag((-6.8, 2.2, 34.3), (-1.5, 5.4, 16), 1.2)]
    scene.add(tube(chain, 0.035, sides=4).of(METAL, BRASS), box(0.2, 2.3, 0.2).at(-6.8, 0, 34.2).of(TIMBER))


def _rope_seats(scene: Scene) -> None:
    """One between each pair of gates, so that nobody is shut in when a partner goes."""
    seat = box(0.4, 0.06, 0.7).at(y=1.15).of(BOARDS) + gear(0.18, 8).turned(y=90).at(y=3.1).of(METAL, BRASS)
    seat += tube([(0, 1.15, -0.3), (0, 3, 0), (0, 1.15, 0.3)], 0.025, sides=4).tinted("#d8c8a0")
    seat += sign("Way back", 1.0, 0.13).turned(y=90).at(0.05, 2.1)
    for name, z in (("near", 29.3), ("far", 20.0)):
        scene.node(f"{name}_rope_seat", seat, at=(-2.85, 0, z), use="Ride", reach=1.8,
                   label=f"{name.title()} rope seat", about="It runs back to the terrace, outside the gates.")
    scene.add(tube([(-2.85, 3.15, 16), (-2.85, 3.15, 34.2), (-2.85, 0.9, 34.2)], 0.025).of(METAL, IRON))


def _pin(scene: Scene) -> None:
    at = (1.9, 0, 12.2)
    scene.add((box(0.7, 0.9, 0.7, 0.05).of(STONE) + sign("Gate pin", 0.7, 0.1).at(0, 0.6, 0.37)).at(*at))
    scene.block(box(0.7, 1, 0.7).at(*at))
    shaft = cylinder(0.07, 0.9, 8) + hoop(0.22, 0.08, 12).turned(x=90).at(y=1.1)
    pin = scene.node("gate_pin", shaft.of(METAL, BRASS), at=(at[0], 0.8, at[2]), use="Drive home", reach=1.8,
                     animate="pinned", label="Gate pin",
                     about="Beyond the last gate stands a brass pin that would hold all three open for good.")
    pin.animate(0.4, move=[(0, 0, 0), (0, -0.7, 0)])


def build_bridge(scene: Scene) -> None:
    _lookout(scene)
    _terrace(scene)
    scene.add(_span())
    scene.floor(rectangle(-2.35, NORTH_END - 0.7, 2.35, SOUTH_END + 0.7))
    scene.node(shape=rectangle(-2.4, NORTH_END, 2.4, SOUTH_END), hidden=True, footsteps="wood")
    for name, (z, mark) in GATES.items():
        _gate(scene, name, z, mark)
    for z in (27.8, 18.2):
        add_lamp_post(scene, (2.6, 0, z))
    spans = [("near_span", 28, "Sun and Moon Gates. Two treadles here are marked SUN and MOON"),
             ("far_span", 20, "Moon and Star Gates. The one treadle here is marked SUN")]
    for name, z, about in spans:
        scene.spawn(name, (0, 0, z), label=name.replace("_", " ").capitalize(), reach=4,
                    about=f"You are on the bridge, high over the cloud, between the {about}.")
    _treadles(scene)
    _rope_seats(scene)
    _pin(scene)
