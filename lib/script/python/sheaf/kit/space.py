"""Points, directions and turns, as plain tuples. Lengths are metres, angles are degrees, and Y is up."""

import math

Vec = tuple[float, float, float]
Pair = tuple[float, float]
Quaternion = tuple[float, float, float, float]

ORIGIN: Vec = (0.0, 0.0, 0.0)
UP: Vec = (0.0, 1.0, 0.0)


def plus(a: Vec, b: Vec, times: float = 1.0) -> Vec:
    return (a[0] + b[0] * times, a[1] + b[1] * times, a[2] + b[2] * times)


def minus(a: Vec, b: Vec) -> Vec:
    return (a[0] - b[0], a[1] - b[1], a[2] - b[2])


def product(a: Vec, b: Vec) -> Vec:
    return (a[0] * b[0], a[1] * b[1], a[2] * b[2])


def dot(a: Vec, b: Vec) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def cross(a: Vec, b: Vec) -> Vec:
    return (a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0])


def unit(a: Vec) -> Vec:
    """The direction of `a`, or up if it has none."""
    length = math.hypot(*a)
    return (a[0] / length, a[1] / length, a[2] / length) if length > 1e-12 else UP


def between(a: Vec, b: Vec, fraction: float) -> Vec:
    """The point that is `fraction` of the way from `a` to `b`."""
    return plus(a, minus(b, a), fraction)


def across(direction: Vec) -> tuple[Vec, Vec]:
    """Right and up, as seen by someone at whom the unit vector `direction` points."""
    right = unit(cross(UP, direction)) if abs(direction[1]) < 0.999 else (1.0, 0.0, 0.0)
    return right, unit(cross(direction, right))


def ease(start: float, end: float, value: float) -> float:
    """0 at `start`, 1 at `end`, a smooth curve between them and level outside. Either may be the larger."""
    t = min(1.0, max(0.0, (value - start) / (end - start)))
    return t * t * (3 - 2 * t)


def around(radius: float, degrees: float, y: float = 0.0) -> Vec:
    """Where the point (0, y, radius) goes when it is turned about Y."""
    angle = math.radians(degrees)
    return (radius * math.sin(angle), y, radius * math.cos(angle))


def compose(a: Quaternion, b: Quaternion) -> Quaternion:
    """The turn `b`, then the turn `a`."""
    x, y, z = plus(plus(cross(a[:3], b[:3]), a[:3], b[3]), b[:3], a[3])
    return (x, y, z, a[3] * b[3] - dot(a[:3], b[:3]))


def inverse(turn: Quaternion) -> Quaternion:
    return (-turn[0], -turn[1], -turn[2], turn[3])


def quaternion(turn: Vec) -> Quaternion:
    """Degrees about X, Y and Z, applied in the order Z, X, Y: roll, pitch, then heading."""
    x, y, z = (math.radians(degrees) / 2 for degrees in turn)
    tilt = compose((math.sin(x), 0, 0, math.cos(x)), (0, 0, math.sin(z), math.cos(z)))
    return compose((0, math.sin(y), 0, math.cos(y)), tilt)


def rotate(turn: Quaternion, vectors: list[Vec]) -> list[Vec]:
    x, y, z, w = turn
    a, b, c = 1 - 2 * (y * y + z * z), 2 * (x * y - z * w), 2 * (x * z + y * w)
    d, e, f = 2 * (x * y + z * w), 1 - 2 * (x * x + z * z), 2 * (y * z - x * w)
    g, h, i = 2 * (x * z - y * w), 2 * (y * z + x * w), 1 - 2 * (x * x + y * y)
    return [(a * p + b * q + c * r, d * p + e * q + f * r, g * p + h * q + i * r) for p, q, r in vectors]
