"""Black stone, white shell, silver driftwood, and two lights: the sun's gold and the sea's green."""

import math

from sheaf.kit import Colour, Material, ease, grey, noise, picture, stock


def _column_top(x: float, y: float) -> Colour:
    """A worn hexagon, dark in its joints."""
    edge = max(abs((x - 0.5) * math.cos(a) + (y - 0.5) * math.sin(a)) for a in (0, 1.047, 2.094)) / 0.433
    wear = noise(7 * x, 7 * y, layers=4)
    return grey((0.62 + 0.38 * wear) * (1 - 0.8 * ease(0.88, 1, edge + 0.12 * (wear - 0.5))))


def _column_side(x: float, y: float) -> Colour:
    """One face of a column, with a crack across it. Folding `y` makes it repeat."""
    wear = noise(6 * x, 9 * abs(y - 0.5), 3, layers=4)
    crack = ease(0.014, 0.002, abs(y - 0.5 + 0.03 * math.sin(math.pi * x)))
    return grey((0.5 + 0.5 * wear) * (1 - 0.6 * ease(0.4, 0.5, abs(x - 0.5))) * (1 - 0.6 * crack))


COLUMN_TOP = Material(texture=picture(_column_top), roughness=0.75)
COLUMN_SIDE = Material(texture=picture(_column_side), roughness=0.7)
WALL = Material("#6a6c72", stock("rubble"))
DRIFTWOOD = Material("#c4b8a6", stock("timber"))
SHELL = Material("#f6f0e4", stock("plaster", 2), roughness=0.45)
GLASS = Material("#bfe8e4", roughness=0.05, opacity=0.55, glow="#203a38")
SUNBEAM = Material("#ffe9b0", glow="#ffc860", opacity=0.3)
LAMP_BEAM = Material("#000000", glow="#ffc060", opacity=0.035)
SUNLIGHT = Material("#ffd9a0", glow="#ffc878")
SPARK = Material("#000000", glow="#46f0dc")
SURF = Material("#000000", glow="#28b4b8")
RAY = Material("#5070b0", glow="#1c5c94")
SEA_BY_DAY = Material("#1d5560", roughness=0.14)
SEA_AT_TWILIGHT = Material("#1d5560", roughness=0.14, glow="#05262e")
SEA_BY_NIGHT = Material("#1d5560", roughness=0.14, glow="#08424e")

BASALT = "#43454b"
WET = "#26292e"
WEED = "#4b5a2c"
LICHEN = "#b89a48"
SAND = "#e4dccb"
SILT = "#a8b0a4"
TAR = "#2a2a2e"
ROPE = "#b89c6c"
MUSSEL = "#33507c"
THRIFT = "#e88cb0"
CORAL = "#d8603c"
