import re
import unittest
from typing import Any

from sheaf.kit import Material, Scene, Vec, box, by_height, masonry
from test_glb import MANUAL, Glb


def corners(glb: Glb, name: str) -> list[tuple[Vec, dict[str, float]]]:
    """Each vertex of a node, with its weights by the names of its joints."""
    nodes = glb.json["nodes"]
    (node,) = (each for each in nodes if each.get("name") == name)
    joints = [nodes[index]["name"] for index in glb.json["skins"][node["skin"]]["joints"]]
    found: list[Any] = []
    for primitive in glb.json["meshes"][node["mesh"]]["primitives"]:
        lists = (glb.rows(primitive["attributes"][key]) for key in ("POSITION", "JOINTS_0", "WEIGHTS_0"))
        found += [(point, {joints[slot]: round(share, 4) for slot, share in zip(slots, shares) if share})
                  for point, slots, shares in zip(*lists, strict=True)]
    return found


def with_joints(*names: str) -> Scene:
    scene = Scene()
    for name in names:
        scene.node(name)
    return scene


class Skins(unittest.TestCase):
    def test_the_manuals_reed_hands_over_from_its_root_to_its_tip(self) -> None:
        names: dict[str, Scene] = {}
        exec(re.findall(r"## Skins.*?```python\n(.*?)```", MANUAL.read_text(), re.DOTALL)[0], names)
        reed = corners(Glb(names["scene"]), "reed")
        for height, weights in ((0, {"root": 1}), (1, {"root": 0.5, "tip": 0.5}), (2, {"tip": 1})):
            ring = [each for point, each in reed if point[1] == height and abs(point[0]) < 0.06]
            self.assertEqual(ring, [weights] * max(len(ring), 16))

    def test_weights_stay_with_corners_that_a_texture_splits(self) -> None:
        scene = with_joints("low", "high")
        block = box(1, 1, 1).of(Material(texture=masonry())).bound(by_height((0, "low"), (1, "high")))
        scene.node("blocks", block + block.at(x=2))
        for point, weights in corners(Glb(scene), "blocks"):
            self.assertEqual(weights, {"high" if point[1] else "low": 1})

    def test_the_four_largest_weights_are_kept_and_add_up_to_one(self) -> None:
        scene = with_joints(*"abcde")
        scene.node("block", box(1, 1, 1).bound(lambda _: {"a": 0.5, "b": 1, "c": 2, "d": 3, "e": 4}))
        self.assertEqual(corners(Glb(scene), "block")[0][1], {"b": 0.1, "c": 0.2, "d": 0.3, "e": 0.4})

    def test_a_mirror_image_follows_the_other_side(self) -> None:
        scene = with_joints("left_arm", "right_arm")
        scene.node("arms", box(1, 1, 1).at(x=2).bound("right_arm").paired())
        for point, weights in corners(Glb(scene), "arms"):
            self.assertEqual(weights, {"right_arm" if point[0] > 0 else "left_arm": 1})

    def test_what_is_not_bound_follows_its_own_node(self) -> None:
        scene = with_joints("lid")
        scene.node("chest", box(1, 1, 1) + box(1, 1, 1).at(y=2).bound("lid"))
        for point, weights in corners(Glb(scene), "chest"):
            self.assertEqual(weights, {"lid" if point[1] > 1 else "chest": 1})

    def test_the_inverse_bind_matrix_leads_from_the_mesh_to_the_joint(self) -> None:
        scene = Scene()
        scene.node("flag", box(1, 1, 1).bound("pole"), at=(0, 0, 5))
        scene.node(at=(1, 0, 0), turn=(0, 90, 0)).node("pole", at=(0, 2, 0))
        glb = Glb(scene)
        (matrix,) = glb.rows(glb.json["skins"][0]["inverseBindMatrices"])
        self.assertEqual([round(value, 4) for value in matrix],
                         [0, 0, 1, 0, 0, 1, 0, 0, -1, 0, 0, 0, -5, -2, -1, 1])

    def test_a_clip_takes_quaternions_and_scales(self) -> None:
        scene = Scene()
        scene.node("top").animate(1, turn=[(0, 0, 0), (0, 1, 0, 0)], scale=[(1, 1, 1), (2, 3, 4)])
        glb = Glb(scene)
        ends = [glb.rows(sampler["output"])[-1] for sampler in glb.json["animations"][0]["samplers"]]
        self.assertEqual(ends, [(0, 1, 0, 0), (2, 3, 4)])

    def test_mistakes_are_named(self) -> None:
        scene = Scene()
        scene.add(box(1, 1, 1).bound("elbw"))
        with self.assertRaisesRegex(ValueError, 'bound to "elbw", but no node'):
            scene.to_glb()
        with self.assertRaisesRegex(ValueError, "a weight above 0"):
            box(1, 1, 1).bound(lambda _: {"elbow": 0})
        with self.assertRaisesRegex(ValueError, "divided before it is bound"):
            box(1, 1, 1).bound("elbow").divided(0.1)
        with self.assertRaisesRegex(ValueError, "a different height"):
            by_height((1, "a"), (1, "b"))
