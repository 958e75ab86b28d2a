"""What the library's books show on their open pages. x and y go from 0 to 1."""

import math

from sheaf.kit import Colour, mix, noise


def gatehouse(x: float, y: float) -> Colour:
    aside = abs(x - 0.5)
    tower = abs(aside - 0.2)
    if y < 0.2:
        return "#6f9a44"
    if y < 0.6 and tower < 0.09 or y < 0.5 and 0.07 < aside < 0.2 or 0.4 < y < 0.5 and aside < 0.2:
        return "#e4d6b8"
    return "#4c6484" if 0.6 <= y < 0.85 - 2.2 * tower else mix("#dcecf8", "#5c9ce0", y)


def sluices(x: float, y: float) -> Colour:
    if abs(x - 0.5) > 0.1 + 0.25 * abs(y - 0.4) + 0.12 * noise(0, 7 * y):
        return mix("#8c3c28", "#e08850", noise(x, 18 * y))
    return "#30b8b0" if y < 0.36 else "#3c7860" if y < 0.5 else mix("#f8e8c8", "#70b0e0", y)


def observatory(x: float, y: float) -> Colour:
    if y > 0.25 and math.hypot(x - 0.45, max(0, y - 0.38)) < 0.17:
        return "#3c48a0" if y > 0.38 else "#6a4630"
    if y < 0.2 + 0.5 * noise(5 * x, 0, layers=3):
        return mix("#ffffff", "#90a4cc", y * 1.6)
    return "#fff0c0" if math.hypot(x - 0.78, y - 0.82) < 0.05 else mix("#5060a0", "#101838", y)
