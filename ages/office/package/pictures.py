"""What is painted in the linking books and hung on the walls."""

import math
from typing import Callable

from palette import WALNUT, WOOD
from sheaf.kit import Colour, Material, Shape, box, card, ease, mix, noise, picture


def gatehouse_view(x: float, y: float) -> Colour:
    aside = abs(x - 0.5)
    tower = abs(aside - 0.22)
    if y < 0.2:
        return "#c8bca0" if aside < 0.22 - 0.7 * y else "#6f9a44"
    if math.hypot(aside, max(0, y - 0.33)) < 0.07:
        return "#6a4628"
    if 0.62 < y < 0.86 - 2 * tower:
        return "#4c6484"
    if y < (0.62 if tower < 0.09 else 0.56 if aside < 0.2 else 0.38):
        return "#e4d6b8" if tower < 0.09 else "#bcae90"
    if y < 0.45 + 0.35 * noise(5 * x, 0, layers=2):
        return "#8ca0bc"
    return mix("#dcecf8", "#5c9ce0", 2 * y - 1)


def courtyard_view(x: float, y: float) -> Colour:
    if math.hypot((x - 0.5) * 0.7, y - 0.6) < 0.16 + 0.09 * noise(11 * x, 11 * y):
        return mix("#c8608a", "#ffc0cc", (y - 0.4) * 2.5)
    if abs(x - 0.5) < 0.03 and 0.15 < y < 0.5:
        return "#4a3038"
    return "#b87a5c" if y < 0.22 else mix("#ffc070", "#5a4c94", ease(0.15, 1, y))


def chart(x: float, y: float) -> Colour:
    land = noise(4 * x + 1, 3 * y + 4, layers=4) - 0.9 * math.hypot(x - 0.5, y - 0.5) ** 2
    if abs(land - 0.42) < 0.008:
        return "#5b4636"
    if land > 0.42:
        return mix("#e8d8a8", "#a89460", (land - 0.42) * 30 // 1 / 7)
    return "#98b0a4" if min(x * 8 % 1, y * 6 % 1) < 0.04 else "#b4c8b8"


def framed(width: float, height: float, paint: Callable[[float, float], Colour]) -> Shape:
    frame = box(width + 0.12, height + 0.12, 0.06, 0.015).at(y=-height / 2 - 0.06).of(WOOD, WALNUT)
    return frame + card(width, height).at(z=0.033).of(Material(texture=picture(paint, 256)))
