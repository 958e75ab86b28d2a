"""Ready sounds, all levelled. Another `seed` gives another take."""

import math
import random

from .music import Pitch, pitch_of, struck
from .sound import Sound, blend, hiss, hum, ring, rustle, scatter, wander


def knock(pitch: float = 170.0, seed: int = 0) -> Sound:
    """On wood. At 60 Hz it is a heavy thud."""
    body = struck(pitch, [(1, 1, 8 / pitch), (2.3, 0.5, 5 / pitch), (3.9, 0.3, 3 / pitch)], 0.002)
    return (body + rustle(5 * pitch, 0.01, sharpness=1.5, seed=seed) * 0.6).levelled()


def clank(pitch: float = 220.0, decay: float = 0.15, seed: int = 0) -> Sound:
    """Iron meets iron, and settles."""
    chance = random.Random(seed)
    partials = [(ratio * chance.uniform(0.96, 1.04), chance.uniform(0.5, 1) / ratio**0.6, decay / ratio**0.5)
                for ratio in (1, 1.6, 2.7, 3.4, 4.6, 5.9, 7.3, 9.2)]
    blow = struck(pitch, partials, 0.001) + rustle(1700, 0.008, seed=seed) + rustle(110, 0.04, seed=seed)
    return (blow + blow.at(chance.uniform(0.07, 0.11)) * 0.3).levelled()


def creak(seconds: float = 1.0, pitch: float = 420.0, seed: int = 0) -> Sound:
    """A hinge or a rope, which sticks and slips many times a second."""
    chance = random.Random(seed)
    slip = struck(pitch, [(1, 1, 0.009), (1.7, 0.7, 0.007), (2.6, 0.5, 0.005), (4.3, 0.2, 0.003)], 0.0005)
    pace = wander(0.6, 1.4, 2 + int(3 * seconds), seconds, seed)
    slips, time = [], 0.0
    while time < seconds:
        effort = math.sin(math.pi * time / seconds)
        slips.append(slip.at(time) * (0.15 + effort) * chance.uniform(0.7, 1))
        time += chance.uniform(0.96, 1.04) / ((18 + 60 * effort) * pace(time))
    return blend(slips).levelled()


def drip(pitch: float = 900.0) -> Sound:
    return (ring(pitch, 22 / pitch, 0.002, glide=7) + rustle(3000, 0.002) * 0.1).levelled()


def _bubbles(low: float, chance: random.Random) -> list[Sound]:
    pitches = (low * math.pow(2, chance.uniform(0, 2.4)) for _ in range(30))
    return [ring(pitch, 9 / pitch, 0.002, chance.uniform(6, 16)) for pitch in pitches]


def splash(size: float = 1.0, seed: int = 0) -> Sound:
    """A `size` of 0.3 is a pebble, and 1 is a person."""
    chance = random.Random(seed)
    plunge = ring(130 / math.sqrt(size), 0.05, 0.01, glide=3) * 0.7
    spray = rustle(600, 0.14 * size, 0.02, seed=seed) + rustle(2300, 0.22 * size, 0.06, seed=seed + 1) * 0.4
    drops = (bubble.at(0.08 + late * size) * (0.45 - 0.38 * late)
             for bubble in _bubbles(420, chance) for late in [chance.random()])
    return blend([plunge, spray, *drops]).levelled()


def grind(seconds: float = 4.0, pitch: float = 110.0, seed: int = 0) -> Sound:
    """A loop of stone sliding over stone."""
    rumble = hiss(pitch, seconds, 1.5, seed).shaped(wander(0.5, 1, int(7 * seconds), seconds, seed))
    scrape = hiss(wander(4 * pitch, 7 * pitch, int(3 * seconds), seconds, seed), seconds, 2, seed + 1)
    grit = [rustle(pitch * ratio, 0.005, sharpness=3, seed=seed + ratio) for ratio in range(6, 20, 2)]
    scrape = scrape.shaped(wander(0.05, 0.5, int(30 * seconds), seconds, seed + 1))
    return (rumble + scrape + scatter(grit, int(35 * seconds), seconds, seed) * 0.3).levelled()


def gears(seconds: float = 4.0, pace: float = 5.0, pitch: float = 300.0, seed: int = 0) -> Sound:
    """A loop of machinery, whose pawl falls about `pace` times a second."""
    chance = random.Random(seed)
    count = 2 * max(1, round(seconds * pace / 2))
    teeth = [clank(pitch, 0.03, seed), clank(0.8 * pitch, 0.04, seed + 1) * 0.7]
    ticks = blend(teeth[i % 2].at(seconds * i / count) * chance.uniform(0.7, 1) for i in range(count))
    return (ticks + grind(seconds, pitch / 3, seed) * 0.35).muffled(3500).levelled()


def rush(seconds: float = 8.0, pitch: float = 600.0, seed: int = 0) -> Sound:
    """A loop of falling water: a great fall at 300 Hz, and a spout at 1,200."""
    chance = random.Random(seed)
    body = hiss(wander(0.85 * pitch, 1.15 * pitch, int(6 * seconds), seconds, seed), seconds, 0.7, seed)
    body += hiss(pitch / 4, seconds, 0.8, seed + 1) * 0.6 + hiss(3.5 * pitch, seconds, 0.7, seed + 2) * 0.3
    return (body + scatter(_bubbles(0.6 * pitch, chance), int(50 * seconds), seconds, seed) * 0.6).levelled()


def gusts(seconds: float = 20.0, pitch: float = 450.0, whistle: float = 0.3, seed: int = 0) -> Sound:
    """A loop of wind, which sings in the rocks as `whistle` nears 1."""
    force = wander(0.15, 1, max(2, int(seconds / 2.5)), seconds, seed)
    air = hiss(lambda time: pitch * (0.25 + 0.3 * force(time)), seconds, 0.9, seed)
    song = hiss(lambda time: pitch * (0.7 + 0.9 * force(time)), seconds, 3 + 25 * whistle, seed + 1)
    wind = air + song.shaped(force) * (0.4 + 0.5 * whistle)
    return wind.shaped(lambda time: 0.3 + force(time)).levelled()


def drone(*notes: Pitch, seconds: float = 16.0, seed: int = 0) -> Sound:
    """A loop of a soft chord, whose notes come and go."""
    voices = ((hum(pitch, seconds, (1, 0.3, 0.12, 0.04)) + hum(pitch + 0.3, seconds, (0.35, 0.15)))
              .shaped(wander(0.25, 1, max(2, int(seconds / 4)), seconds, seed + index))
              for index, pitch in enumerate(map(pitch_of, notes or ("D3", "A3"))))
    return blend(voices).levelled()
