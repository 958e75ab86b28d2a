"""Shapes to build with. Unless it says otherwise, each stands on y = 0, centred on the Y axis."""

import itertools
import math
from typing import Callable, Sequence

from .shape import Shape, Triangle, join, mesh
from .space import Pair, Vec, across, around, cross, dot, minus, plus, unit


def _grid(columns: int, rows: int) -> list[tuple[int, int, int, int]]:
    starts = (row * (columns + 1) + column for row in range(rows) for column in range(columns))
    return [(at, at + 1, at + columns + 2, at + columns + 1) for at in starts]


def _fill(outline: Sequence[Pair]) -> list[Triangle]:
    """Anticlockwise triangles that cover an outline, whichever way it runs."""
    def turn(a: int, b: int, c: int) -> float:
        (ax, ay), (bx, by), (cx, cy) = outline[a], outline[b], outline[c]
        return (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)

    def is_ear(a: int, b: int, c: int) -> bool:
        others = (p for p in left if p not in (a, b, c))
        return turn(a, b, c) > 1e-12 and all(
            min(turn(a, b, p), turn(b, c, p), turn(c, a, p)) < -1e-12 for p in others)

    left = list(range(len(outline)))
    if sum(turn(0, i, i + 1) for i in left[1:-1]) < 0:
        left.reverse()
    triangles = []
    while len(left) > 2:
        corners = zip(left[-1:] + left[:-1], left, left[1:] + left[:1])
        shortest_first = sorted(corners, key=lambda t: math.dist(outline[t[0]], outline[t[2]]))
        ear = next((corner for corner in shortest_first if is_ear(*corner)), None)
        if ear is None:
            raise ValueError(f"the outline that starts at {outline[0]} crosses itself or has no area")
        triangles.append(ear)
        left.remove(ear[1])
    return triangles


def box(width: float, height: float, depth: float, bevel: float = 0.0) -> Shape:
    """Sized along X, Y and Z. A `bevel` cuts that much from every edge, which then catches the light."""
    half = (width / 2, height / 2, depth / 2)
    signs = list(itertools.product((-1, 1), repeat=3))
    points: list[Vec] = []
    for sign in signs:
        for axis in range(3):
            x, y, z = (sign[i] * (half[i] - (0 if i == axis else bevel)) for i in range(3))
            points.append((x, y, z))

    def corner(axis: int, first: int, second: int, third: int, on: int) -> int:
        values = (first, second, third)
        return 3 * signs.index(values[-axis:] + values[:-axis]) + (axis + on) % 3

    faces = [[3 * index, 3 * index + 1, 3 * index + 2] for index in range(8)]
    square = ((-1, -1), (1, -1), (1, 1), (-1, 1))
    for axis in range(3):
        faces += [[corner(axis, side, u, v, 0) for u, v in square] for side in (-1, 1)]
        faces += [[corner(axis, end, u, v, on) for end, on in ((-1, 1), (1, 1), (1, 2), (-1, 2))]
                  for u, v in square]
    for face in faces:
        a, b, c = (points[index] for index in face[:3])
        if dot(cross(minus(b, a), minus(c, a)), a) < 0:
            face.reverse()
    return mesh(points, faces).at(y=half[1])


def beam(start: Vec, end: Vec, width: float, height: float, bevel: float = 0.0) -> Shape:
    """A box whose centre line runs from `start` to `end`."""
    x, y, z = minus(end, start)
    length = math.hypot(x, y, z)
    pitch, heading = math.degrees(math.atan2(-y, math.hypot(x, z))), math.degrees(math.atan2(x, z))
    return box(width, height, length, bevel).at(0, -height / 2, length / 2).turned(pitch, heading).at(*start)


def lathe(profile: Sequence[Pair], sides: int = 16, smooth: float = 50.0) -> Shape:
    """A profile of (radius, y) spun about Y. List it upwards; a radius of 0 closes an end."""
    girth = math.tau * max(radius for radius, _ in profile)
    lengths = itertools.accumulate(map(math.dist, profile, profile[1:]), initial=profile[0][1])
    points = [around(r, 180 + 360 * side / sides, y) for r, y in profile for side in range(sides + 1)]
    uvs = [(girth * side / sides, -length) for length in lengths for side in range(sides + 1)]
    return mesh(points, _grid(sides, len(profile) - 1), smooth=smooth, uvs=uvs)


def cylinder(radius: float, height: float, sides: int = 16) -> Shape:
    rim = [around(radius, 180 + 360 * side / sides) for side in range(sides)]
    ends = mesh(rim, [range(sides)]).at(y=height) + mesh(rim[::-1], [range(sides)])
    return lathe([(radius, 0), (radius, height)], sides, smooth=80) + ends


def ball(radius: float, sides: int = 12) -> Shape:
    """Centred on the origin."""
    rings = max(2, sides // 2)
    angles = (math.pi * ring / rings for ring in range(rings + 1))
    return lathe([(radius * math.sin(a), -radius * math.cos(a)) for a in angles], sides, smooth=100)


def tube(path: Sequence[Vec], radius: float, end_radius: float | None = None, sides: int = 6) -> Shape:
    """A rope, pipe or branch along `path`, with open ends. It tapers if `end_radius` is given."""
    last = len(path) - 1
    taper = 0.0 if end_radius is None else (end_radius - radius) / last
    right = across(unit(minus(path[1], path[0])))[0]
    points, uvs = [], []
    for index, length in enumerate(itertools.accumulate(map(math.dist, path, path[1:]), initial=0.0)):
        ahead = unit(minus(path[min(last, index + 1)], path[max(0, index - 1)]))
        up = unit(cross(ahead, right))
        right, size = cross(up, ahead), radius + taper * index
        for side in range(sides + 1):
            angle = math.tau * side / sides
            points.append(plus(plus(path[index], right, size * math.cos(angle)), up, size * math.sin(angle)))
            uvs.append((length, angle * radius))
    return mesh(points, _grid(sides, last), smooth=125, uvs=uvs)


def sweep(outline: Sequence[Pair], path: Sequence[Vec], *, closed: bool = False,
          smooth: float = 30.0) -> Shape:
    """An outline of (right, up) carried along `path` and kept upright: a rail, a kerb, a cornice.

    Corners are mitred. The ends are capped, unless the path is `closed` into a ring.
    """
    ends = [*path[1:], path[0]] if closed else path[1:]
    if not ends or min(map(math.dist, path, ends)) < 1e-9:
        raise ValueError("a path needs at least two points, each apart from the last")
    if sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in zip(outline, [*outline[1:], outline[0]])) < 0:
        outline = outline[::-1]
    legs = [unit(minus(end, start)) for start, end in zip(path, ends)]
    rings = []
    for place, into, out in zip(path, [legs[-1 if closed else 0], *legs], [*legs, legs[-1]]):
        right, up = across(plus((0, 0, 0), into, -1))
        mitre = plus(into, out)
        if dot(mitre, into) < 0.01:
            raise ValueError(f"the path doubles back at {place}")
        offsets = (plus(plus((0, 0, 0), right, x), up, y) for x, y in outline)
        rings.append([plus(plus(place, each), into, -dot(each, mitre) / dot(into, mitre))
                      for each in offsets])
    rows = [*rings, rings[0]] if closed else rings
    points = [point for ring in rows for point in (ring[0], *ring[::-1])]
    skin = mesh(points, _grid(len(outline), len(rows) - 1), smooth=smooth)
    cap = _fill(outline)
    return skin if closed else skin + mesh(rings[0], cap) + mesh(rings[-1], [each[::-1] for each in cap])


def sag(start: Vec, end: Vec, drop: float, steps: int = 8) -> list[Vec]:
    """The path of a rope between two points that hangs `drop` lower in the middle."""
    fractions = (step / steps for step in range(steps + 1))
    return [plus(plus(start, minus(end, start), t), (0, -drop, 0), 4 * t * (1 - t)) for t in fractions]


def prism(outline: Sequence[Pair], depth: float) -> Shape:
    """An outline of (x, y), which may be concave, given a thickness that is centred on z = 0."""
    count, front = len(outline), _fill(outline)
    points = [(x, y, z) for z in (depth / 2, -depth / 2) for x, y in outline]
    rim = [(p, p + count, q + count, q) for a, b, c in front for p, q in ((a, b), (b, c), (c, a))
           if (p - q) % count in (1, count - 1)]
    return mesh(points, [*front, *((c + count, b + count, a + count) for a, b, c in front), *rim])


def _semicircle(radius: float, centre: float, steps: int) -> list[Pair]:
    angles = (math.pi * step / steps for step in range(steps + 1))
    return [(-radius * math.cos(angle), centre + radius * math.sin(angle)) for angle in angles]


def arched(width: float, height: float, depth: float) -> Shape:
    """A slab with a round top: a door, a shutter, a niche."""
    return prism([(-width / 2, 0), *_semicircle(width / 2, height - width / 2, 10), (width / 2, 0)], depth)


def archway(width: float, height: float, depth: float, span: float, clearance: float) -> Shape:
    """A wall along X with a round-topped opening that is `span` wide and `clearance` high."""
    opening = [(-span / 2, 0.0), *_semicircle(span / 2, clearance - span / 2, 10), (span / 2, 0.0)]
    half = width / 2
    return prism([(-half, 0), *opening, (half, 0), (half, height), (0, height), (-half, height)], depth)


def arch(span: float, clearance: float, thickness: float, depth: float, stones: int = 11) -> Shape:
    """The ring of wedges that goes round the top of such an opening."""
    centre = clearance - span / 2
    inner, outer = _semicircle(span / 2, centre, stones), _semicircle(span / 2 + thickness, centre, stones)
    wedges = (prism([inner[i], inner[i + 1], outer[i + 1], outer[i]], depth + 0.04 * (i % 2))
              for i in range(stones))
    return join(wedge.tinted((0.8, 0.8, 0.8)) if i % 2 == 0 else wedge for i, wedge in enumerate(wedges))


def stairs(width: float, rise: float, run: float, steps: int) -> Shape:
    """A solid flight that starts at the origin and climbs `rise` over a distance of `run` towards -Z."""
    tread = run / steps
    return join(box(width, rise * (i + 1) / steps, tread).at(z=-tread * (i + 0.5)) for i in range(steps))


def surface(place: Callable[[float, float], Vec], columns: int, rows: int, smooth: float = 180.0) -> Shape:
    """A sheet through `place(u, v)`, each from 0 to 1. From the front, u goes right and v goes up."""
    points = [place(u / columns, v / rows) for v in range(rows + 1) for u in range(columns + 1)]
    halves = (half for a, b, c, d in _grid(columns, rows) for half in ((a, b, c), (a, c, d)))
    return mesh(points, halves, smooth=smooth)


def card(width: float, height: float) -> Shape:
    """A rectangle centred on the origin that faces +Z and shows the whole of a `picture`."""
    x, y = width / 2, height / 2
    corners: list[Vec] = [(-x, -y, 0), (x, -y, 0), (x, y, 0), (-x, y, 0)]
    return mesh(corners, [range(4)], uvs=[(0, 1), (1, 1), (1, 0), (0, 0)])


def patch(outline: Sequence[Vec]) -> Shape:
    """The ground within an outline, facing up: a floor, a ramp, a pond. It may be concave."""
    return mesh(outline, _fill([(x, -z) for x, _, z in outline]))


def rectangle(x0: float, z0: float, x1: float, z1: float, y: float = 0.0) -> Shape:
    """A level patch between two opposite corners."""
    return patch([(x0, y, z0), (x1, y, z0), (x1, y, z1), (x0, y, z1)])
