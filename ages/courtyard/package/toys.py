"""Things for a crowd to play with: dice, chimes and sky lamps."""

import math
import random

from court import Court
from palette import CREAM, GILT, GLOW, IRON, MIDNIGHT, OAK, WALNUT, WINE, WOOD
from sheaf.kit import Shape, Vec, box, cylinder, join, lathe, lettering
from tables import TABLE_HEIGHT, add_table
from terrace import LAMP_RACK

DICE, CHIMES = (6.9, 0.0, 5.2), (6.5, 0.0, -13.4)
PIPS = {1: [4], 2: [0, 8], 3: [0, 4, 8], 4: [0, 2, 6, 8], 5: [0, 2, 4, 6, 8], 6: [0, 2, 3, 5, 6, 8]}
UPWARDS: dict[int, Vec] = {1: (0, 0, 0), 2: (90, 0, 0), 3: (0, 0, 90), 4: (0, 0, -90), 5: (-90, 0, 0),
                           6: (180, 0, 0)}
"""The turn that brings each face of a die to the top."""


def _die(colour: str, ink: str) -> Shape:
    def face(number: int) -> Shape:
        pip = lathe([(0.02, 0.101), (0, 0.101)], 6)
        x, _, z = UPWARDS[number]
        return join(pip.at(0.055 * (i % 3 - 1), 0, 0.055 * (i // 3 - 1))
                    for i in PIPS[number]).turned(-x, 0, -z)

    return box(0.2, 0.2, 0.2, 0.015).at(y=-0.1).tinted(colour) + join(map(face, PIPS)).tinted(ink)


def _dice(court: Court) -> None:
    add_table(court, "dice_table", DICE, "Seat at the dice table", "#387850")
    tray = lathe([(0.46, 0), (0.46, 0.06), (0.42, 0.06), (0.42, 0)], 8, 0).of(WOOD, WALNUT)
    dice = court.node("dice", tray, at=(DICE[0], TABLE_HEIGHT, DICE[2]), use="Throw", label="Dice",
                      about="Two big dice in a tray. They show {left_die} and {right_die}.")
    for name, x, shape in (("left_die", -0.17, _die(CREAM, MIDNIGHT)),
                           ("right_die", 0.17, _die(WINE, CREAM))):
        die = dice.node(name, at=(x, 0.105, x / 2), turn=(0, 150 * x, 0), animate="rolling", loop=True)
        die.animate(0.5, turn=[(90 * i, 0, 90 * i) for i in range(5)],
                    move=[(0, y, 0) for y in (0, 0.2, 0.28, 0.2, 0)])
        for number, turn in UPWARDS.items():
            die.node(shape=shape.turned(*turn), when=f"{name} == {number}")


def _chimes(court: Court) -> None:
    frame = box(0.12, 2.6, 0.12).at(1.35).paired() + box(3.1, 0.14, 0.16, 0.03).at(y=2.5)
    frame += box(0.16, 0.12, 0.6).at(1.35).paired()
    court.obstacle(frame.of(WOOD, WALNUT), CHIMES, 2.9, 0.5, -90)
    rail = court.node(at=CHIMES, turn=(0, -90, 0))
    for index, pitch in enumerate(("Lowest", "Low", "Middle", "High", "Highest")):
        length = 1.6 - 0.2 * index
        pipe = lathe([(0.1, 0), (0.06, 0.16), (0.06, length), (0, length)], 8, 50).of(GILT, "#a08878")
        pipe = pipe.at(y=-0.2 - length)
        pipe += cylinder(0.01, 0.2, 3).at(y=-0.2).tinted(IRON)
        chime = rail.node(f"chime_{index + 1}", pipe, at=(0.48 * (index - 2), 2.5, 0), use="Strike",
                          reach=3.5,
                          label=f"{pitch} chime",
                          about="One of five brass pipes, which sound well in any order.")
        chime.animate(1.6, turn=[(angle, 0, 0) for angle in (0, 9, 0, -6, 0, 4, 0, -2, 0)])
    rail.spawn("chimes", (0, 0, 3), 0, label="Chimes",
               about="Five chimes hang in a frame at the foot of the clock tower.")


def _sky_lamps(court: Court) -> None:
    paper = lathe([(0, 0), (0.11, 0), (0.2, 0.36), (0.15, 0.48), (0, 0.52)], 6, 70)
    stand = (box(1.2, 0.64, 0.44) + box(1.4, 0.06, 0.56).at(y=0.64)).of(OAK)
    stand += box(1.06, 0.3, 0.02).at(0, 0.24, 0.22).tinted(MIDNIGHT)
    stand += lettering("SKY LAMPS", 0.13, width=0.95).at(0, 0.39, 0.235).tinted(CREAM)
    stand += join(paper.at(x, 0.7).tinted(CREAM) for x in (-0.43, 0, 0.43))
    court.node("sky_lamps", stand, at=LAMP_RACK, use="Release", label="Sky lamps",
               about="Twelve paper lamps, to light and let go over the sea. In the air now: {lamps_aloft}.")
    court.block(box(1.3, 0.4, 0.5).at(*LAMP_RACK))
    chance = random.Random(6)
    for index in range(12):
        # It waits inside the rack, and swells as it goes so that it is still seen from far off.
        lamp = court.node(f"sky_lamp_{index}", paper.of(GLOW),
                          at=(LAMP_RACK[0], LAMP_RACK[1] + 0.1, LAMP_RACK[2]))
        drift, climb = chance.uniform(-22, 22), chance.uniform(14, 28)
        times = [step / 40 for step in range(41)]
        lamp.animate(60, move=[(drift * t**1.4 + math.sin(14 * t + index) * t, climb * t**0.75, -55 * t**1.5)
                               for t in times],
                     scale=[(size, size, size) for t in times for size in [min(1 + 2 * t, 30 * (1.001 - t))]])


def set_out_toys(court: Court) -> None:
    _dice(court)
    _chimes(court)
    _sky_lamps(court)
