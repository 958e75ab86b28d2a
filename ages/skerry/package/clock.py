"""The tide clock, whose one hand goes round in a day."""

import math

from palette import CORAL, DRIFTWOOD, MUSSEL, SHELL, TAR
from plan import QUAY_Y
from sea import DAY_SECONDS
from sheaf.kit import Scene, Shape, box, cylinder, lathe, lettering, prism
from timber import hoop, pole


def _place(radius: float, hour: float) -> tuple[float, float]:
    """Noon is at the top."""
    turn = math.radians(15 * (hour - 12))
    return (radius * math.sin(turn), radius * math.cos(turn))


def _sector(inner: float, outer: float, start: int, end: int) -> Shape:
    hours = range(start, end + 1)
    outline = [_place(outer, hour) for hour in hours] + [_place(inner, hour) for hour in reversed(hours)]
    return prism(outline, 0.02).at(z=0.005)


def _words(text: str, radius: float, hour: float) -> Shape:
    return lettering(text, 0.16, 0.17).at(*_place(radius, hour), 0.03)


def _face() -> Shape:
    face = cylinder(1.2, 0.1, 24).at(y=-0.1).turned(x=90) + _sector(0.88, 1.2, 18, 30).tinted(TAR)
    for hour in range(1, 24, 2):
        face += _words(str(hour), 1.03, hour).tinted(TAR if 6 < hour < 18 else "#ffffff")
    for start in (1, 13):
        face += _sector(0.38, 0.84, start, start + 5).tinted("#d8c8a0")
        face += _words("OUT", 0.61, start + 2.5).tinted(TAR)
        face += _sector(0.38, 0.84, start + 6, start + 11).tinted(MUSSEL) + _words("IN", 0.61, start + 8.5)
    return (face + _words("☀", 0.24, 12).tinted(CORAL) + _words("☾", 0.24, 0).tinted(TAR)).of(SHELL)


def build_clock(scene: Scene) -> None:
    frame = pole((1.5, -2.4, -0.1), (1.35, 2.1, -0.1), 0.12).paired() + hoop(1.24, 0.08).of(DRIFTWOOD)
    frame += pole((-1.7, 1.95, -0.1), (1.7, 2.0, -0.1), 0.09)
    clock = scene.node("clock", _face() + frame, at=(1.6, QUAY_Y + 2, 0), turn=(0, 4, 0), use="Read",
                       label="Tide clock",
                       about="It is past {hour}:00, and the tide is {tide}. An hour takes ten seconds.")
    clock.block(box(3.2, 1, 0.3).at(0, -2, -0.1))
    side = [(0.05, -0.2), (0.025, 0.72), (0.08, 0.72)]
    hand = prism([*side, (0, 0.93), *((-x, y) for x, y in reversed(side))], 0.03).of(SHELL, CORAL)
    # Each step is where the hand stands as that hour ends.
    pivot = clock.node("clock_hand", hand, at=(0, 0, 0.07), turn=(0, 0, 165), animate="hour", steps=24,
                       wrap=True)
    pivot.animate(DAY_SECONDS, turn=[(0, 0, -15 * hour) for hour in range(25)])
    bell = lathe([(0, 0.1), (0.26, 0), (0.17, 0.14), (0.13, 0.38), (0, 0.46)], 10).of(SHELL, "#6c9c8c")
    clock.node("tide_bell", bell, at=(0, 1.45, -0.1))
