"""The five signs, and the stones that bear them. server.py knows which of them open the lock."""

from land import height
from palette import CRAG, DARK, DRESSED, GILT
from sheaf.kit import Scene, Shape, arched, around, box, lathe, prism, rock


def _star() -> Shape:
    corners = (around(0.22 if i % 2 else 0.54, 36 * i) for i in range(10))
    return prism([(x, z - 0.04) for x, _, z in corners], 0.1)


def _fish() -> Shape:
    back = [(-0.52, 0.24), (-0.26, 0.05), (-0.05, 0.21), (0.2, 0.25), (0.4, 0.16)]
    return prism([*back, (0.54, 0), *((x, -y) for x, y in back[::-1]), (-0.44, 0)], 0.1)


def _moon() -> Shape:
    outer = [around(0.5, angle) for angle in range(30, -211, -24)]
    inner = [around(0.4, angle) for angle in range(-160, -19, 28)]
    return prism([*((x + 0.08, z) for x, _, z in outer), *((x + 0.26, z) for x, _, z in inner)], 0.1)


def _key() -> Shape:
    bow = lathe([(0.21, -0.05), (0.21, 0.05), (0.11, 0.05), (0.11, -0.05)], 10, 0).turned(x=90).at(-0.32)
    teeth = box(0.09, 0.2, 0.1).at(0.48, -0.24) + box(0.09, 0.16, 0.1).at(0.3, -0.2)
    return bow + box(0.67, 0.1, 0.1).at(0.19, -0.05) + teeth


def _fir() -> Shape:
    side = [(0.06, -0.5), (0.06, -0.3), (0.4, -0.3), (0.14, 0), (0.3, 0), (0.08, 0.24), (0.19, 0.24)]
    return prism([*side, (0, 0.52), *((-x, y) for x, y in side[::-1])], 0.1)


# Each is about 1 m across, and faces +Z. They are in the order in which a drum shows them.
SIGNS = {"star": _star(), "fish": _fish(), "moon": _moon(), "key": _key(), "fir": _fir()}

# Each has a sign, a place, a heading, and words for where it is.
WAYSTONES = {"forecourt_stone": ("fish", 7.2, 3.6, -20, "in the forecourt"),
             "falls_stone": ("moon", -9.3, -25.6, 80, "by the falls"),
             "lookout_stone": ("key", -2.3, -35.2, 20, "by the lookout"),
             "well_stone": ("star", 9.8, -32.4, -25, "by the well"),
             "hive_stone": ("fir", 23.2, -27.6, -105, "by the hives")}


def raise_waystones(scene: Scene) -> None:
    slab = arched(0.74, 1.6, 0.26).at(y=-0.2).of(DRESSED) + arched(0.58, 0.72, 0.28).at(y=0.6).tinted(DARK)
    for seed, (name, (sign, x, z, heading, where)) in enumerate(WAYSTONES.items()):
        at = (x, height(x, z), z)
        carving = SIGNS[sign].scaled(0.46, 0.46, 3.2).at(y=0.93).tinted(GILT)
        scene.node(name, slab + carving, at=at, turn=(0, heading, 0), use="Study",
                   label=f"Waystone {where}", about=f"An old boundary stone, carved with a {sign}.")
        scene.add(rock(1.1, 0.4, 0.7, seed).of(CRAG).turned(y=heading).at(*at))
        scene.block(box(0.74, 1, 0.3).turned(y=heading).at(*at))
