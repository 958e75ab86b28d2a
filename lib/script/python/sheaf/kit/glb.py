"""Writes a tree of nodes as binary glTF 2.0."""

import itertools
import json
import struct
from typing import Any, Iterator, NamedTuple, Sequence

from . import _native
from .colours import linear
from .materials import Material
from .nodes import Light, Node, Track
from .shape import Part, Shape
from .space import ORIGIN, Quaternion, Vec, compose, inverse, minus, plus, quaternion, rotate

Json = dict[str, Any]

_FLOAT, _UNSIGNED_INT, _UNSIGNED_SHORT = 5126, 5125, 5123
_VERTICES, _INDICES = 34962, 34963
_TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
_LIGHTS = "KHR_lights_punctual"
# What is not bound, in a node with a skin, follows that node.
_UNBOUND = {"": 1.0}


class _Place(NamedTuple):
    """Where a node rests in the scene."""

    name: str
    at: Vec
    turn: Quaternion


def _places(node: Node, parent: _Place) -> Iterator[_Place]:
    """In the order in which nodes are written."""
    place = _Place(node.name, plus(parent.at, rotate(parent.turn, [node.at])[0]),
                   compose(parent.turn, quaternion(node.turn)))
    yield place
    for child in node.children:
        yield from _places(child, place)


def _inverse_bind(joint: _Place, mesh: _Place) -> list[float]:
    back = inverse(joint.turn)
    axes = rotate(compose(back, mesh.turn), [(1, 0, 0), (0, 1, 0), (0, 0, 1)])
    return [*axes[0], 0, *axes[1], 0, *axes[2], 0, *rotate(back, [minus(mesh.at, joint.at)])[0], 1]


def _joints_of(shape: Shape) -> list[str]:
    """Empty unless some of it is bound."""
    if not any(part.weights for part in shape.parts):
        return []
    return sorted({name for part in shape.parts for each in part.weights or [_UNBOUND] for name in each})


class _Writer:
    def __init__(self, root: Node) -> None:
        self.places = list(_places(root, _Place("", ORIGIN, quaternion(ORIGIN))))
        self.named = {place.name: index for index, place in enumerate(self.places) if place.name}
        self.times: dict[tuple[float, int], int] = {}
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
            if isinstance(source, str):
                image: Json = {"uri": source.replace("%", "%25").replace(" ", "%20")}
            else:
                kind = "png" if source.startswith(b"\x89PNG") else "jpeg"
                image = {"bufferView": self.view(source), "mimeType": f"image/{kind}"}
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
            if material.name:
                item["name"] = material.name
            if material.opacity < 1:
                item["alphaMode"] = "BLEND"
            self.materials[material] = self.append("materials", item)
        return self.materials[material]

    def skin(self, node: int, joints: list[str]) -> int:
        for name in joints:
            if name and name not in self.named:
                raise ValueError(f'a shape is bound to "{name}", but no node has that name')
        nodes = [self.named[name] if name else node for name in joints]
        matrices = [_inverse_bind(self.places[joint], self.places[node]) for joint in nodes]
        return self.append("skins", {"joints": nodes, "inverseBindMatrices": self.floats(matrices)})

    def rigging(self, parts: list[Part], origins: list[int], joints: list[str]) -> Json:
        slots = {name: slot for slot, name in enumerate(joints)}
        weights = [each for part in parts for each in part.weights or [_UNBOUND] * len(part.points)]
        places = b"".join(struct.pack("<4H", *[*map(slots.get, weights[i]), 0, 0, 0][:4]) for i in origins)
        shares = b"".join(struct.pack("<4f", *[*weights[i].values(), 0, 0, 0][:4]) for i in origins)
        return {"JOINTS_0": self.accessor(places, 4, _VERTICES, componentType=_UNSIGNED_SHORT,
                                          count=len(origins)),
                "WEIGHTS_0": self.accessor(shares, 4, _VERTICES)}

    def primitive(self, material: Material, parts: list[Part], joints: list[str]) -> Json:
        metres = material.texture.metres if material.texture else 0
        points, normals, tints, uvs, indices, origins, low, high = _native.pack(parts, metres)
        attributes = {"POSITION": self.accessor(points, 3, _VERTICES, min=low, max=high),
                      "NORMAL": self.accessor(normals, 3, _VERTICES),
                      "COLOR_0": self.accessor(tints, 3, _VERTICES)}
        if uvs:
            attributes["TEXCOORD_0"] = self.accessor(uvs, 2, _VERTICES)
        if joints:
            attributes |= self.rigging(parts, origins, joints)
        return {"attributes": attributes, "material": self.material(material),
                "indices": self.accessor(indices, 1, _INDICES, componentType=_UNSIGNED_INT)}

    def mesh(self, shape: Shape, joints: list[str]) -> int:
        groups: dict[Material, list[Part]] = {}
        for part in shape.parts:
            if part.triangles:
                groups.setdefault(part.material, []).append(part)
        primitives = [self.primitive(material, parts, joints) for material, parts in groups.items()]
        return self.append("meshes", {"primitives": primitives})

    def light(self, light: Light) -> int:
        item = {"type": light.kind, "color": light.colour, "intensity": light.intensity}
        return self.append("lights", item | ({"range": light.reach} if light.reach else {}))

    def evenly_spaced(self, seconds: float, count: int) -> int:
        if (seconds, count) not in self.times:
            times = [(seconds * i / (count - 1),) for i in range(count)]
            end = struct.unpack("<f", struct.pack("<f", *times[-1]))
            self.times[seconds, count] = self.floats(times, min=[0], max=end)
        return self.times[seconds, count]

    def track(self, node: int, track: Track) -> None:
        clip = self.clips.setdefault(track.clip, {"name": track.clip, "channels": [], "samplers": []})
        target = {"node": node, "path": track.path}
        if any(channel["target"] == target for channel in clip["channels"]):
            raise ValueError(f'the clip "{track.clip}" animates the {track.path} of one node twice')
        clip["channels"].append({"sampler": len(clip["samplers"]), "target": target})
        times = self.evenly_spaced(track.seconds, len(track.values))
        clip["samplers"].append({"input": times, "output": self.floats(track.values)})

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
            joints = _joints_of(node.shape)
            item["mesh"] = self.mesh(node.shape, joints)
            if joints:
                item["skin"] = self.skin(index, joints)
        if node.light:
            item["extensions"] = {_LIGHTS: {"light": self.light(node.light)}}
        for track in node.tracks:
            self.track(index, track)
        if node.children:
            item["children"] = [self.node(child) for child in node.children]
        return index


def write_glb(root: Node) -> bytes:
    writer = _Writer(root)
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
