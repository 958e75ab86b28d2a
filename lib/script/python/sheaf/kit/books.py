"""Linking books, which every age needs, and something to stand them on."""

import math
import random
from typing import Callable

from .colours import Colour
from .materials import Material
from .shape import Shape, join
from .solids import box, card, lathe, prism, rectangle
from .textures import picture

_INK = "#5b4636"


def _writing(lines: int, top: float, left: float, chance: random.Random) -> Shape:
    words = []
    for line in range(lines):
        x, z = left, top + 0.022 * line
        while (end := x + chance.uniform(0.015, 0.05)) < left + 0.2:
            words.append(rectangle(x, z, end, z + 0.005, 0.0405))
            x = end + 0.009
    return join(words).tinted(_INK)


def open_book(cover: Colour, view: Callable[[float, float], Colour] | None = None) -> Shape:
    """A book 0.6 m across that lies open for a reader at +Z. `view` paints a picture on the right page."""
    chance = random.Random(3)
    leaves = prism([(0, 0.012), (0.285, 0.012), (0.27, 0.04), (0.03, 0.04), (0.01, 0.034), (0, 0.024)], 0.38)
    book = box(0.61, 0.014, 0.41, 0.004).tinted(cover) + leaves.paired().tinted("#eadfc2")
    book += _writing(14, -0.15, -0.25, chance) + box(0.018, 0.003, 0.3).at(0, 0.027, 0.11).tinted("#a83a2e")
    if view is None:
        return book + _writing(9, -0.15, 0.05, chance)
    panel = card(0.21, 0.24).turned(x=-90).at(0.15, 0.042, -0.04).of(Material(texture=picture(view)))
    frame = rectangle(0.037, -0.168, 0.263, 0.088, 0.041).of(Material("#e0b060", glow="#c8903c"))
    return book + frame + panel + _writing(3, 0.11, 0.05, chance)


def lectern(height: float = 1.05, slope: float = 32.0) -> Shape:
    """A stand for a reader at +Z. A book rests on it when `.turned(x=slope).at(y=height)`."""
    stem = [(0.27, 0), (0.27, 0.05), (0.2, 0.08), (0.08, 0.13), (0.05, 0.2), (0.085, 0.32), (0.06, 0.5),
            (0.04, height - 0.3), (0.07, height - 0.26), (0.04, height - 0.22), (0.1, height - 0.1),
            (0, height - 0.1 + 0.08 * math.cos(math.radians(slope)))]
    desk = box(0.68, 0.04, 0.48, 0.01).at(y=-0.04) + box(0.68, 0.03, 0.025, 0.006).at(z=0.225)
    return lathe(stem, 12) + desk.turned(x=slope).at(y=height)


def journal(cover: Colour) -> Shape:
    """A closed book, 0.24 m by 0.32, that lies with its spine towards -X."""
    boards = join(box(0.24, 0.008, 0.32, 0.003).at(y=y) for y in (0, 0.042))
    spine = box(0.02, 0.05, 0.32, 0.008).at(-0.116)
    bands = join(box(0.06, 0.054, 0.012).at(-0.098, -0.001, z) for z in (-0.11, 0.11))
    strap = box(0.08, 0.054, 0.03).at(0.083, -0.001)
    paper = box(0.225, 0.034, 0.304).at(0, 0.008) + rectangle(-0.06, -0.11, 0.07, -0.04, 0.0505)
    title = join(rectangle(-0.045, z, end, z + 0.006, 0.051) for z, end in ((-0.092, 0.055), (-0.066, 0.02)))
    ribbon = box(0.016, 0.002, 0.08).at(0.02, 0.012, 0.18).tinted("#a83a2e")
    clasp = box(0.022, 0.056, 0.04).at(0.055, -0.001).tinted("#d8a848")
    return ((boards + spine).tinted(cover) + (bands + strap + title).tinted(_INK) + paper.tinted("#eadfc2")
            + ribbon + clasp)
