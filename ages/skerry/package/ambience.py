"""What is heard on the skerry: the sea at each tide, terns by day, and music for wet glass by night."""

from plan import POUND, QUAY_Y, STACK, TOP_Y
from sheaf.kit import Scene
from sheaf.kit.sounds import (Sound, bell, blend, chime, clank, creak, drip, drone, flute, gears, gusts, hiss,
                              hum, knock, pad, pitch_of, ring, rush, rustle, scatter, splash, tone, tune)

CALL = "E5:2 B5:2 A5 F#5:3 | -:4"
THEME = (f"{CALL} | G#5:2 E5:2 C#5 B4:3 | -:4 | E5:2 B5:2 C#6 E6:3 | D#6:2 B5:2 | "
         "A5 G#5 F#5:2 E5:4 | -:4")
HARMONY = "E3+B3+G#4:12 C#3+G#3+E4:12 A2+E3+C#4:8 B2+F#3+D#4:4 E3+B3+E4:12"


def _glass(note: str | float, seconds: float) -> Sound:
    """A wet finger on a rim, which beats a little."""
    pitch = pitch_of(note)
    return ring(pitch, 0.7 * seconds, 0.25) + ring(pitch + 2.5, 0.7 * seconds, 0.3) * 0.5


def _waves(pitch: float, seed: int) -> Sound:
    swell = [0.2, 0.5, 1, 0.55, 0.3, 0.2, 0.35, 0.8, 0.5, 0.25, 0.2, 0.6, 1, 0.6, 0.3, 0.2]
    return hiss([pitch * (0.5 + level) for level in swell], 21, 0.6, seed).shaped(swell)


def _sea(scene: Scene) -> None:
    drips = scatter([drip(pitch) for pitch in (700, 950, 1300)], 22, 21) * 0.3
    for name, data, caption, volume, when in (
            ("flood", _waves(420, 1).ogg(right=_waves(420, 2)), "Waves slap the rocks", 0.55, "high_water"),
            ("ebb", (_waves(900, 3) + drips).ogg(right=_waves(900, 4)), "Weed drips", 0.3, "low_water"),
            ("race", rush(6, 420).ogg(), "The tide races", 0.5, "not low_water and not high_water")):
        scene.node(sound=scene.file(f"{name}.ogg", data), caption=caption, ambient=True, volume=volume,
                   when=when)


def _air(scene: Scene) -> None:
    aloft = (STACK[0], TOP_Y + 2, STACK[1])
    cry = tone([2900, 3300, 2500, 2100], 0.32, (1, 0.4, 0.2), 0.02, 0.15)
    terns = scatter([cry, cry + cry.at(0.36)], 5, 27).echoed()
    chimes = scatter([clank(pitch, 0.05) for pitch in (1500, 1900, 2350)], 16, 11)
    beam = hum(247, 4, (1, 0.5, 0.3)) * 0.4 + hiss(5000, 4)
    scene.node(sound=scene.file("wind.ogg", gusts(23, 520, 0.6).ogg()), at=aloft, range=40, volume=0.45,
               caption="Wind among the columns")
    scene.node(sound=scene.file("terns.ogg", terns.ogg()), at=aloft, range=70, volume=0.25, when="not night",
               caption="Terns cry")
    scene.node(sound=scene.file("chimes.ogg", chimes.ogg()), at=(-3.2, QUAY_Y + 2, 8.7), range=14, volume=0.3,
               caption="Shells clink")
    scene.node(sound=scene.file("beam.ogg", beam.ogg()), at=(POUND[0], 6, POUND[1]), volume=0.25,
               when="burning", caption="The beam sizzles")


def _music(scene: Scene) -> None:
    """Until the lamp is lit, only the first bar is heard."""
    call = tune(f"{CALL} | -:20", _glass, 0.9, loop=True)
    answer = tune(THEME, _glass, 0.8, loop=True) + tune(THEME, flute, 0.8, loop=True).muffled(1200) * 0.3
    answer += tune(HARMONY, pad, 0.8, loop=True) * 0.8
    scene.node(sound=scene.file("call.ogg", call.in_hall(4).ogg()), ambient=True, volume=0.25,
               when="night and not shining", caption="A few glassy notes, unanswered")
    scene.node(sound=scene.file("answer.ogg", answer.in_hall(4).ogg()), ambient=True, volume=0.5,
               when="shining", caption="The rays sing")


def _effects(scene: Scene) -> None:
    effects = {
        "tide_bell": bell("B4", 3) + bell("B4", 4).at(0.7),
        "gate": gears(1.5, 9, 380).faded(0.05, 0.2) + knock(60).at(1.45) + splash(2).at(1.3) * 0.6,
        "wheel": gears(1.2, 6, 190).faded(0.05, 0.3) + creak(0.8, 330) * 0.5,
        "clam": creak(2, 190) + rustle(2500, 0.7, 0.3) * 0.4 + chime("B5", 2).at(1.9),
        "pearl": tune("E5 G#5 B5 E6:4", chime, 0.13).in_hall(2),
        "kindling": tune("E4 B4 E5 G#5 B5 E6:12", _glass, 0.35) + drone("E2", "B2", seconds=7).faded(2, 4),
        "conch": tone([208, 221, 220, 220, 214], 2.2, (1, 0.5, 0.25, 0.1), 0.3, 0.6).echoed(0.5),
        "skim": blend(splash(0.3, i).at(0.45 * i**0.75) * 0.8**i for i in range(7)),
        "slide": hiss([500, 1500, 2100, 900], 1.6, 5).faded(0.2, 0.4),
    }
    for name, sound in effects.items():
        scene.file(f"{name}.ogg", sound.ogg())


def add_ambience(scene: Scene) -> None:
    for add in (_sea, _air, _music, _effects):
        add(scene)
