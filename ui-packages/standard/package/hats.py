"""Hats. Each is made about the middle of its band, then tipped back on the head."""

from typing import Sequence

from sheaf.kit import Shape, ball, ease, grey

from forms import HAT, LEATHER, LINEN, Detail, limb, net, on_oval, spaced, strand

BAND = 0.135


def _spun(profile: Sequence[tuple[float, float]], detail: Detail) -> Shape:
    return limb(profile, detail.pick(16, 10, 6), depth=1.07, smooth=62)


def _worn(shape: Shape, roll: float = 0) -> Shape:
    return shape.turned(13, 0, roll).at(0, 1.662, 0.008).bound("head")


def _brim(radius: float, droop: float, curl: float, detail: Detail) -> Shape:
    """`curl` lifts its sides."""
    def ring(out: float, y: float) -> list[tuple[float, float, float]]:
        points = (on_oval(b, y, out, out * 1.07, out * 1.07) for b in spaced(0, 360, detail.pick(16, 10, 6)))
        return [(x, y - droop * ease(BAND, radius, out) + curl * ease(BAND * 0.8, radius, abs(x)), z)
                for x, y, z in points]

    return net([ring(BAND - 0.03, 0), ring(radius, 0), ring(BAND - 0.005, 0.014)], 60)


def felt(detail: Detail) -> Shape:
    crown = _spun(detail.thinned([(0, BAND), (0.06, 0.128), (0.112, 0.106), (0.13, 0.07), (0.116, 0)]),
                  detail)
    shape = (crown + _brim(0.2, 0.014, 0.036, detail)).of(HAT)
    if detail is not Detail.FAR:
        path = [(-0.14, 0.02, -0.02), (-0.145, 0.07, 0.02), (-0.134, 0.12, 0.07), (-0.125, 0.14, 0.14)]
        shape += strand(path, (0.003, 0.02, 0.022, 0), (0, 0.08, 0.04), 0.2).tinted(LINEN)
        shape += _spun([(0.01, BAND + 0.004), (0.042, BAND)], detail).tinted(LEATHER)
    return _worn(shape)


def straw(detail: Detail) -> Shape:
    crown = _spun(detail.thinned([(0, BAND), (0.05, 0.13), (0.098, 0.1), (0.118, 0.055), (0.122, 0)]), detail)
    shape = (crown + _brim(0.26, 0.03, 0, detail)).tinted("#e2c67e")
    return _worn(shape + _spun([(0.01, BAND + 0.005), (0.046, BAND + 0.001)], detail).of(HAT))


def beret(detail: Detail) -> Shape:
    band = _spun([(0, 0.1), (0, BAND + 0.002), (0.024, BAND)], detail).tinted(grey(0.55))
    top = _spun([(0.016, 0.132), (0.046, 0.166), (0.078, 0.158), (0.112, 0.095), (0.122, 0)], detail)
    top += limb([(0.118, 0.006), (0.142, 0.004), (0.143, 0)], 3)
    return _worn((band + top.turned(z=-5).at(0.003, 0.002)).of(HAT))


def woollen(detail: Detail) -> Shape:
    cuff = _spun([(-0.008, 0.11), (-0.008, 0.141), (0.038, 0.139), (0.044, 0.12)], detail).of(HAT, grey(0.65))
    crown = _spun(detail.thinned([(0.03, 0.133), (0.075, 0.122), (0.115, 0.088), (0.14, 0.045), (0.146, 0)]),
                  detail)
    return _worn(cuff + crown.of(HAT) + ball(0.032, detail.pick(7, 5, 4)).at(0, 0.165, 0.008).tinted(LINEN))


HATS = {hat.__name__: hat for hat in (felt, straw, beret, woollen)}
