"""A round bastion over the sea, some steps below the court, with a fire and benches."""

from court import BRINK, SEA_Y, TERRACE_Y, Court
from lights import string_lamps
from palette import ASHLAR, CLAY, FLAME, GLOW, IRON, LAMPLIGHT, OAK, PAVING, SNOW, STONE, TEAL, WALNUT, WOOD
from sheaf.kit import (Node, Shape, Vec, add_bench, around, ball, box, cylinder, join, lantern, lathe, mix,
                       noise, patch, rectangle, stairs, sweep, tube)

RADIUS = 12.0
STEPS, RUN = 8.0, 2.4
FIRE = (-5.4, TERRACE_Y, -22.6)
LAMP_RACK = (0.9, TERRACE_Y, -27.0)


def _rim(radius: float, degrees: float, y: float = TERRACE_Y) -> Vec:
    """From the east at 90 degrees, by the north, to the west at 270."""
    x, _, z = around(radius, degrees)
    return (x, y, z + BRINK)


def _arc(radius: float, y: float = TERRACE_Y) -> list[Vec]:
    return [_rim(radius, degrees, y) for degrees in range(90, 271, 10)]


def _balustrade(path: list[Vec]) -> Shape:
    baluster = lathe([(0.06, 0.12), (0.11, 0.33), (0.05, 0.62), (0.07, 0.85)], 4, 100)
    top = sweep([(-0.18, 0.84), (0.18, 0.84), (0.18, 0.96), (-0.18, 0.96)], path)
    shape = top + sweep([(-0.17, 0), (0.17, 0), (0.17, 0.13), (-0.17, 0.13)], path)
    for (x0, y, z0), (x1, _, z1) in zip(path, path[1:]):
        count = round(((x1 - x0) ** 2 + (z1 - z0) ** 2) ** 0.5 / 0.42)
        shape += join(baluster.at(x0 + (x1 - x0) * i / count, y, z0 + (z1 - z0) * i / count)
                      for i in range(count))
    return shape.of(STONE)


def _post() -> Shape:
    return (box(0.5, 1.1, 0.5) + box(0.62, 0.1, 0.62, 0.03).at(y=1.1)).of(STONE)


def _bastion(court: Court) -> None:
    deck = patch(_arc(RADIUS + 0.3)).divided(3).of(PAVING).painted(
        lambda point, _: mix("#d89070", "#f4c498", noise(point[0] / 2, point[2] / 2, layers=2)))
    wall = lathe([(RADIUS + 2.5, SEA_Y - 1), (RADIUS + 0.2, TERRACE_Y - 0.5), (RADIUS + 0.5, TERRACE_Y - 0.3),
                  (RADIUS + 0.3, TERRACE_Y)], 36, 20).at(z=BRINK)
    riser = box(17, -TERRACE_Y - 0.01, 0.4).at(0, TERRACE_Y, BRINK + 0.19)
    flight = stairs(STEPS, -TERRACE_Y, RUN, 7).turned(y=180).at(0, TERRACE_Y, BRINK - RUN)
    cheek = box(0.6, 1.4, RUN + 0.1, 0.04).at(STEPS / 2 + 0.2, TERRACE_Y, BRINK - RUN / 2)
    court.add(deck, (wall + riser).of(ASHLAR), (flight + cheek.paired()).of(STONE), _balustrade(_arc(RADIUS)))
    court.winter.add(sweep([(-0.19, 0.95), (0.19, 0.95), (0.1, 1.04), (-0.1, 1.04)], _arc(RADIUS)).of(SNOW))
    for side, end in ((-1, -8.5), (1, 7.4)):
        x = side * (STEPS / 2 + 0.2)
        court.add(_balustrade([(x, 0, BRINK + 0.25), (end, 0, BRINK + 0.25)]), _post().at(x, 0, BRINK + 0.25))
        court.lantern((x, 1.2, BRINK + 0.25), 1.4)
    court.night.lamp((0, 2.6, BRINK), LAMPLIGHT, 22, 12)

    half, foot, gap = STEPS / 2 - 0.3, BRINK - RUN, STEPS / 2 + 0.7
    notch = [(-RADIUS + 0.5, BRINK - 0.3), (-gap, BRINK - 0.3), (-gap, foot - 0.25), (-half, foot - 0.25),
             (-half, foot)]
    inland = [(x, TERRACE_Y, z) for x, z in [*notch, *((-x, z) for x, z in notch[::-1])]]
    court.floor(patch([*_arc(RADIUS - 0.5)[1:-1], *inland]), rectangle(-half, BRINK, half, BRINK + 0.6),
                patch([(-half, TERRACE_Y, foot), (half, TERRACE_Y, foot), (half, 0, BRINK),
                       (-half, 0, BRINK)]))


def _masts(court: Court) -> None:
    tops = [(-8.6, 4.2, BRINK), *(_rim(RADIUS, degrees, 2.7) for degrees in (240, 200, 160, 120)),
            (7.6, 4.2, BRINK)]
    for x, y, z in tops[1:-1]:
        mast = cylinder(0.05, y - TERRACE_Y, 5) + ball(0.1, 6).at(y=y - TERRACE_Y)
        court.add((_post() + mast.tinted(IRON)).at(x, TERRACE_Y, z))
    for start, end in zip(tops, tops[1:]):
        string_lamps(court, start, end, 7)
    court.night.lamp((4.5, 2.4, -23.5), LAMPLIGHT, 36, 16)


def _fire(court: Court, benches: Node) -> None:
    bowl = lathe([(0.95, 0), (0.9, 0.32), (0.7, 0.32), (0.65, 0.15)], 12, 30).of(ASHLAR)
    logs = join(tube([around(0.55, 72 * i, 0.17), around(0.08, 72 * i + 50, 0.6)], 0.08, sides=5)
                for i in range(5))
    rings = join(lathe([(outer, 0.012), (outer - 0.15, 0.012)], 24).of(STONE, tint)
                 for outer, tint in ((1.4, TEAL), (3.3, CLAY), (3.15, "#ffffff")))
    court.add((bowl + rings + logs.of(WOOD, WALNUT) + cylinder(0.68, 0.17, 8).tinted(IRON)).at(*FIRE))
    court.block(cylinder(0.9, 0.4, 8).at(*FIRE))
    fire = court.node("fire", cylinder(0.4, 0.2, 7).of(FLAME), at=FIRE, label="Fire", reach=12,
                      about="Driftwood burns in a ring of stone, with benches all round it.")
    fire.lamp((0, 1.5, 0), "#ff9848", 22, 11)
    flames = fire.node("flames", animate="burning", loop=True)
    for index in range(6):
        size = 0.65 if index else 1.0
        tongue = lathe([(0.08, 0), (0.22, 0.25), (0.1, 0.65), (0, 1.1)], 5).scaled(size)
        flame = flames.node(shape=tongue.of(FLAME if index else GLOW),
                            at=around(0.26 if index else 0, 72 * index, 0.22))
        heights = [1 + 0.1 * ((index * 3 + beat * (index % 3 + 2)) % 7 - 3) for beat in (*range(7), 0)]
        flame.animate(1.3, scale=[(1 / tall, tall, 1 / tall) for tall in heights], clip="flames")
    for index, bearing in enumerate((-20, -85, -150, 145)):
        x, _, z = around(2.45, bearing)
        add_bench(benches, f"fire_seat_{'abcd'[index]}", (FIRE[0] + x, TERRACE_Y, FIRE[2] + z), bearing, 1.8,
                  OAK,
                  back=False, label="Fireside seat", about="Warm in front, and cool behind.")


def _nook(benches: Node, name: str, degrees: float) -> None:
    """Two benches in a V that opens to the sea."""
    nook = benches.node(at=_rim(9.2, degrees), turn=(0, degrees - 180, 0))
    for side, letter in ((-1, "a"), (1, "b")):
        add_bench(nook, f"{name}_{letter}", (1.15 * side, 0, 0), 38 * side, 1.3, OAK, label="Seat by the sea",
                  about="It faces the islands, where the sun goes down.")
    nook.add((cylinder(0.32, 0.05, 10).at(y=0.4) + box(0.2, 0.4, 0.2)).at(z=0.5).of(STONE))
    nook.block(box(0.5, 0.4, 0.5).at(z=0.5))
    nook.add(lantern().at(0, 0.45, 0.5))


def build_terrace(court: Court) -> None:
    _bastion(court)
    _masts(court)
    # From further off they are hidden below the steps.
    benches = court.node(section=16)
    _fire(court, benches)
    _nook(benches, "sea_seat", 150)
    _nook(benches, "cove_seat", 116)
    court.node("lighthouse", at=(3, TERRACE_Y, -26), label="Lighthouse", reach=1,
               about="A white lighthouse stands on the nearest islet, and three boats lie off it.")
    court.spawn("terrace", (2.5, 0, -15.4), 12, label="Terrace",
                about="Wide steps go down to a round terrace over the sea, with a fire and benches.")
    court.spawn("fireside", (-0.9, TERRACE_Y, -20.6), 52, label="Fireside",
                about="You are on the terrace. Below the balustrade are sails, islands and a lighthouse.")
