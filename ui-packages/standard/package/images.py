"""Paper, leather, and the printer's ornaments, which are all ears of wheat."""

import math

from sheaf.kit import Drawing, grain

from icons import ICONS


def ear(drawing: Drawing, x: float, y: float, degrees: float, length: float, pairs: int = 4) -> None:
    """It grows from (x, y)."""
    def at(along: float, aside: float) -> tuple[float, float]:
        cosine, sine = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        return x + step * (along * cosine - aside * sine), y + step * (along * sine + aside * cosine)

    step = length / (pairs + 1.5)
    drawing.line(at(0, 0), at(pairs, 0), width=0.1 * step)
    drawing.curve(at(pairs - 0.1, 0), at(pairs + 1.5, 0), width=0.04 * step, swell=0.45 * step)
    for pair in range(pairs):
        for side in (-1, 1):
            drawing.curve(at(pair, 0.1 * side), at(pair + 0.5, 0.62 * side), at(pair + 1.35, 0.82 * side),
                          width=0.04 * step, swell=0.42 * step)


def ornament() -> Drawing:
    drawing = Drawing(240, 24, 3).dot(120, 12, 2.2).arc(120, 12, 5, width=0.7)
    ear(drawing, 129, 12, 0, 38)
    return drawing.curve((171, 12), (232, 12), width=0.35, swell=0.75).dot(236, 12, 0.9).mirror()


def corner() -> Drawing:
    drawing = Drawing(48, 48).dot(3.5, 3.5, 1.5)
    ear(drawing, 6, 6, 45, 23, 3)
    drawing.curve((7, 3), (18, 1), (26, 2), (34, 3), width=0.4, swell=0.7).arc(34, 7, 4, -90, 330, 0.6, 0.8)
    drawing.curve((3, 7), (1, 18), (2, 26), (3, 34), width=0.4, swell=0.7)
    return drawing.arc(7, 34, 4, 180, -240, 0.6, 0.8)


def cover() -> Drawing:
    drawing = Drawing(120, 168, 3).box(6, 6, 114, 162, 1.3).box(9.5, 9.5, 110.5, 158.5, 0.5)
    ear(drawing, 13, 13, 45, 19, 3)
    for x in range(34, 61, 13):
        drawing.dot(x, 14, 0.8)
    drawing.mirror(down=True)
    for lean in (0, 15, 31):
        across, up = math.sin(math.radians(lean)), math.cos(math.radians(lean))
        drawing.line((60 - 13 * across, 131 + 13 * up), (60 + 13 * across, 131 - 13 * up), width=0.7)
        ear(drawing, 60 + 13 * across, 131 - 13 * up, lean - 90, 18 - lean / 8)
    return drawing.line((57, 131), (63, 131), width=2.4).mirror()


images = {
    "look/paper.png": grain(384, 128, 0.05),
    "look/leather.png": grain(384, 96, 0.22, creased=True),
    **{f"look/{draw.__name__}.png": draw().png() for draw in (ornament, corner, cover)},
    **{f"icons/{draw.__name__}.png": draw(Drawing(24, 24)).png() for draw in ICONS},
}
