"""The gate in the south wall, which is shut."""

from court import BAY, EDGE, HALF, Court
from palette import ASHLAR, GILT, IRON, LAMPLIGHT, MIDNIGHT, PLASTER, STONE, TEAL, WALNUT, WOOD
from sheaf.kit import (Shape, add_lantern, arch, arched, archway, ball, beam, box, cylinder, join, lathe,
                       lettering, prism, tube)

FRONT = HALF + 0.3


def _leaves() -> Shape:
    boards = arched(4.4, 5.2, 0.2).of(WOOD, TEAL)
    seams = join(box(0.03 if x else 0.07, 3 + (2.2**2 - x * x) ** 0.5, 0.22).at(x)
                 for x in (0, 0.55, 1.1, 1.65))
    straps = join(box(2.05, 0.14, 0.25).at(1.15, y) for y in (0.5, 2.9))
    studs = join(ball(0.06, 4).at(0.275 + 0.55 * i, y, 0.13) for i in range(4) for y in (0.57, 2.97))
    ring = lathe([(0.2, 0), (0.17, 0.04), (0.14, 0)], 10).turned(x=90).at(0.4, 1.2, 0.11)
    rays = join(prism([(-0.1, 0.6), (0.1, 0.6), (0, 1.7 - 0.4 * (i % 2))], 0.26).turned(z=18 * i)
                for i in range(-4, 5))
    sun = (rays + arched(1, 0.52, 0.26)).at(y=3.15)
    irons = seams + straps + box(0.12, 0.44, 0.28).at(1.5, 1.58, 0.22)
    return boards + irons.paired().tinted(IRON) + ((studs + ring).paired() + sun).of(GILT)


def _frontispiece() -> Shape:
    """It faces +Z."""
    wall = archway(2 * BAY, 8.6, 0.9, 4.8, 5.8).divided(3).of(ASHLAR)
    pediment = prism([(-BAY, 8.6), (BAY, 8.6), (0, 10.3)], 0.9).of(PLASTER)
    pilaster = box(0.6, 7.9, 0.2).at(2.98, 0, 0.5) + box(0.9, 0.9, 1.3, 0.04).at(2.95)
    pilaster += box(0.9, 0.2, 1.25).at(2.95, 3.2)
    cornices = box(7.1, 0.3, 1.5, 0.06).at(y=8.3) + box(6.9, 0.14, 1.3).at(y=7.85)
    trim = pilaster.paired() + cornices + arch(4.76, 5.78, 0.42, 1, 13)
    eye = cylinder(0.5, 0.1, 12).turned(x=90).at(0, 9.25, 0.42)
    plaque = box(3.9, 0.8, 0.1, 0.03).at(0, 6.65, 0.47).tinted(MIDNIGHT)
    words = lettering("LAND GATE", 0.42).at(0, 7.05, 0.535).of(GILT)
    return wall + pediment + (trim + eye).of(STONE) + plaque + words + ball(0.3, 8).at(0, 9.25, 0.4).of(GILT)


def build_land_gate(court: Court) -> None:
    court.add(_frontispiece().turned(y=180).at(z=FRONT))
    court.block(*(box(0.9, 2, 1.3).at(x, 0, FRONT) for x in (-2.95, 2.95)))
    side = archway(3, 8.6, 0.4, 1.9, 3.2).turned(y=90).at(BAY - 0.2, 0, EDGE - 1.2)
    back = box(2 * BAY, 8.6, 4).at(z=EDGE + 2.2).divided(4).of(ASHLAR)
    ceiling = box(2 * BAY - 0.1, 0.2, 3).at(0, 6.4, EDGE - 1.2).of(WOOD, WALNUT)
    court.add(side.paired().of(ASHLAR), back, ceiling,
              arch(4.4, 5.2, 0.4, 0.5, 11).at(z=EDGE + 0.1).of(STONE))
    court.roof(beam((-3.8, 8.5, EDGE + 0.4), (0.02, 10.45, EDGE + 0.4), 8, 0.16).paired())
    court.node("land_gate", _leaves(), at=(0, 0, EDGE + 0.15), turn=(0, 180, 0), label="Land gate", reach=12,
               about="The land gate, in the south wall, is barred. A gilt sun rises on its doors, and the "
                     "air that comes under them smells of thyme and far hills.")
    bar = box(4.7, 0.26, 0.2, 0.03).of(WOOD, WALNUT)
    court.node("gate_bar", bar, at=(0, 1.7, EDGE - 0.07), use="Try", label="Land gate bar",
               about="A beam as thick as a mast, locked into its irons.")
    for x in (-2.98, 2.98):
        court.add(tube([(x, 2.2, FRONT - 0.6), (x, 2.5, FRONT - 0.95)], 0.03, sides=4).tinted(IRON))
        add_lantern(court, (x, 2.5, FRONT - 0.95), colour=LAMPLIGHT, intensity=12, reach=10, size=1.5)
    court.spawn("gateway", (0, 0, 11.8), label="Gateway",
                about="You stand under an arch of pale stone, with the cloister to the north.")
