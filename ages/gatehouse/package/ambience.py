"""What is heard in the pass, and underfoot. server.py plays the sounds that come once."""

from crossing import FAR, NEAR
from land import RAVINE_Y
from meadow import turf
from sheaf.kit import Scene, rectangle
from sheaf.kit.sounds import (bell, blend, clank, creak, flute, gears, gusts, hum, knock, pad, pluck, rush,
                              rustle, scatter, tune, wander)

# A herder's call. It stops short of its last note until the beacon is lit.
CALL = "G4:2 C5 E5:3 | D5 E5 G5:4 | -:2 E5 D5 C5:2 | G4 C5 D5:4 |"
CLOSE = "E5:2 G5 A5:3 | G5 E5 D5:2 C5:6 |"


def _music(scene: Scene) -> None:
    waiting = tune(f"-:6 {CALL} -:80", flute, 0.55, loop=True).echoed(0.55).in_hall(3)
    scene.node(sound=scene.file("waiting.ogg", waiting.ogg()), ambient=True, volume=0.22, when="not finished",
               caption="A far flute")
    chords = "C3+G3+E4:6 G3+D4:6 A3+E4:6 G3+D4:6 F3+A3+C4:6 G3+D4:4 C3+G3+E4:6"
    arrived = tune(f"{CALL} {CLOSE}", flute, 0.5) + tune(chords, pad, 0.5) * 0.7
    arrived += tune(chords, pluck, 0.5) * 0.35
    scene.file("arrival.ogg", arrived.in_hall(3).ogg())


def _effects(scene: Scene) -> None:
    scene.file("door.ogg", (clank(160) + gears(2.5, 9, 260).faded(0.2, 0.3) + knock(60).at(2.4)).ogg())
    scene.file("prop.ogg", (creak(1.7, 240) + knock(80).at(1.8)).ogg())
    scene.file("tumble.ogg", (creak(0.5, 300) + knock(60).at(0.9)).ogg())
    scene.file("drum.ogg", (knock(420) + clank(640, 0.04).at(0.3)).ogg(0.6))
    scene.file("rattle.ogg", blend(clank(330, 0.05, i).at(0.14 * i) for i in range(2)).ogg(0.7))
    pins = blend(clank(440 + 110 * i, 0.08, i).at(0.2 * i) for i in range(3))
    scene.file("unlock.ogg", (pins + creak(1.4, 620).at(0.6)).ogg())
    scene.file("strike.ogg", (rustle(4200, 0.05) + rustle(260, 0.8, rise=0.4).at(0.2) * 2).ogg())
    scene.file("answer.ogg", bell("C4", 4).muffled(1100).echoed(0.5).ogg(0.45))


def add_ambience(scene: Scene) -> None:
    _music(scene)
    _effects(scene)
    scene.node(sound=scene.file("wind.ogg", gusts(18, 420).ogg()), ambient=True, volume=0.3)
    scene.node(sound="stock:birds", ambient=True, volume=0.35, when="not night")
    scene.node(sound="stock:crickets", ambient=True, volume=0.3, when="night")
    scene.node(at=(-12, RAVINE_Y + 4, -18), sound=scene.file("falls.ogg", rush(7, 480).ogg()), range=36,
               caption="Falling water")
    bees = blend(hum(pitch, 5, (1, 0.7, 0.5, 0.3, 0.2)).shaped(wander(0.1, 1, 6, 5, pitch))
                 for pitch in (204, 219, 231, 247))
    scene.node(at=(25, 1.5, -29), sound=scene.file("bees.ogg", bees.ogg()), range=11, volume=0.3,
               when="not night", caption="Bees hum")
    goats = scatter([clank(pitch, 0.22, pitch) for pitch in (560, 700, 830)], 8, 17).muffled(2400).echoed()
    scene.node(at=(40, 0, -36), sound=scene.file("goats.ogg", goats.ogg()), range=45, volume=0.3,
               caption="Goat bells, somewhere below")

    scene.node(shape=rectangle(-1.2, FAR, 1.2, NEAR), hidden=True, footsteps="wood")
    scene.node(shape=rectangle(1.5, 2.5, 9, 24).paired() + turf(), hidden=True, footsteps="grass")
    scene.node(shape=rectangle(-7, -17.4, 8, -12.4, RAVINE_Y), hidden=True, footsteps="gravel")
