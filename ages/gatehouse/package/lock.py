"""The gate at the foot of the beacon, and the three drums that lock it."""

from gate import weathered
from meadow import EAST, NORTH
from palette import BRASS, DARK, DRESSED, GILT, IRON, METAL, RED, SLATE, WALL
from sheaf.kit import (Node, Shape, Vec, add_lantern, arch, archway, around, ball, beam, box, join, lathe,
                       lettering, prism, tube)
from waystones import SIGNS

GATE: Vec = (25.3, 2.0, NORTH)
SPAN, CLEARANCE = 2.0, 3.2
PANEL = -2.7


def _wall() -> Shape:
    west, east = 19.0 - GATE[0], EAST + 0.3 - GATE[0]
    stone = archway(3.2, 3.9, 0.8, SPAN, CLEARANCE) + prism([(-1.6, 3.9), (1.6, 3.9), (0, 4.7)], 0.8)
    caps = arch(SPAN - 0.04, CLEARANCE - 0.02, 0.35, 0.9, 9)
    for start, end in ((west, -1.6), (1.6, east)):
        stone += beam((start, 0.9, 0), (end, 0.9, 0), 0.6, 3.2)
        caps += beam((start, 2.55, 0), (end, 2.55, 0), 0.76, 0.14, 0.03)
    roof = beam((1.95, 3.78, 0), (-0.02, 4.78, 0), 1.2, 0.1).paired()
    panel = box(1.9, 1.2, 0.3, 0.04).at(PANEL, 0.85, 0.3).of(DRESSED)
    panel += box(1.6, 0.56, 0.3).at(PANEL, 1.12, 0.31).tinted(DARK)
    panel += lettering("NO GOATS", 0.13).at(PANEL, 1.86, 0.455).tinted(DARK)
    return weathered(stone.divided(2).of(WALL)) + caps.of(DRESSED) + roof.of(SLATE) + panel


def _drum(gate: Node, side: str, x: float) -> None:
    step = 360 / len(SIGNS)
    corners = (around(0.3, step * (i + 0.5)) for i in range(len(SIGNS)))
    drum = prism([(z, y) for y, _, z in corners], 0.44).turned(y=-90).of(METAL, IRON)
    drum += join(sign.scaled(0.28).at(z=0.245).turned(x=step * i)
                 for i, sign in enumerate(SIGNS.values())).tinted(GILT)
    node = gate.node(f"{side}_drum", drum, at=(x, 1.4, 0.36), use="Turn", animate=f"{side}_drum",
                     steps=len(SIGNS), wrap=True, label=f"{side.capitalize()} drum",
                     about=f"Each turn of this iron drum brings up its next sign: {', '.join(SIGNS)}. "
                           "From the left, the three drums show: {showing}.")
    node.animate(2.0, turn=[(-step * i, 0, 0) for i in range(len(SIGNS) + 1)])


def _grille() -> Shape:
    """Hinged at the origin, and reaching towards -X."""
    tip = lathe([(0.02, 0), (0.05, 0.06), (0, 0.22)], 4)
    heights = [(-0.1 - 0.2 * i, 2.1 + 0.09 * min(i, 9 - i)) for i in range(10)]
    bars = join(box(0.04, tall, 0.04).at(x, 0.05) for x, tall in heights)
    bars += join(box(SPAN - 0.1, 0.07, 0.06).at(-SPAN / 2, y) for y in (0.2, 1.1, 1.9))
    return bars.of(METAL, IRON) + join(tip.at(x, tall + 0.05) for x, tall in heights).of(METAL, BRASS)


def build_lock(parent: Node) -> None:
    parent.add(_wall().at(*GATE))
    gate = parent.node(at=GATE)
    for side, x in (("left", -0.52), ("middle", 0), ("right", 0.52)):
        _drum(gate, side, PANEL + x)
    grille = gate.node("grille", _grille(), at=(SPAN / 2 - 0.04, 0, -0.2), animate="unlocked")
    grille.animate(2.0, turn=[(0, -angle, 0) for angle in (0, 15, 60, 88)])
    handle = beam((0, 0, 0), (0.62, 0, 0), 0.06, 0.09).of(METAL, BRASS) + ball(0.11, 8).of(METAL, IRON)
    handle += beam((0.4, 0, 0), (0.8, 0, 0), 0.11, 0.13, 0.03).of(METAL, RED)
    latch = gate.node("latch", handle, at=(-1.35, 1.3, 0.5), use="Try", animate="unlocked",
                      label="Gate latch", about="A rod runs from it into the three drums beside the gate.")
    latch.animate(0.5, turn=[(0, 0, 0), (0, 0, 85)])
    gate.add(beam((PANEL + 0.9, 1.3, 0.42), (-1.35, 1.3, 0.42), 0.05, 0.05).of(METAL, BRASS))
    gate.node("locked_gate", box(SPAN + 0.4, 2.4, 0.3).at(z=-0.1), blocks=True, hidden=True,
              when="not unlocked", label="Gate", reach=8,
              about="An iron gate bars the way to the beacon. By its latch are three drums.")
    gate.node("open_gate", when="unlocked", label="Gate", reach=8, about="The beacon's gate stands open.")
    gate.add(tube([(PANEL, 2.6, 0), (PANEL, 2.85, 1), (PANEL, 2.7, 1.15)], 0.02, sides=4).of(METAL, IRON))
    add_lantern(gate, (PANEL, 2.22, 1.15), intensity=10, reach=9)
    parent.spawn("beacon_gate", (23.2, 2, -39.4), facing=-10, label="the foot of the beacon",
                 about="The path ends at an arch in a wall, under a round tower.")
