"""Dry wind and plucked strings, and the noises that server.py and the machines make."""

from sheaf.kit import Scene
from sheaf.kit.sounds import (Sound, blend, clank, creak, drip, drone, flute, gears, grind, gusts, knock,
                              pluck, rush, rustle, scatter, splash, tune)

# The same tune twice: broken off and in the minor while the river is stopped, and whole once it runs.
DROUGHT = "D4 A4 G4:2 | F4 G4 A4:4 | -:10 | D4 A4 C5:2 | A4 G4 F4 E4:3 | -:14 | A3 D4 E4 F4:2 E4:4 | -:21"
RIVER = ("D5 A5 G5:2 | F#5 G5 A5:2 | D5 A5 B5:2 | A5 G5 F#5 E5 | A4 D5 E5 F#5 | G5:2 F#5 E5 | "
         "F#5:2 E5:2 | D5:4")
RIPPLES = "D3 A3 D4 F#4 D3 A3 D4 F#4 " * 2 + "G3 B3 D4 G4 G3 B3 D4 G4 A3 C#4 E4 A4 A3 C#4 E4 A4 "


def _river() -> Sound:
    return tune(RIVER, flute, beat=0.6) + tune(RIPPLES * 2 + "D3+A3+F#4:8", pluck, beat=0.3) * 0.6


def _effects() -> dict[str, Sound]:
    return {
        "snap": creak(0.4, 300) + rustle(1800).at(0.3) + knock(90).at(0.35) + splash(2).at(1.1),
        "chain": (gears(8, 11, 520) + grind(8, 70) * 0.6).faded(0.3, 1.5) + clank(140).at(8),
        "ratchet": blend(clank(640, 0.04).at(0.18 * tooth) for tooth in range(8)),
        "swell": (rush(5, 260).faded(1.5, 3) + grind(2, 55).faded(0.2, 1)).in_hall(2),
        "gate": (creak(2.6, 150) + knock(60).at(2.8)).echoed(0.4),
        "river": _river().in_hall(3),
        "fall": rush(6, 520),
        "wheel": rush(6, 900) * 0.5 + scatter([creak(1.4, 130), creak(0.9, 190)], 4, 6),
        "mill": gears(6, 4, 170) + scatter([creak(0.7, 340)], 2, 6) * 0.4,
        "drips": scatter([drip(620), drip(900), drip(1250)], 11, 14).in_hall(3, 0.6),
    }


def add_soundscape(scene: Scene) -> None:
    for name, sound in _effects().items():
        scene.file(f"sounds/{name}.ogg", sound.ogg())
    drought = tune(DROUGHT, pluck, beat=0.8, loop=True).echoed(0.6, 0.3).in_hall(3)
    drought += drone("D2", "A2", seconds=drought.seconds) * 0.25
    plenty = _river().at(30).looped(75).in_hall(3) + drone("D3", "A3", seconds=75) * 0.2
    wind = gusts(24, 380, 0.5).ogg(right=gusts(24, 380, 0.5, seed=1))
    scene.node(sound=scene.file("sounds/drought.ogg", drought.ogg()), ambient=True, volume=0.3,
               when="not finished", caption="Strings, slowly plucked")
    scene.node(sound=scene.file("sounds/plenty.ogg", plenty.ogg()), ambient=True, volume=0.3,
               when="finished", caption="A flute, far off")
    scene.node(sound=scene.file("sounds/wind.ogg", wind), ambient=True, volume=0.3, caption="A dry wind")
    scene.node(sound="stock:crickets", ambient=True, volume=0.2, when="night", caption="Crickets")
