import json
import os
import re
import struct
import subprocess
import sys
import unittest
import zlib
from pathlib import Path
from typing import Any

from sheaf.kit import Material, Scene, box, card, picture
from sheaf.kit.space import rotate

MANUAL = Path(__file__).parents[2] / "docs" / "kit.md"
WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}


def example_source() -> str:
    source: str = re.findall(r"```python\n(.*?)```", MANUAL.read_text(), re.DOTALL)[0]
    return source


def example() -> Scene:
    names: dict[str, Scene] = {}
    exec(example_source(), names)
    return names["scene"]


class Glb:
    def __init__(self, scene: Scene) -> None:
        self.data = scene.to_glb()
        self.split = 20 + struct.unpack_from("<I", self.data, 12)[0]
        self.json = json.loads(self.data[20:self.split])

    def view(self, index: int) -> bytes:
        view = self.json["bufferViews"][index]
        return self.data[self.split + 8 + view["byteOffset"]:][:view["byteLength"]]

    def rows(self, index: int) -> list[Any]:
        accessor = self.json["accessors"][index]
        layout = "<" + {5123: "H", 5125: "I", 5126: "f"}[accessor["componentType"]] * WIDTHS[accessor["type"]]
        return list(struct.iter_unpack(layout, self.view(accessor["bufferView"])))


class TheManualsExample(unittest.TestCase):
    glb: Glb

    @classmethod
    def setUpClass(cls) -> None:
        cls.glb = Glb(example())

    def test_its_chunks_fill_the_file(self) -> None:
        data, split = self.glb.data, self.glb.split
        self.assertEqual(struct.unpack_from("<4sII", data), (b"glTF", 2, len(data)))
        self.assertEqual(struct.unpack_from("<I4s", data, split), (len(data) - split - 8, b"BIN\0"))
        self.assertEqual(self.glb.json["buffers"], [{"byteLength": len(data) - split - 8}])
        self.assertEqual((split % 4, len(data) % 4), (0, 0))

    def test_its_primitives_are_consistent(self) -> None:
        for primitive in (primitive for mesh in self.glb.json["meshes"] for primitive in mesh["primitives"]):
            accessor = self.glb.json["accessors"][primitive["attributes"]["POSITION"]]
            points = self.glb.rows(primitive["attributes"]["POSITION"])
            self.assertEqual(accessor["min"], [min(axis) for axis in zip(*points)])
            self.assertEqual(accessor["max"], [max(axis) for axis in zip(*points)])
            self.assertLess(max(self.glb.rows(primitive["indices"]))[0], accessor["count"])
            for attribute in primitive["attributes"].values():
                self.assertEqual(len(self.glb.rows(attribute)), accessor["count"])

    def test_its_door_has_its_extras_and_its_clip(self) -> None:
        (clip,) = self.glb.json["animations"]
        door = self.glb.json["nodes"][clip["channels"][0]["target"]["node"]]
        self.assertEqual((clip["name"], door["name"]), ("door", "door"))
        self.assertEqual(door["extras"], {"use": "Push", "toggle": "door_open", "animate": "door_open"})
        self.assertEqual(self.glb.rows(clip["samplers"][0]["input"]), [(0,), (1.5,)])

    def test_another_process_makes_the_same_bytes(self) -> None:
        program = example_source() + "import sys\nsys.stdout.buffer.write(scene.to_glb())"
        environment = os.environ | {"PYTHONHASHSEED": "7", "PYTHONPATH": os.pathsep.join(sys.path)}
        again = subprocess.check_output([sys.executable, "-c", program], env=environment)
        self.assertEqual(zlib.crc32(again), zlib.crc32(self.glb.data))


class Scenes(unittest.TestCase):
    def test_shapes_of_one_material_are_one_primitive(self) -> None:
        scene = Scene()
        scene.add(box(1, 1, 1), box(1, 1, 1).of(Material("#ff0000")), box(1, 1, 1).tinted("#00ff00"))
        glb = Glb(scene)
        self.assertEqual([len(glb.rows(p["indices"])) for p in glb.json["meshes"][0]["primitives"]], [72, 36])

    def test_the_sun_and_a_spawn_measure_bearings_to_the_left(self) -> None:
        scene = Scene()
        scene.sun(bearing=90, elevation=30)
        scene.spawn("start", (0, 0, 0), facing=90)
        _, sun, spawn = Glb(scene).json["nodes"]
        for node, expected in ((sun, (0.866, -0.5, 0)), (spawn, (-1, 0, 0))):
            (forward,) = rotate(node["rotation"], [(0, 0, -1)])
            self.assertEqual(tuple(round(value, 3) for value in forward), expected)

    def test_a_picture_is_a_png_with_its_top_row_first(self) -> None:
        scene = Scene()
        texture = picture(lambda _, y: "#c08040" if y > 0.5 else "#000000", size=2)
        scene.add(card(1, 1).of(Material(texture=texture)))
        glb = Glb(scene)
        png = glb.view(glb.json["images"][0]["bufferView"])
        self.assertEqual(png[:8], b"\x89PNG\r\n\x1a\n")
        rows = zlib.decompress(png[png.index(b"IDAT") + 4:])
        self.assertEqual(rows, b"\0" + b"\xc0\x80\x40" * 2 + bytes(7))

    def test_a_name_used_twice_is_refused(self) -> None:
        scene = Scene()
        scene.node("lever").node("lever")
        with self.assertRaisesRegex(ValueError, 'two nodes are named "lever"'):
            scene.to_glb()

    def test_a_clip_of_one_pose_is_refused(self) -> None:
        with self.assertRaisesRegex(ValueError, "at least two poses"):
            Scene().node("door").animate(1, turn=[(0, 90, 0)])
