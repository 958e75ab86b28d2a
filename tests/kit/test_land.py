import math
import unittest

from sheaf.kit import conifer, mountains
from sheaf.kit.space import cross, minus
from test_shapes import triangles


class Land(unittest.TestCase):
    def test_mountains_rise_from_the_ground_and_face_the_sky_within_their_budget(self) -> None:
        faces = triangles(mountains(100, 300, 80, triangles=2000))
        corners = [corner for face in faces for corner in face]
        self.assertTrue(1900 < len(faces) <= 2000)
        self.assertLess(max(y for x, y, z in corners if math.hypot(x, z) < 101), 0)
        self.assertAlmostEqual(max(y for _, y, _ in corners), 80, delta=25)
        self.assertGreater(min(cross(minus(b, a), minus(c, a))[1] for a, b, c in faces), 0)

    def test_they_leave_a_gap_where_they_do_not_rise(self) -> None:
        points = mountains(100, 300, 80, rise=lambda bearing: float(bearing > 180)).parts[0].points
        self.assertLess(max(y for x, y, _ in points if x > 1), 0)
        self.assertGreater(max(y for x, y, _ in points if x < -1), 40)

    def test_a_conifer_is_cheap_and_its_tints_are_ones_that_gltf_allows(self) -> None:
        self.assertLess(len(triangles(conifer(9, "#3f7450"))), 110)
        parts = conifer(9, "#ffffff", snow=1).parts
        self.assertLessEqual(max(max(tint) for part in parts for tint in part.tints), 1)
