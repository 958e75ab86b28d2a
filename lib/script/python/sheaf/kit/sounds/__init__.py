"""A small synthesiser, for an age's own music, ambience and effects. See docs/sound.md."""

from .effects import clank, creak, drip, drone, gears, grind, gusts, knock, rush, splash
from .music import bell, chime, flute, pad, pitch_of, pluck, tune, wood
from .sound import Sound, blend, hiss, hum, ring, rustle, scatter, tone, wander

__all__ = [
    "Sound", "bell", "blend", "chime", "clank", "creak", "drip", "drone", "flute", "gears", "grind", "gusts",
    "hiss", "hum", "knock", "pad", "pitch_of", "pluck", "ring", "rush", "rustle", "scatter", "splash",
    "tone", "tune", "wander", "wood",
]
