"""What is worn above the belt."""

import math
from typing import Callable, Sequence

from sheaf.kit import Shape, Vec, Weights, ball, ease, grey, join
from sheaf.kit.space import plus

from bodies import ARM, HEIGHTS, Build, trunk
from forms import BRASS, COAT, LEATHER, LINEN, SKIN, Detail, limb, net, on_oval, read_off, spaced, strand
from skeleton import ARM_X, ELBOW, WRIST

Profile = Sequence[tuple[float, float]]

SCARF, BRAID = "#d9a850", "#d9b25c"
NECK = 1.455
GAP = 0.012
"""How far from the body the outermost cloth is at the belt."""


def _on_arms(profile: Profile, build: Build, detail: Detail) -> Shape:
    shape = limb([(y, radius * build.arms) for y, radius in profile], detail.pick(10, 6, 4), depth=1.08)
    return shape.at(x=ARM_X).bound(ARM).paired()


def _sleeves(lower: Profile, build: Build, detail: Detail, radius: float, top: float = 1.432) -> Shape:
    """From the rings of `lower` upwards, and then bent about the armpit into the chest."""
    bearings, radius = spaced(0, 360, detail.pick(10, 6, 4)), radius * build.arms
    pit_x, pit_y = ARM_X - radius, top - 2 * radius
    rings = ((y, r * build.arms) for y, r in detail.thinned(lower))
    rows = [[plus(on_oval(b, y, r, r * 1.08, r * 1.08), (ARM_X, 0, 0)) for b in bearings] for y, r in rings]
    weights = {point: ARM(point) for row in rows for point in row}
    for degrees, arm in detail.pick(((0, 1), (24, 1), (48, 0.85), (72, 0.35), (96, 0)),
                                    ((0, 1), (45, 0.85), (90, 0)), ((20, 1), (90, 0))):
        out, up = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        ring = (on_oval(b, 0, radius, radius * 1.08, radius * 1.08) for b in bearings)
        rows.append([(pit_x + (x + radius) * out, pit_y + (x + radius) * up, z) for x, _, z in ring])
        weights |= {point: {"right_arm": arm, "chest": 1 - arm} for point in rows[-1]}
    return net(rows).bound(weights.__getitem__).paired()


def _long(radius: float) -> Profile:
    return [(WRIST + 0.012, radius * 0.76), (0.98, radius * 0.88), (ELBOW - 0.04, radius * 0.93),
            (ELBOW, radius * 0.92), (ELBOW + 0.045, radius * 0.97)]


def _cuffs(low: float, high: float, radius: float, build: Build, detail: Detail) -> Shape:
    if detail is Detail.FAR:
        return Shape()
    rings = [(low + 0.004, 0.012), (low, radius), (high, radius * 1.1), (high + 0.003, radius * 0.8)]
    return _on_arms(rings if detail is Detail.NEAR else rings[:3], build, detail)


def _forearms(build: Build, detail: Detail) -> Shape:
    rings = [(WRIST - 0.01, 0.024), (0.9, 0.027), (1.02, 0.039), (ELBOW, 0.038)]
    return _on_arms(rings, build, detail).of(SKIN)


def _buttons(build: Build, bearing: float, heights: Sequence[float], gap: float, detail: Detail) -> Shape:
    if detail is not Detail.NEAR:
        return Shape()
    button = limb([(0, 0.0105), (0.006, 0.008), (0.008, 0)], 6).turned(-90, -bearing)
    return join(button.at(*build.point(bearing, y, gap)) for y in heights).tinted(BRASS)


def _collar(profile: Profile, build: Build, detail: Detail, opening: float = 0) -> Shape:
    extra = (build.widths[-1] - 52) / 1000
    bearings = spaced(opening, 360 - opening, detail.pick(12, 7, 4))
    rows = [[on_oval(b, y, r + extra, r + extra, r + extra) for b in bearings] for y, r in profile]
    return net([[(x, y + 0.16 * z, z + 0.006) for x, y, z in row] for row in rows])


def _edging(build: Build, inner: Callable[[float], float], outer: Callable[[float], float],
            heights: Sequence[float], gap: float) -> Shape:
    """A strip down each side of the front, between two bearings that depend on the height."""
    return net([[build.point(inner(y), y, gap - 0.008), build.point(inner(y), y, gap),
                 build.point(outer(y), y, gap + 0.003), build.point(outer(y) + 1, y, gap - 0.008)]
                for y in heights], 50).paired()


def _shirt(build: Build, opening: Callable[[float], float], low: float) -> Shape:
    """Only what shows through a top that opens from the height `low`."""
    return net([[build.point(side * (opening(y) + 9), y, 0.002) for side in (-1, 0, 1)]
                for y in HEIGHTS if y >= low]).tinted(LINEN)


def _worn(shape: Shape) -> Shape:
    """Darker under the arms and about the belt, where little light gets in."""
    def shade(point: Vec, _: Vec) -> Vec:
        flank = ease(0.09, 0.16, abs(point[0])) * ease(1.38, 1.28, point[1]) * ease(0.85, 1.1, point[1])
        return grey(1 - 0.28 * flank - 0.2 * ease(0.1, 0, abs(point[1] - 1.04)))

    return shape.painted(shade).bound(trunk)


def greatcoat(build: Build, detail: Detail) -> Shape:
    def opening(y: float) -> float:
        return read_off(((0.58, 30), (1.0, 0), (1.15, 0), (1.33, 17), (NECK, 36)), y)[0]

    def lapel(y: float) -> float:
        return read_off(((1.15, 1), (1.33, 43), (1.39, 40), (NECK, 70)), y)[0]

    heights = detail.thinned((0.6, 0.7, 0.79, 0.88, 0.96, 1.04))
    skirts = build.wrap([(y, GAP + 0.012 * ease(1.04, 0.9, y)) for y in heights], detail, opening)
    cloth = skirts.two_sided() + build.fitted(1.04, NECK, GAP, detail, opening)
    collar = _collar([(1.41, 0.112), (1.49, 0.094), (1.44, 0.075)], build, detail, 52).two_sided()
    scarf = _collar([(1.425, 0.066), (1.446, 0.083), (1.474, 0.074), (1.48, 0.044)], build, detail)
    shape = cloth.of(COAT) + collar.of(COAT, grey(0.55)) + scarf.tinted(SCARF) + _shirt(build, opening, 1.15)
    if detail is not Detail.FAR:
        trim = _edging(build, opening, lapel, (1.15, 1.25, 1.33, 1.39, 1.425), GAP + 0.007)
        trim += net([[build.point(b, y, gap) for b in (48, 64, 80)]
                     for y, gap in ((0.875, 0.034), (0.92, 0.027))]).paired()
        trim += net([[build.point(b, y, GAP + 0.016) for b in (179, 181)] for y in (0.6, 0.7, 0.79, 0.88)])
        knot = join(strand([build.point(bearing * share, y, 0.013)
                            for share, y in enumerate((1.43, 1.39, 1.34, end))],
                           (0.014, 0.026, 0.024, 0), (0, 1.3, 0))
                    for bearing, end in ((-3, 1.27), (4, 1.305)))
        shape += trim.of(COAT, grey(0.55)) + knot.tinted(SCARF).tinted(grey(0.85))
    shape += _buttons(build, 9, (1.09, 1.14), GAP, detail).paired()
    shape += _buttons(build, 166, (0.96,), GAP + 0.006, detail).paired()
    cuffs = _cuffs(WRIST + 0.004, 0.93, 0.046, build, detail).of(COAT, grey(0.55))
    return _worn(shape) + _sleeves(_long(0.052), build, detail, 0.054).of(COAT) + cuffs


def waistcoat(build: Build, detail: Detail) -> Shape:
    def opening(y: float) -> float:
        return read_off(((0.9, 16), (0.98, 0), (1.25, 0), (1.39, 24), (NECK, 50)), y)[0]

    collar = _collar([(1.437, 0.074), (1.482, 0.056), (1.45, 0.046)], build, detail, 8).tinted(grey(0.86))
    cloth = build.fitted(0.92, NECK, GAP, detail, opening)
    shape = collar.tinted(LINEN) + _shirt(build, opening, 1.25) + cloth.of(COAT)
    shape += _buttons(build, 0, (1.09, 1.14, 1.19, 1.24), GAP, detail)
    if detail is not Detail.FAR:
        shape += _edging(build, opening, lambda y: opening(y) + 7, (1.25, 1.33, 1.39, 1.425),
                         GAP + 0.007).of(COAT, grey(0.5))
    puffed = [(1.04, 0.042), (ELBOW, 0.05), (ELBOW + 0.045, 0.056), (1.22, 0.055)]
    sleeves = _sleeves(puffed, build, detail, 0.05, top=1.408)
    sleeves += _cuffs(1.015, 1.06, 0.046, build, detail).tinted(grey(0.85))
    return _worn(shape) + sleeves.tinted(LINEN) + _forearms(build, detail)


def jumper(build: Build, detail: Detail) -> Shape:
    shape = build.fitted(0.94, NECK, GAP, detail).of(COAT)
    roll = _collar([(1.43, 0.07), (1.452, 0.078), (1.485, 0.07), (1.49, 0.044)], build, detail)
    shape += (roll + build.wrap([(0.9, 0.008), (0.94, GAP)], detail)).of(COAT, grey(0.65))

    def yoke(low: Callable[[int], float], high: Callable[[int], float]) -> Shape:
        bearings = spaced(0, 360, detail.pick(32, 10, 6))
        gap = GAP + detail.pick(0.003, 0.002, 0.012)
        return net([[build.point(b, edge(i % 2 if detail is Detail.NEAR else 0), gap)
                     for i, b in enumerate(bearings)] for edge in (low, high)])

    pattern = yoke(lambda up: 1.272 + 0.024 * up, lambda up: 1.296 + 0.024 * up)
    if detail is Detail.NEAR:
        pattern += yoke(lambda _: 1.25, lambda _: 1.259) + yoke(lambda _: 1.333, lambda _: 1.342)
    cuffs = _cuffs(WRIST, 0.9, 0.035, build, detail).of(COAT, grey(0.65))
    sleeves = _sleeves(_long(0.052), build, detail, 0.052).of(COAT)
    return _worn(shape + pattern.tinted(LINEN)) + sleeves + cuffs


def mantle(build: Build, detail: Detail) -> Shape:
    """A tunic under a short cape, with its hood down."""
    def drapes(point: Vec) -> Weights:
        arm = ease(0.1, 0.22, abs(point[0])) * (0.35 + 0.5 * ease(1.42, 1.26, point[1]))
        return {"chest": 1 - arm, "right_arm" if point[0] > 0 else "left_arm": arm}

    def ring(y: float, width: float, gap: float, opening: float, dip: float = 0) -> list[Vec]:
        front, back = (max(radii[6:8]) / 1000 + gap for radii in (build.fronts, build.backs))
        bearings = spaced(opening, 360 - opening, detail.pick(18, 10, 6))
        points = (on_oval(b, y, width + 0.05 * (build.arms - 1), front, back, 0.85) for b in bearings)
        return [(x, y - dip * ease(0.25, 0, abs(x)), z) for x, y, z in points]

    hem, above = ring(1.25, 0.268, 0.036, 16, 0.06), ring(1.272, 0.265, 0.034, 14, 0.06)
    neck = [build.point(b, 1.462, 0.012) for b in spaced(0, 360, len(hem) - 1)]
    cape = net([above, ring(1.36, 0.256, 0.02, 6), ring(1.424, 0.2, -0.016, 2), neck]).of(COAT)
    cape = (cape + net([hem, above]).tinted(BRAID)).two_sided().bound(drapes)
    hood = _collar([(1.43, 0.085), (1.455, 0.105), (1.488, 0.088), (1.47, 0.05)], build, detail)
    peak = ball(0.085, detail.pick(8, 6, 4)).scaled(1.3, 1, 0.36).turned(x=-20)
    hood += peak.at(*build.point(180, 1.385, 0.034))
    clasp = ball(0.016, detail.pick(6, 4, 3)).at(*build.point(0, 1.415, 0.04)).tinted(BRASS)
    tunic = build.wrap([(0.77, 0.018), (0.88, 0.02), (0.96, 0.017), (1.04, GAP)], detail).two_sided()
    tunic = (tunic + build.fitted(1.04, 1.39, GAP - 0.002, detail)).of(COAT, grey(0.42))
    tunic += build.wrap([(0.745, 0.018), (0.77, 0.018)], detail).tinted(BRAID).two_sided()
    bracers = _cuffs(WRIST + 0.004, 0.98, 0.041, build, detail).tinted(LEATHER)
    sleeves = _sleeves(_long(0.047), build, detail, 0.046, top=1.41).tinted(LINEN)
    collar = (hood.of(COAT, grey(0.8)) + clasp).bound("chest")
    return _worn(tunic) + cape + collar + sleeves + bracers


TOPS = {top.__name__: top for top in (greatcoat, waistcoat, jumper, mantle)}
