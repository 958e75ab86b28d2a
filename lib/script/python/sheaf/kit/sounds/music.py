"""Instruments, each a function of a pitch and how long it is held, and tunes to play on them."""

import functools
import math
import re
from typing import Callable, Sequence

from .sound import Sound, blend, hiss, ring, rustle, tone

Pitch = float | str
Instrument = Callable[[float, float], Sound]


def pitch_of(note: Pitch) -> float:
    """Hertz, from a name such as "C4", "F#3" or "Bb5". A4 is 440."""
    if not isinstance(note, str):
        return note
    name = re.fullmatch(r"([A-Ga-g])([#b]?)([0-8])", note)
    if not name:
        raise ValueError(f'"{note}" is not a note: write it like C4, F#3 or Bb5')
    step = "C D EF G A B".index(name[1].upper()) + {"#": 1, "b": -1, "": 0}[name[2]]
    return 440 * math.pow(2, int(name[3]) - 4 + (step - 9) / 12)


def struck(pitch: float, partials: Sequence[tuple[float, float, float]], rise: float = 0.003) -> Sound:
    """Each partial is its ratio to the pitch, its level and its decay. The shrillest are left out."""
    return blend(ring(pitch * ratio, decay, rise) * level for ratio, level, decay in partials
                 if ratio == 1 or pitch * ratio < 12000)


@functools.cache
def pluck(note: Pitch, seconds: float = 1.0) -> Sound:
    """A harp's string."""
    decay = min(0.9, 0.35 + 0.2 * seconds) * math.pow(260 / pitch_of(note), 0.3)
    partials = [(n, abs(math.sin(0.85 * n)) / n**1.7, decay / n**0.8) for n in range(1, 9)]
    return struck(pitch_of(note), partials, 0.004).levelled()


@functools.cache
def chime(note: Pitch, seconds: float = 1.0) -> Sound:
    """A bar of glass, or a musical box."""
    decay = min(1.0, 0.4 + 0.2 * seconds)
    partials = [(1, 1, decay), (1.003, 0.3, decay), (2.76, 0.14, decay / 4), (5.4, 0.04, decay / 9)]
    return struck(pitch_of(note), partials).levelled()


@functools.cache
def bell(note: Pitch, seconds: float = 4.0) -> Sound:
    """A cast bell, which dies away in about `seconds`."""
    levels = {0.5: 0.4, 1: 0.8, 1.004: 0.3, 1.19: 0.4, 1.5: 0.15, 2: 0.7, 2.006: 0.2, 3: 0.22, 4.1: 0.1}
    partials = [(ratio, level, max(seconds, 2) / 6 / math.sqrt(ratio)) for ratio, level in levels.items()]
    return (struck(pitch_of(note), partials) + rustle(2200, 0.006) * 0.3).levelled()


@functools.cache
def wood(note: Pitch, seconds: float = 1.0) -> Sound:
    """A marimba's bar."""
    decay = min(0.3, 0.12 + 0.1 * seconds)
    return struck(pitch_of(note), [(1, 1, decay), (4, 0.2, decay / 4), (9.9, 0.04, decay / 10)]).levelled()


@functools.cache
def flute(note: Pitch, seconds: float = 1.0) -> Sound:
    pitch, length = pitch_of(note), seconds + 0.12
    voice = tone(lambda time: pitch * (1 + 0.004 * min(time, 1) * math.sin(31 * time)), length,
                 (1, 0.22, 0.08, 0.02), rise=0.08, fall=0.2)
    return (voice + hiss(2 * pitch, length, 4).faded(0.04, 0.2) * 0.06).levelled() * 0.7


@functools.cache
def pad(note: Pitch, seconds: float = 4.0) -> Sound:
    """Soft strings, which swell slowly and overlap the next note."""
    edge = min(1.5, seconds / 2)
    voices = (tone(pitch_of(note) * detuning, seconds + edge, (1, 0.35, 0.18, 0.07, 0.03), edge, edge) * level
              for detuning, level in ((1, 1), (0.9975, 0.4), (1.0031, 0.4)))
    return blend(voices).levelled() * 0.6


def tune(notes: str, instrument: Instrument = pluck, beat: float = 0.6, loop: bool = False) -> Sound:
    """Notes of a beat each, as in "C4 E4:2 - C3+G3:0.5 |". `-` is a rest, and bar lines are passed over."""
    played, time = [], 0.0
    for word in notes.replace("|", " ").split():
        chord, _, beats = word.partition(":")
        if not re.fullmatch(r"(\d*\.?\d+)?", beats) or float(beats or 1) == 0:
            raise ValueError(f'"{word}" has no length: write it like C4:2 or C4:0.5')
        seconds = beat * float(beats or 1)
        if chord != "-":
            played += [instrument(pitch_of(note), seconds).at(time) for note in chord.split("+")]
        time += seconds
    # Rounded, so that two parts with the same number of beats are loops of one length.
    return blend(played).looped(round(time, 4)) if loop else blend(played)
