import math
import statistics
import sys
import unittest
from pathlib import Path

from sheaf.kit import Scene, stock
from sheaf.kit.swatches import Swatch, X, Y, cells, clouds, texture_files
from sheaf.kit.textures import STOCK

sys.path.append(str(Path(__file__).parents[2] / "ages" / "materials" / "package"))
SIDE = 512


def steps(values: list[float], line: int) -> tuple[float, float]:
    """How much the values change, on the whole, on entering that column and that row."""
    rows = [values[start:start + SIDE] for start in range(0, len(values), SIDE)]
    return (statistics.fmean(abs(row[line] - row[line - 1]) for row in rows),
            statistics.fmean(abs(a - b) for a, b in zip(rows[line], rows[line - 1])))


class Swatches(unittest.TestCase):
    def test_arithmetic_is_done_at_each_pixel(self) -> None:
        values = (2 - abs(X * 4 // 1 - 3) ** 2 / 2 + Y.eased(0.4, 0.6)).at_least(-2).values()
        self.assertEqual([values[0], values[200], values[-1]], [-2, 0, 3])
        self.assertEqual(X.sampled(X + 0.5, 0).values()[0], X.values()[256])
        self.assertAlmostEqual(statistics.fmean(X.blurred(9).values()), 0.5)

    def test_no_value_or_count_is_unsafe(self) -> None:
        wild = X.sampled(Swatch(math.inf), X / 0).chance(1) + math.nan
        self.assertTrue(texture_files("a", wild, wild)["a.jpg"].startswith(b"\xff\xd8"))
        for mistake in (lambda: clouds(0), lambda: cells(-1), lambda: X.blurred(-1)):
            self.assertRaises(ValueError, mistake)


class Materials(unittest.TestCase):
    def test_each_stock_texture_is_shipped_and_they_are_small(self) -> None:
        from files import files
        named = {path for name in STOCK for path in (stock(name).colour, stock(name).normal)}
        self.assertEqual(named, {f"shared/materials/{path}" for path in files})
        self.assertLess(sum(map(len, files.values())), 2_000_000)

    def test_each_is_pale_and_tiles(self) -> None:
        import files
        for name in STOCK:
            with self.subTest(name):
                tone, height, _ = getattr(files, name)()
                self.assertTrue(0.8 < statistics.fmean(tone.values()) < 0.97)
                heights = height.values()
                inside = [steps(heights, line) for line in (1, 2, 64, 128, 255, 256, 257, 510, 511)]
                for seam, others in zip(steps(heights, 0), zip(*inside)):
                    self.assertLess(seam, 1.5 * max(others))

    def test_an_unknown_name_lists_the_others(self) -> None:
        self.assertRaisesRegex(ValueError, "stone, rubble", stock, "stoen")


class Files(unittest.TestCase):
    def test_a_path_holds_one_file(self) -> None:
        scene = Scene()
        self.assertEqual([scene.file("a.txt", "é"), scene.file("a.txt", b"\xc3\xa9")], ["a.txt"] * 2)
        self.assertRaisesRegex(ValueError, "two different files", scene.file, "a.txt", "b")
