"""What several textures are made from."""

from typing import NamedTuple

from sheaf.kit.swatches import Swatch, X, Y, clouds

SIDE = 512
SPECKS = clouds(110, layers=2, seed=1)
MOTTLE = clouds(14, layers=4, seed=2, fade=0.65)
STAINS = clouds(4, layers=3, seed=3)


class Look(NamedTuple):
    tone: Swatch
    """About 0.87 on the whole, so that one texture can take the place of another."""
    height: Swatch
    warmth: Swatch


class Blocks(NamedTuple):
    number: Swatch
    edge: Swatch
    """In pixels."""
    x: Swatch
    """From 0 to 1 across the block, as `y` is down it."""
    y: Swatch


def courses(columns: int, rows: int, unevenness: float = 0.0, waver: float = 0.0, seed: int = 0) -> Blocks:
    """Rows of blocks, with each joint near the middle of a block below."""
    down = Y * rows + waver * (Y * 3 + 0.1).sine() + waver * (Y * 2).sine()
    row = down // 1 % rows
    along = X * columns + row % 2 / 2 + 0.6 * unevenness * row.chance(seed)
    along += unevenness * (X * max(1, columns // 2 + columns % 2) + row.chance(seed + 1)).sine()
    x, y = along % 1, down % 1
    sides, ends = (0.5 - abs(x - 0.5)) * (SIDE / columns), (0.5 - abs(y - 0.5)) * (SIDE / rows)
    edge = sides.at_most(ends).at_most(0.42 * (sides + ends))
    return Blocks(along // 1 % columns + row * columns, edge, x, y)


def own_piece(swatch: Swatch, number: Swatch) -> Swatch:
    """Another part of the swatch for each block, so that no marking runs across a joint."""
    return swatch.sampled(X + number.chance(20), Y + number.chance(21))


def hollows(height: Swatch, reach: int = 4) -> Swatch:
    """Above 0 where dirt would gather, and below where wear would show, even without normal maps."""
    return height.blurred(reach) - height


def blend(a: Swatch | float, b: Swatch | float, share: Swatch) -> Swatch:
    return (1 - share) * a + share * b
