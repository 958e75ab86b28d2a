"""Thin wind and a musical box, and the sounds that server.py plays. All are in D, like the four bells."""

from great_dome import CENTRE
from orrery import DISTANCE
from sheaf.kit import Scene
from sheaf.kit.sounds import (Sound, bell, blend, chime, clank, creak, drone, flute, gears, grind, gusts,
                              knock, pad, tune)

# While the comet is unfound the air breaks off before its last bar.
PHRASES = ["A4 D5 E5:2 | F#5 E5 B4:2", "A4 D5 E5:2 | G#5 F#5 C#5:2", "B4 E5 F#5:2 | A5 G#5 E5:2"]
QUESTION = " -:7 ".join(PHRASES) + " -:18"
ANSWER = " | ".join(PHRASES) + " | F#5 A5 D6:6"
HARMONY = "D3+A3+F#4:4 B2+F#3+D4:4 D3+A3+F#4:4 F#3+C#4+A4:4 B2+F#3+D4:4 E3+B3+G#4:4 D3+A3+F#4+A4:8"
BELLS = {"treble": "D5", "alto": "A4", "tenor": "F#4", "bass": "D4"}


def _effects() -> dict[str, Sound]:
    peal = blend(bell(note, 5).at(0.5 * i) for i, note in enumerate([*BELLS.values()] * 3))
    anthem = tune(ANSWER, flute, 0.7) + tune(ANSWER, chime, 0.7) * 0.6 + tune(HARMONY, pad, 0.7)
    return {
        "gate": gears(1, 14, 500).faded(0.05, 0.2) * 0.6 + clank(190).at(0.85),
        "ratchet": gears(1, 9, 380).faded(0.03, 0.3),
        "rope": creak(1.4, 600),
        "wrong": knock(110) + knock(85).at(0.16),
        "right": tune("A4 D5 E5 A5:3", chime, 0.16).in_hall(2),
        "summons": bell("D3", 7).in_hall(3),
        "finale": (grind(11, 80).faded(1.5, 4) * 0.5 + peal.at(2) * 0.6 + anthem.at(9)).in_hall(3),
        **{f"{name}_bell": bell(note, 6) for name, note in BELLS.items()},
    }


def add_music(scene: Scene) -> None:
    for name, sound in _effects().items():
        scene.file(f"{name}.ogg", sound.ogg())
    wind = gusts(24, 520, 0.7).ogg(right=gusts(24, 520, 0.7, seed=1))
    scene.node(sound=scene.file("wind.ogg", wind), ambient=True, volume=0.3, caption="Thin, high wind")
    air = tune(QUESTION, chime, 0.9, loop=True).in_hall(4)
    air += drone("D3", "A3", "E4", seconds=air.seconds) * 0.3
    scene.node(sound=scene.file("air.ogg", air.ogg()), ambient=True, volume=0.3, when="not finished",
               caption="A musical box, far off")
    scene.node(sound=scene.file("night.ogg", drone("D3", "A3", "F#4", "A4").ogg()), ambient=True, volume=0.2,
               when="finished", caption="A long, quiet chord")
    clockwork = scene.file("clockwork.ogg", gears(4, 3, 700).ogg())
    scene.node(at=(-DISTANCE, 1, 0), sound=clockwork, range=14, volume=0.5, when="wound",
               caption="The orrery ticks")
    scene.node(at=CENTRE, sound=clockwork, range=14, volume=0.3, when="sighted",
               caption="The telescope's clock ticks")
