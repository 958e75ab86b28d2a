"""Wood, metal and cloth. Grain runs from left to right."""

from looks import MOTTLE, SPECKS, STAINS, Look, blend, courses, own_piece
from sheaf.kit.swatches import Swatch, X, Y, cells, clouds


def timber() -> Look:
    knots = cells(2, 5, seed=4)
    knot = ((3.5 * knots.x) ** 2 + (2.2 * knots.y) ** 2) ** 0.5 + 0.9 * knots.number.chance(1).at_least(0)
    rings = (Y * 30 + 2.2 * clouds(2, 6, 2, seed=12, fade=0.3) + 1.6 * knot.eased(0.7, 0)) % 1
    late = rings.eased(0.3, 0.85) * rings.eased(1, 0.85)
    fibres = clouds(5, 110, 2, seed=13)
    splits = clouds(3, 70, seed=14).eased(0.8, 1.1)
    tone = 0.9 - 0.07 * late + 0.035 * fibres + 0.03 * clouds(2, 14, 2, seed=15)
    return Look(tone - 0.15 * splits - 0.16 * knot.eased(0.2, 0.05), 0.3 * (late + fibres) - splits,
                0.014 * late)


def _studs(x: Swatch, y: Swatch, radius: float) -> Swatch:
    """Domes where `x` and `y`, in pixels, are both 0."""
    return ((x**2 + y**2) ** 0.5).eased(1.3 * radius, 0.2 * radius)


def planks() -> Look:
    across = abs(Y * 10 % 1 - 0.5) * 51.2
    row = Y * 10 // 1
    along = (X + 0.5 * row.chance(3)) % 1
    from_end = (0.5 - abs(along - 0.5)) * 512
    solid = from_end.at_most(25.6 - across).eased(0.2, 2.4)
    nails = _studs(from_end - 9, across - 13, 2.2)
    tone, height, warmth = (own_piece(each, row) for each in timber())
    tone += 0.01 + 0.05 * row.chance(1) - 0.05 * from_end.eased(30, 0) - 0.3 * nails
    return Look(blend(0.48, tone, solid), height + 1.6 * solid - 0.6 * nails, warmth + 0.014 * row.chance(2))


def metal() -> Look:
    dents = cells(16, seed=5)
    hammered = dents.x**2 + dents.y**2
    patina = (STAINS + 0.8 * MOTTLE).eased(0.1, 1.1)
    streaks = clouds(40, 3, 2, seed=16)
    return Look(0.93 - 0.07 * patina + 0.015 * streaks + 0.02 * patina * SPECKS - 0.02 * hammered,
                1.5 * hammered + 0.15 * patina * SPECKS, 0.004 - 0.025 * patina)


def plates() -> Look:
    sheets = courses(2, 4)
    x, y = (0.5 - abs(sheets.x - 0.5)) * 256, (0.5 - abs(sheets.y - 0.5)) * 128
    rivets = _studs(x % 25.6 - 12.8, y - 10, 4).at_least(_studs(x - 12.8, (y + 3.5) % 27 - 13.5, 4))
    tone, height, warmth = (own_piece(each, sheets.number) for each in metal())
    solid = x.at_most(y).eased(0, 2.5)
    tone += 0.03 * sheets.number.chance(1) + 0.16 * (rivets - 1.5 * rivets.blurred(2))
    tone -= 0.07 * x.at_most(y).eased(24, 0) * MOTTLE.eased(-1, 1)
    return Look(blend(0.6, tone, solid), 0.5 * height + 1.5 * solid + 3 * rivets, warmth)


def cloth() -> Look:
    threads = 64
    over = (X * (threads / 2)).sine() * (Y * (threads / 2)).sine()
    warp = abs((X * (threads / 2)).sine()) ** 0.6 * (1 + 0.5 * over)
    weft = abs((Y * (threads / 2)).sine()) ** 0.6 * (1 - 0.5 * over)
    slubs = clouds(threads, 4, seed=17) + clouds(4, threads, seed=18)
    weave = warp.at_least(weft)
    return Look(0.8 + 0.1 * weave + 0.022 * slubs + 0.01 * STAINS, 1.1 * weave + 0.2 * slubs, 0.004 * slubs)
