import math
import unittest

from sheaf.kit import (Opening, Scene, Shape, Vec, arch, arched, archway, ball, beam, box, cylinder, lathe,
                       mesh, patch, prism, rectangle, rock, room, stairs, sweep, terrain, tube, wall)
from sheaf.kit.space import cross, dot, minus

ELL = [(0, 0), (2, 0), (2, 1), (1, 1), (1, 3), (0, 3)]
SQUARE: list[Vec] = [(0, 0, 0), (10, 0, 0), (10, 0, 10), (0, 0, 10)]


def triangles(shape: Shape) -> list[tuple[Vec, Vec, Vec]]:
    return [(p.points[a], p.points[b], p.points[c]) for p in shape.parts for a, b, c in p.triangles]


def volume(shape: Shape) -> float:
    """Negative if the shape is inside out. Away from the origin, a hole or a reversed face changes it too."""
    return sum(dot(a, cross(b, c)) for a, b, c in triangles(shape.at(3, 5, 7))) / 6


class Solids(unittest.TestCase):
    def test_they_are_closed_and_face_outwards(self) -> None:
        for name, shape, expected in [
            ("box", box(1, 2, 3), 6),
            ("bevelled box", box(2, 2, 2, 0.1), 8 - 12 * 1.8 * 0.005 - 8 * 0.001 * 5 / 6),
            ("beam", beam((1, 1, 1), (4, 5, 1), 0.5, 2), 5),
            ("cylinder", cylinder(1, 2, 64), 2 * math.pi),
            ("ball", ball(1, 64), 4 / 3 * math.pi),
            ("cone", lathe([(0, 0), (1, 0), (0, 3)], 64), math.pi),
            ("prism", prism(ELL, 2), 8),
            ("clockwise prism", prism(ELL[::-1], 2), 8),
            ("archway and its door", archway(4, 4, 1, 2, 3) + arched(2, 3, 1), 16),
            ("stairs", stairs(1, 2, 4, 4), 5),
            ("wall", wall(6, 3, 0.5, [Opening(2, 1, 2), Opening(-1, 2, 1, sill=1)]), 7),
            ("room", room(4, 3, 2, 0.5, east=[Opening(0, 1, 2)]), 5 * 4 * 3 - 24 - 1),
            ("sweep", sweep(ELL, [(0, 0, 0), (0, 3, -4)]), 20),
            ("ring", sweep([(-1, 0), (-1, 1), (1, 1), (1, 0)], SQUARE, closed=True), 80),
            ("mirrored", box(1, 2, 3).turned(10, 20, 30).paired(), 12),
            ("divided", box(1, 2, 3).divided(0.4), 6),
        ]:
            with self.subTest(name):
                self.assertAlmostEqual(volume(shape) / expected, 1, delta=0.005)

    def test_normals_agree_with_faces(self) -> None:
        shapes = [box(1, 2, 3, 0.1), ball(1), arch(2, 3, 0.3, 0.5), rock(3, 2, 1),
                  cylinder(1, 1).divided(0.5), tube([(0, 0, 0), (0, 1, 0), (1, 2, 0)], 0.1)]
        for index, shape in enumerate(shapes):
            for part in shape.turned(10, 20, 30).scaled(-1, 1.5, 1).parts:
                for a, b, c in part.triangles:
                    face = cross(minus(part.points[b], part.points[a]), minus(part.points[c], part.points[a]))
                    self.assertGreater(dot(face, part.normals[a]), 0, f"shape {index}")
                    self.assertAlmostEqual(math.hypot(*part.normals[a]), 1)

    def test_a_tube_and_a_rock_face_outwards(self) -> None:
        self.assertGreater(volume(rock(1, 1, 1)), 0.3)
        part = tube([(0, 0, 0), (0, 1, 0)], 1).parts[0]
        for (x, _, z), normal in zip(part.points, part.normals):
            self.assertGreater(dot((x, 0, z), normal), 0.99)

    def test_ground_faces_up(self) -> None:
        corners: list[Vec] = [(x, 0, z) for x, z in ELL]
        for ground in (patch(corners), patch(corners[::-1]), terrain(lambda x, z: x / 2, 1, 4, finest=0.2)):
            areas = [cross(minus(b, a), minus(c, a))[1] / 2 for a, b, c in triangles(ground)]
            self.assertGreater(min(areas), 0)
            self.assertAlmostEqual(sum(areas), 4)

    def test_an_outline_with_no_area_is_refused(self) -> None:
        with self.assertRaisesRegex(ValueError, "has no area"):
            prism([(0, 0), (1, 0), (2, 0)], 1)

    def test_bad_numbers_are_refused_by_name(self) -> None:
        with self.assertRaisesRegex(IndexError, "a point that is not there"):
            mesh(SQUARE, [(0, 1, 4)])
        with self.assertRaisesRegex(ValueError, "not finite"):
            box(1, math.nan, 1)
        with self.assertRaisesRegex(ValueError, "overlaps another"):
            wall(4, 3, 0.2, [Opening(0), Opening(1)])

    def test_a_misspelt_colour_is_refused(self) -> None:
        with self.assertRaisesRegex(ValueError, '"red" is not a colour'):
            box(1, 1, 1).tinted("red")


class Shading(unittest.TestCase):
    def test_it_darkens_the_foot_of_a_wall_and_leaves_open_ground_alone(self) -> None:
        scene = Scene()
        scene.add(rectangle(0, -2, 4, 2).divided(0.5), box(0.2, 2, 4))
        scene.shade(reach=1, within=5)
        ground = scene.shape.parts[0]
        brightness = {point: tint[0] for point, tint in zip(ground.points, ground.tints)}
        self.assertLess(brightness[0.25, 0, 0.25], 0.85)
        self.assertEqual(brightness[3, 0, 0], 1)
