"""Walls, floors and roofs."""

from looks import MOTTLE, SPECKS, STAINS, Blocks, Look, blend, courses, hollows, own_piece
from sheaf.kit.swatches import X, Y, cells, clouds, warped


def _laid(blocks: Blocks, joint: float, bevel: float, roughness: float, variety: float,
          mortar: float) -> Look:
    """Blocks with worn edges, set in mortar of that tone. `joint` and `bevel` are in pixels."""
    number, face = blocks.number, own_piece(MOTTLE, blocks.number)
    chips = own_piece(clouds(22, layers=3, seed=4), number)
    edge = blocks.edge - joint + roughness * (0.7 * chips - 2.5 * chips.eased(-0.4, -1.1))
    solid = edge.eased(-0.8, 1.2)
    tilt = (blocks.x - 0.5) * number.chance(1) + (blocks.y - 0.5) * number.chance(2)
    pits = SPECKS.eased(-0.7, -1.2) * face.eased(0.2, -0.6)
    top = 0.55 * bevel + roughness * (1.3 * face + 2 * tilt + 0.6 * face.eased(0.1, 0.3)) - pits
    height = edge.eased(-0.5 * bevel, bevel) * top + 0.14 * SPECKS
    tone = 0.89 + variety * number.chance(3) + 0.035 * face + 0.016 * SPECKS - 0.08 * pits
    tone = blend(mortar + 0.04 * SPECKS, tone - 0.05 * edge.eased(3 * bevel, 0), solid)
    return Look(tone + 0.02 * STAINS - 0.035 * hollows(height), height,
                solid * (0.3 * variety * number.chance(4) + 0.008 * face))


def _uncut(columns: int, rows: int, seed: int) -> Blocks:
    stones = cells(columns, rows, seed=seed)
    # Blurring the distance to the edge rounds each stone's corners.
    edge = (stones.edge.blurred(3) - 0.03) * (512 / max(columns, rows))
    return Blocks(stones.number, edge.at_most(stones.edge * 512 / rows), stones.x + 0.5, stones.y + 0.5)


def stone() -> Look:
    return _laid(courses(4, 8, 0.14, 0.08), 1.0, 5, 1.0, 0.055, 0.68)


def rubble() -> Look:
    return _laid(_uncut(6, 10, 1), 1.5, 9, 1.4, 0.075, 0.68)


def brick() -> Look:
    return _laid(courses(8, 24, 0.02), 1.2, 2.5, 0.5, 0.085, 0.72)


def paving() -> Look:
    return _laid(courses(4, 5, 0.17, 0.1, seed=5), 0.8, 4, 0.85, 0.05, 0.62)


def cobbles() -> Look:
    return _laid(_uncut(12, 12, 2), 0.6, 12, 0.6, 0.07, 0.6)


def plaster() -> Look:
    strokes = warped(clouds(7, 12, 2, seed=5), 0.05)
    ridges = (1 - abs(strokes)).eased(0.6, 1)
    cracks = warped(cells(3, seed=3).edge, 0.02, 10).eased(0.006, 0) * STAINS.eased(0.1, 0.7)
    height = 1.6 * strokes + 0.45 * ridges + 0.5 * MOTTLE + 0.12 * SPECKS - 0.7 * cracks
    tone = 0.93 + 0.018 * STAINS + 0.014 * MOTTLE + 0.008 * (ridges + SPECKS) - 0.11 * cracks
    return Look(tone, height, 0.008 * STAINS)


def slate() -> Look:
    slates = courses(9, 10, 0.1, seed=7)
    # Each slate ends a little short, by its own amount, and the one below shows there.
    end = 0.91 + 0.06 * slates.number.chance(5) + 0.02 * MOTTLE - 0.1 * abs(2 * slates.x - 1) ** 8
    upper = (slates.y - end).eased(0.02, -0.02)
    number = blend(slates.number.sampled(X, Y + 16 / 512) + 0.5, slates.number + 0.5, (upper + 0.5) // 1)
    down = blend(slates.y - 1, slates.y, upper)
    gap = abs(slates.x - 0.5).eased(0.465, 0.5) * upper
    layers = own_piece(clouds(16, 7, 4, seed=6), number)
    height = 4 * down - 1.5 * gap + 0.5 * layers + 0.4 * layers.eased(0, 0.15)
    tone = 0.89 + 0.065 * number.chance(6) + 0.03 * layers - 0.24 * down.eased(0.25, -0.15) - 0.27 * gap
    return Look(tone + 0.012 * SPECKS, height, 0.018 * number.chance(7))


def tile() -> Look:
    roll = abs((X * 5).sine())
    column = X * 10 // 1
    along = Y * 7 - 0.16 * roll + 0.03 * column.chance(8)
    number, down = along // 1 % 7 * 10 + column, along % 1
    lip = down.eased(1, 0.95)
    face = own_piece(MOTTLE, number)
    height = 13 * roll**0.8 + 4 * down * lip + 0.4 * face
    tone = 0.91 + 0.06 * number.chance(9) + 0.03 * face + 0.012 * SPECKS
    tone -= 0.3 * roll.eased(0.55, -0.1) + 0.2 * down.eased(0.22, -0.05) + 0.1 * (1 - lip)
    return Look(tone, height, 0.025 * number.chance(10) + 0.005 * face)
