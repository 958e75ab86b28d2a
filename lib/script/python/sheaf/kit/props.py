"""Things that many ages have. Those of several materials take them, so that they can share the age's own."""

import cmath
import math
from typing import Sequence

from .colours import Colour, grey
from .materials import Material
from .shape import Shape, join, mesh
from .solids import beam, box, cylinder, lathe, patch, surface, sweep, tube
from .space import Pair, Vec, around, between, plus
from .textures import planks

IRON = Material("#44474e", roughness=0.5, metallic=0.35)
BOAT_DECK = 0.12
SEAT_HEIGHT = 0.46


def _wood(wood: Material | None) -> Material:
    return wood or Material("#96704a", planks(rows=0))


def _board(index: int) -> Vec:
    return grey(1 - index * 7 % 4 * 0.08)


def ladder(height: float, width: float = 0.6) -> Shape:
    """It stands in the plane z = 0, and its rails go on 0.8 m above `height`."""
    count = max(1, round(height / 0.3))
    levels = (height * (rung + 1) / count - 0.03 for rung in range(count))
    rungs = join(tube([(-width / 2, y, 0), (width / 2, y, 0)], 0.022, sides=5) for y in levels)
    return rungs + box(0.05, height + 0.8, 0.08).at(width / 2).paired().tinted(grey(0.85))


def railing(path: Sequence[Vec], height: float = 1.0, spacing: float = 1.5, rails: int = 2,
            thickness: float = 0.07) -> Shape:
    """Posts that stand along `path`, at most `spacing` apart, with a handrail and lower rails."""
    closed = len(path) > 2 and math.dist(path[0], path[-1]) < 1e-6
    corners = path[:-1] if closed else path

    def rail(y: float, wide: float, tall: float) -> Shape:
        outline = [(-wide / 2, -tall), (wide / 2, -tall), (wide / 2, 0), (-wide / 2, 0)]
        return sweep(outline, corners, closed=closed).at(y=y)

    bars = rail(height, 1.2 * thickness, 0.7 * thickness)
    bars += join(rail(height * i / rails, 0.5 * thickness, 0.6 * thickness) for i in range(1, rails))
    feet = [] if closed else [path[-1]]
    for start, end in zip(path, path[1:]):
        bays = math.ceil(math.dist(start, end) / spacing - 1e-6)
        feet += [between(start, end, bay / bays) for bay in range(bays)]
    post = box(thickness, height + 0.1 + thickness / 2, thickness).at(y=-0.1).tinted(grey(0.85))
    return bars + join(post.at(*foot) for foot in feet)


def _disc(profile: Sequence[Pair], sides: int, smooth: float = 40.0) -> Shape:
    """A lathe about Z."""
    return lathe(profile, sides, smooth).turned(x=90)


def _hub(radius: float, depth: float) -> Shape:
    return _disc([(0, -depth / 2), (radius, -depth / 2), (radius, depth / 2), (0, depth / 2)], 8, 50)


def gear(radius: float, teeth: int = 12, thickness: float = 0.08, spokes: int = 5) -> Shape:
    """A cogwheel about Z, with a tooth at +X. Two mesh at the sum of their radii, if teeth go with radius."""
    if teeth < 5:
        raise ValueError("a gear needs at least 5 teeth")
    depth, half = 2 * radius / teeth, thickness / 2
    root = radius - 1.1 * depth
    inner = max(root - max(depth, 0.12 * radius), 0.4 * root) if spokes else 0.0
    corners = [(root, -0.3), (radius + 0.9 * depth, -0.13), (radius + 0.9 * depth, 0.13), (root, 0.3),
               (inner, -0.3)]
    outline = [cmath.rect(out, math.tau * (i + part) / teeth) for i in range(teeth) for out, part in corners]
    points = [(each.real, each.imag, z) for z in (half, -half) for each in outline]
    back = 5 * teeth
    faces: list[Sequence[int]] = []
    for at in range(0, back, 5):
        to = (at + 5) % back
        front = [(at, at + 1, at + 2, at + 3), (at + 4, at, at + 3, to, to + 4)]
        edges = [(at, at + 1), (at + 1, at + 2), (at + 2, at + 3), (at + 3, to), (to + 4, at + 4)]
        faces += [*front, *([corner + back for corner in face[::-1]] for face in front)]
        faces += [(a, a + back, b + back, b) for a, b in edges]
    arm = box(0.13 * radius, (inner + root) / 2, 0.6 * thickness).tinted(grey(0.85))
    arms = join(arm.turned(z=360 * spoke / spokes) for spoke in range(spokes))
    return mesh(points, faces) + arms + _hub(0.2 * radius, 1.5 * thickness)


def handwheel(radius: float, spokes: int = 5) -> Shape:
    """A valve's wheel about Z, with a handle at the top that points to +Z and shows how far it has turned."""
    girth = 0.085 * radius
    section = [(radius - girth + girth * math.sin(math.tau * i / 6), -girth * math.cos(math.tau * i / 6))
               for i in range(7)]
    arm = tube([(0, 0, -girth), (0, radius - girth, 0)], 0.8 * girth, 0.55 * girth, sides=5)
    handle = _disc([(0.6 * girth, 0), (girth, 3.5 * girth), (0, 4.2 * girth)], 6, 70).at(y=radius - girth)
    arms = join(arm.turned(z=360 * spoke / spokes) for spoke in range(spokes))
    return _disc(section, 20, 80) + arms + handle + _hub(0.17 * radius, 4 * girth).at(z=-girth)


def lantern(glow: Colour | None = "#ffbc68", metal: Material = IRON) -> Shape:
    """It is 0.5 m to the top of its ring. Without a `glow` it is out."""
    return lantern_frame().of(metal) + lantern_glass(glow)


def lantern_frame() -> Shape:
    bars = join(tube([around(0.085, turn, 0.03), around(0.125, turn, 0.3)], 0.009, sides=3)
                for turn in range(0, 360, 60))
    foot = lathe([(0, 0), (0.1, 0), (0.09, 0.04)], 6, 0)
    cap = lathe([(0, 0.3), (0.16, 0.29), (0.06, 0.38), (0.035, 0.42), (0, 0.44)], 6, 0)
    ring = tube([(0.032 * math.sin(i * math.tau / 6), 0.462 - 0.032 * math.cos(i * math.tau / 6), 0)
                 for i in range(7)], 0.007, sides=3)
    return bars + foot + cap + ring


def lantern_glass(glow: Colour | None) -> Shape:
    glass = lathe([(0.082, 0.03), (0.12, 0.3)], 6, 0)
    return glass.tinted("#e4d8bc") if glow is None else glass.of(Material(glow, glow=glow))


def bench(length: float = 1.8, wood: Material | None = None, back: bool = True) -> Shape:
    """Along X, for sitters who face -Z."""
    slats = [box(length, 0.045, 0.14, 0.01).at(0, SEAT_HEIGHT - 0.045, z) for z in (-0.15, 0, 0.15)]
    end = box(0.07, 0.41, 0.07).at(z=-0.17) + box(0.07, 0.41, 0.07).at(z=0.19)
    end += box(0.06, 0.07, 0.42).at(y=0.345) + box(0.04, 0.05, 0.36).at(y=0.12)
    if back:
        rest = box(length, 0.13, 0.035, 0.01).turned(x=12)
        slats += [rest.at(0, 0.58, 0.2), rest.at(0, 0.76, 0.24)]
        end += beam((0, 0.38, 0.2), (0, 0.9, 0.31), 0.06, 0.05)
    frame = end.at(length / 2 - 0.15).paired() + box(length - 0.3, 0.04, 0.05).at(y=0.125)
    seat = join(slat.tinted(_board(i)) for i, slat in enumerate(slats))
    return (seat + frame.tinted(grey(0.7))).of(_wood(wood))


def barrel(height: float = 0.9, wood: Material | None = None, metal: Material = IRON) -> Shape:
    def girth(y: float) -> float:
        return 0.3 + 0.3 * y * (1 - y)

    levels = (0, 0.25, 0.5, 0.75, 1)
    stave = surface(lambda u, v: around(girth(v), 30 * u, v), 1, len(levels) - 1)
    staves = join(stave.turned(y=30 * i).tinted(_board(i)) for i in range(12))
    lid = lathe([(0.3, 1), (0.275, 1), (0.275, 0.96), (0, 0.96)], 12, 0) + cylinder(0.3, 0.001, 12)
    hoops = join(lathe([(girth(y) + 0.008, y), (girth(y + 0.06) + 0.008, y + 0.06)], 12)
                 for y in (0.04, 0.26, 0.68, 0.9))
    return ((staves + lid.tinted(grey(0.85))).of(_wood(wood)) + hoops.of(metal)).scaled(height)


def crate(size: float = 0.7, wood: Material | None = None) -> Shape:
    side = join(box(0.9, 0.235, 0.02).at(0, 0.02 + 0.242 * i, 0.46).tinted(_board(i)) for i in range(4))
    battens = box(0.12, 1, 0.12).at(0.44, 0, 0.44) + beam((-0.4, 0.1, 0.475), (0.4, 0.9, 0.475), 0.04, 0.11)
    battens += join(box(0.76, 0.12, 0.12).at(0, y, 0.44) for y in (0, 0.88))
    sides = join((side + battens.tinted(grey(0.75))).turned(y=turn) for turn in range(0, 360, 90))
    lid = join(box(0.8, 0.02, 0.19).at(0, 0.95, 0.2 * i - 0.3).tinted(_board(i)) for i in range(4))
    return (sides + lid + box(0.9, 0.94, 0.9).tinted(grey(0.2))).of(_wood(wood)).scaled(size)


def _hull(length: float, along: float, up: float) -> Vec:
    """The right side, from the stern at 0 to the bow at 1, and from the keel at 0 to the gunwale at 1."""
    fullness = 1 - (max(0.0, along - 0.4) / 0.6) ** 2.4 - 0.3 * (max(0.0, 0.4 - along) / 0.4) ** 2
    sheer = 0.5 + 0.55 * (along - 0.35) ** 2
    x = 0.012 + 0.2 * length * fullness * (1 - (1 - up) ** 3)
    return (x, -0.25 + (sheer + 0.25) * up**1.5, length * (0.5 - along * (0.9 + 0.1 * up)))


def _inside(length: float, along: float, y: float) -> Vec:
    """Where the hull is at that height."""
    return _hull(length, along, ((y + 0.25) / (_hull(length, along, 1)[1] + 0.25)) ** (2 / 3))


def _deck(length: float, start: float, end: float, y: float, margin: float = 0.0) -> Shape:
    edge = [plus(_inside(length, start + (end - start) * i / 6, y), (-margin, 0, 0)) for i in range(7)]
    return patch([*edge, *((-x, y, z) for x, y, z in edge[::-1])])


def boat(length: float = 4.0, wood: Material | None = None, paint: Colour = "#3f7f8c") -> Shape:
    """An open boat that floats at y = 0, with its bow towards -Z. Its top plank is of `paint`."""
    def strake(index: int) -> Shape:
        return surface(lambda u, v: plus(_hull(length, u, (index + v) / 5), (0.024 - v / 50, 0, 0)), 10, 1)

    side = join(strake(i).tinted(_board(i)) for i in range(4))
    # The lining is two-sided, so that no light shows between the planks.
    side += join(surface(lambda u, v: _hull(length, 1 - u, (i + v) / 5), 10, 1).tinted(_board(i + 1))
                 for i in range(5)).two_sided()
    gunwale = [_hull(length, i / 10, 1) for i in range(11)]
    trim = sweep([(-0.04, -0.03), (0.04, -0.03), (0.04, 0.03), (-0.04, 0.03)], gunwale)
    for along in (0.2, 0.4, 0.6, 0.78):
        trim += tube([_hull(length, along, up) for up in (0.6, 0.8, 0.97)], 0.025, sides=4).at(-0.03)
    stern = [_hull(length, 0, i / 5) for i in range(6)]
    transom = [*stern, *((-x, y, z) for x, y, z in stern[::-1])]
    ends = mesh(transom, [range(12)]) + mesh(transom[::-1], [range(12)])
    ends += beam(stern[-1], transom[6], 0.08, 0.06).tinted(grey(0.7))
    ends += beam(_hull(length, 1, 0), plus(gunwale[-1], (0, 0.15, -0.04)), 0.08, 0.1).tinted(grey(0.7))
    for start, end in ((0.0, 0.12), (0.8, 0.98)):
        x, _, z = _inside(length, end if start == 0 else start, 0.42)
        ends += _deck(length, start, end, 0.42) + box(2 * x, 0.06, 0.04).at(0, 0.365, z)
    boards = _deck(length, 0, 0.99, BOAT_DECK).tinted(grey(0.6))
    boards += join(box(0.055 * length, 0.01, length * (0.72 - 0.08 * abs(i))).tinted(_board(i))
                   .at(0.06 * length * i, BOAT_DECK, (0.1 + 0.03 * abs(i)) * length) for i in range(-2, 3))
    hull = (side + trim.tinted(grey(0.7))).paired() + ends + boards
    return hull.of(_wood(wood)) + strake(4).paired().tinted(paint)


def boat_floor(length: float = 4.0) -> Shape:
    """Where one can stand in such a boat."""
    return _deck(length, 0.15, 0.76, BOAT_DECK, 0.04 * length)
