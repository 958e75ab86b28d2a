"""The head and its face. Places on it are a bearing and an elevation, in degrees."""

import math
from typing import Callable, Sequence

from sheaf.kit import Colour, Shape, Vec, ball, by_height, ease, grey, join, mesh, mix

from forms import EYES, HAIR, SKIN, Detail, limb, net, on_oval, spaced

CENTRE: Vec = (0, 1.61, 0)
WIDTH, HEIGHT, DEPTH = 0.108, 0.138, 0.114
LASH = "#2a1a16"

Place = tuple[float, float]


def skull(bearing: float, elevation: float, lift: float = 0.0) -> Vec:
    """That far above the skin."""
    up, level = math.sin(math.radians(elevation)), max(math.cos(math.radians(elevation)), 0)
    jaw = max(-up, 0)
    level **= 0.85 - 0.2 * jaw
    x, y, z = on_oval(bearing, CENTRE[1] + (HEIGHT + lift) * up,
                      (WIDTH * (1 - 0.2 * jaw ** 2) + lift) * level,
                      (DEPTH * (1 - 0.28 * jaw ** 2) + lift) * level,
                      (DEPTH * (1.04 - 0.3 * jaw) + lift) * level, 0.92)
    return (x, y, z - 0.04 * jaw ** 2)


def _mark(lower: Sequence[Place], upper: Sequence[Place], lift: float) -> Shape:
    """Paint between two lines whose bearings rise."""
    return net([[skull(*place, lift) for place in line] for line in (lower, upper)])


def _stroke(start: float, end: float, middle: Callable[[float], float], half: Callable[[float], float],
            lift: float, steps: int) -> Shape:
    """Both functions take a fraction of the way from one bearing to the other."""
    lower, upper = ([(start + (end - start) * t, middle(t) + sign * half(t)) for t in spaced(0, 1, steps)]
                    for sign in (-1, 1))
    return _mark(lower, upper, lift)


def _spot(bearing: float, elevation: float, wide: float, tall: float, lift: float, sides: int) -> Shape:
    rim = [skull(bearing - wide * math.cos(a), elevation + tall * math.sin(a), lift)
           for a in spaced(0, math.tau, sides)[:-1]]
    fan = [(sides, i, (i + 1) % sides) for i in range(sides)]
    return mesh([*rim, skull(bearing, elevation, lift)], fan, smooth=90)


def _arch(t: float) -> float:
    return max(math.sin(math.pi * t), 0)


def _eye(detail: Detail) -> Shape:
    if detail is not Detail.NEAR:
        return _spot(24, -6, 7, 6, 0.003, detail.pick(6, 4, 4)).tinted(LASH)

    def lid(t: float) -> float:
        return float(-8.6 + 1.6 * t + 8.2 * _arch(t) ** 0.6)

    shares = spaced(0, 1, 8)
    white = _mark([(13 + 23 * t, -8.6 + 1.6 * t - 4 * _arch(t) ** 0.7) for t in shares],
                  [(13 + 23 * t, lid(t)) for t in shares], 0.0012).tinted("#f7f1e8")
    iris = _spot(23.6, -5.7, 6.7, 5.9, 0.0018, 10).of(EYES)
    iris = iris.painted(lambda point, _: grey(1.0 - 0.65 * ease(1.585, 1.605, point[1])))
    pupil = _spot(23.6, -5.4, 3.5, 3.2, 0.0023, 8).tinted("#140e0e")
    lash = _stroke(12.6, 37.4, lambda t: lid(t) + 0.3 + 0.8 * t ** 6, lambda t: 0.35 + 0.9 * _arch(t * 0.85),
                   0.0028, 8)
    return white + iris + pupil + lash.tinted(LASH)


def _nose() -> Shape:
    def row(y: float, width: float, root: float, tip: float) -> list[Vec]:
        return [(width * x, y, root + (tip - root) * out)
                for x, out in ((-1, 0), (-0.5, 0.76), (0, 1), (0.5, 0.76), (1, 0))]

    shape = net([row(1.549, 0, -0.106, -0.106), row(1.552, 0.019, -0.105, -0.127),
                 row(1.564, 0.018, -0.107, -0.134), row(1.581, 0.011, -0.109, -0.122),
                 row(1.612, 0, -0.111, -0.111)])
    return shape.of(SKIN).painted(lambda point, _: mix((1, 0.82, 0.78), grey(1), ease(1.55, 1.59, point[1])))


def _face(detail: Detail) -> Shape:
    eyes = _eye(detail).paired()
    if detail is Detail.FAR:
        return eyes.bound("eyes")
    if detail is Detail.NEAR:
        eyes += join(_spot(bearing + 2.4, -3.6, 1.5, 1.3, 0.003, 5) for bearing in (-23.6, 23.6))
    steps = detail.pick(6, 2, 2)
    brow = _stroke(11, 38, lambda t: 7.5 + 3 * _arch(t) - 0.8 * t, lambda t: 1.7 - 1.1 * t * t, 0.002, steps)
    shares = spaced(0, 1, steps)
    smile = [(-16 + 32 * t, -32.5 - 2.8 * _arch(t)) for t in shares]
    mouth = _mark([(b, e - 0.4 - 1.3 * _arch(t)) for t, (b, e) in zip(shares, smile)], smile, 0.002)
    # Only its lower edge drops, so that it opens on the face.
    top = {skull(*place, 0.002) for place in smile}
    mouth = mouth.bound(lambda p: {"head": 1} if p in top else
                        {"head": abs(p[0]) * 36, "mouth": max(1 - abs(p[0]) * 30, 0)})
    return (eyes.bound("eyes") + (brow.of(HAIR, grey(0.6)).paired() + _nose()).bound("head")
            + mouth.of(SKIN, (0.26, 0.08, 0.08)))


def _blush(point: Vec, _: Vec) -> Colour:
    return mix(grey(1), (1, 0.72, 0.68),
               ease(0.05, 0.0, math.dist((abs(point[0]), *point[1:]), skull(38, -22))))


def head(detail: Detail) -> Shape:
    elevations = detail.pick((-90, -72, -56, -42, -30, -18, -6, 8, 24, 44, 66, 90),
                             (-90, -60, -36, -8, 22, 55, 90), (-90, -45, 0, 45, 90))
    half = detail.pick((0, 13, 26, 40, 56, 74, 95, 122, 150), (0, 26, 56, 92, 135), (0, 50, 110))
    bearings = [*half, 180, *(360 - bearing for bearing in reversed(half))]
    shape = net([[skull(bearing, elevation) for bearing in bearings] for elevation in elevations])
    shape = shape.painted(_blush)
    if detail is not Detail.FAR:
        ear = ball(0.026, detail.pick(6, 4, 4)).scaled(0.42, 1, 0.72).turned(12, 22, -10)
        shape += ear.at(0.108, 1.583, 0.008).tinted((1, 0.86, 0.82)).paired()
    neck = limb([(1.38, 0.07), (1.44, 0.048), (1.53, 0.045)], detail.pick(10, 6, 4)).at(z=0.008)
    neck = neck.painted(lambda point, _: grey(1 - 0.3 * ease(1.42, 1.52, point[1])))
    neck = neck.bound(by_height((1.44, "chest"), (1.52, "head")))
    return (shape.bound("head") + neck).of(SKIN) + _face(detail)
