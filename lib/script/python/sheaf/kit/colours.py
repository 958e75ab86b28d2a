"""Colours: "#rrggbb" as a colour picker gives it, or three linear values from 0 to 1."""

import functools

from .space import Vec, between

Colour = str | Vec

BLACK: Vec = (0.0, 0.0, 0.0)
WHITE: Vec = (1.0, 1.0, 1.0)


@functools.cache
def _parse(text: str) -> Vec:
    if len(text) != 7 or text[0] != "#" or text[1:].lower().strip("0123456789abcdef"):
        raise ValueError(f'"{text}" is not a colour: write it like "#c08040"')
    shown = (byte / 255 for byte in bytes.fromhex(text[1:]))
    red, green, blue = (v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in shown)
    return (red, green, blue)


def linear(colour: Colour) -> Vec:
    return _parse(colour) if isinstance(colour, str) else colour


def mix(a: Colour, b: Colour, fraction: float) -> Vec:
    """`a` at 0 and below, `b` at 1 and above, and a blend between them."""
    return between(linear(a), linear(b), min(1.0, max(0.0, fraction)))


def grey(level: float) -> Vec:
    """A tint that darkens without changing hue: 1 leaves a colour as it is."""
    return (level, level, level)
