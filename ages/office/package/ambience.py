"""What is heard in the office, besides the stove."""

import math

from room import BACK, FRONT, HALF_WIDTH
from sheaf.kit import Scene, Vec, rectangle
from sheaf.kit.sounds import blend, chime, hiss, knock, pluck, tune

MELODY = "-:6 | A4 C5 F5:2 E5 C5 | D5:3 Bb4:3 | G4 Bb4 E5:2 D5 Bb4 | C5:2 G4 F4:3 | -:60"
BASS = "-:6 | F3:3 A3:3 | Bb2:3 F3:3 | C3:3 G3:3 | C3:3 F3+A3:3 | -:60"


def add_ambience(scene: Scene, clock: Vec, cat: Vec) -> None:
    players = (("harp", pluck, 0.62, "not night"), ("celesta", chime, 0.8, "night"))
    for name, instrument, beat, when in players:
        music = tune(MELODY, instrument, beat, loop=True) + tune(BASS, instrument, beat, loop=True) * 0.6
        file = scene.file(f"{name}.ogg", music.muffled(1800).in_hall(1.5).ogg())
        scene.node(sound=file, ambient=True, volume=0.22, when=when, caption=f"A {name}, downstairs")

    ticking = blend([knock(1150), knock(930).at(1)]).looped(2)
    scene.node(at=clock, sound=scene.file("clock.ogg", ticking.ogg()), range=7, volume=0.12,
               caption="A clock ticks")
    purr = hiss(140, 2, 1.2).shaped(
        lambda time: math.sin(25 * math.pi * time) ** 4 * (0.2 + abs(math.sin(math.pi * time))))
    scene.node(at=cat, sound=scene.file("purr.ogg", purr.ogg()), range=8, when="purring", caption="Purring")

    outside = (0, 2, FRONT - 2)
    scene.node(at=outside, sound="stock:birds", range=11, volume=0.4, when="not night", caption="Birdsong")
    scene.node(at=outside, sound="stock:crickets", range=11, volume=0.3, when="night", caption="Crickets")
    scene.node(shape=rectangle(-HALF_WIDTH, FRONT, HALF_WIDTH, BACK), hidden=True, footsteps="wood")
