"""Textures by arithmetic. A Swatch is a square of 512 by 512 numbers that tiles. See docs/materials.md."""

from typing import NamedTuple

from . import _native
from ._native import Swatch

__all__ = ["Cells", "Swatch", "X", "Y", "cells", "clouds", "texture_files", "warped"]

X, Y = _native.ramps()


def clouds(columns: int, rows: int | None = None, layers: int = 1, seed: int = 0,
           fade: float = 0.55) -> Swatch:
    """Noise, mostly from -1 to 1, with that many humps each way. Each finer layer is `fade` as strong."""
    total = Swatch(0)
    for layer in range(layers):
        wide, high = min(256, columns << layer), min(256, (rows or columns) << layer)
        total += fade**layer * _native.humps(wide, high, 16 * seed + layer)
    return total


class Cells(NamedTuple):
    """For each pixel, in widths of a cell."""

    number: Swatch
    edge: Swatch
    """How far it is from the next cell."""
    x: Swatch
    """How far it is to the right of the cell's middle."""
    y: Swatch


def cells(columns: int, rows: int | None = None, unevenness: float = 0.85, seed: int = 0) -> Cells:
    """Crazy paving."""
    return Cells(*_native.cells(columns, rows or columns, unevenness, seed))


def warped(swatch: Swatch, amount: float, humps: int = 6, seed: int = 0) -> Swatch:
    """Pushed about by up to that part of its width."""
    return swatch.sampled(X + amount * clouds(humps, layers=3, seed=seed + 100),
                          Y + amount * clouds(humps, layers=3, seed=seed + 101))


def texture_files(stem: str, tone: Swatch, height: Swatch, warmth: Swatch | float = 0.0,
                  quality: int = 76) -> dict[str, bytes]:
    """STEM.jpg and STEM-normal.jpg. `tone` is from 0 to 1, `height` is in pixels, and `warmth` reddens."""
    colours, normals = _native.encode_swatches(tone, warmth, height, quality)
    return {f"{stem}.jpg": colours, f"{stem}-normal.jpg": normals}
