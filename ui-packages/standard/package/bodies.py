"""The builds that clothes are cut to, and the hands that they all share."""

from dataclasses import dataclass
from typing import Callable, Sequence

from sheaf.kit import Shape, Vec, Weights, by_height, ease, join, tube

from forms import SKIN, Detail, limb, net, on_oval, read_off, spaced
from skeleton import ARM_X, ELBOW, KNEE, KNUCKLES, WRIST

HEIGHTS = (0.5, 0.7, 0.88, 0.96, 1.04, 1.15, 1.25, 1.33, 1.39, 1.425, 1.455)
"""Those under the hips are for skirts."""

ARM = by_height((ELBOW - 0.04, "right_forearm"), (ELBOW + 0.04, "right_arm"))
LEG = by_height((0.07, "right_foot"), (0.14, "right_shin"), (KNEE - 0.05, "right_shin"),
                (KNEE + 0.05, "right_thigh"), (0.8, "right_thigh"), (0.98, "hips"))
_BACKBONE = by_height((1.02, "hips"), (1.14, "spine"), (1.27, "chest"))


def trunk(point: Vec) -> Weights:
    """What hangs below the hips is pushed about by the thighs."""
    if point[1] > 0.98:
        return _BACKBONE(point)
    legs, right = ease(0.99, 0.76, point[1]), ease(-0.055, 0.055, point[0])
    return {"hips": 1 - legs, "right_thigh": legs * right, "left_thigh": legs * (1 - right)}


@dataclass(frozen=True)
class Build:
    """Radii in millimetres at each of HEIGHTS, and how thick the limbs are."""

    widths: Sequence[int]
    fronts: Sequence[int]
    backs: Sequence[int]
    arms: float
    legs: float

    def point(self, bearing: float, y: float, gap: float) -> Vec:
        """That far out from the body."""
        radii = read_off(list(zip(HEIGHTS, self.widths, self.fronts, self.backs)), y)
        width, front, back = (radius / 1000 + gap for radius in radii)
        return on_oval(bearing, y, width, front, back, 0.85)

    def wrap(self, rings: Sequence[tuple[float, float]], detail: Detail,
             opening: Callable[[float], float] = lambda _: 0) -> Shape:
        """Cloth through rings of (y, gap), which is open for `opening(y)` degrees each side of the front."""
        sides = detail.pick(16, 10, 6)
        return net([[self.point(bearing, y, gap) for bearing in spaced(opening(y), 360 - opening(y), sides)]
                    for y, gap in rings])

    def fitted(self, low: float, high: float, gap: float, detail: Detail,
               opening: Callable[[float], float] = lambda _: 0) -> Shape:
        heights = detail.thinned([low, *(y for y in HEIGHTS if low < y < high), high])
        return self.wrap([(y, gap) for y in heights], detail, opening)


BUILDS = {
    "slender": Build((215, 192, 165, 150, 130, 135, 150, 162, 168, 125, 52),
                     (165, 135, 102, 96, 88, 96, 106, 98, 76, 58, 42),
                     (175, 145, 112, 102, 84, 86, 94, 96, 86, 70, 52), arms=1, legs=1),
    "curved": Build((230, 208, 181, 161, 116, 122, 143, 152, 160, 115, 48),
                    (172, 142, 105, 97, 82, 94, 132, 102, 70, 54, 40),
                    (188, 160, 130, 114, 78, 78, 86, 88, 80, 66, 50), arms=0.92, legs=1.06),
    "broad": Build((232, 210, 182, 174, 166, 170, 180, 188, 186, 145, 62),
                   (185, 155, 120, 128, 134, 134, 134, 120, 92, 68, 48),
                   (188, 158, 124, 116, 104, 106, 114, 116, 102, 82, 58), arms=1.24, legs=1.14),
}


def hands(detail: Detail) -> Shape:
    sides = detail.pick(8, 5, 4)
    if detail is Detail.NEAR:
        palm = limb([(KNUCKLES - 0.012, 0.008), (KNUCKLES, 0.016), (0.82, 0.019), (WRIST, 0.016),
                     (WRIST + 0.02, 0.014)], sides, depth=2.3)
        fingers = join(_finger(z, length, "right_index" if z < -0.02 else "right_fingers")
                       for z, length in ((-0.027, 0.07), (-0.009, 0.076), (0.009, 0.071), (0.026, 0.058)))
    else:
        palm = limb([(KNUCKLES, 0.017), (0.82, 0.019), (WRIST + 0.02, 0.014)], sides, depth=2.3)
        fingers = limb([(0.695, 0), (0.715, 0.014), (KNUCKLES, 0.017)], sides, depth=2.3).bound(
            by_height((0.72, "right_fingers"), (KNUCKLES, "right_hand")))
    if detail is not Detail.FAR:
        thumb = [(-0.002, 0.838, -0.022), (-0.014, 0.806, -0.05), (-0.024, 0.778, -0.056),
                 (-0.025, 0.776, -0.04)]
        palm += tube(thumb, 0.017, 0.006, sides=detail.pick(5, 3, 3))
    return (palm.bound("right_hand") + fingers).at(x=ARM_X).of(SKIN).paired()


def _finger(z: float, length: float, joint: str) -> Shape:
    tip = KNUCKLES - length
    shape = limb([(tip, 0), (tip + 0.009, 0.009), (KNUCKLES - 0.028, 0.0108), (KNUCKLES + 0.012, 0.012)], 5)
    return shape.at(z=z).bound(by_height((KNUCKLES - 0.035, joint), (KNUCKLES + 0.01, "right_hand")))
