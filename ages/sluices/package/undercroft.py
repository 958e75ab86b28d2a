"""The Undercroft: a hall of pillars under the Cistern, whose door is at mark 2 of the Well."""

import random

from fittings import add_keepers_lamp, add_paper
from palette import BRASS, COPPER, DRESSED, GLEAM, IRON, METAL, WALL, WATER
from plan import ledge
from plants import fern
from sheaf.kit import Node, Opening, Scene, Shape, ball, box, cylinder, join, lathe, rectangle, room, tube
from signs import OUTLINES, sign
from stonework import bay, niche, paving, plaque, verdigris

X, Y, DEPTH = -6.0, ledge(2), 18.0


def _hall() -> Shape:
    shell = room(13, 5.6, DEPTH, 0.3, south=[Opening(0, 2.2, 3)]).divided(4).of(WALL).at(y=-0.4)
    aisles = join(bay(4.33, 5.6, 0.6, 3.5, 4.9).at(x, -0.4, z) for x in (-4.33, 0, 4.33)
                  for z in (-4.5, 0, 4.5))
    alcoves = join(niche(1.8, 3, "#183c40").turned(y=90).at(-6.5, 0.4, z) for z in (-6.7, -2.2, 2.2, 6.7))
    causeway = box(3, 0.4, DEPTH).at(y=-0.4) + box(13, 0.39, 4).at(0, -0.4, -7)
    stone = (shell + aisles + causeway.of(DRESSED)).tinted("#b0c0d0")
    return stone + alcoves.paired() + paving(-1.3, -9, 1.3, 9)


def _growth(chance: random.Random) -> Shape:
    """Ferns, and the glow-worms that they live by."""
    roots = [(-2.4, 4), (2.5, 4.9), (2.4, -0.5), (-2.5, 0.5), (-5.6, -4.2), (5.6, -4.4), (-5.7, -8),
             (5.7, -8)]
    ferns = join(fern(chance.uniform(1.2, 1.8), seed, 6, "#3c9468").at(x, -0.1, z)
                 for seed, (x, z) in enumerate(roots))
    thread = lathe([(0, 0), (0.035, 0.05), (0, 1)], 3)
    worms = join(thread.scaled(1, long, 1).at(chance.uniform(-6, 6), 5.2 - long, chance.uniform(-8.5, 8.5))
                 for long in (chance.uniform(0.5, 1.9) for _ in range(90)))
    return ferns + worms.of(GLEAM)


def _lock(hall: Node) -> None:
    place = hall.node(at=(0, 0, -8.3))
    case = verdigris(box(3.6, 0.9, 1.1, 0.08) + box(3.6, 0.3, 1.1, 0.08).at(y=2.1)
                     + box(3.6, 1.3, 0.2).at(0, 0.85, -0.6)
                     + box(0.2, 1.3, 1.1).at(1.7, 0.85).paired())
    handle = (tube([(1.8, 1.5, 0), (2.1, 1.5, 0), (2.1, 1.9, 0.5)], 0.04) + ball(0.09, 6).at(2.1, 1.9, 0.5))
    names = join(plaque(pool.upper(), 0.13, 0.95).at(x, 0.65, 0.55) for x, pool in
                 ((-1.05, "cistern"), (0, "well"), (1.05, "cup")))
    about = ("Three drums, for the Cistern, the Well and the Cup. Each can show a sun, moon, star, fish, "
             "leaf or key. Over them is cut: WHAT SLEEPS UNDER EACH WATER? Name three signs, in order.")
    lock = place.node("drum_lock", case + handle.of(METAL, BRASS) + names, use="Set", input="text",
                      label="Drum lock", about=about)
    place.block(box(3.6, 1, 1.1))
    place.add(niche(4.6, 4.8, "#183c40").at(z=-0.7),
              plaque("WHAT SLEEPS\nUNDER EACH WATER?", 0.2, 3.2).at(0, 3, -0.6))
    drum = cylinder(0.56, 0.9, 6).at(y=-0.45).turned(y=30).turned(z=90).tinted(IRON)
    drum += join(sign(name).scaled(0.25).at(z=0.49).turned(x=60 * i).tinted("#ffe8b0")
                 for i, name in enumerate(OUTLINES))
    for x, pool in ((-1.05, "cistern"), (0, "well"), (1.05, "cup")):
        turning = lock.node(f"drum_{pool}", drum, at=(x, 1.5, 0.05), animate=f"drum_{pool}", steps=6,
                            wrap=True)
        turning.animate(2.4, turn=[(-60 * i, 0, 0) for i in range(7)])
    weight = lathe([(0, 0), (0.35, 0.2), (0.35, 1), (0.03, 1.2), (0.03, 5)], 8).of(METAL, BRASS)
    place.node("lock_weight", weight, at=(3.2, 3, -0.2), animate="grille_open").animate(
        3, move=[(0, 0, 0), (0, -3, 0)])


def build_undercroft(scene: Scene) -> None:
    scene.add(plaque("UNDERCROFT", 0.26, 2.8).at(X, Y + 3.3, -11.75),
              box(3, 0.4, 0.7).at(X, Y - 0.39, -12).of(DRESSED))
    scene.node(shape=box(2.3, 3, 0.1).at(X, Y, -12.3).of(METAL, COPPER), when="mark > 2")
    # From afar the hall is not drawn, and the doorway would show the sky.
    scene.add(room(15, 6.4, 19.4, 0.1, south=[Opening(0, 2.2, 4)]).tinted("#0c2020").at(X, Y - 0.9, -22.8))
    hall = scene.node(at=(X, Y, -13.3 - DEPTH / 2), when="mark <= 2", section=26)
    hall.add(_hall(), _growth(random.Random(5)))
    hall.node(shape=rectangle(-6.5, -5, 6.5, 9, -0.2).of(WATER), water=True)
    for z in (-6.2, 2):
        hall.lamp((0, 3.4, z), "#70d8f0", 26, 10)
    hall.node(sound="sounds/drips.ogg", range=22, caption="Drips echo")
    level = hall.node(when="mark == 2", fallback="promenade")
    level.floor(rectangle(-0.9, 8.7, 0.9, 10.6), rectangle(-1.3, -5.2, 1.3, 8.7),
                rectangle(-4.8, -8.6, 4.8, -5.2))
    level.spawn("undercroft", (0, 0, 3), 0, label="Undercroft", reach=12, about=(
        "The Undercroft is a flooded hall under the Cistern, lit by glow-worms. A causeway leads to a lock."))
    _lock(hall)
    add_paper(hall, "damp_notebook", (-3.2, 0, -7.4), 20, "Damp notebook", "A fern has rooted in its spine.")
    add_keepers_lamp(hall, "undercroft", (4.2, 0, -6.4))
