import math
import re
import string
import unittest

from sheaf.kit import (Material, Scene, Shape, add_bench, add_ladder, add_lantern, barrel, bench, boat,
                       boat_floor, crate, gear, lettering, railing)
from sheaf.kit.space import cross, minus
from test_glb import MANUAL
from test_shapes import SQUARE, triangles, volume


def extent(shape: Shape, axis: int) -> tuple[float, float]:
    values = [point[axis] for part in shape.parts for point in part.points]
    return round(min(values), 3), round(max(values), 3)


class Lettering(unittest.TestCase):
    def test_every_sign_is_its_own_and_faces_the_reader(self) -> None:
        signs = string.ascii_letters + string.digits + ".,:;!?'\"-+=/()<>*#_|%&~·°×←→↑↓△▽□◇○☆☾☀"
        drawn = [triangles(lettering(sign, 1)) for sign in signs]
        self.assertEqual(len(set(map(tuple, drawn))), len(signs))
        for sign, faces in zip(signs, drawn):
            with self.subTest(sign):
                self.assertGreater(min(cross(minus(b, a), minus(c, a))[2] for a, b, c in faces), 0)

    def test_it_is_centred_and_of_the_size_asked_for(self) -> None:
        self.assertEqual(extent(lettering("HE", 0.5), 1), (-0.25, 0.25))
        self.assertEqual(extent(lettering("HELLO THERE", 0.5, width=2), 0), (-1, 1))
        self.assertEqual(extent(lettering("H\r\nE", 0.5), 1), (-0.65, 0.65))

    def test_accents_are_dropped_and_an_unknown_sign_is_named(self) -> None:
        self.assertEqual(lettering("café", 1), lettering("cafe", 1))
        self.assertEqual(lettering("", 1), Shape())
        with self.assertRaisesRegex(ValueError, 'no "@"'):
            lettering("a@b", 1)


class Props(unittest.TestCase):
    def test_a_gear_is_solid(self) -> None:
        self.assertAlmostEqual(volume(Shape(gear(1, 40, 0.1, spokes=0).parts[:1])), 0.1 * math.pi, delta=0.01)

    def test_a_closed_railing_has_no_post_twice(self) -> None:
        posts = railing([*SQUARE, SQUARE[0]], spacing=4).parts[2:]
        self.assertEqual([len(posts), len({post.points[0] for post in posts})], [12, 12])

    def test_a_boat_is_dry_and_its_floor_is_inside_it(self) -> None:
        for length in (2.5, 4, 9):
            self.assertGreater(extent(boat_floor(length), 1)[0], 0)
            self.assertLess(extent(boat_floor(length), 0)[1], extent(boat(length), 0)[1])

    def test_they_take_the_materials_given(self) -> None:
        oak = Material("#806040")
        shape = bench(wood=oak) + crate(wood=oak) + barrel(wood=oak, metal=oak)
        self.assertEqual({part.material for part in shape.parts}, {oak})


class Fixtures(unittest.TestCase):
    def test_the_manuals_example_runs(self) -> None:
        names: dict[str, Scene] = {}
        page = MANUAL.with_name("props.md").read_text()
        exec(re.findall(r"```python\n(.*?)```", page, re.DOTALL)[0], names)
        self.assertIn(b'"bench_3"', names["scene"].to_glb())

    def test_a_bench_has_a_seat_for_each_sitter(self) -> None:
        scene = Scene()
        add_bench(scene, "pew", (0, 0, 0))
        seats = [node.name for node in scene.children[0].children if node.extras.get("use") == "Sit"]
        self.assertEqual(seats, ["pew_1", "pew_2", "pew_3"])

    def test_a_spawn_takes_further_extras(self) -> None:
        scene = Scene()
        scene.spawn("start", (0, 0, 0), label="The quay")
        self.assertEqual(scene.children[0].extras["label"], "The quay")

    def test_a_ladders_floor_ends_below_its_rails(self) -> None:
        self.assertEqual(extent(add_ladder(Scene(), (1, 2, 3), 4).shape, 1), (0, 4))

    def test_lanterns_of_one_condition_share_a_node(self) -> None:
        scene = Scene()
        for x, when in enumerate(["night", "power", "night"]):
            add_lantern(scene, (x, 0, 0), when)
        self.assertEqual([(node.extras["when"], len(node.children)) for node in scene.children],
                         [("night", 2), ("power", 1)])
