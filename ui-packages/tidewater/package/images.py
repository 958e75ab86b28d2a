"""Waves in place of wheat. The paper, the leather and the other icons are the standard ones."""

from sheaf.kit import Drawing


def waves(pen: Drawing, left: int, right: int, y: float, width: float = 1.0) -> Drawing:
    for x in range(left, right, 10):
        pen.curve((x, y - 2), (x + 2, y + 3), (x + 8, y + 3), (x + 10, y - 2), width=width / 2, swell=width)
    return pen


corner = Drawing(48, 48).dot(3, 3, 2)
for radius in (9, 15, 21):
    corner.arc(2, 2, radius, 0, 90, width=1.3 - radius / 25)

images = {
    "look/ornament.png": waves(Drawing(240, 24, 3), 60, 180, 12).png(),
    "look/corner.png": corner.png(),
    "icons/tides.png": waves(waves(Drawing(24, 24), 2, 22, 15), 2, 22, 20).arc(12, 6.5, 3.6).png(),
}
