"""Writes a tree of nodes as binary glTF 2.0."""

import itertools
import json
import struct
from typing import Any, Sequence

from .colours import linear
from .materials import Material
from .nodes import Light, Node, Track
from .shape import Part, Shape
from .space import ORIGIN, Pair, Vec, across, cross, dot, minus, quaternion

Json = dict[str, Any]

_FLOAT, _UNSIGNED_INT = 5126, 5125
_VERTICES, _INDICES = 34962, 34963
_TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4"}
_LIGHTS = "KHR_lights_punctual"


def _projection(part: Part, a: int, b: int, c: int) -> tuple[Vec, Vec]:
    """The directions in which a texture runs over a triangle."""
    if part.normals[a] == part.normals[b] == part.normals[c]:
        return across(part.normals[a])
    # Neighbours on a curved surface must agree, so they use the nearest axis.
    x, y, z = cross(minus(part.points[b], part.points[a]), minus(part.points[c], part.points[a]))
    if abs(y) >= max(abs(x), abs(z)):
        return across((0, 1 if y > 0 else -1, 0))
    return across((1 if x > 0 else -1, 0, 0) if abs(x) > abs(z) else (0, 0, 1 if z > 0 else -1))


def _corners(part: Part) -> tuple[list[tuple[int, Pair]], list[int]]:
    """Each corner's index in the part with its texture coordinates, and the triangles among those corners."""
    if part.uvs or not part.material.texture:
        uvs = part.uvs or [(0.0, 0.0)] * len(part.points)
        return list(enumerate(uvs)), list(itertools.chain.from_iterable(part.triangles))
    corners: dict[tuple[int, Pair], int] = {}
    indices = []
    for triangle in part.triangles:
        right, up = _projection(part, *triangle)
        for index in triangle:
            uv = (dot(part.points[index], right), -dot(part.points[index], up))
            indices.append(corners.setdefault((index, uv), len(corners)))
    return list(corners), indices


class _Writer:
    def __init__(self) -> None:
        self.lists: dict[str, list[Json]] = {}
        self.binary = bytearray()
        self.materials: dict[Material, int] = {}
        self.textures: dict[bytes, int] = {}
        self.clips: dict[str, Json] = {}
        self.names: set[str] = set()

    def append(self, kind: str, item: Json) -> int:
        self.lists.setdefault(kind, []).append(item)
        return len(self.lists[kind]) - 1

    def view(self, data: bytes, target: int | None = None) -> int:
        view = {"buffer": 0, "byteOffset": len(self.binary), "byteLength": len(data)}
        self.binary += data + bytes(-len(data) % 4)
        return self.append("bufferViews", view | ({"target": target} if target else {}))

    def floats(self, rows: Sequence[Sequence[float]], target: int | None = None, bounds: bool = False) -> int:
        width = len(rows[0])
        layout = struct.Struct(f"<{width * len(rows)}f")
        data = layout.pack(*itertools.chain.from_iterable(rows))
        accessor: Json = {"bufferView": self.view(data, target), "componentType": _FLOAT,
                          "count": len(rows), "type": _TYPES[width]}
        if bounds:
            stored = layout.unpack(data)
            accessor["min"] = [min(stored[i::width]) for i in range(width)]
            accessor["max"] = [max(stored[i::width]) for i in range(width)]
        return self.append("accessors", accessor)

    def texture(self, png: bytes) -> Json:
        if png not in self.textures:
            image = self.append("images", {"bufferView": self.view(png), "mimeType": "image/png"})
            self.textures[png] = self.append("textures", {"source": image})
        return {"index": self.textures[png]}

    def material(self, material: Material) -> int:
        if material not in self.materials:
            surface: Json = {"baseColorFactor": [*linear(material.colour), material.opacity],
                             "metallicFactor": material.metallic, "roughnessFactor": material.roughness}
            item: Json = {"pbrMetallicRoughness": surface, "emissiveFactor": linear(material.glow)}
            if material.texture:
                surface["baseColorTexture"] = self.texture(material.texture.colour)
                if material.texture.normal:
                    item["normalTexture"] = self.texture(material.texture.normal)
                if material.texture.cut_out:
                    item["alphaMode"] = "MASK"
            if material.opacity < 1:
                item["alphaMode"] = "BLEND"
            self.materials[material] = self.append("materials", item)
        return self.materials[material]

    def primitive(self, material: Material, parts: list[Part]) -> Json:
        points: list[Vec] = []
        normals: list[Vec] = []
        tints: list[Vec] = []
        uvs: list[Pair] = []
        indices: list[int] = []
        for part in parts:
            corners, triangles = _corners(part)
            indices += [len(points) + index for index in triangles]
            points += [part.points[index] for index, _ in corners]
            normals += [part.normals[index] for index, _ in corners]
            tints += [part.tints[index] for index, _ in corners]
            uvs += [uv for _, uv in corners]
        attributes = {"POSITION": self.floats(points, _VERTICES, bounds=True),
                      "NORMAL": self.floats(normals, _VERTICES), "COLOR_0": self.floats(tints, _VERTICES)}
        if material.texture:
            metres = material.texture.metres
            attributes["TEXCOORD_0"] = self.floats([(u / metres, v / metres) for u, v in uvs], _VERTICES)
        view = self.view(struct.pack(f"<{len(indices)}I", *indices), _INDICES)
        order = {"bufferView": view, "componentType": _UNSIGNED_INT, "count": len(indices), "type": "SCALAR"}
        return {"attributes": attributes, "indices": self.append("accessors", order),
                "material": self.material(material)}

    def mesh(self, shape: Shape) -> int:
        groups: dict[Material, list[Part]] = {}
        for part in shape.parts:
            if part.triangles:
                groups.setdefault(part.material, []).append(part)
        return self.append("meshes", {"primitives": [self.primitive(*group) for group in groups.items()]})

    def light(self, light: Light) -> int:
        item = {"type": light.kind, "color": light.colour, "intensity": light.intensity}
        return self.append("lights", item | ({"range": light.reach} if light.reach else {}))

    def track(self, node: int, track: Track) -> None:
        clip = self.clips.setdefault(track.clip, {"name": track.clip, "channels": [], "samplers": []})
        times = [(track.seconds * i / (len(track.values) - 1),) for i in range(len(track.values))]
        target = {"node": node, "path": track.path}
        if any(channel["target"] == target for channel in clip["channels"]):
            raise ValueError(f'the clip "{track.clip}" animates the {track.path} of one node twice')
        clip["channels"].append({"sampler": len(clip["samplers"]), "target": target})
        sampler = {"input": self.floats(times, bounds=True), "output": self.floats(track.values)}
        clip["samplers"].append(sampler)

    def node(self, node: Node) -> int:
        item: Json = {}
        index = self.append("nodes", item)
        if node.name:
            if node.name in self.names:
                raise ValueError(f'two nodes are named "{node.name}": rename one, or leave it unnamed')
            self.names.add(node.name)
            item["name"] = node.name
        if node.at != ORIGIN:
            item["translation"] = node.at
        if node.turn != ORIGIN:
            item["rotation"] = quaternion(node.turn)
        if node.extras:
            item["extras"] = node.extras
        if any(part.triangles for part in node.shape.parts):
            item["mesh"] = self.mesh(node.shape)
        if node.light:
            item["extensions"] = {_LIGHTS: {"light": self.light(node.light)}}
        for track in node.tracks:
            self.track(index, track)
        if node.children:
            item["children"] = [self.node(child) for child in node.children]
        return index


def write_glb(root: Node) -> bytes:
    writer = _Writer()
    document: Json = {"asset": {"version": "2.0", "generator": "sheaf.kit"}, "scene": 0,
                      "scenes": [{"nodes": [writer.node(root)]}]}
    if lights := writer.lists.pop("lights", None):
        document |= {"extensionsUsed": [_LIGHTS], "extensions": {_LIGHTS: {"lights": lights}}}
    if writer.clips:
        document["animations"] = list(writer.clips.values())
    if writer.binary:
        document["buffers"] = [{"byteLength": len(writer.binary)}]
    text = json.dumps(document | writer.lists, separators=(",", ":"), allow_nan=False).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text
    if writer.binary:
        chunks += struct.pack("<I4s", len(writer.binary), b"BIN\0") + writer.binary
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks
