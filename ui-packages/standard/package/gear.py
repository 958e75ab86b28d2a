"""The belt, the sheaf of pages that hangs from it, and the pages that whirl about one who links."""

from sheaf.kit import Shape, around, box, card, grey, join, surface

from bodies import Build, trunk
from forms import BRASS, LEATHER, PAPER, TAN, Detail
from skeleton import rest_of
from tops import GAP


def belt(build: Build, detail: Detail) -> Shape:
    out = GAP + 0.008
    rings = [(1.005, GAP), (1.005, out), (1.05, out + 0.002), (1.05, GAP - 0.004)]
    shape = build.wrap(rings if detail is Detail.NEAR else rings[1:3], detail).tinted(LEATHER)
    if detail is not Detail.FAR:
        buckle = box(0.058, 0.054, 0.012).tinted(BRASS) + box(0.034, 0.03, 0.016).at(y=0.012).tinted(LEATHER)
        shape += buckle.at(*build.point(0, 1.001, out))
    x, y, z = build.point(-122, 1.03, out + 0.016)
    return shape.bound(trunk) + _sheaf(detail).turned(x=-13).turned(y=-52).at(x, y, z).bound("sheaf")


def _sheaf(detail: Detail) -> Shape:
    """It hangs from the origin, and faces +Z."""
    if detail is Detail.FAR:
        return box(0.15, 0.2, 0.02).at(y=-0.22).tinted(PAPER)
    leaf = box(0.135, 0.185, 0.004).at(y=-0.21)
    leaves = join(leaf.at(z=0.005 * i).turned(z=angle).tinted(grey(0.72 + 0.09 * i))
                  for i, angle in enumerate(detail.pick((-13, 12, -5, 3), (-10, 6), ())))
    shape = leaves.tinted(PAPER) + box(0.15, 0.205, 0.006).at(0, -0.222, -0.007).tinted(TAN)
    shape += box(0.03, 0.075, 0.036).at(0, -0.055, 0.004).tinted(LEATHER)
    if detail is Detail.NEAR:
        lines = join(card(width, 0.005).at(0, -0.085 - 0.02 * i, 0.0205)
                     for i, width in enumerate((0.06, 0.1, 0.094, 0.1, 0.07)))
        stud = box(0.016, 0.016, 0.006).at(0, -0.045, 0.023)
        shape += lines.turned(z=3).tinted("#6b563e") + stud.tinted(BRASS)
    return shape


def flurry(detail: Detail) -> Shape:
    """Every clip but the two links shrinks its joints to nothing."""
    page = surface(lambda u, v: (0.15 * u - 0.075, 0.2 * v - 0.1, 0.05 * u * (1 - u) + 0.04 * u * v),
                   detail.pick(2, 1, 1), 1).two_sided().tinted(PAPER)
    count = detail.pick(8, 6, 3)

    def ring(joint: str, radius: float) -> Shape:
        pages = join(page.turned(35 * (i % 3 - 1), 360 * i / count + 20, 47 * i)
                     .at(*around(radius + 0.06 * (i % 3), 360 * i / count,
                                 0.6 * (i * 3 % count) / count - 0.3))
                     for i in range(count))
        return pages.at(*rest_of(joint)).bound(joint)

    return ring("low_pages", 0.5) + ring("high_pages", 0.4)
