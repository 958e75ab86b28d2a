"""Generated images. The tiling ones are pale and nearly grey, so that a material or a tint colours them."""

import functools
import math
import random
import struct
import zlib
from dataclasses import dataclass
from typing import Callable

from . import _native
from .colours import Colour, linear
from .noises import tiling_noise
from .swatches import Swatch, X, Y

SIZE = 256
# The textures of the shipped package `materials`, each with the metres at which it is life size.
STOCK = {"stone": 3.2, "rubble": 2.4, "brick": 1.8, "paving": 3.4, "cobbles": 2.0, "timber": 1.6,
         "planks": 2.0, "plaster": 3.0, "slate": 2.4, "tile": 2.4, "rock": 6.0, "strata": 8.0, "sand": 3.0,
         "gravel": 1.6, "turf": 3.0, "snow": 5.0, "metal": 1.5, "plates": 2.0, "cloth": 0.5}


@dataclass(frozen=True)
class Texture:
    colour: bytes | str
    """A PNG or JPEG file, or the path of an image in the package."""
    normal: bytes | str | None = None
    """The same for tangent-space normals, green upwards."""
    metres: float = 1.0
    """The distance after which the image repeats."""
    cut_out: bool = False
    """Whether the image's transparent pixels are holes."""


def png(pixels: bytes, width: int = SIZE, height: int = SIZE) -> bytes:
    """A PNG file of rows from the top, with three bytes to a pixel or, with alpha, four."""
    def chunk(kind: bytes, body: bytes) -> bytes:
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    stride = len(pixels) // height
    rows = b"".join(b"\0" + pixels[start:start + stride] for start in range(0, len(pixels), stride))
    header = struct.pack(">IIBBBBB", width, height, 8, 6 if stride == 4 * width else 2, 0, 0, 0)
    chunks = chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows, 4)) + chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + chunks


def _relief(tones: list[float], warmths: list[float], heights: list[float], metres: float) -> Texture:
    """`heights` are in pixel widths, so that slopes do not depend on `metres`."""
    colours, normals = _native.relief(SIZE, tones, warmths, heights)
    return Texture(png(colours), png(normals), metres)


def _course(count: int, unevenness: float, chance: random.Random) -> list[tuple[float, float, float]]:
    """For each pixel along a row of blocks: its distance from a joint, and its block's tone and warmth."""
    joints = [round((i + chance.uniform(-unevenness, unevenness)) * SIZE / count) for i in range(count)]
    pixels: list[tuple[float, float, float]] = []
    for start, end in zip(joints, joints[1:] + [joints[0] + SIZE]):
        tone, warmth = chance.uniform(-1, 1), chance.uniform(-1, 1)
        pixels += [(min(x - start, end - 1 - x) + 0.5, tone, warmth) for x in range(start, end)]
    return pixels


def _blocks(columns: int, rows: int, unevenness: float,
            chance: random.Random) -> list[tuple[float, float, float]]:
    pixels: list[tuple[float, float, float]] = []
    for row in range(rows):
        course = _course(columns, unevenness, chance)
        shift = int((row % 2 / 2 + chance.uniform(0, unevenness)) * SIZE / columns)
        course = course[shift:] + course[:shift]
        height = (row + 1) * SIZE // rows - row * SIZE // rows
        for y in range(height):
            edge = min(y, height - 1 - y) + 0.5
            pixels += [(min(edge, gap, 0.42 * (edge + gap)), tone, warmth) for gap, tone, warmth in course]
    return pixels


@functools.cache
def masonry(metres: float = 3.0, columns: int = 4, rows: int = 8, seed: int = 0) -> Texture:
    """Courses of worn blocks, `columns` by `rows` of them to a repeat: walls, or paving with fewer rows."""
    chance = random.Random(seed)
    blocks, wear = _blocks(columns, rows, 0.24, chance), tiling_noise(SIZE, 12, 12, 5, chance)
    faces = [min(1.0, max(0.0, (edge + 1.8 * w - 0.3) / 2.4)) for (edge, _, _), w in zip(blocks, wear)]
    tones = [0.6 + f * (0.27 + 0.065 * tone) + 0.09 * w for (_, tone, _), f, w in zip(blocks, faces, wear)]
    heights = [1.5 * face + 1.7 * w for face, w in zip(faces, wear)]
    return _relief(tones, [0.025 * warmth for _, _, warmth in blocks], heights, metres)


@functools.cache
def planks(metres: float = 2.0, rows: int = 10, seed: int = 0) -> Texture:
    """Boards with their grain, `rows` of them to a repeat. With no rows it is one piece of timber."""
    chance = random.Random(seed)
    boards = _blocks(1, rows, 0.5, chance) if rows else [(9.0, 0.0, 0.0)] * (SIZE * SIZE)
    grain = tiling_noise(SIZE, 3, 56, 3, chance)
    faces = [min(1.0, edge / 1.3) for edge, _, _ in boards]
    tones = [0.45 + f * (0.42 + 0.06 * tone) + 0.11 * g for (_, tone, _), f, g in zip(boards, faces, grain)]
    heights = [0.7 * face + 0.3 * g for face, g in zip(faces, grain)]
    return _relief(tones, [0.015 * warmth for _, _, warmth in boards], heights, metres)


@functools.cache
def shingles(metres: float = 2.0, columns: int = 8, rows: int = 8, seed: int = 0) -> Texture:
    """Overlapping roof tiles with rounded ends."""
    chance = random.Random(seed)
    wear = tiling_noise(SIZE, 8, 8, 4, chance)
    shades = [[chance.uniform(-1, 1) for _ in range(columns)] for _ in range(rows)]
    tones, warmths, heights = [], [], []
    for index, w in enumerate(wear):
        row, down = divmod(index // SIZE * rows / SIZE, 1)
        column, along = divmod(index % SIZE * columns / SIZE + row / 2, 1)
        curve = (2 * along - 1) ** 4
        if down > 1 - 0.4 * curve:
            row, down = row + 1, 0.0
            column = index % SIZE * columns / SIZE + row % rows / 2
        shade = shades[int(row) % rows][int(column) % columns]
        tones.append(0.62 + 0.28 * min(1.0, down * 2.2) - 0.14 * curve + 0.07 * shade + 0.06 * w)
        warmths.append(0.02 * shade)
        heights.append(2.5 * down - 1.5 * curve + w)
    return _relief(tones, warmths, heights, metres)


@functools.cache
def mottle(metres: float = 2.0, strength: float = 1.0, layered: bool = False, seed: int = 0) -> Texture:
    """An uneven surface: plaster at a strength of 0.3, turf at 1, and bedded rock if `layered`."""
    chance = random.Random(seed)
    patches = tiling_noise(SIZE, 4 if layered else 10, 14 if layered else 10, 5, chance)
    specks = tiling_noise(SIZE, 80, 80, 2, chance)
    if layered:
        patches = [0.4 * patch + 0.6 * math.floor(patch * 5) / 5 for patch in patches]
    tones = [1 - strength * (0.11 - 0.11 * patch - 0.08 * speck) for patch, speck in zip(patches, specks)]
    heights = [strength * ((5 if layered else 2.5) * p + 0.5 * s) for p, s in zip(patches, specks)]
    return _relief(tones, [0.03 * strength * patch for patch in patches], heights, metres)


@functools.cache
def foliage(seed: int = 0) -> Texture:
    """A round spray of leaves with holes between them, for the cards of a tree or a bush."""
    chance = random.Random(seed)
    tones, alphas = [0.85] * (SIZE * SIZE), [0.0] * (SIZE * SIZE)
    for _ in range(120):
        bearing, distance = chance.uniform(0, math.tau), 108 * chance.random() ** 0.6
        x, y = int(128 + distance * math.cos(bearing)), int(128 + distance * math.sin(bearing))
        heading, tone = bearing + chance.uniform(-0.9, 0.9), chance.uniform(0.76, 1.0)
        cosine, sine = math.cos(heading), math.sin(heading)
        for j in range(-16, 17):
            for i in range(-16, 17):
                along, aside = (i * cosine + j * sine) / 16, (j * cosine - i * sine) / 8
                if abs(aside) < 1 - along * along:
                    index = (y + j) * SIZE + x + i
                    tones[index], alphas[index] = tone - (0.05 if aside > 0 else 0), 1.0
    return Texture(png(_native.interleave([tones, tones, tones, alphas])), cut_out=True)


def _halved(swatch: Swatch) -> list[float]:
    values = swatch.sampled(X + 1 / 1024, Y + 1 / 1024).values()
    return [value for row in range(SIZE) for value in values[4 * SIZE * row:4 * SIZE * row + 2 * SIZE:2]]


@functools.cache
def fronds() -> Texture:
    """A whorl of a fir's boughs, seen from above."""
    chance = random.Random(2)
    right, down = 2 * X - 1, 2 * Y - 1
    out = (right**2 + down**2) ** 0.5
    cover, tone = out.eased(0.42, 0.4), 0.5 + 0.3 * out
    for index in range(22):
        angle, reach = math.radians(137.5 * index), (0.99 - 0.012 * index) * chance.uniform(0.92, 1)
        along = right * math.cos(angle) + down * math.sin(angle)
        aside = abs(down * math.cos(angle) - right * math.sin(angle))
        twigs = ((along - 1.1 * aside) * chance.uniform(11, 14)).sine()
        width = (0.5 * (reach - along)).at_most(0.24 * along) * (0.8 + 0.3 * twigs)
        bough = (width - aside).eased(0, 0.004)
        cover = cover.at_least(bough)
        tone += bough * (0.6 + (0.38 / reach) * out + 0.5 * aside + 0.05 * twigs - tone)
    # Clear pixels are blended with their neighbours at a distance, so they must not be dark.
    tone += (1 - cover) * (0.95 - tone)
    tones, alphas = (_halved(each) for each in (tone, cover))
    return Texture(png(_native.interleave([tones, tones, tones, alphas])), cut_out=True)


def picture(paint: Callable[[float, float], Colour], size: int = 128) -> Texture:
    """An image for a `card`. `paint(x, y)` gives each colour; x goes right and y goes up, from 0 to 1."""
    places = [(pixel + 0.5) / size for pixel in range(size)]
    colours = [linear(paint(x, 1 - y)) for y in places for x in places]
    return Texture(png(_native.encode_colours(colours), size, size))


def image(path: str, metres: float = 1.0, normal: str | None = None, cut_out: bool = False) -> Texture:
    """A PNG or JPEG of the package's, or of a shared package's as `shared/NAME/...`."""
    return Texture(path, normal, metres, cut_out)


def stock(name: str, metres: float | None = None) -> Texture:
    """A texture of Sheaf's own shared package, which age.toml must list as `[shared.materials]`."""
    if name not in STOCK:
        raise ValueError(f'there is no stock texture "{name}": choose from {", ".join(STOCK)}')
    stem = f"shared/materials/{name}"
    return image(f"{stem}.jpg", metres or STOCK[name], f"{stem}-normal.jpg")
