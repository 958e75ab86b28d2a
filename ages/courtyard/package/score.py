"""The courtyard's own sounds. All that has a pitch is in G, so the chimes suit the music and the bell."""

from sheaf.kit.sounds import Sound, bell, blend, chime, flute, knock, pluck, rustle, scatter, tone, tune

CHIMES = ("G4", "A4", "B4", "D5", "E5")
CHORDS = {"G": "G2 D3 B3 D4 B3 D3", "Em": "E2 B2 G3 B3 G3 B2", "C": "C3 G3 E4 G4 E4 G3",
          "D": "D3 A3 D4 F#4 D4 A3", "Am": "A2 E3 C4 E4 C4 E3"}


def _boat_song() -> Sound:
    """Sixteen bars, of which the strings have the first four to themselves, and then a long rest."""
    chords = "G Em C D G Em C G Am Em C D G C D".split()
    strings = " | ".join(CHORDS[name] for name in chords) + " | G2+D3+B3:6 | -:48"
    melody = ("-:24 | B4:2 D5 E5:2 D5 | B4:3 G4:2 A4 | G4:2 E4 G4:2 A4 | B4:5 - | "
              "A4:2 B4 C5:2 E5 | G5:3 E5:2 D5 | E5:2 D5 C5:2 B4 | A4:5 - | "
              "B4:2 D5 G5:2 D5 | E5:3 G4:3 | A4:2 B4 A4:2 F#4 | G4:6 | -:48")
    return (tune(strings, pluck, 0.42, loop=True) + tune(melody, flute, 0.42, loop=True) * 0.6).in_hall(1.8)


def _gulls() -> Sound:
    def cry(pitch: float, seconds: float) -> Sound:
        return tone([0.8 * pitch, 1.15 * pitch, pitch, 0.9 * pitch, 0.7 * pitch], seconds,
                    (1, 0.6, 0.35, 0.15))

    laugh = cry(1150, 0.5) + blend(cry(1100 - 30 * i, 0.17).at(0.6 + 0.24 * i) * 0.7 for i in range(4))
    return scatter([cry(1250, 0.55), cry(1000, 0.7), laugh], 5, 31).muffled(2800).in_hall(1.2)


def _dice() -> Sound:
    bounces = (0, 0.06, 0.42, 0.5, 0.88, 0.97, 1.2, 1.3, 1.37, 1.43, 1.47)
    return blend(knock(620 + 90 * (i % 3), i).at(time) * (1 - 0.06 * i) for i, time in enumerate(bounces))


def sound_files() -> dict[str, bytes]:
    ship = blend(bell("D5", 3).at(time) for time in (0, 0.45, 1.6, 2.05))
    return {"boat_song.ogg": _boat_song().ogg(), "gulls.ogg": _gulls().ogg(), "dice.ogg": _dice().ogg(0.6),
            "tower_bell.ogg": bell("G3", 6).in_hall(2.5).ogg(0.7),
            "ship_bell.ogg": ship.muffled(1800).echoed(0.5).ogg(0.5),
            "sky_lamp.ogg": (rustle(2600, 0.06) + rustle(320, 0.5, 0.25).at(0.1)).ogg(0.5),
            **{f"chime_{i + 1}.ogg": chime(note, 3).in_hall().ogg(0.6) for i, note in enumerate(CHIMES)}}
