"""What is worn below the belt."""

from typing import Sequence

from sheaf.kit import Colour, Shape, Vec, ease, grey

from bodies import LEG, Build, trunk
from forms import LEATHER, LEGS, LINEN, SKIN, SOLE, TAN, Detail, limb, net, on_oval, spaced
from skeleton import BALL_Z, KNEE, LEG_X

Profile = Sequence[tuple[float, float]]

THIGH: Profile = [(KNEE + 0.05, 0.064), (0.68, 0.075), (0.8, 0.08), (0.88, 0.076), (0.96, 0.045)]
FOOT = ((0.074, 0.0, 0.04), (0.062, 0.034, 0.085), (0.0, 0.045, 0.125), (-0.06, 0.048, 0.092),
        (BALL_Z, 0.052, 0.066), (-0.16, 0.04, 0.056), (-0.186, 0.0, 0.03))
"""From heel to toe: z, half the width, and the height."""


def _on_legs(profile: Profile, build: Build, detail: Detail) -> Shape:
    rings = [(y, radius * (1 + (build.legs - 1) * ease(0, 0.6, y))) for y, radius in profile]
    shape = limb(rings, detail.pick(10, 6, 4), depth=1.1, smooth=detail.pick(60, 75, 100)).at(x=LEG_X)
    return shape.painted(lambda point, _: grey(0.72 + 0.28 * ease(0.01, 0.07, point[0]))).bound(LEG).paired()


def _seat(build: Build, detail: Detail) -> Shape:
    sides = spaced(0, 360, detail.pick(16, 10, 6))
    rows = [[on_oval(b, 0.8, 0.02, 0.03, 0.04) for b in sides],
            *([build.point(b, y, gap) for b in sides] for y, gap in ((0.86, -0.016), (0.96, 0), (1.03, 0)))]
    return net(rows).bound(trunk)


def _shoes(colour: Colour, detail: Detail) -> Shape:
    def section(z: float, width: float, height: float) -> list[Vec]:
        arch = detail.pick(((1, 0.55), (0.6, 0.93), (0, 1)), ((0.7, 0.9),), ((0, 1),))
        right = [(width, 0.016 * (detail is Detail.NEAR), z), *((width * x, height * y, z) for x, y in arch)]
        return [*right, *((-x, y, z) for x, y, _ in right[::-1]), right[0]][::-1]

    shape = net([section(*each) for each in detail.thinned(FOOT)[::-1]], 75).tinted(colour)
    if detail is Detail.NEAR:
        outline = [*((w * 1.08, z * 1.03) for z, w, _ in FOOT[::-1]),
                   *((-w * 1.08, z * 1.03) for z, w, _ in FOOT[1:])]
        shape += net([[(x * size, y, z) for x, z in outline]
                      for y, size in ((0, 0), (0, 1), (0.018, 1), (0.02, 0.8))], 60).tinted(SOLE)
    toes = shape.at(x=LEG_X).bound(lambda point: {"right_toes": ease(BALL_Z + 0.03, BALL_Z - 0.01, point[2]),
                                                  "right_foot": ease(BALL_Z - 0.01, BALL_Z + 0.03, point[2])})
    return toes.paired()


def _turn_up(low: float, high: float, radius: float, build: Build, detail: Detail) -> Shape:
    if detail is Detail.FAR:
        return Shape()
    rings = [(low, radius * 0.7), (low, radius), (high, radius * 1.06), (high, radius * 0.7)]
    return _on_legs(rings if detail is Detail.NEAR else rings[1:], build, detail)


def _calves(top: float, build: Build, detail: Detail) -> Shape:
    rings = [(0.09, 0.036), (0.2, 0.04), (0.34, 0.054), (KNEE - 0.05, 0.05), (KNEE, 0.053),
             (KNEE + 0.05, 0.056), (0.66, 0.064)]
    return _on_legs(detail.thinned([ring for ring in rings if ring[0] <= top]), build, detail)


def _ankle_boots(colour: Colour, build: Build, detail: Detail) -> Shape:
    shaft = _on_legs([(0.06, 0.044), (0.12, 0.043), (0.2, 0.05), (0.2, 0.03)], build, detail)
    return _shoes(colour, detail) + shaft.tinted(colour)


def trousers(build: Build, detail: Detail) -> Shape:
    rings = [(0.1, 0.048), (0.33, 0.058), (KNEE - 0.05, 0.058), (KNEE, 0.061), *THIGH]
    cloth = _on_legs(detail.thinned(rings), build, detail) + _seat(build, detail)
    turn_ups = _turn_up(0.09, 0.13, 0.053, build, detail).of(LEGS, grey(0.7))
    return cloth.of(LEGS) + turn_ups + _shoes(TAN, detail)


def breeches(build: Build, detail: Detail) -> Shape:
    rings = [(0.38, 0.048), (KNEE - 0.05, 0.058), (KNEE, 0.066), (KNEE + 0.05, 0.071), (0.68, 0.082),
             *THIGH[2:]]
    cloth = _on_legs(detail.thinned(rings), build, detail) + _seat(build, detail)
    shafts = [(0.06, 0.045), (0.15, 0.043), (0.3, 0.057), (0.4, 0.058)]
    boots = _on_legs(detail.thinned(shafts), build, detail)
    return (cloth.of(LEGS) + boots.tinted(LEATHER) + _shoes(LEATHER, detail)
            + _turn_up(0.35, 0.42, 0.064, build, detail).tinted(TAN))


def shorts(build: Build, detail: Detail) -> Shape:
    cloth = _on_legs(detail.thinned([(0.57, 0.073), *THIGH[1:]]), build, detail) + _seat(build, detail)
    socks = _turn_up(0.195, 0.27, 0.05, build, detail).tinted(LINEN)
    return (cloth.of(LEGS) + _turn_up(0.56, 0.6, 0.075, build, detail).of(LEGS, grey(0.7))
            + _calves(0.66, build, detail).of(SKIN) + socks + _ankle_boots(TAN, build, detail))


def skirt(build: Build, detail: Detail) -> Shape:
    def band(heights: Sequence[float]) -> Shape:
        bearings = list(enumerate(spaced(0, 360, detail.pick(24, 10, 6))))
        pleat = 0.014 * (detail is Detail.NEAR)
        return net([[build.point(b, y, 0.002 - pleat * (i % 2) * ease(1, 0.7, y)) for i, b in bearings]
                    for y in heights]).two_sided()

    cloth = band(detail.thinned((0.56, 0.7, 0.79, 0.88, 0.96, 1.03))).of(LEGS)
    cloth += band((0.535, 0.56)).tinted(LINEN) + band((0.5, 0.535)).of(LEGS, grey(0.7))
    stockings = _calves(0.66, build, detail).of(LEGS, grey(0.3))
    return cloth.bound(trunk) + stockings + _ankle_boots(LEATHER, build, detail)


BOTTOMS = {bottom.__name__: bottom for bottom in (trousers, breeches, shorts, skirt)}
