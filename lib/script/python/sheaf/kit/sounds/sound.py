"""Sounds, and the tones and noises that they start from. Times are seconds, and pitches are hertz."""

import random
from dataclasses import dataclass
from typing import Callable, Iterable, Sequence

from .. import _native
from ..space import ease

Curve = float | Sequence[float] | Callable[[float], float]
"""One value, or values evenly spaced from start to end, or a function of time."""

# Those of the stock sounds, which leave room for two dozen at once.
_PEAK, _POWER = 0.6, 0.12


def _function(curve: Curve, seconds: float) -> Callable[[float], float]:
    if callable(curve):
        return curve
    values = [curve] if isinstance(curve, (int, float)) else list(curve)
    last = len(values) - 1

    def at(time: float) -> float:
        place = min(time / seconds, 1.0) * last
        index = int(place)
        return values[index] + (values[min(index + 1, last)] - values[index]) * (place - index)

    return at


@dataclass(frozen=True)
class Sound:
    """Every operation gives a new sound. One that is a loop stays one, with no seam."""

    parts: tuple[tuple[_native.Samples, float, float], ...] = ()
    """Samples, when they start, and their gain."""
    loop: float = 0.0
    """Its length, if it is a loop."""

    def __add__(self, other: "Sound") -> "Sound":
        return blend((self, other))

    def __mul__(self, gain: float) -> "Sound":
        return Sound(tuple((samples, start, old * gain) for samples, start, old in self.parts), self.loop)

    __rmul__ = __mul__

    def _mixed(self) -> _native.Samples:
        return _native.mix(self.parts, self.loop)

    def _as(self, samples: _native.Samples) -> "Sound":
        return Sound(((samples, 0.0, 1.0),), self.loop)

    @property
    def seconds(self) -> float:
        ends = (start + len(samples) / _native.RATE for samples, start, _ in self.parts)
        return self.loop or max(ends, default=0.0)

    def samples(self) -> list[float]:
        """32,000 to a second."""
        return self._mixed().values()

    def at(self, seconds: float) -> "Sound":
        """Starting that much later."""
        return Sound(tuple((part, start + seconds, gain) for part, start, gain in self.parts), self.loop)

    def looped(self, seconds: float) -> "Sound":
        """As a loop of that length. What runs past its end is heard over its start."""
        if seconds < 0.01 or self.loop not in (0, seconds):
            raise ValueError("a loop lasts at least 0.01 s, and cannot be given another length")
        return Sound(self.parts, seconds)

    def shaped(self, level: Curve) -> "Sound":
        """With its level following a curve. A loop's should end as it starts."""
        return self._as(self._mixed().shaped(_function(level, self.seconds)))

    def faded(self, rise: float = 0.02, fall: float = 0.1) -> "Sound":
        """Swelling from silence and dying to it. It is then no longer a loop."""
        end = self.seconds
        rise, fall = max(rise, 0.002), max(fall, 0.002)
        return Sound(self.shaped(lambda time: ease(0, rise, time) * ease(end, end - fall, time)).parts)

    def muffled(self, pitch: float) -> "Sound":
        """With less of all that is above that pitch."""
        return self._as(self._mixed().muffled(pitch))

    def echoed(self, delay: float = 0.3, gain: float = 0.35) -> "Sound":
        """Repeating as from a cliff, each time `gain` as loud."""
        if not 0 < gain <= 0.9:
            raise ValueError("an echo's gain is above 0, and at most 0.9")
        echo = self.muffled(2500)
        return blend([self, *(echo.at(delay * n) * gain**n for n in range(1, 50) if gain**n > 0.005)])

    def in_hall(self, seconds: float = 2.0, wet: float = 0.35) -> "Sound":
        """In a room that rings for that long."""
        return self + self._as(self._mixed().reverberated(seconds)) * wet

    def levelled(self) -> "Sound":
        """As loud as the stock sounds, so that gains in a blend mean the same for each part."""
        samples = self._mixed()
        return self._as(samples) * _gain_for([samples])

    def ogg(self, volume: float = 1.0, right: "Sound | None" = None) -> bytes:
        """An Ogg Vorbis file, levelled and then turned down to `volume`. With `right` it is stereo."""
        if not 0 < volume <= 1:
            raise ValueError("a volume is above 0, and at most 1")
        sides = [self] if right is None else [self, right]
        seconds = blend(sides).seconds + (0 if blend(sides).loop else 0.01)
        channels = [_native.mix(side.parts, seconds) for side in sides]
        return _native.vorbis(channels, volume * _gain_for(channels))


def _gain_for(channels: Sequence[_native.Samples]) -> float:
    excess = max(max(peak / _PEAK, power / _POWER) for peak, power in (each.levels() for each in channels))
    if excess == 0:
        raise ValueError("the sound is silent")
    return 1 / excess


def blend(sounds: Iterable[Sound]) -> Sound:
    """All the sounds at once, as `+` gives for two. If any is a loop, so is the blend."""
    every = list(sounds)
    loops = sorted({sound.loop for sound in every} - {0.0})
    if len(loops) > 1:
        raise ValueError(f"loops of {loops[0]:g} s and {loops[1]:g} s cannot be mixed: make them one length")
    return Sound(tuple(part for sound in every for part in sound.parts), loops[0] if loops else 0.0)


def _of(samples: _native.Samples, loop: float = 0.0) -> Sound:
    return Sound(((samples, 0.0, 1.0),), loop)


def ring(pitch: float, decay: float = 0.3, rise: float = 0.003, glide: float = 0.0) -> Sound:
    """A pure tone that falls to a third in each `decay`, and climbs `glide` octaves a second."""
    return _of(_native.ring(pitch, rise, decay, glide))


def rustle(pitch: float, decay: float = 0.05, rise: float = 0.002, sharpness: float = 1.0,
           seed: int = 0) -> Sound:
    """A burst of noise around a pitch. The sharper it is, the nearer to a note."""
    return _of(_native.rustle(pitch, sharpness, rise, decay, seed))


def hiss(pitch: Curve, seconds: float, sharpness: float = 1.0, seed: int = 0) -> Sound:
    """A loop of steady noise around a pitch."""
    return _of(_native.hiss(seconds, _function(pitch, seconds), sharpness, seed), seconds)


def tone(pitch: Curve, seconds: float, harmonics: Sequence[float] = (1.0,), rise: float = 0.03,
         fall: float = 0.1) -> Sound:
    """A held note. `harmonics` are the levels at 1, 2, 3 and more times its pitch."""
    return _of(_native.oscillate(seconds, _function(pitch, seconds), harmonics)).faded(rise, fall)


def hum(pitch: float, seconds: float, harmonics: Sequence[float] = (1.0,)) -> Sound:
    """A loop of one note, at the nearest pitch that fits it a whole number of times."""
    exact = round(seconds * _native.RATE) / _native.RATE
    fitting = round(pitch * exact) / exact
    return _of(_native.oscillate(seconds, lambda _: fitting, harmonics), seconds)


def wander(low: float, high: float, turns: int, seconds: float, seed: int = 0) -> Callable[[float], float]:
    """A curve that changes course `turns` times in `seconds`, and ends as it starts."""
    chance = random.Random(seed)
    levels = [chance.uniform(low, high) for _ in range(max(1, turns))]

    def at(time: float) -> float:
        turn, part = divmod(time / seconds * len(levels), 1)
        here, there = levels[int(turn) % len(levels)], levels[int(turn + 1) % len(levels)]
        return here + (there - here) * ease(0, 1, part)

    return at


def scatter(sounds: Sequence[Sound], count: int, seconds: float, seed: int = 0) -> Sound:
    """A loop in which `count` sounds, picked from those given, come at uneven times and levels."""
    chance = random.Random(seed)
    times = (seconds * (index + chance.uniform(0, 0.9)) / count for index in range(count))
    return blend(chance.choice(sounds).at(time) * chance.uniform(0.3, 1) for time in times).looped(seconds)
