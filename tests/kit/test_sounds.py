import math
import unittest

from sheaf.kit.sounds import (Sound, bell, chime, clank, creak, drip, drone, flute, gears, grind, gusts,
                              hiss, hum, knock, pad, pitch_of, pluck, ring, rush, scatter, splash, tone, tune,
                              wood)

RATE = 32000


def power(samples: list[float]) -> float:
    return math.sqrt(sum(each * each for each in samples) / len(samples))


def bends(samples: list[float]) -> list[float]:
    """A click is a sample far from the line through its neighbours."""
    return [abs(a - 2 * b + c) for a, b, c in zip(samples, samples[1:], samples[2:])]


def hertz(sound: Sound) -> float:
    samples = sound.samples()[RATE // 10:RATE * 6 // 10]
    return 2 * sum(a < 0 <= b for a, b in zip(samples, samples[1:]))


class Sounds(unittest.TestCase):
    def test_effects_and_notes_are_gentle_and_start_and_end_in_silence(self) -> None:
        notes = [play(note, 0.5) for play in (pluck, chime, bell, wood, flute, pad) for note in ("C2", "C7")]
        for index, sound in enumerate([knock(), clank(), creak(), drip(), splash(), *notes]):
            with self.subTest(index):
                samples = sound.samples()
                self.assertTrue(0.05 < max(map(abs, samples)) < 0.601)
                self.assertLess(max(abs(samples[0]), abs(samples[-1])), 0.003)

    def test_loops_keep_their_length_and_have_no_seam(self) -> None:
        for index, loop in enumerate([
            grind(2), gears(2), rush(2), gusts(2), drone("D3", "A3", seconds=2), hum(101.3, 2).muffled(200),
            tune("C4 E4:3", pad, 0.5, loop=True).in_hall(3), (hiss(80, 2, 9) + ring(90).at(1.9)).at(0.7),
            scatter([bell("C4")], 3, 2).echoed(),
        ]):
            with self.subTest(index):
                samples = loop.samples()
                self.assertEqual(len(samples), 2 * RATE)
                self.assertLess(max(bends(samples[-2:] + samples[:2])),
                                1.2 * max(bends(samples[-2000:]) + bends(samples[:2000])))

    def test_notes_are_in_tune(self) -> None:
        self.assertEqual([round(pitch_of(note)) for note in ("A4", "c4", "F#3", "Bb5")], [440, 262, 185, 932])
        for sound in (tone(440, 1), ring(440), wood("A4"), flute("A4"), tune("A4", chime)):
            self.assertAlmostEqual(hertz(sound), 440, delta=3)

    def test_a_tune_keeps_time(self) -> None:
        played = tune("C4 - | E4+G4:0.5 C5:1.5", lambda pitch, seconds: tone(pitch, seconds), beat=2)
        self.assertEqual([(start, len(part) / RATE) for part, start, _ in played.parts],
                         [(0, 2), (4, 1), (4, 1), (5, 3)])

    def test_a_hall_dies_away_in_its_time(self) -> None:
        samples = knock().in_hall(2).samples()
        early, late = (power(samples[start:start + RATE // 4]) for start in (RATE // 2, RATE * 3 // 2))
        self.assertAlmostEqual(20 * math.log10(early / late), 30, delta=6)

    def test_muffling_keeps_the_bass(self) -> None:
        self.assertGreater(power(hum(100, 1).muffled(800).samples()), 0.65)
        self.assertLess(power(hum(6000, 1).muffled(800).samples()), 0.02)

    def test_a_file_is_small_and_the_same_each_time(self) -> None:
        first = rush(2).ogg(right=rush(2, seed=1))
        self.assertEqual(first, rush(2).ogg(right=rush(2, seed=1)))
        self.assertTrue(first.startswith(b"OggS") and len(first) < 2 * RATE * 4 / 5)

    def test_mistakes_are_named(self) -> None:
        for mistake, cause in [
            (lambda: tune("C4 H4"), '"H4" is not a note'), (lambda: tune("C4:x"), "has no length"),
            (lambda: hum(50, 1) + hum(50, 2), "loops of 1 s and 2 s"), (lambda: Sound().ogg(), "silent"),
            (lambda: ring(0), "a pitch is"), (lambda: ring(99, 1e9), "600 s"),
            (lambda: ring(99).at(-1).ogg(), "600 s"), (lambda: (ring(99) * math.nan).ogg(), "not a number"),
        ]:
            with self.subTest(cause), self.assertRaisesRegex(ValueError, cause):
                mistake()
