"""Writes a tree of nodes as binary glTF 2.0."""

import itertools
import json
import struct
from typing import Any, Sequence

from . import _native
from .colours import linear
from .materials import Material
from .nodes import Light, Node, Track
from .shape import Part, Shape
from .space import ORIGIN, quaternion

Json = dict[str, Any]

_FLOAT, _UNSIGNED_INT = 5126, 5125
_VERTICES, _INDICES = 34962, 34963
_TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4"}
_LIGHTS = "KHR_lights_punctual"


class _Writer:
    def __init__(self) -> None:
        self.lists: dict[str, list[Json]] = {}
        self.binary = bytearray()
        self.materials: dict[Material, int] = {}
        self.textures: dict[bytes | str, int] = {}
        self.clips: dict[str, Json] = {}
        self.names: set[str] = set()

    def append(self, kind: str, item: Json) -> int:
        self.lists.setdefault(kind, []).append(item)
        return len(self.lists[kind]) - 1

    def view(self, data: bytes, target: int | None = None) -> int:
        view = {"buffer": 0, "byteOffset": len(self.binary), "byteLength": len(data)}
        self.binary += data + bytes(-len(data) % 4)
        return self.append("bufferViews", view | ({"target": target} if target else {}))

    def accessor(self, data: bytes, width: int, target: int | None = None, **more: Any) -> int:
        return self.append("accessors", {"bufferView": self.view(data, target), "componentType": _FLOAT,
                                         "count": len(data) // 4 // width, "type": _TYPES[width], **more})

    def floats(self, rows: Sequence[Sequence[float]], **more: Any) -> int:
        data = struct.pack(f"<{len(rows) * len(rows[0])}f", *itertools.chain.from_iterable(rows))
        return self.accessor(data, len(rows[0]), **more)

    def texture(self, source: bytes | str) -> Json:
        if source not in self.textures:
            image: Json = ({"uri": source.replace("%", "%25").replace(" ", "%20")} if isinstance(source, str)
                           else {"bufferView": self.view(source), "mimeType": "image/png"})
            self.textures[source] = self.append("textures", {"source": self.append("images", image)})
        return {"index": self.textures[source]}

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
        metres = material.texture.metres if material.texture else 0
        points, normals, tints, uvs, indices, low, high = _native.pack(parts, metres)
        attributes = {"POSITION": self.accessor(points, 3, _VERTICES, min=low, max=high),
                      "NORMAL": self.accessor(normals, 3, _VERTICES),
                      "COLOR_0": self.accessor(tints, 3, _VERTICES)}
        if uvs:
            attributes["TEXCOORD_0"] = self.accessor(uvs, 2, _VERTICES)
        return {"attributes": attributes, "material": self.material(material),
                "indices": self.accessor(indices, 1, _INDICES, componentType=_UNSIGNED_INT)}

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
        end = struct.unpack("<f", struct.pack("<f", *times[-1]))
        sampler = {"input": self.floats(times, min=[0], max=end), "output": self.floats(track.values)}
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
