"""Words as flat geometry, in a font of pen strokes."""

import functools
import math
import unicodedata
from typing import Iterator

from .shape import Shape, join, mesh
from .space import Pair, Vec

_CAPITAL = 12
_RING = "30 11 04 08 1b 3c 6c 8b 98 94 81 60 30"
_BOWL = "00 0c 5c 7b 89 88 76 55 05"
# Strokes, with commas between. Each point is x and y as one hexadecimal digit each, and y is upwards.
_FONT = {
    "A": "00 4c 80, 24 64", "B": "00 0c 4c 6b 79 67 46 75 83 71 50 00, 06 46",
    "C": "8b 6c 3c 1b 08 04 11 30 60 81", "D": "00 0c 4c 7b 88 84 71 40 00", "E": "7c 0c 00 70, 06 56",
    "F": "7c 0c 00, 06 56", "G": "8b 6c 3c 1b 08 04 11 30 60 91 95 65", "H": "00 0c, 80 8c, 06 86",
    "I": "00 40, 0c 4c, 20 2c", "J": "5c 53 41 20 10 01", "K": "00 0c, 7c 05, 37 80", "L": "0c 00 70",
    "M": "00 0c 53 ac a0", "N": "00 0c 80 8c", "O": _RING, "P": _BOWL, "Q": _RING + ", 63 a0",
    "R": _BOWL + ", 45 80", "S": "7b 5c 3c 1b 09 17 65 73 61 40 20 01", "T": "0c 8c, 4c 40",
    "U": "0c 04 11 30 50 71 84 8c", "V": "0c 40 8c", "W": "0c 30 69 90 cc", "X": "00 8c, 0c 80",
    "Y": "0c 45 8c, 45 40", "Z": "0c 8c 00 80",
    "0": "30 11 04 08 1b 3c 4c 6b 78 74 61 40 30", "1": "0a 3c 30", "2": "0a 2c 5c 7a 78 00 70",
    "3": "0c 7c 37 57 75 72 50 20 01", "4": "60 6c 03 83", "5": "7c 1c 07 47 66 74 72 50 20 01",
    "6": "6c 3c 1a 06 02 20 50 72 75 57 27 05", "7": "0c 7c 20",
    "8": "27 05 02 20 50 72 75 57 27, 27 18 1b 3c 4c 6b 68 57", "9": "10 40 62 76 7a 5c 2c 0a 07 25 55 77",
    ".": "00", ",": "12 11 00", ":": "02, 08", ";": "18, 12 11 00", "!": "0c 04, 00", "'": "0c 09",
    '"': "0c 09, 3c 39", "?": "0a 2c 4c 6a 68 36 34, 30", "-": "05 55", "+": "06 86, 42 4a",
    "=": "04 74, 08 78", "/": "00 5c", "(": "3d 1a 06 12 30", ")": "0d 2a 36 22 00", "<": "7a 06 72",
    ">": "0a 76 02", "*": "43 4b, 05 89, 09 85", "#": "20 3c, 60 7c, 04 84, 18 98", "_": "00 80",
    "|": "00 0c", "%": "00 8c, 0a 2c 3a 18 0a, 52 74 82 60 52", "·": "06", "°": "0a 2c 4a 28 0a",
    "&": "90 18 1b 3c 5b 59 04 02 20 50 95", "×": "03 69, 09 63",
    "←": "06 c6, 4a 06 42", "→": "06 c6, 8a c6 82", "↑": "40 4c, 08 4c 88", "↓": "40 4c, 04 40 84",
    "△": "00 6c c0 00", "▽": "0c 60 cc 0c", "□": "00 0c cc c0 00", "◇": "60 06 6c c6 60",
    "○": "60 31 13 06 19 3b 6c 9b b9 c6 b3 91 60", "☆": "20 6c a0 07 c7 20",
    "☾": "90 50 21 04 08 2b 5c 9c 6a 46 62 90", "~": "05 17 37 55 75 87",
    "☀": "63 44 36 48 69 88 96 84 63, 6c 6d, 60, 06, c6, 22 11, a2 b1, 2a 1b, aa bb",
}
_SPACE, _GAP, _SMALL, _LINE = 4.0, 2.2, 0.76, 1.6


def _pieces(stroke: list[Pair], half: float) -> Iterator[list[Pair]]:
    """Anticlockwise convex outlines that cover a stroke. A sharp corner is cut off, and any other mitred."""
    if len(stroke) == 1:
        (x, y), = stroke
        stroke, half = [(x - 0.01, y), (x + 0.01, y)], 1.2 * half
    points = [complex(*point) for point in stroke]
    legs = [(end - start) / abs(end - start) for start, end in zip(points, points[1:])]
    closed = points[0] == points[-1]
    if not closed:
        points[0], points[-1] = points[0] - half * legs[0], points[-1] + half * legs[-1]
    befores, afters = [legs[-1 if closed else 0], *legs[:-1]], [*legs[1:], legs[0 if closed else -1]]

    def is_sharp(leg: complex, other: complex) -> bool:
        return (other / leg).real < -0.2

    def left(leg: complex, other: complex) -> complex:
        return 1j * half * (leg if is_sharp(leg, other) else (leg + other) / (1 + (other / leg).real))

    for start, end, before, leg, after in zip(points, points[1:], befores, legs, afters):
        near, far = left(leg, before), left(leg, after)
        yield [(p.real, p.imag) for p in (start - near, end - far, end + far, start + near)]
        if is_sharp(leg, after):
            tip, turn = half * (leg - after) / abs(leg - after), 1j * half
            cap = ([-turn * leg, tip, -turn * after] if (after / leg).imag > 0
                   else [turn * after, tip, turn * leg])
            yield [((end + p).real, (end + p).imag) for p in (0j, *cap)]


@functools.cache
def _glyph(sign: str, pen: float) -> tuple[Shape, float]:
    """Its shape, which starts at x = 0, and its width."""
    if sign == " ":
        return Shape(), _SPACE
    if sign.upper() not in _FONT:
        signs = "".join(each for each in _FONT if not each.isalnum())
        raise ValueError(f'lettering has no "{sign}": it has A to Z, digits and {signs}')
    size = _SMALL if sign.islower() else 1.0
    strokes = [[(pen / 2 + size * int(xy[0], 16), size * int(xy[1], 16)) for xy in stroke.split()]
               for stroke in _FONT[sign.upper()].split(",")]
    points: list[Vec] = []
    faces = []
    for piece in (piece for stroke in strokes for piece in _pieces(stroke, pen / 2)):
        faces.append(range(len(points), len(points) + len(piece)))
        points += [(x, y, 0) for x, y in piece]
    return mesh(points, faces), max(x for stroke in strokes for x, _ in stroke) + pen / 2


def _line(text: str, pen: float) -> Shape:
    shapes, x = [], 0.0
    for sign in text:
        shape, width = _glyph(sign, pen)
        shapes.append(shape.at(x))
        x += width + _GAP
    return join(shapes).at(-(x - _GAP) / 2, -_CAPITAL / 2)


def lettering(text: str, height: float, weight: float = 0.13, width: float = math.inf) -> Shape:
    """Flat words that face +Z, centred on the origin, with capitals `height` tall and small capitals.

    `weight` is the pen's width as a part of the height. Words that are wider than `width` are made smaller.
    """
    if height <= 0 or width <= 0 or not 0 < weight < 0.5:
        raise ValueError("lettering needs a height and a width above 0, and a weight between 0 and 0.5")
    plain = "".join(sign for sign in unicodedata.normalize("NFD", text) if not unicodedata.combining(sign))
    lines = plain.replace("’", "'").splitlines()
    pen = _CAPITAL * weight / (1 - weight)
    pitch = _LINE * (_CAPITAL + pen)
    words = join(_line(line, pen).at(y=pitch * ((len(lines) - 1) / 2 - i)) for i, line in enumerate(lines))
    reach = max((abs(x) for part in words.parts for x, _, _ in part.points), default=1.0)
    return words.scaled(min(height / (_CAPITAL + pen), width / 2 / reach))
