"""Hair styles and beards."""

import math
from typing import Callable, NamedTuple, Sequence

from sheaf.kit import Shape, Vec, ball, by_height, ease, grey, join, noise
from sheaf.kit.space import between

from forms import COAT, HAIR, Detail, limb, net, read_off, spaced, strand
from heads import CENTRE, skull

HAIRLINE = ((0, 36), (30, 36), (50, 26), (66, 6), (76, -14), (84, -12), (88, 3), (102, 2), (116, -26),
            (145, -42), (180, -46))
SWINGS = by_height((1.46, "tail"), (1.6, "head"))

Spot = tuple[float, float, float]
"""A bearing, an elevation and a lift."""


class Style(NamedTuple):
    always: Shape
    bareheaded: Shape = Shape()
    """What would poke through a hat."""


def _shaded(shape: Shape, tone: float = 1.0) -> Shape:
    """Streaked, and lighter towards the crown, where the sky would shine on it."""
    def paint(point: Vec, _: Vec) -> Vec:
        streak = noise(5 * math.atan2(point[0], -point[2]), 3 * point[1])
        return grey(min(tone * (0.68 + 0.32 * ease(1.52, 1.72, point[1])) * (0.7 + 0.5 * streak), 1))

    return shape.of(HAIR).painted(paint)


def _cap(detail: Detail, lift: float, tone: float = 0.85) -> Shape:
    half = detail.pick([row[0] for row in HAIRLINE], [0, 34, 62, 80, 100, 135, 180], [0, 55, 110, 180])
    lift += detail.pick(0, 0.002, 0.006)

    def point(bearing: float, share: float) -> Vec:
        (edge,) = read_off(HAIRLINE, abs(bearing))
        above = lift if share > 0 else detail.pick(-0.003, -0.006, 0)
        return skull(bearing, edge + (90 - edge) * share, above)

    bearings = [*(-bearing for bearing in half[:0:-1]), *half]
    shares = detail.pick((0, 0.05, 0.22, 0.42, 0.62, 0.8, 1), (0, 0.1, 0.4, 0.7, 1), (0, 0.3, 0.65, 1))
    return _shaded(net([[point(bearing, share) for bearing in bearings] for share in shares]), tone)


def _lock(detail: Detail, root: Spot, bend: Spot, tip: Spot, width: float) -> Shape:
    if detail is Detail.FAR:
        return Shape()
    shares = spaced(0, 1, detail.pick(5, 3, 2))
    path = [skull(*between(between(root, bend, t), between(bend, tip, t), t)) for t in shares]
    widths = [width * max(math.sin(math.pi * (0.16 + 0.84 * t)), 0) ** 0.6 for t in shares]
    return _shaded(strand(path, widths, CENTRE, 0.42), 0.8 + 0.4 * noise(tip[0] / 9, tip[1] / 9))


def _nape(detail: Detail, lift: float) -> Shape:
    return join(_lock(detail, (b, 55, 0.01), (b, 10, lift + 0.008), (b + 4, end, lift - 0.004), 0.032)
                for b, end in ((98, 0), (124, -32), (148, -46), (170, -52))).paired()


def _parted(detail: Detail) -> Shape:
    """Drawn back from the middle, over the ears."""
    return (_lock(detail, (2, 50, 0.012), (30, 24, 0.018), (84, -6, 0.012), 0.03)
            + _lock(detail, (4, 70, 0.012), (70, 40, 0.018), (130, 2, 0.012), 0.034)
            + _lock(detail, (52, 30, 0.01), (72, 0, 0.014), (70, -36, 0.012), 0.012)).paired()


def _gathered(detail: Detail, elevation: float) -> Shape:
    """Combed to a point at the back of the head."""
    if detail is not Detail.NEAR:
        return Shape()
    roots = ((165, 84), (112, 58), (96, 26), (120, -20), (160, -42))
    return join(_lock(detail, (b, e, 0.011), ((b + 180) / 2 - 6, (e + elevation) / 2, 0.018),
                      (180, elevation, 0.012), 0.027) for b, e in roots).paired()


def _fringe(detail: Detail, parting: float, low: float) -> Shape:
    ends = ((-56, 2), (-32, low + 2), (-8, low), (16, low + 5), (58, 6))
    return join(_lock(detail, (parting + (b - parting) * 0.2, 66, 0.012), (b * 0.8, 44, 0.022), (b, e, 0.008),
                      0.031) for b, e in ends)


def _curtain(detail: Detail, hem: float, curl: float) -> Shape:
    """It falls from the crown to the height `hem`, and turns in there by `curl`."""
    def column(index: int, bearing: float) -> list[Vec]:
        ridge = 0.007 * (index % 2) * (detail is Detail.NEAR)
        x, y, z = skull(bearing, 0, 0.02 + ridge)
        end = hem - 2.5 * ridge + (1.49 - hem) * ease(125, 95, min(bearing, 360 - bearing))
        fall = [(x * size, y + (end - y) * share, z * size + 0.14 * (1.49 - end) * share)
                for share, size in ((0.85, 0.45), (1, 1.02 - curl), (0.72, 1.05))]
        return [*fall, *(skull(bearing, e, lift + ridge) for e, lift in
                         detail.pick(((0, 0.02), (28, 0.017), (58, 0.008)), ((10, 0.022), (50, 0.014)),
                                     ((30, 0.02),)))]

    columns = [column(*each) for each in enumerate(spaced(58, 302, detail.pick(20, 8, 5)))]
    inside = [[between(point, (0, point[1], 0), 0.3) for point in columns[end]] for end in (0, -1)]
    furrows = {point for each in columns[::2] for point in each if detail is Detail.NEAR}
    shape = _shaded(net(list(zip(inside[0], *columns, inside[1]))), 1.1)
    shape = shape.painted(lambda point, _: grey(0.62 if point in furrows else 1))
    return shape.bound(by_height((1.36, "chest"), (1.52, "head")))


def _puff(place: Vec, radius: float, detail: Detail) -> Shape:
    tone = 0.7 + 0.55 * noise(*(40 * each for each in place))
    return _shaded(ball(radius, detail.pick(7, 4, 4)).turned(400 * place[0], 900 * place[2]).at(*place), tone)


def _ribbon(radius: float, detail: Detail) -> Shape:
    return limb([(-0.01, radius), (0.01, radius)], detail.pick(8, 5, 3)).of(COAT)


def cropped(detail: Detail) -> Style:
    tufts = join(_lock(detail, (b * 1.3, 72, 0.006), (b, 52, 0.016), (b * 0.9 + 5, 27 - abs(b) / 7, 0.005),
                       0.025)
                 for b in (-48, -26, -6, 14, 34))
    return Style((_cap(detail, 0.008) + tufts + _nape(detail, 0.007)).bound("head"))


def tousled(detail: Detail) -> Style:
    sides = _lock(detail, (70, 60, 0.012), (76, 20, 0.024), (76, -16, 0.008), 0.026).paired()
    crown = join(_lock(detail, (b - 30, 88, 0.012), (b - 14, 62, 0.022), (b + 6, 30, 0.024), 0.038)
                 for b in (-50, 10, 70, 120, 165, 210, 258))
    shape = _cap(detail, 0.013) + _fringe(detail, 35, 14) + sides + _nape(detail, 0.016)
    return Style(shape.bound("head"), crown.bound("head"))


def bob(detail: Detail) -> Style:
    top = _cap(detail, 0.014, 1) + _fringe(detail, 0, 12)
    return Style(top.bound("head") + _curtain(detail, 1.49, 0.16))


def long(detail: Detail) -> Style:
    return Style((_cap(detail, 0.014, 1) + _parted(detail)).bound("head") + _curtain(detail, 1.29, 0.0))


def braid(detail: Detail) -> Style:
    if detail is Detail.FAR:
        plait = _shaded(limb([(1.15, 0), (1.25, 0.024), (1.57, 0.036)], 3).at(z=0.14))
    else:
        plait = join(_shaded(ball(0.033 - 0.0017 * i, detail.pick(6, 4, 4)).scaled(0.95, 1.35, 0.85)
                             .turned(z=28 * (-1) ** i).at(0.008 * (-1) ** i, 1.55 - 0.041 * i,
                                                          0.118 + 0.042 * ease(0, 4, i)), 1.3 - 0.2 * (i % 2))
                     for i in range(8))
        end = _shaded(limb([(-0.085, 0), (-0.04, 0.022), (0, 0.012)], 5), 1.3) + _ribbon(0.016, detail)
        plait += end.at(0, 1.232, 0.16)
    hangs = by_height((1.36, "chest"), (1.56, "head"))
    top = _cap(detail, 0.013) + _parted(detail) + _gathered(detail, -24)
    return Style(top.bound("head") + plait.bound(hangs))


def ponytail(detail: Detail) -> Style:
    profile = [(-0.29, 0), (-0.22, 0.022), (-0.14, 0.042), (-0.07, 0.046), (-0.025, 0.034), (0.005, 0)]
    tail = _shaded(limb(detail.thinned(profile), detail.pick(7, 5, 3)).turned(x=-8).at(0, 1.615, 0.158), 1.2)
    tie = _ribbon(0.026, detail).turned(x=80).at(0, 1.595, 0.137)
    shape = _cap(detail, 0.012) + _fringe(detail, -38, 17) + _gathered(detail, -5) + tie
    return Style(shape.bound("head") + tail.bound(SWINGS))


def bun(detail: Detail) -> Style:
    knot = _shaded(ball(0.056, detail.pick(10, 6, 4)).scaled(1, 0.85, 1).at(y=0.04)) + _ribbon(0.042, detail)
    return Style((_cap(detail, 0.013) + _parted(detail) + _gathered(detail, 46)).bound("head"),
                 knot.turned(x=42).at(*skull(180, 48, 0.018)).bound("head"))


def curly(detail: Detail) -> Style:
    def ring(elevation: float, bearings: Sequence[float], lift: float, radius: float) -> Shape:
        if detail is Detail.FAR:
            return Shape()
        return join(_puff(skull(bearing, elevation, lift), radius, detail) for bearing in bearings)

    low = ring(-26, spaced(128, 232, 4), 0.008, 0.034) + ring(0, spaced(112, 248, 5), 0.01, 0.036)
    low += ring(10, (78, 282), 0.008, 0.03)
    high = (ring(26, spaced(62, 298, 8), 0.018, 0.04) + ring(40, spaced(-36, 36, 2), 0.014, 0.037)
            + ring(52, spaced(60, 300, 5), 0.02, 0.046) + ring(72, (0, 120, 240), 0.018, 0.048))
    return Style((_cap(detail, 0.016, 0.7) + low).bound("head"), high.bound("head"))


def moustache(detail: Detail) -> Shape:
    shape = _lock(min(detail, Detail.MIDDLE), (0, -27.5, 0.005), (15, -28, 0.007), (27, -35, 0.007), 0.0105)
    return shape.tinted(grey(1.2)).paired().bound("head")


def beard(detail: Detail) -> Shape:
    def point(bearing: float, share: float) -> Vec:
        (edge,) = read_off(((0, -45), (18, -44), (32, -34), (60, -26), (78, -10), (90, -14)), abs(bearing))
        x, y, z = skull(bearing, edge + (-90 - edge) * share, 0.012 if share > 0 else -0.002)
        return (x, y - 0.026 * ease(0.1, 0.6, share) * ease(70, 0, abs(bearing)), z)

    bearings = spaced(-90, 90, detail.pick(12, 6, 4))
    shares = detail.thinned((1, 0.75, 0.45, 0.15, 0))
    shape = net([[point(bearing, share) for bearing in bearings] for share in shares])
    return _shaded(shape, 1.2).bound("head") + moustache(detail)


STYLES: dict[str, Callable[[Detail], Style]] = {
    style.__name__: style for style in (cropped, tousled, curly, bob, long, braid, ponytail, bun)}
BEARDS = {"moustache": moustache, "full": beard}
