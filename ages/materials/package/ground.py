"""Cliffs and what lies underfoot."""

from looks import MOTTLE, SPECKS, STAINS, Look, blend, hollows, own_piece
from sheaf.kit.swatches import Swatch, X, Y, cells, clouds, warped


def _facets(columns: int, rows: int, seed: int) -> tuple[Swatch, Swatch, Swatch]:
    """Broken faces: their height, their tone and their distance from a crack."""
    faces = cells(columns, rows, 1, seed)
    number = faces.number
    height = faces.x * number.chance(1) + faces.y * number.chance(2) + 0.25 * number.chance(3)
    height, tone, edge = (warped(each, 0.012, 7, seed)
                          for each in (height * faces.edge.eased(-0.06, 0.09), number.chance(4), faces.edge))
    return height, tone, edge


def rock() -> Look:
    large, large_tone, large_edge = _facets(4, 3, 1)
    small, small_tone, _ = _facets(11, 9, 2)
    cracks = large_edge.eased(0.025, 0) * STAINS.eased(-0.5, 0.5)
    height = 20 * large + 4 * small + 1.5 * MOTTLE + 0.2 * SPECKS - 2.5 * cracks
    tone = 0.87 + 0.03 * large_tone + 0.02 * small_tone + 0.03 * MOTTLE + 0.02 * SPECKS - 0.13 * cracks
    return Look(tone - 0.018 * hollows(height), height, 0.012 * large_tone + 0.01 * MOTTLE)


def strata() -> Look:
    level = Y + 0.008 * clouds(3, 4, 4, seed=7)
    depth = level * 13 + 0.35 * (level * 3).sine() + 0.2 * (level * 7).sine()
    bed, down = depth // 1 % 13, depth % 1
    grain = clouds(3, 60, 3, seed=8).sampled(X, level)
    faces, _, edge = _facets(7, 4, 3)
    ledge = (0.5 - abs(down - 0.5)).eased(-0.05, 0.16)
    cracks = own_piece(edge, bed).eased(0.025, 0) * MOTTLE.eased(-0.6, 0.4)
    height = ledge * (3.5 + 2.5 * bed.chance(1) + 3 * STAINS + 8 * own_piece(faces, bed))
    height += 0.6 * grain + 0.9 * MOTTLE + 0.15 * SPECKS - 1.5 * cracks
    tone = 0.88 + 0.045 * bed.chance(2) + 0.028 * grain + 0.02 * MOTTLE + 0.012 * SPECKS - 0.08 * cracks
    return Look(tone - 0.04 * hollows(height), height, 0.022 * bed.chance(3) + 0.008 * grain)


def sand() -> Look:
    ripples = (Y * 17 + X * 3 + 0.9 * clouds(4, 5, 2, seed=9, fade=0.4)).sine() * STAINS.eased(-1.2, 0.6)
    return Look(0.91 + 0.014 * ripples + 0.012 * MOTTLE + 0.025 * SPECKS,
                1.3 * ripples + 0.5 * MOTTLE + 0.15 * SPECKS, 0.006 * MOTTLE)


def gravel() -> Look:
    tone, height, warmth = 0.76 + 0.05 * SPECKS, 0.3 * SPECKS, Swatch(0)
    for count, share in ((44, 0.8), (27, 0.1), (15, -0.55)):
        stones = cells(count, seed=count)
        size = 0.46 + 0.1 * stones.number.chance(1)
        dome = (size - (stones.x**2 + stones.y**2) ** 0.5).at_most(1.3 * stones.edge - 0.04)
        there = dome.eased(0, 0.06) * (stones.number.chance(2) - share).eased(0.001, 0)
        tone = blend(tone, 0.89 + 0.08 * stones.number.chance(3) + 0.015 * SPECKS, there)
        height = blend(height, (0.3 + dome.eased(-0.25, 0.35)) * (75 / count), there)
        warmth = blend(warmth, 0.025 * stones.number.chance(4), there)
    return Look(tone - 0.03 * hollows(height, 2), height, warmth)


def turf() -> Look:
    blades = Swatch(0)
    for seed, (x, y) in enumerate(((X, Y), (Y, X), (X + Y, Y), (X - Y, Y), (Y + X, X), (Y - X, X))):
        blades = blades.at_least(clouds(130, 26, seed=20 + seed).sampled(x, y))
    clumps = clouds(24, layers=2, seed=10)
    return Look(0.8 + 0.13 * blades + 0.028 * clumps + 0.022 * MOTTLE + 0.012 * STAINS,
                0.8 * blades + 1.4 * clumps, 0.025 * MOTTLE + 0.012 * STAINS)


def snow() -> Look:
    drifts = warped(1 - abs(clouds(3, 7, 2, seed=11, fade=0.35)), 0.02).blurred(2)
    return Look(0.94 + 0.025 * drifts + 0.006 * MOTTLE + 0.008 * SPECKS,
                7 * drifts + 0.5 * MOTTLE + 0.13 * SPECKS, 0.01 * drifts - 0.012)
